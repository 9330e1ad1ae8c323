"""Distances between all pairs of rows. Their differences are made a part at a time."""

from __future__ import annotations

import math

import torch
from torch import Tensor
from torch.linalg import vector_norm

from clgems.torch._compositions.registry import composes

_PART = 1 << 24  # elements


def _rows_in_a_part(x1: Tensor, x2: Tensor) -> int:
    batch = math.prod(torch.broadcast_shapes(x1.shape[:-2], x2.shape[:-2]))
    return max(1, int(_PART // max(1, batch * x2.size(-2) * x2.size(-1))))


def _differences(x1: Tensor, x2: Tensor) -> Tensor:
    return x1.unsqueeze(-2) - x2.unsqueeze(-3)


@composes("_cdist_forward.default")
def cdist(x1: Tensor, x2: Tensor, p: float, compute_mode: int | None) -> Tensor:
    parts = x1.split(_rows_in_a_part(x1, x2), -2)
    return torch.cat([vector_norm(_differences(part, x2), p, dim=-1) for part in parts], -2)


@composes("_cdist_backward.default")
def cdist_backward(grad: Tensor, x1: Tensor, x2: Tensor, p: float, distances: Tensor) -> Tensor:
    def of_part(grad: Tensor, x1: Tensor, distances: Tensor) -> Tensor:
        steps = _differences(x1, x2)
        shares = steps.abs() / distances.unsqueeze(-1)
        slopes = shares == 1 if p == math.inf else shares ** (p - 1) * (p != 0)
        return (grad.unsqueeze(-1) * torch.where(steps == 0, 0, steps.sign() * slopes)).sum(-2)

    rows = _rows_in_a_part(x1, x2)
    return torch.cat(list(map(of_part, *(x.split(rows, -2) for x in (grad, x1, distances)))), -2)


@composes("_pdist_forward.default")
def pdist(x: Tensor, p: float = 2) -> Tensor:
    above_diagonal = x.new_ones(len(x), len(x), dtype=torch.bool).triu_(1)
    return cdist(x, x, p, None)[above_diagonal]
