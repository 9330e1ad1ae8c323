"""Builds the device's C++ against the installed PyTorch, once, and keeps it in a cache."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import torch

HERE = Path(__file__).parent
FOLDERS = ("csrc", "library")  # the sources; the C library with its headers
NAME = "clgems_torch"
# The versioned name needs no package of development files.
OPENCL = ["-framework", "OpenCL"] if sys.platform == "darwin" else ["-l:libOpenCL.so.1"]

# It runs in a process of its own, since it ends by loading what it has built.
SCRIPT = f"""
import sys
from torch.utils.cpp_extension import load
load(
    "{NAME}",
    sys.argv[1:],
    extra_cflags=["-O2", "-DNDEBUG", "-fvisibility=hidden", "-Icsrc", "-Ilibrary"],
    extra_ldflags=["library/libclgems.a", *{OPENCL}],
    build_directory=".",
    is_python_module=False,
    verbose=True,
)
"""


def _say(text: str) -> None:
    print(f"clgems: {text}", file=sys.stderr, flush=True)


def _key() -> str:
    """Changes with PyTorch's build, and with all that is built against it."""
    digest = hashlib.sha256(f"{torch.version.git_version} {torch.__file__} {SCRIPT}".encode())
    for path in sorted(p for folder in FOLDERS for p in (HERE / folder).rglob("*") if p.is_file()):
        digest.update(path.read_bytes())
    return f"{NAME}-{torch.__version__}-{digest.hexdigest()[:16]}"


def _cache() -> Path:
    """Where PyTorch keeps the extensions that it builds."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "torch_extensions"
    return Path(os.environ.get("TORCH_EXTENSIONS_DIR") or usual).absolute()


def _environment() -> dict[str, str]:
    """The build's. It names what is missing."""
    if sys.platform == "win32":
        raise ImportError("clgems.torch cannot be built on Windows")
    # pip puts ninja beside Python, which is not on the PATH of an environment that is not active.
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), str(Path(sys.executable).parent)])
    name = os.environ.get("CXX") or "c++"
    if not (compiler := shutil.which(name, path=path)):
        raise ImportError(
            f"clgems.torch is compiled at its first import, but there is no {name!r}. Install "
            "a C++ compiler (Debian and Ubuntu: apt install g++; Fedora: dnf install gcc-c++; "
            "macOS: xcode-select --install), or name yours in CXX, without options"
        )
    if not shutil.which("ninja", path=path):
        raise ImportError("clgems.torch is built with ninja, which is missing: pip install ninja")
    if not (HERE / "library").is_dir():
        raise ImportError(f"{HERE} lacks the C library. Install clgems with pip, not as editable")
    modules = os.pathsep.join(map(os.path.abspath, sys.path))
    own = {"CXX": os.path.abspath(compiler), "PATH": path, "PYTHONPATH": modules}
    return {**os.environ, **own, "NINJA_STATUS": "[%f/%t] "}


def _write_units(folder: Path) -> list[str]:
    """PyTorch's headers take most of a compile, so each folder of sources is compiled as one."""
    folder.mkdir()
    for name in FOLDERS:
        (folder / name).symlink_to(HERE / name)
    for part in filter(Path.is_dir, (HERE / "csrc").iterdir()):
        includes = [f'#include "{part.name}/{file.name}"\n' for file in sorted(part.glob("*.cpp"))]
        (folder / f"{part.name}.cpp").write_text("".join(includes))
    return sorted(unit.name for unit in folder.glob("*.cpp"))


def _compile(folder: Path, environment: dict[str, str]) -> None:
    log = []
    with subprocess.Popen(
        [sys.executable, "-c", SCRIPT, *_write_units(folder)],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as build:
        for line in build.stdout or ():
            log.append(line)
            if step := re.match(r"\[(\d+)/(\d+)\] ", line):
                _say(f"step {step[1]} of {step[2]}")
    if build.returncode:
        raise ImportError(f"clgems.torch failed to build in {folder}:\n{''.join(log)}")


def built_library() -> Path:
    """The device's library. Of several processes that lack it, one builds and the rest wait."""
    library = _cache() / f"{_key()}.so"
    if library.exists():
        return library
    from filelock import FileLock

    environment = _environment()
    _say(f"building the opencl device for PyTorch {torch.__version__}. This happens once.")
    try:
        library.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(library.with_suffix(".lock")):
            if not library.exists():
                folder = library.with_suffix(".build")
                shutil.rmtree(folder, ignore_errors=True)  # of a build that failed or was stopped
                _compile(folder, environment)
                (folder / f"{NAME}.so").replace(library)
                shutil.rmtree(folder)
    except OSError as error:
        raise ImportError(
            f"clgems.torch cannot be built: {error}. TORCH_EXTENSIONS_DIR may name another folder"
        ) from error
    return library
