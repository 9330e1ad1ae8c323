"""The norms by channel and the losses by element, against PyTorch's autograd in float64."""

import math

import pytest
import torch
from differential import differential
from torch.nn import functional

import clgems
from bench.measure import each_tensor, to_clgems

DTYPES = (torch.float32, torch.bfloat16, torch.float64)
REDUCTIONS = ("mean", "sum", "none")


def ours(function, *args, **options):
    return function(*each_tensor(to_clgems, args), **options)


def exact(tensor):
    return None if tensor is None else tensor.double().contiguous().requires_grad_()


def assert_close(found, expected, dtype, scale=8):
    found = torch.from_dlpack(found)
    assert found.dtype == dtype
    eps = torch.finfo(dtype).eps
    slack = 64 * min(eps, 2**-23) * scale
    torch.testing.assert_close(
        found.double(), expected.detach(), rtol=2 * eps, atol=slack, equal_nan=True
    )


def assert_gradients(found, out, grad, inputs, dtypes, scale=8):
    for own, source, dtype in zip(found, inputs, dtypes, strict=True):
        if source is not None:
            (expected,) = torch.autograd.grad(out, source, grad.double(), retain_graph=True)
            assert_close(own, expected, dtype, scale)


def channels(d, dtype):
    """An input with two samples or more, and a weight and a bias for it."""
    shape = [d.among(2, 5), d.among(1, 4, 6), *(size or 3 for size in d.shape(0, 2))]
    kind = d.among(dtype, torch.promote_types(dtype, torch.float32))
    weight = d.numbers([shape[1]], kind) if d.flag() else None
    return d.numbers(shape, dtype), weight, None if weight is None else d.numbers([shape[1]], kind)


@differential
def test_batch_norm_and_its_backward(d):
    dtype, training = d.among(*DTYPES), d.flag()
    x, weight, bias = channels(d, dtype)
    kind = dtype if weight is None else weight.dtype
    running = [torch.rand(x.shape[1], generator=d.generator).to(kind) for _ in range(2)]
    inputs, wide, own = (
        list(map(exact, (x, weight, bias))),
        [t.double().clone() for t in running],
        list(map(to_clgems, running)),
    )
    expected = functional.batch_norm(inputs[0], *wide, *inputs[1:], training, 0.3, 0.1)
    out, mean, rstd = ours(clgems.native_batch_norm, x, weight, bias, *own, training, 0.3, 0.1)
    assert_close(out, expected, dtype)
    for found, moved in zip(own, wide, strict=True):
        assert_close(found, moved, kind)

    grad = d.numbers(x.shape, dtype)
    found = ours(clgems.batch_norm_backward, grad, x, weight, *own, mean, rstd, training, 0.1)
    assert_gradients(found, expected, grad, inputs, (dtype, kind, kind), 8 + x.numel() ** 0.5)
    d.tally["compared"] += 1


@differential
def test_group_norm_and_its_backward(d):
    dtype = d.among(*DTYPES)
    x, weight, bias = channels(d, dtype)
    groups = d.among(*(n for n in (1, 2, 3, 4) if x.shape[1] % n == 0))
    inputs = list(map(exact, (x, weight, bias)))
    expected = torch.group_norm(inputs[0], groups, *inputs[1:], 0.1)
    out, mean, rstd = ours(clgems.native_group_norm, x, groups, weight, bias, 0.1)
    assert_close(out, expected, dtype)

    grad, kind = d.numbers(x.shape, dtype), dtype if weight is None else weight.dtype
    found = ours(clgems.group_norm_backward, grad, x, mean, rstd, weight)
    assert_gradients(found, expected, grad, inputs, (dtype, kind, kind), 8 + x.numel() ** 0.5)
    d.tally["compared"] += 1


@differential
def test_weight_norm_and_its_backward(d):
    dtype, shape = d.among(*DTYPES), [size or 2 for size in d.shape(1, 3)]
    dim = d.integer(-1, len(shape) - 1)  # PyTorch takes -1 for the whole tensor
    v = d.laid_out(d.numbers(shape, dtype).abs() + 0.5)
    g = d.numbers([size if i == dim else 1 for i, size in enumerate(shape) if dim >= 0], dtype)
    inputs = [exact(v), exact(g)]
    expected = inputs[0] * inputs[1] / torch.norm_except_dim(inputs[0], 2, dim)
    out, norms = ours(clgems.native_weight_norm, v, g, dim)
    assert_close(out, expected, dtype)

    grad = d.numbers(shape, dtype)
    found = ours(clgems.weight_norm_backward, grad, v, g, norms, dim)
    assert_gradients(found, expected, grad, inputs, (dtype, dtype))
    d.tally["compared"] += 1


def check_loss(d, name, x, target, **options):
    options["reduction"] = d.among(*REDUCTIONS)
    wide = {k: v.double() if torch.is_tensor(v) else v for k, v in options.items()}
    own = {k: each_tensor(to_clgems, v) for k, v in options.items()}
    source = exact(x)
    expected = getattr(functional, name)(source, target.double(), **wide)
    scale = 8 + (x.numel() if options["reduction"] == "sum" else 0)
    assert_close(ours(getattr(clgems, name), x, target, **own), expected, x.dtype, scale)

    grad = d.numbers(expected.shape, x.dtype)
    found = ours(getattr(clgems, f"{name}_backward"), grad, x, target, **own)
    assert_gradients([found], expected, grad, [source], [x.dtype])
    d.tally["compared" if x.numel() else "empty"] += 1


@differential
def test_losses_of_differences(d):
    shape, dtype = d.shape(), d.among(*DTYPES)
    name, options = d.among(
        ("mse_loss", {}),
        ("smooth_l1_loss", {"beta": 0.7}),
        ("smooth_l1_loss", {"beta": 0}),
        ("huber_loss", {"delta": 1.3}),
    )
    check_loss(d, name, d.numbers(shape, dtype), d.numbers(shape, dtype), **options)


@differential
def test_binary_losses(d):
    shape, dtype = d.shape(), d.among(*DTYPES)
    x, target = d.numbers(shape, dtype), d.laid_out(d.numbers(shape, dtype).sigmoid())
    options = {"weight": d.numbers(d.broadcastable(shape), dtype)} if d.flag() else {}
    if d.flag():
        check_loss(d, "binary_cross_entropy", x.sigmoid(), target, **options)
        return
    if d.flag():
        options["pos_weight"] = d.numbers(d.broadcastable(shape), dtype).abs()
    check_loss(d, "binary_cross_entropy_with_logits", x, target, **options)


@pytest.mark.parametrize("memory_format", [torch.contiguous_format, torch.channels_last])
def test_batch_norm_of_large_images_with_a_large_mean(memory_format):
    generator = torch.Generator().manual_seed(0)
    x, grad = (torch.randn(16, 24, 29, 29, generator=generator) for _ in range(2))
    x = (x + 300).contiguous(memory_format=memory_format)
    source = exact(x)
    expected = functional.batch_norm(source, None, None, training=True)
    out, mean, rstd = ours(clgems.native_batch_norm, x, training=True)
    assert_close(out, expected, x.dtype, scale=16)
    found = ours(clgems.batch_norm_backward, grad, x, mean=mean, rstd=rstd)
    assert_gradients(found[:1], expected, grad, [source], [x.dtype])


def test_squares_of_float16_are_taken_in_float32():
    x = torch.tensor([[[-1000.0, 1000.0]]], dtype=torch.float16)
    assert ours(clgems.group_norm, x, 1).tolist() == [[[-1, 1]]]
    assert ours(clgems.batch_norm, x, None, None, training=True).tolist() == [[[-1, 1]]]
    errors = functional.pad(x, (0, 998))
    assert ours(clgems.mse_loss, errors, errors * 0).item() == 2000


def test_a_certain_mistake_costs_100_or_from_logits_the_logit():
    target = torch.tensor([1.0, 0.0])
    assert ours(clgems.binary_cross_entropy, 1 - target, target, None, "none").tolist() == [
        100,
        100,
    ]
    logits = torch.tensor([-1e4, 1e4])
    assert ours(clgems.binary_cross_entropy_with_logits, logits, target).item() == 1e4


def test_a_nan_reaches_the_loss_and_its_gradient():
    x, target, grad = torch.tensor([math.nan]), torch.tensor([0.5]), torch.tensor(1.0)
    for name in ("smooth_l1_loss", "huber_loss", "binary_cross_entropy"):
        assert math.isnan(ours(getattr(clgems, name), x, target).item())
        assert math.isnan(ours(getattr(clgems, f"{name}_backward"), grad, x, target).item())


def test_l1_loss():
    assert clgems.l1_loss(clgems.tensor([1.0, -3.0]), clgems.zeros(2)).item() == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda x, v: clgems.batch_norm(x, None, None), "running_mean and running_var are both"),
        (lambda x, v: clgems.batch_norm(x[:1], None, None, training=True), "more than one value"),
        (lambda x, v: clgems.batch_norm(x, v, v, training=True), "running_mean may overlap"),
        (
            lambda x, v: clgems.batch_norm(x, v, v[:3]),
            r"running_var has shape \[3\], expected \[4\]",
        ),
        (lambda x, v: clgems.group_norm(x, 3), "4 channels, which do not make 3 equal groups"),
        (lambda x, v: clgems.weight_norm(x, v), "expected a vector of 2 elements"),
        (lambda x, v: clgems.huber_loss(x, x, delta=0), "delta is 0, expected more than 0"),
        (lambda x, v: clgems.smooth_l1_loss(x, x, beta=-1), "beta is -1, expected 0 or more"),
        (lambda x, v: clgems.binary_cross_entropy(x, v), r"target has shape \[4\]"),
        (lambda x, v: clgems.mse_loss_backward(x, x, x), "expected the one element"),
    ],
)
def test_a_refusal_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(clgems.ones(2, 4), clgems.ones(4))
