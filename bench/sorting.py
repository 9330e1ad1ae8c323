"""The suites of the sorting operators."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import Any

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, method_call, stored
from bench.draw import Draw

ELEMENTS = 1 << 24
FLOATS = {"float32": F32, "bfloat16": BF16}
DTYPES = {**FLOATS, "int32": torch.int32, "int64": torch.int64}
ROW_LENGTHS = (64, 100, 257, 1024, 3000, 4096, 5000, 20000, 131072)

# What is made of normal numbers.
ORDERS: dict[str, Callable[[Any], Any]] = {
    "random": lambda x: x,
    "equal": torch.ones_like,
    "few_values": lambda x: x.round().clamp(-1, 1),
    "ascending": lambda x: x.sort().values,
    "descending": lambda x: x.sort(descending=True).values,
}


def keys(m: Maker, shape: list[int], dtype: Any) -> Any:
    if dtype.is_floating_point:
        return m.values(shape, dtype)
    limits = torch.iinfo(dtype)
    return torch.randint(limits.min, limits.max, shape, dtype=dtype, device=m.device)


def are_equal(found: Any, expected: Any) -> bool:
    return bool(torch.equal(found.to(expected.dtype), expected))


def values_agree(found: Any, expected: Any) -> bool:
    """Among equal elements, PyTorch leaves open whose position it gives."""
    return not found.is_floating_point() or are_equal(found, expected)


def sort_call(x: Any, dim: int = -1, descending: bool = False) -> Call:
    def call(x: Any) -> Any:
        return x.sort(dim=dim, descending=descending, stable=True)

    return Call(call, call, (x,), stored(x), agrees=are_equal)


def rank_call(name: str, x: Any, *args: Any) -> Call:
    return method_call(name, (x, *args), stored(x), agrees=values_agree)


def many_rows(length: int, dtype: Any, m: Maker) -> Call:
    return sort_call(keys(m, [m.shrunk(ELEMENTS // length), length], dtype))


def few_rows(rows: int, length: int, dtype: Any, m: Maker) -> Call:
    return sort_call(keys(m, [rows, length], dtype))


def one_row(dtype: Any, m: Maker) -> Call:
    return sort_call(keys(m, [m.shrunk(ELEMENTS)], dtype))


SORTS: dict[str, Workload] = {}
for label, dtype in DTYPES.items():
    for length in ROW_LENGTHS:
        SORTS[f"sort/rows_of_{length}/{label}"] = partial(many_rows, length, dtype)
    for rows, length in ((16, 1000), (1, 8192), (1, 131072), (8, 50257)):
        SORTS[f"sort/{rows}x{length}/{label}"] = partial(few_rows, rows, length, dtype)
    SORTS[f"sort/one_row/{label}"] = partial(one_row, dtype)


def topk(k: int, rows: int, length: int, order: str, dtype: Any, m: Maker) -> Call:
    shape = [m.shrunk(rows) if rows > 64 else rows, length]
    return rank_call("topk", ORDERS[order](m.values(shape, dtype)), k)


TOPK: dict[str, Workload] = {
    f"topk/{k}_of_{rows}x{length}/{order}/{label}": partial(topk, k, rows, length, order, dtype)
    for k, rows, length, orders in (
        (50, 1, 128256, ORDERS),
        (50, 64, 128256, ORDERS),
        (50, 1, 50257, ["random"]),
        (50, 64, 50257, ["random"]),
        (8, 65536, 128, ORDERS),
        (8, 16, 128, ["random"]),
    )
    for order in orders
    for label, dtype in FLOATS.items()
}


def ranks(name: str, shape: list[int], args: tuple[int, ...], m: Maker) -> Call:
    return rank_call(name, m.values(m.shape(shape), F32), *args)


def unique(name: str, distinct: int, m: Maker) -> Call:
    def call(x: Any) -> Any:
        return getattr(x, name)(return_inverse=True, return_counts=True)

    x = m.integers(distinct, m.shape([ELEMENTS // 4]))
    return Call(call, call, (x,), stored(x), agrees=are_equal)


def isin(count: int, m: Maker) -> Call:
    args = m.integers(4 * count, m.shape([ELEMENTS // 4])), m.integers(4 * count, [count])
    return Call(torch.isin, clgems.isin, args, stored(*args))


def randperm(n: int, m: Maker) -> Call:
    def is_centred(found: Any, expected: Any) -> bool:
        return bool(abs(found.double().mean() / expected.double().mean() - 1) < 0.1)

    theirs = partial(torch.randperm, device=m.device)
    return Call(theirs, clgems.randperm, (m.shrunk(n),), 0, agrees=is_centred)


SELECTIONS: dict[str, Workload] = {
    **{
        f"topk/{k}_of_{rows}x{length}": partial(ranks, "topk", [rows, length], (k,))
        for k, rows, length in (
            (2, 1 << 20, 8),
            (32, 4096, 4096),
            (10, 2048, 10000),
            (1000, 64, 128256),
            (2000, 64, 128256),
            (10000, 64, 128256),
            (100000, 64, 128256),
        )
    },
    "topk/100_of_one_row": partial(ranks, "topk", [ELEMENTS], (100,)),
    "topk/100000_of_one_row": partial(ranks, "topk", [ELEMENTS], (100000,)),
    "kthvalue/rows_of_1000": partial(ranks, "kthvalue", [16384, 1000], (900,)),
    "median/rows_of_9": partial(ranks, "median", [1 << 20, 9], (1,)),
    "median/rows_of_10000": partial(ranks, "median", [2048, 10000], (1,)),
    "median/all": partial(ranks, "median", [4096, 4096], ()),
    "unique/few": partial(unique, "unique", 1000),
    "unique/many": partial(unique, "unique", 1 << 40),
    "unique_consecutive": partial(unique, "unique_consecutive", 2),
    "isin/few": partial(isin, 4),
    "isin/many": partial(isin, 100000),
    "randperm/short": partial(randperm, 50000),
    "randperm/long": partial(randperm, ELEMENTS),
}


def drawn(operator: str, name: str, m: Maker) -> Call:
    d = Draw(m, name)
    shape = d.shape(growth=4)
    dim = d.dim(shape)
    x = d.values("input", shape)
    if operator == "sort":
        call = sort_call(x, dim, d.choice("descending", [False, True]))
    elif operator == "argsort":
        stable = methodcaller("argsort", dim=dim, stable=True)
        call = Call(stable, stable, (x,), stored(x))
    elif operator == "median_dim":
        call = rank_call("median", x, dim)
    else:
        call = rank_call(operator, x, d.choice("k", [round(shape[dim] ** d.random.random())]), dim)
    return dataclasses.replace(call, description=", ".join(d.notes))


RANDOM_SORTING: dict[str, Workload] = {
    f"{operator}/{number}": partial(drawn, operator, f"{operator}/{number}")
    for operator, count in (
        ("sort", 10),
        ("topk", 10),
        ("kthvalue", 4),
        ("median_dim", 4),
        ("argsort", 4),
    )
    for number in range(count)
}
