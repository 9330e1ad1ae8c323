"""Rotary embeddings: the prompts and tokens of language models, and seeded ones of any shape."""

from __future__ import annotations

from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import F32, Call, Maker, Workload, stored
from bench.dense import DTYPES
from bench.draw import Draw
from bench.layers import agrees


def rotated(x: Any, cos: Any, sin: Any, interleaved: bool = False) -> Any:
    """As PyTorch's models spell it, for want of an operator."""
    pairs = cos.shape[-1]
    turned, rest = x[..., : 2 * pairs], x[..., 2 * pairs :]
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else turned.split([pairs] * 2, -1)
    halves = [a * cos - b * sin, b * cos + a * sin]
    parts = [torch.stack(halves, -1).flatten(-2)] if interleaved else halves
    return torch.cat([*parts, rest], -1).to(x.dtype)


def _angles(m: Maker, shape: list[int], dtype: Any) -> tuple[Any, Any]:
    angle = m.values(shape, F32)
    return angle.cos().to(dtype), angle.sin().to(dtype)


def embedding(x: Any, cos: Any, sin: Any, interleaved: bool, description: str = "") -> Call:
    arguments = (x, cos, sin, interleaved)
    both = rotated, clgems.rotary_embedding
    return Call(*both, arguments, stored(x, cos, sin), agrees=agrees, description=description)


def heads_first(interleaved: bool, dtype: Any, m: Maker) -> Call:
    tokens = m.shrunk(8192)
    x = m.values([2, 32, tokens, 128], dtype)
    return embedding(x, *_angles(m, [tokens, 64], F32), interleaved)


def into_cache(tokens: int, heads: int, kept: int, size: int, dtype: Any, m: Maker) -> Call:
    """From one projection to a query, and to the caches of `kept` heads."""
    tokens = m.shrunk(tokens)
    parts = m.values([tokens, heads + 2 * kept, size], dtype).split([heads, kept, kept], 1)
    caches = m.values([2, kept, tokens + 16, size], dtype)[:, :, 16:].transpose(1, 2).unbind()
    factors = _angles(m, [tokens, 1, size // 2], F32)

    def theirs(query: Any, key: Any, value: Any, cos: Any, sin: Any, keys: Any, values: Any) -> Any:
        return rotated(query, cos, sin), keys.copy_(rotated(key, cos, sin)), values.copy_(value)

    def ours(query: Any, key: Any, value: Any, cos: Any, sin: Any, keys: Any, values: Any) -> Any:
        return clgems.rotary_qkv(query, key, value, cos, sin, out=(None, keys, values))

    return Call(theirs, ours, (*parts, *factors, *caches), stored(*parts, *factors), agrees=agrees)


def of_any_shape(name: str, m: Maker) -> Call:
    d = Draw(m, name)
    size = d.choice("size", [32, 64, 72, 80, 96, 128, 256])
    pairs = size // d.choice("turned part 1 in", [1, 1, 2, 4]) // 2
    heads = d.choice("heads", [1, 4, 9, 12, 32])
    tokens = max(1, int(d.elements) // (heads * size))
    x = m.values([tokens, heads, size], d.dtype)
    if d.choice("heads first", [False, True]):
        x = x.transpose(0, 1).contiguous().transpose(0, 1)
    factors = _angles(m, [tokens, 1, pairs], d.choice("angles", [d.dtype, F32]))
    return embedding(x, *factors, d.choice("interleaved", [False, True]), ", ".join(d.notes))


_CASES = {
    "rotary_embedding/halves": partial(heads_first, False),
    "rotary_embedding/interleaved": partial(heads_first, True),
    "rotary_qkv/prompt of 8B": partial(into_cache, 8192, 32, 8, 128),
    "rotary_qkv/prompt of 135M": partial(into_cache, 32768, 9, 3, 64),
    "rotary_qkv/token of 8B": partial(into_cache, 1, 32, 8, 128),
    "rotary_qkv/token of 135M": partial(into_cache, 1, 9, 3, 64),
}
ROTARY: dict[str, Workload] = {
    f"{name}/{kind}": partial(case, dtype)
    for name, case in _CASES.items()
    for kind, dtype in DTYPES.items()
}
RANDOM_ROTARY: dict[str, Workload] = {
    f"rotary_embedding/{n}": partial(of_any_shape, f"rotary_embedding/{n}") for n in range(10)
}
