"""The uniques with a `dim`: they compare slices, by way of one key for each."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from clgems import _core
from clgems._views import movedim, reshape

if TYPE_CHECKING:
    from clgems._core import _T, ValuesInverseCounts, _Int

_RANK_LIMIT = 1 << 31  # no more elements are sorted together


def _keys_of_rows(rows: _T) -> _T:
    """A vector that is ordered as the rows are, by their first difference.

    Each round puts every element's rank in its place, and joins neighbouring columns in pairs.
    """
    while rows.shape[1] > 1:
        ranks = _core.unique(rows, out=[False, None, False]).inverse
        if ranks.shape[1] % 2:
            ranks = _core.cat([ranks, ranks.narrow(1, 0, 1)], 1)
        pairs = reshape(ranks, (ranks.shape[0], ranks.shape[1] // 2, 2))
        rows = _core.add(pairs.select(2, 1), pairs.select(2, 0), alpha=_RANK_LIMIT)
    return rows.select(1, 0)


def find_runs_of_slices(
    binding: Callable[..., ValuesInverseCounts[_T]], input: _T, dim: _Int
) -> tuple[_T, _T, _T]:
    """What `binding`, one of the two uniques, would give if slices along `dim` were elements."""
    where = binding.__name__
    rank = _core.as_tensor(where, "input", input).ndim
    dim = _core.as_integer(where, "dim", dim)
    if not -rank <= dim < rank:
        raise ValueError(f"{where}: dim {dim} is out of range for a {rank}-d input")
    slices = movedim(input, dim, 0)
    width = math.prod(slices.shape[1:])
    if width == 0:
        raise ValueError(f"{where}: the slices of input along dim {dim} are empty")

    _, inverse, counts = binding(_keys_of_rows(reshape(slices, (slices.shape[0], width))))
    starts = _core.sub(_core.cumsum(counts, 0), counts)
    firsts = _core.index_select(_core.argsort(inverse), 0, starts)
    return _core.index_select(input, dim, firsts), inverse, counts
