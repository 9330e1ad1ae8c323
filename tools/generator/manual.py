"""The manual's tables of operators."""

from __future__ import annotations

from generator.table import NOTES, Family, Operator

_DTYPES = {
    "all": "all",
    "numbers": "not bool",
    "floats": "floats",
    "integers_and_bool": "integers, bool",
    "integers": "integers",
}
_RESULTS = {"float": ", to float", "quotient": ", to float unless rounded", "bool": ", to bool"}


def _markdown(heading: list[str], rows: list[list[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def _row(op: Operator) -> list[str]:
    usual = {"dtypes": _DTYPES[op.dtypes], "waits": "no", "deterministic": "yes", "differences": ""}
    return [
        op.pytorch or f"`{op.name}`",
        f"`clg_{op.name}`",
        *((usual | op.notes)[n] for n in NOTES),
    ]


def table(operators: list[Operator]) -> str:
    heading = ["PyTorch", "C", *map(str.capitalize, NOTES)]
    return _markdown(heading, [_row(op) for op in operators if not op.formula])


def _formula_row(op: Operator) -> list[str]:
    return [
        f"`{op.name}({', '.join(arg.name for arg in op.args)})`",
        op.doc.replace("|", r"\|").replace("*", r"\*").replace("NULL", "absent"),
        _DTYPES[op.dtypes] + _RESULTS.get(op.promote, ""),
        f"{op.ulp}" + (f", of `{op.scale}`" if op.scale else ""),
    ]


def formulas(families: list[Family]) -> str:
    heading = ["Operator", "Gives", "Dtypes", "Bound (ulp)"]
    rows = {f.title: [_formula_row(op) for op in f.operators if op.formula] for f in families}
    return "\n" + "".join(f"### {t}\n{_markdown(heading, own)}" for t, own in rows.items() if own)
