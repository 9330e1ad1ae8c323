"""The tensor's methods that draw random numbers."""

from __future__ import annotations

import functools
from types import EllipsisType
from typing import TYPE_CHECKING

from clgems import _core
from clgems._core import TensorBase
from clgems._generator import Generator, draw
from clgems._searching import multinomial

if TYPE_CHECKING:
    from clgems._core import _T, _Int, _Scalar


def bernoulli(
    input: _T,
    p: _Scalar | None = None,
    *,
    generator: Generator | None = None,
    out: _T | None = None,
) -> _T:
    """1 with the probability that `input` has for each element, and else 0.

    With `p`, that is the probability, and `input` gives only the shape and the dtype.
    """
    _core.as_tensor("bernoulli", "input", input)
    if p is None:
        p = input
    elif out is None:
        out = _core.empty(type(input), "bernoulli", input.context, input.shape, input.dtype)
    elif _core.as_tensor("bernoulli", "out", out).shape != input.shape:
        raise ValueError(
            f"bernoulli: out has shape {list(out.shape)}, expected {list(input.shape)}"
        )
    drawn: _T
    if isinstance(p, TensorBase):
        drawn = draw("bernoulli", generator, functools.partial(_core.bernoulli_tensor, out=out), p)
    else:
        drawn = draw("bernoulli", generator, _core.bernoulli, out, p)
    return drawn


class RandomMethods(TensorBase):
    __slots__ = ()

    bernoulli = bernoulli
    multinomial = multinomial

    def bernoulli_(self: _T, p: _Scalar = 0.5, *, generator: Generator | None = None) -> _T:
        """Sets each element to 1 with probability `p`, a number or a tensor, and else to 0."""
        return bernoulli(self, p, generator=generator, out=self)

    def exponential_(self: _T, lambd: _Scalar = 1, *, generator: Generator | None = None) -> _T:
        """Fills the tensor from the exponential distribution of that rate."""
        draw("exponential", generator, _core.exponential, self, lambd)
        return self

    def normal_(
        self: _T, mean: _Scalar = 0, std: _Scalar = 1, *, generator: Generator | None = None
    ) -> _T:
        """Fills the tensor from a normal distribution."""
        draw("normal", generator, _core.normal, self, mean, std)
        return self

    def random_(
        self: _T,
        from_: _Int | None = None,
        to: _Int | EllipsisType | None = ...,
        *,
        generator: Generator | None = None,
    ) -> _T:
        """Fills the tensor with integers from `from_` up to but not including `to`.

        A single argument is `to`. Without one, or with None, the dtype sets the limit.
        """
        low, high = (None, from_) if to is ... else (from_, to)
        draw("randint", generator, _core.randint, self, 0 if low is None else low, high)
        return self

    def uniform_(
        self: _T, from_: _Scalar = 0, to: _Scalar = 1, *, generator: Generator | None = None
    ) -> _T:
        """Fills the tensor evenly from `from_` up to but not including `to`."""
        draw("uniform", generator, _core.uniform, self, from_, to)
        return self
