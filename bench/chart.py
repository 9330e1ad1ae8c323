"""The results of the leading suites as a chart."""

from __future__ import annotations

import statistics
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from bench.measure import Row
from bench.report import Results, by_operator, summary

PANELS = 2


def _draw(axes: Any, suite: str, rows: list[Row]) -> None:
    """A bar per workload. For a random suite, a bar per operator and a dot per case."""
    groups = by_operator(rows) if suite.startswith("random") else {row.name: [row] for row in rows}
    for place, group in enumerate(groups.values()):
        ratios = [row.ratio for row in group]
        mean = statistics.geometric_mean(ratios)
        axes.barh(place, mean - 1, left=1, color="#2a7f62" if mean >= 1 else "#c4502d")
        if len(ratios) > 1:
            axes.plot(ratios, [place] * len(ratios), ".", color="black", markersize=3)
        axes.text(max(1, *ratios) * 1.08, place, f"{mean:.2f}", va="center", fontsize=8)
    ratios = [row.ratio for row in rows]
    axes.set_yticks(range(len(groups)), list(groups), fontsize=8)
    axes.set_ylim(len(groups) - 0.4, -0.6)
    axes.set_xscale("log", base=2)
    axes.set_xlim(min(0.7, *ratios) * 0.9, max(2, *ratios) * 2)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.tick_params(axis="x", labelsize=8)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.spines[["top", "right"]].set_visible(False)
    kind = "cases" if suite.startswith("random") else "workloads"
    mean = summary(rows)["mean_ratio"]
    axes.set_title(f"{len(rows)} {suite} {kind}: mean {mean:.2f}", fontsize=10)


def write_chart(path: Path, setting: dict[str, Any], results: Results) -> None:
    suites = list(results)[:PANELS]
    figure = Figure(figsize=(5.5 * len(suites), 8), layout="constrained")
    for axes, suite in zip(figure.subplots(1, len(suites), squeeze=False)[0], suites, strict=True):
        _draw(axes, suite, results[suite])
    figure.suptitle(f"{setting['device']}: times as fast as PyTorch {setting['torch']}")
    figure.supxlabel("The scale is logarithmic, and means are geometric", fontsize=9)
    figure.savefig(path, dpi=100)
