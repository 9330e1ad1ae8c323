"""The sorting operators whose signatures the table cannot state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, overload

from clgems import _core
from clgems._core import TensorBase
from clgems._unique_slices import find_runs_of_slices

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
    wants_inverse: _Bool,
    wants_counts: _Bool,
    dim: _Int | None,
) -> Any:
    if dim is None:
        out = [None, None if wants_inverse else False, None if wants_counts else False]
        values, inverse, counts = binding(input, out=out)
    else:
        values, inverse, counts = find_runs_of_slices(binding, input, dim)
    extras = [part for part, wanted in ((inverse, wants_inverse), (counts, wants_counts)) if wanted]
    return (values, *extras) if extras else values


def unique(
    input: TensorBase,
    sorted: _Bool = True,
    return_inverse: _Bool = False,
    return_counts: _Bool = False,
    dim: _Int | None = None,
) -> Any:
    """The distinct elements, 1-d and always in order. Waits for their number.

    If asked, a tuple that also has where each element is among them, and how often each occurs.
    With `dim`, whole slices along it take the place of elements.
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
    With `dim`, whole slices along it take the place of elements.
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
