"""The norms by channel and the losses by element, at the sizes of image models."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.nn import functional

import clgems
from bench.calls import F32, Call, Maker, Workload, stored
from bench.dense import DTYPES
from bench.formulas import aten
from bench.reductions import agrees

IMAGES = {"large": (64, 128, 56, 56), "small": (256, 512, 7, 7)}
FORMATS = {"first": torch.contiguous_format, "last": torch.channels_last}
EPS = 1e-5


def images(m: Maker, size: str, order: str, dtype: Any) -> Any:
    return m.values(m.shape(IMAGES[size]), dtype).contiguous(memory_format=FORMATS[order])


def in_order_of(x: Any) -> Any:
    """An output in the input's memory format, as PyTorch's is."""
    return clgems.empty(x.numel(), dtype=x.dtype).as_strided(x.shape, x.stride())


def batch_norm(training: bool, size: str, order: str, dtype: Any, m: Maker) -> Call:
    x = images(m, size, order, dtype)
    vectors = [m.values([x.shape[1]], F32).abs() + 0.5 for _ in range(4)]

    def ours(x: Any, *vectors: Any) -> Any:
        mean, var, weight, bias = vectors
        return clgems.batch_norm(x, mean, var, weight, bias, training, out=in_order_of(x))

    theirs = partial(functional.batch_norm, training=training)
    return Call(theirs, ours, (x, *vectors), stored(x), agrees=agrees)


def batch_norm_backward(size: str, order: str, dtype: Any, m: Maker) -> Call:
    grad, x = images(m, size, order, dtype), images(m, size, order, dtype)
    weight = m.values([x.shape[1]], F32)
    var, mean = torch.var_mean(x.float(), (0, 2, 3), correction=0)

    def theirs(grad: Any, x: Any, weight: Any, mean: Any, rstd: Any) -> Any:
        given = (grad, x, weight, None, None, mean, rstd, True, EPS, [True] * 3)
        return aten.native_batch_norm_backward(*given)

    def ours(grad: Any, x: Any, weight: Any, mean: Any, rstd: Any) -> Any:
        out = (in_order_of(x), None, None)
        return clgems.batch_norm_backward(grad, x, weight, mean=mean, rstd=rstd, out=out)

    args = (grad, x, weight, mean, (var + EPS).rsqrt())
    return Call(theirs, ours, args, stored(grad, x), agrees=agrees)


def group_norm(size: str, dtype: Any, m: Maker) -> Call:
    x = images(m, size, "first", dtype)
    args = (x, 32, m.values([x.shape[1]], dtype), m.values([x.shape[1]], dtype))
    return Call(functional.group_norm, clgems.group_norm, args, stored(x), agrees=agrees)


def group_norm_backward(size: str, dtype: Any, m: Maker) -> Call:
    grad, x = images(m, size, "first", dtype), images(m, size, "first", dtype)
    var, mean = torch.var_mean(x.float().view(len(x), 32, -1), 2, correction=0)
    sizes = (len(x), x.shape[1], x[0, 0].numel(), 32)

    def theirs(*args: Any) -> Any:
        return aten.native_group_norm_backward(*args, *sizes, [True] * 3)

    args = (grad, x, mean.to(dtype), (var + EPS).rsqrt().to(dtype), m.values([x.shape[1]], dtype))
    return Call(theirs, clgems.group_norm_backward, args, stored(grad, x), agrees=agrees)


def weight_norm(dtype: Any, m: Maker) -> Call:
    v = m.values(m.shape((4096, 1024, 7)), dtype)
    args = (v, m.values([len(v), 1, 1], dtype), 0)
    return Call(torch._weight_norm, clgems.weight_norm, args, stored(v), agrees=agrees)


def weight_norm_backward(dtype: Any, m: Maker) -> Call:
    grad, v = (m.values(m.shape((4096, 1024, 7)), dtype) for _ in range(2))
    args = (grad, v, m.values([len(v), 1, 1], dtype), v.float().norm(2, (1, 2), keepdim=True), 0)
    both = aten._weight_norm_interface_backward, clgems.weight_norm_backward
    return Call(*both, args, stored(grad, v), agrees=agrees)


def loss(name: str, dtype: Any, m: Maker) -> Call:
    args = tuple(images(m, "large", "first", dtype).sigmoid() for _ in range(2))
    both = getattr(functional, name), getattr(clgems, name)
    return Call(*both, args, stored(*args), agrees=agrees)


def logistic_backward(grad: Any, x: Any, target: Any) -> Any:
    """As PyTorch's autograd spells it."""
    return (x.sigmoid() - target).mul_(grad)


# Each of a sum, whose gradients are large enough to check.
BACKWARDS: dict[str, Callable[..., Any]] = {
    "mse_loss": partial(aten.mse_loss_backward, reduction=2),
    "smooth_l1_loss": partial(aten.smooth_l1_loss_backward, reduction=2, beta=1.0),
    "huber_loss": partial(aten.huber_loss_backward, reduction=2, delta=1.0),
    "binary_cross_entropy": partial(aten.binary_cross_entropy_backward, reduction=2),
    "binary_cross_entropy_with_logits": logistic_backward,
}


def loss_backward(name: str, dtype: Any, m: Maker) -> Call:
    args = tuple(images(m, "large", "first", dtype).sigmoid() for _ in range(2))
    ours = partial(getattr(clgems, f"{name}_backward"), reduction="sum")
    given = (m.values([], dtype), *args)
    return Call(BACKWARDS[name], ours, given, stored(*args), agrees=agrees)


def _of_any_dtype() -> dict[str, partial[Call]]:
    makers = {make.__name__: partial(make) for make in (weight_norm, weight_norm_backward)}
    for name in BACKWARDS:
        makers[name] = partial(loss, name)
        makers[f"{name}_backward"] = partial(loss_backward, name)
    for size in IMAGES:
        makers[f"group_norm/{size}"] = partial(group_norm, size)
        makers[f"group_norm_backward/{size}"] = partial(group_norm_backward, size)
        for order in FORMATS:
            layout = f"{size}, channels {order}"
            makers[f"batch_norm/training, {layout}"] = partial(batch_norm, True, size, order)
            makers[f"batch_norm/running, {layout}"] = partial(batch_norm, False, size, order)
            makers[f"batch_norm_backward/{layout}"] = partial(batch_norm_backward, size, order)
    return makers


CHANNELS: dict[str, Workload] = {
    f"{name}/{kind}": partial(make, dtype)
    for name, make in _of_any_dtype().items()
    for kind, dtype in DTYPES.items()
}
