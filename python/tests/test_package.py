"""Tensors, contexts, errors and lifetimes."""

import gc
import signal
import subprocess
import sys
import textwrap
import threading

import numpy as np
import pytest

import clgems


def run_python(code):
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_views_share_memory_and_keep_it_alive():
    base = clgems.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    column = base.transpose(0, 1).narrow(0, 1, 2).select(0, 1)
    base[1] = 9
    del base
    gc.collect()
    clgems.tensor([7.0] * 6)
    assert (column.tolist(), column.stride(), column.storage_offset()) == ([3, 9], (3,), 2)


def test_memory_returns_to_the_pool():
    context = clgems.Context()
    cycle = [clgems.empty(1000, context=context)[1:]]
    cycle.append(cycle)
    assert context.counters()["pool_used_bytes"] >= 4000
    del cycle
    gc.collect()
    assert context.counters()["pool_used_bytes"] == 0


def test_reshape_copies_only_where_view_refuses():
    x = clgems.arange(6).reshape(2, 3)
    with pytest.raises(ValueError, match="copy the tensor first"):
        x.permute(1, 0).view(6)
    assert x.permute(1, 0).reshape(-1).tolist() == [0, 3, 1, 4, 2, 5]
    assert x.expand(2, -1, -1).stride() == (0, 3, 1)
    assert x.view(clgems.int32).shape == (2, 6)
    with pytest.raises(ValueError, match="its buffer has only"):
        x.as_strided([1000], [1])


def test_in_place_methods_and_out_return_their_tensor():
    x, index, ones = clgems.zeros(3), clgems.tensor([2, 2]), clgems.ones(2)
    assert x.index_add_(0, index, ones, alpha=2) is x
    assert clgems.gather(x, 0, index, out=ones) is ones
    assert (x.tolist(), ones.tolist()) == ([0, 0, 4], [4, 4])
    mask = clgems.tensor([True, False, False])
    assert x.masked_fill_(mask, 1).cumsum_(0).tolist() == [1, 1, 5]
    assert x.scatter_add_(0, index, ones).scatter_reduce_(0, index, ones, "prod").tolist() == [
        1,
        1,
        208,
    ]
    assert x.index_fill_(0, index, 7).masked_scatter_(mask, ones).tolist() == [4, 1, 7]
    assert x.zero_().index_put_([index], ones, True).tolist() == [0, 0, 8]
    assert x.index_copy_(0, index, ones).tolist() == [0, 0, 4]
    assert x.scatter_(0, index, value=5).tolist() == [0, 0, 5]


def test_repr_shows_values_dtype_and_device():
    name = clgems.current_device().name
    assert (
        repr(clgems.tensor([1.5, 2], dtype=clgems.bfloat16))
        == f"tensor([1.5, 2. ], dtype=clgems.bfloat16, device={name!r})"
    )
    assert "[   0,    1,    2, ..., 4997, 4998, 4999], shape=(5000,)" in repr(clgems.arange(5000))


def test_errors_have_pythons_types_and_the_librarys_messages():
    x = clgems.zeros(2, 3)
    with pytest.raises(ValueError, match="gather: index has dtype float32"):
        clgems.gather(x, 0, x)
    with pytest.raises(IndexError, match="index 2 is out of range for size 2"):
        x[2]
    with pytest.raises(TypeError):
        clgems.gather(x, 0, np.zeros((2, 3), np.int64))
    with pytest.raises(TypeError, match="no dtype complex64"):
        clgems.from_numpy(np.zeros(1, np.complex64))
    with pytest.raises(ValueError, match="does not fit int64"):
        x.fill_(2**70)
    with pytest.raises(ValueError, match="expected one of constant, reflect"):
        clgems.pad(x, [1, 1], "mirror")
    with pytest.raises(MemoryError, match="largest buffer"):
        clgems.empty(2**50)
    with pytest.raises(RuntimeError, match='no device matches "abacus"'):
        clgems.Context("abacus")


def test_an_index_error_is_raised_once_or_at_once():
    context = clgems.Context()
    x, index = clgems.ones(3, context=context), clgems.tensor([0, 3], context=context)
    result = x.gather(0, index)
    with pytest.raises(IndexError, match="gather: index 3 is out of range for size 3"):
        context.synchronize()
    assert result.tolist() == [1, 0]
    context.checked = True
    with pytest.raises(IndexError):
        x.gather(0, index)


def test_contexts_work_side_by_side_but_do_not_mix():
    contexts = [clgems.Context(device) for device in clgems.devices()] + [clgems.default_context()]
    tensors = [clgems.tensor([1, 2], context=context).cumsum(0) for context in contexts]
    assert all(tensor.tolist() == [1, 3] for tensor in tensors)
    with pytest.raises(ValueError, match="different contexts"):
        clgems.cat(tensors)
    assert clgems.cat([tensors[0].to(contexts[-1]), tensors[-1]]).tolist() == [1, 3, 1, 3]


def test_deterministic_mode_reaches_every_context():
    earlier = clgems.Context()
    clgems.use_deterministic_algorithms(True)
    try:
        assert earlier.deterministic and clgems.Context().deterministic
        assert clgems.are_deterministic_algorithms_enabled()
    finally:
        clgems.use_deterministic_algorithms(False)
    assert not earlier.deterministic


def test_threads_share_a_context():
    results = {}

    def work(number):
        x = clgems.from_numpy(np.arange(100) * number)
        results[number] = [x.flip(0).cumsum(0)[-1].item() for _ in range(20)]

    threads = [threading.Thread(target=work, args=(number,)) for number in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == {number: [4950 * number] * 20 for number in range(8)}


def test_import_opens_nothing_and_needs_only_numpy():
    code = """
        import os, sys
        os.environ["CLGEMS_DEVICE"] = "abacus"
        import clgems
        print({"torch", "pyopencl"} & set(sys.modules))
    """
    assert run_python(code) == "set()\n"


def test_the_interpreter_may_exit_with_work_queued_and_cycles_alive():
    code = """
        import clgems
        context = clgems.Context()
        context.cycle = x = clgems.ones(1 << 20, context=context)
        pending = [x.cumsum(0)[1:] for _ in range(20)]
        pending.append(clgems.ones(5).gather(0, clgems.tensor([9])))
        print("queued")
    """
    assert run_python(code) == "queued\n"


@pytest.mark.parametrize("wait", ["x.tolist()", "clgems.synchronize()", "x.nonzero()", "x[[0]]"])
def test_ctrl_c_interrupts_a_wait_and_the_work_goes_on(wait):
    pytest.importorskip("pyopencl")
    code = f"""
        import signal, clgems, pyopencl as cl
        x, queue = clgems.ones(1), clgems.default_context().queue
        x.nonzero()
        gate = cl.UserEvent(queue.context)
        cl.enqueue_barrier(queue, wait_for=[gate])
        x.fill_(2)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            {wait}
        except KeyboardInterrupt:
            gate.set_status(cl.command_execution_status.COMPLETE)
            print(x.tolist())
    """
    assert run_python(code) == "[2.0]\n"


@pytest.mark.parametrize("last_line", ["clgems.synchronize()", "pass"])
def test_ctrl_c_ends_the_process_in_good_order_however_much_is_queued(last_line):
    pytest.importorskip("pyopencl")
    code = f"""
        import atexit, signal
        atexit.register(print, "tidied")
        import clgems, pyopencl as cl
        queue = clgems.default_context().queue
        gate = cl.UserEvent(queue.context)
        cl.enqueue_barrier(queue, wait_for=[gate])
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        {last_line}
    """
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stdout) == (-signal.SIGINT, "tidied\n")


def test_a_cpu_that_is_out_of_memory_raises_and_goes_on():
    if not clgems.current_device().is_cpu:
        pytest.skip("a limit on addresses bears on a CPU's buffers alone")
    code = """
        import resource, clgems
        clgems.ones(1 << 10).tolist()
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (1 << 29), resource.RLIM_INFINITY))
        try:
            clgems.ones(1 << 28)
        except MemoryError as error:
            print(error, clgems.ones(1 << 10)[-1].item())
    """
    assert run_python(code) == "empty: out of device memory for 1073741824 more bytes 1.0\n"
