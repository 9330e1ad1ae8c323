"""Random permutations."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from clgems import _core
from clgems._context import Context
from clgems._generator import Generator, draw
from clgems._random import _output
from clgems._tensor import Tensor

if TYPE_CHECKING:
    from clgems._core import _DTypeLike, _Int


def randperm(
    n: _Int,
    *,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """The integers from 0 to `n` - 1 in a random order; int64 unless `dtype` is given."""
    if _core.as_integer("randperm", "n", n) < 0:
        raise ValueError(f"randperm: n is negative: {n}")
    if dtype is None and out is None:
        dtype = _core.int64
    out = _output("randperm", [n], dtype, context, out)
    return draw("randperm", generator, functools.partial(_core.randperm, out=out), n, out.dtype)
