"""The tensor's operator methods that are not simply the function of that name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from clgems import _core, _functional
from clgems._creation import as_sizes

if TYPE_CHECKING:
    from clgems._core import _Int, _Reduction, _Scalar
    from clgems._creation import Sizes
    from clgems._tensor import Tensor


def flip(
    self: Tensor, *several: Sizes, dims: Sizes | None = None, out: Tensor | None = None
) -> Tensor:
    """A copy, reversed along these dimensions."""
    if bool(several) == (dims is not None):
        raise TypeError("flip takes its dims once: as flip(0, 1), or as flip([0, 1])")
    return _core.flip(self, as_sizes(several) if dims is None else dims, out=out)


def repeat(self: Tensor, *repeats: Sizes) -> Tensor:
    """A copy, tiled repeats[d] times along each dimension."""
    return _core.repeat(self, as_sizes(repeats))


def where(self: Tensor, condition: Tensor, other: Tensor | float) -> Tensor:
    """This tensor where `condition` is set, else `other`."""
    return _functional.where(condition, self, other)


def fill_(self: Tensor, value: _Scalar) -> Tensor:
    """Sets every element to `value`."""
    return _core.fill(self, value)


def zero_(self: Tensor) -> Tensor:
    """Sets every element to zero."""
    return _core.fill(self, 0)


def copy_(self: Tensor, src: Tensor) -> Tensor:
    """Takes the elements of `src`, broadcast and cast."""
    return _core.copy(_core.as_tensor("copy_", "src", src), out=self)


def cumsum_(self: Tensor, dim: _Int) -> Tensor:
    """`cumsum`, in place."""
    return _core.cumsum(self, dim, out=self)


def index_add_(
    self: Tensor, dim: _Int, index: Tensor, source: Tensor, *, alpha: _Scalar = 1
) -> Tensor:
    """`index_add`, in place."""
    return _core.index_add(self, dim, index, source, alpha=alpha, out=self)


def index_copy_(self: Tensor, dim: _Int, index: Tensor, source: Tensor) -> Tensor:
    """`index_copy`, in place."""
    return _core.index_copy(self, dim, index, source, out=self)


def index_fill_(self: Tensor, dim: _Int, index: Tensor, value: _Scalar) -> Tensor:
    """`index_fill`, in place."""
    return _core.index_fill(self, dim, index, value, out=self)


def index_put_(
    self: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False
) -> Tensor:
    """`index_put`, in place."""
    return _core.index_put(self, indices, values, accumulate, out=self)


def masked_fill_(self: Tensor, mask: Tensor, value: _Scalar) -> Tensor:
    """`masked_fill`, in place."""
    return _core.masked_fill(self, mask, value, out=self)


def masked_scatter_(self: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """`masked_scatter`, in place."""
    return _core.masked_scatter(self, mask, source, out=self)


def scatter_(
    self: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor | float | None = None,
    *,
    value: float | None = None,
) -> Tensor:
    """`scatter`, in place."""
    return _functional.scatter(self, dim, index, src, value=value, out=self)


def scatter_add_(self: Tensor, dim: _Int, index: Tensor, src: Tensor) -> Tensor:
    """`scatter_add`, in place."""
    return _core.scatter_add(self, dim, index, src, out=self)


def scatter_reduce_(
    self: Tensor,
    dim: _Int,
    index: Tensor,
    src: Tensor,
    reduce: _Reduction,
    *,
    include_self: bool = True,
) -> Tensor:
    """`scatter_reduce`, in place."""
    return _core.scatter_reduce(self, dim, index, src, reduce, include_self=include_self, out=self)
