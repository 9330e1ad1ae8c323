"""A call's scratch memory stays within the size of its operands, or what the docs say instead."""

import pytest

import clgems

ROWS, COLUMNS = 256, 4096


def indices(bound, count):
    return clgems.randint(0, bound, [count])


def stored(value):
    if isinstance(value, tuple):
        return sum(map(stored, value))
    return value.numel() * value.dtype.itemsize if isinstance(value, clgems.Tensor) else 0


def share_of_scratch(function, *args):
    context = clgems.default_context()
    clgems.synchronize()
    context.trim()
    result = function(*args)
    counters = context.counters()
    return (counters["pool_peak_bytes"] - counters["pool_used_bytes"]) / stored((*args, result))


CALLS = {
    "sum of all": lambda x: (clgems.sum, x),
    "sum of columns": lambda x: (clgems.sum, x, 0),
    "var of columns": lambda x: (clgems.var, x, 0),
    "argmax": lambda x: (clgems.argmax, x, 1),
    "cummax": lambda x: (clgems.cummax, x.reshape(-1), 0),
    "softmax of columns": lambda x: (clgems.softmax, x, 0),
    "softmax of one row": lambda x: (clgems.softmax, x.reshape(-1), 0),
    "layer_norm": lambda x: (clgems.layer_norm, x, [COLUMNS]),
    "cross_entropy": lambda x: (clgems.cross_entropy, x, indices(COLUMNS, ROWS)),
    "sort": lambda x: (clgems.sort, x.reshape(-1)),
    "argsort": lambda x: (clgems.argsort, x.reshape(8, -1)),
    "topk": lambda x: (clgems.topk, x.reshape(8, -1), 50),
    "median": lambda x: (clgems.median, x),
    "gather_sum": lambda x: (
        clgems.gather_sum,
        x.reshape(-1, 64),
        indices(1000, 200_000),
        1000,
        indices(ROWS, 200_000),
    ),
}


@pytest.mark.parametrize("name", CALLS)
def test_scratch_is_within_the_operands(name):
    assert share_of_scratch(*CALLS[name](clgems.rand(ROWS, COLUMNS))) <= 1


def test_randperm_takes_about_twice_its_result():
    assert 1 < share_of_scratch(clgems.randperm, ROWS * COLUMNS) < 2.2
