"""Softmax, norms and losses: those of language models, and seeded ones of any shape."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import Call, Maker, Workload, method_call, stored
from bench.dense import DTYPES
from bench.draw import Draw
from bench.formulas import aten, functional

VOCABULARY = 128256
EPS = 1e-5


def agrees(found: Any, expected: Any) -> bool:
    """Results may be tiny, or sums that cancel, so the slack follows their usual size."""
    tolerance = max(1e-3, 2 * torch.finfo(found.dtype).eps)
    slack = tolerance * float(expected.abs().mean()) + torch.finfo(found.dtype).tiny
    return bool(torch.allclose(found.double(), expected.double(), tolerance, slack))


def softmax(name: str, x: Any, dim: int) -> Call:
    return method_call(name, (x, dim), stored(x), agrees=agrees)


def softmax_backward(name: str, x: Any, dim: int) -> Call:
    def theirs(grad: Any, output: Any) -> Any:
        return getattr(aten, f"_{name}_backward_data")(grad, output, dim, grad.dtype)

    ours = partial(getattr(clgems, f"{name}_backward"), dim=dim)
    operands = torch.randn_like(x), getattr(x, name)(dim)
    return Call(theirs, ours, operands, stored(*operands), agrees=agrees)


def through_autograd(forward: Callable[..., Any], count: int) -> Callable[..., Any]:
    """PyTorch's backward for the first `count` arguments after the gradient. Its forward runs only
    when those are new."""
    graph: dict[str, Any] = {}

    def backward(grad: Any, *args: Any) -> Any:
        if graph.get("first") is not args[0]:
            leaves = [arg.detach().requires_grad_() for arg in args[:count]]
            graph.update(first=args[0], leaves=leaves, out=forward(*leaves, *args[count:]))
        return torch.autograd.grad(graph["out"], graph["leaves"], grad, retain_graph=True)

    return backward


def _parameters(name: str, x: Any) -> list[Any]:
    return [torch.randn_like(x[(0,) * (x.dim() - 1)]) for _ in range(1 + (name == "layer_norm"))]


def _norm_of(library: Any, name: str, x: Any, *parameters: Any) -> Any:
    return getattr(library, name)(x, x.shape[-1:], *parameters, eps=EPS)


def norm(name: str, x: Any) -> Call:
    both = [partial(_norm_of, library, name) for library in (functional, clgems)]
    return Call(both[0], both[1], (x, *_parameters(name, x)), stored(x), agrees=agrees)


def norm_backward(name: str, x: Any) -> Call:
    parameters, size = _parameters(name, x), x.shape[-1:]
    if name == "layer_norm":
        statistics = aten.native_layer_norm(x.float(), size, None, None, EPS)[1:]
    else:
        statistics = [(x.float().square().mean(-1, keepdim=True) + EPS).rsqrt()]
    count = len(parameters)

    def forward(x: Any, *rest: Any) -> Any:
        return _norm_of(functional, name, x, *rest[:count])

    def ours(grad: Any, x: Any, *rest: Any) -> Any:
        return getattr(clgems, f"{name}_backward")(grad, x, size, *rest[count:], *rest[:count])

    args = torch.randn_like(x), x, *parameters, *statistics
    return Call(through_autograd(forward, 1 + count), ours, args, 2 * stored(x), agrees=agrees)


def add_rms_norm(x: Any) -> Call:
    def theirs(x: Any, residual: Any, weight: Any) -> Any:
        total = x + residual
        return functional.rms_norm(total, x.shape[-1:], weight, EPS), total

    def ours(x: Any, residual: Any, weight: Any) -> Any:
        return clgems.add_rms_norm(x, residual, x.shape[-1:], weight, EPS)

    args = x, torch.randn_like(x), *_parameters("rms_norm", x)
    return Call(theirs, ours, args, 2 * stored(x), agrees=agrees)


def _targets(x: Any) -> Any:
    return torch.randint(x.shape[1], (x.shape[0], *x.shape[2:]), device=x.device)


def cross_entropy(x: Any) -> Call:
    args = x, _targets(x)
    return Call(functional.cross_entropy, clgems.cross_entropy, args, stored(*args), agrees=agrees)


def cross_entropy_backward(x: Any) -> Call:
    def forward(x: Any, target: Any, *saved: Any) -> Any:
        return functional.cross_entropy(x, target, reduction="sum")

    ours = partial(clgems.cross_entropy_backward, reduction="sum")
    maximum = x.float().amax(1)
    args = x.new_ones(()), x, _targets(x), maximum, x.float().logsumexp(1) - maximum
    return Call(through_autograd(forward, 1), ours, args, stored(*args), agrees=agrees)


def nll_loss(x: Any) -> Call:
    target = _targets(x)
    read = stored(target, x[:, 0])
    return Call(functional.nll_loss, clgems.nll_loss, (x, target), read, agrees=agrees)


def nll_loss_backward(x: Any) -> Call:
    theirs = through_autograd(partial(functional.nll_loss, reduction="sum"), 1)
    args = x.new_ones(()), x, _targets(x)
    ours = partial(clgems.nll_loss_backward, reduction="sum")
    return Call(theirs, ours, args, stored(args[2]), agrees=agrees)


def add_rms_norm_backward(x: Any) -> Call:
    """`x` is the sum, whose own gradient is added to the norm's."""
    plain = norm_backward("rms_norm", x)

    def theirs(*args: Any) -> Any:
        grad_input, grad_weight = plain.torch_function(*args[:-1])
        return grad_input + args[-1], grad_weight

    def ours(grad: Any, x: Any, weight: Any, rstd: Any, grad_sum: Any) -> Any:
        return clgems.add_rms_norm_backward(grad, x, x.shape[-1:], rstd, weight, grad_sum)

    return Call(theirs, ours, (*plain.args, torch.randn_like(x)), 3 * stored(x), agrees=agrees)


def of_model(make: Callable[[Any], Call], shape: Sequence[int], dtype: Any, m: Maker) -> Call:
    return make(m.values(m.shape(shape), dtype))


def along_any_dim(make: Callable[..., Call], name: str, label: str, m: Maker) -> Call:
    d = Draw(m, label)
    shape = d.shape()
    call = make(name, d.values("input", shape), d.dim(shape))
    return dataclasses.replace(call, description=", ".join(d.notes))


def of_any_shape(make: Callable[[Any], Call], label: str, m: Maker) -> Call:
    d = Draw(m, label)
    call = make(d.values("input", d.shape(ranks=(2, 3))))
    return dataclasses.replace(call, description=", ".join(d.notes))


_WITHOUT_DIM: dict[str, Callable[[Any], Call]] = {
    "cross_entropy": cross_entropy,
    "cross_entropy_backward": cross_entropy_backward,
    **{name: partial(norm, name) for name in ("layer_norm", "rms_norm")},
    **{f"{name}_backward": partial(norm_backward, name) for name in ("layer_norm", "rms_norm")},
    "add_rms_norm": add_rms_norm,
}
_MAKERS: dict[str, Callable[[Any], Call]] = {
    "softmax": partial(softmax, "softmax", dim=-1),
    **_WITHOUT_DIM,
}
_SHAPES = {
    "softmax": [(1 << 20, 128), (32768, 4096), (1024, VOCABULARY)],
    **{name: [(1024, VOCABULARY)] for name in _WITHOUT_DIM if "entropy" in name},
    **{name: [(131072, 768), (32768, 4096)] for name in _WITHOUT_DIM if "norm" in name},
}

LAYERS: dict[str, Workload] = {
    f"{name}/rows of {shape[1]}/{kind}": partial(of_model, _MAKERS[name], shape, dtype)
    for name, shapes in _SHAPES.items()
    for shape in shapes
    for kind, dtype in DTYPES.items()
}
RANDOM_SOFTMAX: dict[str, Workload] = {
    f"{name}/{n}": partial(along_any_dim, softmax, name, f"{name}/{n}")
    for name in ("softmax", "log_softmax")
    for n in range(30)
}
RANDOM_LAYERS: dict[str, Workload] = {
    f"{name}_backward/{n}": partial(along_any_dim, softmax_backward, name, f"{name}_backward/{n}")
    for name in ("softmax", "log_softmax")
    for n in range(5)
} | {
    f"{name}/{n}": partial(of_any_shape, make, f"{name}/{n}")
    for name, make in _WITHOUT_DIM.items()
    for n in range(5)
}
OTHER_LAYERS: dict[str, Workload] = {
    f"{make.__name__}/{kind}": partial(of_model, make, (32768, 4096), dtype)
    for make in (nll_loss, nll_loss_backward, add_rms_norm_backward)
    for kind, dtype in DTYPES.items()
}
