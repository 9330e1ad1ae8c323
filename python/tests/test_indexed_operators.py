"""The operators that go through an index, against PyTorch."""

import hypothesis
import torch
from differential import (
    DTYPES,
    FLOATS,
    any_tensor,
    call_or_skip,
    compare,
    differential,
    method,
    resized,
    size_of,
    with_int64,
)

import clgems

aten, functional = torch.ops.aten, torch.nn.functional


def draw_gather(d):
    shape = d.shape()
    dim = d.dim(shape)
    picks = resized([d.among(size, size, min(size, 1)) for size in shape], dim, d.size())
    return shape, dim, d.index(picks, size_of(shape, dim))


@differential
def test_gather(d):
    # PyTorch's gather may not keep the payload of a 16-bit NaN, so it is given integers.
    def theirs(x, dim, index):
        bits = x.view(torch.int16) if x.element_size() == 2 else x
        return with_int64(torch.gather)(bits, dim, index).view(x.dtype)

    shape, dim, index = draw_gather(d)
    compare(d, theirs, clgems.gather, d.patterns(shape, d.among(*DTYPES)), dim, index)


@differential
def test_gather_backward(d):
    def theirs(grad, shape, dim, index):
        return with_int64(torch.scatter_add)(grad.new_zeros(shape), dim, index, grad)

    shape, dim, index = draw_gather(d)
    compare(
        d,
        theirs,
        clgems.gather_backward,
        d.numbers(index.shape, d.among(*DTYPES)),
        shape,
        dim,
        index,
        sums=True,
    )


def last_source_wins(function):
    def call(*args):
        clgems.use_deterministic_algorithms(True)
        try:
            return function(*args)
        finally:
            clgems.use_deterministic_algorithms(False)

    return call


@differential
def test_scatter(d):
    shape, dim, index = draw_gather(d)
    # PyTorch's scatter does not keep the payload of a 16-bit NaN.
    dtype = d.among(*DTYPES)
    elements = d.numbers if dtype in (torch.float16, torch.bfloat16) else d.patterns
    x = elements(shape, dtype)
    source = elements(index.shape, dtype) if d.flag() or index.numel() == 0 else d.scalar()
    compare(
        d,
        with_int64(torch.scatter),
        last_source_wins(clgems.scatter),
        x,
        dim,
        index,
        source,
        allowed=["does not fit"] * (index.numel() == 0),
    )


@differential
def test_scatter_add(d):
    shape, dim, index = draw_gather(d)
    x = d.numbers(shape, d.among(*DTYPES))
    source = d.numbers([size + d.integer(0, 1) for size in index.shape], x.dtype)
    compare(d, with_int64(torch.scatter_add), clgems.scatter_add, x, dim, index, source, sums=True)


@differential
def test_scatter_reduce(d):
    shape, dim, index = draw_gather(d)
    x = d.numbers(shape, d.among(*DTYPES))
    options = {"reduce": d.among("sum", "prod", "mean", "amax", "amin"), "include_self": d.flag()}
    hypothesis.assume(index.numel() or options["reduce"] != "mean" or x.dtype != torch.bool)
    compare(
        d,
        with_int64(lambda *args: torch.scatter_reduce(*args, **options)),
        lambda *args: clgems.scatter_reduce(*args, **options),
        x,
        dim,
        index,
        d.numbers(index.shape, x.dtype),
        sums=not options["reduce"].startswith("a"),
    )


def draw_slices(d, wraps=False):
    shape = d.shape()
    dim = d.dim(shape)
    count = d.size() if shape else 1
    index = d.index([] if count == 1 and d.flag() else [count], size_of(shape, dim), wraps)
    return shape, dim, index, resized(shape, dim, count)


@differential
def test_index_add(d):
    shape, dim, index, slices = draw_slices(d)
    x = d.numbers(shape, d.among(*DTYPES))
    alpha = d.among(1, 2, 0, 0.5 if x.is_floating_point() else -3)
    compare(
        d,
        lambda *args: torch.index_add(*args, alpha=alpha),
        lambda *args: clgems.index_add(*args, alpha=alpha),
        x,
        dim,
        index,
        d.numbers(slices, x.dtype),
        sums=True,
    )


@differential
def test_index_select(d):
    shape, dim, index, _ = draw_slices(d)
    compare(
        d, torch.index_select, clgems.index_select, d.patterns(shape, d.among(*DTYPES)), dim, index
    )


@differential
def test_index_copy(d):
    shape, dim, index, slices = draw_slices(d)
    x = d.patterns(shape, d.among(*DTYPES))
    compare(
        d,
        with_int64(torch.index_copy),
        last_source_wins(clgems.index_copy),
        x,
        dim,
        index,
        d.patterns(slices, x.dtype),
    )


@differential
def test_index_fill(d):
    shape, dim, index, _ = draw_slices(d, wraps=True)
    x = d.patterns(shape, d.among(*DTYPES))
    idle = x.numel() == 0 or index.numel() == 0
    compare(
        d,
        with_int64(torch.index_fill),
        clgems.index_fill,
        x,
        dim,
        index,
        d.scalar(),
        allowed=["does not fit"] * idle,
    )


@differential
def test_embedding(d):
    weight = d.patterns(d.shape(2, 2), d.among(*FLOATS))
    indices = d.index(d.shape(0, 3), len(weight))
    compare(d, torch.embedding, lambda w, i: clgems.embedding(i, w), weight, indices)


@differential
def test_embedding_dense_backward(d):
    rows = d.integer(1, 9)
    indices = d.index(d.shape(0, 3), rows)
    grad = d.numbers([*indices.shape, d.size() or 1], d.among(*FLOATS))
    # PyTorch does not check these arguments.
    compare(
        d,
        aten.embedding_dense_backward,
        clgems.embedding_dense_backward,
        grad,
        indices,
        rows,
        d.integer(-1, rows - 1),
        d.flag(),
        sums=True,
        spoil=False,
    )


def draw_indices(d, shape):
    picks, indices, dim = d.shape(0, 2), [], 0
    while dim < len(shape):
        kind = d.among("index", "skip", "mask")
        dims = d.integer(1, len(shape) - dim) if kind == "mask" else 1
        if kind == "index":
            indices.append(d.index(d.broadcastable(picks), shape[dim], wraps=True))
        else:
            indices.append(d.mask(shape[dim : dim + dims]) if kind == "mask" else None)
        dim += dims
    hypothesis.assume(any(index is not None for index in indices))
    return indices


@differential
def test_index(d):
    x = any_tensor(d, 1)
    compare(d, aten.index, clgems.index, x, draw_indices(d, list(x.shape)))


@differential
def test_index_put(d):
    x = d.numbers(d.shape(1), d.among(*DTYPES))
    indices, accumulate = draw_indices(d, list(x.shape)), d.flag()
    values = d.numbers(d.broadcastable(list(call_or_skip(aten.index, x, indices).shape)), x.dtype)
    ours = clgems.index_put if accumulate else last_source_wins(clgems.index_put)
    compare(d, aten.index_put, ours, x, indices, values, accumulate, sums=accumulate)


def draw_key(d, shape):
    key = []
    for size in shape[: d.integer(0, len(shape))]:
        key += d.among([], [], [], [None], [True])
        index = d.index([d.among(2, 1)], size, wraps=True)
        key.append(
            d.among(
                slice(None),
                d.integer(-size, size),
                slice(1, -1),
                slice(None, 40, 2),
                index,
                index.tolist(),
                d.mask([size]),
            )
        )
    return tuple(key) if d.flag() else (..., *key[-1:])


@differential
def test_getitem(d):
    x = any_tensor(d)
    compare(
        d, method("__getitem__"), method("__getitem__"), x, draw_key(d, list(x.shape)), spoil=False
    )


@differential
def test_setitem(d):
    def assign(x, key, value):
        x = x.contiguous().clone()
        x[key] = value
        return x

    x = any_tensor(d)
    key = draw_key(d, list(x.shape))
    value = (
        3
        if d.flag()
        else d.patterns(d.broadcastable(list(call_or_skip(x.__getitem__, key).shape)), x.dtype)
    )
    compare(d, assign, last_source_wins(assign), x, key, value, spoil=False)
