"""Gives Python functions to PyTorch as the device's kernels."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch._prims_common.wrappers import _maybe_resize_out

_F = TypeVar("_F", bound=Callable[..., Any])
_kernels: list[tuple[Any, Callable[..., Any]]] = []
_library = torch.library.Library("aten", "IMPL", "PrivateUse1")


def composes(overloads: str, fills_out: bool = False) -> Callable[[_F], _F]:
    """The function is the kernel of these, such as "mode.default mode.values".

    It has the operator's defaults. For an in-place or `out` form its results are copied there,
    unless it takes `out` and fills it itself.
    """

    def add(function: _F) -> _F:
        for packet, overload in (name.split(".") for name in overloads.split()):
            # PyTorch's versions differ in their overloads.
            if op := getattr(getattr(torch.ops.aten, packet, None), overload, None):
                _kernels.append((op, function if fills_out else _as_form(op._schema, function)))
        return function

    return add


def _fill(out: torch.Tensor, result: torch.Tensor) -> torch.Tensor:
    if out.device != result.device:
        raise RuntimeError(f"Expected out on the same device, {result.device}, not on {out.device}")
    if not torch.can_cast(result.dtype, out.dtype):
        raise RuntimeError(f"result type {result.dtype} can't be cast to the output's, {out.dtype}")
    return out.copy_(result)


def _as_form(schema: Any, function: Callable[..., Any]) -> Callable[..., Any]:
    names = [argument.name for argument in schema.arguments if argument.is_out]

    def with_out(*args: Any, **kwargs: Any) -> Any:
        outs = [kwargs.pop(name) for name in names]
        results = function(*args, **kwargs)
        if len(outs) == 1:
            return _fill(_maybe_resize_out(outs[0], results.shape), results)
        found, expected = [out.dtype for out in outs], [x.dtype for x in results]
        if found != expected:
            raise RuntimeError(f"Expected out to have the dtypes {expected}, but got {found}")
        pairs = zip(outs, results, strict=True)
        return tuple(_fill(_maybe_resize_out(out, x.shape), x) for out, x in pairs)

    def in_place(self: torch.Tensor, *args: Any, **kwargs: Any) -> torch.Tensor:
        return _fill(self, function(self, *args, **kwargs))

    if names:
        return with_out
    return in_place if schema.name.endswith("_") and schema.returns else function


def register() -> None:
    for op, kernel in _kernels:
        _library.impl(op, kernel)
