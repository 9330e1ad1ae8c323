"""Softmax, norms and losses, with the signatures of torch and torch.nn.functional."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, Protocol

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, _DTypeLike, _Sizes

    _Reduction = Literal["none", "mean", "sum"]

# These also return what their backward needs.
native_layer_norm = _core.layer_norm
native_rms_norm = _core.rms_norm
native_add_rms_norm = _core.add_rms_norm
native_cross_entropy = _core.cross_entropy
nll_loss_forward = _core.nll_loss


class _Softmax(Protocol):
    __name__: str

    def __call__(self, input: _T, dim: int, *, out: _T | None = None) -> _T: ...


def _in_dtype(
    softmax: _Softmax, input: _T, dim: int, dtype: _DTypeLike | None, out: _T | None
) -> _T:
    """The kernel itself widens 16 bits to float32. Any other dtype takes a cast first."""
    if dtype is not None:
        name = softmax.__name__
        tensor: Any = _core.as_tensor(name, "input", input)
        wanted = _core.as_dtype(name, dtype)
        if out is not None and _core.as_tensor(name, "out", out).dtype != wanted:
            raise ValueError(f"{name}: out has dtype {out.dtype}, expected {wanted}")
        if wanted != _core.float32 or tensor.dtype not in (_core.float16, _core.bfloat16):
            input = tensor.to(wanted)
        elif out is None:
            out = _core.empty(type(input), name, tensor.context, input.shape, wanted)
    return softmax(input, dim, out=out)


def softmax(input: _T, dim: int, dtype: _DTypeLike | None = None, *, out: _T | None = None) -> _T:
    """exp(input), divided by its sum along `dim`. With a `dtype`, of the input cast to that."""
    return _in_dtype(_core.softmax, input, dim, dtype, out)


def log_softmax(
    input: _T, dim: int, dtype: _DTypeLike | None = None, *, out: _T | None = None
) -> _T:
    """The logarithm of softmax, which stays finite where that is zero by rounding."""
    return _in_dtype(_core.log_softmax, input, dim, dtype, out)


def layer_norm(
    input: _T,
    normalized_shape: _Sizes,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    eps: float = 1e-5,
    *,
    out: _T | None = None,
) -> _T:
    """(input - mean) / sqrt(variance + eps) * weight + bias, over the last dimensions."""
    return _core.layer_norm(input, normalized_shape, weight, bias, eps, out=(out, False, False)).out


def _eps_for(input: TensorBase, eps: float | None) -> float:
    if eps is not None:
        return eps
    return 2.0**-52 if getattr(input, "dtype", None) == _core.float64 else 2.0**-23


def rms_norm(
    input: _T,
    normalized_shape: _Sizes,
    weight: TensorBase | None = None,
    eps: float | None = None,
    *,
    out: _T | None = None,
) -> _T:
    """input / sqrt(the mean of its squares + eps) * weight, over the last dimensions.

    By default `eps` is that of float32, or for a float64 input that of float64.
    """
    eps = _eps_for(input, eps)
    return _core.rms_norm(input, normalized_shape, weight, eps, out=(out, False)).out


def add_rms_norm(
    input: _T,
    residual: _T,
    normalized_shape: _Sizes,
    weight: TensorBase | None = None,
    eps: float | None = None,
    *,
    out: tuple[_T | None, _T | None] | None = None,
) -> tuple[_T, _T]:
    """The rms_norm of input + residual, and that sum. `out=(input, residual)` works in place."""
    if out is None:
        out = None, None
    if not isinstance(out, (tuple, list)) or len(out) != 2:
        raise ValueError("add_rms_norm: out is not a pair, for the norm and the sum")
    eps = _eps_for(input, eps)
    return _core.add_rms_norm(input, residual, normalized_shape, weight, eps, out=(*out, False))[:2]


def nll_loss(
    input: _T,
    target: TensorBase,
    weight: TensorBase | None = None,
    *,
    ignore_index: int = -100,
    reduction: _Reduction = "mean",
    out: _T | None = None,
) -> _T:
    """-weight[target] * input[target]. A mean divides by the weights of the targets not ignored."""
    return _core.nll_loss(input, target, weight, reduction, ignore_index, out=(out, False)).out


def _check_probabilities(input: Any, target: Any, weight: Any) -> None:
    if not _core.as_tensor("cross_entropy", "input", input).dtype.is_floating_point:
        raise ValueError(
            f"cross_entropy: input has dtype {input.dtype}, expected a floating-point one"
        )
    if target.shape != input.shape or input.ndim == 0:
        raise ValueError(
            f"cross_entropy: a target of probabilities has shape {list(target.shape)}, "
            f"expected {list(input.shape)}, with a dimension of classes"
        )
    classes = input.shape[min(input.ndim - 1, 1)]
    if weight is not None and _core.as_tensor("cross_entropy", "weight", weight).shape != (
        classes,
    ):
        raise ValueError(
            f"cross_entropy: weight has shape {list(weight.shape)}, expected [{classes}]"
        )


def _from_probabilities(
    input: Any, target: Any, weight: Any, reduction: str, smoothing: float
) -> Any:
    _check_probabilities(input, target, weight)
    if not 0 <= smoothing <= 1:
        raise ValueError(f"cross_entropy: label_smoothing is {smoothing}, expected 0 to 1")
    if reduction not in ("none", "mean", "sum"):
        raise ValueError(f"cross_entropy: reduction is {reduction!r}, expected none, mean or sum")

    dim = min(input.ndim - 1, 1)
    classes = input.shape[dim]
    working = _core.float64 if input.dtype == _core.float64 else _core.float32
    shares = target.to(working) * (smoothing - 1) - smoothing / max(classes, 1)
    if weight is not None:
        shares *= weight.reshape([classes] + [1] * (input.ndim - dim - 1))
    losses = (log_softmax(input, dim, working) * shares).sum(dim)
    return (losses if reduction == "none" else getattr(losses, reduction)()).to(input.dtype)


def cross_entropy(
    input: _T,
    target: TensorBase,
    weight: TensorBase | None = None,
    *,
    ignore_index: int = -100,
    reduction: _Reduction = "mean",
    label_smoothing: float = 0.0,
    out: _T | None = None,
) -> _T:
    """nll_loss of the log_softmax of logits. `target` holds classes, or their probabilities."""
    if not (isinstance(target, TensorBase) and target.dtype.is_floating_point):
        options = weight, reduction, ignore_index, label_smoothing
        return _core.cross_entropy(input, target, *options, out=(out, False, False, False)).out
    if ignore_index >= 0:
        raise ValueError("cross_entropy: a target of probabilities takes no ignore_index")
    loss: _T = _from_probabilities(input, target, weight, reduction, label_smoothing)
    if out is None:
        return loss
    # A copy would broadcast and cast in silence.
    if _core.as_tensor("cross_entropy", "out", out).shape != loss.shape or out.dtype != loss.dtype:
        raise ValueError(
            f"cross_entropy: out is {out.dtype} of shape {list(out.shape)}, "
            f"expected {loss.dtype} of shape {list(loss.shape)}"
        )
    return _core.copy(loss, out=out)
