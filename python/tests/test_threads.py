"""Which thread is told of a bad index."""

import concurrent.futures
import gc
import threading
import weakref

import numpy as np
import pytest

import clgems


@pytest.fixture
def x():
    return clgems.arange(3, context=clgems.Context())


@pytest.fixture
def worker():
    """Runs a function in one other thread, which lives on."""
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        yield lambda function, *args: pool.submit(function, *args).result()


def pick(x, position):
    return x.gather(0, clgems.full(1, position, context=x.context))


def in_a_thread_that_ends(function):
    results = []
    thread = threading.Thread(target=lambda: results.append(function()))
    thread.start()
    thread.join()
    return results[0]


def test_each_thread_reads_its_own_errors_and_no_others(x):
    def count_errors(position):
        errors = 0
        for _ in range(500):
            try:
                pick(x, position).tolist()
            except IndexError as error:
                errors += 1 if f"index {position} " in str(error) else 1000
        return errors

    with concurrent.futures.ThreadPoolExecutor(3) as pool:
        others = pool.map(count_errors, [1, 7, 2])
        assert [count_errors(8), *others] == [500, 0, 500, 0]


def test_synchronize_tells_of_any_threads_error_but_does_not_take_it_away(x, worker):
    worker(pick, x, 7)
    with pytest.raises(IndexError, match="index 7"):
        x.context.synchronize()
    x.context.synchronize()
    worker(pick, x, 1)
    with pytest.raises(IndexError, match="index 7"):
        worker(x.context.synchronize)
    worker(x.context.synchronize)


def test_numpy_does_not_swallow_the_error_of_a_0d_index(x):
    with pytest.raises(IndexError, match="index 7"):
        np.arange(5)[pick(x, 7)[0]]


def written_through_a_view(x):
    target = clgems.zeros_like(x)
    target[1:].copy_(pick(x, 7))
    return target


@pytest.mark.parametrize(
    "spoil",
    [
        lambda x: pick(x, 7),
        lambda x: clgems.cat([x, pick(x, 7).cumsum(0)])[1:],
        lambda x: x[[7]],
        lambda x: x.repeat_interleave(x, output_size=7),
        lambda x: x.masked_scatter(x.bool(), x[:1]),
        written_through_a_view,
    ],
)
def test_a_thread_that_reads_a_spoiled_tensor_is_told_too(x, worker, spoil):
    spoiled = worker(spoil, x).clone()
    assert x.tolist() == [0, 1, 2]
    with pytest.raises(IndexError):
        spoiled.tolist()
    spoiled.tolist()
    with pytest.raises(IndexError):
        worker(x.tolist)
    assert worker(x.tolist) == [0, 1, 2]


def test_a_good_result_is_not_blamed_for_a_later_error(x, worker):
    good = worker(pick, x, 1)
    worker(x.context.synchronize)
    worker(pick, x, 7)
    assert good.tolist() == [1]


def test_the_error_of_a_thread_that_has_ended_is_raised_once(x):
    spoiled = in_a_thread_that_ends(lambda: pick(x, 7))
    assert x.tolist() == [0, 1, 2]
    with pytest.raises(IndexError, match="index 7"):
        x.context.synchronize()
    assert spoiled.tolist() == [0]

    spoiled = in_a_thread_that_ends(lambda: pick(x, 8))
    with pytest.raises(IndexError, match="index 8"):
        spoiled.tolist()
    x.context.synchronize()


def test_unchecked_calls_keep_no_context_open():
    x = clgems.arange(3, context=clgems.Context())
    context = weakref.ref(x.context)
    gc.disable()
    try:
        pick(x, 7)
        del x
        assert context() is None
    finally:
        gc.enable()
