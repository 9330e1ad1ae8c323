"""PyTorch's own list of operators and samples: none may be wrong, and the manual must be true."""

import re
import zlib

import judge
import manual
import pytest


def pytest_generate_tests(metafunc):
    # By name, so that another version's entries leave the sample and its programs as they are.
    every = 1 if any(map(metafunc.config.getoption, ["all_entries", "write_manual"])) else 12
    names = [name for name in judge.ENTRIES if zlib.crc32(name.encode()) % every == 0]
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", names)


def test_an_entry_gives_the_cpus_results_or_is_refused(name, request):
    verdicts = [judge.judge(judge.ENTRIES[name], mode) for mode in judge.DTYPES]
    request.node.user_properties.append((name, verdicts))
    if not request.config.getoption("write_manual"):
        manual.check(name, verdicts)


@pytest.mark.parametrize(
    "spoil", [lambda y: y * 1.0001, lambda y: y.double(), lambda y: y[..., None], lambda y: y.log()]
)
def test_the_judge_finds_a_wrong_result(spoil, monkeypatch):
    op = judge.ENTRIES["neg"]
    monkeypatch.setattr(op, "op", lambda x: spoil(-x) if x.is_opencl else -x)
    monkeypatch.setattr(op, "supports_out", False)
    with pytest.raises(AssertionError, match="float32, plain"):
        judge.judge(op, "float32")


def test_the_readme_has_the_manuals_count():
    (count,) = re.findall(r"\*\*(\d+) of (\d+) entries", manual.PAGE.read_text())
    assert (
        "{} of PyTorch's {} ".format(*count) in (manual.PAGE.parents[1] / "README.md").read_text()
    )
