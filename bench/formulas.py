"""The pointwise operators, as both libraries spell them."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import Call, stored

aten = torch.ops.aten
functional = torch.nn.functional


@dataclasses.dataclass(frozen=True)
class Formula:
    """`domains` has a letter for each tensor: see `in_domain`."""

    domains: str
    theirs: Callable[..., Any]
    ours: Callable[..., Any]

    def call(self, operands: Sequence[Any]) -> Call:
        tensors = [operand for operand in operands if isinstance(operand, torch.Tensor)]
        return Call(self.theirs, self.ours, tuple(operands), stored(*tensors), agrees=is_close)


def is_close(found: Any, expected: Any) -> bool:
    """Far looser than the tests' bounds: it only guards against timing something else."""
    if not found.is_floating_point():
        return bool(torch.equal(found, expected))
    tolerance = max(1e-4, 2 * torch.finfo(found.dtype).eps)
    rounded = expected.to(found.dtype).double()
    return bool(torch.allclose(found.double(), rounded, tolerance, tolerance, equal_nan=True))


def in_domain(letter: str, normal: Any) -> Any:
    """Normal values as they are (x), or made positive (p), above 1 (a), from 0 to 1 (u), small
    integers (i) or bool (m)."""
    changes = {
        "p": lambda: normal.abs() + 0.125,
        "a": lambda: normal.abs() + 1,
        "u": normal.sigmoid,
        "i": lambda: (normal * 4).abs().int(),
        "m": lambda: normal > 0,
    }
    return changes[letter]() if letter in changes else normal


def _with_numbers(function: Callable[..., Any], *numbers: Any) -> Callable[..., Any]:
    return lambda *tensors: function(*tensors, *numbers)


def _alike(domains: str, names: str, *numbers: Any) -> dict[str, Formula]:
    def formula(name: str) -> Formula:
        home = next(home for home in (torch, functional, aten) if hasattr(home, name))
        both = getattr(home, name), getattr(clgems, name)
        return Formula(domains, *(_with_numbers(f, *numbers) if numbers else f for f in both))

    return {name: formula(name) for name in names.split()}


def _named(name: str, domains: str, theirs: Callable[..., Any], *numbers: Any) -> Any:
    return {name: Formula(domains, theirs, _with_numbers(getattr(clgems, name), *numbers))}


def _gated_backward(forward: Any, backward: Any, grad: Any, gate: Any, value: Any) -> Any:
    return backward(grad * value, gate), grad * forward(gate)


def _log_sigmoid_backward(grad: Any, x: Any) -> Any:
    """On a CPU, PyTorch's own needs a buffer from the forward."""
    return aten.log_sigmoid_backward(grad, x, x) if x.is_cuda else grad * (-x).sigmoid()


def _elu_backward(library: Any, grad: Any, x: Any) -> Any:
    return library.elu_backward(grad, 1, 1, 1, False, x)


FORMULAS: dict[str, Formula] = {
    **_alike("x", "neg abs sign sgn signbit square reciprocal floor ceil trunc round frac"),
    **_alike("x", "nan_to_num isnan isinf isposinf isneginf isfinite logical_not"),
    **_alike("x", "exp exp2 expm1 sin cos tan atan sinh cosh tanh asinh sinc erf erfc"),
    **_alike("x", "relu leaky_relu elu gelu silu mish sigmoid log_sigmoid softplus"),
    **_alike("x", "hardtanh hardsigmoid hardswish hardshrink softshrink"),
    **_alike("p", "sqrt rsqrt log log2 log10 log1p lgamma"),
    **_alike("u", "logit asin acos atanh erfinv"),
    **_alike("a", "acosh"),
    **_alike("i", "bitwise_not"),
    **_alike("x", "clamp threshold", -0.5, 0.5),
    **_alike("x", "clamp_min clamp_max", 0.5),
    **_alike("xx", "add sub rsub mul maximum minimum fmax fmin copysign hypot atan2"),
    **_alike("xx", "nextafter heaviside logaddexp logaddexp2"),
    **_alike("xx", "eq ne lt le gt ge logical_and logical_or logical_xor"),
    **_alike("xp", "div floor_divide remainder fmod xlogy"),
    **_alike("px", "pow"),
    **_alike("ii", "bitwise_and bitwise_or bitwise_xor bitwise_left_shift bitwise_right_shift"),
    **_alike("xxx", "addcmul"),
    **_alike("xxp", "addcdiv"),
    **_alike("xxu", "lerp"),
    **_alike("xx", "gelu_backward silu_backward mish_backward"),
    **_alike("xx", "hardsigmoid_backward hardswish_backward"),
    **_alike("xu", "sigmoid_backward tanh_backward"),
    **_alike("xx", "threshold_backward hardshrink_backward softshrink_backward", 0.5),
    **_alike("xx", "leaky_relu_backward", 0.01, False),
    **_alike("xx", "softplus_backward", 1, 20),
    **_alike("xx", "hardtanh_backward", -1, 1),
    **_named("relu_backward", "xx", _with_numbers(aten.threshold_backward, 0)),
    **_named("dropout_backward", "xm", _with_numbers(aten.native_dropout_backward, 2), 2),
    **_named("prelu", "xx", aten._prelu_kernel),
    **_named("prelu_backward", "xxx", aten._prelu_kernel_backward),
    **_named("silu_and_mul", "xx", lambda gate, value: functional.silu(gate) * value),
    **_named("gelu_and_mul", "xx", lambda gate, value: functional.gelu(gate) * value),
    **_named(
        "silu_and_mul_backward",
        "xxx",
        partial(_gated_backward, functional.silu, aten.silu_backward),
    ),
    **_named(
        "gelu_and_mul_backward",
        "xxx",
        partial(_gated_backward, functional.gelu, aten.gelu_backward),
    ),
    **_named("log_sigmoid_backward", "xx", _log_sigmoid_backward),
    "elu_backward": Formula("xx", partial(_elu_backward, aten), partial(_elu_backward, clgems)),
    "round_decimals": Formula(
        "x", partial(torch.round, decimals=2), partial(clgems.round, decimals=2)
    ),
}
