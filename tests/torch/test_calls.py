"""How a call reaches the library: its forms, promotion, formulas, and what the device lacks."""

import warnings
from pathlib import Path

import pytest
import torch
from support import on_both, run_python
from torch.autograd import forward_ad

import clgems
from generator.aten import overloads
from generator.table import read_table

OPERATORS = [op for family in read_table(Path(__file__).parents[2]) for op in family.operators]


def test_every_overload_of_the_table_has_its_kernel():
    for name in (overload.name for op in OPERATORS for overload in overloads(op)):
        name = f"aten::{name.removesuffix('.default')}"
        assert torch._C._dispatch_has_kernel_for_dispatch_key(name, "PrivateUse1"), name


@pytest.mark.parametrize("function", [torch.exp, torch.relu, lambda x: x * 2, torch.isnan])
def test_a_pointwise_result_keeps_the_order_of_its_input(function):
    x = torch.randn(2, 3, 4, 5, device="opencl").contiguous(memory_format=torch.channels_last)
    assert function(x).stride() == x.stride()


@pytest.mark.parametrize(
    "function",
    [
        lambda x, out: torch.add(x, 1, out=out),  # with a meta function
        lambda x, out: torch.abs(x, out=out),  # pointwise, without one
        lambda x, out: torch.index_select(x, 0, x.new_tensor([1, 0]).long(), out=out),
    ],
)
def test_an_out_is_written_where_it_lies(function):
    def into_view(x, whole):
        view = whole[:, 1:7:2]
        assert function(x, view) is view
        return whole

    on_both(into_view, torch.randn(2, 3), torch.zeros(2, 8))
    x = torch.ones(2, 3, device="opencl")
    with pytest.raises(RuntimeError, match="cast"):
        function(x, x.long())
    with pytest.raises(RuntimeError, match="device"):
        function(x, x.cpu())


@pytest.mark.parametrize(
    "function",
    [
        lambda x: x + x[:, :2].contiguous(),
        lambda x: x[0].add_(x),
        lambda x: x.add(x, alpha=True),
        lambda x: x - True,
    ],
)
def test_what_the_shortcut_cannot_do_gets_pytorchs_own_error(function):
    messages = []
    for device in ("cpu", "opencl"):
        with pytest.raises(RuntimeError) as caught:
            function(torch.ones(2, 3, device=device))
        messages.append(str(caught.value))
    assert messages[0] == messages[1]


def test_a_fill_may_write_to_an_expanded_tensor_but_a_sum_may_not():
    x = torch.zeros(3, device="opencl").expand(2, 3)
    assert x.fill_(2).tolist() == [[2] * 3] * 2
    with pytest.raises(RuntimeError, match="single memory location"):
        x.add_(1)


def test_scalars_and_indices_may_lie_on_the_host():
    third, index = torch.tensor(1 / 3, dtype=torch.float64), torch.tensor([2, 0])

    def mix(x):
        y = x.clone()
        y[index] = 7
        return x * third, third / (x + 1), torch.where(x > 1, third, third * 2), x[index], y

    on_both(mix, torch.arange(3), rtol=1e-15, atol=0)


def test_integers_are_computed_in_the_default_dtype():
    def floats(x):
        searches = torch.searchsorted(x + 2**24, 2.0**24 + 1), torch.isin(x + 2**24, 2.0**24)
        return x * 0.1, x / 7, x.sqrt(), x < 2.0000000001, x.logsumexp(0), searches

    torch.set_default_dtype(torch.float64)
    try:
        on_both(floats, torch.arange(3), rtol=1e-15, atol=0)
    finally:
        torch.set_default_dtype(torch.float32)


@pytest.mark.filterwarnings("ignore:where received", "ignore:An output")
@pytest.mark.parametrize(
    "function",
    [
        lambda x: torch.nansum(x.half() + 6e4, 0, out=x.new_empty(())),
        lambda x: torch.arange(6, out=x.new_empty(2, 3)),
        lambda x: torch.isin(2, x),
        lambda x: (x + 2**63, x.clamp(max=2**63)),
        lambda x: torch.slice_scatter(x.repeat(2), x, 0, 1, 4, out=x.new_empty(2, 3)),
        lambda x: torch.logspace(0, 5, 6, out=x.new_empty(2, 3)),
        lambda x: x.int().gcd_(x.long() + 2),
        lambda x: torch.logsumexp(x.long(), 0, out=x.new_empty((), dtype=torch.float64)) * 1e8 // 1,
        lambda x: torch.where(x.byte(), x, 7),
        lambda x: torch.logspace(0, 14, 15, dtype=torch.int64, device=x.device),
        lambda x: torch.func.jvp(lambda y: y * x, (1 / x,), (x,)),  # an infinity meets known zeros
    ],
)
def test_a_rare_call_gives_the_cpus_result(function):
    on_both(function, torch.arange(3.0))


def test_a_composition_checks_its_out():
    x = torch.ones(2, device="opencl")
    with pytest.raises(RuntimeError, match="same device"):
        torch.angle(x, out=x.cpu())
    with pytest.raises(RuntimeError, match="dtypes"):
        torch.mode(x, out=(x.new_empty(()), x.new_empty(())))


def test_an_empty_list_of_dimensions_reduces_nothing_for_any():
    on_both(lambda x: (x.any(dim=()), x.all(dim=())), torch.tensor([[0.0, 2]]))


def test_operators_outside_the_float_entries_of_opinfo():
    def integers(a, b):
        indices = torch.tril_indices(3, 4, 1, device=a.device)
        return a.gcd(b), a.lcm(b), a << 2, a >> b.abs(), a.clone().__ilshift__(1), ~a & b, indices

    on_both(integers, torch.tensor([12, -18, 0, 0, 7]), torch.tensor([8, 12, 5, 0, -3]))


def test_distances_are_made_in_parts(monkeypatch):
    monkeypatch.setattr("clgems.torch._compositions.distances._PART", 100)

    def distances(a, b):
        result = torch.cdist(a.requires_grad_(), b.requires_grad_(), p=3)
        return result, torch.autograd.grad(result.square().sum(), (a, b)), torch.pdist(b.detach())

    on_both(distances, torch.randn(2, 7, 4), torch.randn(6, 4))


MISSING = [
    ("aten::linalg_inv_ex", torch.linalg.inv),
    ("aten::convolution", lambda x: torch.conv2d(x[None], x[None, None])),
    ("aten::mm is not implemented for Long", lambda x: x.long() @ x.long()),
    ("aten::copy_ is not implemented for ComplexFloat", lambda x: x.cfloat().conj().cdouble()),
    ("aten::mul.Tensor is not implemented for an integer beyond", lambda x: x.long() * 2**63),
    ("aten::neg is not implemented for more than 12", lambda x: -x.view([1] * 12 + [4])),
]


@pytest.mark.parametrize(("name", "function"), MISSING)
def test_what_is_missing_is_refused_by_name_or_on_request_runs_on_the_cpu(
    name, function, monkeypatch
):
    x = torch.tensor([[3.0, 1], [2, 4]])
    with pytest.raises(NotImplementedError, match=f"{name}.*CLGEMS_TORCH_FALLBACK=1"):
        function(x.opencl())
    monkeypatch.setenv("CLGEMS_TORCH_FALLBACK", "1")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for _ in range(2):
            on_both(function, x)
    assert [name in str(warning.message) for warning in caught] == [True]


def test_the_cpu_gets_no_call_whose_writes_would_be_lost(monkeypatch):
    monkeypatch.setenv("CLGEMS_TORCH_FALLBACK", "1")
    x = torch.ones(2, 2, device="opencl")
    with pytest.raises(NotImplementedError, match="batch_norm_update_stats"):
        torch.batch_norm_update_stats(x, x[0].clone(), x[1].clone(), 0.1)


def test_float64_falls_back_whole_on_a_device_without_it(tmp_path):
    (tmp_path / "tuning.ini").write_text("format = 1\n[device]\nfloat64 = off\n")
    code = """
        import torch, clgems.torch
        x = torch.ones(1, 1, 2, 4, dtype=torch.float64, device="opencl", requires_grad=True)
        torch.nn.functional.scaled_dot_product_attention(x, x, x).sum().backward()
        optimizer = torch.optim.AdamW([x], fused=True)
        optimizer.grad_scale = torch.tensor(4.0, device="opencl")
        optimizer.step()
        assert x.grad.unique().tolist() == [0.25]
    """
    variables = {"CLGEMS_TORCH_FALLBACK": "1", "PYTHONWARNINGS": "default"}
    assert "_fused_adamw_" in run_python(code, CLGEMS_TUNING=f"{tmp_path}/tuning.ini", **variables)


@pytest.mark.filterwarnings("ignore:.*runs on the CPU")
def test_a_draw_on_the_cpu_follows_the_devices_generator(monkeypatch):
    monkeypatch.setenv("CLGEMS_TORCH_FALLBACK", "1")
    rates = torch.full((100,), 5.0, device="opencl")
    first, second = torch.poisson(rates), torch.poisson(rates)
    torch.opencl.manual_seed(0)
    assert torch.poisson(rates).tolist() == first.tolist() != second.tolist()


def test_a_formula_takes_and_gives_the_devices_tensors():
    clip = clgems.fused("x, limit", "y, over: bool", "over = x > limit; y = over ? limit : x;")
    x = torch.tensor([[1.0, 5], [3, 0]], device="opencl")
    y, over = clip(x.t(), limit=2)
    assert (y.device, y.tolist()) == (x.device, [[1, 2], [2, 0]])
    assert over.tolist() == [[False, True], [True, False]]
    version = x._version
    assert clip(x, torch.tensor(0.5), out=(x, None))[0] is x
    assert x.tolist() == [[0.5, 0.5], [0.5, 0]]
    assert x._version > version
    assert [y.tolist() for y in clip.each([x[0], x[1]], [0.25, 1])[0]] == [[0.25] * 2, [0.5, 0]]


def test_a_formula_refuses_what_it_would_get_wrong():
    product = clgems.fused("a, b", "y", "y = a * b;")
    x = torch.ones(2, device="opencl", requires_grad=True)
    with pytest.raises(RuntimeError, match="no gradient"):
        (product(x, 2) + x).sum().backward()
    with forward_ad.dual_level(), pytest.raises(NotImplementedError, match="jvp"):
        product(forward_ad.make_dual(x.detach(), x.detach()), 2)
    with pytest.raises(RuntimeError, match="with out"):
        product(x, 2, out=x.detach())
    with pytest.raises(RuntimeError, match="same device"):
        product(x, torch.ones(2))
    with pytest.raises(TypeError, match="on cpu"):
        product(torch.ones(2), 2)
    with pytest.raises(TypeError, match="PyTorch's tensors and numbers"):
        product(x, clgems.ones(2))
