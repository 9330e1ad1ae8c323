"""Attention, with the signature of torch.nn.functional."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T

_NAME = "scaled_dot_product_attention"

# This also returns what the backward needs, and always groups heads.
native_scaled_dot_product_attention = _core.scaled_dot_product_attention


def _heads(name: str, tensor: TensorBase) -> int:
    shape = _core.as_tensor(_NAME, name, tensor).shape
    return shape[-3] if len(shape) > 2 else 1


def scaled_dot_product_attention(
    query: _T,
    key: TensorBase,
    value: TensorBase,
    attn_mask: TensorBase | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
    out: _T | None = None,
) -> _T:
    """softmax(query @ key^T * scale + attn_mask) @ value, without storing the scores.

    The tensors have the shape [..., heads, length, size]. With `enable_gqa`, `key` and `value` may
    have fewer heads. `scale` is 1 / sqrt(size) by default.
    """
    if dropout_p != 0:
        raise NotImplementedError(
            f"{_NAME}: dropout_p is {dropout_p}, but only 0 is supported; "
            "compose matmul, softmax and dropout instead"
        )
    if not enable_gqa:
        heads = [_heads("query", query), _heads("key", key), _heads("value", value)]
        if len({1, *heads}) > 2:
            raise ValueError(
                f"{_NAME}: query, key and value have {heads} heads, which takes enable_gqa=True"
            )
    return _core.scaled_dot_product_attention(
        query, key, value, attn_mask, is_causal, scale, out=(out, False)
    ).out
