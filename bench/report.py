"""The results as a table, as JSON and as a chart."""

from __future__ import annotations

import dataclasses
import json
import statistics
from pathlib import Path
from typing import Any

from bench.measure import Row

Results = dict[str, list[Row]]


def summary(rows: list[Row]) -> dict[str, Any]:
    worst = min(rows, key=lambda row: row.ratio)
    return {
        "mean_ratio": statistics.geometric_mean(row.ratio for row in rows),
        "mean_floor_share": statistics.geometric_mean(row.floor_share for row in rows),
        "worst_ratio": worst.ratio,
        "worst": worst.name,
    }


def _table(rows: list[Row]) -> list[str]:
    heads = [
        "Workload",
        "PyTorch (µs)",
        "clgems (µs)",
        "Ratio",
        "Of the floor",
        "Launches",
        "Scratch",
    ]
    if rows[0].torch_deterministic_time:
        heads.append("PyTorch, deterministic (µs)")
    lines = [heads, ["---", *["---:"] * (len(heads) - 1)]]
    for row in rows:
        cells = [
            row.name,
            f"{row.torch_time * 1e6:.1f}",
            f"{row.clgems_time * 1e6:.1f}",
            f"{row.ratio:.2f}",
            f"{row.floor_share:.0%}",
            str(row.launches),
            f"{row.scratch_share:.0%}",
        ]
        if row.torch_deterministic_time:
            cells.append(f"{row.torch_deterministic_time * 1e6:.1f}")
        lines.append(cells)
    return [f"| {' | '.join(cells)} |" for cells in lines]


def as_markdown(setting: dict[str, Any], results: Results) -> str:
    heading = (
        "{device}, driver {driver}, backend {backend}; PyTorch {torch} on {torch_device}. "
        "Sizes are divided by {shrink:g}, and a copy moves {copy_gb_per_s:.0f} GB/s."
    )
    lines = [heading.format(**setting)]
    for suite, rows in results.items():
        lines += ["", f"## {suite}", "", *_table(rows), ""]
        lines.append(
            "Geometric means: {mean_ratio:.2f} times PyTorch, {mean_floor_share:.0%} of the floor. "
            "Worst: {worst_ratio:.2f} ({worst}).".format(**summary(rows))
        )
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


def write_chart(path: Path, setting: dict[str, Any], suite: str, rows: list[Row]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1.3 + 0.24 * len(rows)), layout="constrained")
    axes = figure.subplots()
    ratios = [row.ratio for row in rows]
    colours = ["#2a7f62" if ratio >= 1 else "#c4502d" for ratio in ratios]
    axes.barh([row.name for row in rows], [ratio - 1 for ratio in ratios], left=1, color=colours)
    for place, ratio in enumerate(ratios):
        axes.text(max(ratio, 1) * 1.04, place, f"{ratio:.2f}", va="center", fontsize=8)
    axes.set_xscale("log", base=2)
    axes.set_xlim(min(0.7, *ratios), max(2, *ratios) * 1.5)
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.axvline(1, color="black", linewidth=0.8)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel(f"Times as fast as PyTorch {setting['torch']} (log scale)")
    mean = summary(rows)["mean_ratio"]
    axes.set_title(
        f"{setting['device']}, {suite} workloads: geometric mean {mean:.2f}", fontsize=10
    )
    figure.savefig(path, dpi=110)
