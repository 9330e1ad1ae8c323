"""Distributions that are made of the library's."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

from clgems.torch._compositions.registry import composes


def _require(condition: object, message: str) -> None:
    if not condition:
        raise RuntimeError(message)


def _blank(x: Tensor) -> Tensor:
    """16 bits are too few to draw in."""
    return torch.empty_like(x, dtype=torch.promote_types(x.dtype, torch.float32))


@composes("normal.Tensor_float normal.float_Tensor normal.Tensor_Tensor")
@composes("normal.Tensor_float_out normal.float_Tensor_out normal.Tensor_Tensor_out")
def normal(mean: Any, std: Any = 1.0, *, generator: Any = None) -> Tensor:
    _require(torch.as_tensor(std >= 0).all(), "normal expects all elements of std >= 0.0")
    like = torch.broadcast_tensors(*(x for x in (mean, std) if isinstance(x, Tensor)))[0]
    _require(like.is_floating_point(), f"normal expects floating-point tensors, not {like.dtype}")
    return (_blank(like).normal_(generator=generator) * std + mean).to(like.dtype)


@composes("log_normal_.default")
def log_normal(x: Tensor, mean: float = 1, std: float = 2, *, generator: Any = None) -> Tensor:
    _require(std > 0, f"log_normal_ expects std > 0.0, but found std={std}")
    return _blank(x).normal_(mean, std, generator=generator).exp_()


@composes("cauchy_.default")
def cauchy(x: Tensor, median: float = 0, sigma: float = 1, *, generator: Any = None) -> Tensor:
    _require(sigma > 0, f"cauchy_ expects sigma > 0.0, but found sigma={sigma}")
    return (
        _blank(x).uniform_(-math.pi / 2, math.pi / 2, generator=generator).tan_() * sigma + median
    )


@composes("geometric_.default")
def geometric(x: Tensor, p: float, *, generator: Any = None) -> Tensor:
    _require(0 < p < 1, f"geometric_ expects p to be in (0, 1), but got p={p}")
    return _blank(x).exponential_(-math.log1p(-p), generator=generator).ceil_().to(x.dtype)


@composes("rrelu_with_noise.default rrelu_with_noise.out rrelu_with_noise_.default")
def rrelu(
    x: Tensor,
    noise: Tensor,
    lower: float = 1 / 8,
    upper: float = 1 / 3,
    training: bool = False,
    generator: Any = None,
) -> Tensor:
    if not training:
        return torch.nn.functional.leaky_relu(x, (lower + upper) / 2)
    return x * noise.uniform_(lower, upper, generator=generator).masked_fill_(x > 0, 1)
