"""The dtypes of pointwise results, and what becomes of numbers. Empty tensors compile nothing."""

import itertools

import numpy as np
import pytest
import torch
from differential import DTYPES, REFUSALS
from pointwise import assert_near, assert_same, name_of, sample, special_values

import clgems
from bench.measure import each_tensor, to_clgems

NUMBERS = [True, 3, 2.5, np.bool_(True), np.int8(3), np.int64(3), np.float32(2.5), np.float64(2.5)]
HALVES = [torch.float16, torch.bfloat16]

# One of each rule of promotion, and of each set of dtypes.
BINARY = ["add", "mul", "div", "floor_divide", "lt", "atan2", "bitwise_and", "maximum", "pow"]


def ours(name, *args, **options):
    options = {key: each_tensor(to_clgems, value) for key, value in options.items()}
    return torch.from_dlpack(getattr(clgems, name)(*each_tensor(to_clgems, args), **options))


def dtype_of(function, refusals, *args, **options):
    try:
        return function(*args, **options).dtype
    except refusals:
        return None


def their_dtype(name, *args, **options):
    """Empty tensors would never reach the kernels, where PyTorch refuses some dtypes."""
    args = each_tensor(lambda t: t.new_ones([1] * t.ndim), args)
    options = {key: tensor.new_ones(1) for key, tensor in options.items()}
    return dtype_of(getattr(torch, name), RuntimeError, *args, **options)


def empty(dtype):
    return torch.empty(0, dtype=dtype)


@pytest.mark.parametrize("name", BINARY)
def test_tensors_promote_by_dtype_and_0_d_ones_by_category(name):
    for first, second in itertools.product(DTYPES, repeat=2):
        one = torch.ones((), dtype=second)
        for args in [(empty(first), empty(second)), (empty(first), one), (one, empty(first))]:
            assert dtype_of(ours, REFUSALS, name, *args) == their_dtype(name, *args), args


@pytest.mark.parametrize("name", ["add", "mul", "div", "lt", "bitwise_and"])
@pytest.mark.parametrize("number", NUMBERS, ids=repr)
def test_a_number_promotes_by_category_on_either_side(name, number):
    plain = number.item() if isinstance(number, np.generic) else number
    for dtype in DTYPES:
        expected = their_dtype(name, empty(dtype), plain)
        assert dtype_of(ours, REFUSALS, name, empty(dtype), number) == expected, dtype
        assert dtype_of(ours, REFUSALS, name, number, empty(dtype)) == expected, dtype


def test_a_0_d_tensor_outranks_a_number_of_its_category():
    for dtype, number in itertools.product([torch.int8, torch.float16], [3, 2.5]):
        x = torch.tensor(2, dtype=dtype)
        assert_same(ours("mul", x, number), x * number)


@pytest.mark.parametrize("name", ["add", "div", "lt"])
def test_a_result_is_cast_to_out_unless_that_is_of_a_lower_category(name):
    for dtype, out in itertools.product(DTYPES, repeat=2):
        x = empty(dtype)
        expected = their_dtype(name, x, x, out=empty(out))
        assert dtype_of(ours, REFUSALS, name, x, x, out=empty(out)) == expected, (dtype, out)


@pytest.mark.parametrize("name", ["mul_", "div_", "lt_"])
def test_an_in_place_form_keeps_its_dtype_or_refuses(name):
    for first, second in itertools.product(DTYPES, repeat=2):
        x, y = torch.ones(1, dtype=first), torch.ones(1, dtype=second)
        expected = dtype_of(getattr(x, name), RuntimeError, y)
        found = dtype_of(getattr(to_clgems(x[:0]), name), REFUSALS, to_clgems(y[:0]))
        assert (found and found.name) == (expected and name_of(expected)), (first, second)


@pytest.mark.parametrize(("first", "second"), list(itertools.combinations(DTYPES, 2)), ids=name_of)
def test_operands_are_cast_to_the_common_dtype_first(first, second):
    x, y = special_values(first)[:, None], special_values(second)
    common = torch.promote_types(first, second)
    assert_same(ours("mul", x, y), x.to(common) * y.to(common))
    assert_same(ours("eq", x, y), x == y)


@pytest.mark.parametrize(
    ("dtype", "out"),
    [
        (torch.int8, torch.int64),
        (torch.int64, torch.uint8),
        (torch.uint8, torch.float32),
        (torch.bool, torch.int32),
        (torch.float16, torch.float32),
        (torch.bfloat16, torch.float64),
        (torch.float64, torch.bfloat16),
    ],
    ids=name_of,
)
def test_a_result_is_rounded_or_wrapped_before_it_is_cast_to_out(dtype, out):
    x = special_values(dtype)
    assert_same(ours("add", x, x.roll(3), out=x.to(out)), (x + x.roll(3)).to(out))


@pytest.mark.parametrize("dtype", HALVES, ids=name_of)
@pytest.mark.parametrize("number", [1e5, 1.003, 1e-9])
def test_a_number_that_scales_16_bit_floats_stays_float32(dtype, number):
    x = sample(dtype, 500) / 64
    for factor in (number, torch.tensor(number)):
        assert_same(ours("mul", x, factor), (x.float() * number).to(dtype))
        assert_same(ours("mul", factor, x), (x.float() * number).to(dtype))
        assert_near(ours("div", x, factor), x.double() / number, ulp=3)


@pytest.mark.parametrize("dtype", [*HALVES, torch.float32], ids=name_of)
def test_a_number_is_rounded_to_the_dtype_that_it_is_compared_with(dtype):
    x = torch.tensor([0.1, 0.2, 0.3], dtype=dtype)
    assert ours("eq", x, 0.1).tolist() == (x == 0.1).tolist() == [True, False, False]


@pytest.mark.parametrize("dtype", [torch.uint8, torch.int8, torch.int32], ids=name_of)
@pytest.mark.parametrize("number", [-1, 300, 2**40 + 1])
def test_a_number_wraps_beside_narrow_integers(dtype, number):
    x = special_values(dtype)
    for name in ("add", "mul", "lt", "eq"):
        assert_same(ours(name, x, number), getattr(torch, name)(x, number))


def test_integers_never_pass_through_floats():
    big = 2**53 + 1
    x = torch.tensor([big - 1, big, big + 1, -big, 3])
    assert_same(ours("add", x, x, alpha=big), torch.add(x, x, alpha=big))
    assert_same(ours("clamp", x, -big + 1, big), x.clamp(-big + 1, big))
    assert_same(ours("eq", x, big), x == big)
    assert_same(ours("pow", x, 39), x**39)
    assert_same(ours("abs", x), x.abs())


@pytest.mark.parametrize(
    ("name", "args", "options"),
    [
        ("add", [1], {"alpha": 0.5}),
        ("add", [1], {"alpha": 300}),
        ("clamp", [0, 300], {}),
        ("clamp", [], {}),
        ("pow", [-1], {}),
        ("pow", [300], {}),
    ],
)
def test_a_number_that_integers_cannot_take_is_refused(name, args, options):
    x = torch.ones(3, dtype=torch.int8)
    with pytest.raises(RuntimeError):
        getattr(torch, name)(x, *args, **options)
    with pytest.raises(ValueError, match=name):
        ours(name, x, *args, **options)


@pytest.mark.parametrize("dtype", [torch.int32, torch.float16, torch.float32], ids=name_of)
@pytest.mark.parametrize("bounds", [(None, 2), (-1, None), (3, -3), (-0.5, 2.5), (float("nan"), 1)])
def test_clamp_takes_numbers_and_absent_bounds(dtype, bounds):
    x = special_values(dtype)
    assert_same(ours("clamp", x, *bounds), x.clamp(*bounds))


@pytest.mark.parametrize("dtype", [torch.bool, torch.uint8, torch.float16], ids=name_of)
@pytest.mark.parametrize("number", [True, 3, 2.5])
def test_where_takes_numbers_on_either_side(dtype, number):
    x, mask = sample(dtype, 50), sample(torch.bool, 50, seed=1)
    for args in [(x, number), (number, x), (number, 0)]:
        assert_same(ours("where", mask, *args), torch.where(mask, *args))


def test_a_0_d_operand_may_lie_at_an_offset_or_on_the_host():
    x = sample(torch.float32, 9)
    on_device = to_clgems(x)
    for operand in (on_device[5], x[5], x.numpy()[5:6].reshape(())):
        assert_same(clgems.sub(on_device, operand), x - x[5])
        assert_same(clgems.sub(operand, on_device), x[5] - x)
