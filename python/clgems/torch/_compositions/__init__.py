"""PyTorch's operators that the library lacks, composed on the device of those that it has."""

from clgems.torch._compositions import cells, distances, mathematics, sampling, sets, training
from clgems.torch._compositions.registry import register

__all__ = ["cells", "distances", "mathematics", "register", "sampling", "sets", "training"]
