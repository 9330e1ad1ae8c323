"""The manual's table of operators."""

from __future__ import annotations

from generator.table import NOTES, Operator

_DTYPES = {"all": "all", "numbers": "not bool", "floats": "floats"}


def _row(op: Operator) -> list[str]:
    usual = {"dtypes": _DTYPES[op.dtypes], "waits": "no", "deterministic": "yes", "differences": ""}
    return [
        op.pytorch or f"`{op.name}`",
        f"`clg_{op.name}`",
        *((usual | op.notes)[n] for n in NOTES),
    ]


def table(operators: list[Operator]) -> str:
    heading = ["PyTorch", "C", *map(str.capitalize, NOTES)]
    rows = [heading, ["---"] * len(heading), *map(_row, operators)]
    return "\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows) + "\n"
