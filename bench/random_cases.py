"""The random suite: seeded cases of every operator, in shapes and layouts that nobody chose."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, method_call, stored
from bench.draw import Draw, Indexing, resized

CASES_PER_OPERATOR = 6
LARGEST_PADDED_BATCH = 65535  # PyTorch's CUDA kernels refuse more

aten = torch.ops.aten
functional = torch.nn.functional


def function_call(name: str, args: tuple[Any, ...], bytes_read: int, **keywords: Any) -> Call:
    theirs, ours = (partial(getattr(library, name), **keywords) for library in (torch, clgems))
    return Call(theirs, ours, args, bytes_read)


def copy(d: Draw) -> Call:
    """Always permuted: `contiguous` of anything else moves nothing."""
    x = d.values("input", d.shape(ranks=[2, 3, 4]), share=1)
    if not d.choice("cast", [False, False, True]):
        return method_call("contiguous", (x,), stored(x))
    dtype = BF16 if d.dtype == F32 else F32
    as_dense = partial(torch.Tensor.to, dtype=dtype, memory_format=torch.contiguous_format)
    return Call(as_dense, lambda t: t.to(dtype), (x,), stored(x))


def fill(d: Draw) -> Call:
    return method_call("fill_", (d.values("input", d.shape()), 1.5), 0)


def arange(d: Draw) -> Call:
    (count,) = d.shape(ranks=[1])
    d.notes[0] = "int64"
    return Call(partial(torch.arange, device=d.maker.device), clgems.arange, (count,), 0)


def join(name: str, d: Draw) -> Call:
    count = d.choice("inputs", [2, 2, 3, 3, 4, 8, 30, 200])
    shape = d.shape(count, [1, 2, 3] if name == "stack" else [1, 2, 3, 4])
    dim = d.dim([*shape, count] if name == "stack" else shape)
    first = d.values("inputs", shape)
    parts = [first, *(torch.randn_like(first) for _ in range(count - 1))]
    return Call(getattr(torch, name), getattr(clgems, name), (parts, dim), stored(*parts))


def flip(d: Draw) -> Call:
    x = d.values("input", d.shape())
    return method_call("flip", (x, d.dims(x.shape)), stored(x))


def roll(d: Draw) -> Call:
    x = d.values("input", d.shape())
    dims = d.dims(x.shape)
    shifts = [d.choice("by", range(1, x.shape[dim])) for dim in dims]
    return method_call("roll", (x, shifts, dims), stored(x))


def repeat(d: Draw) -> Call:
    times = d.choice("times", [2, 3, 4, 8])
    x = d.values("input", d.shape(times))
    return method_call("repeat", (x, resized([1] * x.dim(), d.dim(x.shape), times)), stored(x))


def _slices_read(x: Any, dim: int, index: Any) -> int:
    return stored(x.select(dim, 0)) * len(index.unique()) + stored(index)


def index_select(d: Draw) -> Call:
    at = Indexing.drawn(d)
    x, index = d.values("input", at.shape), d.vector_index(at.bound, at.count)
    return method_call("index_select", (x, at.dim, index), _slices_read(x, at.dim, index))


def index(d: Draw) -> Call:
    at = Indexing.drawn(d)
    x, index = d.values("input", at.shape), d.vector_index(at.bound, at.count)
    subscript = (*[slice(None)] * at.dim, index)
    return method_call("__getitem__", (x, subscript), _slices_read(x, at.dim, index))


def index_add(d: Draw) -> Call:
    at = Indexing.drawn(d)
    x, source = d.values("input", at.shape), d.values("source", at.picked)
    index = d.vector_index(at.bound, at.count)
    args = x, at.dim, index, source
    return method_call("index_add", args, stored(x, index, source), rounds=True)


def index_copy(d: Draw) -> Call:
    at = Indexing.drawn(d, distinct=True)
    x, source = d.values("input", at.shape), d.values("source", at.picked)
    index = d.distinct_index([at.bound], 0, at.count)
    return method_call("index_copy", (x, at.dim, index, source), stored(x, index))


def index_fill(d: Draw) -> Call:
    at = Indexing.drawn(d, distinct=True)
    x, index = d.values("input", at.shape), d.distinct_index([at.bound], 0, at.count)
    kept = stored(x) // at.bound * (at.bound - at.count)
    return method_call("index_fill", (x, at.dim, index, 1.5), kept + stored(index))


def index_put(d: Draw) -> Call:
    accumulate = d.choice("accumulate", [False, True])
    at = Indexing.drawn(d, distinct=not accumulate)
    x, values = d.values("input", at.shape), d.values("values", at.picked)
    if accumulate:
        index = d.vector_index(at.bound, at.count)
    else:
        index = d.distinct_index([at.bound], 0, at.count)
    args = x, [*[None] * at.dim, index], values, accumulate
    read = stored(x, index) + accumulate * stored(values)
    return Call(aten.index_put, clgems.index_put, args, read, rounds=accumulate)


def _vocabulary(d: Draw) -> tuple[int, int, Any]:
    ratio = d.choice("ratio", [0.25, 1, 4])
    rows, width = d.shape(ratio, [2])
    return rows, width, d.vector_index(rows, math.ceil(rows * ratio))


def embedding(d: Draw) -> Call:
    rows, width, tokens = _vocabulary(d)
    weight = d.values("weight", [rows, width])
    read = _slices_read(weight, 0, tokens)
    return Call(functional.embedding, clgems.embedding, (tokens, weight), read)


def embedding_dense_backward(d: Draw) -> Call:
    rows, width, tokens = _vocabulary(d)
    grad = d.values("grad", [len(tokens), width])
    functions = aten.embedding_dense_backward, clgems.embedding_dense_backward
    return Call(*functions, (grad, tokens, rows, -1, False), stored(grad, tokens), rounds=True)


def where(d: Draw) -> Call:
    shape = d.shape()
    args = d.mask(shape), d.values("input", shape), d.values("other", shape)
    return Call(torch.where, clgems.where, args, stored(*args))


def masked(name: str, d: Draw) -> Call:
    shape = d.shape()
    x, mask = d.values("input", shape), d.mask(shape)
    if name == "masked_select":
        return method_call(name, (x, mask), stored(mask) + int(mask.sum()) * x.element_size())
    fill = 1.5 if name == "masked_fill" else d.values("source", [int(mask.sum())])
    return method_call(name, (x, mask, fill), stored(x, mask))


def nonzero(static: bool, d: Draw) -> Call:
    mask = d.mask(d.shape())
    d.notes[0] = "bool"
    if not static:
        return method_call("nonzero", (mask,), stored(mask))
    size = int(mask.sum())
    return function_call("nonzero_static", (mask,), stored(mask), size=size)


def _padding(d: Draw, modes: list[str], most_dims: int = 3) -> tuple[list[int], list[int], str]:
    """PyTorch pads all but the first one or two dimensions, unless by a constant."""
    mode = d.choice("mode", modes)
    shape = d.shape(ranks=[1, 2, 3, 4] if mode == "constant" else range(2, min(most_dims + 3, 5)))
    rank = len(shape)
    counts = range(1, rank + 1) if mode == "constant" else range(max(1, rank - 2), rank)
    padded = shape[: -1 - min(d.random.choice(counts), most_dims) : -1]
    if mode != "constant" and max(shape[: -len(padded)]) > LARGEST_PADDED_BATCH:
        del d.notes[-2:]
        return _padding(d, modes, most_dims)
    amounts = [d.random.randint(1, max(1, min(8, size // 4))) for size in padded for _ in "lr"]
    d.notes.append(f"by {amounts}")
    return shape, amounts, mode


def pad(d: Draw) -> Call:
    shape, amounts, mode = _padding(d, ["constant", "constant", "reflect", "replicate", "circular"])
    x = d.values("input", shape)
    return Call(functional.pad, clgems.pad, (x, amounts, mode), stored(x))


def pad_backward(modes: list[str], most_dims: int, d: Draw) -> Call:
    shape, amounts, mode = _padding(d, modes, most_dims)
    x = d.maker.values(shape, d.dtype)
    grad = d.values("grad", functional.pad(x, amounts).shape)
    name = (
        f"{'reflection' if mode == 'reflect' else 'replication'}_pad{len(amounts) // 2}d_backward"
    )
    args = grad, x, amounts
    return Call(getattr(aten, name), getattr(clgems, name), args, stored(grad), rounds=True)


def repeat_interleave(d: Draw) -> Call:
    times = d.choice("times", [2, 3, 4, 8])
    x = d.values("input", d.shape(times))
    return method_call("repeat_interleave", (x, times, d.dim(x.shape)), stored(x))


def _counts(d: Draw, mean: int, length: int) -> tuple[Any, int]:
    """From 0 to twice the mean, but never all 0; and their sum."""
    counts = d.maker.integers(2 * mean + 1, [length])
    counts[0] = mean
    return counts, int(counts.sum())


def repeat_interleave_tensor(d: Draw) -> Call:
    mean = d.choice("mean count", [1, 2, 4, 8])
    x = d.values("input", d.shape(mean))
    dim = d.dim(x.shape)
    counts, size = _counts(d, mean, x.shape[dim])
    read = stored(x.select(dim, 0)) * int(counts.count_nonzero()) + stored(counts)
    return function_call("repeat_interleave", (x, counts, dim), read, output_size=size)


def repeat_indices(d: Draw) -> Call:
    mean = d.choice("mean count", [1, 2, 8, 100])
    counts, size = _counts(d, mean, *d.shape(mean, [1]))
    d.notes[0] = "int64"
    return function_call("repeat_interleave", (counts,), stored(counts), output_size=size)


def gather(d: Draw) -> Call:
    at = Indexing.drawn(d)
    x, index = d.values("input", at.shape), d.maker.integers(at.bound, at.picked)
    share_read = 1 - (1 - 1 / at.bound) ** at.count
    return method_call("gather", (x, at.dim, index), int(stored(x) * share_read) + stored(index))


def gather_backward(d: Draw) -> Call:
    at = Indexing.drawn(d)
    grad, index = d.values("grad", at.picked), d.maker.integers(at.bound, at.picked)

    def as_autograd(grad: Any, sizes: list[int], dim: int, index: Any) -> Any:
        return grad.new_zeros(sizes).scatter_add_(dim, index, grad)

    args = grad, at.shape, at.dim, index
    return Call(as_autograd, clgems.gather_backward, args, stored(grad, index), rounds=True)


def scatter(of_value: bool, d: Draw) -> Call:
    at = Indexing.drawn(d, distinct=True)
    x, index = d.values("input", at.shape), d.distinct_index(at.shape, at.dim, at.count)
    source = 1.5 if of_value else d.values("source", at.picked)
    unread = stored(x) // at.bound * at.count if of_value else 0
    return method_call("scatter", (x, at.dim, index, source), stored(x, index) - unread)


def scatter_sum(name: str, d: Draw) -> Call:
    reduce = [] if name == "scatter_add" else [d.choice("reduce", ["amax", "amin", "sum", "mean"])]
    at = Indexing.drawn(d)
    x, source = d.values("input", at.shape), d.values("source", at.picked)
    index = d.maker.integers(at.bound, at.picked)
    args = x, at.dim, index, source, *reduce
    picks = reduce in (["amax"], ["amin"])
    return method_call(name, args, stored(x, index, source), rounds=not picks)


def cumsum(d: Draw) -> Call:
    x = d.values("input", d.shape())
    return method_call("cumsum", (x, d.dim(x.shape)), stored(x), rounds=True)


def part_of(name: str, d: Draw) -> Call:
    """A select's or a slice's backward, or its scatter."""
    shape = d.shape()
    dim = d.dim(shape)
    start = d.choice("from", range((shape[dim] + 1) // 2))
    if name.startswith("select"):
        place, sizes = [start], shape[:dim] + shape[dim + 1 :]
    else:
        place = [
            start,
            d.choice("to", range(start + 1, shape[dim] + 1)),
            d.choice("step", [1, 1, 2]),
        ]
        sizes = resized(shape, dim, len(range(*place)))
    part = d.values("part", sizes)
    if name.endswith("backward"):
        args = part, shape, dim, *place
        return Call(getattr(aten, name), getattr(clgems, name), args, stored(part))
    x = d.values("input", shape)
    return Call(getattr(torch, name), getattr(clgems, name), (x, part, dim, *place), stored(x))


# By the names of the operator table.
OPERATORS: dict[str, Callable[[Draw], Call]] = {
    "copy": copy,
    "fill": fill,
    "cat": partial(join, "cat"),
    "stack": partial(join, "stack"),
    "flip": flip,
    "roll": roll,
    "repeat": repeat,
    "index_select": index_select,
    "index_add": index_add,
    "index_copy": index_copy,
    "index_fill": index_fill,
    "embedding": embedding,
    "embedding_dense_backward": embedding_dense_backward,
    "index": index,
    "index_put": index_put,
    "where": where,
    "masked_fill": partial(masked, "masked_fill"),
    "masked_select": partial(masked, "masked_select"),
    "masked_scatter": partial(masked, "masked_scatter"),
    "nonzero": partial(nonzero, False),
    "nonzero_static": partial(nonzero, True),
    "pad": pad,
    "pad_backward": partial(pad_backward, ["reflect", "replicate"], 3),
    "reflection_pad1d_backward": partial(pad_backward, ["reflect"], 1),
    "repeat_interleave": repeat_interleave,
    "repeat_interleave_tensor": repeat_interleave_tensor,
    "repeat_indices": repeat_indices,
    "gather": gather,
    "gather_backward": gather_backward,
    "scatter": partial(scatter, False),
    "scatter_value": partial(scatter, True),
    "scatter_add": partial(scatter_sum, "scatter_add"),
    "scatter_reduce": partial(scatter_sum, "scatter_reduce"),
    "arange": arange,
    "cumsum": cumsum,
    "select_backward": partial(part_of, "select_backward"),
    "slice_backward": partial(part_of, "slice_backward"),
    "select_scatter": partial(part_of, "select_scatter"),
    "slice_scatter": partial(part_of, "slice_scatter"),
}


def case(operator: str, number: int, maker: Maker) -> Call:
    d = Draw(maker, f"{operator}/{number}")
    call = OPERATORS[operator](d)
    return dataclasses.replace(call, description=", ".join(d.notes))


RANDOM: dict[str, Workload] = {
    f"{operator}/{number}": partial(case, operator, number)
    for operator in OPERATORS
    for number in range(CASES_PER_OPERATOR)
}
