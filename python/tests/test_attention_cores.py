"""Attention in 16 bits, on shapes that reach each path of the kernels for NVIDIA's tensor cores.

Elsewhere, other strategies take the same calls."""

import dataclasses
import math

import pytest
import torch
from test_attention import bias_of, exact, normal, ours
from torch.nn import functional

import clgems

F32, F16, BF16 = torch.float32, torch.float16, torch.bfloat16


# Few groups take task after task, and have two warp groups even for these small shapes.
TUNINGS = {
    "wgmma": "attention.strategy = wgmma",
    "crowded": "attention.strategy = wgmma\nlaunch.max_groups = 3",
    "mma": "attention.strategy = mma",
}


@pytest.fixture(scope="module", params=TUNINGS)
def tuning(request):
    if request.param != "wgmma" and clgems.current_device().backend != "nvidia":
        pytest.skip("this would repeat the same strategies")
    return TUNINGS[request.param]


@pytest.fixture(scope="module")
def tuned_context(tuning):
    return clgems.Context(tuning=tuning)


@pytest.fixture(autouse=True)
def _each_tuning(tuned_context):
    usual = clgems.default_context()
    clgems.set_default_context(tuned_context)
    yield
    clgems.set_default_context(usual)


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def amid_nans(batch, heads, length, size, dtype, margin=8):
    """With the strides of [batch, length, heads, size]."""
    memory = torch.full([batch, length + 1, heads, size + margin], math.nan, dtype=dtype)
    inside = memory[:, :length, :, :size].transpose(1, 2)
    return inside.copy_(normal(*inside.shape, dtype=dtype))


@dataclasses.dataclass
class Shape:
    queries: int
    keys: int
    size: int = 64
    value_size: int = 0
    batch: int = 1
    key_heads: int = 2
    sharers: int = 1

    def operands(self, dtype=F16, margin=8):
        heads, value_size = self.key_heads * self.sharers, self.value_size or self.size
        return (
            amid_nans(self.batch, heads, self.queries, self.size, dtype, margin),
            amid_nans(self.batch, self.key_heads, self.keys, self.size, dtype, margin),
            amid_nans(self.batch, self.key_heads, self.keys, value_size, dtype, margin),
        )


def assert_close(found, expected):
    """The weights are rounded to 16 bits too, so an error is in step with the largest element."""
    eps = torch.finfo(found.dtype).eps
    slack = 2 * eps * expected.abs().max().item()
    torch.testing.assert_close(found.double(), expected, rtol=eps, atol=slack)
    assert (found - expected).norm() <= eps * expected.norm()


def assert_ran(strategy, trace):
    """A failed probe falls back in silence, and the tests here would then prove nothing."""
    clgems.synchronize()
    has_cores = "H100" in clgems.current_device().name or "H200" in clgems.current_device().name
    assert (strategy if has_cores else "attention.") in trace.read_text()


def check(query, key, value, mask=None, is_causal=False, wanted=(None, None, None)):
    leaves = [t.double().requires_grad_() for t in (query, key, value)]
    expected = exact(*leaves, mask, is_causal)
    forward = clgems.native_scaled_dot_product_attention
    out, logsumexp = ours(forward, query, key, value, mask, is_causal)
    assert_close(out, expected.detach())
    keys = key.double().repeat_interleave(query.shape[1] // key.shape[1], 1)
    scores = query.double() @ keys.mT / query.shape[-1] ** 0.5
    scores = scores + bias_of(query, key, mask, is_causal)
    torch.testing.assert_close(logsumexp, scores.logsumexp(-1).float(), rtol=1e-5, atol=1e-5)

    def backward(*args):
        gradients = clgems.scaled_dot_product_attention_backward(*args, out=wanted)
        return tuple(gradient for gradient in gradients if gradient is not None)

    grad = amid_nans(*out.shape, out.dtype)
    found = ours(backward, grad, query, key, value, out, logsumexp, mask, is_causal)
    leaves = [leaf for leaf, choice in zip(leaves, wanted, strict=True) if choice is None]
    for one, other in zip(found, torch.autograd.grad(expected, leaves, grad.double()), strict=True):
        assert_close(one, other)


@pytest.mark.parametrize(
    ("shape", "dtype"),
    [
        (Shape(333, 333, 128, batch=2, sharers=2), BF16),
        (Shape(150, 700, 64), F16),
        (Shape(400, 130, 80), F16),
        (Shape(200, 200, 96, 40), F16),
        (Shape(150, 170, 256, key_heads=1), F16),
        (Shape(150, 170, 192, 128, key_heads=1), F16),
        (Shape(40, 50, 32, sharers=3), F16),
    ],
    ids=str,
)
def test_head_sizes_and_lengths_off_the_tile(shape, dtype):
    for is_causal in False, True:
        check(*shape.operands(dtype), is_causal=is_causal)


@pytest.mark.parametrize(
    ("shape", "dtype"),
    [
        (Shape(1, 3001, 128, sharers=4), BF16),
        (Shape(3, 2900, 80, sharers=7), F16),
        (Shape(16, 1100, 256, key_heads=1), F16),
        (Shape(1, 700, 72, 96, batch=3), F16),
    ],
    ids=str,
)
def test_a_decode_over_a_long_cache(shape, dtype, tmp_path):
    clgems.set_default_context(clgems.Context(profile=tmp_path / "trace.json"))
    operands = shape.operands(dtype)
    for mask in None, torch.rand(shape.queries, shape.keys) < 0.6:
        found = ours(clgems.native_scaled_dot_product_attention, *operands, mask)
        assert_close(found[0], exact(*operands, mask))
    assert_ran("attention.mma_decode", tmp_path / "trace.json")


def test_the_forced_strategy_runs(tuning, tmp_path):
    clgems.set_default_context(clgems.Context(tuning=tuning, profile=tmp_path / "trace.json"))
    check(*Shape(150, 140).operands())
    assert_ran("attention." + tuning.split()[2], tmp_path / "trace.json")


def test_more_tasks_than_compute_units():
    check(*Shape(260, 260, batch=4, key_heads=25).operands(), is_causal=True)


def test_few_keys_share_their_queries_among_parts():
    check(*Shape(700, 77, batch=2, key_heads=1, sharers=4).operands())
    check(*Shape(600, 600, key_heads=1, sharers=4).operands(), is_causal=True)


def test_unaligned_and_expanded_operands():
    check(*Shape(150, 140, 61, 59).operands(margin=2), is_causal=True)
    query, key, value = Shape(150, 140, batch=2).operands()
    check(query.mT.contiguous().mT, key[:1].expand_as(key), value[:, :1].expand_as(value))


@pytest.mark.parametrize(
    "wanted", [(None, False, False), (False, None, False), (False, False, None)]
)
def test_each_gradient_alone(wanted):
    check(*Shape(150, 140).operands(), is_causal=True, wanted=wanted)


def test_a_result_may_be_unaligned_and_leaves_its_gaps():
    operands = Shape(150, 140).operands()
    memory = clgems.zeros(1, 2, 150, 67, dtype=clgems.float16)
    ours(clgems.scaled_dot_product_attention, *operands, out=memory[..., 3:])
    assert_close(torch.from_dlpack(memory), functional.pad(exact(*operands), (3, 0)))


def masks(length):
    """They hide tiles at either end, leave tiles plain, and are broadcast every way."""
    positions = torch.arange(length)
    distances = positions[:, None] - positions
    yield positions < torch.tensor([length // 5, length - 9]).view(2, 1, 1, 1)
    yield (distances >= 0) & (distances < torch.tensor([40, 400]).view(2, 1, 1))
    yield (positions >= length // 2)[:, None]
    yield (positions % 300 > 150) | (positions < 130)
    yield torch.rand(2, 2, length, length).mT < 0.7


@pytest.mark.parametrize("dtype", [torch.bool, F16, F32])
def test_masks(dtype):
    operands = Shape(530, 530, batch=2, key_heads=1, sharers=2).operands()
    for number, seen in enumerate(masks(530)):
        mask = seen if dtype == torch.bool else seen.to(dtype).log()
        check(*operands, mask, is_causal=number == 3)


@pytest.mark.parametrize(("size", "keys"), [(64, 296), (128, 296), (128, 290)])
def test_a_bias_for_each_head(size, keys):
    """Aligned rows are read where they lie."""
    operands = Shape(150, keys, size, batch=2, sharers=2).operands(BF16)
    check(*operands, amid_nans(2, 4, 150, keys, BF16))
    check(*operands, amid_nans(1, 4, 150, keys, BF16), is_causal=True)


def test_the_lowest_finite_mask_hides_a_key_unless_it_hides_them_all():
    query, key, value = Shape(150, 290).operands(BF16)
    mask = torch.zeros(150, 290, dtype=BF16)
    mask[:, :200] = mask[7] = torch.finfo(BF16).min
    found = ours(clgems.scaled_dot_product_attention, query, key, value, mask)
    assert_close(found, exact(query, key, value, mask))


def test_huge_scores_pick_one_value():
    query, key, value = Shape(150, 290).operands()
    found = ours(clgems.scaled_dot_product_attention, query * 8192, key * 8192, value)
    assert_close(found, exact(query * 8192, key * 8192, value))


def test_a_query_that_sees_no_key_gives_zeros():
    query, key, value = Shape(150, 290).operands()
    seen = (torch.arange(150) % 7 > 0)[:, None]
    out = ours(clgems.scaled_dot_product_attention, query, key, value, seen)
    assert not out[:, :, ::7].any()


def test_a_hidden_key_may_be_nan():
    query, key, value = Shape(150, 290).operands()
    seen = torch.arange(290) != 100
    expected = exact(query, key, value, seen, is_causal=True)
    key[:, :, 100] = key[:, :, 150:] = value[:, :, 150:] = math.nan
    attend = clgems.scaled_dot_product_attention
    assert_close(ours(attend, query, key, value, seen, is_causal=True), expected)


def test_results_repeat_to_the_bit():
    query, key, value = Shape(300, 300, key_heads=12, sharers=4).operands()

    def both_ways(*args):
        saved = clgems.native_scaled_dot_product_attention(*args, None, True)
        backward = clgems.scaled_dot_product_attention_backward
        return *saved, *backward(args[0], *args, *saved, None, True)

    runs = [ours(both_ways, query, key, value) for _ in range(2)]
    torch.testing.assert_close(*runs, rtol=0, atol=0)
