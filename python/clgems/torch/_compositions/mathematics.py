"""Functions, products and sequences."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor
from torch._decomp import decomposition_table

from clgems._core import fused
from clgems.torch._compositions.registry import composes

aten = torch.ops.aten

# PyTorch has compositions of its own for these. Each line's first overload names the one to take.
for _overloads in (
    "_addmm_activation.default _addmm_activation.out",
    "channel_shuffle.default",
    "grid_sampler_2d.default",
    "linalg_cross.default linalg_cross.out",
    "logit_backward.default logit_backward.grad_input",
    "multi_margin_loss.default multi_margin_loss.out",
    "multilabel_margin_loss_forward.default multilabel_margin_loss_forward.output",
    "mvlgamma.default mvlgamma.out",
    "renorm.default renorm.out",
    "special_entr.default special_entr.out",
    "special_xlog1py.default special_xlog1py.out",
    "tril_indices.default",
    "triu_indices.default",
):
    _name, _overload = _overloads.split()[0].split(".")
    if _known := decomposition_table.get(getattr(getattr(aten, _name), _overload)):
        composes(_overloads)(_known)

_frexp = fused("x", "mantissa, exponent: int32", "int e; mantissa = frexp(x, &e); exponent = e;")
_gcd = fused("a, b", "y", "while (b) { T rest = fmod(a, b); a = b; b = rest; } y = abs(a);")


@composes("narrow_copy.out")
def narrow_copy(x: Tensor, dim: int, start: int, length: int) -> Tensor:
    return x.narrow(dim, start, length)


@composes("conj_physical.out")
def conj_physical(x: Tensor) -> Tensor:
    return x.conj()


@composes("angle.default angle.out")
def angle(x: Tensor) -> Tensor:
    if x.is_complex():
        return torch.atan2(x.imag, x.real)
    x = x * 1.0
    return torch.where(x.isnan(), x, (x < 0).to(x.dtype) * math.pi)


@composes("frexp.Tensor_out")
def frexp(x: Tensor) -> tuple[Tensor, Tensor]:
    if not x.is_floating_point():
        raise RuntimeError("torch.frexp() only supports floating-point dtypes")
    mantissa, exponent = _frexp(x)
    return mantissa, exponent


@composes("gcd.default gcd.out")
def gcd(a: Tensor, b: Tensor) -> Tensor:
    if a.is_floating_point() or b.is_floating_point():
        raise RuntimeError("gcd and lcm take integers")
    return _gcd(a, b)


@composes("lcm.default lcm.out")
def lcm(a: Tensor, b: Tensor) -> Tensor:
    return (a // gcd(a, b) * b).abs()  # an integer over 0 is 0 here


@composes("addbmm.default addbmm.out addbmm_.default")
def addbmm(x: Tensor, batch1: Tensor, batch2: Tensor, *, beta: Any = 1, alpha: Any = 1) -> Tensor:
    if batch1.dim() != 3 or batch2.dim() != 3 or len(batch1) != len(batch2):
        raise RuntimeError(
            f"addbmm: {batch1.shape} and {batch2.shape} are no batches of one length"
        )
    left, right = batch1.transpose(0, 1).flatten(1), batch2.flatten(0, 1)
    return torch.addmm(x, left, right, beta=beta, alpha=alpha)


@composes("logspace.out", fills_out=True)
def logspace(start: Any, end: Any, steps: int, base: float = 10.0, *, out: Tensor) -> Tensor:
    """An error in an exponent grows with it, so all but 16 bits are worked out in float64."""
    working = torch.float32 if out.dtype in (torch.float16, torch.bfloat16) else torch.float64
    if not out.is_floating_point():
        start, end = int(start), int(end)
    exponents = torch.linspace(start, end, steps, dtype=working, device=out.device)
    powers = torch.pow(base, exponents)
    if not out.is_floating_point():  # a whole power that comes out a step too low must stay whole
        powers = torch.where(powers.isclose(powers.round(), 2**-50, 0), powers.round(), powers)
    if out.numel() != steps:
        out.resize_(steps)
    return out.copy_(powers.view_as(out))


@composes("scatter.reduce_out scatter.value_reduce_out")
def scatter(x: Tensor, dim: int, index: Tensor, source: Any, *, reduce: str) -> Tensor:
    if not isinstance(source, Tensor):
        source = x.new_full((), source).expand(index.shape)
    return x.scatter_reduce(dim, index, source, {"add": "sum", "multiply": "prod"}[reduce])


@composes("_assert_async.default _assert_async.msg")
def assert_now(x: Tensor, message: str = "Expected a tensor with a single nonzero value") -> None:
    if not x:
        raise RuntimeError(message)
