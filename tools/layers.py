"""Checks that no include runs back up the layers, and that no modules use each other in turn."""

from __future__ import annotations

import ast
import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

# A folder of src/ includes only itself and those before it.
LAYERS = ["platform", "base", "tensor", "device", "config", "program", "exec", "engines", "ops"]

Link = tuple[Path, Path]  # a file, and one that it uses


def includes(root: Path) -> Iterator[Link]:
    for file in sorted(root.rglob("*")):
        if file.suffix in (".c", ".h", ".cl"):
            for name in re.findall(r'^#include "(.+)"', file.read_text("utf-8"), re.MULTILINE):
                if (root / name).exists():
                    yield file.relative_to(root), Path(name)


def imported(node: ast.AST, package: str) -> list[str]:
    """The full names that a statement imports."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        source = f"{package}.{node.module or ''}".rstrip(".") if node.level else node.module
        return [f"{source}.{alias.name}" for alias in node.names]
    return []


def imports(package: Path) -> Iterator[Link]:
    """Those inside functions and for type checkers count too."""
    for file in sorted(package.glob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            for name in imported(node, package.name):
                if name.startswith(f"{package.name}."):
                    yield Path(file.name), Path(name.split(".")[1])


def upward(links: Iterable[Link]) -> Iterator[str]:
    for file, used in links:
        if LAYERS.index(used.parts[0]) > LAYERS.index(file.parts[0]):
            yield f"{file} includes {used}, from a later layer"


def circle(links: Iterable[Link]) -> Iterator[str]:
    graph = defaultdict(set)
    for user, used in links:
        if user != used:
            graph[user].add(used)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        yield "a circle: " + " uses ".join(map(str, reversed(error.args[1])))


def faults(root: Path) -> Iterator[str]:
    yield from upward(includes(root / "src"))
    trees = [list(includes(root / folder)) for folder in ("src", "cl", "tools")]
    for links in [*trees, list(imports(root / "python/clgems"))]:
        # A source file and its header are one module.
        yield from circle((file.with_suffix(""), used.with_suffix("")) for file, used in links)
        yield from circle((file.parent, used.parent) for file, used in links)


if __name__ == "__main__":
    sys.exit("\n".join(f"error: {fault}" for fault in faults(Path())) or None)
