"""The suites of scans, and of searching, counting and sampling."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, method_call, stored
from bench.draw import Draw

CASES_PER_OPERATOR = 6
VOCABULARY = 128256


def is_near(found: Any, expected: Any) -> bool:
    """PyTorch's own scans drift on long lines."""
    return bool(torch.isclose(found.double(), expected.double(), rtol=0.02, atol=0.02).all())


def scan_of(name: str, x: Any, dim: int) -> Call:
    if name == "cumprod":
        x = (x * x.shape[dim] ** -0.5).exp()
    return method_call(name, (x, dim), stored(x), agrees=is_near)


def scan(name: str, shape: tuple[int, ...], dim: int, m: Maker) -> Call:
    return scan_of(name, m.values(m.shape(shape), F32), dim)


def search_of(sequence: Any, values: Any) -> Call:
    args = sequence.sort().values.contiguous(), values
    return Call(torch.searchsorted, clgems.searchsorted, args, stored(*args))


def search(sequence: tuple[int, ...], values: tuple[int, ...], m: Maker) -> Call:
    shape = m.shape(values)
    return search_of(
        m.values([*shape[: len(sequence) - 1], sequence[-1]], F32), m.values(shape, F32)
    )


def bincount_of(x: Any, weights: Any = None) -> Call:
    if weights is None:
        return method_call("bincount", (x,), stored(x))
    return method_call("bincount", (x, weights), stored(x, weights), rounds=True)


def bincount(count: int, bins: int, m: Maker, weighted: bool = False) -> Call:
    x = m.integers(bins, [m.shrunk(count)])
    return bincount_of(x, m.values(x.shape, F32) if weighted else None)


def counts_agree(found: Any, expected: Any) -> bool:
    """PyTorch's devices round differently near an edge."""
    return bool(((found - expected).abs() <= 4 + expected / 100).all())


def histc_of(x: Any, bins: int, end: float) -> Call:
    return method_call("histc", (x, bins, -end, end), stored(x), agrees=counts_agree)


def multinomial_of(logits: Any, count: int, replacement: bool) -> Call:
    def is_in_range(found: Any, _: Any) -> bool:
        return bool(((found >= 0) & (found < logits.shape[-1])).all())

    args = logits.softmax(-1), count, replacement
    return method_call("multinomial", args, stored(logits), agrees=is_in_range)


def multinomial(shape: tuple[int, int], dtype: Any, count: int, again: bool, m: Maker) -> Call:
    return multinomial_of(m.values(m.shape(shape), dtype), count, again)


_SCANS = ("cumprod", "cummax", "cummin", "logcumsumexp")
_LINES = {"rows": ((8192, 4096), 1), "columns": ((4096, 8192), 0), "short": ((1 << 20, 16), 1)}
SEARCHING: dict[str, Workload] = {
    **{
        f"{name}/{label}": partial(scan, name, *lines)
        for name in _SCANS
        for label, lines in _LINES.items()
    },
    "searchsorted/short": partial(search, (256,), (1 << 24,)),
    "searchsorted/long": partial(search, (1 << 20,), (1 << 22,)),
    "searchsorted/rays": partial(search, (1, 64), (65536, 128)),
    "bincount/experts": partial(bincount, 1 << 16, 128),
    "bincount/classes": partial(bincount, 1 << 24, 1000),
    "bincount/equal": partial(bincount, 1 << 24, 1),
    "bincount/words": lambda m: bincount_of(m.tokens(VOCABULARY, m.shrunk(1 << 24))),
    "bincount/weighted": partial(bincount, 1 << 24, 1000, weighted=True),
    "bincount/weighted-nodes": partial(bincount, 1 << 22, 1 << 18, weighted=True),
    "histc/range": lambda m: histc_of(m.values(m.shape([8192, 4096]), F32), 256, 3),
    "histc/own-range": lambda m: histc_of(m.values(m.shape([8192, 4096]), F32), 2048, 0),
    "multinomial/token": partial(multinomial, (1, VOCABULARY), F32, 1, False),
    "multinomial/tokens": partial(multinomial, (64, VOCABULARY), BF16, 1, False),
    "multinomial/beams": partial(multinomial, (16, VOCABULARY), F32, 8, False),
    "multinomial/actions": partial(multinomial, (65536, 18), F32, 1, False),
    "multinomial/replaced": partial(multinomial, (64, VOCABULARY), F32, 4096, True),
}


def _random_scan(name: str, d: Draw) -> Call:
    x = d.values("x", d.shape(2, ranks=(2, 3, 4)))
    return scan_of(name, x, d.dim(x.shape))


def _random_search(d: Draw) -> Call:
    shape = d.shape(3, ranks=(1, 2, 3))
    rows = shape[:-1] if d.choice("batched", [False, True]) else []
    size = shape[-1] if rows else d.choice("size", [10, 1000, 100_000])
    return search_of(d.maker.values([*rows, size], d.dtype), d.maker.values(shape, d.dtype))


def _random_bucketize(d: Draw) -> Call:
    x = d.maker.values(d.shape(3), d.dtype)
    boundaries = d.maker.values([d.choice("size", [3, 32, 1000])], d.dtype).sort().values
    return Call(torch.bucketize, clgems.bucketize, (x, boundaries), stored(x, boundaries))


def _random_bincount(d: Draw) -> Call:
    (count,) = d.shape(2, ranks=(1,))
    return bincount_of(d.vector_index(d.choice("bins", [3, 100, 5000, 300_000]), count))


def _random_histc(d: Draw) -> Call:
    """In float32, since PyTorch has no 16-bit histc on a GPU."""
    x = d.values("x", d.shape()).float()
    return histc_of(x, d.choice("bins", [10, 100, 4000]), d.choice("end", [0, 2]))


def _random_multinomial(d: Draw) -> Call:
    logits = d.maker.values(d.shape(2, ranks=(2,)), d.dtype)
    return multinomial_of(logits, d.choice("samples", [1, 2, 16]), True)


def _drawn(name: str, make: Callable[[Draw], Call], m: Maker) -> Call:
    d = Draw(m, name)
    return dataclasses.replace(make(d), description=", ".join(d.notes))


_RANDOM: dict[str, Callable[[Draw], Call]] = {
    **{name: partial(_random_scan, name) for name in _SCANS},
    "searchsorted": _random_search,
    "bucketize": _random_bucketize,
    "bincount": _random_bincount,
    "histc": _random_histc,
    "multinomial": _random_multinomial,
}
RANDOM_SEARCHING: dict[str, Workload] = {
    f"{name}/{i}": partial(_drawn, f"{name}/{i}", make)
    for name, make in _RANDOM.items()
    for i in range(CASES_PER_OPERATOR)
}
