"""What embeddings and torch.amp.GradScaler need."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from clgems._core import fused
from clgems.torch._compositions.registry import composes

_update_scale = fused(
    "scale, streak, found_inf, growth, backoff, interval",
    "new_scale, new_streak: int32",
    """
    bool grows = !found_inf && streak + 1 == interval;
    new_streak = found_inf || grows ? 0 : streak + 1;
    new_scale = found_inf ? scale * backoff : grows ? scale * growth : scale;
    new_scale = isfinite(new_scale) ? new_scale : scale;
    """,
)


@composes("_amp_update_scale_.default")
def update_scale(scale: Tensor, streak: Tensor, found_inf: Tensor, *rule: float) -> Tensor:
    _update_scale(scale, streak, found_inf.view_as(scale), *rule, out=(scale, streak))
    return scale


@composes("_amp_foreach_non_finite_check_and_unscale_.default")
def check_and_unscale(grads: list[Tensor], found_inf: Tensor, inv_scale: Tensor) -> None:
    if grads := [grad for grad in grads if grad.numel()]:
        largest = torch.stack(torch._foreach_norm(grads, math.inf))
        found_inf.masked_fill_(~largest.isfinite().all(), 1)
        torch._foreach_mul_(grads, inv_scale.reshape(()))


@composes("embedding_renorm_.default")
def embedding_renorm(weight: Tensor, indices: Tensor, max_norm: float, norm_type: float) -> Tensor:
    indices = indices.flatten()
    rows = weight[indices]
    norms = torch.linalg.vector_norm(rows, norm_type, dim=1, keepdim=True)
    weight[indices] = torch.where(norms > max_norm, rows * (max_norm / (norms + 1e-7)), rows)
    return weight


@composes("_embedding_bag_backward.default")
def embedding_bag_backward(
    grad: Tensor,
    indices: Tensor,
    offsets: Tensor,
    offset2bag: Tensor,
    bag_size: Tensor,
    maximum_indices: Tensor,
    num_weights: int,
    scale_grad_by_freq: bool,
    mode: int,
    sparse: bool,
    *rest: Any,
) -> Tensor:
    if sparse:
        raise NotImplementedError("sparse gradients are not implemented on the opencl device")
    bags = offset2bag, bag_size, maximum_indices
    return torch.ops.aten._embedding_bag_dense_backward(
        grad, indices, *bags, num_weights, scale_grad_by_freq, mode, *rest
    )
