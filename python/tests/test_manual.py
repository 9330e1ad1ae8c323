"""The manual's examples, as they stand there."""

import re
from pathlib import Path


def test_the_examples_of_fused_formulas_run():
    page = (Path(__file__).parents[2] / "docs/fused.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) == 2
    exec("\n".join(examples), {})
