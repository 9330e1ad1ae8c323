import importlib
import os

import pytest
import torch

# A second device, for opencl:1. PoCL reads this when it starts.
os.environ.setdefault("POCL_DEVICES", "pthread pthread")
os.environ.pop("CLGEMS_TORCH_FALLBACK", None)
importlib.import_module("clgems.torch")
# With several threads, PyTorch lets any of the sources for one place win.
torch.set_num_threads(1)


def pytest_addoption(parser):
    parser.addoption("--all-entries", action="store_true", help="judge all of OpInfo, not a sample")
    parser.addoption("--write-manual", action="store_true", help="the same, and list the verdicts")


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def pytest_terminal_summary(terminalreporter, exitstatus):
    terminalreporter.write_line(f"Device: {torch.opencl.get_device_name()}, {torch.__version__}")
    reports = terminalreporter.stats.get("passed", [])
    if verdicts := dict(pair for report in reports for pair in report.user_properties):
        passed = sum(found[0] == "yes" for found in verdicts.values())
        terminalreporter.write_line(f"OpInfo: {passed} of {len(verdicts)} entries pass in float32")
    if terminalreporter.config.getoption("write_manual") and not exitstatus:
        importlib.import_module("manual").write(verdicts)
