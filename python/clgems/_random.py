"""New tensors of random numbers, and dropout."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

import numpy as np

from clgems import _core
from clgems._context import Context
from clgems._creation import _empty, _like
from clgems._generator import Generator, draw
from clgems._tensor import Tensor
from clgems._values import as_sizes

if TYPE_CHECKING:
    from clgems._core import _DTypeLike, _Int, _Scalar, _Sizes


def _output(
    where: str, size: Any, dtype: _DTypeLike | None, context: Context | None, out: Tensor | None
) -> Tensor:
    """A new tensor, or `out` if that agrees with the other arguments."""
    if out is None:
        return _empty(where, size, dtype, context)
    _core.as_tensor(where, "out", out)
    shape = [_core.as_integer(where, "each of size", item) for item in _core.as_tuple(size)]
    if list(out.shape) != shape:
        raise ValueError(f"{where}: out has shape {list(out.shape)}, expected {shape}")
    if dtype is not None and (wanted := _core.as_dtype(where, dtype)) is not out.dtype:
        raise ValueError(f"{where}: out has dtype {out.dtype.name}, expected {wanted.name}")
    if context is not None and context is not out.context:
        raise ValueError(f"{where}: out belongs to another context")
    return out


def rand(
    *size: _Sizes,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """Numbers from 0 up to but not including 1; float32 unless `dtype` is given."""
    return _output("rand", as_sizes(size), dtype, context, out).uniform_(generator=generator)


def randn(
    *size: _Sizes,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """Normal numbers of mean 0 and variance 1; float32 unless `dtype` is given."""
    return _output("randn", as_sizes(size), dtype, context, out).normal_(generator=generator)


def normal(
    mean: float | Tensor,
    std: float | Tensor = 1.0,
    size: _Sizes | None = None,
    *,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """Numbers from a normal distribution: in that size, and float32 unless `dtype` is given.

    Or `mean` or `std` is a tensor, whose values are not checked. They then broadcast to the shape,
    and the first tensor gives the dtype.
    """
    tensors = [given for given in (mean, std) if isinstance(given, Tensor)]
    if size is not None:
        return _output("normal", size, dtype, context, out).normal_(mean, std, generator=generator)
    if not tensors or dtype is not None or context is not None:
        raise TypeError("normal takes either numbers and a size, or tensors without those options")
    if not isinstance(std, Tensor) and not _core.as_number("normal", "std", std) >= 0:
        raise ValueError(f"normal: std is {std}, expected 0 or more")
    if not isinstance(mean, Tensor):
        mean = _core.as_number("normal", "mean", mean)
    first, last = tensors[0], tensors[-1]
    if last.context is not first.context:
        raise ValueError("normal: mean and std belong to different contexts")
    try:
        shape = np.broadcast_shapes(first.shape, last.shape)
    except ValueError:
        shapes = f"{list(first.shape)} and {list(last.shape)}"
        raise ValueError(
            f"normal: mean and std have shapes {shapes}, which do not broadcast"
        ) from None
    out = _output("normal", shape, first.dtype if out is None else None, first.context, out)
    if not out.is_floating_point():
        raise ValueError(f"normal: out has dtype {out.dtype.name}, expected a floating-point one")
    return draw("normal", generator, _scale_noise, out, mean, std)


def _scale_noise(out: Tensor, mean: Any, std: Any, state: _core.GeneratorState) -> Tensor:
    """In two calls, so if the second fails, the first one's numbers go back to the generator."""
    dtype = _core.result_type(out.dtype, _core.float32)  # 16 bits are rounded once
    offset = state.offset
    noise = _core.normal(_empty("normal", out.shape, dtype, out.context), 0, 1, state)
    try:
        return _core.addcmul(mean, noise, std, out=out)
    except Exception:
        state.offset = offset
        raise


def _bounds(where: str, low: _Int | None, high: _Int | None) -> tuple[_Int, _Int]:
    """A single bound is the upper one."""
    if low is not None and high is not None:
        return low, high
    only = low if high is None else high
    if only is None:
        raise TypeError(f"{where}: high is missing")
    return 0, only


def randint(
    low: _Int | None = None,
    high: _Sizes | None = None,
    size: _Sizes | None = None,
    *,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """Integers from `low` up to but not including `high`; int64 unless `dtype` is given.

    Call it as randint(high, size) or as randint(low, high, size).
    """
    if size is None and _core.is_sequence(high):
        high, size = None, high
    if size is None:
        raise TypeError("randint: size is missing; give it as a tuple")
    bounds = _bounds("randint", low, cast("_Int | None", high))
    if dtype is None and out is None:
        dtype = _core.int64
    return _output("randint", size, dtype, context, out).random_(*bounds, generator=generator)


def rand_like(
    input: Tensor,
    *,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """`rand` in the shape of `input`, and by default its dtype and context."""
    return _like("rand_like", input, dtype, context).uniform_(generator=generator)


def randn_like(
    input: Tensor,
    *,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """`randn` in the shape of `input`, and by default its dtype and context."""
    return _like("randn_like", input, dtype, context).normal_(generator=generator)


def randint_like(
    input: Tensor,
    low: _Int | None = None,
    high: _Int | None = None,
    *,
    generator: Generator | None = None,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """`randint` in the shape of `input`, and by default its dtype and context."""
    bounds = _bounds("randint_like", low, high)
    return _like("randint_like", input, dtype, context).random_(*bounds, generator=generator)


def uniform(
    input: Tensor, from_: _Scalar = 0, to: _Scalar = 1, *, generator: Generator | None = None
) -> Tensor:
    """`Tensor.uniform_`, on a new tensor like `input`."""
    return _like("uniform", input, None, None).uniform_(from_, to, generator=generator)


def exponential(input: Tensor, lambd: _Scalar = 1, *, generator: Generator | None = None) -> Tensor:
    """`Tensor.exponential_`, on a new tensor like `input`."""
    return _like("exponential", input, None, None).exponential_(lambd, generator=generator)


def dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    inplace: bool = False,
    *,
    generator: Generator | None = None,
) -> Tensor:
    """`input` times 0 with probability `p`, and else times 1 / (1 - p).

    Outside training, or if `p` is 0, it is `input` itself and nothing is drawn.
    """
    _core.as_tensor("dropout", "input", input)
    p = _core.as_number("dropout", "p", p)
    if p == 0 or (not training and 0 <= p <= 1):
        return input
    out = input if inplace else None
    result: Tensor = draw("dropout", generator, _core.dropout, out, False, input, p, training)[0]
    return result


def native_dropout(
    input: Tensor, p: float, train: bool | None = True, *, generator: Generator | None = None
) -> tuple[Tensor, Tensor]:
    """The result of `dropout` as a new tensor, and a mask that is set where elements are kept."""
    return draw("dropout", generator, _core.dropout, None, True, input, p, train is None or train)
