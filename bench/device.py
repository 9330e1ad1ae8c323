"""Times small calls through PyTorch: the opencl device against CUDA, or against the CPU.

Each device gets a process of its own, since registering opencl changes how PyTorch treats CUDA.
"""

from __future__ import annotations

import argparse
import importlib
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import torch
from torch.nn import functional

CALLS_IN_A_BATCH, BATCHES, ROUNDS = 300, 15, 3


def small_calls(device: str) -> dict[str, Callable[[], object]]:
    x, y, z = torch.randn(3, 64, 64, device=device)
    halves, row, mask = x.bfloat16(), y[0].clone(), x > 0
    index = torch.randint(64, (64,), device=device)
    heads = torch.randn(1, 4, 16, 64, device=device, dtype=torch.bfloat16)
    return {
        "index_select": lambda: x.index_select(0, index),
        "x[index]": lambda: x[index],
        "embedding": lambda: functional.embedding(index, x),
        "clone": x.clone,
        "cast": halves.float,
        "cat": lambda: torch.cat([x, y], 1),
        "zeros_like": lambda: torch.zeros_like(x),
        "add": lambda: x + y,
        "add_": lambda: z.add_(y),
        "times a number": lambda: x * 0.5,
        "broadcast mul": lambda: x * row,
        "relu": x.relu,
        "silu": lambda: functional.silu(x),
        "where": lambda: torch.where(mask, x, y),
        "sum": x.sum,
        "mean of rows": lambda: x.mean(-1),
        "argmax": lambda: x.argmax(-1),
        "softmax": lambda: x.softmax(-1),
        "layer_norm": lambda: functional.layer_norm(x, [64], row, row),
        "mm": lambda: x @ y,
        "linear": lambda: functional.linear(x, y, row),
        "attention": lambda: functional.scaled_dot_product_attention(heads, heads, heads),
        "item": row[0].item,
    }


def microseconds(call: Callable[[], object], synchronize: Callable[[], None]) -> float:
    """The median batch's, each with its wait. A first batch compiles."""
    times = []
    for _ in range(BATCHES + 1):
        started = time.perf_counter()
        for _ in range(CALLS_IN_A_BATCH):
            call()
        synchronize()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:]) / CALLS_IN_A_BATCH * 1e6


def measure(device: str) -> dict[str, object]:
    if device == "opencl":
        importlib.import_module("clgems.torch")
    module = getattr(torch, device)
    times = {n: microseconds(call, module.synchronize) for n, call in small_calls(device).items()}
    return {"name": "the CPU" if device == "cpu" else module.get_device_name(), "times": times}


def compare(peer: str) -> None:
    """The two take turns, and each call's best round counts."""
    runs: dict[str, list[dict[str, float]]] = {"opencl": [], peer: []}
    for turn in range(ROUNDS):
        for device, rounds in runs.items():
            command = [sys.executable, "-m", "bench.device", "--only", device]
            result = json.loads(subprocess.check_output(command))
            rounds.append(result["times"])
            if turn == 0:
                print(f"{device}: {result['name']}")
    print(f"{'µs a call':16}{'opencl':>8}{peer:>8}{'ratio':>8}")
    ratios = []
    for name in runs[peer][0]:
        ours, theirs = (min(times[name] for times in rounds) for rounds in runs.values())
        ratios.append(theirs / ours)
        print(f"{name:16}{ours:8.1f}{theirs:8.1f}{ratios[-1]:8.2f}")
    print(f"{'geometric mean':32}{statistics.geometric_mean(ratios):8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.device", description=__doc__)
    parser.add_argument("--only", choices=["opencl", "cuda", "cpu"], help="one round, as JSON")
    if only := parser.parse_args().only:
        print(json.dumps(measure(only)))
    else:
        compare("cuda" if torch.cuda.is_available() else "cpu")


if __name__ == "__main__":
    main()
