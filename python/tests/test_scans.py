"""cumprod, cummax, cummin and logcumsumexp against PyTorch."""

import math

import pytest
import torch
from differential import DTYPES, FLOATS, compare, differential

import clgems
from bench.measure import to_clgems

# A long line, many lines and few lines in either direction, and short ones.
LARGE = [
    ((300_001,), 0),
    ((40, 3001), 1),
    ((3001, 40), 0),
    ((20_000, 5), 0),
    ((20_000, 5), 1),
    ((3, 50, 2000), 1),
]


def ours(name, x, *args):
    result = getattr(clgems, name)(to_clgems(x), *args)
    return (
        [*map(torch.from_dlpack, result)]
        if isinstance(result, tuple)
        else torch.from_dlpack(result)
    )


def assert_near(found, exact, scale=0.0, steps=16):
    """Within one rounding to the dtype, and some steps of the one that it is worked out in."""
    facts = torch.finfo(found.dtype)
    share = facts.eps + steps * min(facts.eps, 2**-23)
    near = (found - exact).abs() <= share * (exact.abs() + scale) + facts.tiny
    assert (near | (found == exact.to(found.dtype)) | (found.isnan() & exact.isnan())).all()


def with_specials(d, x):
    x = x.contiguous().clone()
    for _ in range(d.integer(0, 4) if x.numel() and x.is_floating_point() else 0):
        x.view(-1)[d.integer(0, x.numel() - 1)] = d.among(math.nan, math.inf, -math.inf, 0.0, -0.0)
    return d.laid_out(x)


@differential
def test_cumprod_of_integers(d):
    x = d.numbers(d.shape(), d.among(*(dtype for dtype in DTYPES if dtype not in FLOATS)))
    compare(d, torch.cumprod, clgems.cumprod, x, d.dim(x.shape), spoil=False)


@differential
def test_cumprod_of_floats(d):
    x = with_specials(d, d.numbers(d.shape(), d.among(*FLOATS)))
    dim = d.dim(x.shape)
    assert_near(ours("cumprod", x, dim), x.double().cumprod(dim), steps=40)
    d.tally["compared"] += 1


@differential
def test_logcumsumexp(d):
    x = with_specials(d, d.numbers(d.shape(), d.among(*FLOATS)) * d.among(1, 30, 1e4))
    dim = d.dim(x.shape)
    assert_near(ours("logcumsumexp", x, dim), x.double().logcumsumexp(dim), scale=1)
    d.tally["compared"] += 1


def assert_same_extremes(name, x, dim):
    for found, expected in zip(ours(name, x, dim), getattr(x, name)(dim), strict=True):
        torch.testing.assert_close(found, expected, rtol=0, atol=0, equal_nan=True)
        assert torch.equal(found.signbit() & (found == 0), expected.signbit() & (found == 0))


@differential
def test_cummax_and_cummin(d):
    shape, dtype = d.shape(), d.among(*DTYPES)
    x = with_specials(d, d.numbers(shape, dtype) if d.flag() else d.integers(shape, -1, 2, dtype))
    assert_same_extremes(d.among("cummax", "cummin"), x, d.dim(shape))
    d.tally["compared"] += 1


@pytest.mark.parametrize(("shape", "dim"), LARGE)
def test_large_scans_agree_with_pytorch(shape, dim):
    steps = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    walk = steps.cumsum(dim).round()
    assert_same_extremes("cummax", walk, dim)
    assert_near(ours("logcumsumexp", walk, dim), walk.double().logcumsumexp(dim), scale=1)
    factors = (steps / 100).exp()
    exact = factors.double().cumprod(dim)
    assert_near(ours("cumprod", factors, dim), exact, steps=4 * shape[dim] ** 0.5)


@pytest.mark.parametrize("size", [100, 300_000])
def test_a_product_stays_zero_though_a_later_part_of_it_overflows(size):
    assert not ours("cumprod", torch.arange(float(size)), 0).any()


def test_a_float32_product_comes_back_into_range():
    x = torch.tensor([2.0**100, 2.0**100, 2.0**-120, 2.0**-120, 2.0**-120, 2.0**100])
    assert torch.equal(ours("cumprod", x, 0), x.double().cumprod(0).float())


def test_logcumsumexp_keeps_infinities():
    x = torch.tensor([-math.inf, -math.inf, 1, math.inf, math.inf, -math.inf, math.nan, math.inf])
    torch.testing.assert_close(ours("logcumsumexp", x, 0), x.logcumsumexp(0), equal_nan=True)


def test_logcumsumexp_counts_terms_that_are_each_too_small_to_show():
    x = torch.full([300_000], -18.0)
    x[:2] = 0
    assert_near(ours("logcumsumexp", x, 0), x.double().logcumsumexp(0))
