"""What a newcomer waits for, and is told."""

import os
import pty
import subprocess
import sys

import pytest

import clgems

TOY_SCRIPT = """
import clgems
x = clgems.arange(12, dtype=clgems.float32).reshape(3, 4)
index = clgems.tensor([2, 0, 2])
y = clgems.cat([x[index], x.flip([1]), clgems.pad(x, [1, 1])], dim=1)
z = clgems.zeros(3, 14).index_add(0, index, y).cumsum(1)
picked = z.t().contiguous().gather(1, index.expand(14, 3))
print(picked[clgems.tensor([True, False] * 7)], x.repeat_interleave(index, 0))
print(clgems.default_context().counters()["compiles"])
"""
NOTICE = "clgems: compiling kernels"


def run(code, cache, stderr):
    usual = os.environ | {"CLGEMS_CACHE_DIR": str(cache), "CLGEMS_TUNING": "off"}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=usual, stdout=subprocess.PIPE, stderr=stderr, check=True)


def run_on_a_terminal(code, cache):
    """The last word that it prints, and what the terminal shows."""
    screen, terminal = pty.openpty()
    done = run(code, cache, terminal)
    os.write(terminal, b".")  # so that there is something to read
    shown = os.read(screen, 1 << 16).decode()
    os.close(terminal)
    os.close(screen)
    return done.stdout.split()[-1], shown


def test_a_toy_script_compiles_few_programs_and_says_so_once(tmp_path):
    compiles, shown = run_on_a_terminal(TOY_SCRIPT, tmp_path / "cache")
    assert 1 < int(compiles) <= 8
    assert shown.count(NOTICE) == 1

    compiles, shown = run_on_a_terminal(TOY_SCRIPT, tmp_path / "cache")
    assert int(compiles) == 0
    assert NOTICE not in shown


def test_nothing_is_said_to_a_pipe():
    done = run("import clgems; clgems.zeros(3)", "off", subprocess.PIPE)
    assert done.stderr == b""


def test_a_warm_up_leaves_nothing_to_compile():
    context = clgems.Context()
    clgems.warm_up("arange", dtypes=[clgems.int32], context=context)

    def programs():
        return context.counters()["compiles"] + context.counters()["cache_hits"]

    warmed = programs()
    for count in (7, 5000, 70001):
        assert clgems.arange(count, dtype=clgems.int32, context=context)[-1].item() == count - 1
    assert programs() == warmed > 0


def test_a_warm_up_refuses_what_it_does_not_know_before_it_starts():
    context = clgems.Context()
    with pytest.raises(ValueError, match=r"unknown operator 'teleport'; they are: .*gather"):
        clgems.warm_up("gather", "teleport", context=context)
    with pytest.raises(TypeError, match="warm_up"):
        clgems.warm_up("gather", dtypes=["float33"], context=context)
    with pytest.raises(ValueError, match="index_dtype is float32"):
        clgems.warm_up("gather", index_dtype=clgems.float32, context=context)
    assert context.counters()["launches"] == 0
