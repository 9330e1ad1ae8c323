"""Drawing arguments, and comparing one call with PyTorch on the CPU: the same bits for moves and
integers, a bound against float64 for sums, and an error where PyTorch has one."""

import collections
import math
import re

import hypothesis
import pytest
import torch
from hypothesis import strategies as st

import clgems
from bench.measure import each_tensor, to_clgems

FLOATS = [torch.float32, torch.bfloat16, torch.float16, torch.float64]
NUMBERS = [*FLOATS, torch.int64, torch.uint8, torch.int32, torch.int16, torch.int8]
DTYPES = [*NUMBERS, torch.bool]
BITS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
REFUSALS = (ValueError, IndexError, TypeError)
MOST_ROUNDS = 4


def own_dtype(dtype):
    return getattr(clgems, str(dtype).removeprefix("torch."))


class Draw:
    """Arguments for one example. Hypothesis picks their form, and a seed their elements."""

    def __init__(self, data, tally):
        self.draw = data.draw
        self.tally = tally
        self.generator = torch.Generator().manual_seed(self.integer(0, 2**16))

    def integer(self, low, high):
        return self.draw(st.integers(low, high))

    def among(self, *choices):
        return self.draw(st.sampled_from(choices))

    def flag(self):
        return self.draw(st.booleans())

    def size(self):
        return self.among(2, 3, 4, 1, 5, 16, 37, 0)

    def shape(self, min_rank=0, max_rank=4):
        shape = [self.size() for _ in range(self.integer(min_rank, max_rank))]
        hypothesis.assume(math.prod(shape) < 30000)
        return shape

    def dim(self, shape):
        return self.integer(-max(len(shape), 1), max(len(shape), 1) - 1)

    def broadcastable(self, shape):
        kept = shape[self.integer(0, len(shape)) :] if self.flag() else shape
        return [self.among(size, size, 1) for size in kept]

    def laid_out(self, tensor):
        """The same shape and dtype: dense, permuted, with gaps from an odd offset, or expanded."""
        layout = self.among("dense", "permuted", "gapped", "expanded")
        if layout == "permuted":
            order = self.draw(st.permutations(range(tensor.ndim)))
            return (
                tensor.permute(order)
                .contiguous()
                .permute([order.index(d) for d in range(tensor.ndim)])
            )
        if layout == "gapped":
            room = tensor.new_zeros([*tensor.shape, 3])
            return room[..., 1].copy_(tensor)
        if layout == "expanded" and tensor.numel() and tensor.ndim:
            return tensor.narrow(self.dim(tensor.shape), 0, 1).expand(tensor.shape)
        return tensor

    def integers(self, shape, low, below, dtype):
        return self.laid_out(
            torch.randint(low, max(below, low + 1), shape, generator=self.generator).to(dtype)
        )

    def index(self, shape, bound, wraps=False):
        return self.integers(
            shape, -bound if wraps else 0, bound, self.among(torch.int64, torch.int32)
        )

    def mask(self, shape):
        return self.integers(shape, 0, 2, torch.bool)

    def patterns(self, shape, dtype):
        """Any bits, NaN payloads included."""
        if dtype == torch.bool:
            return self.mask(shape)
        count = math.prod(shape) * dtype.itemsize
        raw = torch.randint(256, [count + 8], generator=self.generator, dtype=torch.uint8)
        return self.laid_out(raw.view(dtype)[: math.prod(shape)].reshape(shape))

    def numbers(self, shape, dtype):
        if not dtype.is_floating_point:
            return self.patterns(shape, dtype)
        values = torch.randn(shape, generator=self.generator, dtype=torch.float64)
        return self.laid_out(values.to(dtype))

    def scalar(self):
        return self.among(1, 0, -1, 2.7, True, 300, -1e9, -math.inf, 2**53 + 1)

    def spoiled(self, value):
        """An argument that is likely to be wrong now."""
        if isinstance(value, list | tuple) and value:
            place = self.integer(0, len(value) - 1)
            return type(value)([*value[:place], self.spoiled(value[place]), *value[place + 1 :]])
        if type(value) is int:
            return min(value + self.among(1, -1, 5, -7, 40, -40), 2**63 - 1)
        if not isinstance(value, torch.Tensor):
            return value
        flaw = self.among("rank", "size", "dtype", "value")
        if flaw == "rank" or value.numel() == 0:
            return value[None]
        if flaw == "size" and value.ndim:
            return torch.cat([value, value], self.dim(value.shape))
        if flaw == "value" and value.dtype in (torch.int32, torch.int64):
            value = value.contiguous().clone()
            value.view(-1)[-1] = self.among(-1, 40, -40)
            return value
        return torch.zeros_like(
            value, dtype=torch.float64 if value.dtype == torch.float32 else torch.float32
        )


def differential(test):
    """Runs `test(draw)` on rounds of Hypothesis's examples, until half a round's worth of them have
    compared elements. A call that both sides refuse, or that gives nothing, does not count."""

    def run():
        tally = collections.Counter()
        for number in range(MOST_ROUNDS):

            @hypothesis.seed(f"{test.__name__} {number}")
            @hypothesis.given(st.data())
            def example(data):
                test(Draw(data, tally))

            example()
            if 2 * tally["compared"] >= hypothesis.settings.default.max_examples:
                return
        pytest.fail(f"too few calls were compared: {dict(tally)}")

    run.__name__ = run.__qualname__ = test.__name__
    return run


def _assert_same_bits(found, expected):
    bits = BITS[expected.element_size()]
    assert torch.equal(found.view(bits), expected.contiguous().view(bits)), (found, expected)


def _assert_within_bound(found, function, args):
    """A sum may be off from float64's by one rounding to its dtype, and by that of n additions in
    the accumulator, which is float32 or float64: n * eps * the sum of the terms' magnitudes."""

    def in_float64(change):
        return function(
            *each_tensor(lambda t: change(t.double()) if t.is_floating_point() else t, args)
        )

    exact, own = in_float64(torch.clone), torch.finfo(found.dtype)
    terms = max(size for arg in args if isinstance(arg, torch.Tensor) for size in [8, *arg.shape])
    accumulated = terms * min(own.eps, 2**-23) * in_float64(torch.abs).abs()
    bound = own.eps * (exact.abs() + own.smallest_normal) + accumulated
    assert (((found - exact).abs() <= bound) | (found == exact.to(found.dtype))).all(), (
        found,
        exact,
    )


def compare(draw, theirs, ours, *args, sums=False, spoil=True, allowed=()):
    """Both must give the same result, or both refuse. One call in five has a spoiled argument.

    `allowed` holds parts of the messages with which only one side is meant to refuse.
    """
    if spoil and draw.integer(0, 4) == 4:
        args = draw.spoiled(args)
    hypothesis.note(repr(args))
    own_args = each_tensor(to_clgems, args)

    def run_ours():
        return torch.from_dlpack(ours(*own_args))

    try:
        expected = theirs(*args)
    except (RuntimeError, ValueError, IndexError, TypeError, AssertionError) as error:
        hypothesis.assume(not any(part in str(error) for part in allowed))
        hypothesis.note(f"PyTorch: {error}")
        with pytest.raises(REFUSALS) as refusal:
            run_ours()
        # Python's own complaint about a call would be a mistake in the test.
        assert not re.search(r"\(\) (takes|got|missing)", str(refusal.value)), refusal.value
        draw.tally["refused"] += 1
        return
    try:
        found = run_ours()
    except REFUSALS as error:
        # An index out of range is always an error here, but in PyTorch only if something moves.
        tensors = []
        each_tensor(tensors.append, (*args, expected))
        idle = any(tensor.numel() == 0 for tensor in tensors)
        hypothesis.assume(not (idle and isinstance(error, IndexError)))
        hypothesis.assume(not any(part in str(error) for part in allowed))
        raise
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    if sums and found.is_floating_point():
        _assert_within_bound(found, theirs, args)
    else:
        _assert_same_bits(found, expected)
    draw.tally["compared" if found.numel() else "empty"] += 1


def with_int64(function):
    """For the operators to which PyTorch gives only int64 indices: that is their third argument."""

    def call(x, dim, index, *rest):
        return function(x, dim, index.long() if index.dtype == torch.int32 else index, *rest)

    return call


def method(name):
    return lambda x, *args: getattr(x, name)(*args)


def resized(shape, dim, size):
    shape = list(shape)
    if shape:
        shape[dim] = size
    return shape


def size_of(shape, dim):
    return shape[dim] if shape else 1


def without(shape, dim):
    return [size for d, size in enumerate(shape) if d != dim % len(shape)]


def any_tensor(d, min_rank=0):
    return d.patterns(d.shape(min_rank), d.among(*DTYPES))


def call_or_skip(function, *args):
    try:
        return function(*args)
    except (IndexError, RuntimeError):
        hypothesis.reject()
