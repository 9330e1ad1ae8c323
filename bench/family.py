"""Workloads for the rest of the family, in the layouts that real models use."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, method_call, stored

aten = torch.ops.aten
functional = torch.nn.functional


def copy(sizes: list[int], dtype: Any, view: Callable[[Any], Any], m: Maker) -> Call:
    x = view(m.values(m.shape(sizes), dtype))
    return method_call("contiguous", (x,), stored(x))


def cast(m: Maker) -> Call:
    x = m.values(m.shape([16384, 4096]), F32)
    return Call(lambda t: t.to(BF16), lambda t: t.to(clgems.bfloat16), (x,), stored(x))


def join(name: str, shapes: list[list[int]], dim: int, m: Maker) -> Call:
    parts = [m.values(m.shape(sizes), BF16) for sizes in shapes]
    return Call(getattr(torch, name), getattr(clgems, name), (parts, dim), stored(*parts))


def beam_search(m: Maker) -> Call:
    cache = m.values(m.shape([64, 8, 2048, 128]), BF16)
    beams = m.integers(len(cache), [len(cache), 2]).int()[:, 1]
    return method_call("index_select", (cache, 0, beams), stored(cache[0]) * len(beams.unique()))


def embedding(m: Maker) -> Call:
    weight = m.values(m.shape([32000, 4096]), BF16)
    tokens = m.tokens(len(weight), m.shrunk(32768))
    return Call(
        functional.embedding,
        clgems.embedding,
        (tokens, weight),
        stored(weight[0]) * len(tokens.unique()),
    )


def embedding_backward(rows: int, count: int, m: Maker) -> Call:
    rows = rows if rows == 2 else m.shrunk(rows)
    count = count if rows == 2 else m.shrunk(count)
    tokens = m.integers(rows, [count]) if rows == 2 else m.tokens(rows, count)
    grad = m.values([count, 768], F32)
    return Call(
        aten.embedding_dense_backward,
        clgems.embedding_dense_backward,
        (grad, tokens, rows, -1, False),
        stored(grad, tokens),
        rounds=True,
    )


def index_pairs(m: Maker) -> Call:
    x = m.values(m.shape([64, 1024, 1024]), BF16)
    batch, token = m.integers(len(x), [m.shrunk(65536)]), m.integers(x.shape[1], [m.shrunk(65536)])
    distinct = len((batch * x.shape[1] + token).unique())
    return method_call(
        "__getitem__", (x, (batch, token)), distinct * stored(x[0, 0]) + stored(batch, token)
    )


def index_put(m: Maker) -> Call:
    x = m.values(m.shape([16384, 2048]), F32)
    rows = m.integers(len(x), [m.shrunk(32768)])
    values = m.values([len(rows), x.shape[1]], F32)
    return method_call(
        "index_put", (x, (rows,), values, True), stored(x, rows, values), rounds=True
    )


def scatter_edges(reduce: Literal["amax", "mean"] | None, m: Maker) -> Call:
    nodes = m.values(m.shape([170000, 128]), F32)
    messages = m.values([m.shrunk(1170000), nodes.shape[1]], F32)
    index = m.integers(len(nodes), [len(messages), 1]).expand(messages.shape)
    args, read = (nodes, 0, index, messages), stored(nodes, index, messages)
    if reduce is None:
        return method_call("scatter_add", args, read, rounds=True)
    return Call(
        partial(torch.scatter_reduce, reduce=reduce, include_self=False),
        partial(clgems.scatter_reduce, reduce=reduce, include_self=False),
        args,
        read,
        rounds=True,
    )


def scatter_rows(m: Maker) -> Call:
    x = m.values(m.shape([8192, 4096]), F32)
    order = m.values(x.shape, F32).argsort(1)
    return method_call("scatter", (x, 1, order, m.values(x.shape, F32)), stored(x, order))


def where(m: Maker) -> Call:
    a = m.values(m.shape([16384, 4096]), BF16)
    args = m.mask(a.shape, 0.5), a, m.values(a.shape, BF16)
    return Call(torch.where, clgems.where, args, stored(*args))


def masked_fill(m: Maker) -> Call:
    scores = m.values(m.shape([16, 8, 1024, 1024]), BF16)
    causal = torch.ones(scores.shape[2:], dtype=torch.bool, device=m.device).triu(1)
    return method_call("masked_fill", (scores, causal, float("-inf")), stored(scores, causal))


def masked(name: str, m: Maker) -> Call:
    x = m.values(m.shape([8192, 4096]), F32)
    mask = m.mask(x.shape, 0.5)
    if name == "nonzero":
        return method_call(name, (mask,), stored(mask))
    source = (m.values([int(mask.sum())], F32),) if name == "masked_scatter" else ()
    return method_call(name, (x, mask, *source), stored(x, mask, *source))


def slice_backward(m: Maker) -> Call:
    shape = m.shape([64, 32, 512, 128])
    grad = m.values([*shape[:-1], shape[-1] - 64], BF16)
    return Call(
        aten.slice_backward, clgems.slice_backward, (grad, shape, 3, 64, shape[-1], 1), stored(grad)
    )


def slice_scatter(m: Maker) -> Call:
    x = m.values(m.shape([64, 1024, 1024]), F32)
    return method_call(
        "slice_scatter", (x, m.values(x[:, 256:768].shape, F32), 1, 256, 768), stored(x)
    )


def cache_token(m: Maker) -> Call:
    cache = m.values(m.shape([16, 8, 4096, 128]), BF16)
    token = m.values(cache[:, :, :1].shape, BF16)
    position = torch.tensor([1234], device=m.device)
    return method_call(
        "index_copy_", (cache, 2, position, token), stored(token), bytes_written=stored(token)
    )


def pad(sizes: list[int], amounts: list[int], mode: str, m: Maker) -> Call:
    x = m.values(m.shape(sizes), F32)
    return Call(functional.pad, clgems.pad, (x, amounts, mode), stored(x))


def pad_backward(m: Maker) -> Call:
    x = m.values(m.shape([32, 64, 128, 128]), F32)
    grad = m.values([*x.shape[:2], x.shape[2] + 2, x.shape[3] + 2], F32)
    return Call(
        aten.replication_pad2d_backward,
        clgems.replication_pad2d_backward,
        (grad, x, [1] * 4),
        stored(grad),
        rounds=True,
    )


def rearrange(name: str, sizes: list[int], args: tuple[Any, ...], m: Maker) -> Call:
    x = m.values(m.shape(sizes), BF16)
    return method_call(name, (x, *args), stored(x))


def arange(m: Maker) -> Call:
    return Call(partial(torch.arange, device=m.device), clgems.arange, (m.shrunk(1 << 25),), 0)


FAMILY: dict[str, Workload] = {
    "copy/kv_heads": partial(
        copy, [16, 8, 1, 4096, 128], BF16, lambda x: x.expand(-1, -1, 4, -1, -1)
    ),
    "copy/merge_heads": partial(copy, [8, 512, 12, 64], F32, lambda x: x.transpose(1, 2)),
    "copy/transpose": partial(copy, [8192, 8192], F32, lambda x: x.transpose(0, 1)),
    "copy/swin_windows": partial(
        copy, [256, 8, 7, 8, 7, 96], BF16, lambda x: x.permute(0, 1, 3, 2, 4, 5)
    ),
    "copy/to_bfloat16": cast,
    "cat/kv_cache": partial(join, "cat", [[16, 8, 4096, 128], [16, 8, 1, 128]], 2),
    "cat/rotary_halves": partial(join, "cat", [[16, 32, 1024, 64]] * 2, -1),
    "stack/qkv": partial(join, "stack", [[16384, 2048]] * 3, 1),
    "index_select/beam_search": beam_search,
    "embedding/tokens": embedding,
    "embedding_bwd/tokens": partial(embedding_backward, 30522, 65536),
    "embedding_bwd/two_rows": partial(embedding_backward, 2, 4096),
    "index/batch_and_token": index_pairs,
    "index_put/accumulate": index_put,
    "scatter/unsort_rows": scatter_rows,
    "scatter_add/graph_edges": partial(scatter_edges, None),
    "scatter_reduce/graph_amax": partial(scatter_edges, "amax"),
    "scatter_reduce/graph_mean": partial(scatter_edges, "mean"),
    "where/half": where,
    "masked_fill/causal": masked_fill,
    "masked_select/half": partial(masked, "masked_select"),
    "masked_scatter/half": partial(masked, "masked_scatter"),
    "nonzero/half": partial(masked, "nonzero"),
    "slice_bwd/rotary_half": slice_backward,
    "slice_scatter/middle": slice_scatter,
    "index_copy/one_token": cache_token,
    "pad/constant": partial(pad, [64, 512, 2048], [6, 0], "constant"),
    "pad/reflect_2d": partial(pad, [32, 64, 128, 128], [1] * 4, "reflect"),
    "pad/circular_2d": partial(pad, [32, 64, 128, 128], [1] * 4, "circular"),
    "pad_bwd/replicate_2d": pad_backward,
    "flip/time": partial(rearrange, "flip", [256, 1024, 512], ([1],)),
    "flip/last_dim": partial(rearrange, "flip", [256, 1024, 512], ([2],)),
    "roll/swin_shift": partial(rearrange, "roll", [256, 56, 56, 96], ([-3, -3], [1, 2])),
    "repeat/tile": partial(rearrange, "repeat", [4096, 2048], ([4, 4],)),
    "arange/positions": arange,
}
