"""The tensor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core, _exchange, _functional, _subscript
from clgems._context import Context, Device
from clgems._creation import Sizes, as_sizes, empty, from_numpy

if TYPE_CHECKING:
    from clgems._core import _Reduction


class Tensor(_core.TensorBase):
    """A strided view of device memory, which it keeps alive. The methods are PyTorch's."""

    __slots__ = ()

    @property
    def device(self) -> Device:
        return self.context.device

    def size(self, dim: int | None = None) -> Any:
        return self.shape if dim is None else self.shape[dim]

    def dim(self) -> int:
        return self.ndim

    def permute(self, *dims: Sizes) -> Tensor:
        return self._permute(as_sizes(dims))

    def expand(self, *sizes: Sizes) -> Tensor:
        return self._expand(as_sizes(sizes))

    def view(self, *shape: Sizes | _core.dtype) -> Tensor:
        """The same memory in another shape, or as another dtype."""
        wanted = as_sizes(shape)  # type: ignore[arg-type]
        return self._view_dtype(wanted) if isinstance(wanted, _core.dtype) else self._view(wanted)

    def reshape(self, *shape: Sizes) -> Tensor:
        """A view in that shape if the strides allow one, else a copy."""
        try:
            return self._view(as_sizes(shape))
        except ValueError:
            if self.is_contiguous():
                raise
        return self.clone()._view(as_sizes(shape))

    def clone(self) -> Tensor:
        return _core.copy(self)

    def contiguous(self) -> Tensor:
        return self if self.is_contiguous() else self.clone()

    def to(self, target: _core.dtype | Context) -> Tensor:
        """The tensor in that dtype, or by way of the host in that context; itself if it is."""
        if target is self.dtype or target is self.context:
            return self
        if isinstance(target, Context):
            return from_numpy(self._as_integers().numpy(), context=target).view(self.dtype)
        return empty(self.shape, dtype=target, context=self.context).copy_(self)

    def _as_integers(self) -> Tensor:
        return self.view(_core.int16) if self.dtype is _core.bfloat16 else self

    def numpy(self) -> np.ndarray[Any, Any]:
        """A copy on the host. Waits, and raises IndexError if earlier work met a bad index."""
        array = np.empty(self.shape, _exchange.numpy_dtype(self.dtype))
        self._download(array.reshape(-1).view(np.uint8))
        return array

    def _values(self) -> np.ndarray[Any, Any]:
        array = self._as_integers().numpy()
        if self.dtype is not _core.bfloat16:
            return array
        return np.asarray(array.astype(np.int32) << 16, np.int32).view(np.float32)

    def tolist(self) -> Any:
        return self._values().tolist()

    def item(self) -> Any:
        if self.numel() != 1:
            raise ValueError(f"a tensor of {self.numel()} elements is not one number")
        return self._values().item()

    to_pyopencl = _exchange.to_pyopencl

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray[Any, Any]:
        if copy is False:
            raise ValueError("a tensor reaches NumPy only as a copy")
        return np.asarray(self.numpy(), dtype)

    def __dlpack__(self, *, copy: bool | None = None, **_: Any) -> Any:
        if copy is False:
            raise BufferError("a tensor is exported only as a copy in CPU memory")
        return _exchange.to_dlpack(self)

    def __dlpack_device__(self) -> tuple[int, int]:
        return _exchange.DLPACK_CPU, 0

    def __bool__(self) -> bool:
        return bool(self.item())

    def __len__(self) -> int:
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

    __getitem__ = _subscript.get
    __setitem__ = _subscript.assign

    cumsum = _core.cumsum
    flip = _core.flip
    gather = _core.gather
    index_add = _core.index_add
    index_copy = _core.index_copy
    index_fill = _core.index_fill
    index_put = _core.index_put
    index_select = _core.index_select
    masked_fill = _core.masked_fill
    masked_scatter = _core.masked_scatter
    masked_select = _core.masked_select
    nonzero = _core.nonzero
    repeat_interleave = _core.repeat_interleave
    roll = _core.roll
    scatter = _functional.scatter
    scatter_add = _core.scatter_add
    scatter_reduce = _core.scatter_reduce
    select_scatter = _core.select_scatter
    slice_scatter = _core.slice_scatter

    def repeat(self, *repeats: Sizes) -> Tensor:
        return _core.repeat(self, as_sizes(repeats))

    def fill_(self, value: float) -> Tensor:
        return _core.fill(self, value)

    def zero_(self) -> Tensor:
        return _core.fill(self, 0)

    def copy_(self, src: Tensor) -> Tensor:
        return _core.copy(src, out=self)

    def cumsum_(self, dim: int) -> Tensor:
        return self.cumsum(dim, out=self)

    def index_add_(self, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Tensor:
        return self.index_add(dim, index, source, alpha=alpha, out=self)

    def index_copy_(self, dim: int, index: Tensor, source: Tensor) -> Tensor:
        return self.index_copy(dim, index, source, out=self)

    def index_fill_(self, dim: int, index: Tensor, value: float) -> Tensor:
        return self.index_fill(dim, index, value, out=self)

    def index_put_(
        self, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False
    ) -> Tensor:
        return self.index_put(indices, values, accumulate, out=self)

    def masked_fill_(self, mask: Tensor, value: float) -> Tensor:
        return self.masked_fill(mask, value, out=self)

    def masked_scatter_(self, mask: Tensor, source: Tensor) -> Tensor:
        return self.masked_scatter(mask, source, out=self)

    def scatter_(
        self,
        dim: int,
        index: Tensor,
        src: Tensor | float | None = None,
        *,
        value: float | None = None,
    ) -> Tensor:
        return self.scatter(dim, index, src, value=value, out=self)

    def scatter_add_(self, dim: int, index: Tensor, src: Tensor) -> Tensor:
        return self.scatter_add(dim, index, src, out=self)

    def scatter_reduce_(
        self, dim: int, index: Tensor, src: Tensor, reduce: _Reduction, *, include_self: bool = True
    ) -> Tensor:
        return self.scatter_reduce(dim, index, src, reduce, include_self=include_self, out=self)


_core.set_tensor_class(Tensor)
