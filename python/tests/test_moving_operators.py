"""Copies, slices, repeats, masks and pads, against PyTorch."""

import math

import hypothesis
import torch
from differential import (
    DTYPES,
    FLOATS,
    NUMBERS,
    any_tensor,
    call_or_skip,
    compare,
    differential,
    method,
    own_dtype,
    resized,
    size_of,
    without,
)

import clgems

aten, functional = torch.ops.aten, torch.nn.functional


@differential
def test_copy_with_cast(d):
    shape, dtype, to = d.shape(), d.among(*DTYPES), d.among(*DTYPES)
    source = d.numbers(d.broadcastable(shape), dtype)
    source = source.abs() * 30 if dtype.is_floating_point else source
    compare(
        d,
        lambda s: torch.empty(shape, dtype=to).copy_(s),
        lambda s: clgems.empty(shape, dtype=own_dtype(to)).copy_(s),
        source,
    )


@differential
def test_fill(d):
    x, value = any_tensor(d).contiguous(), d.scalar()
    # masked_fill is the operator that always refuses a value out of range.
    compare(
        d,
        lambda t: t.masked_fill(torch.tensor(True), value),
        lambda t: t.fill_(value),
        x,
        spoil=False,
    )


@differential
def test_cumsum(d):
    x = d.numbers(d.shape(), d.among(*DTYPES))
    compare(d, torch.cumsum, clgems.cumsum, x, d.dim(x.shape), sums=True)


@differential
def test_select_backward(d):
    shape = d.shape(1)
    dim = d.dim(shape)
    grad = d.patterns(d.broadcastable(without(shape, dim)), d.among(*DTYPES))
    compare(
        d,
        aten.select_backward,
        clgems.select_backward,
        grad,
        shape,
        dim,
        d.integer(-shape[dim], shape[dim]),
    )


def draw_window(d, shape):
    ends = [d.among(0, 1, -2, 3, 2**63 - 1, -40) for _ in range(2)]
    dim, step = d.dim(shape), d.integer(1, 3)
    return resized(shape, dim, len(range(shape[dim])[ends[0] : ends[1] : step])), (dim, *ends, step)


@differential
def test_slice_backward(d):
    shape = d.shape(1)
    part, window = draw_window(d, shape)
    grad = d.patterns(d.broadcastable(part), d.among(*DTYPES))
    compare(d, aten.slice_backward, clgems.slice_backward, grad, shape, *window)


def dense(function):
    """PyTorch's scatters keep their input's layout, even an expanded one that cannot be written."""
    return lambda x, *args: function(x.contiguous(), *args)


@differential
def test_slice_scatter(d):
    x = d.numbers(d.shape(1), d.among(*NUMBERS))
    part, window = draw_window(d, list(x.shape))
    compare(
        d,
        dense(torch.slice_scatter),
        clgems.slice_scatter,
        x,
        d.numbers(part, d.among(x.dtype, torch.int8)),
        *window,
        spoil=x.is_floating_point(),
    )


@differential
def test_select_scatter(d):
    x = any_tensor(d, 1)
    dim = d.dim(x.shape)
    source, index = (
        d.patterns(without(x.shape, dim), x.dtype),
        d.integer(-x.shape[dim], x.shape[dim]),
    )
    compare(
        d,
        dense(torch.select_scatter),
        clgems.select_scatter,
        x,
        source,
        dim,
        index,
        spoil=not x.is_floating_point(),
    )


@differential
def test_repeat_interleave_by_a_count(d):
    x = any_tensor(d)
    compare(
        d,
        torch.repeat_interleave,
        clgems.repeat_interleave,
        x,
        d.integer(0, 5),
        d.among(None, d.dim(x.shape)),
    )


@differential
def test_repeat_interleave_by_a_tensor(d):
    x = any_tensor(d)
    dim = d.among(None, d.dim(x.shape))
    slices = x.numel() if dim is None else size_of(x.shape, dim)
    hypothesis.assume(slices > 0)
    compare(
        d,
        torch.repeat_interleave,
        clgems.repeat_interleave,
        x,
        d.index(d.among([slices], [1], []), 4),
        dim,
    )


@differential
def test_repeat_indices(d):
    counts = d.index([d.among(5, 1, 300, 20000)], d.among(3, 50))
    size = d.among(None, int(counts.sum()), int(counts.sum()) + 1)
    compare(
        d,
        lambda c: torch.repeat_interleave(c, output_size=size),
        lambda c: clgems.repeat_interleave(c, output_size=size),
        counts,
    )


@differential
def test_cat(d):
    shape, dtype = d.shape(1), d.among(*DTYPES)
    dim = d.dim(shape)
    shapes = [d.among(*[resized(shape, dim, d.size())] * 5, [0]) for _ in range(d.integer(1, 6))]
    tensors = [
        d.integers(s, 0, 100, d.among(dtype, dtype, dtype, d.among(*DTYPES))) for s in shapes
    ]
    compare(d, torch.cat, clgems.cat, tensors, dim)


@differential
def test_stack(d):
    shape, dtype = d.shape(), d.among(*DTYPES)
    compare(
        d,
        torch.stack,
        clgems.stack,
        [d.integers(shape, 0, 100, dtype) for _ in range(d.integer(1, 6))],
        d.dim([*shape, 1]),
    )


@differential
def test_where(d):
    shape, dtype = d.shape(), d.among(*DTYPES)
    a, b = (
        d.integers(d.broadcastable(shape), 0, 100, kind)
        for kind in (dtype, d.among(dtype, *DTYPES))
    )
    compare(
        d, torch.where, clgems.where, d.mask(d.broadcastable(shape)), a, d.among(b, b, 2, 0.5, True)
    )


def draw_masked(d):
    shape = d.shape()
    return d.patterns(d.broadcastable(shape), d.among(*DTYPES)), d.mask(d.broadcastable(shape))


@differential
def test_masked_fill(d):
    compare(d, torch.masked_fill, clgems.masked_fill, *draw_masked(d), d.scalar())


@differential
def test_masked_select(d):
    compare(d, torch.masked_select, clgems.masked_select, *draw_masked(d))


@differential
def test_masked_scatter(d):
    x, mask = draw_masked(d)
    needed = int(torch.broadcast_tensors(x, mask)[1].sum())
    source = d.patterns([max(needed + d.among(0, 3, -1), 0)], x.dtype)
    compare(d, torch.masked_scatter, clgems.masked_scatter, x, mask, source)


@differential
def test_nonzero(d):
    x = any_tensor(d)
    x = torch.where(d.mask(x.shape), x, torch.tensor(d.among(0.0, -0.0)).to(x.dtype))
    size = d.integer(0, 50)
    if d.flag():
        compare(d, torch.nonzero, clgems.nonzero, x)
    else:
        compare(
            d,
            lambda t: torch.nonzero_static(t, size=size),
            lambda t: clgems.nonzero_static(t, size=size),
            x,
        )


def draw_padding(d):
    mode, dims = d.among("reflect", "replicate", "circular", "constant"), d.integer(1, 3)
    shape = [d.among(2, 3, 1) for _ in range(d.integer(1, 2))] + [
        d.size() or 7 for _ in range(dims)
    ]
    hypothesis.assume(math.prod(shape) < 30000)
    amounts = [
        d.among(1, 0, 2, -1, size - 1, size) for size in shape[: -dims - 1 : -1] for _ in range(2)
    ]
    # PyTorch 2 lets an empty result pass if another padded dimension has elements.
    sizes = [
        size + sum(amounts[2 * k : 2 * k + 2]) for k, size in enumerate(shape[: -dims - 1 : -1])
    ]
    hypothesis.assume(dims == 1 or min(sizes) > 0)
    # Where a circular pad is longer than what a crop leaves, PyTorch may read unwritten memory.
    pairs = zip(amounts[::2], amounts[1::2], shape[::-1], strict=False)
    overlong = any(min(a, b) < 0 and size + min(a, b) < max(a, b) <= size for a, b, size in pairs)
    hypothesis.assume(not (mode == "circular" and overlong))
    return shape, amounts, mode


@differential
def test_pad(d):
    shape, amounts, mode = draw_padding(d)
    value = d.among(None, 3, 0.0, -math.inf) if mode == "constant" else d.among(None, None, None, 1)
    hypothesis.assume(value != -math.inf or max(amounts) > 0)
    compare(
        d,
        functional.pad,
        clgems.pad,
        d.patterns(shape, d.among(*DTYPES)),
        amounts,
        mode,
        value,
        spoil=False,
    )


@differential
def test_pad_backward(d):
    def theirs(grad, shape, amounts, mode):
        x = torch.zeros(shape, dtype=grad.dtype, requires_grad=True)
        return torch.autograd.grad(functional.pad(x, amounts, mode), x, grad)[0]

    shape, amounts, mode = draw_padding(d)
    padded = call_or_skip(functional.pad, torch.zeros(shape), amounts, mode)
    compare(
        d,
        theirs,
        clgems.pad_backward,
        d.numbers(padded.shape, d.among(*FLOATS)),
        shape,
        amounts,
        mode,
        sums=True,
        spoil=False,
    )


@differential
def test_reflection_pad1d_backward(d):
    x = d.numbers(
        [d.among(2, 1, 5) for _ in range(d.integer(1, 2))] + [d.size() or 1], d.among(*FLOATS)
    )
    amounts = [d.integer(-2, x.shape[-1]) for _ in range(2)]
    hypothesis.assume(x.shape[-1] + sum(amounts) > 0)
    grad = d.numbers([*x.shape[:-1], x.shape[-1] + sum(amounts) + d.among(0, 0, 0, 1)], x.dtype)
    compare(
        d,
        aten.reflection_pad1d_backward,
        clgems.reflection_pad1d_backward,
        grad,
        x,
        amounts,
        sums=True,
        spoil=False,
    )


@differential
def test_flip(d):
    x = any_tensor(d)
    compare(d, torch.flip, clgems.flip, x, [d.dim(x.shape) for _ in range(d.integer(0, 2))])


@differential
def test_roll(d):
    x = any_tensor(d, 1)
    dims = [d.dim(x.shape) for _ in range(d.integer(0, 3))]
    compare(
        d,
        torch.roll,
        clgems.roll,
        x,
        [d.integer(-50, 50) for _ in dims or [0]],
        dims,
        spoil=x.numel() > 0,
    )


@differential
def test_repeat(d):
    x = d.patterns(d.shape(0, 3), d.among(*DTYPES))
    counts = [d.among(2, 1, 3, 0) for _ in range(x.ndim + d.integer(0, 1))]
    compare(d, method("repeat"), method("repeat"), x, counts, spoil=x.numel() > 0)


@differential
def test_arange(d):
    ends = [d.among(0, 5, -3, 100, 0.5, -2.25) for _ in range(2)]
    bounds = (*ends, d.among(1, 3, -1, 0.25, 0))
    dtype = d.among(None, *NUMBERS)
    # Versions of PyTorch differ on an int64 range whose step is cut to zero.
    hypothesis.assume(not (dtype == torch.int64 and 0 < bounds[2] < 1))
    compare(
        d,
        lambda *b: torch.arange(*b, dtype=dtype),
        lambda *b: clgems.arange(*b, dtype=dtype and own_dtype(dtype)),
        *bounds,
        spoil=False,
    )
