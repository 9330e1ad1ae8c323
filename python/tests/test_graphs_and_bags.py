"""gather_sum, embedding_bag and their gradients against PyTorch."""

import pytest
import torch
from differential import FLOATS, compare, differential
from torch.nn import functional

import clgems
from bench.measure import each_tensor, to_clgems

MODES = ["sum", "mean", "max"]


def run(function, *args, **keywords):
    own = {name: each_tensor(to_clgems, value) for name, value in keywords.items()}
    result = function(*each_tensor(to_clgems, args), **own)
    return (
        tuple(map(torch.from_dlpack, result))
        if isinstance(result, tuple)
        else torch.from_dlpack(result)
    )


def assert_near(found, exact, magnitude):
    """One rounding to the dtype, and a few in float32 of the terms' magnitudes."""
    facts = torch.finfo(found.dtype)
    bound = facts.eps * (exact.abs() + facts.tiny) + 2e-6 * magnitude
    assert found.shape == exact.shape
    assert ((found - exact).abs() <= bound).all()


def three_calls(x, destination, rows, source, weight):
    messages = x if source is None else x.index_select(0, source)
    messages = messages if weight is None else messages * weight[:, None]
    return x.new_zeros(rows, x.shape[1]).index_add(0, destination, messages.to(x.dtype))


def draw_graph(d):
    edges, rows = d.among(5, 1, 40, 700, 0), d.among(3, 1, 37)
    has_source = d.flag()
    x = d.numbers([d.among(4, 1, 50) if has_source else edges, d.size()], d.among(*FLOATS))
    return x, d.index([edges], rows), rows, d.index([edges], len(x)) if has_source else None


@differential
def test_gather_sum(d):
    x, destination, rows, source = draw_graph(d)
    dtype = d.among(x.dtype, torch.promote_types(x.dtype, torch.float32))
    weight = d.numbers(destination.shape, dtype) if d.flag() else None
    args = (x, destination, rows, source, weight)
    compare(d, three_calls, clgems.gather_sum, *args, sums=True, spoil=False)


@differential
def test_gather_dot(d):
    def theirs(x, other, destination, source):
        return ((x if source is None else x[source]) * other[destination]).sum(1)

    x, destination, rows, source = draw_graph(d)
    other = d.numbers([rows, x.shape[1]], x.dtype)
    compare(d, theirs, clgems.gather_dot, x, other, destination, source, sums=True, spoil=False)


@pytest.mark.parametrize(
    ("nodes", "edges", "width", "dtype", "order"),
    [
        (3000, 40_000, 67, torch.bfloat16, "skewed"),
        (3000, 40_000, 64, torch.float32, "sorted"),
        (65_536, 150_000, 16, torch.float32, "skewed"),
        (100_000, 300_000, 16, torch.float32, "uniform"),
        (1, 70_000, 20, torch.float16, "uniform"),
        (50, 400, 2051, torch.bfloat16, "uniform"),
    ],
)
def test_a_large_graph_and_its_gradients_are_right_and_repeat(nodes, edges, width, dtype, order):
    torch.manual_seed(0)
    destination = (nodes * torch.rand(edges) ** (8 if order == "skewed" else 1)).long()
    destination = destination.sort().values if order == "sorted" else destination
    source, weight = torch.randint(nodes, [edges]), torch.randn(edges)
    x, grad = torch.randn(2, nodes, width).to(dtype)

    def in_float64(change):
        leaves = [change(tensor.double()).requires_grad_() for tensor in (x, weight)]
        out = three_calls(leaves[0], destination, nodes, source, leaves[1])
        return out.detach(), *torch.autograd.grad(out, leaves, change(grad.double()))

    found = (
        run(clgems.gather_sum, x, destination, nodes, source, weight),
        run(clgems.gather_sum, grad, source, nodes, destination, weight),
        run(clgems.gather_dot, x, grad, destination, source, dtype=clgems.float32),
    )
    for each in zip(found, in_float64(torch.clone), in_float64(torch.abs), strict=True):
        assert_near(*each)
    assert torch.equal(found[0], run(clgems.gather_sum, x, destination, nodes, source, weight))


def draw_bags(d, dtype):
    """The arguments of functional.embedding_bag, in their order."""
    weight = d.numbers([d.among(6, 1, 50), d.among(3, 1, 16, 37)], dtype)
    mode, bags, count = d.among(*MODES), d.among(3, 1, 20), d.among(9, 2, 600)
    includes_last, offsets = False, None
    if d.flag():
        indices = d.index([bags, d.among(4, 1, 200)], len(weight))
    else:
        indices, includes_last = d.index([count], len(weight)), d.flag()
        inner = torch.randint(count + 1, [bags - 1], generator=d.generator).sort().values
        offsets = torch.tensor([0, *inner, *[count] * includes_last], dtype=indices.dtype)
    factors = d.numbers(indices.shape, dtype) if mode == "sum" and d.flag() else None
    padding = d.among(None, 0, -1)
    return indices, weight, offsets, None, 2, False, mode, False, factors, includes_last, padding


@differential
def test_embedding_bag(d):
    args = draw_bags(d, d.among(*FLOATS))
    sums = "max" not in args
    compare(d, functional.embedding_bag, clgems.embedding_bag, *args, sums=sums, spoil=False)


@differential
def test_the_gradients_of_embedding_bag(d):
    args = draw_bags(d, d.among(torch.float32, torch.bfloat16))
    indices, weight, offsets, _, _, _, mode, _, factors, includes_last, padding = args
    padding = -1 if padding is None else padding % len(weight)
    forward = (weight, indices, offsets, mode, factors, includes_last, padding)
    out, *saved = run(clgems.embedding_bag_forward, *forward)
    grad = d.numbers(out.shape, out.dtype)

    def in_float64(change):
        leaves = [change(t.double()).requires_grad_() for t in (weight, factors) if t is not None]
        rest = (leaves[1] if len(leaves) > 1 else None, *args[9:])
        exact = functional.embedding_bag(indices, leaves[0], *args[2:8], *rest)
        return torch.autograd.grad(exact, leaves, change(grad.double()))

    exact, magnitudes = in_float64(torch.clone), in_float64(torch.abs)
    backward = (grad, indices, *saved, len(weight), False, mode, factors, padding)
    found = run(clgems.embedding_bag_backward, *backward)
    assert_near(found, exact[0], magnitudes[0] if mode != "max" else grad.abs().sum())
    if factors is not None:
        found = run(clgems.embedding_bag_weights_backward, grad, weight, indices, saved[0], padding)
        assert_near(found, exact[1].flatten(), magnitudes[1].flatten())
    d.tally["compared"] += 1


def test_a_gradient_is_scaled_by_the_frequency_of_its_index():
    indices, offsets = torch.tensor([2, 0, 2, 2, 1]), torch.tensor([0, 3])
    _, *saved = run(clgems.embedding_bag_forward, torch.ones(4, 1), indices, offsets)
    grad = torch.tensor([[6.0], [12.0]])
    found = run(clgems.embedding_bag_backward, grad, indices, *saved, 4, True)
    assert found.flatten().tolist() == pytest.approx([6, 12, 8, 0])


def test_sums_of_float16_do_not_stall():
    ones, zeros = torch.ones(1, 3, dtype=torch.float16), torch.zeros(3000, dtype=torch.int64)
    assert (run(clgems.gather_sum, ones, zeros, 1, zeros) == 3000).all()
    assert (run(clgems.embedding_bag, zeros[None], 100 * ones) == 100).all()


@pytest.mark.parametrize("mode", MODES)
def test_long_bags_beside_short_ones(mode):
    torch.manual_seed(0)
    weight = torch.randint(-9999, 9999, [30_000, 16]).float()
    indices, offsets = torch.randint(30_000, [40_000]), torch.tensor([0, 5, 300, 21_001, 21_002])
    expected = functional.embedding_bag(indices, weight.double(), offsets, mode=mode).float()
    found = run(clgems.embedding_bag, indices, weight, offsets, mode=mode)
    torch.testing.assert_close(found, expected)


def test_padding_hides_a_nan():
    weight = torch.tensor([[torch.nan], [2.0]])
    found = run(clgems.embedding_bag, torch.tensor([[0, 1], [0, 0]]), weight, padding_idx=0)
    assert found.tolist() == [[2], [0]]


@pytest.mark.parametrize("offsets", [[1, 2], [0, 3000, 2], [0, -1], [0, 5001], [0, 2**40, 5]])
@pytest.mark.parametrize("mode", MODES)
def test_bad_offsets_are_an_error(offsets, mode):
    indices = torch.zeros(5000, dtype=torch.int64)
    with pytest.raises(IndexError, match="embedding_bag: offsets holds"):
        run(clgems.embedding_bag_forward, torch.ones(2, 16), indices, torch.tensor(offsets), mode)


@pytest.mark.parametrize("bad", [-1, 4, 2**40])
@pytest.mark.parametrize("width", [16, 0])
def test_a_bad_index_is_an_error(bad, width):
    x, good = torch.ones(4, width), torch.arange(5000) % 4
    wrong = good.index_fill(0, torch.tensor(77), bad)
    for function, *args in [
        (clgems.gather_sum, x, wrong, 4, good),
        (clgems.gather_sum, x, good, 4, wrong),
        (clgems.gather_dot, x, x, wrong, good),
        (clgems.gather_dot, x, x, good, wrong),
        (clgems.embedding_bag, wrong[None], x),
        (clgems.embedding_bag_backward, x, wrong, good, good, good, 4),
        (clgems.embedding_bag_weights_backward, x, x, wrong, good),
    ]:
        with pytest.raises(IndexError, match=f"index {bad} is out of range for size 4"):
            run(function, *args)
            clgems.synchronize()


def test_no_index_points_into_an_empty_table():
    zero = torch.zeros(1, dtype=torch.int64)
    with pytest.raises(IndexError, match="index 0 is out of range for size 0"):
        run(clgems.gather_sum, torch.ones(0, 3), zero, 1, zero)


X, EDGES = torch.ones(3, 2), torch.tensor([0, 1])


@pytest.mark.parametrize(
    ("name", "args", "keywords", "message"),
    [
        ("gather_sum", (X, EDGES, 2), {}, "needs a row for each of 2 edges"),
        ("gather_sum", (X[0], EDGES, 2, EDGES), {}, "input has shape .2., expected 2-d"),
        ("gather_sum", (X, EDGES, -1, EDGES), {}, "rows is -1"),
        ("gather_sum", (X, EDGES, 2, EDGES[:1]), {}, "source has shape"),
        ("gather_sum", (X, EDGES, 2, EDGES, X[0].half()), {}, "weight has dtype float16"),
        ("gather_dot", (X, X.T, EDGES, EDGES), {}, "expected 2 columns"),
        ("embedding_bag", (EDGES, X), {}, "1-d with offsets or 2-d without"),
        ("embedding_bag", (EDGES, X, EDGES), {"per_sample_weights": X[0]}, "needs the mode sum"),
        ("embedding_bag", (EDGES, X, EDGES), {"padding_idx": -4}, "padding_idx is -4"),
        ("embedding_bag", (EDGES, X, EDGES), {"max_norm": 1}, "max_norm"),
        ("embedding_bag", (EDGES, X, EDGES[:0]), {"include_last_offset": True}, "offsets is empty"),
    ],
)
def test_a_refusal_names_its_cause(name, args, keywords, message):
    with pytest.raises(ValueError, match=message):
        run(getattr(clgems, name), *args, **keywords)
