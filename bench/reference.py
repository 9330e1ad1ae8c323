"""The reference workloads, which come from real models. `clgems bench` has the same ones."""

from __future__ import annotations

from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, stored

aten = torch.ops.aten


def select_backward(sizes: list[int], dim: int, index: int, dtype: Any, m: Maker) -> Call:
    shape = m.shape(sizes)
    grad = m.values(shape[:dim] + shape[dim + 1 :], dtype)
    return Call(
        aten.select_backward, clgems.select_backward, (grad, shape, dim, index), stored(grad)
    )


def _gather_index(m: Maker, shape: list[int], dim: int, picks: int | None, shared: bool) -> Any:
    """`picks` along `dim`; if `shared`, one index serves the whole last dimension."""
    full = [*shape[:dim], m.off(picks, dim) if picks else shape[dim], *shape[dim + 1 :]]
    return m.integers(shape[dim], [*full[:-1], 1] if shared else full).expand(full)


def gather(
    sizes: list[int], dim: int, picks: int | None, shared: bool, dtype: Any, m: Maker
) -> Call:
    x = m.values(m.shape(sizes), dtype)
    index = _gather_index(m, list(x.shape), dim, picks, shared)
    distinct = int(torch.zeros_like(x, dtype=torch.bool).scatter_(dim, index, True).sum())
    return Call(
        torch.gather, clgems.gather, (x, dim, index), stored(index) + distinct * x.element_size()
    )


def _torch_gather_backward(grad: Any, sizes: list[int], dim: int, index: Any) -> Any:
    return grad.new_zeros(sizes).scatter_add_(dim, index, grad)


def gather_backward(
    sizes: list[int], dim: int, picks: int | None, shared: bool, dtype: Any, m: Maker
) -> Call:
    shape = m.shape(sizes)
    index = _gather_index(m, shape, dim, picks, shared)
    grad = m.values(index.shape, dtype)
    return Call(
        _torch_gather_backward,
        clgems.gather_backward,
        (grad, shape, dim, index),
        stored(grad, index),
        rounds=True,
    )


def pad_backward(sizes: list[int], padding: list[int], dtype: Any, m: Maker) -> Call:
    x = m.values(m.shape(sizes), dtype)
    grad = m.values([*x.shape[:-1], x.shape[-1] + sum(padding)], dtype)
    return Call(
        aten.reflection_pad1d_backward,
        clgems.reflection_pad1d_backward,
        (grad, x, padding),
        stored(grad),
        rounds=True,
    )


def index_add(sizes: list[int], dim: int, count: int, skewed: bool, dtype: Any, m: Maker) -> Call:
    x = m.values(m.shape(sizes), dtype)
    count = m.shrunk(count) if dim == 0 else m.off(count, dim)
    index = m.tokens(x.shape[dim], count) if skewed else m.integers(x.shape[dim], [count])
    source = m.values([*x.shape[:dim], count, *x.shape[dim + 1 :]], dtype)
    return Call(
        torch.index_add,
        clgems.index_add,
        (x, dim, index, source),
        stored(x, index, source),
        rounds=True,
    )


def repeat_by_count(sizes: list[int], dim: int, count: int, dtype: Any, m: Maker) -> Call:
    x = m.values(m.shape(sizes), dtype)
    return Call(torch.repeat_interleave, clgems.repeat_interleave, (x, count, dim), stored(x))


def _with_output_size(args: tuple[Any, ...], counts: Any, bytes_read: int) -> Call:
    size = int(counts.sum())
    return Call(
        partial(torch.repeat_interleave, output_size=size),
        partial(clgems.repeat_interleave, output_size=size),
        args,
        bytes_read,
    )


def repeat_by_durations(sizes: list[int], dim: int, dtype: Any, m: Maker) -> Call:
    x = m.values(m.shape(sizes), dtype)
    counts = m.integers(9, [x.shape[dim]])
    used = stored(x) // len(counts) * int(counts.count_nonzero())
    return _with_output_size((x, counts, dim), counts, used + stored(counts))


def repeat_indices(count: int, giant: int, m: Maker) -> Call:
    counts = m.integers(9, [m.shrunk(count)])
    counts[len(counts) // 2] += m.shrunk(giant) if giant else 0
    return _with_output_size((counts,), counts, stored(counts))


REFERENCE: dict[str, Workload] = {
    "select_bwd/cls_token": partial(select_backward, [256, 512, 1024], 1, 0, F32),
    "select_bwd/qkv_split": partial(select_backward, [65536, 3, 1024], 1, 2, BF16),
    "select_bwd/last_dim": partial(select_backward, [8192, 4096, 3], 2, 1, BF16),
    "gather/within_rows": partial(gather, [16384, 4096], 1, None, False, F32),
    "gather/across_rows": partial(gather, [16384, 2048], 0, None, False, F32),
    "gather/expanded_index": partial(gather, [64, 2048, 2048], 1, 1024, True, BF16),
    "gather_bwd/within_rows": partial(gather_backward, [16384, 4096], 1, None, False, F32),
    "gather_bwd/expanded_index": partial(gather_backward, [64, 2048, 2048], 1, 1024, True, BF16),
    "gather_bwd/label_logprob": partial(gather_backward, [8192, 32000], 1, 1, False, BF16),
    "pad1d_bwd/vocoder": partial(pad_backward, [16, 512, 8192], [3, 3], F32),
    "pad1d_bwd/causal_codec": partial(pad_backward, [64, 32, 72000], [6, 0], BF16),
    "pad1d_bwd/short_rows": partial(pad_backward, [8192, 256, 30], [2, 2], F32),
    "index_add/graph_edges": partial(index_add, [169344, 128], 0, 2332480, False, F32),
    "index_add/token_grads": partial(index_add, [50272, 1024], 0, 131072, True, F32),
    "index_add/moe_combine": partial(index_add, [16384, 4096], 0, 32768, False, BF16),
    "index_add/last_dim": partial(index_add, [8192, 4096], 1, 8192, False, F32),
    "index_add/histogram": partial(index_add, [4096], 0, 1 << 25, False, F32),
    "repeat/kv_heads": partial(repeat_by_count, [16, 8, 4096, 128], 1, 4, BF16),
    "repeat/last_dim": partial(repeat_by_count, [16384, 4096], 1, 2, BF16),
    "repeat/durations": partial(repeat_by_durations, [65536, 512], 0, F32),
    "repeat/durations_last_dim": partial(repeat_by_durations, [8192, 2048], 1, F32),
    "repeat_indices/short_runs": partial(repeat_indices, 1 << 23, 0),
    "repeat_indices/one_giant_run": partial(repeat_indices, 1 << 16, 1 << 25),
}

ACCUMULATING = {
    name: workload
    for name, workload in REFERENCE.items()
    if name.startswith(("gather_bwd", "index_add"))
}

SMALL: dict[str, Workload] = {
    "small/select_backward": partial(select_backward, [64, 4, 64], 1, 2, F32),
    "small/gather": partial(gather, [64, 64], 1, None, False, F32),
    "small/gather_backward": partial(gather_backward, [64, 64], 1, None, False, F32),
    "small/pad1d_backward": partial(pad_backward, [64, 64], [3, 3], F32),
    "small/index_add": partial(index_add, [64, 64], 0, 64, False, F32),
    "small/repeat_by_count": partial(repeat_by_count, [64, 64], 0, 2, F32),
    "small/repeat_by_tensor": partial(repeat_by_durations, [64, 64], 0, F32),
}
