"""The manual's examples, as they stand there."""

import re
from pathlib import Path


def test_the_examples_of_fused_formulas_run():
    page = (Path(__file__).parents[2] / "docs/fused.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) == 2
    exec("\n".join(examples), {})


def test_the_example_of_reductions_runs():
    page = (Path(__file__).parents[2] / "docs/reductions.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["indices"].shape == (8,)
