# Generated from the operator table by ci/generate. Do not edit.
"""The tensor's methods that are operators, in place or not."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, _Bool, _DTypeLike, _Int, _Scalar


class OperatorMethods(TensorBase):
    __slots__ = ()

    roll = _core.roll
    index_select = _core.index_select
    index_add = _core.index_add
    index_copy = _core.index_copy
    index_fill = _core.index_fill
    index_put = _core.index_put
    masked_fill = _core.masked_fill
    masked_select = _core.masked_select
    masked_scatter = _core.masked_scatter
    repeat_interleave = _core.repeat_interleave
    gather = _core.gather
    scatter_add = _core.scatter_add
    scatter_reduce = _core.scatter_reduce
    cumsum = _core.cumsum
    select_scatter = _core.select_scatter
    slice_scatter = _core.slice_scatter

    def index_add_(
        self: _T, dim: _Int, index: TensorBase, source: TensorBase, *, alpha: _Scalar = 1
    ) -> _T:
        """`index_add`, in place."""
        return _core.index_add(self, dim, index, source, alpha=alpha, out=self)

    def index_copy_(self: _T, dim: _Int, index: TensorBase, source: TensorBase) -> _T:
        """`index_copy`, in place."""
        return _core.index_copy(self, dim, index, source, out=self)

    def index_fill_(self: _T, dim: _Int, index: TensorBase, value: _Scalar) -> _T:
        """`index_fill`, in place."""
        return _core.index_fill(self, dim, index, value, out=self)

    def index_put_(
        self: _T,
        indices: Sequence[TensorBase | None],
        values: TensorBase,
        accumulate: _Bool = False,
    ) -> _T:
        """`index_put`, in place."""
        return _core.index_put(self, indices, values, accumulate, out=self)

    def masked_fill_(self: _T, mask: TensorBase, value: _Scalar) -> _T:
        """`masked_fill`, in place."""
        return _core.masked_fill(self, mask, value, out=self)

    def masked_scatter_(self: _T, mask: TensorBase, source: TensorBase) -> _T:
        """`masked_scatter`, in place."""
        return _core.masked_scatter(self, mask, source, out=self)

    def scatter_add_(self: _T, dim: _Int, index: TensorBase, src: TensorBase) -> _T:
        """`scatter_add`, in place."""
        return _core.scatter_add(self, dim, index, src, out=self)

    def scatter_reduce_(
        self: _T,
        dim: _Int,
        index: TensorBase,
        src: TensorBase,
        reduce: Literal["sum", "prod", "mean", "amax", "amin"],
        *,
        include_self: _Bool = True,
    ) -> _T:
        """`scatter_reduce`, in place."""
        return _core.scatter_reduce(
            self, dim, index, src, reduce, include_self=include_self, out=self
        )

    def cumsum_(self: _T, dim: _Int, *, dtype: _DTypeLike | None = None) -> _T:
        """`cumsum`, in place."""
        return _core.cumsum(self, dim, dtype=dtype, out=self)
