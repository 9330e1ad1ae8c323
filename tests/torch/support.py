import os
import subprocess
import sys
import textwrap

import torch
from torch.utils._pytree import tree_leaves, tree_map_only


def on_both(function, *args, **tolerances):
    """Runs it on copies of the arguments on each device, and compares all that it gives."""
    expected, found = (
        function(*tree_map_only(torch.Tensor, lambda x, d=d: x.detach().to(d, copy=True), args))
        for d in ("cpu", "opencl")
    )
    assert all(x.is_opencl for x in tree_leaves(found) if isinstance(x, torch.Tensor))
    torch.testing.assert_close(found, expected, check_device=False, equal_nan=True, **tolerances)
    return found


def start_python(code, **variables):
    return subprocess.Popen(
        [sys.executable, "-c", textwrap.dedent(code)],
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run_python(code, status=0, **variables):
    """What it prints, in a process of its own."""
    process = start_python(code, **variables)
    output = process.communicate()[0]
    assert process.returncode == status, output
    return output
