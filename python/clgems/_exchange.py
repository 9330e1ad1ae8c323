"""Exchange with other libraries: a copy through DLPack, or shared memory with PyOpenCL."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core
from clgems._context import Context, context_on
from clgems._creation import dtype_of_numpy, from_numpy

if TYPE_CHECKING:
    from clgems._tensor import Tensor

# DLPack's numbers for a device type and two type codes.
DLPACK_CPU = 1
_INT, _BFLOAT = 0, 4


class _Exported:
    """A capsule that has been exported already, in the form that NumPy asks for."""

    def __init__(self, capsule: object) -> None:
        self._capsule = capsule

    def __dlpack__(self, **_: Any) -> Any:
        return self._capsule

    def __dlpack_device__(self) -> tuple[int, int]:
        return DLPACK_CPU, 0


def from_dlpack(source: Any, *, context: Context | None = None) -> Tensor:
    """A contiguous copy on the device of a CPU tensor, such as PyTorch's."""
    if isinstance(source, np.ndarray):
        return from_numpy(source, context=context)
    if hasattr(source, "__dlpack__"):
        if source.__dlpack_device__()[0] != DLPACK_CPU:
            raise ValueError("from_dlpack takes tensors in CPU memory; call .cpu() first")
        try:
            source = source.__dlpack__()
        except BufferError as error:
            raise ValueError(f"from_dlpack: {error}") from error
    elif type(source).__name__ != "PyCapsule":
        raise TypeError(f"expected an object with __dlpack__, not {type(source).__name__}")
    is_bfloat16 = _core.retag_dlpack(source, _BFLOAT, _INT)
    result = from_numpy(np.from_dlpack(_Exported(source)), context=context)
    return result.view(_core.bfloat16) if is_bfloat16 else result


def to_dlpack(tensor: Tensor) -> Any:
    """A DLPack capsule of a copy in CPU memory."""
    is_bfloat16 = tensor.dtype is _core.bfloat16
    capsule = (tensor.view(_core.int16) if is_bfloat16 else tensor).numpy().__dlpack__()
    if is_bfloat16:
        _core.retag_dlpack(capsule, _INT, _BFLOAT)
    return capsule


def numpy_dtype(dtype: _core.dtype) -> np.dtype[Any]:
    if dtype is _core.bfloat16:
        raise TypeError("NumPy has no bfloat16; use .to(clgems.float32) or .view(clgems.int16)")
    return np.dtype(dtype.name)


def from_pyopencl(array: Any, *, context: Context | None = None) -> Tensor:
    """A tensor over a PyOpenCL array's memory, by default in a context on the array's queue.

    Later work waits for the array's pending events.
    """
    if not hasattr(array, "base_data"):
        raise TypeError(f"expected a PyOpenCL array, not {type(array).__name__}")
    if array.base_data is not None and not hasattr(array.base_data, "int_ptr"):
        raise TypeError("the array is in shared virtual memory; clgems needs a buffer")
    if context is None and array.queue is None:
        raise ValueError("the array has no queue, so it needs a context")
    context = context or context_on(array.queue)
    dtype = dtype_of_numpy(array.dtype)
    if not array.dtype.isnative or any(b % dtype.itemsize for b in (array.offset, *array.strides)):
        raise ValueError("the array's offset and strides must be whole elements, in native order")
    for event in array.events:
        context._wait_for(event.int_ptr)
    handle = 0 if array.base_data is None else array.base_data.int_ptr
    strides = [stride // dtype.itemsize for stride in array.strides]
    return _core.wrap(
        context, array, handle, dtype, array.shape, strides, array.offset // dtype.itemsize
    )


def to_pyopencl(tensor: Tensor) -> Any:
    """A PyOpenCL array over the tensor's memory, on its context's queue."""
    import pyopencl
    import pyopencl.array

    dtype, handle = numpy_dtype(tensor.dtype), tensor._buffer_handle()
    buffer = pyopencl.Buffer.from_int_ptr(handle) if handle else None
    if buffer is not None:
        buffer.clgems_tensor = tensor  # or the pool would reuse the memory under the array
    return pyopencl.array.Array(
        tensor.context.queue,
        tensor.shape,
        dtype,
        data=buffer,
        offset=tensor.storage_offset() * dtype.itemsize if handle else 0,
        strides=tuple(stride * dtype.itemsize for stride in tensor.stride()),
        events=[pyopencl.Event.from_int_ptr(tensor.context._record_event(), retain=False)],
    )
