"""The tensor."""

from __future__ import annotations

import builtins
import copy
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import (
    _core,
    _exchange,
    _functional,
    _host,
    _layers,
    _methods,
    _pyopencl,
    _subscript,
    _views,
)
from clgems._context import Context, Device, default_context
from clgems._operator_methods import OperatorMethods
from clgems._random_methods import RandomMethods
from clgems._reductions import ReductionMethods
from clgems._sorting import SortingMethods
from clgems._values import as_sizes

if TYPE_CHECKING:
    from clgems._core import _DTypeLike, _Int, _Sizes


def _cast_to(name: str, dtype: _core.dtype) -> Callable[[Tensor], Tensor]:
    def cast(self: Tensor) -> Tensor:
        return self.to(dtype)

    cast.__name__, cast.__qualname__ = name, f"Tensor.{name}"
    cast.__doc__ = f"The tensor as {dtype.name}; itself if it is."
    return cast


class Tensor(OperatorMethods, RandomMethods, ReductionMethods, SortingMethods):
    """A strided view of device memory, which it keeps alive. The methods are PyTorch's."""

    __slots__ = ("_unheard",)
    _unheard: BaseException

    if TYPE_CHECKING:

        @property
        def context(self) -> Context: ...

    @property
    def device(self) -> Device:
        """The device that holds the memory."""
        return self.context.device

    def dim(self) -> builtins.int:
        """The number of dimensions."""
        return self.ndim

    def element_size(self) -> builtins.int:
        """The bytes of one element."""
        return self.dtype.itemsize

    def is_floating_point(self) -> builtins.bool:
        """Whether the dtype is float16, bfloat16, float32 or float64."""
        return self.dtype.is_floating_point

    # Views

    @property
    def T(self) -> Tensor:
        """A view with the dimensions in reverse order."""
        return self._permute(range(self.ndim - 1, -1, -1))

    @property
    def mT(self) -> Tensor:
        """A view with the last two dimensions exchanged."""
        if self.ndim == 1:
            raise ValueError("mT: the tensor is 1-d, not a matrix or a batch of them")
        return self.transpose(-2, -1) if self.ndim else self

    def permute(self, *dims: _Sizes) -> Tensor:
        """A view whose dimension d is dimension dims[d] of this tensor."""
        return self._permute(as_sizes(dims))

    def expand(self, *sizes: _Sizes) -> Tensor:
        """A view that is broadcast to these sizes. -1 keeps a size."""
        return self._expand(as_sizes(sizes))

    def view(self, *shape: _Sizes | _DTypeLike) -> Tensor:
        """The same memory in another shape, or as another dtype."""
        wanted = as_sizes(shape)
        return self._view_dtype(wanted) if _core.is_dtype(wanted) else self._view("view", wanted)

    def reshape(self, *shape: _Sizes) -> Tensor:
        """A view in that shape if the strides allow one, else a copy."""
        return _views.reshape(self, as_sizes(shape))

    def expand_as(self, other: Tensor) -> Tensor:
        """A view that is broadcast to the shape of `other`."""
        return self.expand(_core.as_tensor("expand_as", "other", other).shape)

    def view_as(self, other: Tensor) -> Tensor:
        """The same memory in the shape of `other`."""
        return self.view(_core.as_tensor("view_as", "other", other).shape)

    def reshape_as(self, other: Tensor) -> Tensor:
        """`reshape` to the shape of `other`."""
        return self.reshape(_core.as_tensor("reshape_as", "other", other).shape)

    def squeeze(self, *dims: _Sizes, dim: _Sizes | None = None) -> Tensor:
        """A view without the dimensions of size 1: all of them, or those that are named."""
        return _views.squeeze(self, as_sizes(dims) if dims else dim)

    def split(self, split_size: _Sizes, dim: _Int = 0) -> tuple[Tensor, ...]:
        """Views along `dim`: of one size, with a smaller one last if need be, or of these sizes."""
        return _views.split(self, split_size, dim)

    chunk = _views.chunk
    diagonal = _views.diagonal
    flatten = _views.flatten
    movedim = _views.movedim
    t = _views.t
    unbind = _views.unbind
    unflatten = _views.unflatten
    unfold = _views.unfold

    # Copies and casts

    def clone(self) -> Tensor:
        """A contiguous copy."""
        return _core.copy(self)

    def contiguous(self) -> Tensor:
        """The tensor itself if it is contiguous, else a copy that is."""
        return self if self.is_contiguous() else self.clone()

    def to(
        self, target: _DTypeLike | Context | Tensor | None = None, dtype: _DTypeLike | None = None
    ) -> Tensor:
        """The tensor in that dtype or context, or in those of another tensor; itself if it is.

        It reaches another context by way of the host.
        """
        if isinstance(target, Tensor):
            return self.to(target.context, target.dtype if dtype is None else dtype)
        if dtype is None and _core.is_dtype(target):
            return self.to(None, target)
        if target is not None and not isinstance(target, Context):
            raise TypeError(
                f"to: target is {target!r}; give a dtype, a tensor, or a clgems.Context(device)"
            )
        moved = self
        if target is not None and target is not self.context:
            moved = _host.upload(Tensor, "to", _host.download_any(self), target).view(self.dtype)
        return moved if dtype is None else _host.cast(moved, _core.as_dtype("to", dtype))

    def type_as(self, other: Tensor) -> Tensor:
        """The tensor in the dtype and context of `other`; itself if it is."""
        return self.to(_core.as_tensor("type_as", "other", other))

    def __copy__(self) -> Tensor:
        """Another view of the same memory, as in PyTorch."""
        return self.as_strided(self.shape, self.stride())

    def __deepcopy__(self, memo: dict[builtins.int, Any]) -> Tensor:
        """Views of one base become views of one copy of it, as in PyTorch."""
        base = self._pooled_base()
        return self.clone() if base is None else self._same_view_of(copy.deepcopy(base, memo))

    def __reduce__(self) -> tuple[Any, ...]:
        bits = _host.download_any(self).view(f"i{self.element_size()}")
        data = bits.astype(bits.dtype.newbyteorder("<"), copy=False).tobytes()
        return restore_tensor, (self.dtype.name, self.shape, data)

    # Reading

    def numpy(self) -> np.ndarray[Any, Any]:
        """A copy on the host. Waits, and raises IndexError if earlier work met a bad index."""
        return _host.download(self)

    def _values(self) -> np.ndarray[Any, Any]:
        array = _host.download_any(self)
        if self.dtype is not _core.bfloat16:
            return array
        return np.asarray(array.astype(np.int32) << 16, np.int32).view(np.float32)

    def tolist(self) -> Any:
        """The elements as nested lists of Python numbers. Waits."""
        return self._values().tolist()

    def item(self) -> Any:
        """The one element as a Python number. Waits."""
        if self.numel() != 1:
            raise ValueError(f"a tensor of {self.numel()} elements is not one number")
        return self._values().item()

    to_pyopencl = _pyopencl.to_pyopencl
    __dlpack__ = _exchange.to_dlpack

    def __dlpack_device__(self) -> tuple[builtins.int, builtins.int]:
        return _exchange.DLPACK_CPU

    def __array__(
        self, dtype: Any = None, copy: builtins.bool | None = None
    ) -> np.ndarray[Any, Any]:
        if copy is False:
            raise ValueError("a tensor reaches NumPy only as a copy")
        if hasattr(self, "_unheard"):
            error = self._unheard
            del self._unheard
            raise error
        return np.asarray(self.numpy(), dtype)

    def __bool__(self) -> builtins.bool:
        return bool(self.item())

    def __int__(self) -> builtins.int:
        return int(self.item())

    def __float__(self) -> builtins.float:
        return float(self.item())

    def __index__(self) -> builtins.int:
        # With any more dimensions, NumPy would take an index tensor of one element for a number.
        if self.ndim or self.dtype.is_floating_point:
            raise TypeError(
                f"only a 0-d tensor of integers is an index, not one of {self.dtype.name} and "
                f"shape {list(self.shape)}; use int()"
            )
        try:
            return int(self.item())
        except (IndexError, KeyboardInterrupt) as error:
            # To index an array, NumPy drops any exception from here and goes on to __array__.
            self._unheard = error
            raise

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if self.ndim == 0 else super().__format__(spec)

    def __pos__(self) -> Tensor:
        return self

    __hash__ = _core.TensorBase.__hash__

    # Above that of NumPy's numbers, which would fetch the tensor, and below that of its arrays.
    __array_priority__ = -1

    def __len__(self) -> builtins.int:
        if self.ndim == 0:
            raise TypeError("a 0-d tensor has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self.select(0, i) for i in range(len(self)))

    def __repr__(self) -> str:
        options, shown = np.get_printoptions(), self
        edge, summarised = options["edgeitems"], self.numel() > options["threshold"]
        for dim, size in enumerate(self.shape):
            if summarised and size > 2 * edge + 1:  # fetch only what is printed
                ends = shown.narrow(dim, 0, edge + 1), shown.narrow(dim, size - edge, edge)
                shown = _core.cat(ends, dim)
        values = np.array2string(
            shown._values(), separator=", ", prefix="tensor(", threshold=0 if summarised else None
        )
        shape = f"shape={self.shape}, " if summarised or self.numel() == 0 else ""
        return f"tensor({values}, {shape}dtype={self.dtype}, device={self.device.name!r})"

    # Operators

    __getitem__ = _subscript.get
    __setitem__ = _subscript.assign

    copy_ = _methods.copy_
    fill_ = _methods.fill_
    flip = _methods.flip
    log_softmax = _layers.log_softmax
    nonzero = _functional.nonzero
    repeat = _methods.repeat
    round = _functional.round
    round_ = _methods.round_
    scatter = _functional.scatter
    scatter_ = _methods.scatter_
    softmax = _layers.softmax
    where = _methods.where
    zero_ = _methods.zero_

    bool = _cast_to("bool", _core.bool)
    byte = _cast_to("byte", _core.uint8)
    char = _cast_to("char", _core.int8)
    short = _cast_to("short", _core.int16)
    int = _cast_to("int", _core.int32)
    long = _cast_to("long", _core.int64)
    half = _cast_to("half", _core.float16)
    bfloat16 = _cast_to("bfloat16", _core.bfloat16)
    float = _cast_to("float", _core.float32)
    double = _cast_to("double", _core.float64)


def restore_tensor(dtype: str, shape: tuple[int, ...], data: bytes) -> Tensor:
    """Makes a pickled tensor again from its little-endian bytes, in the default context.

    Stored pickles call this as clgems._restore_tensor, so that name and these arguments stay.
    """
    bits = np.frombuffer(data, f"<i{_core.DTYPES[dtype].itemsize}").reshape(shape)
    return _host.upload(Tensor, "unpickling", bits, default_context()).view(_core.DTYPES[dtype])


restore_tensor.__module__, restore_tensor.__qualname__ = "clgems", "_restore_tensor"
