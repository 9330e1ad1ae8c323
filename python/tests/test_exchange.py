"""To and from NumPy, PyTorch and PyOpenCL."""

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
