"""The build at the first import. A script stands in for the compiler, which takes a minute."""

import sys

import pytest
from support import run_python, start_python

from clgems.torch import _build

IMPORT = "import torch, clgems.torch; print(torch.ones(2, device='opencl').sum().item())"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "a folder's name"
    library = _build.built_library()
    compiler = tmp_path / "g++"
    compiler.write_text(f"""#!/bin/sh
        case "$*" in
        *-shared*) echo >>{tmp_path}/links; cp {library} clgems_torch.so ;;
        *" -c "*) [ -z "$COMPLAINT" ] || {{ echo "$COMPLAINT"; exit 1; }} ;;
        *) exec c++ "$@" ;;
        esac
    """)
    compiler.chmod(0o755)
    monkeypatch.setenv("CXX", str(compiler))
    monkeypatch.setenv("TORCH_EXTENSIONS_DIR", str(folder))
    return folder


def test_processes_that_start_together_build_once_and_later_ones_need_no_compiler(cache):
    outputs = [process.communicate()[0] for process in [start_python(IMPORT) for _ in range(2)]]
    assert all(output.endswith("2.0\n") for output in outputs), outputs
    assert "".join(outputs).count("step 1 of") == 1
    assert (cache.parent / "links").read_text() == "\n"
    assert "building" not in run_python(IMPORT, CXX="no-such-compiler")


def test_a_failed_build_shows_the_compilers_words_and_the_next_starts_afresh(cache, monkeypatch):
    monkeypatch.setenv("COMPLAINT", "a semicolon is missing")
    with pytest.raises(ImportError, match="a semicolon is missing"):
        _build.built_library()
    monkeypatch.delenv("COMPLAINT")
    assert _build.built_library().parent == cache
    assert not list(cache.glob("*.build"))


def test_a_missing_compiler_is_named_with_what_to_install(cache, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    with pytest.raises(ImportError, match=r"no 'no-such-compiler'.*apt install g\+\+"):
        _build.built_library()


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.touch()
    with pytest.raises(ImportError, match="TORCH_EXTENSIONS_DIR"):
        _build.built_library()


def test_another_pytorch_gets_another_build(monkeypatch):
    key = _build._key()
    monkeypatch.setattr(sys.modules["torch"].version, "git_version", "0" * 40)
    assert _build._key() != key


def test_only_its_own_import_registers_the_device():
    run_python("""
        import sys, clgems
        assert "torch" not in sys.modules
        import torch
        assert not hasattr(torch, "opencl")
    """)


def test_a_machine_with_cuda_is_warned():
    code = "import torch; torch.cuda.device_count = lambda: 1; import clgems.torch"
    assert "backward pass on CUDA" in run_python(code, PYTHONWARNINGS="default")
