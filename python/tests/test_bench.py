"""The benchmark's own guards."""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import clgems
from bench.__main__ import SUITES, peer_of
from bench.calls import Maker
from bench.measure import check, each_tensor, to_clgems

WORKLOADS = SUITES["reference"][0] | SUITES["family"][0]


@pytest.mark.parametrize("name", ["gather/within_rows", "index_add/moe_combine"])
def test_a_wrong_result_is_not_timed(name):
    call = WORKLOADS[name](Maker("cpu", shrink=4096, odd=True))
    result = call.clgems_function(*each_tensor(to_clgems, call.args))
    check(call, result, "cpu")
    result[-1, -1] = 100
    with pytest.raises(SystemExit, match="wrong result"):
        check(call, result, "cpu")


def test_different_hardware_is_refused():
    abacus = dataclasses.replace(clgems.current_device(), name="abacus", is_cpu=False, is_gpu=True)
    with pytest.raises(SystemExit, match="would not compare"):
        peer_of(abacus, None)


def test_a_run_writes_a_table_json_and_a_chart(tmp_path):
    command = [
        sys.executable,
        "-m",
        "bench",
        "--suite",
        "small",
        "--only",
        "small/gather",
        "--out",
        tmp_path,
    ]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2])
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["torch"] == torch.__version__
    assert [row["launches"] for row in results["suites"]["small"]["rows"]] == [1, 1]
    assert "| small/gather |" in (tmp_path / "results.md").read_text()
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_the_recorded_plans_cover_every_workload():
    lines = (Path(__file__).parents[2] / "tests/data/plans.txt").read_text().splitlines()
    recorded = {tuple(line.split(":")[0].split()) for line in lines}
    for suite, (workloads, *_) in SUITES.items():
        assert {("nvidia", suite, name) for name in workloads} <= recorded
