"""The searching operators whose signatures the table cannot give."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Literal

from clgems import _core
from clgems._generator import Generator, draw

if TYPE_CHECKING:
    from clgems._core import _T, TensorBase, _Int


def searchsorted(
    sorted_sequence: _T,
    input: TensorBase | float,
    *,
    out_int32: bool = False,
    right: bool = False,
    side: Literal["left", "right"] | None = None,
    sorter: TensorBase | None = None,
    out: _T | None = None,
) -> _T:
    """Where each element of `input` would go in `sorted_sequence`: before its equals, or with
    `right` or that `side` after them.

    The sequence is 1-d, or has a row for each row of `input`. `sorter` holds the positions that
    would sort an unsorted one.
    """
    if side not in (None, "left", "right"):
        raise ValueError(f"searchsorted: side is {side!r}, expected 'left' or 'right'")
    if right and side == "left":
        raise ValueError("searchsorted: side is 'left', but right is set")
    right = right or side == "right"
    return _core.searchsorted(sorted_sequence, input, out_int32, right, sorter, out=out)


def multinomial(
    input: _T,
    num_samples: _Int,
    replacement: bool = False,
    *,
    generator: Generator | None = None,
    out: _T | None = None,
) -> _T:
    """For each row of the 1-d or 2-d `input`, `num_samples` positions, drawn in proportion to its
    elements."""
    binding = functools.partial(_core.multinomial, out=out)
    drawn: _T = draw("multinomial", generator, binding, input, num_samples, replacement)
    return drawn
