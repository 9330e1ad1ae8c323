"""The trace that CLGEMS_PROFILE asks for, read as JSON."""

import itertools
import json
import os
import re
import subprocess
import sys
import textwrap
import threading

import numpy as np
import pyopencl
import pytest

import clgems


@pytest.fixture
def path(tmp_path):
    return tmp_path / "trace.json"


def events_in(path):
    return json.loads(path.read_bytes().decode("utf-8"))["traceEvents"]


def slices(path, category, name=None):
    found = [event for event in events_in(path) if event.get("cat") == category]
    return [event for event in found if name in (None, event["name"])]


def track_names(path):
    return {e["tid"]: e["args"]["name"] for e in events_in(path) if e["name"] == "thread_name"}


def ones(context, *shape):
    return clgems.tensor(np.ones(shape, np.float32), context=context)


def run_script(path, body):
    script = "import os, clgems\nx = clgems.tensor([1.0, 2.0])\n" + textwrap.dedent(body)
    environment = {**os.environ, "CLGEMS_PROFILE": str(path)}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_call_has_its_operands_its_launches_and_their_times(path):
    context = clgems.Context(profile=path)
    x = ones(context, 2, 3)
    clgems.add(x.transpose(0, 1), 2).numpy()

    (call,) = slices(path, "call", "add")
    assert call["args"]["operands"] == [
        "input: float32 [3, 2], strides [1, 3]",
        "other: int64 number",
        "out: float32 [3, 2]",
    ]
    kernels = [e for e in slices(path, "kernel") if e["args"]["number"] == call["args"]["number"]]
    assert kernels[-1]["name"].startswith("pointwise.")
    assert call["args"]["launches"] == [
        f"{e['name']} {e['args']['groups']}x{e['args']['group_size']}" for e in kernels
    ]
    assert track_names(path) == {kernels[0]["tid"]: context.device.name}
    assert call["args"]["context"] == kernels[0]["tid"] != call["tid"]

    (download,) = slices(path, "call", "download")
    assert call["ts"] <= kernels[0]["ts"] <= download["ts"] + download["dur"]
    assert call["dur"] > 0
    assert kernels[-1]["dur"] > 0
    assert download["args"]["transfers"] == ["read 24 bytes"]
    moved = [(e["name"], e["args"]["call"], e["args"]["bytes"]) for e in slices(path, "transfer")]
    assert moved == [("write", "upload", 24), ("read", "download", 24)]

    build = slices(path, "program")[-1]
    assert build["args"]["launch"] == kernels[-1]["name"]
    assert call["ts"] <= build["ts"] <= build["ts"] + build["dur"] <= call["ts"] + call["dur"]


def test_contexts_and_threads_share_a_file_however_it_is_spelled(path):
    path.write_text("an earlier run's")
    contexts = [clgems.Context(profile=name) for name in (path, f"{path.parent}/./{path.name}")]

    def work(context):
        x = ones(context, 4)
        for _ in range(300):
            x.add_(1)
        context.synchronize()

    threads = [threading.Thread(target=work, args=[context]) for context in contexts * 2]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    del contexts, threads, thread
    work(clgems.Context(profile=path))

    calls, kernels = slices(path, "call", "add"), slices(path, "kernel")
    assert sorted(e["args"]["number"] for e in kernels) == sorted(
        e["args"]["number"] for e in calls
    )
    assert len({e["args"]["number"] for e in calls}) == 1500
    assert len({e["tid"] for e in calls}) == 5
    assert len(track_names(path)) == 3
    for track in {e["tid"] for e in calls + kernels}:
        on_track = [e for e in calls + kernels if e["tid"] == track]
        assert all(a["ts"] + a["dur"] < b["ts"] + 1e-4 for a, b in itertools.pairwise(on_track))


def test_a_long_run_is_written_as_it_goes_and_long_lists_are_cut(path):
    context = clgems.Context(profile=path)
    x = ones(context, 4)
    clgems.cat([x] * 100)
    for _ in range(2000):
        x.add_(1)
    assert len(slices(path, "call", "add")) > 1500
    (call,) = slices(path, "call", "cat")
    assert call["args"]["operands"][63:] == ["input: float32 [4]", "and 37 more"]


def test_a_users_text_stays_text(path):
    context = clgems.Context(profile=path)
    body = 'y = x; /* "}]\\ \t\x01 %s%n é 漢 😀 */\n'
    clgems.fused("x", "y", body)(ones(context, 2))
    with pytest.raises(ValueError, match="dim 5") as refusal:
        ones(context, 2).cumsum(5)
    context.synchronize()
    assert slices(path, "call", "fused")[0]["args"]["formula"] == body
    assert f"cumsum: {slices(path, 'call', 'cumsum')[0]['args']['error']}" == str(refusal.value)


@pytest.mark.parametrize("timed", [False, True])
def test_a_users_queue_has_device_times_only_with_profiling(path, timed):
    opencl = clgems.default_context().queue.context
    properties = pyopencl.command_queue_properties.PROFILING_ENABLE if timed else 0
    context = clgems.Context(queue=pyopencl.CommandQueue(opencl, None, properties), profile=path)
    (ones(context, 2) + 1).numpy()
    assert len(slices(path, "call", "add")[0]["args"]["launches"]) == 1
    assert len(slices(path, "kernel")) == timed
    (name,) = track_names(path).values()
    assert ("lacks CL_QUEUE_PROFILING_ENABLE" in name) != timed


@pytest.mark.parametrize(
    ("ending", "calls", "kernels"),
    [
        ("", 2, 2),
        ("os._exit(0)", 1, 1),
        ("clgems.default_context().queue.finish(); import ctypes; ctypes.CDLL(None).exit(0)", 2, 1),
    ],
)
def test_the_file_is_whole_however_the_program_ends(path, ending, calls, kernels):
    run_script(path, f"(x + 1).numpy(); x + 1\n{ending}")
    assert calls <= len(slices(path, "call", "add")) <= 2
    assert kernels <= len(slices(path, "kernel")) <= 2


def test_a_forked_child_writes_nothing(path):
    body = """
        import ctypes
        (x + 1).numpy(); x + 1
        if os.fork() == 0:
            ctypes.CDLL(None).exit(0)
        os.wait()
        """
    run_script(path, body)
    assert len(slices(path, "call", "add")) == 2


def test_a_full_disk_is_told_once_and_leaves_the_earlier_events(path):
    body = """
        import resource
        (x + 1).numpy()
        limit = os.path.getsize(os.environ["CLGEMS_PROFILE"]) + 1000
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
        for _ in range(100):
            x += 1
        try:
            clgems.synchronize()
        except RuntimeError as error:
            print(error)
        clgems.synchronize()
        print(x.tolist())
        """
    told, result = run_script(path, body).splitlines()
    assert told.startswith(f"sync: the profile {path} ends early: ")
    assert result == "[101.0, 102.0]"
    assert 1 <= len(slices(path, "call", "add")) < 100


def test_a_path_that_cannot_be_written_is_a_clear_error(tmp_path):
    for bad, cause in [(tmp_path / "no/trace", "No such file"), (tmp_path, "it is no plain file")]:
        with pytest.raises(RuntimeError, match=re.escape(f"write the profile {bad}: {cause}")):
            clgems.Context(profile=bad)


def test_the_option_beats_the_variable(path, monkeypatch):
    monkeypatch.setenv("CLGEMS_PROFILE", str(path))
    monkeypatch.chdir(path.parent)
    context = clgems.Context(profile="off")
    assert not list(path.parent.iterdir())
    assert not context.queue.properties & pyopencl.command_queue_properties.PROFILING_ENABLE
