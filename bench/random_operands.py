"""Seeded cases of the pointwise operators, on operands that are broadcast, permuted or of mixed
dtypes."""

from __future__ import annotations

import dataclasses
from functools import partial
from typing import Any

import torch

from bench.calls import BF16, F32, Call, Maker, Workload
from bench.draw import Draw
from bench.formulas import FORMULAS, in_domain

CASES_PER_OPERATOR = 2

# PyTorch takes these in one dtype alone.
UNMIXED = ("lerp", "heaviside", "prelu", "_backward")
# And on a CPU, these in one shape alone.
UNBROADCAST = ("gelu_backward", "gelu_and_mul_backward")


def broadcast_shape(d: Draw, shape: list[int]) -> list[int]:
    repeated = d.random.sample(range(len(shape)), d.random.randint(1, len(shape) - 1))
    return [1 if dim in repeated else size for dim, size in enumerate(shape)]


def operand(d: Draw, name: str, letter: str, shape: list[int], twists: list[str]) -> Any:
    if "broadcast" in twists:
        shape = broadcast_shape(d, shape)
        d.notes.append(f"{name} {shape}")
    tensor = in_domain(letter, d.maker.values(shape, d.dtype))
    if "mixed" in twists:
        other = torch.int64 if letter == "i" else BF16 if d.dtype == F32 else F32
        tensor = tensor.to(other)
        d.notes.append(f"{name} {str(other).removeprefix('torch.')}")
    return d.laid_out(name, tensor, share="permuted" in twists)


def case(operator: str, number: int, maker: Maker) -> Call:
    """One operand has a twist for certain, and each further twist one time in four."""
    d, formula = Draw(maker, f"{operator}/{number}"), FORMULAS[operator]
    shape = d.shape(ranks=[2, 3, 4])
    possible = ["permuted"]
    if len(formula.domains) > 1 and not operator.endswith(UNBROADCAST):
        possible.append("broadcast")
    if len(formula.domains) > 1 and not operator.endswith(UNMIXED):
        possible.append("mixed")
    certain = d.random.choice(possible)
    twists = [twist for twist in possible if twist == certain or d.random.random() < 0.25]
    # Some backwards take only their last operand in another shape.
    place = (
        len(formula.domains) - 1
        if "broadcast" in twists
        else d.random.randrange(len(formula.domains))
    )
    operands = [
        operand(d, f"operand {i}", letter, shape, twists if i == place else [])
        for i, letter in enumerate(formula.domains)
    ]
    return dataclasses.replace(formula.call(operands), description=", ".join(d.notes))


def _cases(operators: list[str]) -> dict[str, Workload]:
    return {
        f"{operator}/{number}": partial(case, operator, number)
        for operator in operators
        for number in range(CASES_PER_OPERATOR)
    }


OPERANDS = _cases([name for name, formula in FORMULAS.items() if len(formula.domains) > 1])
# PyTorch gives such a result the order of its input, so only clgems has to transpose.
ONE_OPERAND = _cases(["neg", "exp", "log", "sqrt", "tanh", "relu", "gelu", "silu", "isnan", "sin"])
