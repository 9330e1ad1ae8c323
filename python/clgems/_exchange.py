"""Copies to and from other libraries, through DLPack."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core, _host
from clgems._core import ContextBase, TensorBase

if TYPE_CHECKING:
    from clgems._core import _T

# DLPack's numbers for the CPU, for host memory that CUDA or ROCm has pinned, and for two dtypes.
DLPACK_CPU = (1, 0)
_HOST_MEMORY = (1, 3, 11)
_INT, _BFLOAT = 0, 4


class _Exported:
    """A capsule that has been exported already, in the form that NumPy asks for."""

    def __init__(self, capsule: object) -> None:
        self._capsule = capsule

    def __dlpack__(self, **_: Any) -> Any:
        return self._capsule

    def __dlpack_device__(self) -> tuple[int, int]:
        return DLPACK_CPU


def _capsule_on_host(source: Any) -> Any:
    """Asks as DLPack 1.0 does, and as that prescribes, asks an older producer again."""
    on_host = source.__dlpack_device__()[0] in _HOST_MEMORY
    try:
        if on_host:
            return source.__dlpack__(max_version=(1, 0))
        return source.__dlpack__(max_version=(1, 0), dl_device=DLPACK_CPU)
    except TypeError:
        if not on_host:
            raise BufferError("the tensor is not in CPU memory; call .cpu() first") from None
        return source.__dlpack__()


def from_dlpack(tensor_class: type[_T], source: Any, context: ContextBase) -> _T:
    if isinstance(source, np.ndarray):
        return _host.upload(tensor_class, "from_dlpack", source, context)
    if hasattr(source, "__dlpack__"):
        try:
            source = _capsule_on_host(source)
        except BufferError as error:
            raise ValueError(f"from_dlpack: {error}") from error
    elif type(source).__name__ != "PyCapsule":
        raise TypeError(
            f"from_dlpack: source must have __dlpack__, and {type(source).__name__} has not; "
            "clgems.tensor takes numbers and lists"
        )
    is_bfloat16 = _core.retag_dlpack(source, _BFLOAT, _INT)
    result = _host.upload(tensor_class, "from_dlpack", np.from_dlpack(_Exported(source)), context)
    return result._view_dtype(_core.bfloat16) if is_bfloat16 else result


def to_dlpack(
    tensor: TensorBase,
    *,
    stream: Any = None,
    max_version: tuple[int, int] | None = None,
    dl_device: tuple[int, int] | None = None,
    copy: bool | None = None,
) -> Any:
    """A DLPack capsule of a copy in CPU memory. That is complete, so no stream need wait."""
    if copy is False or (dl_device is not None and tuple(dl_device) != DLPACK_CPU):
        raise BufferError("a tensor is exported only as a copy in CPU memory")
    capsule = _host.download_any(tensor).__dlpack__(max_version=max_version)
    _core.mark_dlpack_copied(capsule)
    if tensor.dtype is _core.bfloat16:
        _core.retag_dlpack(capsule, _INT, _BFLOAT)
    return capsule
