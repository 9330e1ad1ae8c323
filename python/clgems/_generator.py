"""Generators of random numbers, and the default one."""

from __future__ import annotations

import os
import struct
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from clgems import _core

if TYPE_CHECKING:
    from clgems._core import _Int

_R = TypeVar("_R")

_STATE = struct.Struct("<QQ")  # the seed and the offset
_FIRST_SEED = 67280421310721  # as in PyTorch


def _in_64_bits(where: str, name: str, given: _Int, lowest: int) -> int:
    value = _core.as_integer(where, name, given)
    if not lowest <= value < 2**64:
        raise ValueError(f"{where}: {name} is {value}, expected {lowest} to {2**64 - 1}")
    return value % 2**64


class Generator:
    """A seed, and how much of its stream is used up. It serves any context and any thread."""

    __module__ = "clgems"

    def __init__(self) -> None:
        self._state = _core.GeneratorState(_FIRST_SEED, 0)
        self._lock = threading.Lock()

    def manual_seed(self, seed: _Int) -> Generator:
        """Goes to the start of that seed's stream. A negative seed counts back from 2**64."""
        self._move_to(_in_64_bits("manual_seed", "seed", seed, -(2**63)), 0)
        return self

    def seed(self) -> int:
        """Takes a seed from the operating system, and returns it."""
        seed = int.from_bytes(os.urandom(8), "little")
        self.manual_seed(seed)
        return seed

    def initial_seed(self) -> int:
        """The seed."""
        return self._state.seed

    @property
    def offset(self) -> int:
        """The blocks of four 32-bit words that are used up. It may be set."""
        with self._lock:
            return self._state.offset

    @offset.setter
    def offset(self, offset: _Int) -> None:
        blocks = _in_64_bits("Generator", "offset", offset, 0)
        with self._lock:
            self._state.offset = blocks

    def get_state(self) -> bytes:
        """The seed and the offset, in 8 little-endian bytes each."""
        with self._lock:
            return _STATE.pack(self._state.seed, self._state.offset)

    def set_state(self, new_state: bytes) -> Generator:
        """Goes back to what `get_state` gave."""
        try:
            seed, offset = _STATE.unpack(new_state)
        except (TypeError, struct.error) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind("set_state: new_state must be the 16 bytes that get_state gave") from None
        self._move_to(seed, offset)
        return self

    def _move_to(self, seed: int, offset: int) -> None:
        with self._lock:
            self._state = _core.GeneratorState(seed, offset)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), self.get_state()

    def __setstate__(self, state: bytes) -> None:
        self.set_state(state)

    def __repr__(self) -> str:
        return f"<clgems.Generator seed={self.initial_seed()} offset={self.offset}>"


default_generator = Generator()
default_generator.seed()


def manual_seed(seed: _Int) -> Generator:
    """Seeds the default generator, and returns it."""
    return default_generator.manual_seed(seed)


def initial_seed() -> int:
    """The default generator's seed. Until it is set, each process has another."""
    return default_generator.initial_seed()


def get_rng_state() -> bytes:
    """The default generator's state."""
    return default_generator.get_state()


def set_rng_state(new_state: bytes) -> None:
    """Takes the default generator back to what `get_rng_state` gave."""
    default_generator.set_state(new_state)


def draw(where: str, generator: Generator | None, operator: Callable[..., _R], *args: Any) -> _R:
    """Calls a binding with the generator's state after `args`, while no other thread has that."""
    if generator is None:
        generator = default_generator
    elif not isinstance(generator, Generator):
        kind = type(generator)
        raise TypeError(
            f"{where}: generator must be a clgems.Generator, not {kind.__module__}.{kind.__name__}"
        )
    with generator._lock:
        return operator(*args, generator._state)
