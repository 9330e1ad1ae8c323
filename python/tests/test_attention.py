"""Attention and its gradients, against PyTorch's in float64."""

import math
import re
from pathlib import Path

import pytest
import torch
from differential import FLOATS, differential
from torch.nn import functional

import clgems
from bench.measure import each_tensor, to_clgems

F32, BF16 = torch.float32, torch.bfloat16


def ours(function, *args, **keywords):
    results = function(*each_tensor(to_clgems, args), **keywords)
    if isinstance(results, tuple):
        return [torch.from_dlpack(result) for result in results]
    return torch.from_dlpack(results)


def normal(*shape, dtype=F32):
    return torch.randn(shape, dtype=torch.float64).to(dtype)


def bias_of(query, key, mask, is_causal):
    bias = torch.zeros(query.shape[-2], key.shape[-2], dtype=torch.float64)
    if is_causal:
        bias = bias.masked_fill(torch.ones_like(bias).tril() == 0, -math.inf)
    if mask is None:
        return bias
    return torch.where(mask, bias, -math.inf) if mask.dtype == torch.bool else bias + mask


def exact(query, key, value, mask=None, is_causal=False, scale=None):
    bias = bias_of(query, key, mask, is_causal)
    grouped = min(query.ndim, key.ndim, value.ndim) > 2 and query.shape[-3] > key.shape[-3] > 1
    with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
        return functional.scaled_dot_product_attention(
            query.double(), key.double(), value.double(), bias, scale=scale, enable_gqa=grouped
        )


def assert_close(found, expected, dtype, roundings=0):
    """One rounding to the dtype, and what the sums' own dtype loses. A gradient also shows the
    rounding of `out`, from which it is worked out. Tensor cores round the weights too."""
    roundings += dtype.itemsize == 2 and clgems.current_device().backend == "nvidia"
    assert (found.dtype, found.shape) == (dtype, expected.shape)
    eps = torch.finfo(dtype).eps
    largest = max(expected.abs().max().item(), 1) if expected.numel() else 1
    slack = (64 * min(eps, 2**-23) + roundings * eps) * largest
    torch.testing.assert_close(found.double(), expected, rtol=eps, atol=slack)


def check_both_ways(query, key, value, mask=None, is_causal=False, scale=None, grad=None):
    leaves = [t.detach().double().requires_grad_() for t in (query, key, value)]
    expected = exact(*leaves, mask, is_causal, scale)
    forward = clgems.native_scaled_dot_product_attention
    out, logsumexp = ours(forward, query, key, value, mask, is_causal, scale)
    assert_close(out, expected.detach(), query.dtype)

    grad = normal(*out.shape, dtype=out.dtype) if grad is None else grad
    backward = clgems.scaled_dot_product_attention_backward
    found = ours(backward, grad, query, key, value, out, logsumexp, mask, is_causal, scale)
    wanted = torch.autograd.grad(expected, leaves, grad.double(), materialize_grads=True)
    for one, other in zip(found, wanted, strict=True):
        assert_close(one, other, query.dtype, roundings=2)
    return out, logsumexp, found


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


@differential
def test_any_layout_and_mask(d):
    dtype, leading = d.among(*FLOATS), [d.among(2, 1, 3) for _ in range(d.integer(0, 3))]
    key_heads, sharers = d.among((2, 1), (1, 3), (2, 3))
    queries, keys = d.among(7, 1, 37, 70), d.among(19, 1, 66, 130)
    size, value_size = d.among((32, 32), (20, 12), (17, 31))
    rows = [*leading, key_heads * sharers, queries]
    query = d.numbers([*rows, size], dtype)
    key = d.numbers([*leading, key_heads, keys, size], dtype)
    value = d.numbers([*leading, key_heads, keys, value_size], dtype)
    mask_dtype, mask_shape = d.among(None, torch.bool, dtype, F32), d.broadcastable([*rows, keys])
    mask = mask_dtype and d.numbers(mask_shape, mask_dtype)
    grad = d.numbers([*rows, value_size], dtype)
    check_both_ways(query, key, value, mask, d.flag(), d.among(None, 0.3, -0.1), grad)
    d.tally["compared"] += 1


@pytest.mark.parametrize(
    ("heads", "key_heads", "queries", "keys", "size", "value_size", "is_causal"),
    [
        (2, 2, 200, 200, 64, 64, True),
        (4, 1, 129, 300, 128, 128, True),
        (1, 1, 300, 65, 80, 48, True),
        (1, 1, 70, 90, 256, 256, False),
        (1, 1, 20, 30, 576, 512, False),
        (1, 1, 3, 5, 5000, 3000, False),
        (9, 3, 1, 2500, 64, 64, False),
        (8, 2, 1, 5000, 128, 128, False),
        (4, 1, 6, 2100, 64, 64, False),
        (4, 1, 17, 2100, 64, 64, False),
    ],
)
def test_long_sequences_and_wide_heads(
    heads, key_heads, queries, keys, size, value_size, is_causal
):
    query = normal(1, queries, heads, size).transpose(1, 2)
    key, value = normal(1, key_heads, keys, size), normal(1, key_heads, keys, value_size)
    check_both_ways(query, key, value, None, is_causal)


@pytest.mark.parametrize("queries", [1, 40])
@pytest.mark.parametrize("is_boolean", [True, False])
def test_a_query_that_sees_no_key_gives_zeros_and_finite_gradients(queries, is_boolean):
    query, key, value = normal(2, queries, 32), normal(2, 2200, 32), normal(2, 2200, 32)
    seen = torch.ones(2, queries, 2200, dtype=torch.bool)
    seen[0, 0] = seen[1, :, :2100] = False
    mask = seen if is_boolean else seen.float().log()
    out, logsumexp, gradients = check_both_ways(query, key, value, mask)
    assert not out[0, 0].any()
    assert not gradients[0][0, 0].any()
    assert logsumexp[0, 0] == -math.inf


@pytest.mark.parametrize("queries", [1, 40])
def test_a_row_of_the_lowest_finite_mask_takes_the_mean(queries):
    value = normal(50, 32)
    mask = torch.full([50], torch.finfo(F32).min)
    found = ours(clgems.scaled_dot_product_attention, normal(queries, 32), value, value, mask)
    assert_close(found, value.double().mean(0).expand(queries, 32), F32)


@pytest.mark.parametrize(("queries", "keys"), [(3, 50), (50, 3), (30, 90)])
def test_is_causal_aligns_to_the_top_left(queries, keys):
    args = normal(2, queries, 32), normal(2, keys, 32), normal(2, keys, 32)
    found = ours(clgems.scaled_dot_product_attention, *args, is_causal=True)
    wide = [arg.double() for arg in args]
    assert_close(found, functional.scaled_dot_product_attention(*wide, is_causal=True), F32)


@pytest.mark.parametrize("queries", [1, 40])
def test_scores_and_sums_are_float32(queries):
    """The dot products pass float16's largest number, and so does the sum of the weights."""
    query = torch.full([queries, 32], 100, dtype=torch.float16)
    key = torch.full([70000, 32], 100, dtype=torch.float16)
    value = normal(70000, 32, dtype=torch.float16) + 1
    out, logsumexp = ours(clgems.native_scaled_dot_product_attention, query, key, value, scale=1)
    assert_close(out, value.double().mean(0).expand(queries, 32), torch.float16)
    assert_close(logsumexp, torch.full([queries], 320000 + math.log(70000)).double(), F32)


@pytest.mark.parametrize("queries", [1, 40])
def test_a_nan_reaches_just_the_queries_that_meet_it(queries):
    query, key, value = normal(3, queries, 32), normal(3, 50, 32), normal(3, 50, 32)
    query[0, 0, 5] = key[1, 7, 0] = key[2, 49, 0] = math.nan
    found = ours(clgems.scaled_dot_product_attention, query, key, value, torch.arange(50) < 49)
    spoilt = torch.zeros_like(found, dtype=torch.bool)
    spoilt[0, 0] = spoilt[1] = True
    assert torch.equal(found.isnan(), spoilt)


@pytest.mark.parametrize(
    "shapes",
    [
        [(2, 3, 9, 32), (1, 3, 11, 32), (3, 11, 32)],
        [(9, 32), (2, 3, 11, 32), (2, 1, 11, 32)],
        [(2, 1, 1, 9, 32), (3, 2, 11, 32), (11, 32)],
    ],
)
def test_leading_dimensions_broadcast(shapes):
    args = [normal(*shape) for shape in shapes]
    assert_close(ours(clgems.scaled_dot_product_attention, *args), exact(*args), F32)


@pytest.mark.parametrize("empty", range(6))
def test_any_size_may_be_zero(empty):
    batch, heads, queries, keys, size, value_size = (
        0 if i == empty else n for i, n in enumerate([2, 2, 9, 11, 32, 32])
    )
    query, key = normal(batch, heads, queries, size), normal(batch, heads, keys, size)
    _, logsumexp, _ = check_both_ways(query, key, normal(batch, heads, keys, value_size), scale=0.2)
    assert_close(logsumexp, (query.double() @ key.double().mT * 0.2).logsumexp(-1), F32)


def test_the_gradients_of_huge_scores_stay_finite():
    query, key, value = normal(1, 24) * 1e5, normal(40, 24) * 1e5, normal(40, 24)
    saved = ours(clgems.native_scaled_dot_product_attention, query, key, value)
    backward = clgems.scaled_dot_product_attention_backward
    assert ours(backward, torch.ones(1, 24), query, key, value, *saved)[2].max() <= 1


def test_a_scale_of_zero_is_not_the_default():
    value = normal(11, 32)
    found = ours(clgems.scaled_dot_product_attention, normal(9, 32), value, value, scale=0)
    assert_close(found, value.double().mean(0).expand(9, 32), F32)
    check_both_ways(normal(9, 32), normal(11, 32), value, scale=0)


def test_out_may_be_an_input():
    args = [normal(2, 150, 32) for _ in range(3)]
    for target in range(3):
        own = each_tensor(to_clgems, args)
        clgems.scaled_dot_product_attention(*own, out=own[target])
        assert_close(torch.from_dlpack(own[target]), exact(*args), F32)


def test_results_repeat_to_the_bit():
    query, key, grad = normal(4, 150, 32), normal(1, 2500, 32), normal(4, 150, 32)
    for rows in 1, 150:
        args = query[:, :rows], key, key
        runs = [check_both_ways(*args, grad=grad[:, :rows]) for _ in range(2)]
        torch.testing.assert_close(*runs, rtol=0, atol=0)


def test_a_growing_cache_compiles_nothing():
    query, cache = normal(1, 9, 1, 64, dtype=BF16), normal(2, 1, 3, 5000, 64, dtype=BF16)
    own_query, own_cache = to_clgems(query), to_clgems(cache)

    def programs_after(length):
        key, value = own_cache[:, :, :, :length].unbind()
        found = clgems.scaled_dot_product_attention(own_query, key, value, enable_gqa=True)
        assert_close(torch.from_dlpack(found), exact(query, *cache[:, :, :, :length]), BF16)
        counters = clgems.default_context().counters()
        return counters["compiles"] + counters["cache_hits"]

    assert len({programs_after(length) for length in (1, 2, 21, 22, 64, 65, 777, 5000)}) == 1


@pytest.mark.parametrize(
    ("shapes", "keywords", "message"),
    [
        ([(8,), (4, 8), (4, 8)], {}, r"query has shape \[8\], expected \[..., length, size\]"),
        ([(4, 8), (4, 6), (4, 8)], {}, "key has shape .* the last size of query"),
        ([(4, 8), (4, 8), (5, 8)], {}, "value has shape .* the length of key"),
        ([(4, 4, 8), (2, 4, 8), (2, 4, 8)], {}, "takes enable_gqa=True"),
        ([(4, 4, 8), (3, 4, 8), (3, 4, 8)], {"enable_gqa": True}, "a multiple of the 3"),
        ([(4, 4, 8), (2, 4, 8), (4, 4, 8)], {"enable_gqa": True}, "the heads of key"),
        ([(2, 1, 4, 8), (3, 1, 4, 8), (4, 8)], {}, "key has shape .* do not broadcast"),
        ([(4, 8), (5, 8), (5, 8), (5, 4)], {}, r"attn_mask .* does not broadcast to \[4, 5\]"),
    ],
)
def test_a_wrong_shape_is_refused(shapes, keywords, message):
    with pytest.raises(ValueError, match=message):
        clgems.scaled_dot_product_attention(*map(clgems.ones, shapes), **keywords)


def test_what_is_not_supported_is_refused():
    x = clgems.ones(2, 4, 8)
    with pytest.raises(NotImplementedError, match=r"dropout_p is 0\.1"):
        clgems.scaled_dot_product_attention(x, x, x, dropout_p=0.1)
    with pytest.raises(ValueError, match="key has dtype float16, expected float32"):
        clgems.scaled_dot_product_attention(x, x.to(clgems.float16), x)
    with pytest.raises(ValueError, match="attn_mask has dtype int32"):
        clgems.scaled_dot_product_attention(x, x, x, clgems.ones(4, dtype=clgems.int32))
    with pytest.raises(ValueError, match=r"key has shape .* expand it first"):
        clgems.scaled_dot_product_attention_backward(x, x, x[0], x, x, x[..., 0])
    with pytest.raises(ValueError, match="logsumexp has shape"):
        clgems.scaled_dot_product_attention_backward(x, x, x, x, x, x)


def test_the_examples_in_the_manual_run():
    page = (Path(__file__).parents[2] / "docs/attention.md").read_text("utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert names["grad_key"].shape == names["key"].shape
