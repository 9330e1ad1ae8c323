"""The operators whose PyTorch signature is more than one C function's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

from clgems import _core, _values
from clgems._creation import full

if TYPE_CHECKING:
    from clgems._tensor import Tensor


def embedding(
    input: Tensor, weight: Tensor, padding_idx: int | None = None, *, out: Tensor | None = None
) -> Tensor:
    """The rows of `weight` that `input` points at. `padding_idx` bears on the gradient alone.

    A floating-point first argument is the weight, as in torch.embedding(weight, indices).
    """
    if isinstance(input, _core.TensorBase) and input.dtype.is_floating_point:
        input, weight = weight, input
    return _core.embedding(weight, _core.as_tensor("embedding", "input", input), out=out)


def _is_meant_as_tensor(value: Any) -> bool:
    """For an argument that is a tensor or a number: which of the two it must turn out to be."""
    return isinstance(value, _core.TensorBase | list | tuple) or getattr(value, "ndim", 0) > 0


def scatter(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor | float | None = None,
    *,
    value: float | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """`input`, with src[i][j], or one value, at [index[i][j]][j] for dim 0, and likewise."""
    if (src is None) == (value is None):
        raise TypeError("scatter takes either src or value")
    if _is_meant_as_tensor(src):
        return _core.scatter(input, dim, index, src, out=out)  # type: ignore[arg-type]
    if isinstance(value, _core.TensorBase) and value.ndim > 0:
        return _core.scatter(input, dim, index, value, out=out)
    name, given = ("value", value) if src is None else ("src", src)
    return _core.scatter_value(input, dim, index, _core.as_number("scatter", name, given), out=out)


@overload
def nonzero(
    input: Tensor, *, as_tuple: Literal[False] = False, out: Tensor | None = None
) -> Tensor: ...
@overload
def nonzero(input: Tensor, *, as_tuple: Literal[True]) -> tuple[Tensor, ...]: ...
def nonzero(
    input: Tensor, *, as_tuple: bool = False, out: Tensor | None = None
) -> Tensor | tuple[Tensor, ...]:
    """The coordinates of the elements that are not zero. Waits for their number.

    They come as a row per element, or with `as_tuple` as a tensor per dimension.
    """
    if not as_tuple:
        return _core.nonzero(input, out=out)
    if out is not None:
        raise TypeError("nonzero takes no out with as_tuple")
    _core.as_tensor("nonzero", "input", input)
    return _core.nonzero(input if input.ndim else input.unsqueeze(0)).unbind(1)


def _beside(name: str, operand: Any, other: Any, condition: Tensor) -> Any:
    """A number as a tensor, in the dtype of the other operand if that is of its kind or higher."""
    if _is_meant_as_tensor(operand):
        return operand
    number = _core.as_number("where", name, operand)
    dtype = _values.dtype_of_number(number)
    if isinstance(other, _core.TensorBase):
        dtype = max(other.dtype, dtype, key=_values.category)
    return full((), _values.overflowed(number, dtype), dtype=dtype, context=condition.context)


@overload
def where(condition: Tensor) -> tuple[Tensor, ...]: ...
@overload
def where(
    condition: Tensor, input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None
) -> Tensor: ...
def where(
    condition: Tensor,
    input: Tensor | float | None = None,
    other: Tensor | float | None = None,
    *,
    out: Tensor | None = None,
) -> Tensor | tuple[Tensor, ...]:
    """`input` where `condition` is set, else `other`. All three broadcast together.

    With the condition alone, it is nonzero(condition, as_tuple=True).
    """
    _core.as_tensor("where", "condition", condition)
    if input is None and other is None and out is None:
        return nonzero(condition, as_tuple=True)
    yes, no = _beside("input", input, other, condition), _beside("other", other, input, condition)
    return _core.where(condition, yes, no, out=out)


class _PadBackward(Protocol):
    def __call__(
        self, grad: Tensor, input: Tensor, padding: Sequence[int], *, out: Tensor | None = None
    ) -> Tensor: ...


def _pad_backward(name: str, mode: Literal["reflect", "replicate"], dims: int) -> _PadBackward:
    def backward(
        grad: Tensor, input: Tensor, padding: Sequence[int], *, out: Tensor | None = None
    ) -> Tensor:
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
