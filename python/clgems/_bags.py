"""embedding_bag, with the signature that torch.nn.functional gives it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T


def embedding_bag(
    input: _T,
    weight: _T,
    offsets: TensorBase | None = None,
    max_norm: None = None,
    norm_type: float = 2,
    scale_grad_by_freq: bool = False,
    mode: Literal["sum", "mean", "max"] = "mean",
    sparse: bool = False,
    per_sample_weights: TensorBase | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
    *,
    out: _T | None = None,
) -> _T:
    """The sum, mean or maximum of the rows of `weight` in each bag, and zeros for an empty one.

    Bags start at `offsets` of a 1-d `input`, or are the rows of a 2-d one. `scale_grad_by_freq` and
    `sparse` bear on the gradient alone. embedding_bag_forward also returns what that needs.
    """
    _core.as_tensor("embedding_bag", "input", input)
    if max_norm is not None:
        raise ValueError("embedding_bag: max_norm is not supported")
    padding = -1 if padding_idx is None else _resolve_padding(padding_idx, weight)
    wanted: list[_T | Literal[False] | None] = [out, False, False, False]
    return _core.embedding_bag(
        weight, input, offsets, mode, per_sample_weights, include_last_offset, padding, out=wanted
    ).out


def _resolve_padding(padding_idx: int, weight: TensorBase) -> int:
    row = _core.as_integer("embedding_bag", "padding_idx", padding_idx)
    shape = _core.as_tensor("embedding_bag", "weight", weight).shape
    rows = shape[0] if shape else 0
    if not -rows <= row < rows:
        raise ValueError(f"embedding_bag: padding_idx is {row}, but weight has {rows} rows")
    return row % rows


embedding_bag_forward = _core.embedding_bag
