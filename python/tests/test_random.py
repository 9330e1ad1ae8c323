"""Generators, the random functions' arguments, and the statistics of what they draw.

Every draw is seeded, and each bound is one that a true sample passes 999 times in 1,000 or more.
"""

import copy
import math
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import clgems

COUNT = 1 << 19


def seeded(seed=1):
    return clgems.Generator().manual_seed(seed)


def sample(method, *args, seed=1, dtype=clgems.float32):
    x = clgems.empty(COUNT, dtype=dtype)
    return getattr(x, method)(*args, generator=seeded(seed)).numpy()


def assert_even(bins, count):
    """Pearson's test that each of 0 to count - 1 is as likely as any other."""
    found = np.bincount(bins.astype(np.int64), minlength=count)
    assert len(found) == count
    expected = len(bins) / count
    statistic = ((found - expected) ** 2 / expected).sum()
    assert statistic < count + 5 * math.sqrt(2 * count)


def assert_frequency(events, p):
    assert abs(events.mean(dtype=np.float64) - p) < 4 * math.sqrt(p * (1 - p) / events.size)


@pytest.mark.parametrize(
    ("method", "distribution", "args"),
    [
        ("uniform_", torch.distributions.Uniform, (-3.0, 5.0)),
        ("normal_", torch.distributions.Normal, (2.0, 3.0)),
        ("exponential_", torch.distributions.Exponential, (4.0,)),
    ],
)
def test_reals_follow_their_distribution_and_not_their_neighbours(method, distribution, args):
    shares = distribution(*args).cdf(torch.tensor(sample(method, *args)).double()).numpy()
    assert_even(shares * 1000, 1000)
    digits = (shares * 30).astype(np.int64)
    for lag in (1, 2, 4):
        pairs = digits.reshape(-1, 2, lag)
        assert_even((pairs[:, 0] * 30 + pairs[:, 1]).ravel(), 900)


def test_normals_have_tails():
    assert_frequency(abs(sample("normal_")) > 3.5, math.erfc(3.5 / math.sqrt(2)))


def test_neighbouring_seeds_are_unrelated():
    first, second = (sample("random_", 30, seed=seed) for seed in (1, 2))
    assert_even(first * 30 + second, 900)


@pytest.mark.parametrize("high", [3 << 30, 3 << 61])
def test_integers_have_no_bias_where_too_few_bits_would_show_most(high):
    integers = sample("random_", high, dtype=clgems.int64)
    assert_even(integers % 24, 24)
    assert_even(integers // (high // 24), 24)


def test_events_have_their_probability():
    assert_frequency(sample("bernoulli_", 0.01), 0.01)
    chances = clgems.tensor([[0.25], [0.9]]).expand(2, COUNT)
    rare, common = clgems.bernoulli(chances, generator=seeded()).numpy()
    assert_frequency(rare, 0.25)
    assert_frequency(common, 0.9)


def test_dropout_is_pytorchs_product_with_its_own_mask():
    host = torch.linspace(-9, 9, COUNT)
    host[:40] = math.inf
    x = clgems.from_dlpack(host)
    out, mask = clgems.native_dropout(x, 0.3, True, generator=seeded())
    assert mask.dtype is clgems.bool
    assert_frequency(mask.numpy(), 0.7)
    np.testing.assert_array_equal(out.numpy(), host * torch.from_dlpack(mask) * (1 / 0.7))
    np.testing.assert_array_equal(clgems.dropout(x, 0.3, generator=seeded()).numpy(), out.numpy())
    assert clgems.dropout(x, 0.3, inplace=True, generator=seeded()) is x
    np.testing.assert_array_equal(x.numpy(), out.numpy())


def test_dropout_draws_nothing_outside_training():
    x, generator = clgems.ones(3), seeded()
    assert clgems.dropout(x, 0.5, training=False, generator=generator) is x
    assert clgems.dropout(x, 0, generator=generator) is x
    out, mask = clgems.native_dropout(x, 0.5, False, generator=generator)
    assert (out.tolist(), mask.tolist(), generator.offset) == ([1, 1, 1], [True] * 3, 0)


FORMS = {
    "rand": (lambda x, **g: clgems.rand(2, 9, **g), "uniform_", ()),
    "rand out": (lambda x, **g: clgems.rand((2, 9), out=x, **g), "uniform_", ()),
    "rand_like": (clgems.rand_like, "uniform_", ()),
    "uniform": (lambda x, **g: clgems.uniform(x, 2, 5, **g), "uniform_", (2, 5)),
    "randn": (lambda x, **g: clgems.randn([2, 9], **g), "normal_", ()),
    "randn_like": (clgems.randn_like, "normal_", ()),
    "normal": (lambda x, **g: clgems.normal(2, 5, (2, 9), **g), "normal_", (2, 5)),
    "exponential": (lambda x, **g: clgems.exponential(x, 3, **g), "exponential_", (3,)),
    "randint high": (lambda x, **g: clgems.randint(50, (2, 9), **g), "random_", (0, 50)),
    "randint named": (lambda x, **g: clgems.randint(high=50, size=(2, 9), **g), "random_", (50,)),
    "randint size": (lambda x, **g: clgems.randint(50, size=(2, 9), **g), "random_", (50,)),
    "randint both": (lambda x, **g: clgems.randint(-4, 50, (2, 9), **g), "random_", (-4, 50)),
    "randint_like": (lambda x, **g: clgems.randint_like(x, 50, **g), "random_", (0, 50)),
    "random_ to": (lambda x, **g: x.random_(to=50, **g), "random_", (0, 50)),
    "random_ all": (lambda x, **g: x.random_(**g), "random_", (0, 2**24 + 1)),
    "random_ from": (
        lambda x, **g: x.random_(2**24 - 2, None, **g),
        "random_",
        (2**24 - 2, 2**24 + 1),
    ),
    "bernoulli": (lambda x, **g: x.bernoulli(**g), "bernoulli_", (0.25,)),
    "bernoulli p": (lambda x, **g: clgems.bernoulli(x, 0.75, **g), "bernoulli_", (0.75,)),
    "bernoulli_ p": (lambda x, **g: x.bernoulli_(x[0], **g), "bernoulli_", (0.25,)),
}


@pytest.mark.parametrize(("form", "method", "args"), FORMS.values(), ids=FORMS)
def test_every_form_draws_as_its_method_from_either_generator(form, method, args):
    expected = getattr(clgems.empty(2, 9), method)(*args, generator=seeded(5)).tolist()
    clgems.manual_seed(5)
    assert form(clgems.full((2, 9), 0.25), generator=seeded(5)).tolist() == expected
    assert form(clgems.full((2, 9), 0.25)).tolist() == expected


def test_the_dtypes_are_pytorchs():
    assert clgems.rand(0).dtype is clgems.randn(0).dtype is clgems.float32
    assert clgems.randint(3, (0,)).dtype is clgems.int64
    assert clgems.randint_like(clgems.empty(0, dtype=clgems.int8), 3).dtype is clgems.int8
    assert clgems.randn_like(clgems.empty(0), dtype=torch.float16).dtype is clgems.float16
    assert clgems.rand(()).shape == ()


def test_a_view_gets_the_numbers_of_its_positions_and_its_gaps_stay():
    base = clgems.full((6, 4), -1.0)
    base[::2].T.uniform_(generator=seeded())
    assert base[::2].T.tolist() == clgems.rand(4, 3, generator=seeded()).tolist()
    assert base[1::2].tolist() == [[-1] * 4] * 3


def test_calls_go_on_where_the_last_block_ended():
    generator = seeded()
    whole = clgems.randn(16, generator=seeded()).tolist()
    assert clgems.randn(5, generator=generator).tolist() == whole[:5]
    assert generator.offset == 2
    assert clgems.randn(8, generator=generator).tolist() == whole[8:]
    generator.offset = 1
    assert clgems.randn(4, generator=generator).tolist() == whole[4:8]


@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        copy.deepcopy,
        lambda g: pickle.loads(pickle.dumps(g)),
        lambda g: clgems.Generator().set_state(g.get_state()),
    ],
)
def test_a_copy_of_a_generator_draws_the_same_on_its_own(clone):
    generator = seeded(-1)
    clgems.rand(9, generator=generator)
    other = clone(generator)
    drawn = clgems.rand(9, generator=generator).tolist()
    assert (other.initial_seed(), other.offset) == (2**64 - 1, 3)
    assert clgems.rand(9, generator=other).tolist() == drawn


def test_the_default_generator_is_saved_and_restored():
    assert clgems.manual_seed(3) is clgems.default_generator
    clgems.rand(9)
    state = clgems.get_rng_state()
    assert (clgems.initial_seed(), state) == (3, bytes([3] + [0] * 7) * 2)
    drawn = clgems.rand(9).tolist()
    clgems.set_rng_state(state)
    assert clgems.rand(9).tolist() == drawn


def test_a_seed_that_is_not_given_comes_from_the_system():
    generator = clgems.Generator()
    assert generator.seed() != generator.seed() == generator.initial_seed()
    command = [sys.executable, "-c", "import clgems; print(clgems.initial_seed())"]
    assert subprocess.check_output(command) != subprocess.check_output(command)


def test_threads_never_get_the_same_stretch():
    generator = seeded()
    with ThreadPoolExecutor(8) as pool:
        rows = list(pool.map(lambda _: clgems.rand(8, generator=generator), range(2000)))
    expected = clgems.rand(2000, 8, generator=seeded()).tolist()
    assert sorted(row.tolist() for row in rows) == sorted(expected)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: clgems.rand(3, generator=torch.Generator()), TypeError, "a clgems.Generator"),
        (lambda x: clgems.rand(3, dtype=clgems.int32), ValueError, "has dtype int32"),
        (lambda x: clgems.rand(4, out=x), ValueError, r"out has shape \[3\], expected \[4\]"),
        (lambda x: clgems.rand(3, out=x, dtype=clgems.float16), ValueError, "expected float16"),
        (lambda x: clgems.rand(3, out=x, context=clgems.Context()), ValueError, "another context"),
        (lambda x: clgems.bernoulli(x[1:], 0.5, out=x), ValueError, "out has shape"),
        (lambda x: clgems.randint(0, 5), TypeError, "size is missing"),
        (lambda x: clgems.randint(0.5, (3,)), TypeError, "high must be an integer"),
        (lambda x: clgems.randint_like(x), TypeError, "high is missing"),
        (lambda x: x.random_(0, -(2**63)), ValueError, "is not less than high"),
        (lambda x: x.normal_(std=-1), ValueError, "std is -1"),
        (lambda x: x.expand(2, 3).uniform_(), ValueError, "may overlap itself"),
        (lambda x: clgems.dropout(x, 1.5, training=False), ValueError, "p is 1.5"),
        (lambda x: clgems.manual_seed(2**64), ValueError, "seed is 18446744073709551616"),
        (lambda x: clgems.manual_seed(1.5), TypeError, "seed must be an integer"),
        (lambda x: setattr(clgems.default_generator, "offset", -1), ValueError, "offset is -1"),
        (lambda x: clgems.set_rng_state(b"short"), ValueError, "the 16 bytes"),
        (lambda x: clgems.set_rng_state(7), TypeError, "the 16 bytes"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_generator_alone(call, error, message):
    state = clgems.get_rng_state()
    with pytest.raises(error, match=message):
        call(clgems.empty(3))
    assert clgems.get_rng_state() == state


def test_a_bad_probability_in_a_tensor_is_raised_at_the_next_wait():
    drawn = clgems.tensor([0.5, 2.0]).bernoulli()
    with pytest.raises(IndexError, match="p holds a number that is not from 0 to 1"):
        drawn.tolist()


def test_normal_takes_tensors_of_means_and_deviations():
    mean, std = clgems.tensor([[0.0], [100.0]]), clgems.tensor([0.0, 2.0, 4.0])
    noise = clgems.randn(2, 3, generator=clgems.Generator().manual_seed(5))
    drawn = clgems.normal(mean, std, generator=clgems.Generator().manual_seed(5))
    assert drawn.tolist() == (mean + noise * std).tolist()
    with pytest.raises(ValueError, match="std is -1"):
        clgems.normal(mean, -1)


def test_a_refused_normal_of_tensors_draws_nothing():
    generator = clgems.Generator().manual_seed(5)
    for out in (clgems.ones(3), clgems.ones(8, dtype=clgems.int32)):
        with pytest.raises(ValueError, match="normal: out has"):
            clgems.normal(clgems.ones(8), 1.0, generator=generator, out=out)
    with pytest.raises(ValueError, match="out may overlap itself"):
        clgems.normal(clgems.ones(8), 1.0, generator=generator, out=clgems.ones(1).expand(8))
    with pytest.raises(ValueError, match=r"normal: mean and std have shapes \[8\] and \[3\]"):
        clgems.normal(clgems.ones(8), clgems.ones(3), generator=generator)
    assert generator.offset == 0


def test_a_normal_of_tensors_has_the_first_ones_dtype_and_is_rounded_once():
    def drawn(*args, **options):
        return clgems.normal(*args, generator=clgems.Generator().manual_seed(5), **options)

    found = drawn(clgems.ones(64, dtype=clgems.float16), clgems.tensor(3.0))
    assert found.dtype is clgems.float16
    assert found.tolist() == drawn(1.0, 3.0, (64,), dtype=clgems.float16).tolist()
