"""The norms by channel and l1_loss, with the signatures of torch.nn.functional."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Literal

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T

# These also return what their backward needs.
native_batch_norm = _core.batch_norm
native_group_norm = _core.group_norm
native_weight_norm = _core.weight_norm


def batch_norm(
    input: _T,
    running_mean: TensorBase | None,
    running_var: TensorBase | None,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
    *,
    out: _T | None = None,
) -> _T:
    """(input - mean) / sqrt(variance + eps) * weight + bias, for each channel along dim 1.

    In training these are the input's own statistics, and the running ones move towards them in
    place, by `momentum`. Otherwise the running ones are used.
    """
    shape = _core.as_tensor("batch_norm", "input", input).shape
    if training and len(shape) > 1 and math.prod([shape[0], *shape[2:]]) == 1:
        raise ValueError(
            f"batch_norm: input has shape {list(shape)}, "
            "but training takes more than one value per channel"
        )
    given = (input, weight, bias, running_mean, running_var, training, momentum, eps)
    return _core.batch_norm(*given, out=(out, False, False)).out


def group_norm(
    input: _T,
    num_groups: int,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    eps: float = 1e-5,
    *,
    out: _T | None = None,
) -> _T:
    """Normalizes each of `num_groups` equal groups of each sample's channels, along dim 1."""
    return _core.group_norm(input, num_groups, weight, bias, eps, out=(out, False, False)).out


def weight_norm(v: _T, g: TensorBase, dim: int = 0, *, out: _T | None = None) -> _T:
    """Each slice of `v` along `dim`, scaled so that its norm is its element of `g`."""
    return _core.weight_norm(v, g, dim, out=(out, False)).out


def l1_loss(
    input: _T,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T:
    """|input - target|, or the mean or the sum of that."""
    return _core.smooth_l1_loss(input, target, reduction, 0, out=out)
