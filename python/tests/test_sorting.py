"""The sorting operators against PyTorch, whose stable sort also says which of equals is taken."""

import collections
import math

import pytest
import torch
from differential import BITS, DTYPES, NUMBERS, compare, differential, method, size_of

import clgems


def keys(d, dtypes=DTYPES):
    """Any bits, or many ties."""
    shape, dtype = d.shape(), d.among(*dtypes)
    return d.patterns(shape, dtype) if d.flag() else d.integers(shape, 0, 3, dtype)


def compare_both(d, theirs, ours, *args, **options):
    for part in range(2):
        compare(
            d,
            lambda *args, part=part: theirs(*args)[part],
            lambda *args, part=part: ours(*args)[part],
            *args,
            **options,
        )


def stable_sort(x, dim=-1, descending=False):
    return x.sort(dim=dim, descending=descending, stable=True)


def ranks(x, dim, first, count, descending=False, keepdim=True):
    parts = stable_sort(x, dim, descending)
    parts = [part.narrow(dim, first, count) if x.ndim else part for part in parts]
    return parts if keepdim else [part.squeeze(dim) for part in parts]


def assert_same_values(found, expected):
    torch.testing.assert_close(found, expected, rtol=0, atol=0, equal_nan=True)


@differential
def test_sort(d):
    x = keys(d)
    compare_both(d, stable_sort, stable_sort, x, d.dim(x.shape), d.flag())


@differential
def test_argsort(d):
    x = keys(d)
    compare(d, lambda *args: stable_sort(*args)[1], clgems.argsort, x, d.dim(x.shape), d.flag())


@differential
def test_topk(d):
    def theirs(x, k, dim, largest):
        values = x.topk(k, dim, largest).values
        expected = ranks(x, dim, 0, k, largest)
        assert_same_values(expected[0], values)
        return expected

    x = keys(d, NUMBERS)
    dim = d.dim(x.shape)
    k = d.integer(0 if x.ndim else 1, size_of(x.shape, dim) + 1)
    compare_both(d, theirs, method("topk"), x, k, dim, d.flag(), spoil=False)


@differential
def test_kthvalue(d):
    def theirs(x, k, dim, keepdim):
        values = x.kthvalue(k, dim, keepdim).values
        expected = ranks(x, dim, k - 1, 1, keepdim=keepdim)
        assert_same_values(expected[0], values)
        return expected

    x = keys(d, NUMBERS)
    dim = d.dim(x.shape)
    k = d.integer(1, size_of(x.shape, dim) + 1)
    compare_both(d, theirs, clgems.kthvalue, x, k, dim, d.flag())


@differential
def test_median_along_a_dim(d):
    x = keys(d, NUMBERS)
    compare_both(d, torch.median, clgems.median, x, d.dim(x.shape), d.flag())


@differential
def test_median_of_all(d):
    x = d.numbers([size or 1 for size in d.shape()], d.among(*NUMBERS))
    compare(d, torch.median, clgems.median, x, spoil=False)


@differential
def test_the_uniques(d):
    name, part = d.among("unique", "unique_consecutive"), d.integer(0, 2)

    def call(x):
        return getattr(x, name)(return_inverse=True, return_counts=True)[part]

    compare(d, call, call, d.integers(d.shape(), 0, d.among(2, 100), d.among(*DTYPES)))


@differential
def test_the_uniques_along_a_dim(d):
    name, part = d.among("unique", "unique_consecutive"), d.integer(0, 2)

    def call(x, dim):
        return getattr(x, name)(return_inverse=True, return_counts=True, dim=dim)[part]

    # Slices that repeat, and that differ in few places.
    shape = d.shape(1, 3)
    dim = d.dim(shape)
    x = (d.integers(shape, 0, d.among(2, 10), torch.int64) == 0).to(d.among(*DTYPES))
    picks = torch.randint(max(shape[dim] // 2, 1), [shape[dim]], generator=d.generator)
    compare(d, call, call, d.laid_out(x.index_select(dim, picks)), dim)


@differential
def test_isin(d):
    invert = d.flag()
    elements = d.integers(d.shape(), 0, 50, d.among(*NUMBERS))
    test_elements = d.integers(d.shape(0, 2), 0, 50, d.among(elements.dtype, torch.int64))
    args = d.among((elements, test_elements), (elements, 7), (7.0, test_elements))
    compare(
        d,
        lambda *args: torch.isin(*args, invert=invert),
        lambda *args: clgems.isin(*args, invert=invert),
        *args,
    )


def on_host(result):
    return [torch.from_dlpack(part) for part in result]


def assert_same_bits(found, expected):
    for ours, theirs in zip(on_host(found), expected, strict=True):
        bits = BITS[theirs.element_size()]
        assert torch.equal(ours.view(bits), theirs.contiguous().view(bits))


@pytest.fixture(scope="module", params=["", "generic"], ids=["own backend", "generic"])
def context(request):
    tuning = "sort.select_elements = 0\nsort.summed_chunks = 3"
    return clgems.Context(backend=request.param, tuning_file="off", tuning=tuning)


def long_lines(length, dtype):
    """Random with both zeros and both NaNs; all at either extreme; few values; in either order."""
    x = torch.randn(length, generator=torch.Generator().manual_seed(length), dtype=torch.float64)
    if dtype.is_floating_point:
        low, high, special = -math.inf, math.nan, x.clone()
        for start, value in enumerate([0.0, -0.0, math.nan, -math.nan, math.inf]):
            special[start + 3 :: 997] = value
    else:
        low, high = torch.iinfo(dtype).min, torch.iinfo(dtype).max
        x = special = x * high / 8
    extremes = [torch.full([length], value, dtype=dtype) for value in (low, high)]
    lines = [special, x.sign(), x.sort().values, x.sort(descending=True).values]
    return torch.stack([line.to(dtype) for line in lines] + extremes)


# Either side of a tile, of a whole merge on a CPU, and of positions in 16 bits.
@pytest.mark.parametrize("length", [1025, 1408, 1409, 65536, 70001])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int64], ids=str)
def test_long_lines_are_ranked_as_a_stable_sort_ranks_them(context, length, dtype):
    x = long_lines(length, dtype)
    ours = clgems.from_dlpack(x, context=context)
    for descending in (False, True):
        expected = stable_sort(x, -1, descending)
        assert_same_bits(ours.sort(descending=descending), expected)
        for k in (1, 50, 500, length // 5, length):
            found = ours.topk(k, largest=descending)
            assert_same_bits(found, [part[:, :k] for part in expected])
    assert_same_bits(ours.median(1), x.median(1))
    for k in (3, length // 3, length):
        assert_same_bits(ours.kthvalue(k), ranks(x, 1, k - 1, 1, keepdim=False))


def test_one_long_line_is_shared_among_work_groups(context):
    x = torch.randn(500_000, generator=torch.Generator().manual_seed(0))
    ours = clgems.from_dlpack(x, context=context)
    assert_same_bits(ours.sort(), stable_sort(x))
    assert_same_bits(ours.topk(20), ranks(x, 0, 0, 20, descending=True))
    assert ours.median().item() == x.median().item()


def test_a_tensor_can_be_sorted_into_itself():
    x = clgems.tensor([3.0, 1.0, 2.0])
    found = clgems.sort(x, out=(x, False))
    assert (x.tolist(), found.indices) == ([1, 2, 3], None)


def test_the_zeros_are_one_value_and_no_nan_equals_another():
    x = clgems.tensor([math.nan, -0.0, 0.0, 1.0, math.nan, math.nan])
    values, counts = clgems.unique(x, return_counts=True)
    assert (str(values.tolist()), counts.tolist()) == (
        "[-0.0, 1.0, nan, nan, nan]",
        [2, 1, 1, 1, 1],
    )
    assert len(x.unique_consecutive(dim=0)) == 5
    for repeats in (1, 50):
        found = clgems.isin(x, clgems.tensor([0.0, math.nan] * repeats))
        assert found.tolist() == [False, True, True, False, False, False]


def test_a_number_beyond_the_dtype_is_not_among_its_elements():
    assert not clgems.isin(clgems.tensor([44], dtype=clgems.uint8), 300).item()


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32], ids=str)
@pytest.mark.parametrize("number", [65510, 100_000, -1e300])
def test_isin_rounds_a_number_beyond_a_dtype_of_floats(dtype, number):
    x = torch.tensor([1, 65504, math.inf, -math.inf], dtype=dtype)
    assert clgems.isin(clgems.from_dlpack(x), number).tolist() == torch.isin(x, number).tolist()


@pytest.mark.parametrize("strategy", ["merge", "tournament", "select", "radix"])
def test_a_nan_is_the_median_whatever_strategy_is_asked_for(strategy):
    context = clgems.Context(tuning=f"sort.strategy = {strategy}")
    found = clgems.tensor([1, 2, math.nan, 3, 4, 5], context=context).median(0)
    assert math.isnan(found.values.item())
    assert found.indices.item() == 2


def test_the_median_of_nothing_is_nan():
    assert math.isnan(clgems.empty(0).median().item())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda x: x.topk(4), "k is 4, expected 0 up to the size of dim 1, which is 3"),
        (lambda x: x.kthvalue(0), "k is 0, expected 1 up to"),
        (lambda x: x[:0].median(0), "dim 0 has no median"),
        (lambda x: x[:0].long().median(), "int64 has no NaN"),
        (lambda x: x.unique(dim=2), "unique: dim 2 is out of range for a 2-d input"),
        (lambda x: x[:0].unique_consecutive(dim=1), "slices of input along dim 1 are empty"),
        (lambda x: x[0, :1].expand(1 << 31).argsort(), "at most 2147483647 elements"),
        (lambda x: clgems.randperm(-1), "n is negative"),
        (lambda x: clgems.randperm(258, dtype=clgems.bfloat16), "only up to 256"),
    ],
)
def test_a_refusal_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(clgems.ones(2, 3))


@pytest.mark.parametrize("n", [0, 1, 16384, 100_000])
def test_randperm_is_a_permutation_that_a_seed_repeats(n):
    generator = clgems.Generator()
    first, second = (clgems.randperm(n, generator=generator.manual_seed(1)) for _ in range(2))
    third = clgems.randperm(n, generator=generator)
    assert (first.dtype, sorted(first.tolist())) == (clgems.int64, list(range(n)))
    assert first.tolist() == second.tolist()
    assert n < 2 or third.tolist() != first.tolist()


def test_randperm_favours_no_order():
    """A fifth of these neighbours have equal keys, which a stable sort would leave ascending."""
    generator = clgems.Generator().manual_seed(2)
    order = torch.from_dlpack(clgems.randperm(16384, generator=generator))
    assert abs((order.diff() > 0).double().mean() - 0.5) < 0.01

    draws = [tuple(clgems.randperm(3, generator=generator).tolist()) for _ in range(1200)]
    counts = collections.Counter(draws)
    assert len(counts) == 6
    assert all(abs(count - 200) < 55 for count in counts.values())
