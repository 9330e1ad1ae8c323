"""Softmax, norms and losses against PyTorch in float64, with gradients from its autograd."""

import math

import pytest
import torch
from differential import FLOATS, differential, without
from torch.nn import functional

import clgems
from bench.measure import each_tensor, to_clgems

F32, BF16, F16 = torch.float32, torch.bfloat16, torch.float16
INF, NAN = math.inf, math.nan


def ours(name, *args, **options):
    result = getattr(clgems, name)(*each_tensor(to_clgems, args), **options)
    if isinstance(result, tuple):
        return [None if tensor is None else torch.from_dlpack(tensor) for tensor in result]
    return torch.from_dlpack(result)


def leaf(tensor):
    return None if tensor is None else tensor.double().clone().requires_grad_()


def sum_dtype(dtype):
    return torch.promote_types(dtype, F32)


def assert_close(found, exact, dtype, scale=1.0):
    """One rounding to the dtype, and a few in the dtype of sums of terms the size of `scale`."""
    assert (found.dtype, found.shape) == (dtype, exact.shape)
    own, sums = torch.finfo(dtype), torch.finfo(sum_dtype(dtype))
    slack = own.eps * own.tiny + sums.tiny + 32 * sums.eps * scale
    exact = exact.detach()
    close = (found - exact).abs() <= (own.eps + 32 * sums.eps) * exact.abs() + slack
    same = (found == exact.to(dtype)) | (found.isnan() & exact.isnan())
    assert (same | (close & exact.isfinite())).all(), (found, exact)


def check_softmax(name, x, grad, dim):
    y = ours(name, x, dim)
    assert_close(y, getattr(x.double(), name)(dim), x.dtype, name == "log_softmax")
    backward = getattr(torch, f"_{name}_backward_data")
    exact = backward(grad.double(), y.double(), dim, torch.float64)
    probabilities = y.double() if name == "softmax" else y.double().exp()
    terms = grad.double().abs() * (probabilities if name == "softmax" else 1)
    scale = probabilities * terms.sum(dim, keepdim=True)
    assert_close(ours(f"{name}_backward", grad, y, dim), exact, x.dtype, scale)


def check_norm(name, x, grad, shape, parameters):
    leaves = [leaf(tensor) for tensor in (x, *parameters)]
    exact = getattr(functional, name)(leaves[0], shape, *leaves[1:], eps=0.01)
    y, *statistics = ours(f"native_{name}", x, shape, *parameters, eps=0.01)
    assert_close(y, exact, x.dtype, 4)
    if x.numel() == 0:
        return
    gradients = ours(f"{name}_backward", grad, x, shape, *statistics, *parameters)
    exact.backward(grad.double())
    rows = x.numel() // math.prod(shape)
    assert_close(gradients[0], leaves[0].grad, x.dtype, 4 * statistics[-1])
    for found, parameter, own in zip(gradients[1:], parameters, leaves[1:], strict=True):
        if parameter is not None:
            assert_close(found, own.grad, parameter.dtype, 2 * math.sqrt(rows))


def check_loss(name, x, target, weight, **options):
    logits, exact_weight = leaf(x), None if weight is None else weight.double()
    exact = getattr(functional, name)(logits, target.long(), exact_weight, **options)
    scale = math.sqrt(target.numel()) if options.get("reduction") == "sum" else 1
    assert_close(ours(name, x, target, weight, **options), exact, x.dtype, scale)

    forward = "nll_loss_forward" if name == "nll_loss" else "native_cross_entropy"
    _, *sums, total = ours(forward, x, target, weight, **options)
    grad = torch.linspace(-1, 2, exact.numel()).reshape(exact.shape).to(x.dtype)
    found = ours(
        f"{name}_backward", grad, x, target, *sums, weight, total_weight=to_clgems(total), **options
    )
    if total == 0 and options.get("reduction", "mean") == "mean":
        assert not found.any()
        return
    exact.backward(grad.double())
    divisor = total if options.get("reduction", "mean") == "mean" else 1
    assert_close(found, logits.grad, x.dtype, (1 if weight is None else weight.max()) / divisor)


@differential
def test_softmax(d):
    shape, dtype = d.shape(), d.among(*FLOATS)
    x, grad = d.numbers(shape, dtype), d.numbers(shape, dtype)
    check_softmax(d.among("softmax", "log_softmax"), x, grad, d.dim(shape))
    d.tally["compared"] += x.numel() > 0


@differential
def test_norms(d):
    shape, dtype, name = d.shape(1), d.among(F32, BF16), d.among("layer_norm", "rms_norm")
    normalized = shape[d.integer(0, len(shape) - 1) :]
    own_dtype = d.among(dtype, F32, None)
    parameters = [own_dtype and d.numbers(normalized, own_dtype) for _ in range(2)]
    x, grad = d.numbers(shape, dtype), d.numbers(shape, dtype)
    check_norm(name, x, grad, normalized, parameters[: 1 + (name == "layer_norm")])
    d.tally["compared"] += x.numel() > 0


@differential
def test_losses(d):
    shape, dtype, name = d.shape(1), d.among(F32, F16), d.among("cross_entropy", "nll_loss")
    dim = min(len(shape) - 1, 1)
    shape[dim] = classes = max(shape[dim], 1)
    options = {"reduction": d.among("mean", "sum", "none"), "ignore_index": d.among(-100, 0)}
    if name == "cross_entropy":
        options["label_smoothing"] = d.among(0.0, 0.1, 1.0)
    target = d.integers(without(shape, dim), 0, classes, torch.int64)
    weight = d.numbers([classes], dtype).abs() + 0.5 if d.flag() else None
    check_loss(name, d.numbers(shape, dtype), target, weight, **options)
    d.tally["compared"] += target.numel() > 0


def normal(*shape, dtype=F32):
    return torch.randn(shape, generator=torch.Generator().manual_seed(len(shape))).to(dtype)


# Rows in registers, in tiles, read twice and cut into chunks; then the same, side by side.
ALONG = [(3000, 7), (300, 128), (300, 197), (40, 4096), (9, 5001), (3, 50257), (1, 1_000_003)]
ACROSS = [(900, 5, 3), (3, 21, 512), (2, 150, 333), (2, 3001, 48), (1, 200_001, 3)]


@pytest.mark.parametrize("shape", ALONG + ACROSS, ids=str)
def test_large_softmax(shape):
    x = normal(*shape) * 4
    check_softmax("softmax", x, x.flip(1) / 4, 1)


@pytest.mark.parametrize("shape", [(3000, 7), (1001, 768), (301, 771), (33, 20_001)], ids=str)
def test_large_layer_norm(shape):
    x = normal(*shape, dtype=BF16)
    check_norm("layer_norm", x, x.flip(0, 1), shape[1:], [x[0].float(), x[1].float()])


@pytest.mark.parametrize("shape", [(70_001, 5), (3, 50257), (2, 21, 3001)], ids=str)
def test_large_cross_entropy(shape):
    x = normal(*shape)
    weight = torch.linspace(0.5, 2, shape[1])
    check_loss("cross_entropy", x, x.flip(0).argmax(1), weight, label_smoothing=0.1)


@pytest.mark.parametrize("length", [6, 50257])
@pytest.mark.parametrize("name", ["softmax", "log_softmax"])
def test_stretches_of_minus_infinity_add_nothing_but_a_whole_row_is_nan(name, length):
    x = normal(6, length)
    x[0, :-1], x[1, 1:], x[2], x[3, -1], x[4, 0] = -INF, -INF, -INF, INF, NAN
    x[5] = torch.finfo(F32).min
    found = ours(name, x, 1)
    assert found.isnan().all(1).tolist() == [False, False, True, True, True, False]
    assert_close(found, getattr(x.double(), name)(1), F32, name == "log_softmax")


@pytest.mark.parametrize(("own", "dtype"), [(F16, F32), (F32, BF16), (torch.int64, F32)])
def test_softmax_casts_its_input_to_dtype(own, dtype):
    x = (normal(4, 9) * 3).to(own)
    found = torch.from_dlpack(to_clgems(x).softmax(1, dtype=dtype))
    assert_close(found, x.to(dtype).double().softmax(1), dtype, 0)


@pytest.mark.parametrize("length", [100, 100_000])
def test_the_variance_of_a_row_far_from_zero_keeps_its_digits(length):
    x = normal(3, length) + 1e5
    x[2] = 1000.1
    assert_close(ours("layer_norm", x, [length]), functional.layer_norm(x.double(), [length]), F32)


def test_squares_of_float16_are_taken_in_float32():
    x = normal(3, 50, dtype=F16) * 1000
    assert_close(ours("rms_norm", x, [50]), functional.rms_norm(x.double(), [50]), F16)


@pytest.mark.parametrize("dtype", [F32, BF16])
def test_the_default_eps_of_rms_norm_is_pytorchs(dtype):
    x = normal(3, 50, dtype=dtype) * 1e-4
    torch.testing.assert_close(ours("rms_norm", x, [50]), functional.rms_norm(x, [50]))


def test_add_rms_norm_works_in_place_and_normalizes_the_rounded_sum():
    (x, residual), weight = normal(2, 20, 200, dtype=BF16), normal(200)
    own = each_tensor(to_clgems, (x, residual))
    clgems.add_rms_norm(*own, [200], to_clgems(weight), out=own)
    assert torch.equal(torch.from_dlpack(own[1]), x + residual)
    assert torch.equal(torch.from_dlpack(own[0]), ours("rms_norm", x + residual, [200], weight))


def test_the_backward_of_add_rms_norm_adds_the_gradient_of_the_sum():
    total, grad, grad_sum = normal(3, 5, 40)
    exact = leaf(total)
    (functional.rms_norm(exact, [40], eps=1e-6) * grad + exact * grad_sum).sum().backward()
    _, rstd = ours("native_rms_norm", total, [40])
    found, _ = ours("add_rms_norm_backward", grad, total, [40], rstd, None, grad_sum)
    assert_close(found, exact.grad, F32)


def test_rows_without_elements_have_pytorchs_statistics():
    args = torch.ones(3, 0), [0], None, None, 1e-5
    expected = list(torch.native_layer_norm(*args))
    torch.testing.assert_close(ours("native_layer_norm", *args), expected, equal_nan=True)


def test_the_gradients_of_parameters_are_zero_without_rows():
    x, statistic = torch.ones(0, 4), torch.ones(0, 1)
    _, *gradients = ours("layer_norm_backward", x, x, [4], statistic, statistic)
    assert [gradient.tolist() for gradient in gradients] == [[0] * 4] * 2


def test_a_row_of_one_element_has_no_gradient():
    grad, x, rstd = torch.linspace(1, 9, 50)[:, None], torch.ones(50, 1), torch.full((50, 1), 316.0)
    found, *_ = ours("layer_norm_backward", grad, x, [1], x, rstd, torch.tensor([0.7]))
    assert not found.any()


def test_the_rounding_of_a_parameters_gradient_does_not_grow_with_the_rows():
    grad, ones = torch.full((2_000_000, 4), 0.1), torch.ones(2_000_000, 1)
    *_, found = ours("layer_norm_backward", grad, grad, [4], ones, ones)
    torch.testing.assert_close(found.double(), grad.double().sum(0), rtol=2e-5, atol=0)


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_a_target_may_hold_probabilities(reduction):
    x, weight = normal(4, 5, 3), torch.linspace(1, 2, 5)
    options = {"reduction": reduction, "label_smoothing": 0.2}
    args = x, x.flip(0).softmax(1), weight
    exact = functional.cross_entropy(*each_tensor(torch.Tensor.double, args), **options)
    assert_close(ours("cross_entropy", *args, **options), exact, F32)


def test_an_ignored_sample_counts_for_nothing_even_if_its_logits_are_nan():
    x, target = normal(3, 5), torch.tensor([1, -100, 4])
    exact = functional.cross_entropy(x[::2].double(), target[::2], label_smoothing=0.5)
    x[1] = NAN
    assert_close(ours("cross_entropy", x, target, label_smoothing=0.5), exact, F32)


def test_a_mean_of_float16_losses_outlasts_their_sum():
    x, target = torch.zeros(100_000, 3, dtype=F16), torch.zeros(100_000, dtype=torch.int64)
    assert_close(ours("cross_entropy", x, target), torch.tensor(math.log(3)).double(), F16)


BAD_CLASS_CALLS = {
    "cross_entropy": lambda x, target: clgems.cross_entropy(x, target),
    "nll_loss": lambda x, target: clgems.nll_loss(x, target),
    "nll_loss_backward": lambda x, t: clgems.nll_loss_backward(x[:, 0], x, t, reduction="none"),
}


@pytest.mark.parametrize("checked", [False, True])
@pytest.mark.parametrize("bad", [-1, 5])
@pytest.mark.parametrize("name", BAD_CLASS_CALLS)
def test_a_bad_class_is_an_index_error(name, bad, checked):
    context = clgems.Context(checked=checked)
    x, target = clgems.ones(3, 5, context=context), clgems.tensor([-100, bad, 0], context=context)
    with pytest.raises(IndexError, match=f"{name}: index {bad} is out of range for size 5"):
        BAD_CLASS_CALLS[name](x, target).tolist()


X, TARGET = torch.ones(3, 5), torch.zeros(3, dtype=torch.int64)
REFUSED = [
    ("softmax", (X.long(), 0), "input has dtype int64"),
    ("softmax_backward", (X.T, X, 0), r"grad has shape \[5, 3\]"),
    ("softmax_backward", (X.half(), X.half(), 0, F32), "input_dtype is float32"),
    ("layer_norm", (X, [3]), r"normalized_shape \[3\] is not the end"),
    ("layer_norm", (X, [1, 3, 5]), "is not the end"),
    ("layer_norm", (X, []), "normalized_shape is empty"),
    ("layer_norm", (X, [5], X[0].half()), "weight has dtype float16"),
    ("layer_norm", (X, [5], None, X[:1]), r"bias has shape \[1, 5\]"),
    ("add_rms_norm", (X, X[:1], [5]), r"residual has shape \[1, 5\]"),
    ("rms_norm_backward", (X, X, [5], X[0]), r"rstd has shape \[5\]"),
    ("cross_entropy", (X, TARGET[:2]), r"target has shape \[2\]"),
    ("cross_entropy", (X, X[:2]), r"probabilities has shape \[2, 5\]"),
    ("cross_entropy", (X.int(), X), "input has dtype .*int32"),
    ("nll_loss", (X, TARGET, X[:, 0]), r"weight has shape \[3\]"),
    ("nll_loss", (X[0, 0], TARGET[0]), "input is 0-d"),
    ("native_cross_entropy", (X, TARGET, None, "sum", -100, 1.5), "label_smoothing is 1.5"),
    ("nll_loss_backward", (X[0, 0], X, TARGET), "total_weight is absent"),
    ("nll_loss_backward", (X[0], X, TARGET, None, "sum"), "expected one element"),
]


@pytest.mark.parametrize(("name", "args", "cause"), REFUSED, ids=[case[2] for case in REFUSED])
def test_a_refusal_names_its_cause(name, args, cause):
    with pytest.raises(ValueError, match=cause):
        ours(name, *args)


@pytest.mark.parametrize("wrong", [torch.zeros(3), torch.tensor(0)], ids=["shape", "dtype"])
def test_a_loss_from_probabilities_fills_only_an_out_of_its_shape_and_dtype(wrong):
    out = to_clgems(torch.zeros(()))
    ours("cross_entropy", X, X / 5, out=out)
    assert out.item() == pytest.approx(math.log(5))
    with pytest.raises(ValueError, match="cross_entropy: out is"):
        ours("cross_entropy", X, X / 5, out=to_clgems(wrong))


def test_the_out_of_add_rms_norm_is_a_pair_or_none():
    assert torch.equal(ours("add_rms_norm", X, X, [5], out=None)[1], X + X)
    with pytest.raises(ValueError, match="out is not a pair"):
        ours("add_rms_norm", X, X, [5], out=to_clgems(X[:2].clone()))


def test_what_is_no_tensor_is_named():
    with pytest.raises(TypeError, match="softmax: out"):
        ours("softmax", X, 1, F32, out=3)
    with pytest.raises(TypeError, match="cross_entropy: weight"):
        clgems.cross_entropy(to_clgems(X), to_clgems(X), [1.0] * 5)


def test_the_gradient_of_huge_logits_keeps_its_digits():
    x, target = clgems.full([1, 4], -1e9), clgems.tensor([1])
    _, *sums, _ = clgems.native_cross_entropy(x, target, reduction="sum")
    found = clgems.cross_entropy_backward(clgems.ones(()), x, target, *sums, reduction="sum")
    assert found.tolist()[0] == pytest.approx([0.25, -0.75, 0.25, 0.25])
