"""What training needs beyond single operators."""

import copy
import re
from pathlib import Path

import pytest
import torch
from support import on_both
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint


def small_model():
    return nn.Sequential(nn.Linear(6, 8), nn.GELU(), nn.RMSNorm(8), nn.Linear(8, 3))


def gradients(function, *inputs):
    inputs = [x.requires_grad_() for x in inputs]
    result = function(*inputs)
    return result, torch.autograd.grad(result.square().sum(), inputs)


def operators_of(function):
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profile:
        function()
    return {event.name for event in profile.events()}


def test_a_move_keeps_weights_tied_and_an_optimizer_attached():
    model = nn.Sequential(nn.Embedding(5, 4), nn.Linear(4, 5))
    model[1].weight = model[0].weight
    optimizer = torch.optim.SGD(model.parameters(), lr=1)
    for device in ("opencl", "opencl:1", "cpu"):
        before = model.to(device)[0].weight.detach().clone()
        assert model[1].weight is model[0].weight
        model(torch.arange(5, device=device)).sum().backward()
        optimizer.step()
        assert not torch.equal(model[1].weight, before)


OPTIMIZERS = {
    "SGD": {"momentum": 0.9, "nesterov": True, "weight_decay": 0.1},
    "AdamW": {},
    "AdamW fused": {"fused": True, "amsgrad": True},
    "Adam fused": {"fused": True, "weight_decay": 0.1, "maximize": True},
    "RMSprop": {"centered": True},
}


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_an_optimizer_takes_the_cpus_steps(name):
    model = small_model()

    def train(x):
        own = copy.deepcopy(model).to(x.device)
        optimizer = getattr(torch.optim, name.split()[0])(
            own.parameters(), 0.01, **OPTIMIZERS[name]
        )
        for step in range(3):
            optimizer.zero_grad()
            own(x).square().mean().backward()
            nn.utils.clip_grad_norm_(own.parameters(), 0.1)
            if step == 0:
                own[2].weight.grad = None  # so that it stays a step behind
            optimizer.step()
        return list(own.parameters())

    on_both(train, torch.randn(16, 6))


def test_a_small_decay_reaches_a_parameter_of_16_bits():
    def step(x):
        x.grad = torch.zeros_like(x)
        torch.optim.Adam([x], lr=0.1, weight_decay=1e-6, fused=True).step()
        return x

    assert on_both(step, torch.full((2,), 0.01, dtype=torch.float16))[0] < 0


def test_a_list_of_like_tensors_is_one_call_and_any_other_goes_one_by_one():
    like = [torch.ones(n, device="opencl") for n in (3, 5)]
    version = like[1]._version
    assert "aten::mul_" not in operators_of(lambda: torch._foreach_mul_(like, [2, 3]))
    assert like[1].tolist() == [3] * 5
    assert like[1]._version > version
    on_both(torch._foreach_div, [torch.arange(3), torch.ones(2, 1)], [torch.ones(3), torch.ones(4)])


def test_autocast_lowers_products_and_keeps_losses_in_float32():
    model, x = small_model().opencl(), torch.randn(4, 6, device="opencl")
    with torch.autocast("opencl", torch.bfloat16):
        logits = model(x)
        loss = functional.cross_entropy(logits, torch.arange(4, device="opencl") % 3)
    loss.backward()
    assert (logits.dtype, loss.dtype) == (torch.bfloat16, torch.float32)
    torch.testing.assert_close(logits.float(), model(x), atol=0.03, rtol=0)


@pytest.mark.parametrize("fused", [False, True])
def test_a_scaler_skips_a_step_that_overflows_and_unscales_the_others(fused):
    weight = nn.Parameter(torch.ones(2, device="opencl"))
    optimizer = torch.optim.AdamW([weight], lr=0.25, weight_decay=0, fused=fused)
    scaler = torch.amp.GradScaler("opencl", init_scale=1024, growth_interval=2)
    seen = []
    for slope in (torch.inf, 3, 3):
        optimizer.zero_grad()
        scaler.scale((weight * slope).sum()).backward()
        scaler.step(optimizer)
        scaler.update()
        seen += weight[0].item(), scaler.get_scale()
    assert seen == pytest.approx([1, 512, 0.75, 512, 0.5, 1024])
    assert weight.grad.tolist() == [3, 3]


@pytest.mark.parametrize("use_reentrant", [False, True])
def test_a_checkpoint_draws_the_same_dropout_again(use_reentrant):
    x = torch.ones(100, device="opencl", requires_grad=True)
    y = checkpoint(functional.dropout, x, use_reentrant=use_reentrant)
    y.sum().backward()
    assert torch.equal(x.grad, y)


def test_attention_is_fused_unless_it_needs_what_the_kernels_lack():
    fused = "aten::_scaled_dot_product_fused_attention_overrideable"
    query, key, value = torch.randn(2, 5, 4, 8).transpose(1, 2), *torch.randn(2, 2, 2, 7, 8)
    mask, bias = torch.rand(5, 7) < 0.7, torch.randn(5, 7)

    def attend(*inputs, **options):
        return functional.scaled_dot_product_attention(*inputs, enable_gqa=True, **options)

    on_both(lambda m, *x: gradients(lambda *y: attend(*y, m), *x), mask, query, key, value)
    on_both(lambda *x: gradients(attend, *x), query, key, value, bias)
    inputs = [x.opencl() for x in (query, key, value)]
    assert attend(*inputs).transpose(1, 2).is_contiguous()
    assert fused in operators_of(lambda: attend(*inputs, mask.opencl()))
    assert fused in operators_of(lambda: attend(*(x.double() for x in inputs)))
    assert fused not in operators_of(lambda: attend(*inputs, dropout_p=0.5))


def test_a_compiled_function_trains_through_attention():
    def attend(x):
        return functional.scaled_dot_product_attention(x, x, x).relu()

    compiled = torch.compile(attend, backend="aot_eager")
    on_both(lambda x: gradients(compiled, x), torch.randn(1, 2, 4, 8))


def test_cross_entropy_is_fused_and_can_be_differentiated_twice():
    def twice(logits, target, weight):
        logits.requires_grad_().register_hook(lambda grad: grad * 2)
        loss = functional.cross_entropy(logits, target, weight, label_smoothing=0.1)
        (first,) = torch.autograd.grad(loss, logits, create_graph=True)
        mapped = torch.func.grad(functional.cross_entropy)(logits, target)
        return first, torch.autograd.grad(first.square().sum(), logits), mapped

    logits, target = torch.randn(4, 5), torch.tensor([1, -100, 4, 0])
    on_both(twice, logits, target, torch.rand(5))
    called = operators_of(lambda: functional.cross_entropy(logits.opencl(), target.opencl()))
    assert "aten::_log_softmax" not in called


@pytest.mark.parametrize(
    "make",
    [
        lambda: nn.LSTM(8, 5),
        lambda: nn.GRU(8, 5, bias=False),
        lambda: nn.TransformerEncoderLayer(8, 2, 16, dropout=0, batch_first=True),
        lambda: nn.BatchNorm1d(4),
    ],
    ids=["LSTM", "GRU", "TransformerEncoderLayer", "BatchNorm1d"],
)
def test_a_module_trains_and_evaluates_as_on_the_cpu(make):
    module = make()

    def run(x, weights):
        own = copy.deepcopy(module).to(x.device)
        y = own(x)[0]
        (y * weights[..., : y.size(-1)]).sum().backward()
        with torch.inference_mode():
            return own.eval()(x), [p.grad for p in own.parameters()], list(own.buffers())

    on_both(run, torch.randn(3, 4, 8), torch.randn(4, 8))


def test_the_manuals_examples_run():
    names = {}
    for page in ("README.md", "docs/pytorch.md"):
        text = (Path(__file__).parents[2] / page).read_text("utf-8")
        exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), names)
    assert names["loss"] < 0.2
    x = names["x"]
    (expected,) = torch.autograd.grad((functional.silu(x + 1) * x).sum(), x)
    torch.testing.assert_close(x.grad, expected)
