"""The sorting operators whose signatures the table cannot state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, overload

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, ValuesIndices, ValuesInverseCounts, _Bool, _Int


def sort(
    input: _T,
    dim: _Int = -1,
    descending: _Bool = False,
    stable: _Bool | None = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]:
    """The elements in order along `dim`, and their positions. NaN is the largest.

    Equal elements keep their order, whatever `stable` says.
    """
    return _core.sort(input, dim, descending, out=out)


def argsort(
    input: _T,
    dim: _Int = -1,
    descending: _Bool = False,
    stable: _Bool = False,
    *,
    out: _T | None = None,
) -> _T:
    """The positions that `sort` gives."""
    return _core.argsort(input, dim, descending, out=out)


def topk(
    input: _T,
    k: _Int,
    dim: _Int = -1,
    largest: _Bool = True,
    sorted: _Bool = True,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]:
    """The `k` largest or smallest elements along `dim`, and their positions.

    They are in order, whatever `sorted` says. Of equal elements the first are taken.
    """
    return _core.topk(input, k, dim, largest, out=out)


@overload
def median(input: _T, *, out: _T | None = None) -> _T: ...
@overload
def median(
    input: _T,
    dim: _Int,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def median(input: _T, dim: _Int | None = None, keepdim: _Bool = False, *, out: Any = None) -> Any:
    """The lower median of all elements; or along `dim`, with its position. A NaN makes it NaN."""
    if dim is not None:
        return _core.median_dim(input, dim, keepdim, out=out)
    if keepdim:
        raise TypeError("median: keepdim needs a dim")
    return _core.median(input, out=out)


def _find_runs(
    binding: Callable[..., ValuesInverseCounts[_T]],
    input: _T,
    inverse: _Bool,
    counts: _Bool,
    dim: _Int | None,
) -> Any:
    where = binding.__name__
    rank = _core.as_tensor(where, "input", input).ndim
    if dim is not None and (rank != 1 or _core.as_integer(where, "dim", dim) not in (0, -1)):
        raise ValueError(
            f"{where}: dim is {dim} for a {rank}-d input, but only single elements can be "
            "compared, not slices; leave out dim"
        )
    found = binding(input, out=[None, None if inverse else False, None if counts else False])
    return tuple(part for part in found if part is not None) if inverse or counts else found.values


def unique(
    input: TensorBase,
    sorted: _Bool = True,
    return_inverse: _Bool = False,
    return_counts: _Bool = False,
    dim: _Int | None = None,
) -> Any:
    """The distinct elements, 1-d and always in order. Waits for their number.

    If asked, a tuple that also has where each element is among them, and how often each occurs.
    """
    return _find_runs(_core.unique, input, return_inverse, return_counts, dim)


def unique_consecutive(
    input: TensorBase,
    return_inverse: _Bool = False,
    return_counts: _Bool = False,
    dim: _Int | None = None,
) -> Any:
    """The first element of each run of equal ones, 1-d. Waits for their number.

    If asked, a tuple that also has the run of each element, and the length of each run.
    """
    return _find_runs(_core.unique_consecutive, input, return_inverse, return_counts, dim)


class SortingMethods(TensorBase):
    __slots__ = ()

    sort = sort
    argsort = argsort
    topk = topk
    median = median
    unique = unique
    unique_consecutive = unique_consecutive
