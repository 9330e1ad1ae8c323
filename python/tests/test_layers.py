"""The check of the layers, which lint runs, must be able to fail."""

import pytest

import layers


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"src/base/a.c": '#include "exec/b.h"', "src/exec/b.h": ""}, "from a later layer"),
        ({"src/platform/a.c": '#include "base/b.h"', "src/base/b.h": ""}, "from a later layer"),
        (
            {
                "src/exec/a.c": '#include "exec/b.h"',
                "src/exec/b.c": '#include "exec/a.h"',
                "src/exec/a.h": "",
                "src/exec/b.h": "",
            },
            "a circle: exec/",
        ),
        (
            {
                "cl/map/a.cl": '#include "take/b.cl"',
                "cl/take/c.cl": '#include "map/d.cl"',
                "cl/take/b.cl": "",
                "cl/map/d.cl": "",
            },
            "map uses take",
        ),
        (
            {
                "python/clgems/_a.py": "from . import _b",
                "python/clgems/_b.py": "def f():\n    from ._a import x",
            },
            "_a uses _b",
        ),
        (
            {
                "python/clgems/_a.py": "from clgems._b import x",
                "python/clgems/_b.py": "import clgems._c",
                "python/clgems/_c.py": "from clgems import _a",
            },
            "_a uses _b",
        ),
    ],
)
def test_a_planted_fault_is_found(tmp_path, files, fault):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    [found] = layers.faults(tmp_path)
    assert fault in found
