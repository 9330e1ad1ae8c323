"""Memory that is shared with PyOpenCL arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clgems import _core
from clgems._context import context_on
from clgems._core import ContextBase, TensorBase
from clgems._host import numpy_dtype

if TYPE_CHECKING:
    from clgems._core import _T

_COMPLETE = 0  # OpenCL's status of a command that has succeeded


class _Peer:
    """Keeps each call on shared memory in order with PyOpenCL's work on it, before and after.

    An array's own methods honour its list of events. A kernel that the user launches does not, so
    an array's queue, if it is not the context's, is ordered as a whole too.
    """

    def __init__(self, events: list[Any], other_queue: Any = None) -> None:
        self.events = events
        self._other_queue = other_queue
        self._own_event: Any = None

    def _others_pending(self) -> list[Any]:
        return [
            event
            for event in self.events
            if event is not self._own_event and event.command_execution_status != _COMPLETE
        ]

    def before_call(self, context: ContextBase) -> None:
        import pyopencl

        awaited = self._others_pending()
        if self._other_queue is not None:
            awaited.append(pyopencl.enqueue_marker(self._other_queue))
        for event in awaited:
            # A wait for an event whose queue was never flushed may last for ever.
            if event.command_queue is not None:
                event.command_queue.flush()
            context._wait_for(event.int_ptr)

    def after_call(self, context: ContextBase) -> None:
        import pyopencl

        done = pyopencl.Event.from_int_ptr(context._record_event(), retain=False)
        # Array.add_event would make the host wait once the list is long.
        self.events[:] = [*self._others_pending(), done]
        self._own_event = done
        if self._other_queue is not None:
            pyopencl.enqueue_barrier(self._other_queue, wait_for=[done])


def from_pyopencl(tensor_class: type[_T], array: Any, context: ContextBase | None) -> _T:
    if not hasattr(array, "base_data"):
        raise TypeError(
            f"from_pyopencl: array must be a PyOpenCL array, not {type(array).__name__}"
        )
    if array.base_data is not None and not hasattr(array.base_data, "int_ptr"):
        raise TypeError("the array is in shared virtual memory; clgems needs a buffer")
    if context is None and array.queue is None:
        raise ValueError("the array has no queue, so it needs a context")
    context = _core.as_context("from_pyopencl", context or context_on(array.queue))
    dtype = _core.as_dtype("from_pyopencl", array.dtype)
    if not array.dtype.isnative or any(b % dtype.itemsize for b in (array.offset, *array.strides)):
        raise ValueError("the array's offset and strides must be whole elements, in native order")
    if any(stride < 0 for stride in array.strides):
        raise ValueError("the array has a negative stride; take it forwards, and use flip")
    handle = 0 if array.base_data is None else array.base_data.int_ptr
    strides = [stride // dtype.itemsize for stride in array.strides]
    tensor = _core.wrap(
        tensor_class,
        context,
        array,
        handle,
        dtype,
        array.shape,
        strides,
        array.offset // dtype.itemsize,
    )
    if handle:
        is_own = array.queue is None or array.queue.int_ptr == context._queue_handle()
        tensor._peer = _Peer(array.events, None if is_own else array.queue)
        tensor._peer.before_call(context)
    return tensor


def to_pyopencl(tensor: TensorBase) -> Any:
    """A PyOpenCL array over the tensor's memory, on its context's queue.

    Moved to another queue, the array's `get`, `set` and updates in place stay in order with calls
    on the tensor. Any other work that reads it there must be waited for before the tensor changes.
    """
    import pyopencl
    import pyopencl.array

    dtype, handle = numpy_dtype(tensor.dtype), tensor._buffer_handle()
    buffer = pyopencl.Buffer.from_int_ptr(handle) if handle else None
    if buffer is not None:
        buffer.clgems_tensor = tensor  # or the pool would reuse the memory under the array
    tensor._peer = tensor._peer or _Peer([])
    tensor._peer.before_call(tensor.context)
    tensor._peer.after_call(tensor.context)
    return pyopencl.array.Array(
        pyopencl.CommandQueue.from_int_ptr(tensor.context._queue_handle()),
        tensor.shape,
        dtype,
        data=buffer,
        offset=tensor.storage_offset() * dtype.itemsize if handle else 0,
        strides=tuple(stride * dtype.itemsize for stride in tensor.stride()),
        events=tensor._peer.events,
    )
