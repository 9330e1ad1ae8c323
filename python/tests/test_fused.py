"""Users' own formulas. Each distinct one is a program, so the tests share them."""

import concurrent.futures
import contextlib
import copy
import pickle
import subprocess
import sys

import pytest
import torch
from pointwise import assert_near, assert_same, sample
from torch.nn import functional

import clgems
from bench.measure import each_tensor, to_clgems

AXPY = clgems.fused("a, x, y", "z", "z = a * x + y;")
SPLIT = clgems.fused("x, limit", "low, over: bool", "over = x > limit; low = min(x, limit);")
INPUTS = [f"x{i}" for i in range(15)]
WIDEST = clgems.fused(
    ", ".join(INPUTS), "y", "y = 0;" + "".join(f"y += {i + 1} * x{i};" for i in range(15))
)


def whole_numbers(*shape, seed=0, dtype=torch.float32):
    """Their sums and products are exact, fused or not."""
    return sample(torch.int8, *shape, seed=seed).to(dtype)


def run(formula, *args):
    return formula(*each_tensor(to_clgems, args))


@contextlib.contextmanager
def launches(least, most=None):
    before = clgems.default_context().counters()["launches"]
    yield
    assert least <= clgems.default_context().counters()["launches"] - before <= (most or least)


def check_widest(operands, most_launches=1):
    on_device = each_tensor(to_clgems, operands)
    with launches(1, most_launches):
        found = WIDEST(*on_device)
    assert_same(found, sum((i + 1) * x for i, x in enumerate(operands)))


def test_sixteen_operands_of_any_layouts_and_dtypes_take_one_launch():
    dense = [whole_numbers(4, 5, 6, seed=seed) for seed in range(4)]
    views = [
        whole_numbers(6, 5, 4).permute(2, 1, 0),
        whole_numbers(4, 6, 5).mT,
        whole_numbers(4, 5, 13)[..., 1::2],
        whole_numbers(6),
        whole_numbers(5, 1),
        whole_numbers(9)[7],
    ]
    narrow = [x.to(dtype) for x, dtype in zip(dense, [torch.int8, torch.half], strict=False)]
    check_widest([*dense, *views, *narrow, dense[0] > 0, 3, -2.0])


def test_sixteen_operands_whose_axes_never_merge_may_be_copied_first():
    generator = torch.Generator().manual_seed(0)
    orders = [torch.randperm(6, generator=generator).tolist() for _ in INPUTS]
    operands = [whole_numbers(*[3] * 6, seed=i).permute(order) for i, order in enumerate(orders)]
    check_widest(operands, most_launches=17)  # if the strides exceed the room for arguments


def test_inputs_may_be_numbers_and_be_given_by_name():
    x, y = whole_numbers(50), whole_numbers(50, seed=1)
    assert_same(AXPY(3, y=to_clgems(y), x=to_clgems(x)), 3 * x + y)
    assert_same(run(AXPY, x, 0.5, True), x * 0.5 + 1)


def test_a_call_with_the_wrong_inputs_is_refused():
    x = clgems.ones(3)
    for message, attempt in {
        "takes 3 inputs": lambda: AXPY(x, x),
        "b is no input": lambda: AXPY(x, x, b=x),
        "given twice": lambda: AXPY(x, x, x, a=x),
        "all numbers": lambda: AXPY(1, 2, 3),
        "y must be": lambda: AXPY(x, x, "text"),
    }.items():
        with pytest.raises(TypeError, match=message):
            attempt()
    with pytest.raises(ValueError, match="y has shape"):
        AXPY(x, x, clgems.ones(4))


def test_there_may_be_several_outputs_and_typed_ones():
    x = sample(torch.bfloat16, 7, 9)
    low, over = run(SPLIT, x, 1)
    assert_same(low, x.clamp(max=1))
    assert_same(over, x > 1)


def test_out_takes_views_inputs_and_some_of_the_outputs():
    expected = whole_numbers(5, 8)
    found = to_clgems(expected)
    view = found[:, ::2]
    low, over = SPLIT(view, 2, out=(view, None))
    assert low is view
    assert_same(over, expected[:, ::2] > 2)
    expected[:, ::2].clamp_(max=2)
    assert_same(found, expected)


def test_an_out_that_cannot_take_the_result_is_refused():
    x = clgems.ones(3)
    for out in (x, (x, x), (clgems.arange(3), None), (clgems.ones(4), None)):
        with pytest.raises(ValueError, match="fused"):
            SPLIT(x, 1, out=out)


def test_integers_are_computed_exactly():
    x = torch.tensor([2**53 + 1, -7, 0])
    assert_same(run(AXPY, 3, x, 1), 3 * x + 1)
    narrow = whole_numbers(20, dtype=torch.int8)
    assert_same(run(AXPY, 100, narrow, narrow), 100 * narrow + narrow)


def test_a_number_does_not_wrap_to_narrow_integers():
    _, over = run(SPLIT, torch.tensor([0, 100, 255], dtype=torch.uint8), 300)
    assert over.tolist() == [False] * 3


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("y = x / 2;", lambda x: x.div(2, rounding_mode="trunc")),
        ("y = x * 0.5;", lambda x: x * 0.5),
        ("y = copysign(x, -1);", lambda x: x.copysign(-1)),
        ("y = bitwise_and(x, 0xE); // not 1.5, nor exp(x)", lambda x: x & 14),
    ],
)
def test_integers_become_floats_only_for_a_body_that_needs_them(body, expected):
    x = whole_numbers(30, dtype=torch.int32)
    assert_same(run(clgems.fused("x", "y", body), x), expected(x))


def test_a_body_for_integers_refuses_floats():
    with pytest.raises(ValueError, match="bitwise_and, which takes integers"):
        clgems.fused("x", "y", "y = bitwise_and(x, 1);")(clgems.ones(3))


def test_16_bit_inputs_are_rounded_once_and_float64_keeps_its_digits():
    x = sample(torch.bfloat16, 300)
    assert_same(run(AXPY, 257, x, x), (258 * x.float()).bfloat16())
    x = sample(torch.float64, 300)
    assert_same(run(clgems.fused("x", "y", "y = x * 0.1;"), x), x * 0.1)


CALLS = {
    "gelu(x)": functional.gelu,
    "gelu(x, CLG_APPROXIMATE_TANH)": lambda x: functional.gelu(x, approximate="tanh"),
    "leaky_relu(x)": functional.leaky_relu,
    "leaky_relu (x, 0.25)": lambda x: functional.leaky_relu(x, 0.25),
    "softplus(add(x, x), 2)": lambda x: functional.softplus(x + x, 2),
    "add(x, mul(x, 2), 3)": lambda x: 7 * x,
    "clamp(x, 1)": lambda x: x.clamp(1),
    "div(x, 2)": lambda x: x / 2,
    "div(x, 2, CLG_ROUNDING_FLOOR)": lambda x: x // 2,
    "nan_to_num(log(-1 - abs(x)))": lambda x: 0 * x,
    "logit(0.25)": lambda x: torch.full_like(x, 0.25).logit(),
    "isnan(x) ? 0 : max(x, x * x)": lambda x: x.maximum(x * x),
}


def test_a_body_calls_operators_by_name_with_or_without_their_defaults():
    names = [f"y{i}" for i in range(len(CALLS))]
    body = "\n".join(f"{name} = {call};" for name, call in zip(names, CALLS, strict=True))
    x = sample(torch.float32, 200)
    results = run(clgems.fused("x", ", ".join(names), body), x)
    for found, function in zip(results, CALLS.values(), strict=True):
        assert_near(found, function(x.double()), ulp=12, scale=x)


# The kernels', the driver's and the operators' own names.
TAKEN = [
    ["out", "in", "grid", "PACK", "GROUP", "OUT", "min", "exp", "gelu", "M_PI", "position"],
    ["choice", "INLINE", "U", "values_t", "OPERANDS", "NAN", "math_exp", "uint", "of", "self"],
]


@pytest.mark.parametrize("names", TAKEN, ids=lambda names: names[0])
@pytest.mark.parametrize("role", ["inputs", "outputs", "locals"])
def test_a_users_names_never_collide_with_the_librarys(names, role):
    x = whole_numbers(20)
    if role == "locals":  # as in any C, a declaration cannot take the name of a standard macro
        names = [name for name in names if name not in ("M_PI", "NAN")]
    listed, total = ", ".join(names), f"y = abs({' + '.join(names)});"
    values = [x + i for i in range(len(names))]
    assignments = [f"{name} = x + {i};" for i, name in enumerate(names)]
    if role == "inputs":
        assert_same(run(clgems.fused(listed, "y", total), *values), sum(values).abs())
    elif role == "outputs":
        results = run(clgems.fused("x", listed, " ".join(assignments)), x)
        for found, expected in zip(results, values, strict=True):
            assert_same(found, expected)
    else:
        body = "".join(f"T {assignment}\n" for assignment in assignments) + total
        assert_same(run(clgems.fused("x", "y", body), x), sum(values).abs())


def test_an_operand_may_share_its_name_with_an_operator_that_is_called():
    x = whole_numbers(20)
    assert_same(run(clgems.fused("abs", "neg", "neg = neg(abs(abs));"), x), -x.abs())


def test_a_mask_or_any_other_value_may_be_a_condition():
    formula = clgems.fused("mask, x", "y", "y = mask ? x : x - 1 ? x < 0 || mask ? 2 : 3 : 4;")
    x, mask = whole_numbers(99), sample(torch.bool, 99, seed=1)
    expected = torch.where(mask, x, torch.where(x != 1, torch.where(x < 0, 2, 3), 4))
    assert_same(run(formula, mask, x), expected)


def test_a_body_may_loop_and_return_early():
    body = "y = -1; if (x < 0) return; for (y = 0; x > 0; x--) y += x;"
    x = whole_numbers(40)
    on_device = to_clgems(x)
    found = clgems.fused("x", "y", body)(on_device)
    assert_same(found, torch.where(x < 0, -1, x * (x + 1) / 2))
    assert_same(on_device, x)


def test_a_body_may_come_from_any_editor():
    body = "\ufeff/* größer ( */\r\ny = relu(x /* , */) // don't )\r\n\t+ 1; // the end \\"
    x = whole_numbers(20)
    assert_same(run(clgems.fused(" x ,\r\n", "\ty", body), x), x.relu() + 1)


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=repr)
def test_a_mistake_gives_the_compilers_message_with_the_line_of_the_body(newline):
    formula = clgems.fused("x", "y", newline.join(["T t = gelu(", "x);", "y = t + missing;"]))
    with pytest.raises((ValueError, RuntimeError), match=r"(?s)body\D{1,8}3\b.*missing"):
        formula(clgems.ones(3))
    assert AXPY(2, clgems.ones(1), 1).tolist() == [3]


@pytest.mark.parametrize(
    ("inputs", "outputs", "message"),
    [
        *((name, "y", "no identifier") for name in ["2x", "a b", "a-b", "é", "a,,b", "x;"]),
        *((name, "y", "language") for name in ["T", "float", "global", "return"]),
        *((name, "y", "reserved") for name in ["clgi_values", "__x"]),
        ("x, x", "y", "twice"),
        ("x", "x", "twice"),
        ("", "y", "names nothing"),
        ("x", " ", "names nothing"),
        ("x: int32", "y", "only an output"),
        ("x", "y: complex64", "unknown dtype"),
        ("x\0", "y", "NUL"),
        pytest.param("x" * 1000, "y", "name of over", id="long"),
        pytest.param(", ".join(INPUTS), "y, z", "over 16", id="many"),
    ],
)
def test_bad_names_are_refused_before_any_call(inputs, outputs, message):
    with pytest.raises(ValueError, match=message):
        clgems.fused(inputs, outputs, "y = 1;")


def test_a_body_that_is_too_long_too_deep_or_no_text_is_refused():
    with pytest.raises(ValueError, match="over 65536 bytes"):
        clgems.fused("x", "y", " " * 65537)
    with pytest.raises(ValueError, match="nests over"):
        clgems.fused("x", "y", f"y = {'(' * 300}x{')' * 300};")(clgems.ones(1))
    with pytest.raises(TypeError, match="body"):
        clgems.fused("x", "y", b"y = x;")


def test_long_bodies_that_differ_only_in_the_middle_are_told_apart():
    for term in (1, 2):
        formula = clgems.fused("x", "y", f"{' ' * 200}y = x + {term};{' ' * 200}")
        assert formula(clgems.zeros(1)).tolist() == [term]


SECOND_PROCESS = """
import pickle, sys, clgems
context = clgems.Context(cache_dir=sys.argv[1])
result = pickle.load(sys.stdin.buffer)(2, clgems.ones(3, context=context), 1)
print(result.tolist(), context.counters()["compiles"])
"""


def test_a_second_context_or_process_compiles_nothing(tmp_path):
    def compiles():
        context = clgems.Context(cache_dir=tmp_path)
        x = clgems.ones(3, context=context)
        assert [AXPY(a, x, 1).tolist() for a in (1, 2)] == [[2] * 3, [3] * 3]
        return context.counters()["compiles"]

    assert compiles() > 0
    assert compiles() == 0
    command = [sys.executable, "-c", SECOND_PROCESS, tmp_path]
    done = subprocess.run(command, input=pickle.dumps(AXPY), capture_output=True, check=True)
    assert done.stdout.decode().strip() == "[3.0, 3.0, 3.0] 0"


def test_a_formula_survives_pickling_copying_and_its_repr():
    for twin in (pickle.loads(pickle.dumps(SPLIT)), copy.deepcopy(SPLIT), eval(repr(SPLIT))):
        low, over = twin(clgems.tensor([1.0, 5.0]), 2)
        assert (low.tolist(), over.tolist()) == ([1, 2], [False, True])


def test_each_updates_a_long_list_in_place_in_few_launches():
    xs = [whole_numbers(1 + 37 * i, seed=i) for i in range(60)]
    ys = [x.flip(0) for x in xs]
    on_device, updated = each_tensor(to_clgems, (xs, ys))
    with launches(1, 10):
        results = AXPY.each(2, on_device, updated, out=updated)
    for x, y, result, given in zip(xs, ys, results, updated, strict=True):
        assert result is given
        assert_same(given, 2 * x + y)


def test_each_takes_members_of_any_dtypes_layouts_and_numbers():
    x = whole_numbers(6, 10)
    xs = [x, x + 1, x.T, x.half(), x[:0], x[1, 1], x.long(), x[:, ::3], x + 2, x.flatten()[1:]]
    limits = [1, 1, 2, 1, 1, 0, 3, x[0, :4], -1, -1]
    lows, overs = run(SPLIT.each, xs, limits)
    for x, limit, low, over in zip(xs, limits, lows, overs, strict=True):
        assert_same(low, x.clamp(max=limit))
        assert_same(over, x > limit)


def test_a_member_sees_what_those_before_it_wrote():
    total = clgems.zeros(100)
    AXPY.each(2, [total] * 5, 1, out=[total] * 5)
    assert total.tolist() == [31] * 100


def test_each_refuses_a_bad_list_whole_and_takes_an_empty_one():
    x = clgems.ones(3)
    assert AXPY.each(2, [], 1) == []
    with pytest.raises(ValueError, match="one length"):
        AXPY.each(2, [x], [x, x])
    with pytest.raises(ValueError, match="member 1"):
        AXPY.each(2, [x, x], [x, clgems.ones(4)], out=[x, x])
    assert x.tolist() == [1] * 3


def test_threads_may_define_and_call_formulas_in_one_context():
    x = clgems.ones(50, context=clgems.Context())

    def work(number):
        formula = clgems.fused("a, x, y", "z", "z = a * x + y;")
        return [formula(number, x, step).tolist() == [number + step] * 50 for step in range(30)]

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert all(map(all, pool.map(work, range(8))))


@pytest.mark.parametrize(
    "body",
    [
        "T v[3] = {x, x + 1, x + 2}; y = v[(int)k];",
        "T a = x, b = x, *p = k > 1 ? &a : &b; *p += k; y = k > 1 ? a : b;",
    ],
)
def test_each_element_of_a_large_call_has_its_own_arrays_and_pointers(body):
    x, k = whole_numbers(20000), torch.arange(20000.0) % 3
    assert_same(run(clgems.fused("x, k", "y", body), x, k), x + k)


def test_a_condition_without_its_middle_keeps_its_value():
    assert clgems.fused("x", "y", "y = x ?: 7;")(clgems.tensor([5, 0])).tolist() == [5, 7]


def test_a_member_that_lies_across_its_output_reads_what_earlier_ones_wrote():
    a = clgems.zeros(6)
    AXPY.each(1, [a, a[:5]], 1, out=[a, a[1:]])
    assert a.tolist() == [1, 2, 2, 2, 2, 2]


def test_a_member_that_the_device_cannot_compute_is_refused_before_any_runs():
    context = clgems.Context(tuning="device.float64 = off")
    xs = [clgems.ones(2, dtype=dtype, context=context) for dtype in (torch.float32, torch.float64)]
    with pytest.raises(RuntimeError, match="member 1: this needs float64"):
        AXPY.each(2, xs, 1, out=xs)
    assert xs[0].tolist() == [1, 1]


@pytest.mark.parametrize("name", ["_Bool", "image2d_t"])
def test_the_rarer_keywords_are_refused_too(name):
    with pytest.raises(ValueError, match=f"the name {name}"):
        clgems.fused(name, "y", "")
