"""The benchmark's own guards."""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import clgems
from bench import dense
from bench.__main__ import SUITES, peer_of, seed
from bench.calls import Maker
from bench.dense import DENSE, DRAWS
from bench.family import FAMILY
from bench.measure import check, each_tensor, to_clgems
from bench.random_cases import OPERATORS, RANDOM
from bench.random_operands import OPERANDS
from bench.reference import ACCUMULATING, REFERENCE, SMALL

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
    for suite, (workloads, _) in SUITES.items():
        if workloads in (REFERENCE, ACCUMULATING, SMALL, FAMILY):
            assert {("nvidia", suite, name) for name in workloads} <= recorded


def test_every_operator_is_timed():
    timed = {name.partition("/")[0] for workloads, _ in SUITES.values() for name in workloads}
    assert set(clgems._core.operator_names()) <= timed


@pytest.mark.parametrize("name", [name for name in DENSE | DRAWS if "bfloat16" not in name])
def test_a_dense_case_agrees_with_pytorch(name, monkeypatch):
    monkeypatch.setattr(dense, "SHAPE", (64, 64))
    call = (DENSE | DRAWS)[name](Maker("cpu", shrink=768 if "adamw" in name else 1))
    check(call, call.clgems_function(*each_tensor(to_clgems, call.args)), "cpu")


@pytest.mark.parametrize("name", ["exp/float32", "normal/float32"])
def test_a_wrong_result_of_a_formula_or_a_draw_is_not_timed(name, monkeypatch):
    monkeypatch.setattr(dense, "SHAPE", (64, 64))
    call = (DENSE | DRAWS)[name](Maker("cpu"))
    with pytest.raises(SystemExit, match="wrong result"):
        check(call, call.clgems_function(*each_tensor(to_clgems, call.args)) + 0.5, "cpu")


def test_a_case_of_random_operands_is_a_valid_call_that_follows_from_its_seed():
    for workload in [*OPERANDS.values()][::7]:
        call, again, other = (workload(Maker("cpu", shrink=20000, seed=s)) for s in (1, 1, 2))
        assert call.description == again.description != other.description
        check(call, call.clgems_function(*each_tensor(to_clgems, call.args)), "cpu")


@pytest.mark.parametrize("operator", OPERATORS)
def test_a_random_case_is_a_valid_call_that_follows_from_its_seed(operator):
    def drawn(seed):
        return RANDOM[f"{operator}/0"](Maker("cpu", shrink=20000, seed=seed))

    call = drawn(1)
    assert call.description == drawn(1).description != drawn(2).description
    check(call, call.clgems_function(*each_tensor(to_clgems, call.args)), "cpu")


def test_a_fresh_seed_differs_from_run_to_run():
    assert len({seed("fresh") for _ in range(3)}) > 1
    assert seed("7") == 7
