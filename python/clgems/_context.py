"""Devices and contexts."""

from __future__ import annotations

import atexit
import contextlib
import dataclasses
import os
import sys
import threading
import weakref
from typing import Any

from clgems import _core

Path = str | os.PathLike[str]


@dataclasses.dataclass(frozen=True)
class Device:
    """An OpenCL device, and the backend that it runs with.

    Attributes:
        number: Its place in `devices()`, which selects it; -1 for a sub-device.
        name, vendor, driver, platform: As the driver reports them.
        backend: The name or folder of the parameters that fit the kernels to it.
        is_gpu, is_cpu: Its kind; an accelerator is neither.
        compute_units, memory_bytes: Its size.
        problem: Why it cannot be used; empty if it can.
    """

    number: int
    name: str
    vendor: str
    driver: str
    platform: str
    backend: str
    is_gpu: bool
    is_cpu: bool
    compute_units: int
    memory_bytes: int
    problem: str = ""


class Context(_core.ContextBase):
    """A device with its queue, programs and memory pool. It closes when nothing refers to it.

    Arguments left out come from the CLGEMS_ environment variables, or else have their defaults.

    Args:
        device: "gpu", "cpu", "accelerator", a number, part of a name, or one of `devices()`.
        queue: A PyOpenCL queue to work on, in place of a device.
        backend: A backend's name or folder.
        tuning_file: A file of parameters, as `clgems tune` writes.
        tuning: Lines such as "take.strategy = staged", laid over all the rest.
        cache_dir: The folder of compiled programs, or "off".
        pool_limit: The most idle bytes that are kept for reuse.
        deterministic: Whether every run must give the same bits.
        checked: Whether a bad index raises in the call itself, at the price of a wait.
        profile: A file for a trace of the calls, which Perfetto opens; or "off".
    """

    def __init__(
        self,
        device: str | int | Device | None = None,
        *,
        queue: Any = None,
        backend: Path = "",
        tuning_file: Path = "",
        tuning: str = "",
        cache_dir: Path = "",
        pool_limit: int = 0,
        deterministic: bool | None = None,
        checked: bool | None = None,
        profile: Path = "",
    ) -> None:
        if queue is not None and not hasattr(queue, "flush"):
            raise TypeError(f"queue must be a PyOpenCL queue, not {type(queue).__name__}")
        if not isinstance(tuning, str):
            raise TypeError(f"tuning must be text, not {type(tuning).__name__}; see tuning_file")
        if pool_limit < 0:
            raise ValueError(f"pool_limit is negative: {pool_limit}")
        selector = device.number if isinstance(device, Device) else device
        self._open(
            b"" if selector is None else str(selector).encode(),
            0 if queue is None else queue.int_ptr,
            os.fsencode(backend),
            os.fsencode(tuning_file),
            tuning.encode(),
            os.fsencode(cache_dir),
            pool_limit,
            _deterministic if deterministic is None else deterministic,
            checked,
            os.fsencode(profile),
        )
        self.device = Device(**self._describe_device())
        with _lock:
            _open_contexts.add(self)

    @property
    def queue(self) -> Any:
        """The context's queue, for PyOpenCL."""
        import pyopencl

        return pyopencl.CommandQueue.from_int_ptr(self._queue_handle())

    def __copy__(self) -> Context:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Context:
        return self

    def __repr__(self) -> str:
        return f"<clgems.Context on {self.device.name}, backend {self.device.backend}>"


_lock = threading.RLock()
_open_contexts: weakref.WeakSet[Context] = weakref.WeakSet()
_default: Context | None = None
_deterministic: bool | None = None


def _all_contexts() -> list[Context]:
    with _lock:
        return list(_open_contexts)


def context_on(queue: Any) -> Context:
    """The open context that works on a PyOpenCL queue, or else a new one."""
    with _lock:
        found = (c for c in _all_contexts() if c._queue_handle() == queue.int_ptr)
        return next(found, None) or Context(queue=queue)


def devices() -> list[Device]:
    """The devices of all OpenCL platforms."""
    return [Device(**fields) for fields in _core.describe_devices()]


def default_context() -> Context:
    """The context of tensors that are given none. It is opened at first use."""
    global _default
    with _lock:
        if _default is None:
            _default = Context()
        return _default


def or_default(context: Context | None) -> Context:
    return default_context() if context is None else context


def set_default_context(context: Context) -> None:
    """Makes `context` the default for new tensors."""
    global _default
    _core.as_context("set_default_context", context)
    _default = context


def current_device() -> Device:
    """The default context's device."""
    return default_context().device


def synchronize(context: Context | None = None) -> None:
    """Waits for the context's queued work, and raises IndexError if it met a bad index."""
    _core.as_context("synchronize", or_default(context)).synchronize()


def use_deterministic_algorithms(mode: bool) -> None:
    """Sets deterministic mode in every context, open or yet to be."""
    global _deterministic
    _deterministic = mode
    for context in _all_contexts():
        context.deterministic = mode


def are_deterministic_algorithms_enabled() -> bool:
    """Whether the default context is in deterministic mode."""
    return default_context().deterministic


@atexit.register
def _finish_work() -> None:
    """Drivers crash if their threads are still at work when the process is torn down.

    After Ctrl-C there is no such tearing down, as the process ends by the signal, and so no wait.
    """
    was_interrupted = isinstance(getattr(sys, "last_value", None), KeyboardInterrupt)
    if was_interrupted and not hasattr(sys, "ps1"):
        _core.abandon_contexts(raises_signal=False)  # Python does
        return
    try:
        for context in _all_contexts():
            with contextlib.suppress(IndexError, MemoryError, RuntimeError):
                context.synchronize()
    except KeyboardInterrupt:
        _core.abandon_contexts(raises_signal=True)
