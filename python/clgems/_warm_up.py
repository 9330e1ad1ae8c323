"""Compiling ahead of time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from clgems import _core
from clgems._context import Context, or_default

# Functions that reach several of the library's operators.
_FURTHER_OPERATORS = {
    "repeat_interleave": ["repeat_interleave_tensor", "repeat_indices"],
    "round": ["round_decimals"],
    "scatter": ["scatter_value"],
}


def warm_up(
    *operators: str,
    dtypes: Iterable[Any] = (_core.float32,),
    index_dtype: Any = _core.int64,
    context: Context | None = None,
) -> None:
    """Compiles what the named operators need for contiguous tensors of the usual shapes.

    The programs go into the cache on disk, so later processes find them too. Without a name, this
    warms up every operator, which takes minutes. Ctrl-C stops it after the current one.
    """
    known = _core.operator_names()
    for name in operators:
        if name not in known:
            raise ValueError(f"warm_up: unknown operator {name!r}; they are: {', '.join(known)}")
    if isinstance(dtypes, str) or not isinstance(dtypes, Iterable):
        dtypes = [dtypes]
    chosen = [_core.as_dtype("warm_up", dtype) for dtype in dtypes]
    indices = _core.as_dtype("warm_up", index_dtype)
    home = _core.as_context("warm_up", or_default(context))
    further = [other for name in operators for other in _FURTHER_OPERATORS.get(name, [])]
    for name in [*operators, *further] or known:
        for dtype in chosen:
            home._warm_up(name.encode(), dtype, indices)
