"""The reductions whose PyTorch signature is more than one C function's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

from clgems import _core, _views
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, StdMean, ValuesIndices, VarMean, _DTypeLike, _Sizes


def _extreme(forms: Any, input: Any, dim: Any, keepdim: bool, other: Any, out: Any) -> Any:
    of_all, along_dim, of_two = forms
    if other is None and isinstance(dim, TensorBase):
        dim, other = None, dim
    if dim is not None and other is None:
        return along_dim(input, dim, keepdim, out=out)
    if dim is not None or keepdim:
        raise TypeError(f"{along_dim.__name__} takes keepdim only with dim, and other only without")
    return of_all(input, out=out) if other is None else of_two(input, other, out=out)


@overload
def max(input: _T, /, other: _T | None = None, *, out: _T | None = None) -> _T: ...
@overload
def max(
    input: _T, /, dim: int, keepdim: bool = False, *, out: tuple[_T, _T] | None = None
) -> ValuesIndices[_T]: ...
def max(  # type: ignore[misc]
    input: Any, dim: Any = None, keepdim: bool = False, *, other: Any = None, out: Any = None
) -> Any:
    """The greatest element; or along `dim`, the greatest values and their lowest indices; or with
    another tensor, `maximum`. A NaN is greater than any number."""
    return _extreme((_core.amax, _core.max, _core.maximum), input, dim, keepdim, other, out)


@overload
def min(input: _T, /, other: _T | None = None, *, out: _T | None = None) -> _T: ...
@overload
def min(
    input: _T, /, dim: int, keepdim: bool = False, *, out: tuple[_T, _T] | None = None
) -> ValuesIndices[_T]: ...
def min(  # type: ignore[misc]
    input: Any, dim: Any = None, keepdim: bool = False, *, other: Any = None, out: Any = None
) -> Any:
    """The least element; or along `dim`, the least values and their lowest indices; or with
    another tensor, `minimum`. A NaN is less than any number."""
    return _extreme((_core.amin, _core.min, _core.minimum), input, dim, keepdim, other, out)


def _truth(function: Any, input: Any, dim: Any, keepdim: bool, out: Any) -> Any:
    """Unlike other reductions, these take an empty list of dims to mean none."""
    if isinstance(dim, tuple | list) and not dim and isinstance(input, TensorBase):
        return function(_views.unsqueeze(input, 0), 0, out=out)
    return function(input, dim, keepdim, out=out)


def any(
    input: _T, dim: _Sizes | None = None, keepdim: bool = False, *, out: _T | None = None
) -> _T:
    """Whether any element over `dim` is not zero: as bool, or for an input of uint8, as that."""
    found: _T = _truth(_core.any, input, dim, keepdim, out)
    return found


def all(
    input: _T, dim: _Sizes | None = None, keepdim: bool = False, *, out: _T | None = None
) -> _T:
    """Whether no element over `dim` is zero: as bool, or for an input of uint8, as that."""
    found: _T = _truth(_core.all, input, dim, keepdim, out)
    return found


def _dim_and_correction(
    name: str, dim: _Sizes | None, unbiased: bool | None, correction: float | None
) -> tuple[_Sizes | None, float]:
    """PyTorch's older signatures have `unbiased`, and may give it in the place of `dim`."""
    if isinstance(dim, bool) and unbiased is None:
        dim, unbiased = None, dim
    if unbiased is not None and correction is not None:
        raise TypeError(f"{name} takes either unbiased or correction")
    return dim, correction if correction is not None else int(unbiased is None or bool(unbiased))


def var(
    input: _T,
    dim: _Sizes | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
    out: _T | None = None,
) -> _T:
    """The variance over `dim`: the squared deviations from the mean, summed and divided by their
    number less `correction`. That is 1 by default, and 0 if `unbiased` is False."""
    return _core.var(
        input, *_dim_and_correction("var", dim, unbiased, correction), keepdim, out=out
    )


def std(
    input: _T,
    dim: _Sizes | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
    out: _T | None = None,
) -> _T:
    """The square root of `var`."""
    return _core.std(
        input, *_dim_and_correction("std", dim, unbiased, correction), keepdim, out=out
    )


def var_mean(
    input: _T,
    dim: _Sizes | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
) -> VarMean[_T]:
    """`var` and `mean`, in one pass."""
    return _core.var_mean(
        input, *_dim_and_correction("var_mean", dim, unbiased, correction), keepdim
    )


def std_mean(
    input: _T,
    dim: _Sizes | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: float | None = None,
) -> StdMean[_T]:
    """`std` and `mean`, in one pass."""
    return _core.std_mean(
        input, *_dim_and_correction("std_mean", dim, unbiased, correction), keepdim
    )


def norm(
    input: _T,
    p: float | Literal["fro"] | None = "fro",
    dim: _Sizes | None = None,
    keepdim: bool = False,
    out: _T | None = None,
    dtype: _DTypeLike = None,
) -> _T:
    """`vector_norm` of order `p`, for which "fro" is 2."""
    if isinstance(p, str) and p != "fro":
        raise ValueError(f"norm: p is {p!r}, expected a number or 'fro'")
    order = 2 if p is None or isinstance(p, str) else p
    return _core.vector_norm(input, order, dim, keepdim, dtype=dtype, out=out)


def equal(input: TensorBase, other: TensorBase) -> bool:
    """Whether two tensors have the same shape and equal elements. It waits for the answer."""
    return bool(_core.equal(input, other))


class ReductionMethods(TensorBase):
    __slots__ = ()

    all = all
    any = any
    equal = equal
    max = max
    min = min
    norm = norm
    std = std
    var = var
