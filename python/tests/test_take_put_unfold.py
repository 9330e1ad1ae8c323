"""take, put, index_reduce and unfold_backward against PyTorch."""

import math

import pytest
import torch
from differential import (
    DTYPES,
    FLOATS,
    NUMBERS,
    any_tensor,
    compare,
    differential,
    method,
    resized,
    size_of,
)

import clgems
from bench.measure import each_tensor, to_clgems

pytestmark = pytest.mark.filterwarnings("ignore:index_reduce.. is in beta")


def long(index):
    """PyTorch takes only int64 here."""
    return index.long() if index.dtype == torch.int32 else index


@differential
def test_take(d):
    x = any_tensor(d)
    index = d.index(d.shape(), x.numel(), wraps=True)
    compare(d, lambda x, index: x.take(long(index)), clgems.take, x, index)


def _put(x, index, source, accumulate):
    return x.contiguous().put(long(index), source, accumulate)


@differential
def test_put(d):
    x = any_tensor(d)
    index = torch.randperm(x.numel(), generator=d.generator)[: d.among(3, 1, 50)]
    index -= d.among(0, x.numel())
    source = d.patterns(d.among([len(index)], [1, len(index)]), x.dtype)
    compare(d, _put, method("put"), x, index, source, False, spoil=False)


@differential
def test_put_accumulates(d):
    x, shape = d.numbers(d.shape(), d.among(*DTYPES)), d.shape(max_rank=1)
    args = (x, d.index(shape, x.numel(), wraps=True), d.numbers(shape, x.dtype), True)
    compare(d, _put, clgems.put, *args, sums=True)


@differential
def test_index_reduce(d):
    reduce, include_self = d.among("prod", "mean", "amax", "amin"), d.flag()
    x = d.numbers(d.shape(1), d.among(*NUMBERS))
    dim, count = d.dim(x.shape), d.among(3, 1, 7, 0)
    args = (x, dim, d.index([count], size_of(x.shape, dim)))
    args += (d.numbers(resized(x.shape, dim, count), x.dtype),)

    def call(x, *rest):
        return x.index_reduce(*rest, reduce, include_self=include_self)

    compare(d, call, call, *args, sums=reduce in ("prod", "mean"), spoil=False)


@differential
def test_unfold_backward(d):
    shape = d.shape(max_rank=3)
    dim, step = d.dim(shape), d.among(1, 2, 3, 40)
    size = min(d.among(3, 2, 1, 16), size_of(shape, dim))
    unfolded = torch.empty(shape).unfold(dim, size, step).shape
    args = (d.numbers(unfolded, d.among(*FLOATS, torch.int32, torch.bool)), shape, dim, size, step)
    theirs = torch.ops.aten.unfold_backward
    compare(d, theirs, clgems.unfold_backward, *args, sums=True, spoil=False)


def test_unfold_backward_refuses_a_gradient_of_another_shape():
    with pytest.raises(ValueError, match=r"grad has shape \[3, 4\], expected \[4, 3\]"):
        clgems.unfold_backward(clgems.ones(3, 4), [6], 0, 3, 1)


def test_put_in_place_counts_in_logical_order_and_leaves_gaps_alone():
    whole = clgems.zeros(2, 4)
    whole[:, 1:].T.put_(clgems.tensor([1, -2]), clgems.tensor([5.0, 7.0]))
    assert whole.tolist() == [[0, 0, 0, 7], [0, 5, 0, 0]]


@pytest.mark.parametrize("name", ["put", "index_reduce"])
def test_large_sums_are_right_and_have_the_same_bits_each_run(name):
    torch.manual_seed(0)
    x, index, source = torch.randn(5000), torch.randint(5000, [200_000]), torch.randn(200_000)
    args = (x, index, source, True) if name == "put" else (x, 0, index, source, "mean")
    first, second = (torch.from_dlpack(method(name)(*each_tensor(to_clgems, args))) for _ in "12")
    exact = method(name)(*each_tensor(lambda t: t.double() if t.is_floating_point() else t, args))
    assert torch.equal(first, second)
    assert math.isclose((first - exact).abs().max(), 0, abs_tol=1e-4)
