"""The random shapes, layouts and data that the random suite is made of."""

from __future__ import annotations

import dataclasses
import math
import random
from collections.abc import Sequence
from typing import Any

import torch

from bench.calls import BF16, F32, Maker

FEWEST_ELEMENTS, MOST_ELEMENTS = 2e6, 60e6
PERMUTED_SHARE, SKEWED_SHARE = 0.25, 0.25
INDEX_RATIOS = (0.25, 0.5, 1, 2, 4)  # indices per position of the dimension that they point into
MASK_SHARES = (0.05, 0.25, 0.5, 0.9)


@dataclasses.dataclass
class Draw:
    """One case's choices, which follow from the seed and the case's name. `notes` records them."""

    maker: Maker
    name: str

    def __post_init__(self) -> None:
        self.random = random.Random(f"{self.maker.seed} {self.name}")
        self.dtype = self.random.choice([F32, F32, BF16, torch.float16])
        self.notes = [str(self.dtype).removeprefix("torch.")]
        spread = MOST_ELEMENTS / FEWEST_ELEMENTS
        self.elements = FEWEST_ELEMENTS * spread ** self.random.random() / self.maker.shrink

    def choice(self, what: str, choices: Sequence[Any]) -> Any:
        chosen = self.random.choice(choices)
        self.notes.append(f"{what} {chosen}")
        return chosen

    def shape(self, growth: float = 1, ranks: Sequence[int] = (1, 2, 3, 4)) -> list[int]:
        """A shape that has the case's number of elements once it has grown by `growth`. All ways
        to share the logarithm of that among the dimensions are equally likely."""
        left = self.elements / max(growth, 1)
        sizes = []
        for dims_left in range(self.random.choice(ranks), 0, -1):
            share = self.random.betavariate(1, dims_left - 1) if dims_left > 1 else 1
            sizes.append(max(2, round(left**share)))
            left /= sizes[-1]
        self.random.shuffle(sizes)
        self.notes.append(str(sizes))
        return sizes

    def dim(self, shape: Sequence[int]) -> int:
        return int(self.choice("dim", range(len(shape))))

    def dims(self, shape: Sequence[int]) -> list[int]:
        count = self.random.randint(1, min(2, len(shape)))
        dims = sorted(self.random.sample(range(len(shape)), count))
        self.notes.append(f"dims {dims}")
        return dims

    def laid_out(self, what: str, tensor: Any, share: float = PERMUTED_SHARE) -> Any:
        """The same elements; for that share of the cases, with the dimensions in another order."""
        usual = list(range(tensor.dim()))
        if len(usual) < 2 or self.random.random() >= share:
            return tensor
        order = usual.copy()
        while order == usual:
            self.random.shuffle(order)
        self.notes.append(f"{what} stored as {order}")
        return tensor.permute(order).contiguous().permute([order.index(d) for d in usual])

    def values(self, what: str, shape: Sequence[int], share: float = PERMUTED_SHARE) -> Any:
        return self.laid_out(what, self.maker.values(shape, self.dtype), share)

    def mask(self, shape: Sequence[int]) -> Any:
        return self.laid_out("mask", self.maker.mask(shape, self.choice("set", MASK_SHARES)))

    def vector_index(self, below: int, count: int) -> Any:
        if self.random.random() >= SKEWED_SHARE:
            return self.maker.integers(below, [count])
        self.notes.append("skewed")
        return self.maker.tokens(below, count)

    def distinct_index(self, shape: Sequence[int], dim: int, count: int) -> Any:
        """`count` different positions in each line of `shape`."""
        order = torch.rand(tuple(shape), device=self.maker.device).argsort(dim)
        return order.narrow(dim, 0, count).contiguous()


@dataclasses.dataclass(frozen=True)
class Indexing:
    """A tensor of `shape`, into whose dimension `dim` point `count` indices per line."""

    shape: list[int]
    dim: int
    count: int

    @classmethod
    def drawn(cls, d: Draw, distinct: bool = False) -> Indexing:
        ratio = d.choice("ratio", [r for r in INDEX_RATIOS if r <= 1 or not distinct])
        shape = d.shape(ratio)
        dim = d.dim(shape)
        return cls(shape, dim, math.ceil(shape[dim] * ratio))

    @property
    def bound(self) -> int:
        return self.shape[self.dim]

    @property
    def picked(self) -> list[int]:
        """The shape of what the indices pick."""
        return resized(self.shape, self.dim, self.count)


def resized(shape: Sequence[int], dim: int, size: int) -> list[int]:
    return [size if d == dim else old for d, old in enumerate(shape)]
