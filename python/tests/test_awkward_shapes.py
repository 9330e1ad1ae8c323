"""Strategies that only many inputs, long lines or skewed indices reach."""

import pytest
import torch

import clgems

NO_SMALL_CALLS = "launch.small_call_elements = 0\n"


@pytest.fixture(params=["cpu", "generic"])
def context_with(request):
    """The generic backend runs the kernels as a GPU would."""
    return lambda tuning="": clgems.Context(
        backend=request.param, tuning_file="off", tuning=NO_SMALL_CALLS + tuning
    )


def ours(tensor, context):
    return clgems.from_dlpack(tensor.contiguous(), context=context)


def integers(below, *shape):
    return torch.randint(below, shape, generator=torch.Generator().manual_seed(sum(shape)))


@pytest.mark.parametrize("count", [8, 9, 32, 33, 128, 140])
def test_any_number_of_inputs_is_joined(context_with, count):
    context = context_with()
    whole = integers(1000, count, 5, 7).float()
    alike = list(whole)
    ragged = [part[:, : i % 4] for i, part in enumerate(whole)]
    for dim in range(3):
        found = clgems.stack(ours(whole, context).unbind(), dim)
        assert torch.equal(torch.from_dlpack(found), torch.stack(alike, dim))
    found = clgems.cat([ours(part, context) for part in ragged], 1)
    assert torch.equal(torch.from_dlpack(found), torch.cat(ragged, 1))


def test_alike_inputs_take_a_launch_for_every_32_at_most(context_with):
    context = context_with()
    parts = ours(integers(1000, 100, 5, 7).float(), context).unbind()
    before = context.counters()["launches"]
    clgems.cat(parts, 1)
    assert context.counters()["launches"] - before <= 4


@pytest.mark.parametrize(("sheet", "launches"), [((128, 64), 1), ((600, 200), 2)])
def test_a_cpu_cuts_no_tall_tensor_into_narrow_bricks(sheet, launches):
    """Bricks take one launch. Without them the input is copied, and then added to."""
    context = clgems.Context(backend="cpu", tuning_file="off", tuning=NO_SMALL_CALLS)
    shape = (4 * context.device.compute_units, *sheet)  # enough to keep every unit busy
    x, index = integers(1000, *shape).float(), integers(shape[1], *shape)
    on_device, picks = ours(x, context), ours(index, context)
    before = context.counters()["launches"]
    found = on_device.scatter_add(1, picks, on_device)
    assert context.counters()["launches"] - before == launches
    assert torch.equal(torch.from_dlpack(found), x.scatter_add(1, index, x))


@pytest.mark.parametrize("kind", ["even", "sorted", "skewed", "constant"])
def test_bins_add_up_however_the_indices_are_spread(context_with, kind):
    context = context_with(
        "accumulate.strategy = bins\naccumulate.atomics = on\nmemory.local_bytes = 4096"
    )
    index = integers(20000, 2, 90000)
    index = {
        "even": index,
        "sorted": index.sort().values,
        "skewed": index.where(index % 3 == 0, 7 + index % 2),
        "constant": index * 0 + 19999,
    }[kind]
    x, source = integers(9, 2, 20000).float(), integers(9, 2, 90000).float()
    args = ours(x, context), 1, ours(index, context), ours(source, context)
    before = context.counters()["launches"]
    found = clgems.scatter_add(*args)
    assert context.counters()["launches"] - before == 2
    assert torch.equal(torch.from_dlpack(found), x.scatter_add(1, index, source))


@pytest.mark.parametrize("shape", [(3000, 20), (2, 700, 33), (5000, 3)])
def test_few_long_lines_side_by_side_are_summed(context_with, shape):
    context = context_with("scan.lines_min = 16\nlaunch.groups_per_unit = 64")
    x = integers(9, *shape).float()
    assert torch.equal(torch.from_dlpack(ours(x, context).cumsum(-2)), x.cumsum(-2))


@pytest.mark.parametrize(
    ("shape", "order"),
    [
        ((2, 3, 70, 97), (0, 2, 3, 1)),
        ((2, 70, 97, 3), (0, 3, 1, 2)),
        ((2, 3, 70, 97), (3, 2, 1, 0)),
    ],
)
def test_images_of_three_channels_change_their_order(context_with, shape, order):
    x = integers(1000, *shape).float()
    found = ours(x, context_with()).permute(order)
    assert torch.equal(torch.from_dlpack(found.contiguous()), x.permute(order))
    padded = torch.nn.functional.pad(x.permute(order), [1, 2])
    assert torch.equal(torch.from_dlpack(clgems.pad(found, [1, 2])), padded)


# A CPU takes short rows in blocks: these have several, which end within a sheet and at its end.
SHORT_ROWS = [(3, 1500, 3), (2, 700, 13), (3, 150, 16), (3, 90, 47), (2, 70, 127)]


@pytest.mark.parametrize("shape", SHORT_ROWS)
@pytest.mark.parametrize("mode", ["constant", "reflect", "replicate", "circular"])
def test_many_short_rows_are_padded(context_with, shape, mode):
    x = integers(1000, *shape).float()
    found = clgems.pad(ours(x, context_with("map.items = 1")), [2, 1, 40, 23], mode)
    assert torch.equal(torch.from_dlpack(found), torch.nn.functional.pad(x, [2, 1, 40, 23], mode))


@pytest.mark.parametrize("sides", [[2, 1], [0, 70], [40, -9], [-9, 40]])
@pytest.mark.parametrize("mode", ["constant", "reflect", "replicate", "circular"])
def test_many_long_rows_are_padded(context_with, sides, mode):
    x, amounts = integers(1000, 3, 50, 131).float(), [*sides, 7, 23]
    found = clgems.pad(ours(x, context_with("map.items = 1")), amounts, mode)
    assert torch.equal(torch.from_dlpack(found), torch.nn.functional.pad(x, amounts, mode))


@pytest.mark.parametrize("shape", SHORT_ROWS)
@pytest.mark.parametrize("dim", [1, 2])
def test_many_short_rows_are_picked(context_with, shape, dim):
    context = context_with("take.items = 1")
    x, index = integers(1000, *shape).float(), integers(shape[dim], shape[dim] + 2)
    found = ours(x, context).index_select(dim, ours(index, context))
    assert torch.equal(torch.from_dlpack(found), x.index_select(dim, index))


@pytest.mark.parametrize("dim", [0, 1])
def test_long_lines_of_a_narrow_tensor_keep_what_rounding_takes(context_with, dim):
    x = torch.full((40001, 3), 1 / 32)
    x[0] = 2**24
    x = x.movedim(0, dim)
    last = torch.from_dlpack(ours(x, context_with()).cumsum(dim)).select(dim, -1)
    assert torch.all((last - 2**24 - 1250).abs() <= 32)


def test_terms_that_cancel_or_are_zero_leave_later_sums_exact(context_with):
    x = torch.zeros(300)
    x[:3] = torch.tensor([1e8, -1e8, 1])
    assert torch.equal(torch.from_dlpack(ours(x, context_with()).cumsum(0)), x.cumsum(0))


@pytest.mark.parametrize("width", range(17, 34, 4))
def test_inputs_are_joined_into_rows_that_lie_apart(context_with, width):
    """Some work-item starts at a pack that alignment has pushed past the end of its row."""
    context = context_with("memory.align_packs = 1\nmap.items = 1\nlaunch.groups_per_unit = 64")
    parts = list(integers(1000, 2, 100, width).float() + 1)
    whole = torch.zeros(100, 2 * width + 1)
    found = ours(whole, context)
    clgems.cat([ours(part, context) for part in parts], 1, out=found[:, :-1])
    whole[:, :-1] = torch.cat(parts, 1)
    assert torch.equal(torch.from_dlpack(found), whole)


@pytest.mark.parametrize(
    "shape", [(70001,), (4097, 17), (3, 8192, 3), (33, 1, 64, 31), (5, 7, 9, 11, 13)]
)
@pytest.mark.parametrize("percent", [2, 50, 100])
def test_masks_of_many_tiles_are_listed_selected_and_scattered(context_with, shape, percent):
    context = context_with()
    x, mask = integers(1000, *shape).float(), integers(100, *shape) < percent
    values, picks = ours(x, context), ours(mask, context)
    assert torch.equal(torch.from_dlpack(picks.nonzero()), mask.nonzero())
    assert torch.equal(torch.from_dlpack(values.masked_select(picks)), x[mask])
    found = values.masked_scatter(picks, ours(-x, context))
    assert torch.equal(torch.from_dlpack(found), x.masked_scatter(mask, -x))


@pytest.mark.parametrize("columns", [1, 3, 9, 40])
def test_owners_add_long_lines_in_order(context_with, columns):
    context = context_with("accumulate.strategy = owner")
    x, source = 1 / (integers(1000, 50, columns) + 1), 1 / (integers(1000, 1003, columns) + 1)
    index = integers(50, 1003, columns)
    found = ours(x, context).scatter_add(0, ours(index, context), ours(source, context))
    assert torch.equal(torch.from_dlpack(found), x.scatter_add(0, index, source))


@pytest.mark.parametrize("sides", [[2, 1], [1, 2, 2, 0], [1, 1, 0, 2, 1, 1]])
def test_many_small_slices_are_folded(context_with, sides):
    name = f"reflection_pad{len(sides) // 2}d_backward"
    x = torch.zeros(301, *[2, 3, 4][-len(sides) // 2 :])
    grad = integers(1000, *torch.nn.functional.pad(x, sides).shape).float()
    context = context_with()
    found = getattr(clgems, name)(ours(grad, context), ours(x, context), sides)
    assert torch.equal(torch.from_dlpack(found), getattr(torch.ops.aten, name)(grad, x, sides))
