"""Matrix products: the layers of real models, forward and both gradients."""

from __future__ import annotations

import dataclasses
import random
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, stored
from bench.dense import DTYPES

# A layer's inputs and outputs.
LAYERS = {
    "SmolLM2 qkv": (576, 960),
    "SmolLM2 down": (1536, 576),
    "GPT-2 up": (768, 3072),
    "GPT-2 head": (768, 50257),
    "Llama 1B qkv": (2048, 3072),
    "Llama 1B down": (8192, 2048),
    "Llama 8B out": (4096, 4096),
    "Llama 8B up": (4096, 14336),
}
OTHER_WIDTHS = (384, 512, 896, 1024, 1152, 1280, 1600, 2304, 2560, 3584, 4864, 5120, 5632, 11008)
ROWS = (4, 16, 77, 256, 1000, 2048, 8192)
PASSES = ("forward", "grad_input", "grad_weight")
RANDOM_CASES = 20  # of each pass


def agrees(found: Any, expected: Any) -> bool:
    """One rounding, and float32's error in terms that may cancel. TF32 would not pass."""
    slack = 2e-5 * float(expected.abs().mean())
    tolerance = torch.finfo(found.dtype).eps + 1e-5
    return bool(torch.allclose(found.double(), expected.double(), rtol=tolerance, atol=10 * slack))


def product(left: Any, right: Any) -> Call:
    return Call(torch.matmul, clgems.matmul, (left, right), stored(left, right), agrees=agrees)


def layer(which: str, rows: int, sizes: tuple[int, int], dtype: Any, m: Maker) -> Call:
    """Only the rows shrink, and no further than 256, so that few rows stay few."""
    rows = max(m.shrunk(rows), min(rows, 256))
    inputs, outputs = sizes
    if which == "forward":
        return product(m.values([rows, inputs], dtype), m.values([outputs, inputs], dtype).t())
    if which == "grad_input":
        return product(m.values([rows, outputs], dtype), m.values([outputs, inputs], dtype))
    return product(m.values([rows, outputs], dtype).t(), m.values([rows, inputs], dtype))


def case(which: str, number: int, dtype: Any, m: Maker) -> Call:
    """Any number of rows up to 8,192. One layer in five has odd sizes."""
    draw = random.Random(f"{m.seed} {which} {number}")
    rows = round(8192 ** draw.random())
    odd = draw.randint(1, 7) if draw.random() < 0.2 else 0
    inputs, outputs = (width + odd for width in draw.sample(OTHER_WIDTHS, 2))
    call = layer(which, rows, (inputs, outputs), dtype, m)
    return dataclasses.replace(call, description=" @ ".join(str(list(x.shape)) for x in call.args))


def batched(shape: tuple[int, int, int, int], dtype: Any, m: Maker) -> Call:
    """The scores of attention."""
    query, key = (m.values(m.shape(shape), dtype).transpose(1, 2) for _ in range(2))
    return product(query, key.transpose(2, 3))


def named(name: str, shapes: list[tuple[int, ...]], dtype: Any, m: Maker) -> Call:
    """Every size of 8,192 shrinks."""
    sizes = [[m.shrunk(size) if size == 8192 else size for size in shape] for shape in shapes]
    args = tuple(m.values(shape, dtype) for shape in sizes)
    theirs = getattr(torch.nn.functional if name == "linear" else torch, name)
    return Call(theirs, getattr(clgems, name), args, stored(*args), agrees=agrees)


def of_models(dtype: Any) -> dict[str, Workload]:
    """Each layer takes every other number of rows."""
    return {
        f"{which}/{name}/{rows} rows": partial(layer, which, rows, sizes, dtype)
        for which in PASSES
        for number, (name, sizes) in enumerate(LAYERS.items())
        for rows in ROWS[number % 2 :: 2]
    } | {
        "square/4096": partial(layer, "forward", 4096, (4096, 4096), dtype),
        "batched/BERT": partial(batched, (32, 512, 12, 64), dtype),
        "batched/ViT": partial(batched, (64, 197, 12, 64), dtype),
    }


def drawn(dtype: Any) -> dict[str, Workload]:
    return {
        f"{which}/{number}": partial(case, which, number, dtype)
        for which in PASSES
        for number in range(RANDOM_CASES)
    }


FLOAT32_PRODUCTS, BFLOAT16_PRODUCTS = of_models(F32), of_models(BF16)
RANDOM_FLOAT32_PRODUCTS, RANDOM_BFLOAT16_PRODUCTS = drawn(F32), drawn(BF16)

VECTOR_PRODUCTS: dict[str, Workload] = {
    f"{which}/{name}/{kind}": partial(layer, which, 1, sizes, dtype)
    for which in PASSES[:2]
    for name, sizes in (LAYERS | {"Llama 1B head": (2048, 128256)}).items()
    for kind, dtype in DTYPES.items()
}

_SHAPES: dict[str, list[tuple[int, ...]]] = {
    "matmul": [(4, 8192, 256), (256, 512)],
    "linear": [(8192, 768), (3072, 768), (3072,)],
    "mm": [(8192, 1024), (1024, 1024)],
    "bmm": [(8192, 32, 64), (8192, 64, 32)],
    "mv": [(8192, 4096), (4096,)],
    "addmm": [(8192, 2048), (8192, 2048), (2048, 2048)],
    "baddbmm": [(8192, 8, 8), (8192, 8, 8), (8192, 8, 8)],
    "addmv": [(8192,), (8192, 4096), (4096,)],
    "addr": [(8192, 4096), (8192,), (4096,)],
}
OTHER_PRODUCTS: dict[str, Workload] = {
    f"{name}/{kind}": partial(named, name, shapes, dtype)
    for name, shapes in _SHAPES.items()
    for kind, dtype in DTYPES.items()
}
