"""clgems.fused on PyTorch's tensors."""

from __future__ import annotations

import numbers
from collections.abc import Sequence
from typing import Any

import torch
from torch.autograd.forward_ad import unpack_dual


class _WithoutGradient(torch.autograd.Function):  # type: ignore[misc]
    """Makes a gradient through a formula fail, where it would else pass it by in silence."""

    @staticmethod
    def forward(_: Any, evaluate: Any, *inputs: Any) -> tuple[torch.Tensor, ...]:
        return tuple(evaluate())

    @staticmethod
    def backward(*_: Any) -> None:
        raise RuntimeError(
            "a clgems.fused formula has no gradient; give it one with torch.autograd.Function"
        )


def _number(value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(
            f"fused: expected PyTorch's tensors and numbers, not {type(value).__name__}"
        )
    if isinstance(value, numbers.Integral):
        return value if isinstance(value, bool) else int(value)
    return float(value)


def evaluate(
    texts: tuple[str, str, str], members: int, inputs: Sequence[Any], out: Sequence[Any]
) -> Sequence[torch.Tensor]:
    """Gives each of `out`, with a new tensor in place of each None."""
    tensors = [x.resolve_neg() if isinstance(x, torch.Tensor) else None for x in inputs]
    values = [_number(x) for x in inputs if not isinstance(x, torch.Tensor)]
    given = [x for x in (*tensors, *out) if isinstance(x, torch.Tensor)]
    if not any(x.is_opencl for x in given):
        raise TypeError(f"fused: PyTorch's tensors must be on opencl, not on {given[0].device}")

    def run() -> list[torch.Tensor]:
        made = iter(torch.ops.clgems.fused.default(*texts, members, tensors, values, list(out)))
        return [next(made) if x is None else x for x in out]

    has_tangent = any(unpack_dual(x).tangent is not None for x in given)
    if not (has_tangent or (torch.is_grad_enabled() and any(x.requires_grad for x in given))):
        return run()
    if any(x is not None for x in out):
        raise RuntimeError("fused: with out, no tensor may require a gradient; see torch.no_grad")
    return list(_WithoutGradient.apply(run, *given))
