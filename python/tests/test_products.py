"""Matrix products against PyTorch, and at sizes that cross every tile, part and alignment."""

import math
import random

import numpy as np
import pytest
import torch
from differential import FLOATS, compare, differential
from torch.nn import functional

import clgems
from bench.measure import to_clgems

# PyTorch lets some empty operands, and any that beta = 0 leaves unread, have another dtype.
STRICTER = ("has dtype",)


def check(d, theirs, ours, *shapes, **options):
    dtype = d.among(*FLOATS)
    args = [d.numbers(shape, dtype) for shape in shapes]
    compare(
        d,
        lambda *tensors: theirs(*tensors, **options),
        lambda *tensors: ours(*tensors, **options),
        *args,
        sums=True,
        allowed=STRICTER,
    )


def scales(d):
    """The bound on the error holds for terms of one sign."""
    return {"beta": d.among(1, 0.5, 0, 3), "alpha": d.among(1, 0.25, 2)}


@differential
def test_matmul(d):
    batches, rows, columns, depth = d.shape(0, 2), d.size(), d.size(), d.size()
    left = d.among([*d.broadcastable(batches), rows, depth], [depth])
    right = d.among([*d.broadcastable(batches), depth, columns], [depth])
    check(d, torch.matmul, d.among(clgems.matmul, lambda a, b: a @ b), left, right)


@differential
def test_linear(d):
    batches, outputs, inputs = d.shape(0, 3), d.size(), d.size()
    bias = d.among([[outputs]], [])
    dtype = d.among(*FLOATS)
    args = [d.numbers(shape, dtype) for shape in ([*batches, inputs], [outputs, inputs], *bias)]
    compare(d, functional.linear, clgems.linear, *args, sums=True, spoil=False)


@differential
def test_mm_bmm_and_mv(d):
    batch, rows, columns, depth = (d.size() for _ in range(4))
    name, *shapes = d.among(
        ("mm", [rows, depth], [depth, columns]),
        ("bmm", [batch, rows, depth], [batch, depth, columns]),
        ("mv", [rows, depth], [depth]),
    )
    check(d, getattr(torch, name), getattr(clgems, name), *shapes)


@differential
def test_products_that_add(d):
    batch, rows, columns, depth = (d.size() for _ in range(4))
    name, result, *shapes = d.among(
        ("addmm", [rows, columns], [rows, depth], [depth, columns]),
        ("baddbmm", [batch, rows, columns], [batch, rows, depth], [batch, depth, columns]),
        ("addmv", [rows], [rows, depth + 1], [depth + 1]),
        ("addr", [rows, columns], [rows], [columns]),
    )
    dtype, options = d.among(*FLOATS), scales(d)
    args = [d.numbers(shape, dtype) for shape in (d.broadcastable(result), *shapes)]
    compare(
        d,
        lambda *tensors: getattr(torch, name)(*tensors, **options),
        lambda *tensors: getattr(clgems, name)(*tensors, **options),
        *args,
        sums=True,
        spoil=False,
    )


def test_a_beta_of_zero_reads_neither_the_input_nor_out():
    spoilt, ones = clgems.full([70, 90], math.nan), clgems.ones([90, 90])
    assert clgems.addmm(spoilt, ones[:70], ones, beta=0).tolist() == [[90] * 90] * 70
    assert spoilt.addmm_(ones[:70], ones, beta=0).tolist() == [[90] * 90] * 70


def test_no_terms_give_zeros_or_the_scaled_input():
    left, right = clgems.ones([2, 0]), clgems.ones([0, 3])
    assert (left @ right).tolist() == [[0] * 3] * 2
    found = clgems.addmm(clgems.ones([3]), left, right, beta=2, alpha=math.inf)
    assert found.tolist() == [[2] * 3] * 2


def test_an_alpha_of_zero_reads_no_factor():
    ones, spoilt = clgems.ones([9, 9]), clgems.full([9, 9], math.nan)
    assert clgems.addmm(ones, spoilt, ones, alpha=0).tolist() == ones.tolist()


def test_a_product_with_an_array_is_left_to_numpy():
    found = clgems.ones([2, 3]) @ np.ones([3, 1])
    assert isinstance(found, np.ndarray)
    assert found.tolist() == [[3], [3]]


def test_a_launch_for_each_batch_reuses_its_scratch():
    context = clgems.default_context()
    left = clgems.ones([6, 1, 6, 1, 6, 2048, 2]).transpose(-1, -2)
    right = clgems.ones([1, 6, 1, 6, 1, 8, 2048]).transpose(-1, -2)
    context.trim()
    found = left @ right
    counters = context.counters()
    assert counters["pool_peak_bytes"] - counters["pool_used_bytes"] < 4 * left.numel()
    assert (found.min().item(), found.max().item()) == (2048, 2048)


@pytest.mark.parametrize("strategy", ["dots", "columns"])
def test_the_last_group_adds_up_the_parts_where_fences_hold(strategy):
    """They do on a CPU too, though OpenCL does not promise it."""
    device = clgems.current_device()
    if not device.is_cpu and device.backend != "nvidia":
        pytest.skip("nothing is known of this device's fences")
    lines = ["launch.walk = interleaved", "launch.group_size = 32", "launch.handover = fences"]
    lines += [f"matmul.strategy = {strategy}", "matmul.parts = 11"]
    context = clgems.Context(tuning="\n".join(lines))
    x, weight = (torch.randint(-3, 5, shape).float() for shape in ([3, 6000], [70, 6000]))
    ours = [clgems.from_dlpack(tensor, context=context) for tensor in (x, weight)]
    before = context.counters()["launches"]
    found = [clgems.linear(*ours) for _ in range(2)]
    assert context.counters()["launches"] - before == 2
    assert all(torch.equal(torch.from_dlpack(one), x @ weight.T) for one in found)


def test_out_may_overlap_a_factor():
    x = torch.arange(81.0).reshape(9, 9)
    ours = to_clgems(x)
    clgems.mm(ours, ours, out=ours)
    assert torch.equal(torch.from_dlpack(ours), x @ x)


def test_float32_keeps_all_its_bits():
    x = torch.full([200, 200], 1 + 2**-23)
    assert torch.equal(torch.from_dlpack(to_clgems(x) @ to_clgems(torch.eye(200))), x)


@pytest.mark.parametrize(
    ("name", "shapes", "message"),
    [
        ("matmul", ([2, 3], [4, 5]), r"\[2, 3\] and other of shape \[4, 5\] differ in the size"),
        ("matmul", ([2, 3, 3], [4, 3, 3]), "batches that do not broadcast"),
        ("matmul", ([], [1]), "input is 0-d"),
        ("bmm", ([1, 3, 3], [4, 3, 3]), "number of matrices"),
        ("mv", ([3, 3], [3, 1]), "vec must be 1-d"),
        ("linear", ([3], [1, 3, 3]), "weight must be 1-d or 2-d"),
        ("linear", ([3], [4, 3], [5]), "bias"),
    ],
)
def test_a_wrong_shape_is_named(name, shapes, message):
    with pytest.raises(ValueError, match=message):
        getattr(clgems, name)(*map(clgems.ones, shapes))


def stored_somehow(draw, shape, dtype):
    """Small integers, transposed or not, in the middle of NaN, and mostly aligned."""
    transposed = draw.random() < 0.5
    *batches, lines, length = [*shape[:-2], shape[-1], shape[-2]] if transposed else shape
    start = draw.choice([0, 8, 8, 8, 8, 3])
    room = torch.full([*batches, lines + 1, (start + length + 15) // 8 * 8], math.nan, dtype=dtype)
    view = room[..., :lines, start : start + length]
    view.copy_(torch.randint(-3, 5, view.shape))
    return view.mT if transposed else view


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("seed", range(12))
def test_large_sums_are_exact_and_round_once(dtype, seed):
    draw = random.Random(seed)
    torch.manual_seed(seed)
    sizes = [
        draw.choice([1, 3, 8, 24, 200]),
        draw.choice([64, 257, 520]),
        draw.choice([72, 1001, 4096]),
    ]
    draw.shuffle(sizes)
    (rows, columns, depth), batch = sizes, draw.choice([1, 1, 3])
    left = stored_somehow(draw, [batch, rows, depth], dtype)
    right = stored_somehow(draw, [draw.choice([1, batch]), depth, columns], dtype)
    right = right.expand(batch, -1, -1)
    added = stored_somehow(draw, [batch, rows, columns], dtype)
    expected = torch.baddbmm(added.double(), left.double(), right.double(), beta=2).to(dtype)

    out = to_clgems(added).baddbmm_(to_clgems(left), to_clgems(right), beta=2)
    assert torch.equal(torch.from_dlpack(out), expected)
    elements = added.untyped_storage().nbytes() // dtype.itemsize
    whole = torch.from_dlpack(out.as_strided([elements], [1], 0))
    assert int(whole.isnan().sum()) == elements - added.numel()
