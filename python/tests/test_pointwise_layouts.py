"""Each strategy of the pointwise engine on operands in any layout."""

import re

import pytest
import torch
from pointwise import assert_same, sample

import clgems

TUNINGS = {
    "general": "",
    "packs": "",
    "spans": "pointwise.task_elements = 1000",
    "boxes": "launch.walk = interleaved\nlaunch.group_size = 16",
}
SHAPE = (3, 50, 67)


def whole(x):
    return x


def permuted(x):
    return x.view(SHAPE[::-1]).permute(2, 1, 0)


def transposed(x):
    return x.view(3, 67, 50).transpose(1, 2)


# Each has the shape of a dense tensor, and the view of it that is the operand.
LAYOUTS = {
    "dense": (SHAPE, whole),
    "permuted": (SHAPE, permuted),
    "transposed": (SHAPE, transposed),
    "gapped": ((3, 50, 134), lambda x: x[:, :, 1::2]),
    "cropped": ((4, 52, 70), lambda x: x[1:, 2:, 1:-2]),
    "offset": ((3 * 50 * 67 + 1,), lambda x: x[1:].view(SHAPE)),
    "row": ((67,), whole),
    "column": ((50, 1), whole),
    "expanded": ((3, 1, 67), lambda x: x.expand(SHAPE)),
    "0-d": ((5,), lambda x: x[3]),
}
WRITABLE = ["permuted", "gapped", "cropped", "offset"]


class Forced:
    """A context with one strategy, which the log must name."""

    def __init__(self, strategy):
        self.strategy = strategy
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CLGEMS_LOG", "debug")
            tuning = f"pointwise.strategy = {strategy}\n{TUNINGS[strategy]}"
            self.context = clgems.Context(tuning_file="off", tuning=tuning)

    def pair(self, layout, dtype=torch.float32, seed=0):
        """Our dense tensor, and PyTorch's."""
        x = sample(dtype, *LAYOUTS[layout][0], seed=seed)
        return clgems.from_dlpack(x, context=self.context), x

    def views(self, *args, **options):
        return [LAYOUTS[args[0]][1](x) for x in self.pair(*args, **options)]

    def assert_ran(self, capfd):
        assert set(re.findall(r"pointwise\.(\w+)", capfd.readouterr().err)) == {self.strategy}


@pytest.fixture(scope="module", params=TUNINGS)
def forced(request):
    return Forced(request.param)


def first_layout(forced):
    """Boxes need an input in another order than the output's."""
    return "transposed" if forced.strategy == "boxes" else "dense"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_input_may_have_any_layout(forced, layout, capfd):
    (a, x), (b, y) = forced.views(first_layout(forced)), forced.views(layout, seed=1)
    out, _ = forced.pair("dense")
    assert_same(clgems.sub(a, b, out=out), x - y)
    forced.assert_ran(capfd)


@pytest.mark.parametrize("layout", WRITABLE)
def test_results_reach_a_view_and_leave_its_gaps_alone(forced, layout, capfd):
    a, x = forced.views(first_layout(forced))
    found, expected = forced.pair(layout, seed=1)
    view = LAYOUTS[layout][1]
    clgems.sub(2, a, out=view(found))
    view(expected).copy_(2 - x)
    assert_same(found, expected)
    forced.assert_ran(capfd)
    view(found).mul_(a)  # never in boxes
    view(expected).mul_(x)
    assert_same(found, expected)


def test_operands_of_three_widths_and_orders_meet(forced, capfd):
    a, x = forced.views("transposed", torch.int8)
    b, y = forced.views("permuted", torch.bfloat16, seed=1)
    out, _ = forced.pair("dense", torch.bool)
    assert_same(clgems.lt(a, b, out=out), x < y)
    c, z = forced.views("row", torch.int64, seed=2)
    out, _ = forced.pair("dense", torch.int64)
    assert_same(clgems.mul(a, c, out=out), x * z)
    forced.assert_ran(capfd)


@pytest.mark.parametrize(
    ("repeats", "route"), [(7, r"pointwise\.boxes"), (8, r"map\.\w+ \w+, pointwise")]
)
def test_a_transposed_input_is_copied_first_if_much_repeated(repeats, route, monkeypatch, capfd):
    monkeypatch.setenv("CLGEMS_LOG", "debug")
    tuning = TUNINGS["boxes"] + "\npointwise.box_elements = 100\nmap.reorder_elements = 100"
    context = clgems.Context(tuning_file="off", tuning=tuning)
    x, y = sample(torch.float32, repeats, 50, 67), sample(torch.float32, 67, 50, seed=1)
    a, b = (clgems.from_dlpack(tensor, context=context) for tensor in (x, y))
    assert_same(a - b.T, x - y.T)
    assert re.search(f"sub: {route}", capfd.readouterr().err)


@pytest.mark.parametrize("strategy", ["packs", "spans"])
def test_a_ragged_end_is_computed_and_nothing_beyond_it(strategy, capfd):
    forced = Forced(strategy)
    for length in (2, 7, 8, 9, 255, 1025, 4099):
        found, expected = forced.pair("offset", torch.float16)
        found[:length].neg_()
        expected[:length].neg_()
        assert_same(found, expected)
    forced.assert_ran(capfd)


@pytest.mark.parametrize(
    ("first", "second"), [((0, 3), (3,)), ((2, 1), (0,)), ((), ()), ((), (1, 1)), ((4, 1), (1, 5))]
)
def test_shapes_broadcast_even_if_empty_or_0_d(first, second):
    x, y = sample(torch.float32, *first), sample(torch.float32, *second, seed=1)
    assert_same(clgems.from_dlpack(x) - clgems.from_dlpack(y), x - y)


def test_an_input_that_overlaps_the_output_is_read_as_it_was():
    x = sample(torch.float32, 40, 40)
    for source in (whole, lambda x: x.T, lambda x: x[0], lambda x: x[3, 3]):
        found = clgems.from_dlpack(x)
        assert_same(found.sub_(source(found)), x - source(x))
    found = clgems.from_dlpack(x)
    assert_same(found[1:].sub_(found[:-1]), x[1:] - x[:-1])


def test_shapes_that_do_not_fit_and_an_expanded_output_are_refused():
    x = clgems.ones(2, 3)
    for attempt in (
        lambda: x + x.T,
        lambda: x[0].add_(x),
        lambda: x[:1].expand(2, 3).add_(x),
        lambda: clgems.add(x, x, out=x.T),
    ):
        with pytest.raises(ValueError, match="add"):
            attempt()
    assert x.tolist() == [[1] * 3] * 2
