"""What users expect of any device: its module, memory, copies, generators and saving."""

import copy
import io
import os
import pickle
import threading

import pytest
import torch
from support import on_both, run_python

import clgems

DEVICE = torch.device("opencl", 0)


def test_the_module_describes_the_devices():
    assert torch.opencl.is_available()
    assert torch.opencl.device_count() == torch.accelerator.device_count() >= 2
    assert torch.opencl.get_device_name() == clgems.current_device().name
    properties = torch.opencl.get_device_properties(device="opencl:0")
    assert properties.total_memory == clgems.current_device().memory_bytes
    assert torch.accelerator.current_accelerator().type == "opencl"
    assert torch.ones(1).opencl().is_opencl


@pytest.mark.parametrize(
    "use", [torch.opencl.set_device, lambda n: torch.ones(1, device=f"opencl:{n}")]
)
def test_a_device_that_is_not_there_is_named(use):
    with pytest.raises(RuntimeError, match="no device opencl:15"):
        use(15)


def test_without_a_device_the_import_works_and_a_use_says_why():
    code = """
        import torch, clgems.torch
        assert not torch.opencl.is_available()
        torch.manual_seed(1)
        torch.ones(2, requires_grad=True).sum().backward()
        torch.ones(2, device="opencl")
    """
    output = run_python(code, status=1, CLGEMS_DEVICE="abacus")
    assert "abacus" in output.partition("there is no opencl device")[2]


def test_each_thread_has_a_current_device_and_results_follow_their_inputs():
    x = torch.ones(3, device="opencl")
    seen = []
    with torch.opencl.device(1):
        thread = threading.Thread(target=lambda: seen.append(torch.opencl.current_device()))
        thread.start()
        thread.join()
        assert torch.empty(1, device="opencl").device.index == 1
        assert {(x + x).device, x.flip(0).device, x.clone().resize_(9).device} == {DEVICE}
    assert seen == [torch.opencl.current_device()] == [0]


def test_tensors_and_gradients_cross_between_devices_but_do_not_mix():
    x = torch.arange(6.0, device="opencl").view(2, 3).requires_grad_()
    y = x.t().to("opencl:1", torch.float16)
    assert (y.device.index, y.tolist()) == (1, [[0, 3], [1, 4], [2, 5]])
    (y * y).sum().backward()
    assert torch.equal(x.grad, 2 * x)
    for other in (x.detach().to("opencl:1"), x.detach().cpu()):
        for mix in (torch.add, torch.rsub, lambda a, b: torch.cat([a, b]), lambda a, b: a @ b.t()):
            with pytest.raises(RuntimeError, match="same device"):
                mix(x, other)


@pytest.mark.parametrize("non_blocking", [False, True])
@pytest.mark.parametrize(
    "dtype", [torch.bool, torch.bfloat16, torch.uint32, torch.complex128, torch.float8_e4m3fn]
)
def test_any_dtype_and_layout_goes_there_and_back(dtype, non_blocking):
    whole = torch.arange(24).view(2, 3, 4).to(dtype)
    for view in (lambda x: x, lambda x: x.permute(2, 0, 1), lambda x: x[:, 1:, ::2]):
        there = view(whole).to("opencl", non_blocking=non_blocking)
        assert there.stride() == view(whole).clone().stride()
        back = [
            x.to("cpu", non_blocking=non_blocking) for x in (there, view(whole.opencl()).clone())
        ]
        torch.opencl.synchronize()
        assert back[0].tolist() == back[1].tolist() == view(whole).tolist()


def test_a_copy_broadcasts_and_casts_in_every_direction():
    for source in ("cpu", "opencl", "opencl:1"):
        for target in ("cpu", "opencl"):
            out = torch.zeros(2, 6, device=target)
            out[:, ::2] = torch.tensor([1, 2, 3], device=source)
            out[:, 1::2].copy_(torch.tensor([4.0], device=source)._neg_view())
            out[1]._neg_view().copy_(torch.tensor(5.0, device=source))
            assert out.tolist() == [[1, -4, 2, -4, 3, -4], [-5] * 6]


def test_a_source_may_change_once_a_non_blocking_copy_has_returned():
    source, copies = torch.empty(1 << 16), []
    for value in range(20):
        copies.append(source.fill_(value).to("opencl", non_blocking=True))
        copies.append(torch.full((1 << 16,), value + 0.5).pin_memory().opencl(non_blocking=True))
    assert torch.stack(copies).cpu().unique(dim=1).flatten().tolist() == [n / 2 for n in range(40)]


def test_a_data_loader_pins_what_its_workers_give():
    torch.ones(1, device="opencl").item()  # so that the workers are forks of a user of the driver
    loader = torch.utils.data.DataLoader(torch.arange(8), 4, num_workers=1, pin_memory=True)
    batches = list(loader)
    assert all(batch.is_pinned() for batch in batches)
    assert sum(batch.to("opencl", non_blocking=True).sum() for batch in batches) == 28


def test_events_and_streams_order_and_time_work():
    start, end = (torch.opencl.Event(enable_timing=True) for _ in range(2))
    stream = torch.opencl.Stream()
    start.record()
    with torch.opencl.stream(stream):
        x = torch.ones(100, device="opencl") * 2
        done = stream.record_event()
    torch.opencl.current_stream().wait_event(done)
    end.record()
    done.synchronize()
    assert done.query()
    assert start.elapsed_time(end) > 0
    assert x.sum() == 200


def test_memory_is_counted_kept_and_given_back():
    memory, size = torch.opencl, 32 << 20
    memory.empty_cache()
    memory.reset_peak_memory_stats()
    allocated, reserved = memory.memory_allocated(), memory.memory_reserved()
    x = torch.empty(size, dtype=torch.uint8, device="opencl")
    assert memory.memory_allocated(device=x.device) == allocated + size
    del x
    assert memory.memory_allocated() == allocated
    assert memory.max_memory_allocated() == allocated + size
    assert memory.memory_reserved() >= reserved + size
    memory.empty_cache()
    memory.reset_peak_memory_stats()
    assert (memory.max_memory_allocated(), memory.max_memory_reserved()) == (allocated, reserved)
    free, total = memory.mem_get_info()
    assert free == total - reserved


def test_a_program_goes_on_after_it_ran_out_of_memory():
    x = torch.ones(4, device="opencl")
    huge = 1 << 36
    for ask in (lambda: x.new_empty(huge), lambda: x.repeat(huge), lambda: x.resize_(huge)):
        with pytest.raises(torch.OutOfMemoryError):
            ask()
    assert (x + 1).tolist() == [2] * 4


@pytest.mark.parametrize(
    "wait",
    [
        lambda _: torch.opencl.synchronize(),
        lambda _: torch.opencl.current_stream().record_event().synchronize(),
        torch.Tensor.item,
        torch.Tensor.cpu,
    ],
)
def test_a_bad_index_is_raised_once_at_the_next_wait(wait):
    x = torch.ones(4, device="opencl")
    y = x[torch.tensor([7], device="opencl")]
    with pytest.raises(IndexError, match="7"):
        wait(y)
    assert x.sum().item() == 4


def test_a_conjugated_or_negated_view_is_copied_as_it_shows():
    def copies(z):
        return z.conj().clone(), z._neg_view().conj().clone(), z.conj_physical(), z.angle()

    for dtype in (torch.complex64, torch.complex128):
        on_both(copies, torch.tensor([1 + 2j, 3j], dtype=dtype))


def test_a_resize_keeps_the_elements_and_views_follow():
    x = torch.arange(4, device="opencl")
    view = x[1:3]
    x.resize_(1000)[1] = 9
    assert view.tolist() == [9, 2]


def test_a_lazy_clone_parts_from_its_source_at_a_write():
    x = torch.ones(3, device="opencl")
    writes = (lambda y: y.add_(1), lambda y: y.fill_(2), lambda y: y.copy_(torch.tensor(2)))
    for write in (*writes, lambda y: torch._foreach_mul_([y], 2)):
        y = x._lazy_clone()
        write(y)
        assert (x.tolist(), y.tolist()) == ([1] * 3, [2] * 3)
    y, z = x._lazy_clone(), x._lazy_clone()
    assert (x.add_(1) + z.resize_(50)[:3] + y.add_(3)).tolist() == [7] * 3  # the last holder too


def through_file(value, **options):
    file = io.BytesIO()
    torch.save(value, file, **options)
    return torch.load(io.BytesIO(file.getvalue()), weights_only=False)


@pytest.mark.parametrize("device", ["opencl:0", "opencl:1"])
@pytest.mark.parametrize(
    "duplicate",
    [
        copy.deepcopy,
        lambda value: pickle.loads(pickle.dumps(value)),
        through_file,
        lambda value: through_file(value, _use_new_zipfile_serialization=False),
    ],
)
def test_a_duplicate_has_the_values_and_the_device_but_its_own_memory(duplicate, device):
    x = torch.arange(12.0, device=device).view(3, 4)
    view, empty = duplicate([x.t()[1:], x[:0].clone()])
    x.zero_()
    assert (view.device, empty.device, empty.shape) == (x.device, x.device, (0, 4))
    assert view.tolist() == [[1, 5, 9], [2, 6, 10], [3, 7, 11]]


def test_a_file_loads_where_it_is_mapped_to(tmp_path):
    torch.save([torch.ones(2), torch.ones(2, device="opencl")], tmp_path / "saved")
    for place in ("cpu", "opencl:0", "opencl:1"):
        for x in torch.load(tmp_path / "saved", map_location=place):
            assert (str(x.device), x.tolist()) == (place, [1, 1])


@pytest.mark.parametrize(
    "x",
    [
        torch.tensor([0.25, -1e6, torch.nan]),
        torch.eye(0),
        *(
            torch.ones(40, 40).to(t)
            for t in (torch.int64, torch.uint32, torch.float8_e5m2, torch.cfloat)
        ),
    ],
)
def test_a_tensor_prints_as_on_the_cpu(x):
    assert "".join(str(x.opencl()).split()).replace("device='opencl:0'", "").replace(",", "") == (
        "".join(str(x).split()).replace(",", "")
    )


def test_seeds_and_states_repeat_the_numbers():
    first, state = torch.randn(5, device="opencl"), torch.opencl.get_rng_state()
    second = torch.randn(5, device="opencl")
    assert not torch.equal(first, second)
    torch.opencl.set_rng_state(state)
    with torch.random.fork_rng(device_type="opencl", devices=[0]):
        torch.rand(3, device="opencl")
    assert torch.equal(torch.randn(5, device="opencl"), second)
    assert torch.opencl.initial_seed() == 0
    own = torch.Generator("opencl").manual_seed(0)
    for generator in (copy.deepcopy(own), own):
        assert torch.equal(torch.randn(5, device="opencl", generator=generator), first)
    assert first.tolist() == clgems.randn(5, generator=clgems.Generator().manual_seed(0)).tolist()


def test_a_generator_or_a_state_of_another_device_is_refused():
    with pytest.raises(RuntimeError, match="generator"):
        torch.rand(2, device="opencl", generator=torch.Generator())
    with pytest.raises(RuntimeError, match="has 16 bytes"):
        torch.opencl.set_rng_state(torch.get_rng_state())


@pytest.mark.parametrize(
    ("draw", "median"),
    [
        (lambda x: x.uniform_(2, 4), 3),
        (lambda x: x.exponential_(2), 0.347),
        (lambda x: x.random_(3, 8), 5),
        (lambda x: x.random_(7), 3),
        (lambda x: x.random_() / 2**24, 0.5),
        (lambda x: x.bernoulli_(0.6), 1),
        (lambda x: torch.bernoulli(x + 0.4), 0),
        (lambda x: torch.normal(x + 1, x + 0.5), 1),
        (lambda x: x.log_normal_(1, 0.1), 2.718),
        (lambda x: x.cauchy_(3, 0.5), 3),
        (lambda x: x.geometric_(0.25), 3),
        (lambda x: torch.randperm(len(x), device=x.device) / len(x), 0.5),
        (lambda x: torch.multinomial(x[:3] + 1, len(x), replacement=True), 1),
        (lambda x: torch.nn.functional.dropout(x + 1, 0.2), 1.25),
        (lambda x: torch.nn.functional.rrelu(x - 1, 0.2, 0.4, training=True), -0.3),
    ],
)
def test_a_distribution_has_its_median(draw, median):
    values = draw(torch.zeros(20000, device="opencl")).cpu()
    assert values.min() < values.max()
    assert values.median().item() == pytest.approx(median, abs=0.03)


def test_deterministic_mode_reaches_the_library():
    torch.use_deterministic_algorithms(True)
    try:
        index = torch.randint(3, (50000,))
        for _ in range(30):  # otherwise the last source wins about every second time
            on_both(lambda x, i, y: x.scatter(0, i, y), torch.zeros(3), index, torch.randn(50000))
        assert torch.empty(3, device="opencl").isnan().all()
    finally:
        torch.use_deterministic_algorithms(False)


def test_a_process_may_exit_with_work_on_the_queue(tmp_path):
    code = """
        import torch, clgems.torch
        x = torch.ones(1 << 20, device="opencl")
        for _ in range(50):
            x = x + x
        x[torch.tensor([-2_000_000])]
    """
    assert "-2000000" in run_python(code, CLGEMS_PROFILE=os.fspath(tmp_path / "trace.json"))
    assert (tmp_path / "trace.json").read_text().count('"kernel"') == 52


def test_a_backward_pass_may_come_before_the_import():
    run_python("""
        import torch
        torch.ones(2, requires_grad=True).sum().backward()
        import clgems.torch
        x = torch.ones(2, device="opencl", requires_grad=True)
        (x * 2).sum().backward()
        assert x.grad.tolist() == [2, 2]
    """)
