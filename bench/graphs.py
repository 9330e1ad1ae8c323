"""gather_sum beside three calls of PyTorch; bags; take, put, index_reduce and unfold_backward."""

from __future__ import annotations

import dataclasses
import math
from functools import partial
from typing import Any

import torch
from torch.nn import functional

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, method_call, stored
from bench.draw import Draw, Indexing

DTYPES = {"float32": F32, "bfloat16": BF16}
RANDOM_CASES = 12
MOST_MESSAGES = 1.3e9  # elements in the tensor that PyTorch makes between its calls
aten = torch.ops.aten


def three_calls(x: Any, destination: Any, rows: int, source: Any, weight: Any) -> Any:
    messages = (x if source is None else x.index_select(0, source)) * weight[:, None]
    return x.new_zeros(rows, x.shape[1]).index_add_(0, destination, messages)


def _gather_sum(x: Any, destination: Any, rows: int, source: Any, weight: Any) -> Call:
    read = stored(x, destination, weight) + stored(source)
    args = (x, destination, rows, source, weight)
    return Call(three_calls, clgems.gather_sum, args, read, rounds=True)


def graph(nodes: int, edges: int, width: int, kind: str, dtype: Any, m: Maker) -> Call:
    nodes, edges = m.shrunk(nodes), m.shrunk(edges)
    destination = m.tokens(nodes, edges) if "skewed" in kind else m.integers(nodes, [edges])
    if "sorted" in kind:
        destination = destination.sort().values
    x, weight = m.values([nodes, width], dtype), m.values([edges], dtype)
    return _gather_sum(x, destination, nodes, m.integers(nodes, [edges]), weight)


def experts(tokens: int, chosen: int, width: int, dtype: Any, m: Maker) -> Call:
    """The experts' outputs lie in the experts' order, and go back to their tokens."""
    tokens = m.shrunk(tokens)
    rows = tokens * chosen
    destination = torch.arange(rows, device=m.device) // chosen
    source = torch.randperm(rows, device=m.device)
    x, weight = m.values([rows, width], dtype), m.values([rows], dtype)
    return _gather_sum(x, destination, tokens, source, weight)


def _between(d: Draw, what: str, low: float, high: float) -> int:
    return int(d.choice(what, [round(low * (high / low) ** d.random.random())]))


def _described(d: Draw, call: Call) -> Call:
    return dataclasses.replace(call, description=", ".join(d.notes))


def random_graph(name: str, m: Maker) -> Call:
    d = Draw(m, name)
    width = _between(d, "width", 16, 512)
    width = d.choice("as", [width, 8 * math.ceil(width / 8)])
    edges = _between(d, "edges", 1e5, min(1e7, MOST_MESSAGES / width))
    nodes = _between(d, "nodes", 1e4, min(2e6, edges))
    kind = d.choice("destinations", ["uniform", "skewed", "sorted", "skewed sorted"])
    return _described(d, graph(nodes, edges, width, kind, d.dtype, m))


def random_experts(name: str, m: Maker) -> Call:
    d = Draw(m, name)
    tokens, chosen = _between(d, "tokens", 2000, 16000), d.choice("experts", [2, 8])
    return _described(d, experts(tokens, chosen, 256 * _between(d, "256s", 4, 28), d.dtype, m))


_GRAPHS = [
    (10_000, 100_000, 16, "uniform"),
    (10_000, 100_000, 128, "skewed"),
    (20_000, 300_000, 67, "uniform"),
    (170_000, 1_200_000, 128, "uniform"),
    (170_000, 1_200_000, 32, "skewed"),
    (170_000, 1_200_000, 256, "sorted"),
    (50_000, 1_000_000, 511, "skewed-sorted"),
    (500_000, 4_000_000, 100, "skewed"),
    (2_000_000, 10_000_000, 16, "uniform"),
    (2_000_000, 10_000_000, 64, "sorted"),
]
_EXPERTS = [(2048, 2, 1024), (4096, 2, 4096), (4096, 8, 2048), (8192, 8, 7168)]
_CHOSEN = {
    **{f"graph/{'x'.join(map(str, sizes))}": partial(graph, *sizes) for sizes in _GRAPHS},
    **{f"experts/{'x'.join(map(str, sizes))}": partial(experts, *sizes) for sizes in _EXPERTS},
}
GRAPHS: dict[str, Workload] = {
    f"gather_sum/{name}/{label}": partial(case, dtype)
    for name, case in _CHOSEN.items()
    for label, dtype in DTYPES.items()
}
RANDOM_GRAPHS: dict[str, Workload] = {
    f"gather_sum/{kind}/{number}": partial(case, f"{kind}/{number}")
    for kind, case, count in (
        ("graph", random_graph, 2 * RANDOM_CASES),
        ("experts", random_experts, RANDOM_CASES // 2),
    )
    for number in range(count)
}


def _bags(d: Draw) -> tuple[Any, Any, Any]:
    """A weight, indices and offsets."""
    width, length = d.choice("width", [32, 64, 100, 128, 256]), _between(d, "length", 2, 100)
    count, rows = round(2 * d.elements / width), d.maker.shrunk(_between(d, "rows", 1e4, 1e6))
    offsets = d.maker.integers(count, [max(count // length, 1)]).sort().values
    offsets[0] = 0
    return d.maker.values([rows, width], d.dtype), d.vector_index(rows, count), offsets


def embedding_bag(mode: Any, d: Draw) -> Call:
    weight, indices, offsets = _bags(d)
    theirs, ours = (partial(f, mode=mode) for f in (functional.embedding_bag, clgems.embedding_bag))
    read = min(stored(weight), len(indices) * stored(weight[0])) + stored(indices)
    return Call(theirs, ours, (indices, weight, offsets), read, rounds=mode != "max")


def _avoid_bfloat16(d: Draw) -> None:
    """For the kernels that PyTorch lacks in that dtype on a GPU."""
    if d.dtype == BF16:
        d.dtype, d.notes = torch.float16, ["float16"]


def embedding_bag_backward(mode: Any, d: Draw) -> Call:
    if mode == "max":
        _avoid_bfloat16(d)
    weight, indices, offsets = _bags(d)
    number = ["sum", "mean", "max"].index(mode)
    # With padding, PyTorch returns all that the backward needs on a CPU too.
    grad, *saved = aten._embedding_bag(weight, indices, offsets, False, number, padding_idx=0)
    args = (torch.randn_like(grad), indices, *saved, len(weight), False)
    return Call(
        lambda *args: aten._embedding_bag_dense_backward(*args, number, None, 0),
        partial(clgems.embedding_bag_backward, mode=mode, padding_idx=0),
        args,
        stored(grad, indices, saved[0]),
        rounds=True,
    )


def weights_backward(d: Draw) -> Call:
    _avoid_bfloat16(d)
    weight, indices, offsets = _bags(d)
    grad, offset2bag, *_ = aten._embedding_bag(weight, indices, offsets, padding_idx=0)
    backward = aten._embedding_bag_per_sample_weights_backward
    return Call(
        lambda grad, weight, indices, bags: backward(grad, weight, indices, offsets, bags, 0),
        clgems.embedding_bag_weights_backward,
        (torch.randn_like(grad), weight, indices, offset2bag),
        stored(grad, indices, offset2bag),
        rounds=True,
    )


def gather_dot(d: Draw) -> Call:
    def theirs(x: Any, other: Any, destination: Any, source: Any) -> Any:
        return (x.index_select(0, source) * other.index_select(0, destination)).sum(1)

    x, source, _ = _bags(d)
    args = (x, torch.randn_like(x), d.vector_index(len(x), len(source)), source)
    read = 2 * (min(stored(x), len(source) * stored(x[0])) + stored(source))
    return Call(theirs, clgems.gather_dot, args, read, rounds=True)


def take(d: Draw) -> Call:
    x = d.values("input", d.shape())
    index = d.vector_index(x.numel(), x.numel() // d.choice("one in", [1, 4, 16]))
    return method_call("take", (x, index), stored(index) + len(index) * x.element_size())


def put(accumulate: bool, d: Draw) -> Call:
    x = d.values("input", d.shape())
    count = x.numel() // d.choice("one in", [1, 4, 16])
    index = (
        d.vector_index(x.numel(), count) if accumulate else d.distinct_index([x.numel()], 0, count)
    )
    source = d.values("source", [count])
    read = stored(x, index, source)
    return method_call("put", (x, index, source, accumulate), read, rounds=accumulate)


def index_reduce(reduce: str, d: Draw) -> Call:
    at = Indexing.drawn(d)
    x, source = d.values("input", at.shape), d.values("source", at.picked)
    args = (x, at.dim, d.vector_index(at.bound, at.count), source, reduce)
    return method_call("index_reduce", args, stored(x, source), rounds=reduce == "mean")


def unfold_backward(d: Draw) -> Call:
    size, step = d.choice("size and step", [(3, 1), (4, 2), (16, 4), (8, 8), (400, 160)])
    shape = d.shape(size / step)
    dim = shape.index(max(shape))
    size = min(size, shape[dim])
    grad = d.values("grad", torch.empty(shape, device="meta").unfold(dim, size, step).shape, 0)
    args = (grad, shape, dim, size, step)
    return Call(aten.unfold_backward, clgems.unfold_backward, args, stored(grad), rounds=True)


def _drawn(name: str, case: Any, m: Maker) -> Call:
    d = Draw(m, name)
    return _described(d, case(d))


_MODES = ("sum", "mean", "max")
_OTHERS = {
    **{f"embedding_bag/{mode}": partial(embedding_bag, mode) for mode in _MODES},
    **{f"embedding_bag_backward/{mode}": partial(embedding_bag_backward, mode) for mode in _MODES},
    "embedding_bag_weights_backward": weights_backward,
    "gather_dot": gather_dot,
    "take": take,
    "put": partial(put, False),
    "put/accumulate": partial(put, True),
    **{f"index_reduce/{reduce}": partial(index_reduce, reduce) for reduce in ("mean", "amax")},
    "unfold_backward": unfold_backward,
}
RANDOM_BAGS: dict[str, Workload] = {
    f"{name}/{number}": partial(_drawn, f"{name}/{number}", case)
    for name, case in _OTHERS.items()
    for number in range(RANDOM_CASES // 3)
}
