"""Python's numbers and nested lists as elements of a dtype: exactly, or with an error."""

from __future__ import annotations

import collections
import functools
import math
import numbers
import reprlib
from typing import Any

import numpy as np

from clgems import _core

Array = np.ndarray[Any, Any]

_NESTS = (list, tuple, range, collections.deque)
_PYTHON_DTYPES: dict[type, Any] = {bool: _core.bool, int: _core.int64, float: _core.float32}

# The largest finite value, and the least that rounds to infinity.
_HALF_LIMITS = {
    _core.float16: (65504.0, 65520.0),
    _core.bfloat16: (float.fromhex("0x1.fep127"), float.fromhex("0x1.ffp127")),
}


def category(dtype: _core.dtype) -> int:
    """0 for bool, 1 for integers, 2 for floats."""
    return 2 if dtype.is_floating_point else int(dtype is not _core.bool)


def dtype_of_number(value: float) -> _core.dtype:
    """The dtype that PyTorch gives a Python number."""
    if isinstance(value, bool):
        return _core.bool
    return _core.int64 if isinstance(value, int) else _core.float32


def rounded(value: float, dtype: _core.dtype) -> float:
    """A number for an assignment or for `where`, in which PyTorch lets a 16-bit float overflow."""
    largest, overflowing = _HALF_LIMITS.get(dtype, (math.inf, math.inf))
    if not abs(value) > largest:
        return value
    return (math.inf if abs(value) >= overflowing else largest) * (1 if value > 0 else -1)


def cast(array: Array, dtype: _core.dtype) -> Array:
    """As PyTorch casts, which takes 16-bit floats by way of float32. bfloat16 stays float32."""
    with np.errstate(all="ignore"):
        if dtype in _HALF_LIMITS and array.dtype != np.float16:
            array = array.astype(np.float32, copy=False)
        return array if dtype is _core.bfloat16 else array.astype(dtype.name, copy=False)


class Values:
    """A number or an array, or nested lists of those. `where` names the caller, for messages."""

    def __init__(self, where: str, data: Any) -> None:
        self._where = where
        self.dtypes: set[Any] = set()
        self._data = self._on_host(data)
        try:
            self.array: Array = np.asarray(self._data)
        except ValueError as error:
            raise ValueError(f"{where}: the lists must have one length at each depth") from error

    def _on_host(self, data: Any) -> Any:
        """Checks the leaves, notes their dtypes, and makes them Python numbers or arrays."""
        if isinstance(data, _NESTS):
            kinds = set(map(type, data))
            if not kinds <= _PYTHON_DTYPES.keys():
                return [self._on_host(item) for item in data]
            self.dtypes.update(_PYTHON_DTYPES[kind] for kind in kinds)
            return data
        if isinstance(data, numbers.Real) and not isinstance(data, np.generic):
            number = _core.as_number(self._where, "data", data)
            self.dtypes.add(dtype_of_number(number))
            return number
        if isinstance(data, np.ndarray) and data.dtype == object:
            return self._on_host(data.tolist())
        is_tensor = isinstance(data, _core.TensorBase)
        array = data._values() if is_tensor else np.asarray(data)
        if array.dtype.kind not in "biuf":
            raise TypeError(f"{self._where}: {reprlib.repr(data)} is not a real number")
        if is_tensor:
            self.dtypes.add(data.dtype)
        elif array.dtype == np.float64 and not hasattr(data, "dtype"):
            self.dtypes.add(_core.float32)  # some other sequence of Python floats
        else:
            self.dtypes.add(_core.DTYPES.get(array.dtype.name, array.dtype))
        return array if array.ndim else array.item()

    @property
    def has_floats(self) -> bool:
        """Whether any leaf is one. The array's dtype does not tell: large integers make floats."""
        return any(
            d.is_floating_point if isinstance(d, _core.dtype) else d.kind == "f"
            for d in self.dtypes
        )

    def promoted_dtype(self) -> _core.dtype:
        """PyTorch's dtype for all the leaves; float32 if there are none."""
        dtypes = {_core.as_dtype(self._where, d) for d in self.dtypes} or {_core.float32}
        highest = max(map(category, dtypes))
        rivals = [dtype for dtype in dtypes if category(dtype) == highest]
        if len(rivals) == 1:
            return rivals[0]
        names = ["float32" if dtype is _core.bfloat16 else dtype.name for dtype in rivals]
        return _core.as_dtype(self._where, functools.reduce(np.promote_types, map(np.dtype, names)))

    def converted(self, dtype: _core.dtype) -> Array:
        """As `cast`, but an integer dtype gets each value exactly, less its fraction, or none."""
        if category(dtype) == 1:
            return self._integers(dtype)
        try:
            return cast(self.array, dtype)
        except OverflowError as error:
            raise ValueError(f"{self._where}: an integer does not fit {dtype.name}") from error

    def _integers(self, dtype: _core.dtype) -> Array:
        array, limits = self.array, np.iinfo(dtype.name)
        if array.dtype == dtype.name:
            return array
        if array.dtype.kind == "f":
            array = array.astype(np.float64)
            if (np.abs(array) >= 2**53).any():  # an integer among floats may have been rounded
                array = np.array(self._data, dtype=object)
        # PyTorch lets a negative integer wrap into uint8.
        wraps = dtype is _core.uint8 and not self.has_floats
        with np.errstate(invalid="ignore"):
            fits = np.asarray(
                (array >= (-limits.max if wraps else limits.min)) & (array <= limits.max)
            )
        if not fits.all():
            raise ValueError(f"{self._where}: {array[~fits][0]} does not fit {dtype.name}")
        return array.astype(np.int64).astype(dtype.name, copy=False)
