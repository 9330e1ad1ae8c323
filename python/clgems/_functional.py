"""The operators whose PyTorch signature is more than one C function's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol

from clgems import _core
from clgems._creation import dtype_of_number, full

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
    return _core.embedding(weight, input, out=out)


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
    source: Any = value if src is None else src
    if (src is None) == (value is None):
        raise TypeError("scatter takes either src or value")
    function = _core.scatter if isinstance(source, _core.TensorBase) else _core.scatter_value
    return function(input, dim, index, source, out=out)


def _category(dtype: _core.dtype) -> int:
    return 2 if dtype.is_floating_point else int(dtype is not _core.bool)


def _beside(operand: Any, other: Any, condition: Tensor) -> Any:
    """A number as a tensor, in the dtype of the other operand if that is of its kind or higher."""
    if isinstance(operand, _core.TensorBase) or not isinstance(condition, _core.TensorBase):
        return operand
    dtype = dtype_of_number(operand)
    if isinstance(other, _core.TensorBase) and _category(other.dtype) >= _category(dtype):
        dtype = other.dtype
    return full((), operand, dtype=dtype, context=condition.context)


def where(
    condition: Tensor, input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None
) -> Tensor:
    """`input` where `condition` is set, else `other`. All three broadcast together."""
    return _core.where(
        condition, _beside(input, other, condition), _beside(other, input, condition), out=out
    )


class _PadBackward(Protocol):
    def __call__(
        self, grad: Tensor, input: Tensor, padding: Sequence[int], *, out: Tensor | None = None
    ) -> Tensor: ...


def _pad_backward(name: str, mode: Literal["reflect", "replicate"], dims: int) -> _PadBackward:
    def backward(
        grad: Tensor, input: Tensor, padding: Sequence[int], *, out: Tensor | None = None
    ) -> Tensor:
        """The gradient of that pad. Of `input`, only the shape and dtype are read."""
        if not isinstance(input, _core.TensorBase) or not isinstance(grad, _core.TensorBase):
            raise TypeError(f"{name}: grad and input must be tensors")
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
