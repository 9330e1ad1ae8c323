"""Checking and timing one call on both sides."""

from __future__ import annotations

import dataclasses
import resource
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import torch
from torch.utils.weak import WeakTensorKeyDictionary

import clgems
from bench.calls import Call, stored

BATCHES, BATCH_SECONDS, MOST_CALLS, MOST_WARM_UPS = 5, 0.02, 2000, 20
SAMPLE = 1 << 18

_copies = WeakTensorKeyDictionary()


@dataclasses.dataclass(frozen=True)
class Row:
    """Times are in seconds per call."""

    name: str
    torch_time: float
    clgems_time: float
    floor_time: float
    launches: int
    scratch_share: float  # of the operands' and the result's bytes
    torch_deterministic_time: float | None = None
    torch_compiled_time: float | None = None
    description: str = ""

    @property
    def ratio(self) -> float:
        return self.torch_time / self.clgems_time

    @property
    def compiled_ratio(self) -> float | None:
        return self.torch_compiled_time and self.torch_compiled_time / self.clgems_time

    @property
    def floor_share(self) -> float:
        return self.floor_time / self.clgems_time


def each_tensor(function: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(each_tensor(function, item) for item in value)
    return function(value) if isinstance(value, torch.Tensor) else value


def to_clgems(tensor: Any) -> clgems.Tensor:
    """A copy with the same strides and offset."""
    count = tensor.untyped_storage().nbytes() // tensor.element_size()
    whole = clgems.from_dlpack(tensor.as_strided([count], [1], 0).cpu())
    return whole.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())


def _copied_once(tensor: Any) -> Any:
    """Many cases share their operands."""
    if tensor not in _copies:
        _copies[tensor] = to_clgems(tensor)
    return _copies[tensor]


def _in_float64(call: Call, change: Callable[[Any], Any]) -> Any:
    def widened(tensor: Any) -> Any:
        return change(tensor.double()) if tensor.is_floating_point() else tensor

    return call.torch_function(*each_tensor(widened, call.args))


def as_tuple(result: Any) -> tuple[Any, ...]:
    return result if isinstance(result, tuple) else (result,)


def _sample_agrees(call: Call, result: Any, agrees: Callable[[Any, Any], bool]) -> bool:
    def widened(tensor: Any) -> Any:
        return tensor.float() if tensor.is_floating_point() else tensor

    def one_agrees(ours: Any, theirs: Any) -> bool:
        step = theirs.numel() // SAMPLE | 1
        found = torch.from_dlpack(ours.reshape(-1)[::step].contiguous())
        return ours.shape == theirs.shape and agrees(found, theirs.reshape(-1)[::step].cpu())

    expected = call.torch_function(*each_tensor(widened, call.args))
    return all(map(one_agrees, as_tuple(result), as_tuple(expected)))


def check(call: Call, result: Any, device: str) -> None:
    right = (
        _sample_agrees(call, result, call.agrees)
        if call.agrees
        else _is_right(call, result, device)
    )
    if not right:
        raise SystemExit("clgems gave a wrong result, so nothing is timed")


def _is_right(call: Call, result: clgems.Tensor, device: str) -> bool:
    """Moves must match to the bit. Sums may differ from float64's by one rounding to their dtype,
    plus 1e-5 of the magnitudes of their terms."""
    found = torch.from_dlpack(result).to(device)
    if call.rounds:
        exact = _in_float64(call, lambda tensor: tensor)
        facts = torch.finfo(found.dtype)
        bound = _in_float64(call, torch.abs) * 1e-5 + (exact.abs() + facts.tiny) * facts.eps
        return found.shape == exact.shape and bool(((found - exact).abs() <= bound).all())
    expected = call.torch_function(*call.args)
    return bool(found.dtype == expected.dtype and torch.equal(found, expected))


def seconds_per_call(
    function: Callable[..., Any], args: tuple[Any, ...], wait: Callable[[], None]
) -> float:
    """The median of several batches, each of calls back to back with one wait at its end."""

    def batch(calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            function(*args)
        wait()
        return (time.perf_counter() - start) / calls

    # A call is warm once it no longer touches new memory, which can take the allocator a while.
    for _ in range(MOST_WARM_UPS):
        faults = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        batch(2)
        if resource.getrusage(resource.RUSAGE_SELF).ru_minflt - faults < 64:
            break
    calls = max(1, min(MOST_CALLS, int(BATCH_SECONDS / batch(1))))
    return statistics.median(batch(calls) for _ in range(BATCHES))


class Stopwatch:
    """Times calls on PyTorch's `device` and on the default clgems context."""

    def __init__(self, device: str, copy_bytes: int) -> None:
        self.device = device
        source = torch.randn(copy_bytes // 4, device=device)
        times = self._torch(torch.clone, (source,)), self._clgems(clgems.copy, (to_clgems(source),))
        self.copy_bandwidth = 2 * copy_bytes / min(times)

    def _torch(self, function: Callable[..., Any], args: tuple[Any, ...]) -> float:
        wait = torch.cuda.synchronize if self.device == "cuda" else lambda: None
        return seconds_per_call(function, args, wait)

    def _clgems(self, function: Callable[..., Any], args: tuple[Any, ...]) -> float:
        # PyTorch's work must be over, and its CPU threads must have stopped spinning.
        if self.device == "cuda":
            torch.cuda.synchronize()
        else:
            time.sleep(0.25)
        return seconds_per_call(function, args, clgems.synchronize)

    def _torch_deterministic(self, call: Call) -> float:
        torch.use_deterministic_algorithms(True)
        torch.utils.deterministic.fill_uninitialized_memory = False
        try:
            return self._torch(call.torch_function, call.args)
        finally:
            torch.use_deterministic_algorithms(False)

    def _torch_compiled(self, name: str, call: Call) -> float | None:
        """Compiled for these shapes alone. None where PyTorch's compiler fails."""
        torch.compiler.reset()
        compiled = torch.compile(lambda *args: call.torch_function(*args), dynamic=False)
        try:
            compiled(*call.args)
        except torch._dynamo.exc.TorchDynamoException as error:
            print(f"torch.compile fails on {name}: {type(error).__name__}", file=sys.stderr)
            return None
        return self._torch(compiled, call.args)

    def measure(self, name: str, call: Call, deterministic: bool, compiles: bool = False) -> Row:
        context = clgems.default_context()
        context.deterministic = deterministic
        args = each_tensor(_copied_once, call.args)
        operands: list[Any] = []
        each_tensor(operands.append, call.args)

        context.trim()
        launches = context.counters()["launches"]
        result = call.clgems_function(*args)
        after = context.counters()
        check(call, result, self.device)
        written = call.bytes_written or sum(t.numel() * t.dtype.itemsize for t in as_tuple(result))
        del result

        return Row(
            name,
            self._torch(call.torch_function, call.args),
            self._clgems(call.clgems_function, args),
            (call.bytes_read + written) / self.copy_bandwidth,
            after["launches"] - launches,
            (after["pool_peak_bytes"] - after["pool_used_bytes"]) / (stored(*operands) + written),
            self._torch_deterministic(call) if deterministic else None,
            self._torch_compiled(name, call) if compiles else None,
            call.description,
        )
