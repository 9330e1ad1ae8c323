"""Compiles dumped programs for AMD's or Intel's GPUs, and refuses warnings, spills and scratch."""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# What a compiled program should not use:
#   scratch        bytes of private memory for each work-item, which is as slow as global memory
#   spill          vector registers that had to go there
#   idle_scratch   on AMD, such memory that is reserved but never read or written
#   scalar_spill   on AMD, scalar registers that had to go to a vector register
Costs = dict[str, int]


class CompilerError(Exception):
    """An error or a warning."""


@dataclass(frozen=True)
class Program:
    source: Path

    @property
    def kernel(self) -> str:
        return self.source.name.partition("-")[0]

    @property
    def options(self) -> list[str]:
        """As the library gives them, but with warnings as errors."""
        words = self.source.with_suffix(".options").read_text("utf-8").split()
        return ["-Werror" if word == "-w" else word for word in words]


@dataclass(frozen=True)
class Allowance:
    """An entry in a list of exceptions. One that no program needs is an error."""

    reason: str
    cost: str  # a key of Costs
    most: int
    kernels: str = ""  # their names; by default all
    traits: str = ""  # macros that the program must have, as NAME=VALUE

    def covers(self, program: Program, cost: str, amount: int) -> bool:
        return (
            (not self.kernels or program.kernel in self.kernels.split())
            and all(f"-D{trait}" in program.options for trait in self.traits.split())
            and cost == self.cost
            and amount <= self.most
        )


def run(command: list[str | Path], environment: dict[str, str] | None = None) -> str:
    result = subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if result.returncode:
        raise CompilerError(result.stdout)
    return result.stdout


def compile_for_amd(kit: Path, target: str, program: Program, code: Path) -> Costs:
    said = run(
        [
            *(kit / "conda/bin/clang", "--no-default-config", "-x", "cl", "-O3", "-Wall", "-S"),
            *("-target", "amdgcn-amd-amdhsa", f"-mcpu={target}"),
            f"--rocm-device-lib-path={kit}/conda/lib/amdgcn/bitcode",
            *program.options,
            *(program.source, "-o", code),
        ]
    )
    if said:
        raise CompilerError(said)
    assembly = code.read_text("utf-8")
    metadata = dict(re.findall(r"^ +\.(\w+): +(\d+)$", assembly, re.MULTILINE))
    touched = re.search(r"^\s(buffer|scratch|flat)_(load|store)", assembly, re.MULTILINE)
    return {
        "scratch" if touched else "idle_scratch": int(metadata["private_segment_fixed_size"]),
        "spill": int(metadata["vgpr_spill_count"]),
        "scalar_spill": int(metadata["sgpr_spill_count"]),
    }


def compile_for_intel(kit: Path, target: str, program: Program, code: Path) -> Costs:
    said = run(
        [
            *(kit / "usr/bin/ocloc", "compile", "-device", target, "--format", "zebin"),
            *("-file", program.source, "-options", " ".join(program.options)),
            *("-out_dir", code.parent, "-output", code.name, "-output_no_suffix"),
        ],
        {"LD_LIBRARY_PATH": f"{kit}/usr/lib/x86_64-linux-gnu:{kit}/usr/lib"},
    )
    if re.search(r"warning(?!.*spill)", said, re.IGNORECASE):
        raise CompilerError(said)
    # The metadata is text within the binary. It shows a spill as scratch; the warning tells which.
    metadata = code.read_text("latin-1")
    width = re.search(r"simd_size: +(\d+)", metadata)
    if not width:
        raise CompilerError("the binary has no metadata")
    # Only private_space is counted for each work-item, and the rest for each thread.
    scratch = sum(
        int(size) // (1 if usage == "private_space" else int(width[1]))
        for usage, size in re.findall(r"usage: +(\w+)\n +size: +(\d+)", metadata)
    )
    return {"scratch": scratch, "spill": sum(map(int, re.findall(r"spilled around (\d+)", said)))}


def record_of(kit: Path, target: str, program: Program) -> Path:
    """Where a program's costs are kept: in the kit, so that they go when the compiler does."""
    inputs = [Path(__file__), program.source, program.source.with_suffix(".options")]
    digest = hashlib.sha256(b"\0".join(path.read_bytes() for path in inputs))
    return kit / "costs" / f"{target}-{digest.hexdigest()}.json"


def compile_for(kit: Path, target: str, program: Program) -> Costs | CompilerError:
    record = record_of(kit, target, program)
    if record.exists():
        return dict(json.loads(record.read_text("utf-8")))
    compiler = compile_for_amd if target.startswith("gfx") else compile_for_intel
    record.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=record.parent) as folder:
        try:
            costs = compiler(kit, target, program, Path(folder, "code"))
        except CompilerError as error:
            return error
        draft = Path(folder, "costs")
        draft.write_text(json.dumps(costs), "utf-8")
        draft.replace(record)
    return costs


def faults(
    results: dict[tuple[str, Program], Costs | CompilerError], allowances: list[Allowance]
) -> list[str]:
    found, needed = [], set()
    for (target, program), result in results.items():
        if isinstance(result, CompilerError):
            found.append(f"{target}, {program.source}:\n{result}")
            continue
        for cost, amount in result.items():
            covering = {a for a in allowances if amount and a.covers(program, cost, amount)}
            needed |= covering
            if amount and not covering:
                found.append(f"{target}, {program.source}: {cost} of {amount}")
    return found + [f"no longer needed: {a}" for a in allowances if a not in needed]


def jobs_for(argument: str) -> list[tuple[str, Program]]:
    target, _, folder = argument.partition("=")
    sources = sorted(Path(folder).glob("*.cl"))
    if not sources:
        sys.exit(f"error: there is no program for {target} in {folder!r}")
    return [(target, Program(source)) for source in sources]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kit", type=Path, help="where the compiler is installed")
    parser.add_argument(
        "targets",
        nargs="+",
        metavar="TARGET=FOLDER",
        help="a GPU such as gfx90a or dg2, and the folder that CLGEMS_DUMP_DIR has filled for it",
    )
    parser.add_argument("--exceptions", type=Path, help="a list of the costs that are allowed")
    arguments = parser.parse_args()

    jobs = [job for target in arguments.targets for job in jobs_for(target)]
    exceptions = arguments.exceptions.read_text("utf-8") if arguments.exceptions else ""
    allowances = [Allowance(**entry) for entry in tomllib.loads(exceptions).get("allow", [])]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda job: compile_for(arguments.kit, *job), jobs)
    found = faults(dict(zip(jobs, results, strict=True)), allowances)
    if found:
        sys.exit("\n".join(f"error: {fault}" for fault in found))
    for target, count in Counter(target for target, _ in jobs).items():
        print(f"{count} programs compile cleanly for {target}")


if __name__ == "__main__":
    main()
