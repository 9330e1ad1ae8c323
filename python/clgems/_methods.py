"""The tensor's operator methods that the table cannot state."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clgems import _core, _functional
from clgems._core import TensorBase
from clgems._values import as_sizes

if TYPE_CHECKING:
    from clgems._core import _T, _Scalar, _Sizes


def flip(self: _T, *several: _Sizes, dims: _Sizes | None = None, out: _T | None = None) -> _T:
    """A copy, reversed along these dimensions."""
    if bool(several) == (dims is not None):
        raise TypeError("flip takes its dims once: as flip(0, 1), or as flip([0, 1])")
    return _core.flip(self, as_sizes(several) if dims is None else dims, out=out)


def repeat(self: _T, *repeats: _Sizes) -> _T:
    """A copy, tiled repeats[d] times along each dimension."""
    return _core.repeat(self, as_sizes(repeats))


def where(self: _T, condition: _T, other: _T | float) -> _T:
    """This tensor where `condition` is set, else `other`."""
    return _functional.where(condition, self, other)


def round_(self: _T, *, decimals: int = 0) -> _T:
    """`round`, in place."""
    return _functional.round(self, decimals=decimals, out=self)


def fill_(self: _T, value: _Scalar) -> _T:
    """Sets every element to `value`."""
    return _core.fill(self, value)


def zero_(self: _T) -> _T:
    """Sets every element to zero."""
    return _core.fill(self, 0)


def copy_(self: _T, src: _T) -> _T:
    """Takes the elements of `src`, broadcast and cast."""
    return _core.copy(_core.as_tensor("copy_", "src", src), out=self)


def scatter_(
    self: _T,
    dim: int,
    index: TensorBase,
    src: TensorBase | float | None = None,
    *,
    value: float | None = None,
) -> _T:
    """`scatter`, in place."""
    return _functional.scatter(self, dim, index, src, value=value, out=self)
