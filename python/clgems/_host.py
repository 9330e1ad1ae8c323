"""Elements to and from the host. `tensor_class` is the class that a new tensor is to have."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core, _values
from clgems._core import ContextBase, TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, _DTypeLike


def upload(tensor_class: type[_T], where: str, array: _values.Array, context: ContextBase) -> _T:
    result = _core.empty(tensor_class, where, context, array.shape, array.dtype)
    dense = np.ascontiguousarray(array, array.dtype.newbyteorder("="))
    result._upload(dense.reshape(-1).view(np.uint8))
    return result


def cast(tensor: _T, dtype: _core.dtype) -> _T:
    """The tensor itself, if it has that dtype."""
    if tensor.dtype is dtype:
        return tensor
    return _core.copy(
        tensor, out=_core.empty(type(tensor), "to", tensor.context, tensor.shape, dtype)
    )


def from_data(
    tensor_class: type[_T], data: Any, dtype: _DTypeLike | None, context: ContextBase
) -> _T:
    """What clgems.tensor does."""
    values = _values.Values("tensor", data)
    dtype = values.promoted_dtype() if dtype is None else _core.as_dtype("tensor", dtype)
    is_array = hasattr(data, "dtype") and not isinstance(data, np.generic)
    casts = is_array and values.array.dtype != object
    array = _values.cast(values.array, dtype) if casts else values.converted(dtype)
    return cast(upload(tensor_class, "tensor", array, context), dtype)


def number_beside(tensor: _T, number: float, dtype: _core.dtype) -> _T:
    """A 0-d tensor in the same context."""
    return _core.fill(_core.empty(type(tensor), "full", tensor.context, (), dtype), number)


def numpy_dtype(dtype: _core.dtype) -> np.dtype[Any]:
    if dtype is _core.bfloat16:
        raise TypeError("NumPy has no bfloat16; use .float() or .view(clgems.int16)")
    return np.dtype(dtype.name)


def download(tensor: TensorBase) -> _values.Array:
    array = np.empty(tensor.shape, numpy_dtype(tensor.dtype))
    tensor._download(array.reshape(-1).view(np.uint8))
    return array


def download_any(tensor: TensorBase) -> _values.Array:
    """The same, but bfloat16 comes as the int16 of its bits."""
    return download(tensor._view_dtype(_core.int16) if tensor.dtype is _core.bfloat16 else tensor)
