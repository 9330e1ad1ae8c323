"""The operator table, and all that must agree with it."""

import inspect
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import clgems
from generator.aten import overloads
from generator.table import TableError, read_table

ROOT = Path(__file__).parents[2]
OPERATORS = [op for family in read_table(ROOT) for op in family.operators]
MASKS = "src/ops/masks/operators.toml"


@pytest.fixture
def tree(tmp_path):
    """A copy of what the generator reads and writes."""
    for folder in ("cl", "docs", "include", "python/clgems", "src", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in (".clang-format", "pyproject.toml"):
        shutil.copy(ROOT / file, tmp_path)
    return tmp_path


def generate(tree, *flags):
    command = [sys.executable, "-m", "generator", "--root", tree, *flags]
    return subprocess.run(command, cwd=tree / "tools", capture_output=True, text=True, check=False)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_what_is_generated_is_up_to_date(tree):
    result = generate(tree, "--check")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    "file",
    [
        "include/clgems/operators.h",
        "python/clgems/_core.pyi",
        "docs/operators.md",
        "src/ops/table/rows.c",
        MASKS,
    ],
)
def test_a_file_that_disagrees_fails_the_check_until_it_is_written_again(tree, file):
    edit(tree / file, "masked_select", "masked_choose")
    result = generate(tree, "--check")
    assert result.returncode == 1
    assert ("operators.h" if file == MASKS else file) in result.stderr
    assert generate(tree).returncode == 0
    assert generate(tree, "--check").returncode == 0


PLANTED = """
[family]
title = "Planted"

[planted]
args = "input: tensor"
doc = "An operator of these tests."
engines = "map"
example = "x"
python = ["in_place"]
aten = ["relu.default"]
"""


def plant(tree, text):
    (tree / "src/ops/planted").mkdir()
    (tree / "src/ops/planted/operators.toml").write_text(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("input: tensor", "input: matrix", "unknown type 'matrix'"),
        ("input: tensor", "input", "'input' is not 'name: type'"),
        ("input: tensor", "out: tensor", "there is more than one argument 'out'"),
        ('"input: tensor"', '"input: mask"\ndtypes = "floats"', "dtypes needs an argument"),
        ('"x"', '"x 1"', "the example needs 1 words"),
        ('"x"', f'"{"x|" * 16}x"', "it has over 16 examples"),
        ("example", "examples", "unknown key 'examples'"),
        ('"map"', '""', "engines is missing"),
        ('"map"', '"mop"', "unknown engine 'mop'"),
        ('"map"', '["map"]', "engines must be a str"),
    ],
)
def test_a_mistake_in_an_entry_is_named_with_its_place(tree, old, new, cause):
    plant(tree, PLANTED.replace(old, new))
    with pytest.raises(TableError, match=rf"operators.toml: \[planted\]: {cause}"):
        read_table(tree)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLANTED + "[planted]", "planted/operators.toml: .*twice"),
        (PLANTED.replace("[planted]", "[gather]"), "more than one operator 'gather'"),
    ],
    ids=["in one family", "in two"],
)
def test_a_name_that_stands_twice_is_refused(tree, text, cause):
    plant(tree, text)
    with pytest.raises(TableError, match=cause):
        read_table(tree)


@pytest.mark.parametrize(
    ("overload", "cause"), [("relu", "is not 'name.overload'"), ("relu.default(a, b)", "needs 1")]
)
def test_a_mistake_in_an_overload_is_named(tree, overload, cause):
    plant(tree, PLANTED.replace("relu.default", overload))
    assert f"[planted]: '{overload}' {cause}" in generate(tree).stderr


def test_an_operator_of_one_argument_can_work_in_place(tree):
    plant(tree, PLANTED)
    assert generate(tree).returncode == 0
    methods = (tree / "python/clgems/_operator_methods.py").read_text()
    assert "_core.planted(self, out=self)" in methods


@pytest.mark.parametrize("op", OPERATORS, ids=lambda op: op.name)
def test_an_entry_names_real_overloads_and_its_python_forms_exist(op):
    for name, overload in (aten.name.split(".") for aten in overloads(op)):
        assert overload in getattr(torch.ops.aten, name).overloads()
    if "function" in op.python:
        assert op.name in clgems.__all__
        assert inspect.getdoc(getattr(clgems, op.name))
    assert "method" not in op.python or callable(getattr(clgems.Tensor, op.name))
    assert "in_place" not in op.python or callable(getattr(clgems.Tensor, f"{op.name}_"))
