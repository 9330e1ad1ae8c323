"""Attention: the layers of real models in prefill, backward and decoding, and seeded ones."""

from __future__ import annotations

import dataclasses
from functools import partial
from typing import Any

import torch
from torch.nn import functional

import clgems
from bench.calls import Call, Maker, Workload, stored
from bench.dense import DTYPES
from bench.draw import Draw
from bench.layers import through_autograd
from bench.measure import each_tensor, to_clgems


@dataclasses.dataclass(frozen=True)
class Layer:
    batch: int
    heads: int
    key_heads: int
    queries: int
    keys: int
    size: int
    mask: str = "none"  # or "causal", "padding" or "bias"

    def shrunk(self, by: float) -> Layer:
        """Less work by that factor: by a smaller batch, and then by shorter sequences."""
        batch = max(1, round(self.batch / by))
        left = max(by * batch / self.batch, 1)
        if self.queries < self.keys:
            return dataclasses.replace(self, batch=batch, keys=max(1, round(self.keys / left)))
        length = max(1, round(self.keys / left**0.5))
        return dataclasses.replace(self, batch=batch, queries=length, keys=length)


def agrees(found: Any, expected: Any) -> bool:
    """By the norm, since a gradient's small elements show the rounding of the forward's result."""
    tolerance = max(1e-4, 2 * torch.finfo(found.dtype).eps)
    return bool((found.double() - expected).norm() <= tolerance * expected.double().norm())


def _operands(layer: Layer, dtype: Any, m: Maker) -> tuple[Any, ...]:
    """Projections give heads side by side. A cache has its heads apart, and room to grow."""
    batch, heads, key_heads, queries, keys, size, kind = dataclasses.astuple(layer)
    query = m.values([batch, queries, heads, size], dtype).transpose(1, 2)
    key, value = (
        m.values([batch, key_heads, keys + 16, size], dtype)[:, :, :keys]
        if queries < keys
        else m.values([batch, keys, key_heads, size], dtype).transpose(1, 2)
        for _ in range(2)
    )
    mask = None
    if kind == "padding":
        mask = torch.arange(keys, device=m.device) <= m.integers(keys, [batch, 1, 1, 1])
    elif kind == "bias":
        mask = m.values([1, heads, queries, keys], dtype)
    return query, key, value, mask


def _attention_of(library: Any, layer: Layer) -> Any:
    def attend(query: Any, key: Any, value: Any, mask: Any, *saved: Any) -> Any:
        return library.scaled_dot_product_attention(
            query,
            key,
            value,
            mask,
            is_causal=layer.mask == "causal",
            enable_gqa=layer.heads > layer.key_heads,
        )

    return attend


def forward(layer: Layer, dtype: Any, m: Maker) -> Call:
    layer = layer.shrunk(m.shrink)
    args = _operands(layer, dtype, m)
    both = _attention_of(functional, layer), _attention_of(clgems, layer)
    return Call(*both, args, stored(*args[:3]), agrees=agrees, description=str(layer))


def backward(layer: Layer, dtype: Any, m: Maker) -> Call:
    layer = layer.shrunk(m.shrink)
    args, is_causal = _operands(layer, dtype, m), layer.mask == "causal"
    query, key, value, mask = each_tensor(to_clgems, args)
    results = clgems.native_scaled_dot_product_attention(query, key, value, mask, is_causal)
    saved = [torch.from_dlpack(result).to(m.device) for result in results]

    def ours(grad: Any, query: Any, key: Any, value: Any, mask: Any, *saved: Any) -> Any:
        out, logsumexp = saved
        return clgems.scaled_dot_product_attention_backward(
            grad, query, key, value, out, logsumexp, mask, is_causal
        )

    theirs, grad = (
        through_autograd(_attention_of(functional, layer), 3),
        torch.randn_like(saved[0]),
    )
    read = stored(grad, *args[:3], *saved)
    return Call(theirs, ours, (grad, *args, *saved), read, agrees=agrees, description=str(layer))


def of_any_shape(kind: str, name: str, m: Maker) -> Call:
    d = Draw(dataclasses.replace(m, shrink=1), name)
    size = d.random.choice([40, 64, 64, 80, 96, 128, 128, 256])
    key_heads, sharers = d.random.choice([(12, 1), (20, 1), (8, 4), (4, 7), (3, 3), (1, 8)])
    if kind == "decode":
        queries, keys = d.random.choice([1, 1, 1, 4]), round(128 * 256 ** d.random.random())
        batch = int(d.elements) // (key_heads * keys * size)
        mask = d.random.choice(["none", "none", "padding"])
    else:
        queries = keys = round(100 * 30 ** d.random.random())
        batch = int(d.elements) // (4 * key_heads * sharers * keys * size)
        mask = d.random.choice(["causal", "causal", "none", "padding", "bias"])
    layer = Layer(min(max(batch, 1), 64), key_heads * sharers, key_heads, queries, keys, size, mask)
    call = (backward if kind == "backward" else forward)(layer, d.dtype, m)
    return dataclasses.replace(call, description=f"{d.notes[0]}, {call.description}")


_WHOLE_SEQUENCES = {
    "Llama 8B": Layer(4, 32, 8, 2048, 2048, 128, "causal"),
    "Llama 135M": Layer(8, 9, 3, 1024, 1024, 64, "causal"),
    "GPT-2": Layer(16, 12, 12, 1024, 1024, 64, "causal"),
    "Gemma 2B": Layer(2, 8, 1, 2048, 2048, 256, "causal"),
    "BERT": Layer(32, 12, 12, 512, 512, 64, "padding"),
    "ViT-H": Layer(64, 16, 16, 257, 257, 80),
    "T5": Layer(16, 12, 12, 512, 512, 64, "bias"),
}
_TOKENS = {
    **{
        f"Llama 8B, {batch} by {keys}": Layer(batch, 32, 8, 1, keys, 128)
        for batch, keys in [(1, 128), (1, 4096), (1, 32768), (16, 4096), (64, 128), (64, 1000)]
    },
    "Llama 135M": Layer(1, 9, 3, 1, 1000, 64),
    "Llama 1B": Layer(8, 32, 8, 1, 8000, 64),
    "Llama 70B": Layer(8, 64, 8, 1, 4000, 128),
    "GPT-2": Layer(32, 12, 12, 1, 1000, 64, "padding"),
}
_GROUPS = {
    "prefill": ("scaled_dot_product_attention", forward, _WHOLE_SEQUENCES),
    "backward": ("scaled_dot_product_attention_backward", backward, _WHOLE_SEQUENCES),
    "decode": ("scaled_dot_product_attention", forward, _TOKENS),
}
ATTENTION: dict[str, Workload] = {
    f"{operator}/{group}/{model}/{kind}": partial(case, layer, dtype)
    for group, (operator, case, layers) in _GROUPS.items()
    for model, layer in layers.items()
    for kind, dtype in DTYPES.items()
}
RANDOM_ATTENTION: dict[str, Workload] = {
    f"{operator}/{group}/{n}": partial(of_any_shape, group, f"attention/{group}/{n}")
    for group, (operator, _, _) in _GROUPS.items()
    for n in range(8)
}
