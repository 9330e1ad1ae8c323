"""Gives Python functions to PyTorch as the device's kernels."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch._prims_common.wrappers import _maybe_resize_out

_F = TypeVar("_F", bound=Callable[..., Any])
_kernels: dict[str, Callable[..., Any]] = {}
_library = torch.library.Library("aten", "IMPL", "PrivateUse1")


def composes(overloads: str) -> Callable[[_F], _F]:
    """The function is the kernel of these, such as "mode.default mode.values".

    It has the operator's defaults. For an in-place or `out` form, its results are copied there.
    """

    def add(function: _F) -> _F:
        _kernels.update(dict.fromkeys(overloads.split(), function))
        return function

    return add


def _fill(out: torch.Tensor, result: torch.Tensor) -> torch.Tensor:
    if not torch.can_cast(result.dtype, out.dtype):
        raise RuntimeError(f"result type {result.dtype} can't be cast to the output's, {out.dtype}")
    return out.copy_(result)


def _as_form(op: Any, function: Callable[..., Any]) -> Callable[..., Any]:
    schema = op._schema
    names = [argument.name for argument in schema.arguments if argument.is_out]
    # Without a tensor among its inputs, a function learns the device and the dtype from `out`.
    sees_out = sum(isinstance(x.type, torch.TensorType) for x in schema.arguments) == len(names)

    def with_out(*args: Any, **kwargs: Any) -> Any:
        outs = [kwargs[name] if sees_out else kwargs.pop(name) for name in names]
        results = function(*args, **kwargs)
        if len(outs) == 1:
            return _fill(_maybe_resize_out(outs[0], results.shape), results)
        pairs = zip(outs, results, strict=True)
        return tuple(_fill(_maybe_resize_out(out, x.shape), x) for out, x in pairs)

    def in_place(self: torch.Tensor, *args: Any, **kwargs: Any) -> torch.Tensor:
        return _fill(self, function(self, *args, **kwargs))

    if names:
        return with_out
    return in_place if schema.name.endswith("_") and schema.returns else function


def register() -> None:
    for name, function in _kernels.items():
        packet, overload = name.split(".")
        # PyTorch's versions differ in their overloads.
        if op := getattr(getattr(torch.ops.aten, packet, None), overload, None):
            _library.impl(op, _as_form(op, function))
