"""The ways that a GPU takes only with large tensors, here with its switch points lowered."""

import pytest
import torch

import clgems

LOWERED = """
launch.small_call_elements = 0
accumulate.small_elements = 0
map.reorder_elements = 0
memory.cache_bytes = 65536
"""


@pytest.fixture(scope="module")
def context():
    return clgems.Context(backend="generic", tuning_file="off", tuning=LOWERED)


def integers(below, *shape):
    return torch.randint(below, shape, generator=torch.Generator().manual_seed(sum(shape)))


def ours(tensor, context):
    """With the same strides."""
    order = sorted(range(tensor.dim()), key=tensor.stride, reverse=True)
    dense = clgems.from_dlpack(tensor.permute(order).contiguous(), context=context)
    return dense.permute([order.index(dim) for dim in range(tensor.dim())])


def enough_lines(context):
    """Bricks are chosen only if there are some for each compute unit."""
    return 2500 * context.device.compute_units


def check(context, launches, function, *args):
    on_device = [ours(arg, context) if torch.is_tensor(arg) else arg for arg in args]
    before = context.counters()["launches"]
    found = function(*on_device)
    assert context.counters()["launches"] - before == launches
    assert torch.equal(torch.from_dlpack(found), function(*args))


# Slices of one element, of less than a pack, of a few packs and of many, in short sheets and long.
SHEETS = [(7, 9, 1), (3, 1301, 1), (50, 5, 2), (2, 400, 3), (3, 130, 7), (5, 11, 19), (2, 9, 301)]


@pytest.mark.parametrize("shape", SHEETS)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_slices_are_replaced_in_one_pass(context, shape, dtype):
    x, bound = integers(100, *shape).to(dtype), shape[1]
    index = integers(bound, bound // 2)
    source = -integers(100, shape[0], len(index), shape[2]).to(dtype)
    check(context, 2, lambda x, i, source: x.index_copy(1, i, source), x, index, source)
    check(context, 2, lambda x, i: x.index_fill(1, i, -1), x, index - bound)
    part = -x[:, 2 : bound - 1 : 3].contiguous()
    check(context, 1, lambda x, part: x.slice_scatter(part, 1, 2, bound - 1, 3), x, part)
    found = clgems.slice_backward(ours(part, context), shape, 1, 2, bound - 1, 3)
    assert torch.equal(torch.from_dlpack(found), (0 * x).slice_scatter(part, 1, 2, bound - 1, 3))


CASTS = {
    "gaps": lambda x, other: x.slice_scatter(other, 1, 0, 200, 2),
    "no gaps": lambda x, other: x.slice_scatter(other, 1, 50, 150),
    "select": lambda x, other: x.select_scatter(other[0], 1, 7),
}


@pytest.mark.parametrize("function", CASTS.values(), ids=CASTS)
@pytest.mark.parametrize("dtype", [torch.int32, torch.float16, torch.int64])
def test_a_source_of_another_dtype_is_cast(context, function, dtype):
    x, other = -integers(100, 100, 200).float(), integers(100, 100, 100).to(dtype)
    found = function(ours(x, context), ours(other, context))
    assert torch.equal(torch.from_dlpack(found), function(x, other))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_inputs_of_two_dtypes_are_promoted(context, order):
    x, other = integers(100, 130, 130).float(), integers(50, 130, 130).int().permute(order)
    a, b, mask = (ours(tensor, context) for tensor in (x, other, x > 50))
    assert torch.equal(torch.from_dlpack(clgems.cat([a, b], 1)), torch.cat([x, other], 1))
    assert torch.equal(torch.from_dlpack(clgems.where(mask, a, b)), torch.where(x > 50, x, other))


def test_a_long_index_replaces_slices_in_place(context):
    x, index = integers(100, 3, 9001).float(), integers(9001, 5000)
    source = -integers(100, 3, 5000).float()
    check(context, 3, lambda x, i, source: x.index_copy_(1, i, source), x, index, source)


def test_one_index_is_put_with_no_copy_before(context):
    lines = enough_lines(context)
    x, index = integers(100, lines, 30).float(), integers(30, 20)
    values = integers(100, lines, 20).float()
    before = context.counters()["launches"]
    found = clgems.index_put(
        ours(x, context), [None, ours(index, context)], ours(values, context), True
    )
    assert context.counters()["launches"] - before == 1
    assert torch.equal(torch.from_dlpack(found), x.index_add(1, index, values))


@pytest.mark.parametrize(("count", "launches"), [(1, 1), (200, 2), (900, 2)])
def test_runs_of_a_permuted_input_are_picked(context, count, launches):
    x = integers(1000, 400, 3, 41).float().permute(1, 2, 0)
    check(context, launches, lambda x, i: x.index_select(2, i), x, integers(400, count))


def test_long_rows_are_picked_and_repeated_in_panels(context):
    x = integers(1000, 5, 20011).float()
    check(context, 1, lambda x, i: x.index_select(0, i), x, integers(5, 9))
    check(context, 1, lambda x: x.repeat([3, 1]), x)


def test_bricks_read_a_permuted_source_as_it_lies(context):
    lines = enough_lines(context)
    x, index = integers(9, lines, 7).float(), integers(7, lines, 14)
    source = integers(9, 14, lines).float().T
    check(context, 1, lambda x, i, source: x.scatter_add(1, i, source), x, index, source)


@pytest.mark.parametrize("shape", [(2, 1, 51), (5, 1, 2), (3, 4, 3), (2, 9, 2)])
@pytest.mark.parametrize("dim", [2, 3])
def test_bricks_take_a_view_whose_short_axes_do_not_merge(context, shape, dim):
    layers = enough_lines(context) // 5 + 1
    whole = integers(9, layers, *(size + 1 for size in shape)).float()
    index = integers(shape[dim - 1], layers, *shape)

    def cut(x):
        return x[:, 1:, 1:, 1:]

    check(context, 1, lambda x: cut(x).cumsum(dim), whole)
    check(context, 1, lambda x, i: cut(x).gather(dim, i), whole, index)
    check(context, 1, lambda x, i: cut(x).scatter_add(dim, i, cut(x)), whole, index)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_many_short_lines_take_a_few_narrow_sums_in_place(context, dtype):
    lines = enough_lines(context)
    x, index, source = (
        integers(9, lines, 12).to(dtype),
        integers(12, lines, 3),
        integers(9, lines, 3),
    )
    check(context, 1, lambda x, i, source: x.scatter_add_(1, i, source), x, index, source.to(dtype))


@pytest.mark.parametrize("columns", [12, 17, 55])
def test_short_ragged_rows_of_narrow_elements_are_picked(context, columns):
    x = integers(1000, 3, 301, columns).half()
    check(context, 1, lambda x, i: x.index_select(1, i), x, integers(301, 500))


@pytest.mark.parametrize("most", [2, 5, 200])
def test_the_elements_of_a_vector_are_repeated_with_no_index_between(context, most):
    length = 600_000 // most
    x, counts = integers(1000, length).float(), integers(most, length)
    launches = 3 if length > 4096 else 2
    check(context, launches, lambda x, counts: x.repeat_interleave(counts, 0), x, counts)
