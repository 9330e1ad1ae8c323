"""Times clgems beside PyTorch: OpenCL against CUDA on a GPU, or both on the CPU."""

from __future__ import annotations

import argparse
import os
import random
import sys
from pathlib import Path
from typing import Any

import torch

import clgems
from bench import report
from bench.attention import ATTENTION, RANDOM_ATTENTION
from bench.calls import Maker, Workload
from bench.channels import CHANNELS
from bench.dense import DENSE, DRAWS, SMALL_FORMULAS
from bench.family import FAMILY
from bench.graphs import GRAPHS, RANDOM_BAGS, RANDOM_GRAPHS
from bench.layers import LAYERS, OTHER_LAYERS, RANDOM_LAYERS, RANDOM_SOFTMAX
from bench.measure import Stopwatch
from bench.products import (
    BFLOAT16_PRODUCTS,
    FLOAT32_PRODUCTS,
    OTHER_PRODUCTS,
    RANDOM_BFLOAT16_PRODUCTS,
    RANDOM_FLOAT32_PRODUCTS,
    VECTOR_PRODUCTS,
)
from bench.random_cases import RANDOM
from bench.random_operands import ONE_OPERAND, OPERANDS
from bench.reductions import RANDOM_REDUCTIONS, REDUCTIONS
from bench.reference import ACCUMULATING, REFERENCE, SMALL
from bench.rotary import RANDOM_ROTARY, ROTARY
from bench.searching import RANDOM_SEARCHING, SEARCHING
from bench.sorting import RANDOM_SORTING, SELECTIONS, SORTS, TOPK

# A suite's workloads, and how their data differs from the usual.
SUITES: dict[str, tuple[dict[str, Workload], dict[str, Any]]] = {
    "random": (RANDOM, {}),
    "reference": (REFERENCE, {}),
    "odd": (REFERENCE, {"odd": True}),
    "swapped": (REFERENCE, {"swapped": True}),
    "odd-swapped": (REFERENCE, {"odd": True, "swapped": True}),
    "tenth": (REFERENCE, {"tenth": True}),
    "deterministic": (ACCUMULATING, {}),
    "small": (SMALL, {"shrink": 1}),
    "family": (FAMILY, {}),
    "random-operands": (OPERANDS, {}),
    "random-permuted": (ONE_OPERAND, {}),
    "dense": (DENSE, {}),
    "draws": (DRAWS, {}),
    "graphs": (GRAPHS, {}),
    "random-graphs": (RANDOM_GRAPHS, {}),
    "random-bags": (RANDOM_BAGS, {}),
    "searching": (SEARCHING, {}),
    "random-searching": (RANDOM_SEARCHING, {}),
    "small-formulas": (SMALL_FORMULAS, {"shrink": 1}),
    "layers": (LAYERS, {}),
    "odd-layers": (LAYERS, {"odd": True}),
    "other-layers": (OTHER_LAYERS, {}),
    "random-softmax": (RANDOM_SOFTMAX, {}),
    "random-layers": (RANDOM_LAYERS, {}),
    "reductions": (REDUCTIONS, {}),
    "channels": (CHANNELS, {}),
    "random-reductions": (RANDOM_REDUCTIONS, {}),
    "attention": (ATTENTION, {}),
    "random-attention": (RANDOM_ATTENTION, {}),
    "rotary": (ROTARY, {}),
    "random-rotary": (RANDOM_ROTARY, {}),
    "sort": (SORTS, {}),
    "topk": (TOPK, {}),
    "selections": (SELECTIONS, {}),
    "random-sorting": (RANDOM_SORTING, {}),
    "matmul-float32": (FLOAT32_PRODUCTS, {}),
    "matmul-bfloat16": (BFLOAT16_PRODUCTS, {}),
    "matmul-vector": (VECTOR_PRODUCTS, {}),
    "other-products": (OTHER_PRODUCTS, {}),
    "random-matmul-float32": (RANDOM_FLOAT32_PRODUCTS, {}),
    "random-matmul-bfloat16": (RANDOM_BFLOAT16_PRODUCTS, {}),
}

# Otherwise glibc gives PyTorch's outputs back to the system, and each call pays for page faults.
KEEP_MEMORY = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(1 << 40)}


def peer_of(device: clgems.Device, wanted: str | None) -> str:
    """PyTorch's name for the hardware that clgems runs on. Anything else is refused."""
    if device.is_cpu and wanted != "cuda":
        torch.set_num_threads(device.compute_units)
        if wanted is None and torch.cuda.is_available():
            print("note: clgems is on the CPU, so the GPU is not used", file=sys.stderr)
        return "cpu"
    for number in range(0 if wanted == "cpu" else torch.cuda.device_count()):
        if device.is_gpu and torch.cuda.get_device_name(number) == device.name:
            torch.cuda.set_device(number)
            return "cuda"
    raise SystemExit(
        f"clgems runs on {device.name} and PyTorch would not, so the times would not compare. "
        "Choose another device with CLGEMS_DEVICE."
    )


def seed(text: str) -> int:
    return random.randrange(1 << 31) if text == "fresh" else int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument(
        "--suite", nargs="+", choices=SUITES, default=list(SUITES), help="default: all"
    )
    parser.add_argument("--only", default="", help="the workloads whose name contains this")
    parser.add_argument(
        "--shrink", type=float, help="divides the sizes; default: 16 on a CPU, else 1"
    )
    parser.add_argument(
        "--seed", type=seed, default=0, help="of the random suites: a number, or fresh; default: 0"
    )
    parser.add_argument("--compile", action="store_true", help="time torch.compile too")
    parser.add_argument("--torch-device", choices=["cpu", "cuda"], help="insist on this peer")
    parser.add_argument(
        "--out", type=Path, default=Path("build/bench"), help="default: build/bench"
    )
    arguments = parser.parse_args()
    if arguments.shrink is not None and not arguments.shrink > 0:
        parser.error("--shrink must be positive")
    if not any(arguments.only in name for suite in arguments.suite for name in SUITES[suite][0]):
        parser.error(f"no workload's name contains {arguments.only!r}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    # PyTorch's threads spin, and so keep a core each. PoCL's sleep, and may all wake on one.
    os.environ.setdefault("POCL_AFFINITY", "1")
    device = clgems.current_device()
    peer = peer_of(device, arguments.torch_device)
    if peer == "cpu" and not KEEP_MEMORY.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | KEEP_MEMORY)
    arguments.out.mkdir(parents=True, exist_ok=True)
    shrink = arguments.shrink or (16 if peer == "cpu" else 1)
    stopwatch = Stopwatch(peer, int((1 << 29) / shrink))

    todo = [
        (suite, name)
        for suite in dict.fromkeys(arguments.suite)
        for name in SUITES[suite][0]
        if arguments.only in name
    ]
    if any(suite.startswith("random") for suite in arguments.suite):
        print(f"The random suites' seed is {arguments.seed}", file=sys.stderr)
    results: report.Results = {}
    for done, (suite, name) in enumerate(todo, 1):
        print(f"[{done}/{len(todo)}] {suite} {name}: ", end="", file=sys.stderr, flush=True)
        workloads, variant = SUITES[suite]
        torch.manual_seed(0)
        call = workloads[name](Maker(peer, **{"shrink": shrink, "seed": arguments.seed, **variant}))
        row = stopwatch.measure(name, call, suite == "deterministic", arguments.compile)
        results.setdefault(suite, []).append(row)
        print(f"{row.ratio:.2f}", file=sys.stderr)

    setting = {
        "device": device.name,
        "driver": device.driver,
        "backend": device.backend,
        "clgems": clgems.__version__,
        "torch": torch.__version__,
        "torch_device": peer if peer == "cuda" else f"{device.compute_units} threads",
        "shrink": shrink,
        "seed": arguments.seed,
        "copy_gb_per_s": stopwatch.copy_bandwidth / 1e9,
    }
    table = report.as_markdown(setting, results)
    print(table)
    (arguments.out / "results.md").write_text(table, encoding="utf-8")
    report.write_json(arguments.out / "results.json", setting, results)
    from bench.chart import write_chart  # last, so that no result is lost for want of matplotlib

    write_chart(arguments.out / "chart.png", setting, results)
    print(f"Wrote results.md, results.json and chart.png to {arguments.out}", file=sys.stderr)


if __name__ == "__main__":
    main()
