"""`torch.opencl`: for the opencl device, what `torch.cuda` is for CUDA.

A `device` argument is an index, a string, a torch.device, or None for the current device.
"""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import os
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch

import clgems

Stream, Event = torch.Stream, torch.Event
_Device = Any
_process = os.getpid()


def _index(device: _Device) -> int:
    """It is checked to exist."""
    if device is not None and not isinstance(device, int):
        device = torch.device(device)
        if device.type != "opencl":
            raise ValueError(f"expected an opencl device, but got {device}")
        device = device.index
    return int(torch.ops.clgems.require_device(-1 if device is None else device))


def device_count() -> int:
    """How many devices there are. `opencl:0` is the one that CLGEMS_DEVICE names, or the best."""
    return len(torch.ops.clgems.device_numbers())


def is_available() -> bool:
    """Whether there is a device."""
    return device_count() > 0


def is_initialized() -> bool:
    """Whether any device has been used."""
    return bool(torch.ops.clgems.open_devices())


def current_device() -> int:
    """The index of the device that "opencl" stands for in this thread."""
    return int(torch.accelerator.current_device_index())


def set_device(device: _Device) -> None:
    """Makes it this thread's current device."""
    torch.accelerator.set_device_index(_index(device))


class device:
    """Makes it the current device within a `with` statement."""

    def __init__(self, device: _Device) -> None:
        self.index = _index(device)

    def __enter__(self) -> None:
        self.previous = current_device()
        set_device(self.index)

    def __exit__(self, *_: object) -> None:
        set_device(self.previous)


def get_device_properties(device: _Device = None) -> types.SimpleNamespace:
    """The fields of clgems.Device, and two of them under their names for CUDA."""
    found = clgems.devices()[int(torch.ops.clgems.device_numbers()[_index(device)])]
    return types.SimpleNamespace(
        **dataclasses.asdict(found),
        total_memory=found.memory_bytes,
        multi_processor_count=found.compute_units,
    )


def get_device_name(device: _Device = None) -> str:
    """As its driver reports it."""
    return str(get_device_properties(device).name)


def _for_a_device(function: Callable[[int], Any]) -> Callable[..., Any]:
    """One of torch.accelerator's, which takes its device by position alone."""

    @functools.wraps(function, assigned=("__name__", "__doc__"))
    def with_device(device: _Device = None) -> Any:
        return function(_index(device))

    return with_device


memory_allocated = _for_a_device(torch.accelerator.memory_allocated)
max_memory_allocated = _for_a_device(torch.accelerator.max_memory_allocated)
memory_reserved = _for_a_device(torch.accelerator.memory_reserved)
max_memory_reserved = _for_a_device(torch.accelerator.max_memory_reserved)
memory_stats = _for_a_device(torch.accelerator.memory_stats)
reset_peak_memory_stats = _for_a_device(torch.accelerator.reset_peak_memory_stats)
reset_accumulated_memory_stats = _for_a_device(torch.accelerator.reset_accumulated_memory_stats)
mem_get_info = _for_a_device(torch.accelerator.get_memory_info)
empty_cache = torch.accelerator.empty_cache
current_stream = _for_a_device(torch.accelerator.current_stream)
set_stream = torch.accelerator.set_stream


def synchronize(device: _Device = None) -> None:
    """Waits for its queued work, and raises IndexError if that met a bad index."""
    torch.accelerator.synchronize(_index(device))


@contextlib.contextmanager
def stream(stream: torch.Stream | None) -> Iterator[None]:
    """All streams of a device are its one queue, so this only makes that device current."""
    with device(stream and stream.device):
        yield


def is_bf16_supported(including_emulation: bool = True) -> bool:
    """Every device has bfloat16, since the kernels compute it in float32."""
    return True


def get_amp_supported_dtype() -> list[torch.dtype]:
    """The dtypes that torch.autocast may be asked for."""
    return [torch.float16, torch.bfloat16]


@functools.cache
def _generators() -> list[torch.Generator]:
    """One for every index that a device may have, so that seeding starts no driver."""
    return list(torch.ops.clgems.default_generators())


def manual_seed(seed: int) -> None:
    """Seeds the current device's generator."""
    _generators()[current_device()].manual_seed(int(seed))


def manual_seed_all(seed: int) -> None:
    """Seeds every device's generator, as torch.manual_seed does."""
    for generator in _generators():
        generator.manual_seed(int(seed))


def seed() -> None:
    """Gives the current device's generator a random seed."""
    _generators()[current_device()].seed()


def seed_all() -> None:
    """Gives every device's generator the same random seed."""
    manual_seed_all(_generators()[0].seed())


def initial_seed() -> int:
    """The seed of the current device's generator."""
    return int(_generators()[current_device()].initial_seed())


def get_rng_state(device: _Device = None) -> torch.Tensor:
    """The state of its generator, as bytes."""
    return _generators()[_index(device)].get_state()


def set_rng_state(new_state: torch.Tensor, device: _Device = None) -> None:
    """Puts back what get_rng_state gave."""
    _generators()[_index(device)].set_state(new_state)


def get_rng_state_all() -> list[torch.Tensor]:
    """The state of each device's generator."""
    return [get_rng_state(index) for index in range(device_count())]


def set_rng_state_all(new_states: Iterable[torch.Tensor]) -> None:
    """Puts back what get_rng_state_all gave."""
    for index, state in enumerate(new_states):
        set_rng_state(state, index)


def __getattr__(name: str) -> Any:
    if name == "default_generators":
        return tuple(_generators()[: device_count()])
    if name == "_initialized":  # torch.utils.checkpoint saves the generators only if this is true
        return is_initialized()
    raise AttributeError(f"module 'torch.opencl' has no attribute {name!r}")


def _lazy_init() -> None:
    """PyTorch counts the device as started only if this exists. Each opens at its first use."""


def _is_in_bad_fork() -> bool:
    """torch.manual_seed asks this first. Generators need no driver, so they work in any child."""
    return False


def _finish_work() -> None:
    """Drivers crash if their threads are still at work when the process is torn down."""
    for index in torch.ops.clgems.open_devices() if os.getpid() == _process else ():
        try:
            synchronize(index)
        except (IndexError, RuntimeError) as error:
            print(f"clgems: the last work on opencl:{index} failed: {error}", file=sys.stderr)
