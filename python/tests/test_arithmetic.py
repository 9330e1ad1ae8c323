"""Each formula of the operator table against PyTorch on the CPU, within its stated bound."""

import ast
import functools
import itertools
from pathlib import Path

import pytest
import torch
from differential import DTYPES, FLOATS, REFUSALS
from pointwise import (
    are_near,
    are_same,
    as_tuple,
    describe_misses,
    in_small_calls,
    name_of,
    operands,
    working,
)

import clgems
from generator.table import read_table

aten = torch.ops.aten
ROOT = Path(__file__).parents[2]
FORMULAS = [op for family in read_table(ROOT) for op in family.operators if op.formula]

INTEGERS = [dtype for dtype in DTYPES if dtype not in (*FLOATS, torch.bool)]
ACCEPTED = {
    "all": DTYPES,
    "numbers": FLOATS + INTEGERS,
    "floats": FLOATS,
    "integers": INTEGERS,
    "integers_and_bool": [*INTEGERS, torch.bool],
}
KINDS = {
    "integers": [*INTEGERS, torch.bool],
    "float32": [torch.float32],
    "16_bits": [torch.float16, torch.bfloat16],
    "float64": [torch.float64],
}


def with_safe_divisor(function, of_minus_one):
    """PyTorch refuses an integer divisor of 0, and may trap on the lowest integer over -1."""

    def call(input, other, **options):
        if input.is_floating_point() or options == {"rounding_mode": None}:
            return function(input, other, **options)
        is_minus_one = other.long() == -1
        result = function(input, other.masked_fill((other == 0) | is_minus_one, 1), **options)
        return torch.where(is_minus_one, of_minus_one * input, result).masked_fill(other == 0, 0)

    return call


def gated_backward(forward, backward):
    return lambda grad, x, other, **options: (
        backward(grad * other, x, **options),
        grad * forward(x, **options),
    )


# Those that ATen has by another name, with other arguments, or not at all.
SPELLED = {
    "div": with_safe_divisor(torch.div, -1),
    "floor_divide": with_safe_divisor(torch.floor_divide, -1),
    "fmod": with_safe_divisor(torch.fmod, 0),
    "remainder": with_safe_divisor(torch.remainder, 0),
    "relu_backward": lambda grad, x: aten.threshold_backward(grad, x, 0),
    "log_sigmoid_backward": lambda grad, x: aten.log_sigmoid_backward(
        grad, x, aten.log_sigmoid_forward(x)[1]
    ),
    "prelu": aten._prelu_kernel,
    "prelu_backward": aten._prelu_kernel_backward,
    # PyTorch's sixth is a float32 in every dtype.
    "hardsigmoid_backward": lambda grad, x: torch.where(
        aten.hardsigmoid_backward(torch.ones_like(x), x) > 0, grad / 6, 0
    ),
    "dropout_backward": aten.native_dropout_backward,
    "silu_and_mul": lambda x, other: aten.silu(x) * other,
    "gelu_and_mul": lambda x, other, **options: aten.gelu(x, **options) * other,
    "silu_and_mul_backward": gated_backward(aten.silu, aten.silu_backward),
    "gelu_and_mul_backward": gated_backward(aten.gelu, aten.gelu_backward),
}

# Values to try beside the defaults. Those of other scalars are USUAL_SCALARS.
USUAL_SCALARS = {"floats": [0.75, 2.5], "integers": [3, 1], "bool": [True, False]}
SCALARS = {
    "eps": [2**-10, 0.25],
    "input_scale": [0.75, 0.375],  # more would overflow, with "results" that elu never gives
    "min_val": [0, 2],
    "max_val": [6, 2],
    "nan": [5, -1],
    "posinf": [7, 0],
    "neginf": [3, 100],
}

# A vector of weights would be laid along the channels, so these take rows.
TAKE_ROWS = {"prelu", "prelu_backward"}

# C leaves open which of two zeros these give.
EITHER_ZERO = {"fmax", "fmin"}

# PyTorch gives these a result of a higher category, for dtypes that we refuse.
STRICTER = {"square", "dropout_backward"}

# On the way to these, PyTorch overflows or underflows at the ends of float64, and so is no oracle.
NO_ORACLE_AT_THE_ENDS = {
    *("addcdiv", "sinc", "hardswish", "elu_backward", "softplus_backward", "gelu_backward"),
    *("gelu_and_mul", "gelu_and_mul_backward"),
}

# An infinite factor times one of these is NaN where it rounds to 0: not just where PyTorch's does.
VANISHING = {
    *("log_sigmoid_backward", "softplus_backward", "gelu_backward", "hardswish_backward"),
    *("gelu_and_mul", "gelu_and_mul_backward"),
}


def operands_of(op, dtype):
    inputs = op.of_kind("OPERAND", "MASK")
    return [
        tensor > 0 if arg.type.kind == "MASK" else tensor
        for arg, tensor in zip(inputs, operands(dtype, len(inputs)), strict=True)
    ]


def settings_of(op, dtype):
    """Values for all but the operands: each choice and flag, with default and other scalars."""
    kind = "floats" if dtype in FLOATS else "bool" if dtype == torch.bool else "integers"
    scalars, usual = op.of_kind("SCALAR"), USUAL_SCALARS[kind]
    tried = [
        {
            arg.name: SCALARS[arg.name][turn] if arg.name in SCALARS else usual[(turn + place) % 2]
            for place, arg in enumerate(scalars)
        }
        for turn in range(2 if scalars else 0)
    ]
    if all(arg.default for arg in scalars) and (op.name, dtype) != ("hardtanh", torch.uint8):
        tried.append({arg.name: ast.literal_eval(arg.default) for arg in scalars})
    switches = {arg.name: [False, True] for arg in op.of_kind("BOOL")}
    for arg in op.of_kind("CHOICE"):
        switches[arg.name] = [ast.literal_eval(arg.default), *arg.type.choices[1:]]
    for values, chosen in itertools.product(tried, itertools.product(*switches.values())):
        yield values | dict(zip(switches, chosen, strict=True))


def by_name(op, setting, tensors):
    names = [arg.name for arg in op.args if arg.type.is_input]
    return setting | dict(zip(names, tensors, strict=True))


def ours(op, setting, *tensors):
    """Leaves out the defaults, which are then tested too."""
    defaults = {arg.name: ast.literal_eval(arg.default) for arg in op.args if arg.default}
    given = {name: value for name, value in setting.items() if defaults.get(name, ...) != value}
    if op.name not in TAKE_ROWS:
        return getattr(clgems, op.name)(**by_name(op, given, tensors))
    results = getattr(clgems, op.name)(*(tensor[None] for tensor in tensors))
    return tuple(result[0] for result in as_tuple(results))


def theirs(op, setting, tensors):
    """With gaps, tensors miss PyTorch's vector loops, whose special values are not those of its
    plain loops or of its GPU kernels."""
    values = by_name(op, setting, [torch.stack([tensor] * 2, 1)[:, 0] for tensor in tensors])
    named = [arg.name for arg in op.args if arg.keyword_only or arg.type.choices]
    options = {name: values.pop(name) for name in named}
    function = SPELLED.get(op.name) or getattr(aten, op.name)
    positional = [values[arg.name] for arg in op.args if arg.name in values]
    return as_tuple(function(*positional, **options))


def in_dtype(op, setting, tensors, dtype):
    """PyTorch's results as we are meant to compute them: 16 bits in float32, and rounded once."""
    if op.name in ("nextafter", "nan_to_num"):  # which depend on the dtype's own values
        return theirs(op, setting, tensors)
    wide = [tensor.to(working(tensor.dtype)) for tensor in tensors]
    return [result.to(dtype) for result in theirs(op, setting, wide)]


def result_dtype(op, setting, dtype):
    if op.promote == "bool":
        return torch.bool
    to_float = op.promote == "float" or (op.promote == "quotient" and not any(setting.values()))
    return torch.float32 if to_float and dtype not in FLOATS else dtype


def check_dtype(op, setting, tensors, dtype):
    try:
        results = theirs(op, setting, [tensor[:1] for tensor in tensors])
    except RuntimeError:
        return  # PyTorch has no such kernel for the CPU
    assert {result.dtype for result in results} == {dtype}


def in_any(tensors, condition):
    return torch.stack([condition(tensor.double().abs()) for tensor in tensors]).any(0)


def are_excused(op, tensors, found, native):
    """The places where the bound does not hold, since a step on the way leaves the range."""
    tiny = torch.finfo(working(found.dtype)).tiny
    has_subnormal = in_any(tensors, lambda size: (size > 0) & (size < tiny))
    excused = are_same(found, native) & ((native == 0) | ~native.isfinite() | has_subnormal)
    if op.name in NO_ORACLE_AT_THE_ENDS:
        excused |= in_any(tensors, lambda size: size.log10().abs().nan_to_num(0, 0) > 300)
    if op.name in VANISHING:
        excused |= in_any(tensors, torch.isinf) & ~found.isfinite() & ~native.isfinite()
    return excused


def check_values(op, setting, tensors, dtype):
    results = in_small_calls(functools.partial(ours, op, setting), *tensors)
    assert {result.dtype for result in results} == {dtype}
    if dtype in FLOATS and tensors[-1].dtype not in FLOATS:
        tensors = [tensor.to(dtype) for tensor in tensors]
    is_bounded = op.ulp and dtype in FLOATS and not setting.get("rounding_mode")
    wide = [tensor.double() for tensor in tensors]
    scale = eval(op.scale or "0", {}, by_name(op, setting, wide))
    natives = in_dtype(op, setting, tensors, dtype)
    exacts = theirs(op, setting, wide) if is_bounded else natives
    for found, native, exact in zip(results, natives, exacts, strict=True):
        if is_bounded:
            agrees = are_near(found, exact, op.ulp, scale) | are_excused(op, tensors, found, native)
        else:
            agrees = are_same(found, native) | ((found == native) & (op.name in EITHER_ZERO))
        assert agrees.all(), f"{name_of(tensors[-1].dtype)} {setting}: " + describe_misses(
            agrees, **by_name(op, {}, tensors), found=found, PyTorch=native, exact=exact
        )


def check_refusal(op, setting, tensors):
    firsts = [tensor[:1] for tensor in tensors]
    with pytest.raises(REFUSALS, match=name_of(tensors[0].dtype)):
        ours(op, setting, *map(clgems.from_dlpack, firsts))
    if op.name not in STRICTER:
        with pytest.raises(RuntimeError):
            theirs(op, setting, firsts)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("op", FORMULAS, ids=lambda op: op.name)
def test_a_formula_agrees_with_pytorch_within_its_bound(op, kind):
    for dtype in KINDS[kind]:
        tensors = operands_of(op, dtype)
        for setting in settings_of(op, dtype):
            result = result_dtype(op, setting, dtype)
            if dtype in ACCEPTED[op.dtypes] and (op.promote, result) != ("quotient", torch.bool):
                check_dtype(op, setting, tensors, result)
                check_values(op, setting, tensors, result)
            else:
                check_refusal(op, setting, tensors)


SMOOTH = ["tanh", "sigmoid", "log_sigmoid", "softplus", "silu", "gelu", "mish"]
FROM_INPUTS = SMOOTH + [f"{name}_backward" for name in SMOOTH[2:]]


@pytest.mark.parametrize("dtype", FLOATS, ids=name_of)
@pytest.mark.parametrize("name", FROM_INPUTS)
def test_an_activation_and_its_gradient_stay_finite_for_large_inputs(name, dtype):
    op = next(op for op in FORMULAS if op.name == name)
    sizes = torch.tensor(
        [50, 89, 100, 710, 1e4, 1e13, 1e20, 1e30, 1e200, 1e308], dtype=torch.float64
    )
    sizes = sizes.clamp(max=torch.finfo(dtype).max).to(dtype)
    x = torch.cat([sizes, -sizes])
    tensors = [torch.ones_like(x), x] if name.endswith("backward") else [x]
    for setting in settings_of(op, dtype):
        (found,) = in_small_calls(functools.partial(ours, op, setting), *tensors)
        assert found.isfinite().all(), describe_misses(found.isfinite(), input=x, found=found)
