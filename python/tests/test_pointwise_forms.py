"""The ways to spell a pointwise operator in Python: methods, aliases, and Python's own signs."""

import operator
from pathlib import Path

import numpy as np
import pytest
import torch
from pointwise import assert_same, sample

import clgems
from bench.measure import to_clgems
from generator.table import read_table

ROOT = Path(__file__).parents[2]
FORMULAS = [op for family in read_table(ROOT) for op in family.operators if op.formula]
ARITHMETIC = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"]
BITWISE = ["and", "or", "xor", "lshift", "rshift"]
COMPARISONS = ["eq", "ne", "lt", "le", "gt", "ge"]


def arguments_of(op):
    """The operands, and the scalars that have no default."""
    dtype = torch.int32 if op.dtypes.startswith("integers") else torch.float32
    return [
        to_clgems(sample(dtype, 5, 5, seed=place)) if arg.type.is_input else place
        for place, arg in enumerate(op.args)
        if arg.type.is_input or not arg.default
    ]


def having(*forms):
    chosen = [op for op in FORMULAS if set(forms) & set(op.python)]
    return pytest.mark.parametrize("op", chosen, ids=lambda op: op.name)


@having("method")
def test_a_method_gives_what_the_function_does(op):
    x, *rest = arguments_of(op)
    expected = torch.from_dlpack(getattr(clgems, op.name)(x, *rest))
    for name in (op.name, *op.aliases):
        assert_same(getattr(x, name)(*rest), expected)


@having("in_place")
def test_an_in_place_form_overwrites_and_returns_its_first_operand(op):
    for name in (op.name, *op.aliases):
        x, *rest = arguments_of(op)
        expected = torch.from_dlpack(getattr(clgems, op.name)(x, *rest))
        assert getattr(x, name + "_")(*rest) is x
        assert_same(x, expected.to(torch.from_dlpack(x).dtype))


@pytest.mark.parametrize("op", [op for op in FORMULAS if op.aliases], ids=lambda op: op.name)
def test_an_alias_is_one_that_pytorch_has(op):
    args = arguments_of(op)
    for name in op.aliases:
        assert hasattr(torch, name) or hasattr(torch.nn.functional, name) or name in op.aten[0]
        assert_same(
            getattr(clgems, name)(*args), torch.from_dlpack(getattr(clgems, op.name)(*args))
        )


@pytest.mark.parametrize("name", ARITHMETIC + BITWISE + COMPARISONS)
@pytest.mark.parametrize("number", [2, np.int64(2)], ids=repr)
def test_a_sign_takes_tensors_and_numbers_on_either_side(name, number):
    function = getattr(operator, f"__{name}__")
    x, y = torch.tensor([1, 2, 4, 8, 16]), torch.tensor([4, 2, 1, 2, 8])  # quotients are exact
    assert_same(function(to_clgems(x), to_clgems(y)), function(x, y))
    assert_same(function(to_clgems(x), number), function(x, 2))
    found = function(number, to_clgems(x))
    assert isinstance(found, clgems.Tensor)
    assert_same(found, function(2, x))


@pytest.mark.parametrize("name", ARITHMETIC + BITWISE)
def test_an_augmented_assignment_writes_through_a_view(name):
    function = getattr(operator, f"__i{name}__")
    expected = torch.arange(-4, 8, dtype=torch.float32 if name == "truediv" else torch.int64)
    found = to_clgems(expected)
    view = found[1::3]
    assert function(view, 2) is view
    function(expected[1::3], 2)
    assert_same(found, expected)


def test_an_augmented_assignment_to_a_subscript_reaches_the_tensor():
    expected = torch.arange(6)
    found = to_clgems(expected)
    for x in (found, expected):
        x[1:3] += 10
        x[x > 4] *= -1
    assert_same(found, expected)


@pytest.mark.parametrize("function", [operator.neg, operator.pos, operator.invert, abs])
def test_a_unary_sign_is_pytorchs(function):
    x = sample(torch.int64, 20)
    assert_same(function(to_clgems(x)), function(x))


def test_masks_combine_with_the_bitwise_signs():
    x = sample(torch.int64, 50)

    def mask(x):
        return ~(x > 3) & (x != 0) | (x == 7) ^ (x < -5)

    assert_same(mask(to_clgems(x)), mask(x))


@pytest.mark.parametrize("other", [None, "text", object()], ids=["None", "text", "object"])
def test_a_tensor_is_unequal_to_what_is_no_number_and_takes_no_other_sign_with_it(other):
    x = clgems.ones(3)
    assert (x == other) is False and (x != other) is True
    for function in (operator.add, operator.iadd, operator.lt, operator.and_):
        with pytest.raises(TypeError):
            function(x, other)


@pytest.mark.parametrize("other", [[1, 1], torch.ones(2), 1j], ids=["list", "torch", "complex"])
@pytest.mark.parametrize("function", [operator.add, operator.eq, operator.ne, operator.lt])
def test_a_foreign_array_is_refused_and_never_compared_by_identity(function, other):
    with pytest.raises(TypeError):
        function(clgems.ones(2), other)


def test_arithmetic_with_a_numpy_array_is_numpys():
    x, array = clgems.ones(2), np.ones(2)
    for result in (x + array, array + x):
        assert isinstance(result, np.ndarray) and result.tolist() == [2, 2]
    with pytest.raises(TypeError):
        _ = x == array


def test_another_class_gets_its_turn_at_a_sign():
    class Lazy:
        def __radd__(self, other):
            return "mine"

    assert clgems.ones(2) + Lazy() == "mine"


def test_a_tensor_hashes_by_identity():
    x, y = clgems.ones(3), clgems.ones(3)
    assert {x: 1, y: 2}[x] == 1 and len({x, y, x}) == 2


def test_only_a_comparison_of_one_element_has_a_truth():
    x = clgems.arange(3)
    assert x[1] == 1 and not x[1] > 1
    with pytest.raises((RuntimeError, ValueError)):
        bool(x == 1)


def test_an_array_is_refused_in_place_and_never_takes_the_tensors_name():
    x = clgems.ones(2)
    with pytest.raises(TypeError, match=r"other must be a clgems\.Tensor or a number"):
        x += np.ones(2)
