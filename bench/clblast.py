"""Times float32 products beside CLBlast, on the same queue and buffers. It needs CLBlast's shared
library, such as Debian's libclblast1."""

from __future__ import annotations

import argparse
import ctypes
import os
import statistics
from typing import Any

import torch

import clgems
from bench.calls import Maker
from bench.measure import check, seconds_per_call, to_clgems
from bench.products import FLOAT32_PRODUCTS

ROW_MAJOR, AS_IT_LIES, TRANSPOSED = 101, 111, 112


def multiply(library: ctypes.CDLL, out: Any, left: Any, right: Any) -> None:
    def matrix(tensor: Any) -> list[Any]:
        buffer = ctypes.c_void_p(tensor._buffer_handle())
        return [buffer, ctypes.c_size_t(0), ctypes.c_size_t(max(tensor.stride()))]

    queue = ctypes.c_void_p(clgems.default_context()._queue_handle())
    status = library.CLBlastSgemm(
        ROW_MAJOR,
        *(AS_IT_LIES if factor.is_contiguous() else TRANSPOSED for factor in (left, right)),
        *map(ctypes.c_size_t, (*out.shape, left.shape[1])),
        ctypes.c_float(1),
        *matrix(left),
        *matrix(right),
        ctypes.c_float(0),
        *matrix(out),
        ctypes.byref(queue),
        None,
    )
    if status != 0:
        raise SystemExit(f"CLBlastSgemm failed with status {status}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.clblast", description=__doc__)
    parser.add_argument("--library", default="libclblast.so.1", help="default: %(default)s")
    parser.add_argument("--only", default="", help="the workloads whose name contains this")
    arguments = parser.parse_args()
    os.environ.setdefault("POCL_AFFINITY", "1")
    library, device = ctypes.CDLL(arguments.library), clgems.current_device()
    peer = "cuda" if device.is_gpu and torch.cuda.is_available() else "cpu"
    ratios = []
    for name, workload in FLOAT32_PRODUCTS.items():
        if name.startswith("batched") or arguments.only not in name:
            continue
        call = workload(Maker(peer, shrink=16 if device.is_cpu else 1))
        factors = tuple(map(to_clgems, call.args))
        out = clgems.zeros([factors[0].shape[0], factors[1].shape[1]])
        theirs = seconds_per_call(multiply, (library, out, *factors), clgems.synchronize)
        check(call, out, peer)
        ratios.append(theirs / seconds_per_call(clgems.matmul, factors, clgems.synchronize))
        print(f"{name}: {ratios[-1]:.2f}", flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"{device.name}: {mean:.2f} times CLBlast, and {min(ratios):.2f} at worst")


if __name__ == "__main__":
    main()
