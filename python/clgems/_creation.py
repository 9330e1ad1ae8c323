"""New tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core, _values
from clgems._context import Context, or_default

if TYPE_CHECKING:
    from clgems._core import _DTypeLike, _Int, _Scalar
    from clgems._tensor import Tensor

    Sizes = _Int | Sequence[_Int]


def as_sizes(given: tuple[Any, ...]) -> Any:
    """The sizes of a call that takes them one by one or as one sequence."""
    return given[0] if len(given) == 1 else given


def _empty(where: str, size: Any, dtype: _DTypeLike | None, context: Context | None) -> Tensor:
    return _core.empty(where, or_default(context), size, _core.float32 if dtype is None else dtype)


def empty(*size: Sizes, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor with undefined contents; float32 unless `dtype` is given."""
    return _empty("empty", as_sizes(size), dtype, context)


def zeros(*size: Sizes, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor of zeros; float32 unless `dtype` is given."""
    return _core.fill(_empty("zeros", as_sizes(size), dtype, context), 0)


def ones(*size: Sizes, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor of ones; float32 unless `dtype` is given."""
    return _core.fill(_empty("ones", as_sizes(size), dtype, context), 1)


def full(
    size: Sizes,
    fill_value: _Scalar,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """A tensor of one value; bool, int64 or float32 as that is, unless `dtype` is given."""
    number = _core.as_number("full", "fill_value", fill_value)
    dtype = _values.dtype_of_number(number) if dtype is None else dtype
    return _core.fill(_empty("full", size, dtype, context), number)


def _like(where: str, input: Tensor, dtype: _DTypeLike | None, context: Context | None) -> Tensor:
    _core.as_tensor(where, "input", input)
    return _empty(
        where, input.shape, input.dtype if dtype is None else dtype, context or input.context
    )


def empty_like(
    input: Tensor, *, dtype: _DTypeLike | None = None, context: Context | None = None
) -> Tensor:
    """Undefined contents in the shape of `input`, and by default its dtype and context."""
    return _like("empty_like", input, dtype, context)


def zeros_like(
    input: Tensor, *, dtype: _DTypeLike | None = None, context: Context | None = None
) -> Tensor:
    """Zeros in the shape of `input`, and by default its dtype and context."""
    return _core.fill(_like("zeros_like", input, dtype, context), 0)


def ones_like(
    input: Tensor, *, dtype: _DTypeLike | None = None, context: Context | None = None
) -> Tensor:
    """Ones in the shape of `input`, and by default its dtype and context."""
    return _core.fill(_like("ones_like", input, dtype, context), 1)


def full_like(
    input: Tensor,
    fill_value: _Scalar,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """One value in the shape of `input`, and by default its dtype and context."""
    number = _core.as_number("full_like", "fill_value", fill_value)
    return _core.fill(_like("full_like", input, dtype, context), number)


def arange(
    start: _Scalar,
    end: _Scalar | None = None,
    step: _Scalar = 1,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """start, start + step, ... up to but not including `end`. With one argument, from 0."""
    if end is None:
        start, end = 0, start
    return _core.arange(or_default(context) if out is None else None, start, end, step, dtype, out)


def upload(where: str, array: _values.Array, context: Context | None) -> Tensor:
    result = _empty(where, array.shape, array.dtype, context)
    dense = np.ascontiguousarray(array, array.dtype.newbyteorder("="))
    result._upload(dense.reshape(-1).view(np.uint8))
    return result


def from_numpy(array: np.ndarray[Any, Any], *, context: Context | None = None) -> Tensor:
    """A contiguous copy on the device of an array in any layout."""
    if not isinstance(array, np.ndarray | np.generic):
        raise TypeError(
            f"from_numpy: array must be a NumPy array, not {type(array).__name__}; "
            "clgems.tensor takes numbers and lists"
        )
    return upload("from_numpy", array, context)


def tensor(data: Any, *, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor of a number, nested lists, an array or a tensor. Python floats become float32.

    An array or a tensor is cast to `dtype`, which may wrap. Any other number must fit it.
    """
    values = _values.Values("tensor", data)
    dtype = values.promoted_dtype() if dtype is None else _core.as_dtype("tensor", dtype)
    is_array = hasattr(data, "dtype") and not isinstance(data, np.generic)
    if is_array and values.array.dtype != object:
        return upload("tensor", _values.cast(values.array, dtype), context).to(dtype)
    return upload("tensor", values.converted(dtype), context).to(dtype)


def restore_tensor(dtype: str, shape: tuple[int, ...], data: bytes) -> Tensor:
    """Makes a pickled tensor again from its little-endian bytes, in the default context.

    Stored pickles call this as clgems._restore_tensor, so that name and these arguments stay.
    """
    bits = np.frombuffer(data, f"<i{_core.DTYPES[dtype].itemsize}").reshape(shape)
    return from_numpy(bits).view(_core.DTYPES[dtype])


restore_tensor.__module__, restore_tensor.__qualname__ = "clgems", "_restore_tensor"
