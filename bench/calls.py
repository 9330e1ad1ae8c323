"""What a workload is, and the data that workloads are made of."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import torch

F32, BF16 = torch.float32, torch.bfloat16


@dataclasses.dataclass(frozen=True)
class Call:
    """One call, as both libraries spell it. `args` are PyTorch's; tensors are copied for clgems."""

    torch_function: Callable[..., Any]
    clgems_function: Callable[..., Any]
    args: tuple[Any, ...]
    # The fewest bytes that any implementation must read. It must also write the result.
    bytes_read: int
    rounds: bool = False  # whether the result is a sum, whose last bits may differ
    bytes_written: int | None = None  # for a call in place
    # For a result that is not exact: whether some of its elements agree with PyTorch's of float32.
    agrees: Callable[[Any, Any], bool] | None = None
    description: str = ""  # of a random case


def method_call(name: str, args: tuple[Any, ...], bytes_read: int, **more: Any) -> Call:
    """A call of a method that both libraries' tensors have."""

    def call(x: Any, *rest: Any) -> Any:
        return getattr(x, name)(*rest)

    return Call(call, call, args, bytes_read, **more)


@dataclasses.dataclass(frozen=True)
class Maker:
    """Makes a workload's data on one device, in one variant of its sizes and dtype."""

    device: str
    shrink: float = 1  # divides the size of the problem
    tenth: bool = False  # divides it by ten more
    odd: bool = False  # puts each dimension off by 1 to 7
    swapped: bool = False  # exchanges float32 and bfloat16
    seed: int = 0  # of the random suite's shapes

    def off(self, size: int, dim: int = 0) -> int:
        """The offset depends on the size and the position, so that equal dimensions stay equal."""
        return size + (1, 5, 3, 7)[(dim + size.bit_length()) % 4] if self.odd and size > 1 else size

    def shrunk(self, size: int) -> int:
        return self.off(max(1, round(size / self.shrink / (10 if self.tenth else 1))))

    def shape(self, sizes: Sequence[int]) -> list[int]:
        """The first dimension is the one that shrinks."""
        return [self.shrunk(sizes[0]), *(self.off(s, d) for d, s in enumerate(sizes) if d > 0)]

    def values(self, shape: Sequence[int], dtype: Any) -> Any:
        dtype = {F32: BF16, BF16: F32}[dtype] if self.swapped else dtype
        return torch.randn(tuple(shape), dtype=dtype, device=self.device)

    def integers(self, below: int, shape: Sequence[int]) -> Any:
        return torch.randint(below, tuple(shape), device=self.device)

    def tokens(self, below: int, count: int) -> Any:
        """Indices as skewed as words in text: the k-th most frequent has a share of about 1/k."""
        rank = torch.pow(below, torch.rand(count, device=self.device)).long().clamp(1, below) - 1
        return torch.randperm(below, device=self.device)[rank]

    def mask(self, shape: Sequence[int], share: float) -> Any:
        return torch.rand(tuple(shape), device=self.device) < share


Workload = Callable[[Maker], Call]


def stored(*tensors: Any) -> int:
    """The bytes of the distinct elements: an expanded dimension counts once."""
    total = 0
    for tensor in tensors:
        size = tensor.element_size()
        for length, stride in zip(tensor.shape, tensor.stride(), strict=True):
            size *= length if stride else min(length, 1)
        total += size
    return total
