"""New tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core
from clgems._context import Context, default_context

if TYPE_CHECKING:
    from clgems._tensor import Tensor

Sizes = int | Sequence[int]


def as_sizes(given: tuple[Sizes, ...]) -> Any:
    """The sizes of a call that takes them one by one or as one sequence."""
    return given[0] if len(given) == 1 else given


def dtype_of_numpy(dtype: np.dtype[Any]) -> _core.dtype:
    if dtype.name not in _core.DTYPES:
        raise TypeError(f"clgems has no dtype {dtype.name}; it has {', '.join(_core.DTYPES)}")
    return _core.DTYPES[dtype.name]


def dtype_of_number(value: Any) -> _core.dtype:
    """The dtype that PyTorch gives a Python number."""
    if isinstance(value, bool | np.bool_):
        return _core.bool
    return _core.int64 if isinstance(value, int | np.integer) else _core.float32


def empty(*size: Sizes, dtype: _core.dtype | None = None, context: Context | None = None) -> Tensor:
    """A tensor with undefined contents; float32 unless `dtype` is given."""
    return _core.empty(context or default_context(), as_sizes(size), dtype or _core.float32)


def full(
    size: Sizes,
    fill_value: float,
    *,
    dtype: _core.dtype | None = None,
    context: Context | None = None,
) -> Tensor:
    """A tensor of one value."""
    return _core.fill(
        empty(size, dtype=dtype or dtype_of_number(fill_value), context=context), fill_value
    )


def zeros(*size: Sizes, dtype: _core.dtype | None = None, context: Context | None = None) -> Tensor:
    """A tensor of zeros; float32 unless `dtype` is given."""
    return full(as_sizes(size), 0.0, dtype=dtype, context=context)


def ones(*size: Sizes, dtype: _core.dtype | None = None, context: Context | None = None) -> Tensor:
    """A tensor of ones; float32 unless `dtype` is given."""
    return full(as_sizes(size), 1.0, dtype=dtype, context=context)


def arange(
    start: float,
    end: float | None = None,
    step: float = 1,
    *,
    dtype: _core.dtype | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """start, start + step, ... up to but not including `end`. With one argument, from 0."""
    if end is None:
        start, end = 0, start
    context = out.context if out is not None else context or default_context()
    return _core.arange(context, start, end, step, dtype, out)


def from_numpy(array: np.ndarray[Any, Any], *, context: Context | None = None) -> Tensor:
    """A contiguous copy on the device of an array in any layout."""
    if not isinstance(array, np.ndarray | np.generic):
        raise TypeError(f"expected a NumPy array, not {type(array).__name__}")
    result = empty(array.shape, dtype=dtype_of_numpy(array.dtype), context=context)
    dense = np.ascontiguousarray(array, array.dtype.newbyteorder("="))
    result._upload(dense.reshape(-1).view(np.uint8))
    return result


def tensor(
    data: Any, *, dtype: _core.dtype | None = None, context: Context | None = None
) -> Tensor:
    """A tensor of numbers, nested lists or an array. Python floats become float32."""
    array = np.asarray(data)
    if dtype is None and array.dtype == np.float64 and not hasattr(data, "dtype"):
        dtype = _core.float32
    if dtype is None:
        return from_numpy(array, context=context)
    on_host = "float32" if dtype is _core.bfloat16 else dtype.name
    return from_numpy(array.astype(on_host), context=context).to(dtype)
