"""searchsorted, bucketize, bincount, histc and multinomial against PyTorch."""

import math

import pytest
import torch
from differential import DTYPES, FLOATS, NUMBERS, compare, differential

import clgems
from bench.measure import each_tensor, to_clgems

INTEGERS = [dtype for dtype in NUMBERS if dtype not in FLOATS]
pytestmark = pytest.mark.filterwarnings("ignore:.*non-contiguous")


def ours(name, *args, **options):
    return torch.from_dlpack(getattr(clgems, name)(*each_tensor(to_clgems, args), **options))


def seeded(seed=0):
    return torch.Generator().manual_seed(seed)


def with_ties(d, shape, dtype):
    x = d.integers(shape, -9, 9, dtype) if d.flag() else d.numbers(shape, dtype)
    if dtype in FLOATS and d.flag():
        x = d.laid_out(x.masked_fill(x > 1, d.among(math.nan, math.inf)))
    return x


def values_for(d, shape, dtype):
    if not shape and d.flag():
        return d.among(d.scalar(), math.nan, 65510.0)
    return with_ties(d, shape, d.among(dtype, dtype, *DTYPES))


@differential
def test_searchsorted(d):
    shape, dtype = d.shape(), d.among(*NUMBERS)
    unsorted = with_ties(d, [*(shape[:-1] if d.flag() else []), d.size()], dtype)
    ordered, order = unsorted.sort()
    options = d.among({}, {"right": True}, {"side": "right"}, {"out_int32": True})
    args = [unsorted, d.laid_out(order)] if d.flag() else [d.laid_out(ordered), None]

    def search_by(function):
        return lambda sequence, sorter, x: function(sequence, x, sorter=sorter, **options)

    both = search_by(torch.searchsorted), search_by(clgems.searchsorted)
    compare(d, *both, *args, values_for(d, shape, dtype), allowed=["for 'Bool'"])


@differential
def test_bucketize(d):
    dtype, options = d.among(*NUMBERS), {"right": d.flag(), "out_int32": d.flag()}
    boundaries = d.laid_out(with_ties(d, [d.size()], dtype).sort().values)
    both = (lambda *args, f=f: f(*args, **options) for f in (torch.bucketize, clgems.bucketize))
    compare(d, *both, values_for(d, d.shape(), dtype), boundaries)


@pytest.mark.parametrize(("rows", "size"), [((), 100_003), ((), 7), ((50,), 1000)])
def test_large_searches_agree_with_pytorch(rows, size):
    sequence = torch.randn((*rows, size), generator=seeded()).sort().values
    values = torch.randn((50, 10_001), generator=seeded())
    assert torch.equal(ours("searchsorted", sequence, values), torch.searchsorted(sequence, values))


def test_a_bad_sorter_entry_is_an_index_error():
    x = torch.tensor([1.0, 2.0])
    with pytest.raises(IndexError, match="index 2 is out of range for size 2"):
        ours("searchsorted", x, x, sorter=to_clgems(torch.tensor([0, 2])))


def test_side_and_right_must_agree():
    x = torch.tensor([1.0, 2.0])
    with pytest.raises(ValueError, match="side is 'left', but right is set"):
        ours("searchsorted", x, x, side="left", right=True)
    with pytest.raises(ValueError, match="side is 'middle'"):
        ours("searchsorted", x, x, side="middle")


@differential
def test_bincount(d):
    shape = [d.size()]
    x = d.integers(shape, d.among(0, 0, 20, -1), d.among(1, 30, 127), d.among(*INTEGERS))
    # Whole weights have exact sums.
    weights = d.integers(shape, 0, 99, d.among(*DTYPES)) if d.flag() else None
    allowed = ["weights has shape"] if shape == [0] else []
    compare(d, torch.bincount, clgems.bincount, x, weights, d.among(0, 50), allowed=allowed)


@pytest.mark.parametrize(("low", "below"), [(0, 5), (0, 3000), (5, 200_000), (99_999, 100_000)])
def test_large_bincounts_agree_with_pytorch(low, below):
    x = torch.randint(low, below, [500_003], generator=seeded())
    assert torch.equal(ours("bincount", x), x.bincount())
    weights = torch.randn(x.shape, generator=seeded())
    sums = ours("bincount", x, weights)
    assert torch.equal(sums, ours("bincount", x, weights))
    assert ((sums - x.bincount(weights.double())).abs() <= 1e-5 * x.bincount(weights.abs())).all()


def test_bincount_names_a_negative_value():
    with pytest.raises(ValueError, match="input holds a negative number, -3"):
        ours("bincount", torch.tensor([1, -3]))


@differential
def test_histc(d):
    x = with_ties(d, d.shape(), d.among(torch.float32, torch.float64))
    ends = d.among((0, 0), (-2, 3), (-9, 9), (0.1, 0.7), (4, 4), (2, 1), (0, math.inf))
    # Where all are equal, PyTorch's bin depends on how that number, less 1, rounds.
    bins = d.among(1, 7, 37) if x.unique().numel() == 1 else d.among(1, 7, 18, 100)
    compare(d, torch.histc, clgems.histc, x, bins, *ends, spoil=False)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int32])
@pytest.mark.parametrize("bins", [10, 100_000])
def test_large_histograms_agree_with_pytorch(dtype, bins):
    x = (torch.randn([1001, 503], generator=seeded()) * 30).to(dtype)
    wide = x.float() if dtype in FLOATS else x.double()
    assert torch.equal(ours("histc", x, bins), wide.histc(bins).to(dtype))


def test_an_element_on_an_edge_of_histc_goes_to_the_bin_above():
    for bins in range(1, 200):
        assert (ours("histc", torch.arange(float(bins)), bins, 0, bins) == 1).all()


@pytest.mark.parametrize("end", [3e38, 1e-37])
def test_histc_takes_the_widest_and_the_narrowest_range(end):
    x = torch.tensor([-end, -end / 4, end / 4, end / 3, end])
    assert ours("histc", x, 4).tolist() == [1, 1, 2, 1]


def sample(weights, count, replacement, seed=0):
    generator = clgems.Generator().manual_seed(seed)
    return ours("multinomial", weights, count, replacement, generator=generator)


def assert_distributed_as(samples, weights):
    """Each count is within five standard deviations, so it is 0 for a weight of 0."""
    chances = weights.double() / weights.double().sum()
    expected = samples.numel() * chances
    counts = samples.flatten().bincount(minlength=len(weights))
    assert ((counts - expected).abs() <= 5 * (expected * (1 - chances)).sqrt()).all()


WEIGHTS = torch.tensor([0, 1, 5, 0, 0, 2, 0.25, 3, 0, 0, 4, 0.5, 0])


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("scale", ["tiny", "max"])
def test_samples_follow_weights_of_any_magnitude(dtype, scale):
    factor = getattr(torch.finfo(dtype), scale) * (4 if scale == "tiny" else 0.2)
    weights = (WEIGHTS.double() * factor).to(dtype)
    assert_distributed_as(sample(weights, 50_000, True), WEIGHTS)
    assert_distributed_as(sample(weights.expand(50_000, -1), 1, False), WEIGHTS)


def test_without_replacement_each_sample_follows_the_weights_that_are_left():
    samples = sample(WEIGHTS.expand(50_000, -1), len(WEIGHTS), False)
    assert (samples.sort().values == torch.arange(len(WEIGHTS))).all()
    assert WEIGHTS[samples[:, : WEIGHTS.count_nonzero()]].all()
    assert_distributed_as(samples[:, 0], WEIGHTS)
    assert_distributed_as(samples[samples[:, 0] == 2, 1], WEIGHTS.index_fill(0, torch.tensor(2), 0))


def test_a_long_tail_of_small_weights_keeps_its_share():
    weights = torch.full([1 << 20], 2.0**-26)
    weights[0] = 1
    in_tail = (sample(weights, 50_000, True) > 0).long()
    assert_distributed_as(in_tail, torch.tensor([1, 2.0**-6]))


@pytest.mark.parametrize("count", [1, 100])
def test_each_row_of_a_vocabulary_gives_only_its_own_words(count):
    weights = torch.zeros(4, 128_256).scatter(1, torch.tensor([[0], [77], [64_000], [128_255]]), 1)
    assert (sample(weights, count, True) == weights.argmax(1, keepdim=True)).all()


@pytest.mark.parametrize("bad", [-1e-30, math.nan, math.inf, None])
@pytest.mark.parametrize(("count", "replacement"), [(1, False), (3, True), (3, False)])
def test_a_bad_row_of_weights_is_reported(bad, count, replacement):
    weights = torch.ones(3, 5000)
    if bad is None:
        weights[1] = 0
    else:
        weights[1, 4321] = bad
    with pytest.raises(IndexError, match="multinomial: a row of input holds a negative number"):
        sample(weights, count, replacement)


@pytest.mark.parametrize("count", [1, 3])
def test_in_checked_mode_bad_weights_change_neither_out_nor_the_generator(count):
    context, generator = clgems.Context(checked=True), clgems.Generator()
    out = clgems.full([count], 7, dtype=clgems.int64, context=context)
    with pytest.raises(IndexError):
        clgems.multinomial(
            clgems.zeros(4, context=context), count, True, generator=generator, out=out
        )
    assert (out.tolist(), generator.offset) == ([7] * count, 0)


@pytest.mark.parametrize(
    ("shape", "count", "cause"),
    [
        ((), 1, "expected 1-d or 2-d"),
        ((2, 0), 1, "nothing to draw"),
        ((3,), 0, "expected 1 or more"),
        ((3,), 4, "a row has only 3"),
    ],
)
def test_multinomial_refuses_what_cannot_be_drawn(shape, count, cause):
    with pytest.raises(ValueError, match=cause):
        sample(torch.ones(shape), count, False)
