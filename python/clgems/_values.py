"""Python's numbers and nested lists as elements of a dtype: exactly, or with an error."""

from __future__ import annotations

import array as arrays
import decimal
import functools
import math
import numbers
import reprlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from clgems import _core

Array = np.ndarray[Any, Any]

# The dtype of each type of number. NumPy's that clgems lacks stay NumPy's, and serve only in casts.
_DTYPES_OF_TYPES: dict[type, Any] = {bool: _core.bool, int: _core.int64, float: _core.float32}
for _code in "?bBhHiIlLqQefdg":
    _DTYPES_OF_TYPES[np.dtype(_code).type] = _core.DTYPES.get(np.dtype(_code).name, np.dtype(_code))

# Beside other dtypes, NumPy's unsigned ones count as these.
_STAND_INS = {"uint16": _core.int32, "uint32": _core.int64, "uint64": _core.int64}

# Sequences that are text, or that NumPy reads whole, with a dtype of their own.
_NOT_NESTED = (str, bytes, bytearray, memoryview, arrays.array)

# The largest finite value, and the least that rounds to infinity.
_HALF_LIMITS = {
    _core.float16: (65504.0, 65520.0),
    _core.bfloat16: (float.fromhex("0x1.fep127"), float.fromhex("0x1.ffp127")),
}


def as_sizes(given: tuple[Any, ...]) -> Any:
    """The sizes of a call that takes them one by one or as one sequence."""
    return given[0] if len(given) == 1 else given


def dtype_of_number(value: float) -> _core.dtype:
    """The dtype that PyTorch gives a Python number."""
    if isinstance(value, bool):
        return _core.bool
    return _core.int64 if isinstance(value, int) else _core.float32


def overflowed(value: float, dtype: _core.dtype) -> float:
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


def _as_python_numbers(objects: Array) -> Array:
    """Python compares integers with floats exactly, and NumPy's scalars do not."""
    exact = [item.item() if isinstance(item, np.generic) else item for item in objects.flat]
    return np.array(exact, dtype=object).reshape(objects.shape)


class Values:
    """A number or an array, or nested lists of those. `where` names the caller, for messages."""

    def __init__(self, where: str, data: Any) -> None:
        self._where = where
        self._types: set[type] = set()  # of the leaves, or of their elements
        self._has_bfloat16 = False
        self._data = self._on_host(data)
        try:
            self.array: Array = np.asarray(self._data)
        except ValueError as error:
            raise ValueError(f"{where}: the lists must have one length at each depth") from error
        self.dtypes = {_DTYPES_OF_TYPES[kind] for kind in self._types}
        if self._has_bfloat16:
            self.dtypes.add(_core.bfloat16)

    def _on_host(self, data: Any) -> Any:
        """Checks the leaves, notes their types, and makes them numbers or arrays."""
        if type(data) is list or (isinstance(data, Sequence) and not isinstance(data, _NOT_NESTED)):
            types = set(map(type, data))
            if not types <= _DTYPES_OF_TYPES.keys():
                return [self._on_host(item) for item in data]
            self._types |= types
            return data
        if isinstance(data, numbers.Real | decimal.Decimal) and not isinstance(data, np.generic):
            number = int(data) if isinstance(data, numbers.Integral) else float(data)
            self._types.add(bool if isinstance(data, bool) else type(number))
            return data if isinstance(data, bool) else number
        if isinstance(data, np.ndarray) and data.dtype == object:
            return self._on_host(data.tolist())
        array = self._as_array(data)
        return array if array.ndim else array.item()

    def _as_array(self, data: Any) -> Array:
        if str(getattr(data, "dtype", "")) in ("clgems.bfloat16", "torch.bfloat16"):
            self._has_bfloat16 = True
            return np.asarray(data.float())
        array = np.asarray(data)
        if array.dtype.kind not in "biuf":
            raise TypeError(f"{self._where}: {reprlib.repr(data)} is not a real number")
        holds_python_floats = array.dtype == np.float64 and not hasattr(data, "dtype")
        self._types.add(float if holds_python_floats else array.dtype.type)
        return array

    @property
    def has_floats(self) -> bool:
        """Whether any leaf is one. The array's dtype does not tell: large integers make floats."""
        return any("float" in dtype.name for dtype in self.dtypes)

    def promoted_dtype(self) -> _core.dtype:
        """PyTorch's dtype for all the leaves; float32 if there are none."""
        dtypes = list(self.dtypes or {_core.float32})
        if len(dtypes) > 1:
            dtypes = [_STAND_INS.get(dtype.name, dtype) for dtype in dtypes]
        return functools.reduce(_core.result_type, [_core.as_dtype(self._where, d) for d in dtypes])

    def converted(self, dtype: _core.dtype) -> Array:
        """As `cast`, but an integer dtype gets each value exactly, less its fraction, or none."""
        if not dtype.is_floating_point and dtype is not _core.bool:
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
                array = _as_python_numbers(np.array(self._data, dtype=object))
        with np.errstate(invalid="ignore"):
            fits = np.asarray((array >= limits.min) & (array <= limits.max))
            if dtype is _core.uint8:  # PyTorch lets a negative integer wrap into it
                fits |= np.isin(array, range(-limits.max, 0))
        if not fits.all():
            raise ValueError(f"{self._where}: {array[~fits][0]} does not fit {dtype.name}")
        return array.astype(np.int64).astype(dtype.name, copy=False)
