"""adamw_step against torch.optim.AdamW."""

import pytest
import torch
from pointwise import assert_near, assert_same, name_of, sample

import clgems
from bench.measure import each_tensor, to_clgems

STEPS = 5
STATE = ["exp_avg", "exp_avg_sq", "max_exp_avg_sq"]


def gradients(params, step):
    return [sample(p.dtype, *p.shape, seed=1000 * step + i) for i, p in enumerate(params)]


def train_theirs(params, **options):
    """The parameters after some steps in float64, and then each list of their state."""
    wide = [param.to(torch.float64, copy=True) for param in params]
    optimizer = torch.optim.AdamW(wide, **options)
    for step in range(1, STEPS + 1):
        for param, grad in zip(wide, gradients(params, step), strict=True):
            param.grad = grad.double()
        optimizer.step()
    names = STATE[: 2 + options.get("amsgrad", False)]
    return [wide, *([optimizer.state[param][name] for param in wide] for name in names)]


def train_ours(params, amsgrad=False, **options):
    updated = each_tensor(to_clgems, params)
    state = [[clgems.zeros(p.shape, dtype=p.dtype) for p in updated] for _ in range(2 + amsgrad)]
    highest = state[2] if amsgrad else None
    for step in range(1, STEPS + 1):
        grads = each_tensor(to_clgems, gradients(params, step))
        clgems.adamw_step(updated, grads, *state[:2], step, max_exp_avg_sqs=highest, **options)
    return [updated, *state]


def check(params, **options):
    for ours, theirs in zip(
        train_ours(params, **options), train_theirs(params, **options), strict=True
    ):
        for found, exact in zip(ours, theirs, strict=True):
            assert_near(found, exact, ulp=4 * STEPS, scale=1)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=name_of)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"lr": 0.1, "betas": (0.3, 0.6), "eps": 0.5, "weight_decay": 0.7},
        {"lr": 0.1, "betas": (0.0, 0.0), "weight_decay": 0},
        {"lr": 0.1, "betas": (0.9, 0.5), "amsgrad": True},
        {"lr": 0.1, "maximize": True},
    ],
    ids=["defaults", "others", "no_averages", "amsgrad", "maximize"],
)
def test_several_steps_follow_pytorchs(dtype, options):
    check([sample(dtype, *shape) for shape in [(7, 33), (5,), (), (0, 2)]], **options)


def test_a_hundred_parameters_take_few_launches():
    params = [sample(torch.float32, 1 + 53 * i, seed=i) for i in range(100)]
    check(params, lr=0.1)
    lists = [each_tensor(to_clgems, params) for _ in range(4)]
    before = clgems.default_context().counters()["launches"]
    clgems.adamw_step(*lists, 1)
    assert clgems.default_context().counters()["launches"] - before <= 20


def test_parameters_may_be_views_whose_gaps_stay_as_they_are():
    def views(x):
        return [x[:4].T, x[4:8, 1::2], x[8, 1:], x[9]]

    x = sample(torch.float32, 10, 12)
    check(views(x), lr=0.1)
    found, touched = to_clgems(x), torch.zeros_like(x, dtype=torch.bool)
    state = [[clgems.ones(view.shape) for view in views(x)] for _ in range(3)]
    clgems.adamw_step(views(found), *state, 1, lr=0.1)
    for view in views(touched):
        view.fill_(True)
    assert torch.equal(torch.from_dlpack(found) != x, touched)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=name_of)
def test_16_bit_parameters_may_have_float32_averages(dtype):
    param, grad = sample(dtype, 300), sample(dtype, 300, seed=1)
    wide = param.double()
    wide.grad = grad.double()
    optimizer = torch.optim.AdamW([wide], lr=0.5)
    optimizer.step()
    param, own_grad = to_clgems(param), to_clgems(grad)
    averages = [clgems.zeros(300), clgems.zeros(300)]
    clgems.adamw_step(param, own_grad, *averages, 1, lr=0.5)
    assert_near(param, wide, ulp=1, scale=0.5)
    for found, name in zip(averages, STATE, strict=False):
        assert_near(found, optimizer.state[wide][name], ulp=4)
    assert_same(own_grad, grad)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: {"step": 0}, "step"),
        (lambda: {"lr": -1}, "lr"),
        (lambda: {"betas": (0.9, 1)}, "beta2"),
        (lambda: {"betas": (0.9,)}, "betas"),
        (lambda: {"eps": float("nan")}, "eps"),
        (lambda: {"grads": [clgems.ones(3)]}, "grads has 1"),
        (lambda: {"grads": [clgems.ones(3), clgems.ones(1)]}, "member 1: grads"),
        (lambda: {"exp_avgs": [clgems.ones(3), clgems.arange(3)]}, "member 1: exp_avgs"),
    ],
)
def test_a_refused_step_changes_nothing(change, message):
    names = ["params", "grads", "exp_avgs", "exp_avg_sqs"]
    given = {name: [clgems.ones(3), clgems.ones(3)] for name in names}
    with pytest.raises(ValueError, match=message):
        clgems.adamw_step(**(given | {"step": 1} | change()))
    assert all(tensor.tolist() == [1] * 3 for tensors in given.values() for tensor in tensors)
