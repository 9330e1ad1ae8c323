import os

import hypothesis
import torch

import clgems

# With several threads, PyTorch lets any of the sources for one place win.
torch.set_num_threads(1)

hypothesis.settings.register_profile(
    "clgems",
    derandomize=True,
    database=None,
    deadline=None,  # a first use compiles
    max_examples=int(os.environ.get("CLGEMS_TEST_EXAMPLES", "30")),
    suppress_health_check=list(hypothesis.HealthCheck),
    report_multiple_bugs=False,
)
hypothesis.settings.load_profile("clgems")


def pytest_terminal_summary(terminalreporter):
    device = clgems.current_device()
    terminalreporter.write_line(f"Device: {device.name}, backend {device.backend}")
