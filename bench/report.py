"""The results as tables and as JSON."""

from __future__ import annotations

import dataclasses
import json
import statistics
from pathlib import Path
from typing import Any

from bench.measure import Row

Results = dict[str, list[Row]]

SLOW_RATIO = 0.9


def by_operator(rows: list[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row.name.partition("/")[0], []).append(row)
    return groups


def summary(rows: list[Row]) -> dict[str, Any]:
    worst = min(rows, key=lambda row: row.ratio)
    compiled = [row.compiled_ratio for row in rows if row.compiled_ratio]
    return {
        "mean_ratio": statistics.geometric_mean(row.ratio for row in rows),
        "mean_floor_share": statistics.geometric_mean(row.floor_share for row in rows),
        "slow_share": sum(row.ratio < SLOW_RATIO for row in rows) / len(rows),
        "worst_ratio": worst.ratio,
        "worst": worst.name,
        "mean_compiled_ratio": statistics.geometric_mean(compiled) if compiled else None,
        "compiled": len(compiled),
    }


def _microseconds(seconds: float | None) -> str:
    return f"{seconds * 1e6:.1f}" if seconds else ""


def _cells(row: Row) -> dict[str, str]:
    return {
        "Workload": row.name,
        "PyTorch (µs)": _microseconds(row.torch_time),
        "clgems (µs)": _microseconds(row.clgems_time),
        "Ratio": f"{row.ratio:.2f}",
        "Of the floor": f"{row.floor_share:.0%}",
        "Launches": str(row.launches),
        "Scratch": f"{row.scratch_share:.0%}",
        "PyTorch, deterministic (µs)": _microseconds(row.torch_deterministic_time),
        "torch.compile (µs)": _microseconds(row.torch_compiled_time),
        "Case": row.description,
    }


def _table(rows: list[Row]) -> list[str]:
    """A column that would be empty is left out."""
    cells = [_cells(row) for row in rows]
    heads = [head for head in cells[0] if any(line[head] for line in cells)]
    rules = ["---" if head in ("Workload", "Case") else "---:" for head in heads]
    lines = [heads, rules, *([line[head] for head in heads] for line in cells)]
    return [f"| {' | '.join(line)} |" for line in lines]


def _verdict(rows: list[Row]) -> str:
    facts = summary(rows)
    text = (
        "Geometric means: {mean_ratio:.2f} times PyTorch, {mean_floor_share:.0%} of the floor. "
        "Under {slow}: {slow_share:.1%}. Worst: {worst_ratio:.2f} ({worst})."
    )
    if facts["compiled"]:
        text += " Against torch.compile, over {compiled} of them: {mean_compiled_ratio:.2f}."
    return text.format(slow=SLOW_RATIO, **facts)


def as_markdown(setting: dict[str, Any], results: Results) -> str:
    heading = (
        "{device}, driver {driver}, backend {backend}; PyTorch {torch} on {torch_device}. "
        "Sizes are divided by {shrink:g}, and a copy moves {copy_gb_per_s:.0f} GB/s."
    )
    lines = [heading.format(**setting)]
    for suite, rows in results.items():
        title = f"{suite}, seed {setting['seed']}" if suite.startswith("random") else suite
        lines += ["", f"## {title}", "", *_table(rows), "", _verdict(rows)]
    return "\n".join(lines) + "\n"


def write_json(path: Path, setting: dict[str, Any], results: Results) -> None:
    suites = {
        suite: {
            **summary(rows),
            "rows": [
                {**dataclasses.asdict(row), "ratio": row.ratio, "floor_share": row.floor_share}
                for row in rows
            ],
        }
        for suite, rows in results.items()
    }
    path.write_text(json.dumps({**setting, "suites": suites}, indent=1) + "\n")
