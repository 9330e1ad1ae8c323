"""The operators whose PyTorch signature is more than one C function's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

from clgems import _core, _values, _views
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, _Operand


def embedding(
    input: _T, weight: _T, padding_idx: int | None = None, *, out: _T | None = None
) -> _T:
    """The rows of `weight` that `input` points at. `padding_idx` bears on the gradient alone.

    A floating-point first argument is the weight, as in torch.embedding(weight, indices).
    """
    if isinstance(input, TensorBase) and input.dtype.is_floating_point:
        input, weight = weight, input
    return _core.embedding(weight, _core.as_tensor("embedding", "input", input), out=out)


def _is_meant_as_tensor(value: Any) -> bool:
    """For an argument that is a tensor or a number: which of the two it must turn out to be."""
    return isinstance(value, TensorBase | list | tuple) or getattr(value, "ndim", 0) > 0


def scatter(
    input: _T,
    dim: int,
    index: TensorBase,
    src: TensorBase | float | None = None,
    *,
    value: float | None = None,
    out: _T | None = None,
) -> _T:
    """`input`, with src[i][j], or one value, at [index[i][j]][j] for dim 0, and likewise."""
    if (src is None) == (value is None):
        raise TypeError("scatter takes either src or value")
    if _is_meant_as_tensor(src):
        return _core.scatter(input, dim, index, src, out=out)  # type: ignore[arg-type]
    if isinstance(value, TensorBase) and value.ndim > 0:
        return _core.scatter(input, dim, index, value, out=out)
    name, given = ("value", value) if src is None else ("src", src)
    return _core.scatter_value(input, dim, index, _core.as_number("scatter", name, given), out=out)


@overload
def nonzero(input: _T, *, as_tuple: Literal[False] = False, out: _T | None = None) -> _T: ...
@overload
def nonzero(input: _T, *, as_tuple: Literal[True]) -> tuple[_T, ...]: ...
def nonzero(input: _T, *, as_tuple: bool = False, out: _T | None = None) -> _T | tuple[_T, ...]:
    """The coordinates of the elements that are not zero. Waits for their number.

    They come as a row per element, or with `as_tuple` as a tensor per dimension.
    """
    if not as_tuple:
        return _core.nonzero(input, out=out)
    if out is not None:
        raise TypeError("nonzero takes no out with as_tuple")
    _core.as_tensor("nonzero", "input", input)
    return _views.unbind(_core.nonzero(input if input.ndim else input.unsqueeze(0)), 1)


def _beside(name: str, operand: Any, other: Any) -> Any:
    """Beside a tensor of 16-bit floats, a number may overflow."""
    if _is_meant_as_tensor(operand):
        return operand
    number = _core.as_number("where", name, operand)
    return _values.overflowed(number, other.dtype) if isinstance(other, TensorBase) else number


@overload
def where(condition: _T) -> tuple[_T, ...]: ...
@overload
def where(condition: _T, input: _T | float, other: _T | float, *, out: _T | None = None) -> _T: ...
def where(
    condition: _T,
    input: _T | float | None = None,
    other: _T | float | None = None,
    *,
    out: _T | None = None,
) -> _T | tuple[_T, ...]:
    """`input` where `condition` is set, else `other`. All three broadcast together.

    With the condition alone, it is nonzero(condition, as_tuple=True).
    """
    _core.as_tensor("where", "condition", condition)
    if input is None and other is None and out is None:
        return nonzero(condition, as_tuple=True)
    yes, no = _beside("input", input, other), _beside("other", other, input)
    result: _T = _core.where(condition, yes, no, out=out)
    return result


def round(input: _T, *, decimals: int = 0, out: _T | None = None) -> _T:
    """Rounded to that many decimal places, and a half to the even digit."""
    if decimals == 0:
        return _core.round(input, out=out)
    return _core.round_decimals(input, decimals, out=out)


def _gate_and_value(name: str, input: _T, other: _Operand | None) -> tuple[_T, _Operand]:
    if other is not None:
        return input, other
    shape = _core.as_tensor(name, "input", input).shape
    if not shape or shape[-1] % 2:
        raise ValueError(f"{name}: input has shape {list(shape)}, whose last dim has no halves")
    half = shape[-1] // 2
    return input.narrow(-1, 0, half), input.narrow(-1, half, half)


def silu_and_mul(input: _T, other: _Operand | None = None, *, out: _T | None = None) -> _T:
    """silu(input) * other. Without `other`, those are the halves of the last dimension."""
    gate, value = _gate_and_value("silu_and_mul", input, other)
    return _core.silu_and_mul(gate, value, out=out)


def gelu_and_mul(
    input: _T,
    other: _Operand | None = None,
    approximate: Literal["none", "tanh"] = "none",
    *,
    out: _T | None = None,
) -> _T:
    """gelu(input) * other. Without `other`, those are the halves of the last dimension."""
    gate, value = _gate_and_value("gelu_and_mul", input, other)
    return _core.gelu_and_mul(gate, value, approximate, out=out)


class _PadBackward(Protocol):
    def __call__(
        self, grad: _T, input: TensorBase, padding: Sequence[int], *, out: _T | None = None
    ) -> _T: ...


def _pad_backward(name: str, mode: Literal["reflect", "replicate"], dims: int) -> _PadBackward:
    def backward(
        grad: _T, input: TensorBase, padding: Sequence[int], *, out: _T | None = None
    ) -> _T:
        """The gradient of that pad. Of `input`, only the shape and dtype are read."""
        _core.as_tensor(name, "grad", grad)
        _core.as_tensor(name, "input", input)
        padding = _core.as_tuple(padding)
        if len(padding) != 2 * dims:
            raise ValueError(f"{name}: padding has {len(padding)} amounts, expected {2 * dims}")
        if grad.dtype is not input.dtype:
            raise ValueError(
                f"{name}: grad has dtype {grad.dtype.name}, expected {input.dtype.name}"
            )
        return _core.pad_backward(grad, input.shape, padding, mode, out=out)

    backward.__name__ = backward.__qualname__ = name
    return backward


reflection_pad1d_backward = _pad_backward("reflection_pad1d_backward", "reflect", 1)
reflection_pad2d_backward = _pad_backward("reflection_pad2d_backward", "reflect", 2)
reflection_pad3d_backward = _pad_backward("reflection_pad3d_backward", "reflect", 3)
replication_pad1d_backward = _pad_backward("replication_pad1d_backward", "replicate", 1)
replication_pad2d_backward = _pad_backward("replication_pad2d_backward", "replicate", 2)
replication_pad3d_backward = _pad_backward("replication_pad3d_backward", "replicate", 3)
