"""Writes all that follows from the operator table, or checks that it is up to date."""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

from generator import aten, c, formulas, manual, python
from generator.table import TableError, read_table

NOTICE = "Generated from the operator table by ci/generate. Do not edit"
COMMENTS = {".c": "/* {} */", ".h": "/* {} */", ".cpp": "// {}", ".md": "<!-- {} -->"}


def _comment(path: Path, text: str) -> str:
    return COMMENTS.get(path.suffix, "# {}").format(text) + "\n"


def _whole(path: Path, text: str) -> str:
    return _comment(path, f"{NOTICE}.") + text


def _part(path: Path, text: str) -> str:
    """The file as it is, but with `text` between its two marks."""
    start, end = (
        _comment(path, f"{NOTICE} from here on."),
        _comment(path, "End of what is generated."),
    )
    marked = re.compile(f"{re.escape(start)}.*{re.escape(end)}", re.DOTALL)
    whole, found = marked.subn(lambda _: start + text + end, path.read_text(encoding="utf-8"))
    if not found:
        raise TableError(f"{path} lacks the lines {start.strip()!r} and {end.strip()!r}")
    return whole


def _formatted(path: Path, text: str) -> str:
    if path.suffix in (".c", ".h", ".cpp"):
        command = [shutil.which("clang-format-14") or "clang-format", f"--assume-filename={path}"]
    elif path.suffix in (".py", ".pyi"):
        command = [sys.executable, "-m", "ruff", "format", f"--stdin-filename={path}"]
    else:
        return text
    return subprocess.check_output(command, input=text, encoding="utf-8")


def generate(root: Path) -> dict[Path, str]:
    """What each file should hold."""
    families = read_table(root)
    operators = [op for family in families for op in family.operators]
    files = [
        ("include/clgems/operators.h", _part, c.public_header(families)),
        ("src/ops/implementations.h", _whole, c.implementations(operators)),
        ("src/ops/entry_points.c", _whole, c.entry_points(operators)),
        ("src/ops/table/rows.c", _whole, c.rows(operators)),
        ("src/ops/table/numbers.h", _whole, c.numbers(operators)),
        ("cl/pointwise/functions.h", _whole, formulas.functions(families)),
        ("tools/harness/formula_switches.h", _whole, formulas.host_switches(operators)),
        ("tools/harness/references.h", _whole, c.references(operators)),
        ("python/clgems/_operators.pxi", _whole, python.bindings(families)),
        ("python/clgems/_operator_methods.py", _whole, python.methods(operators)),
        ("python/clgems/_core.pyi", _part, python.stubs(operators)),
        ("python/clgems/__init__.py", _part, python.exports(operators)),
        ("python/clgems/torch/csrc/table/registrations.cpp", _whole, aten.registrations(operators)),
        ("python/clgems/torch/csrc/table/adapters.h", _whole, aten.adapters(operators)),
        ("docs/operators.md", _part, manual.table(operators)),
        ("docs/arithmetic.md", _part, manual.formulas(families)),
    ]
    return {
        root / name: _formatted(root / name, put(root / name, text)) for name, put, text in files
    }


def main() -> None:
    parser = argparse.ArgumentParser("ci/generate", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a file is stale"
    )
    parser.add_argument("--root", type=Path, default=Path(), help="of the repository")
    arguments = parser.parse_args()
    try:
        files = generate(arguments.root)
    except TableError as error:
        raise SystemExit(f"error: {error}") from None
    stale = [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
    if arguments.check and stale:
        names = ", ".join(map(str, stale))
        raise SystemExit(f"error: these disagree with the operator table; run ci/generate: {names}")
    for path in stale:
        path.write_text(files[path], encoding="utf-8")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
