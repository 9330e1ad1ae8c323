"""Rotary embeddings, against the formula that PyTorch's models spell out."""

import re
from pathlib import Path

import pytest
import torch
from differential import FLOATS, compare, differential

import clgems
from bench.measure import to_clgems
from bench.rotary import rotated


def host(tensor):
    return torch.from_dlpack(tensor)


def exactly_rotated(x, cos, sin, interleaved):
    """In float32 or float64, rounded once."""
    wide = torch.promote_types(x.dtype, torch.float32)
    return rotated(x.to(wide), cos.to(wide), sin.to(wide), interleaved).to(x.dtype)


def normal(*shape, dtype=torch.float32):
    return torch.randn(shape, generator=torch.Generator().manual_seed(sum(shape))).to(dtype)


def angles(*shape, dtype=torch.float32):
    angle = normal(*shape)
    return angle.cos().to(dtype), angle.sin().to(dtype)


@differential
def test_rotary_embedding(d):
    shape, dtype = d.shape(1), d.among(*FLOATS)
    pairs = d.among(shape[-1] // 2, shape[-1] // 4)
    own = d.among(dtype, torch.float32)
    cos, sin = (d.numbers([*d.broadcastable(shape[:-1]), pairs], own) for _ in range(2))
    x = d.numbers(shape, dtype)
    compare(d, exactly_rotated, clgems.rotary_embedding, x, cos, sin, d.flag(), spoil=False)


@pytest.mark.parametrize("interleaved", [False, True])
@pytest.mark.parametrize(
    ("dtype", "own", "size", "pairs"),
    [
        (torch.float32, torch.float32, 64, 32),
        (torch.bfloat16, torch.float32, 128, 32),
        (torch.float16, torch.float16, 72, 36),
        (torch.float32, torch.float32, 81, 10),
    ],
)
def test_a_projection_is_turned_into_a_cache_by_one_launch(dtype, own, size, pairs, interleaved):
    tokens, room, heads, kept = 37, 64, 6, 2
    projection = normal(2, tokens, heads + 2 * kept, size, dtype=dtype)
    cos, sin = angles(room, 1, pairs, dtype=own)
    expected, cache = projection.clone(), torch.zeros(2, 2, kept, room, size, dtype=dtype)
    qkv, own_cache, own_cos, own_sin = map(to_clgems, (projection, cache, cos, sin))
    query, key, value = slice(heads), slice(heads, heads + kept), slice(heads + kept, None)
    context = clgems.default_context()
    for start, end in [(0, 30), *((position, position + 1) for position in range(30, tokens))]:
        now, before = slice(start, end), context.counters()
        parts = [qkv[:, now, part] for part in (query, key, value)]
        slots = [own_cache[i, :, :, now].transpose(1, 2) for i in range(2)]
        clgems.rotary_qkv(*parts, own_cos[now], own_sin[now], interleaved, out=(parts[0], *slots))
        after = context.counters()
        assert after["launches"] == before["launches"] + 1
        if start > 30:
            assert all(after[name] == before[name] for name in ("compiles", "cache_hits"))

    turned = exactly_rotated(projection, cos[:tokens], sin[:tokens], interleaved)
    expected[:, :, query] = turned[:, :, query]
    cache[0, :, :, :tokens] = turned[:, :, key].transpose(1, 2)
    cache[1, :, :, :tokens] = projection[:, :, value].transpose(1, 2)
    assert torch.equal(host(qkv), expected)
    assert torch.equal(host(own_cache), cache)


@pytest.mark.parametrize(
    ("key_shape", "value_shape", "launches"),
    [
        ((2, 4, 9, 32), (2, 4, 9, 32), 1),
        ((2, 1, 9, 32), (2, 1, 9, 48), 1),
        ((1, 2, 9, 32), (2, 4, 9, 32), 3),
        ((2, 2, 9, 32), (5,), 3),
    ],
)
def test_shapes_that_differ_beyond_their_heads_take_more_launches(key_shape, value_shape, launches):
    query, key, value = normal(2, 4, 9, 32), normal(*key_shape) + 1, normal(*value_shape) + 2
    cos, sin = angles(9, 16)
    arguments = [to_clgems(tensor) for tensor in (query, key, value, cos, sin)]
    before = clgems.default_context().counters()["launches"]
    found = clgems.rotary_qkv(*arguments)
    assert clgems.default_context().counters()["launches"] == before + launches
    assert torch.equal(host(found.query_out), rotated(query, cos, sin))
    assert torch.equal(host(found.key_out), rotated(key, cos, sin))
    assert torch.equal(host(found.value_out), value)


def test_outputs_may_be_skipped_or_overlap_other_inputs():
    query, key, (cos, sin) = normal(3, 8), normal(3, 8) + 1, angles(3, 4)
    q, k, c, s = map(to_clgems, (query, key, cos, sin))
    assert clgems.rotary_qkv(q, k, k, c, s, out=(k, q, False)).value_out is None
    assert torch.equal(host(k), rotated(query, cos, sin))
    assert torch.equal(host(q), rotated(key, cos, sin))

    x = to_clgems(query)
    clgems.rotary_embedding(x, x[:1, :4], x[:1, 4:], out=x)
    assert torch.equal(host(x), rotated(query, query[:1, :4], query[:1, 4:]))


@pytest.mark.parametrize("interleaved", [False, True])
def test_the_gradient_is_the_same_call_with_the_sine_negated(interleaved):
    x, grad, (cos, sin) = normal(5, 3, 10).requires_grad_(), normal(5, 3, 10) + 1, angles(5, 1, 4)
    rotated(x, cos, sin, interleaved).backward(grad)
    found = clgems.rotary_embedding(*map(to_clgems, (grad, cos, -sin)), interleaved)
    torch.testing.assert_close(host(found), x.grad)


@pytest.mark.parametrize(
    ("x", "cos", "sin", "message"),
    [
        (normal(3, 8), normal(3, 8), normal(3, 8), r"cos has shape \[3, 8\], .* only 4 pairs"),
        (normal(3, 8), normal(3, 4), normal(3, 2), "last size is not that of cos"),
        (normal(3, 8), normal(2, 4), normal(3, 4), "cos.*broadcast"),
        (normal(3, 8), normal(4), normal(2, 3, 4), "sin.*broadcast"),
        (normal(3, 8), normal(), normal(), "cos has no dimensions"),
        (normal(), normal(1), normal(1), "input has no dimensions"),
        (normal(8).half(), normal(4).double(), normal(4).double(), "expected float16 or float32"),
        (normal(8).half(), normal(4), normal(4).half(), "sin has dtype float16"),
        (normal(8).long(), normal(4), normal(4), "input has dtype int64"),
    ],
)
def test_a_refusal_names_its_cause(x, cos, sin, message):
    with pytest.raises(ValueError, match=message):
        clgems.rotary_embedding(*map(to_clgems, (x, cos, sin)))


def test_query_key_and_value_have_one_dtype_and_separate_outputs():
    x, half, cos = map(to_clgems, (normal(3, 8), normal(3, 8).half(), normal(4)))
    with pytest.raises(ValueError, match="key has dtype float16"):
        clgems.rotary_qkv(x, half, x, cos, cos)
    with pytest.raises(ValueError, match="value has dtype float16"):
        clgems.rotary_qkv(x, x, half, cos, cos)
    with pytest.raises(ValueError, match="key_out may overlap query_out"):
        clgems.rotary_qkv(x, x, x, cos, cos, out=(x, x, None))


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs/rotary.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
