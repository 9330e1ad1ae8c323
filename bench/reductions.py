"""Reductions: those that models make, and seeded ones of any shape and dims."""

from __future__ import annotations

import dataclasses
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import Call, Maker, Workload, stored
from bench.dense import DTYPES
from bench.draw import Draw

CASES_PER_OPERATOR = 6
ONE_DIM = ("prod", "aminmax", "max", "min", "argmax", "argmin")
SUMS = ("sum", "nansum", "mean", "var", "std", "var_mean", "norm", "logsumexp")
OTHERS = ("amax", "amin", "any", "all", "count_nonzero")
VOCABULARY = 128256


def agrees(found: Any, expected: Any) -> bool:
    """A sum's terms may cancel, so its error is measured by the size of the other sums too."""
    if not found.is_floating_point():
        return bool(torch.equal(found, expected))
    facts = torch.finfo(found.dtype)
    slack = 1e-3 * max(1, float(expected.abs().mean()))
    rounded = expected.to(found.dtype).double()
    return bool(torch.allclose(found.double(), rounded, rtol=facts.eps + 1e-4, atol=slack))


def reduction(name: str, x: Any, dim: Any) -> Call:
    options = {} if dim is None else {"dim": dim}
    both = [partial(getattr(library, name), **options) for library in (torch, clgems)]
    return Call(both[0], both[1], (x,), stored(x), agrees=agrees)


def of_model(name: str, shape: tuple[int, int], dim: int | None, dtype: Any, m: Maker) -> Call:
    return reduction(name, m.values(m.shape(shape), dtype), dim)


def dot(dtype: Any, m: Maker) -> Call:
    operands = tuple(m.values(m.shape([1 << 26]), dtype) for _ in range(2))
    return Call(torch.dot, clgems.dot, operands, stored(*operands), agrees=agrees)


def case(name: str, number: int, maker: Maker) -> Call:
    d = Draw(maker, f"{name}/{number}")
    shape = d.shape()
    x = d.values("input", shape)
    if name in ("any", "all"):
        x = x > 0
    dim = d.dim(shape) if name in ONE_DIM else d.dims(shape)
    return dataclasses.replace(reduction(name, x, dim), description=", ".join(d.notes))


_OF_MODELS: dict[str, tuple[str, tuple[int, int], int | None]] = {
    "sum/rows of 4096": ("sum", (32768, 4096), 1),
    "sum/rows of 128": ("sum", (1 << 20, 128), 1),
    "sum/columns": ("sum", (32768, 4096), 0),
    "sum/all": ("sum", (32768, 4096), None),
    "argmax/rows of 4096": ("argmax", (32768, 4096), 1),
    "argmax/64 vocabularies": ("argmax", (64, VOCABULARY), 1),
    "argmax/a vocabulary": ("argmax", (1, VOCABULARY), 1),
    "var/rows of 4096": ("var", (32768, 4096), 1),
}
REDUCTIONS: dict[str, Workload] = {
    f"{name}/{kind}": partial(of_model, *call, dtype)
    for name, call in _OF_MODELS.items()
    for kind, dtype in DTYPES.items()
} | {f"dot/{kind}": partial(dot, dtype) for kind, dtype in DTYPES.items()}

RANDOM_REDUCTIONS: dict[str, Workload] = {
    f"{name}/{number}": partial(case, name, number)
    for name in SUMS + OTHERS + ONE_DIM
    for number in range(CASES_PER_OPERATOR)
}
