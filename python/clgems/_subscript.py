"""x[...] and assignment to it, by PyTorch's rules: views first, then the index tensors."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core, _host, _values
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T


def _is_mask(index: TensorBase) -> bool:
    return index.dtype in (_core.bool, _core.uint8)


def _normalised(item: Any, x: TensorBase) -> Any:
    """None, Ellipsis, a slice, a bool, an int, or a tensor with dimensions."""
    if item is None or item is Ellipsis or isinstance(item, slice | int):
        return item
    if isinstance(item, TensorBase) and item.ndim:
        return item
    if isinstance(item, np.integer) or (hasattr(item, "__index__") and not hasattr(item, "ndim")):
        return operator.index(item)
    if isinstance(item, str):
        raise TypeError(f"index: {item!r} is text; use integers, slices, lists or tensors")
    values = _values.Values("index", item)
    array = values.array
    if array.size and values.has_floats:
        raise TypeError("index: an index holds integers or bools, not floats; use int() or .long()")
    # As in PyTorch, an array or a tensor of uint8 is a mask.
    holds_bytes = hasattr(item, "dtype") and values.dtypes == {_core.uint8}
    indices = values.converted(_core.bool if array.dtype == bool or holds_bytes else _core.int64)
    return _host.upload(type(x), "index", indices, x.context) if indices.ndim else indices.item()


def _dims_used(item: Any) -> int:
    if item is None or item is Ellipsis or isinstance(item, bool):
        return 0
    return 1 if isinstance(item, slice | int) or not _is_mask(item) else int(item.ndim)


def _resolve(x: _T, key: Any) -> tuple[_T, list[TensorBase | None]]:
    """The view that the plain items make, and the indices into it; none if the view is all."""
    items = [_normalised(item, x) for item in (key if isinstance(key, tuple) else (key,))]
    spare = x.ndim - sum(map(_dims_used, items))
    if spare < 0:
        raise IndexError(f"too many indices for a tensor of shape {list(x.shape)}")
    if sum(item is Ellipsis for item in items) > 1:
        raise IndexError("an index can have only one ellipsis")
    indices: list[TensorBase | None] = []
    dim = 0
    for item in items:
        if item is None or isinstance(item, bool):
            x = x.unsqueeze(dim)
            indices.append(
                None if item is None else _host.from_data(type(x), [item], None, x.context)
            )
            dim += 1
        elif item is Ellipsis:
            indices += [None] * spare
            dim += spare
        elif isinstance(item, slice):
            x = x._slice(dim, item.start, item.stop, item.step)
            indices.append(None)
            dim += 1
        elif isinstance(item, int):
            x = x.select(dim, item)
        else:
            indices.append(item)
            dim += _dims_used(item)
    while indices and indices[-1] is None:
        indices.pop()
    return x, indices


def _plain_indices(x: TensorBase, key: Any) -> list[TensorBase | None]:
    """The indices of a key that has only colons and integer tensors, and so makes no view; none for
    any other. `_resolve` would take longer than a launch to find them."""
    indices: list[TensorBase | None] = []
    picks = False
    for item in key if isinstance(key, tuple) else (key,):
        if isinstance(item, slice) and item.start is item.stop is item.step is None:
            indices.append(None)
        elif isinstance(item, TensorBase) and item.ndim and not _is_mask(item):
            indices.append(item)
            picks = True
        else:
            return []
    return indices if picks and len(indices) <= x.ndim else []


def get(x: _T, key: Any) -> _T:
    if indices := _plain_indices(x, key):
        return _core.index(x, indices)
    view, indices = _resolve(x, key)
    return _core.index(view, indices) if indices else view


def _is_another_librarys_tensor(value: Any) -> bool:
    """It is cast like one of our own, whereas numbers and NumPy's arrays must fit the dtype."""
    is_known = isinstance(value, TensorBase | np.ndarray)
    return not is_known and hasattr(value, "__dlpack__") and getattr(value, "ndim", 0) > 0


def assign(x: TensorBase, key: Any, value: Any) -> None:
    view, indices = _resolve(x, key)
    if isinstance(value, int | float | np.generic):
        number = _values.overflowed(_core.as_number("assignment", "value", value), x.dtype)
        if not indices:
            _core.fill(view, number)
            return
        value = _host.number_beside(x, number, x.dtype)
    elif _is_another_librarys_tensor(value):
        value = _host.from_data(type(x), value, x.dtype, x.context)
    elif not isinstance(value, TensorBase):
        array = _values.Values("assignment", value).converted(x.dtype)
        value = _host.cast(_host.upload(type(x), "assignment", array, x.context), x.dtype)
    while value.ndim and value.shape[0] == 1:
        value = value.select(0, 0)
    if indices:
        _core.index_put(view, indices, value, out=view)
    else:
        _core.copy(value, out=view)
