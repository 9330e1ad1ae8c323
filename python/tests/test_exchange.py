"""To and from NumPy, PyTorch and PyOpenCL."""

import ctypes
import gc
import threading

import numpy as np
import pytest
import torch

import clgems

GRID = np.arange(24, dtype=np.float32).reshape(2, 3, 4)


@pytest.mark.parametrize(
    "array",
    [
        GRID,
        GRID.T,
        GRID[:, ::-1, 1::2],
        np.broadcast_to(GRID[0, 0], (5, 4)),
        GRID.astype(">i4"),
        GRID > 3,
        GRID[:0],
        np.array(2.5),
    ],
)
def test_numpy_in_any_layout(array):
    back = np.asarray(clgems.from_numpy(array))
    assert (back.shape, back.dtype.name) == (array.shape, array.dtype.name)
    np.testing.assert_array_equal(back, array)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.int16, torch.bool])
def test_pytorch_both_ways(dtype):
    original = torch.from_numpy(GRID).to(dtype)[:, 1:].transpose(0, 2)
    tensor = clgems.from_dlpack(original)
    assert f"torch.{tensor.dtype.name}" == str(dtype)
    assert tensor.tolist() == original.tolist()
    back = torch.from_dlpack(tensor)
    assert back.dtype == original.dtype == dtype and torch.equal(back, original)


def test_what_cannot_cross_says_so():
    with pytest.raises(TypeError, match="NumPy has no bfloat16"):
        clgems.ones(1, dtype=clgems.bfloat16).numpy()
    with pytest.raises(TypeError, match="__dlpack__"):
        clgems.from_dlpack([1])
    with pytest.raises(ValueError, match="detach"):
        clgems.from_dlpack(torch.ones(1, requires_grad=True))


def dlpack_flags(capsule):
    """Of a versioned capsule, in which they follow the version and two pointers."""
    get_pointer = ctypes.pythonapi.PyCapsule_GetPointer
    get_pointer.restype, get_pointer.argtypes = ctypes.c_void_p, [ctypes.py_object, ctypes.c_char_p]
    held = get_pointer(capsule, b"dltensor_versioned")
    return ctypes.c_uint64.from_address(held + 8 + 2 * ctypes.sizeof(ctypes.c_void_p)).value


def test_an_export_follows_dlpack_1():
    x = clgems.tensor([1.5], dtype=clgems.bfloat16)
    for old in ({}, {"max_version": (0, 8)}, {"stream": -1}):
        assert '"dltensor"' in repr(x.__dlpack__(**old))
    capsule = x.__dlpack__(max_version=(1, 0), dl_device=(1, 0), copy=True)
    assert dlpack_flags(capsule) == 2  # a copy, and not read-only
    assert torch.from_dlpack(capsule).tolist() == clgems.from_dlpack(x).tolist() == [1.5]
    assert np.from_dlpack(x.bool(), device="cpu", copy=True).tolist() == [True]
    for refused in ({"copy": False}, {"dl_device": (2, 0)}):
        with pytest.raises(BufferError, match="only as a copy in CPU memory"):
            x.__dlpack__(**refused)


class Producer:
    """An array that claims to be on some device, and only hands it over on the CPU's terms."""

    def __init__(self, array, device_type):
        self.array, self.device_type = array, device_type

    def __dlpack_device__(self):
        return self.device_type, 0

    def __dlpack__(self, *, max_version=None, dl_device=None):
        assert dl_device == ((1, 0) if self.device_type == CUDA else None)
        return self.array.__dlpack__(max_version=max_version)


class OldProducer(Producer):
    def __dlpack__(self, *, stream=None):
        return self.array.__dlpack__()


CPU, CUDA, CUDA_PINNED, ROCM_PINNED = 1, 2, 3, 11


@pytest.mark.parametrize("device_type", [CPU, CUDA, CUDA_PINNED, ROCM_PINNED])
def test_an_import_follows_dlpack_1(device_type):
    read_only = np.broadcast_to(np.array([True, False]), (2, 2))
    assert clgems.from_dlpack(Producer(read_only, device_type)).tolist() == [[True, False]] * 2
    if device_type == CUDA:
        with pytest.raises(ValueError, match=r"call \.cpu"):
            clgems.from_dlpack(OldProducer(np.ones(1), device_type))
    else:
        assert clgems.from_dlpack(OldProducer(np.ones(1), device_type)).tolist() == [1]


def test_an_import_is_never_shared_and_a_capsule_serves_once():
    with pytest.raises(BufferError, match="always copies"):
        clgems.from_dlpack(torch.ones(1), copy=False)
    capsule = torch.ones(1).__dlpack__()
    assert clgems.from_dlpack(capsule, copy=True).tolist() == [1]
    with pytest.raises(ValueError, match="used already"):
        clgems.from_dlpack(capsule)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_pinned_and_cuda_tensors_cross():
    x = torch.arange(3).bfloat16()
    assert clgems.from_dlpack(x.pin_memory()).tolist() == [0, 1, 2]
    assert clgems.from_dlpack(x.cuda()).tolist() == [0, 1, 2]


@pytest.fixture
def cl():
    pytest.importorskip("pyopencl.array")
    return pytest.importorskip("pyopencl")


def test_a_pyopencl_array_is_shared_not_copied(cl):
    queue = cl.CommandQueue(clgems.default_context().queue.context)
    array = cl.array.to_device(queue, GRID)
    tensor = clgems.from_pyopencl(array[1, :, 1:3])
    assert tensor.context.queue == queue
    assert clgems.from_pyopencl(array).context is tensor.context
    tensor.fill_(-1)
    assert array.get()[1, 0].tolist() == [12, -1, -1, 15]
    del array
    gc.collect()
    assert tensor.tolist() == [[-1, -1]] * 3


def test_a_tensor_is_shared_with_pyopencl_and_kept_alive(cl):
    tensor = clgems.from_numpy(GRID)
    array = tensor[1].to_pyopencl()
    array[0].set(np.full(4, 7, np.float32))
    assert tensor[1, 0].tolist() == [7] * 4
    row = array[1]
    del tensor, array
    gc.collect()
    clgems.from_numpy(np.zeros_like(GRID))
    assert row.get().tolist() == [16, 17, 18, 19]


def test_a_wait_releases_the_gil(cl):
    context = clgems.Context()
    array = clgems.tensor([1], context=context).to_pyopencl()
    gate = cl.UserEvent(context.queue.context)
    array.add_event(gate)
    opener = threading.Timer(0.05, gate.set_status, [cl.command_execution_status.COMPLETE])
    tensor = clgems.from_pyopencl(array)
    opener.start()
    assert tensor.tolist() == [1]  # returns only if the timer's thread gets to run


def opening_soon(cl, queue):
    """Holds up a queue for a moment, in which unordered work on another would overtake it."""
    gate = cl.UserEvent(queue.context)
    cl.enqueue_barrier(queue, wait_for=[gate])
    threading.Timer(0.1, gate.set_status, [cl.command_execution_status.COMPLETE]).start()


def test_an_array_on_another_queue_is_ordered_both_ways(cl):
    context = clgems.Context()
    queue = cl.CommandQueue(context.queue.context)
    array = cl.array.to_device(queue, np.zeros(4, np.int32))
    tensor = clgems.from_pyopencl(array, context=context)[1:]
    host = np.empty(4, np.int32)
    for value in (1, 2):
        # Neither command goes through the array, so its events know nothing of them.
        opening_soon(cl, queue)
        cl.enqueue_fill_buffer(queue, array.data, np.int32(value), 0, 16)
        assert tensor.clone().tolist() == [value] * 3

        opening_soon(cl, context.queue)
        tensor.fill_(-value)
        cl.enqueue_copy(queue, host, array.data)
        assert host.tolist() == [value, -value, -value, -value]


def test_an_exported_array_stays_ordered_when_it_moves_to_another_queue(cl):
    tensor = clgems.zeros(4, context=clgems.Context())
    queue = cl.CommandQueue(tensor.context.queue.context)
    array = tensor.to_pyopencl().with_queue(queue)
    for _ in range(2):
        opening_soon(cl, tensor.context.queue)
        tensor.fill_(7)
        assert array.get().tolist() == [7] * 4

        opening_soon(cl, queue)
        array.set(np.ones(4, np.float32), async_=True)
        assert tensor.tolist() == [1] * 4
    for _ in range(50):
        tensor.fill_(0)
    assert len(array.events) == 1
