"""The reductions against PyTorch, whose sums are taken in float64."""

import math
import platform

import pytest
import torch
from differential import DTYPES, FLOATS, compare, differential, own_dtype

import clgems
from bench.measure import as_tuple, to_clgems

NAN, INF = math.nan, math.inf
# Each crosses a switch point of some strategy, with an odd size or an aligned one.
LARGE = [
    ((3, 70001), 1),
    ((300, 1024), 1),
    ((5001, 3), 1),
    ((1031, 77), 1),
    ((70001, 3), 0),
    ((300, 1024), 0),
    ((5, 9001), 0),
    ((41, 13, 67), 1),
    ((9, 500, 3), 1),
]
BACKENDS = ["cpu", "nvidia"]


def run(name, x, *args, **options):
    found = getattr(clgems, name)(to_clgems(x), *args, **options)
    if isinstance(found, tuple):
        return tuple(map(torch.from_dlpack, found))
    return torch.from_dlpack(found)


def assert_close(found, exact, scale=1.0):
    """To one rounding, and a few of float32's at the size of `scale`."""
    own = torch.finfo(found.dtype)
    slack = 16 * min(own.eps, 2**-23) * scale + own.tiny
    rounded = exact.to(found.dtype).double()
    torch.testing.assert_close(found.double(), rounded, rtol=own.eps, atol=slack, equal_nan=True)


def some_dims(d, shape):
    dims = {d.dim(shape) % max(len(shape), 1) for _ in range(d.integer(1, 3))}
    return d.among(None, d.dim(shape), tuple(dims), tuple(dims))


def with_ties(d, shape, dtype):
    values = torch.randint(-3, 4, shape, generator=d.generator).to(dtype)
    if dtype.is_floating_point and d.flag():
        values[torch.rand(shape, generator=d.generator) < 0.1] = d.among(NAN, INF, -INF)
    return d.laid_out(values)


def both(name, part=None, **options):
    """PyTorch's function and ours. NaNs and zeros are made alike, since their bits may differ."""

    def of(library):
        def call(*args):
            found = getattr(library, name)(*args, **options)
            found = torch.from_dlpack(found if part is None else found[part])
            return found.nan_to_num(nan=77) + 0 if found.is_floating_point() else found

        return call

    return of(torch), of(clgems)


@differential
def test_sum(d):
    x = d.numbers(d.shape(), d.among(*DTYPES))
    compare(d, torch.sum, clgems.sum, x, some_dims(d, x.shape), d.flag(), sums=True)


@differential
def test_nansum(d):
    x = with_ties(d, d.shape(), d.among(torch.float32, torch.float16, torch.int32))
    compare(d, *both("nansum"), x, some_dims(d, x.shape), d.flag())


@differential
def test_mean(d):
    x = d.numbers([size or 2 for size in d.shape()], d.among(*FLOATS, torch.int32))
    compare(d, torch.mean, clgems.mean, x, some_dims(d, x.shape), d.flag(), sums=True)


@differential
def test_prod(d):
    dtype = d.among(torch.float32, torch.bfloat16, torch.int64, torch.int8, torch.bool)
    x = d.numbers(d.shape(), dtype)
    x = torch.copysign(2 ** x.round().clamp(-1, 1), x) if dtype.is_floating_point else x
    compare(d, *both("prod"), x, d.dim(x.shape), d.flag())


@differential
def test_amax_and_amin(d):
    x = with_ties(d, d.shape(), d.among(*DTYPES))
    compare(d, *both(d.among("amax", "amin")), x, some_dims(d, x.shape) or (), d.flag())


@differential
def test_aminmax(d):
    x = with_ties(d, d.shape(1), d.among(torch.float32, torch.int8))
    options = {"dim": d.among(None, d.dim(x.shape)), "keepdim": d.flag()}
    compare(d, *both("aminmax", d.integer(0, 1), **options), x, spoil=False)


@differential
def test_max_and_min_along_a_dim(d):
    x = with_ties(d, d.shape(), d.among(torch.float32, torch.bfloat16, torch.int64, torch.bool))
    compare(d, *both(d.among("max", "min"), d.integer(0, 1)), x, d.dim(x.shape), d.flag())


@differential
def test_argmax_and_argmin(d):
    x = with_ties(d, d.shape(), d.among(torch.float32, torch.bfloat16, torch.int64, torch.bool))
    dim = d.among(None, d.dim(x.shape))
    compare(d, *both(d.among("argmax", "argmin")), x, dim, d.flag())


@differential
def test_any_and_all(d):
    x = with_ties(d, d.shape(), d.among(*DTYPES))
    dims = d.among(some_dims(d, x.shape), ())
    compare(d, *both(d.among("any", "all")), x, dims, d.flag())


@differential
def test_count_nonzero(d):
    x = with_ties(d, d.shape(), d.among(*DTYPES))
    compare(d, *both("count_nonzero"), x, some_dims(d, x.shape))


@differential
def test_dot(d):
    size, dtype = d.size(), d.among(torch.float32, torch.bfloat16, torch.int8, torch.int64)
    x, y = d.numbers([size], dtype), d.numbers([size], dtype)
    compare(d, torch.dot, clgems.dot, x, y, sums=True)


@differential
def test_trace(d):
    x = d.numbers(d.shape(2, 2), d.among(torch.float32, torch.int8))
    compare(d, torch.trace, clgems.trace, x, sums=True)


@differential
def test_equal(d):
    x = with_ties(d, d.shape(), d.among(torch.float32, torch.bfloat16, torch.int64))
    y = d.laid_out(x.to(d.among(x.dtype, torch.float32)).clone())
    functions = [lambda a, b, f=f: torch.tensor(f(a, b)) for f in (torch.equal, clgems.equal)]
    compare(d, *functions, x, y)


@pytest.mark.filterwarnings("ignore:.*degrees of freedom")
@differential
def test_moments_norms_and_logsumexp(d):
    x = d.numbers(d.shape(), d.among(torch.float32, torch.bfloat16, torch.float64))
    options = {"dim": some_dims(d, x.shape), "keepdim": d.flag()}
    name = d.among("var", "std", "var_mean", "std_mean", "norm", "logsumexp")
    if name == "norm":
        options["p"] = d.among(2, 1, 0, 2.5, *([INF, -INF, -1] if x.numel() else []))
    elif name == "logsumexp":
        options["dim"] = d.dim(x.shape)
    else:
        options["correction"] = d.among(None, 0, 1.5)
    found, exact = run(name, x, **options), getattr(torch, name)(x.double(), **options)
    for ours, theirs in zip(as_tuple(found), as_tuple(exact), strict=True):
        assert ours.dtype == x.dtype
        assert_close(ours, theirs, float(theirs.nan_to_num(0, 0, 0).abs().sum()) + 4)
    d.tally["compared" if x.numel() else "empty"] += 1


@pytest.fixture(params=BACKENDS)
def backend(request):
    """The strategies for CPUs, and those for GPUs."""
    usual = clgems.default_context()
    own = usual.device.backend if not usual.device.is_cpu else request.param
    clgems.set_default_context(clgems.Context(usual.device, backend=own))
    yield
    clgems.set_default_context(usual)


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize(("shape", "dim"), LARGE)
def test_large_reductions(shape, dim):
    x = torch.randn(shape, generator=torch.Generator().manual_seed(0)).bfloat16()
    assert_close(run("sum", x, dim), x.double().sum(dim), math.sqrt(shape[dim]) * 4)
    values, indices = run("max", x, dim)
    assert torch.equal(indices, x.argmax(dim))
    assert torch.equal(values, x.amax(dim))


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("dims", [(0, 2), (0, 2, 4), (1, 3), (0, 1, 4)])
def test_dims_that_lie_apart(dims):
    x = torch.randint(-9, 9, (6, 5, 70, 3, 37), generator=torch.Generator().manual_seed(0))
    assert torch.equal(run("sum", x.bfloat16(), dims), x.sum(dims).bfloat16())


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize(("shape", "dim"), [((1 << 22,), 0), ((1 << 18, 16), 0)])
def test_rounding_errors_do_not_build_up_in_long_sums(shape, dim):
    x = torch.full(shape, 0.1)
    torch.testing.assert_close(run("sum", x, dim).double(), x.double().sum(dim), rtol=4e-6, atol=0)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("dim", [0, 1])
def test_16_bit_floats_are_summed_in_float32_and_divided_before_rounding(dtype, dim):
    x = torch.full((3000, 2), 100, dtype=dtype).movedim(0, dim).contiguous()
    assert run("mean", x, dim).tolist() == [100, 100]
    assert run("sum", x / 100, dim).tolist() == torch.full([2], 3000, dtype=dtype).tolist()
    assert_close(run("norm", x * 5, 2, dim), torch.full([2], 500 * math.sqrt(3000)))


def test_the_mean_of_equal_integers_is_exact():
    for count in (3, 7, 41, 49, 1001):
        assert run("mean", torch.full([count], 5.0)).item() == 5


@pytest.mark.usefixtures("backend")
def test_a_large_mean_does_not_swamp_the_variance():
    x = torch.randn(3, 9000, generator=torch.Generator().manual_seed(0)) + 1e4
    torch.testing.assert_close(run("var", x, 1).double(), x.double().var(1), rtol=2e-4, atol=0)
    assert run("var", torch.full([5000], 3e38)).item() == 0


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("dim", [0, 1])
def test_the_first_nan_and_the_lowest_of_a_tie_win(dim):
    x = torch.full((4, 40001), -INF, dtype=torch.bfloat16)
    x[1, [777, 30000]] = torch.tensor([-0.0, 0.0], dtype=x.dtype)
    x[2, [5, 20001, 20002, 39000]] = torch.tensor([INF, NAN, NAN, NAN], dtype=x.dtype)
    x[3, -1] = -1
    values, indices = run("max", x.movedim(1, dim).contiguous(), dim)
    assert indices.tolist() == [0, 777, 20001, 40000]
    assert values[1].signbit()
    assert values[2].isnan()


@pytest.mark.parametrize(("shape", "dim"), [((3, 70001), 1), ((9000, 16), 0)])
def test_the_last_group_merges_the_chunks_in_the_same_launch_time_after_time(shape, dim):
    device = clgems.current_device()
    if device.backend != "nvidia" and not (device.is_cpu and platform.machine() == "x86_64"):
        pytest.skip("nothing says that work-groups see each other's stores here")
    context = clgems.Context(
        backend="nvidia", tuning="launch.handover = fences\nreduce.launch_steps = 2"
    )
    for seed in range(3):
        x = torch.randn(shape, generator=torch.Generator().manual_seed(seed))
        own = clgems.from_dlpack(x).to(context)
        launches = context.counters()["launches"]
        positions, variances = own.argmax(dim), own.var(dim)
        assert context.counters()["launches"] - launches == 2
        assert torch.equal(torch.from_dlpack(positions), x.argmax(dim))
        assert_close(torch.from_dlpack(variances), x.double().var(dim))


def test_many_results_in_another_order_than_the_input_are_transposed_afterwards():
    x = torch.randn(300, 2, 200, generator=torch.Generator().manual_seed(0)).permute(2, 1, 0)
    context = clgems.Context(tuning="map.reorder_elements = 1000")
    own = clgems.from_dlpack(x.permute(2, 1, 0)).to(context).permute(2, 1, 0)
    launches = context.counters()["launches"]
    values, indices = own.max(1)
    assert context.counters()["launches"] - launches == 3
    assert torch.equal(torch.from_dlpack(values), x.amax(1))
    assert torch.equal(torch.from_dlpack(indices), x.argmax(1))


def test_a_flat_position_is_in_logical_order():
    x = torch.zeros(5, 7).t()
    x[2, 4] = x[3, 0] = 1
    assert run("argmax", x).item() == 2 * 5 + 4


def test_logsumexp_keeps_infinities():
    x = torch.tensor([[-INF, -INF], [INF, INF], [INF, -INF], [-INF, 1], [NAN, INF], [1e30, 1e30]])
    assert_close(run("logsumexp", x, 1), torch.tensor([-INF, INF, INF, 1, NAN, 1e30]))


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_subnormal_or_a_nan_is_not_zero_but_a_negative_zero_is(dtype):
    least = torch.finfo(dtype).tiny * torch.finfo(dtype).eps
    x = torch.tensor([[least], [NAN], [-0.0]], dtype=dtype)
    assert run("any", x, 1).tolist() == run("all", x, 1).tolist() == [True, True, False]
    assert run("count_nonzero", x).item() == 2


def test_an_empty_reduction_gives_the_identity():
    x = torch.zeros(0)
    for name, identity in {"sum": 0, "prod": 1, "any": False, "all": True, "norm": 0}.items():
        assert run(name, x).item() == identity
    assert run("all", x.to(torch.uint8)).item() == 1
    assert run("logsumexp", x, 0).item() == -INF
    assert all(found.isnan() for found in (run("mean", x), *run("var_mean", x)))
    with pytest.raises(ValueError, match=r"amax: input has shape \[0\], so there is no element"):
        run("amax", x)


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        (torch.float32, torch.int32),
        (torch.float32, torch.bfloat16),
        (torch.float32, torch.bool),
        (torch.bfloat16, torch.float32),
        (torch.int64, torch.int8),
    ],
)
def test_the_input_is_cast_to_the_dtype_before_it_is_summed(given, asked):
    x = torch.tensor([300.7, -300, 0.7, 0.7]).to(given)
    exact = x.to(asked).double().sum()
    expected = exact.to(asked) if asked.is_floating_point else exact.long().to(asked)
    assert torch.equal(run("sum", x, dtype=own_dtype(asked)), expected)


@pytest.mark.parametrize("order", [2, INF, -INF])
def test_a_norm_may_be_wider_than_its_input(order):
    x = torch.tensor([1.5, -0.25, 0.75])
    assert_close(run("norm", x, order, dtype=clgems.float64), x.double().norm(order))


def test_max_has_pytorchs_three_forms():
    x = clgems.tensor([[1, 5], [7, 2]])
    assert x.max().item() == 7
    assert x.max(x.t()).tolist() == [[1, 7], [7, 2]]
    assert (x.min(dim=1).values.tolist(), x.min(dim=1).indices.tolist()) == ([1, 2], [0, 1])
    with pytest.raises(TypeError, match="keepdim only with dim"):
        x.max(keepdim=True)


def test_unbiased_may_stand_in_the_place_of_dim():
    x = clgems.tensor([1.0, 3.0])
    assert (x.var().item(), x.var(False).item(), x.var(0, False).item()) == (2, 1, 1)


def test_a_result_may_overlap_the_input():
    x = clgems.tensor([[1.0, 2.0], [3.0, 4.0]])
    clgems.sum(x, 1, out=x[1])
    assert x.tolist() == [[1, 2], [3, 7]]
