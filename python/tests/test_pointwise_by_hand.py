"""The pointwise operators that are more than a formula of the table."""

import itertools
import math

import pytest
import torch
from differential import DTYPES, FLOATS, NUMBERS, own_dtype
from pointwise import (
    assert_near,
    assert_same,
    in_small_calls,
    name_of,
    operands,
    sample,
    special_values,
    working,
)
from torch.nn import functional

import clgems
from bench.measure import to_clgems

THREE_WIDTHS = [torch.float32, torch.bfloat16, torch.float64]


def with_gradients(function, grad, *inputs):
    """The result in float64, and then autograd's gradient of each input."""
    leaves = [tensor.double().clone().requires_grad_() for tensor in inputs]
    result = function(*leaves)
    return result.detach(), *torch.autograd.grad(result, leaves, grad.double())


@pytest.mark.parametrize("name", ["tril", "triu"])
@pytest.mark.parametrize("dtype", [torch.bool, torch.bfloat16, torch.float32, torch.int64], ids=str)
def test_a_triangle_keeps_its_side_of_any_diagonal(name, dtype):
    for shape, diagonal in itertools.product(
        [(5, 5), (3, 7), (2, 3, 6, 4), (1, 1), (0, 3), (4, 1)], [0, 1, -2, 6, -7, 2**40, -(2**40)]
    ):
        x = sample(dtype, *shape)
        for view in (x, x.mT):
            expected = getattr(torch, name)(view, diagonal)
            assert_same(getattr(clgems, name)(to_clgems(view), diagonal), expected)
            assert_same(getattr(to_clgems(view), name + "_")(diagonal), expected)


@pytest.mark.parametrize("name", ["tril", "triu"])
@pytest.mark.parametrize("dtype", [torch.bool, torch.bfloat16, torch.float32, torch.int64], ids=str)
@pytest.mark.parametrize("shape", [(2, 256, 512), (3, 301, 307)], ids=str)
def test_a_large_triangle_is_right_where_a_gpu_skips_whole_packs(name, dtype, shape):
    x = sample(dtype, *shape)
    assert_same(getattr(clgems, name)(to_clgems(x), 3), getattr(torch, name)(x, 3))


def test_a_triangle_replaces_nan_and_needs_a_matrix():
    x = torch.full((3, 3), math.nan)
    assert_same(to_clgems(x).tril(), x.tril())
    with pytest.raises(ValueError, match="2 or more dimensions"):
        clgems.ones(3).triu()


@pytest.mark.parametrize("dtype", DTYPES, ids=name_of)
def test_eye_has_ones_on_its_diagonal(dtype):
    for sizes in [(4,), (3, 7), (7, 3), (1,), (0,), (2, 0)]:
        assert_same(clgems.eye(*sizes, dtype=own_dtype(dtype)), torch.eye(*sizes, dtype=dtype))


def test_eye_and_linspace_refuse_negative_sizes():
    for attempt in (lambda: clgems.eye(-1), lambda: clgems.linspace(0, 1, -1)):
        with pytest.raises(ValueError, match="-1"):
            attempt()


@pytest.mark.parametrize("dtype", FLOATS, ids=name_of)
def test_linspace_is_even_and_exact_at_both_ends(dtype):
    for (start, end), steps in itertools.product([(0, 1), (7.3, -0.1), (2, 2)], [0, 1, 2, 7, 1000]):
        found = torch.from_dlpack(clgems.linspace(start, end, steps, dtype=own_dtype(dtype)))
        exact = torch.linspace(start, end, steps, dtype=torch.float64)
        assert_near(found, exact, ulp=2, scale=max(start, end))
        ends = [0, -1][:steps]
        assert_same(found[ends], exact[ends].to(dtype))


@pytest.mark.parametrize("dtype", [torch.int64, torch.int8], ids=name_of)
def test_linspace_truncates_to_integers(dtype):
    for args in [(0, 10, 5), (-7, 100, 9), (9.7, -3.2, 17), (5, 9, 1)]:
        found = clgems.linspace(*args, dtype=own_dtype(dtype))
        assert_same(found, torch.linspace(*args, dtype=dtype))


@pytest.mark.parametrize("dtype", FLOATS, ids=name_of)
@pytest.mark.parametrize("decimals", [0, 1, 3, -1])
def test_round_takes_decimals_and_a_half_goes_to_the_even_digit(dtype, decimals):
    halves = torch.tensor([0.5, 1.5, 2.5, -0.5, 0.25, 0.75, 0.0625, math.inf, math.nan])
    x = torch.cat([halves.to(dtype), 10 * sample(dtype, 300)])
    expected = x.to(working(dtype)).round(decimals=decimals).double()
    assert_near(clgems.round(to_clgems(x), decimals=decimals), expected, ulp=3)
    assert_near(to_clgems(x).round(decimals=decimals), expected, ulp=3)
    assert_near(to_clgems(x).round_(decimals=decimals), expected, ulp=3)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=name_of)
@pytest.mark.parametrize("target", [math.inf, -math.inf, 0.0])
def test_nextafter_steps_through_every_16_bit_value(dtype, target):
    (x,) = operands(dtype, 1)
    (found,) = in_small_calls(lambda x: clgems.nextafter(x, target), x)
    assert_same(found, x.nextafter(torch.tensor(target, dtype=dtype)))


@pytest.mark.parametrize("dtype", THREE_WIDTHS, ids=name_of)
@pytest.mark.parametrize("exponent", [2, 3, 0.5, -0.5, -1, -2, 0, 1, 2.5, -3])
def test_a_number_as_exponent_gives_pytorchs_special_values(dtype, exponent):
    x = torch.cat([special_values(dtype), sample(dtype, 500)])
    assert_near(to_clgems(x) ** exponent, x.double() ** exponent, ulp=16)


@pytest.mark.parametrize("dtype", [torch.int8, torch.int64], ids=name_of)
def test_integers_take_whole_and_fractional_exponents(dtype):
    x = special_values(dtype)
    for exponent in (0, 1, 2, 3, 5):
        assert_same(to_clgems(x) ** exponent, x**exponent)
    for exponent in (0.5, 2.0, -1.0):
        assert_near(to_clgems(x) ** exponent, x.double() ** exponent, ulp=16)


@pytest.mark.parametrize("dtype", [d for d in NUMBERS if d not in FLOATS], ids=name_of)
def test_an_integer_over_the_number_zero_is_zero(dtype):
    x = special_values(dtype)
    for function in (clgems.floor_divide, clgems.remainder, clgems.fmod):
        assert_same(function(to_clgems(x), 0), 0 * x)


@pytest.mark.parametrize("dtype", [torch.int32, torch.int64], ids=name_of)
def test_the_lowest_integer_over_minus_one_wraps(dtype):
    lowest = torch.iinfo(dtype).min
    x = clgems.full((2,), lowest, dtype=own_dtype(dtype))
    assert (x // -1).tolist() == x.div(-1, rounding_mode="trunc").tolist() == [lowest] * 2
    assert (x % -1).tolist() == x.fmod(-1).tolist() == [0, 0]


@pytest.mark.parametrize(
    ("shape", "weights"), [((2, 3, 4, 5), 3), ((4, 3), 3), ((4, 3), 1), ((6,), 1), ((), 1)]
)
def test_prelu_lays_its_weights_along_the_channels(shape, weights):
    x, grad = sample(torch.float32, *shape), sample(torch.float32, *shape, seed=1)
    weight = sample(torch.float32, weights, seed=2)
    result, grad_input, grad_weight = with_gradients(functional.prelu, grad, x, weight)
    assert_near(clgems.prelu(to_clgems(x), to_clgems(weight)), result, ulp=1)
    found, terms = clgems.prelu_backward(*map(to_clgems, (grad, x, weight)))
    assert_near(found, grad_input, ulp=1)
    terms = torch.from_dlpack(terms).double()
    sums = terms.transpose(0, 1).reshape(weights, -1).sum(1) if weights > 1 else terms.sum()[None]
    assert_near(sums.float(), grad_weight, ulp=1, scale=terms.abs().sum())


@pytest.mark.parametrize("dtype", THREE_WIDTHS, ids=name_of)
@pytest.mark.parametrize("dim", [0, 1, -1])
def test_glu_gates_one_half_with_the_other(dtype, dim):
    x = sample(dtype, 4, 6, 10)
    x[-1, -1, -2:] = torch.tensor([1e4, -1e4])
    value = x.chunk(2, dim)[0]
    grad = sample(dtype, *value.shape, seed=1)
    result, gradient = with_gradients(lambda x: functional.glu(x, dim), grad, x)
    assert_near(clgems.glu(to_clgems(x), dim), result, ulp=10)
    found = clgems.glu_backward(to_clgems(grad), to_clgems(x), dim)
    assert_near(found, gradient, ulp=10, scale=torch.cat([grad, grad * value], dim))


@pytest.mark.parametrize(
    ("name", "options"), [("silu", {}), ("gelu", {}), ("gelu", {"approximate": "tanh"})]
)
def test_a_gated_activation_takes_halves_and_has_autograds_gradients(name, options):
    both, grad = sample(torch.float32, 7, 66), sample(torch.float32, 7, 33, seed=1)
    x, other = both.chunk(2, -1)
    result, *gradients = with_gradients(
        lambda x, other: getattr(functional, name)(x, **options) * other, grad, x, other
    )
    found = getattr(clgems, f"{name}_and_mul")(to_clgems(both), **options)
    assert_near(found, result, ulp=12, scale=x * other)
    backward = getattr(clgems, f"{name}_and_mul_backward")
    found = backward(*map(to_clgems, (grad, x, other)), **options)
    for ours, exact, factor in zip(found, gradients, (other, x), strict=True):
        assert_near(ours, exact, ulp=32, scale=grad * factor)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=name_of)
def test_dropout_backward_takes_a_mask_of_bools(dtype):
    grad, mask = sample(dtype, 99), sample(torch.bool, 99)
    assert_same(clgems.dropout_backward(to_clgems(grad), to_clgems(mask), 2), grad * mask * 2)


REFUSED = {
    "odd size": lambda x: clgems.glu(x, 1),
    "0-d": lambda x: clgems.glu(x[0, 0]),
    "grad has shape": lambda x: clgems.glu_backward(x, x, 0),
    "no halves": lambda x: clgems.silu_and_mul(x),
    "3 channels": lambda x: clgems.prelu(x, x[:, 0]),
    "lambd": lambda x: clgems.softshrink(x, -1),
    "min_val -1 does not fit uint8": lambda x: clgems.hardtanh(x.to(clgems.uint8)),
    "max -1 does not fit uint8": lambda x: x.to(clgems.uint8).clamp(max=-1),
    "threshold -1 does not fit uint8": lambda x: clgems.threshold(x.to(clgems.uint8), -1, 7),
    "min_val 1 is above max_val -1": lambda x: clgems.hardtanh(x, 1, -1),
    "negative_slope": lambda x: clgems.leaky_relu_backward(x, x, -1, True),
    "alpha": lambda x: clgems.elu_backward(x, -1, 1, 1, True, x),
    "approximate": lambda x: clgems.gelu(x, "exact"),
    "rounding_mode": lambda x: clgems.div(x, x, rounding_mode="up"),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_argument_is_named(message):
    with pytest.raises(ValueError, match=message):
        REFUSED[message](clgems.ones(2, 3))


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_a_shrink_compares_with_its_width_in_16_bits(dtype):
    x = torch.tensor([0.3, -0.3, 0.31], dtype=dtype)
    ours = clgems.from_dlpack(x)
    assert clgems.hardshrink(ours, 0.3).tolist() == [0, 0, x[2].item()]
    for backward in (clgems.hardshrink_backward, clgems.softshrink_backward):
        assert backward(clgems.ones_like(ours), ours, 0.3).tolist() == [0, 0, 1]


def test_nan_to_num_ignores_its_numbers_beside_integers():
    assert clgems.tensor([1, -2]).nan_to_num(posinf=1e30).tolist() == [1, -2]
