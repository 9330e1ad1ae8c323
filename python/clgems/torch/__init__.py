"""Importing this gives PyTorch the device "opencl", and the module `torch.opencl`.

The first import with each build of PyTorch compiles the device, which takes a minute or two.
"""

import atexit
import warnings

try:
    import torch
except ModuleNotFoundError as error:
    if error.name != "torch":
        raise
    raise ModuleNotFoundError(
        'clgems.torch needs PyTorch 2.11 or later: install clgems with its extra, "clgems[torch]"',
        name="torch",
    ) from None

if torch.__version__ < "2.11.0.dev0":
    raise ImportError(f"clgems.torch needs PyTorch 2.11 or later, not {torch.__version__}")

from clgems import _core
from clgems.torch import _build, _compositions, _fused, _printing, opencl


def _register() -> None:
    taken = torch._C._get_privateuse1_backend_name()
    if taken != "privateuseone":
        raise ImportError(f"PyTorch has room for one added device, and {taken!r} has taken it")
    library = _build.built_library()
    if torch.cuda.device_count():
        warnings.warn(
            "With the opencl device registered, PyTorch cannot run a backward pass on CUDA. "
            "Use CUDA from another process.",
            stacklevel=3,
        )
    try:
        torch.ops.load_library(library)
    except OSError as error:
        raise ImportError(f"{error}. Delete that file to have it built again") from error
    torch.utils.rename_privateuse1_backend("opencl")
    torch._register_device_module("opencl", opencl)
    torch.utils.generate_methods_for_privateuse1_backend(for_storage=True)
    # Until some call has named the device, PyTorch 2.11 would skip each wait for it.
    opencl.current_device()
    # The first backward pass starts a thread for each device, and none is added later. So if there
    # may have been one, backward passes run on the thread that asks for them.
    if torch.autograd._get_sequence_nr():
        torch.autograd.set_multithreading_enabled(False)
    # That path would send torch.nn's transformers to kernels that only the CPU and CUDA have.
    torch.backends.mha.set_fastpath_enabled(False)
    _compositions.register()
    _printing.format_on_host()
    _core.foreign_evaluators[torch.Tensor] = _fused.evaluate
    atexit.register(opencl._finish_work)


_register()
