"""Views and shorthands, against PyTorch."""

import copy
import pickle

import numpy as np
import pytest
import torch
from differential import compare, differential, method

import clgems
from bench.measure import to_clgems


def tensor_of(d, min_rank=0):
    return d.numbers(d.shape(min_rank), torch.float32)


def some_dims(d, x):
    return [d.dim(x.shape) for _ in range(d.integer(0, 2))]


def compare_view(d, name, x, *args):
    compare(d, method(name), method(name), x, *args)


@differential
def test_transposes(d):
    name = d.among("T", "mT", "t")

    def get(x):
        # PyTorch warns that it will stop reversing other ranks.
        if name == "T" and isinstance(x, torch.Tensor):
            return x.permute([*reversed(range(x.ndim))])
        return x.t() if name == "t" else getattr(x, name)

    compare(d, get, get, tensor_of(d, 1))


@differential
def test_squeeze(d):
    x = d.numbers([d.among(1, 2, 3) for _ in range(d.integer(0, 4))], torch.float32)
    compare_view(d, "squeeze", x, *d.among((), (d.dim(x.shape),), (some_dims(d, x),)))


@differential
def test_flatten(d):
    x = tensor_of(d)
    compare_view(d, "flatten", x, *some_dims(d, x))


@differential
def test_unflatten(d):
    x = tensor_of(d, 1)
    dim = d.dim(x.shape)
    size = x.shape[dim]
    compare_view(d, "unflatten", x, dim, d.among([1, size], [-1, 1], [2, -1], [size // 2, 2], []))


@differential
def test_movedim(d):
    x = tensor_of(d)
    moves = [(d.dim(x.shape), d.dim(x.shape)) for _ in range(d.integer(1, 2))]
    compare_view(d, "movedim", x, *d.among(moves[0], list(zip(*moves, strict=True))))


@differential
def test_unfold(d):
    x = tensor_of(d)
    compare_view(d, "unfold", x, d.dim(x.shape), d.among(1, 2, 3, 0), d.among(1, 2, 3))


@differential
def test_diagonal(d):
    x = tensor_of(d, 2)
    dim1 = d.dim(x.shape)
    dim2 = (dim1 + d.integer(1, x.ndim - 1)) % x.ndim
    compare_view(d, "diagonal", x, d.among(0, 1, -1, 2, -4), dim1, dim2)


@pytest.mark.parametrize("size", [0, 1, 5, 6])
@pytest.mark.parametrize(
    ("name", "argument"),
    [*(("split", a) for a in (0, 1, 2, 9, -1, [2, 3], [0, 6], [7, -1], []))]
    + [("chunk", a) for a in (1, 2, 4, 9, 0)],
)
def test_pieces(name, argument, size):
    x = torch.arange(2 * size).view(2, size)
    try:
        expected = getattr(torch, name)(x, argument, -1)
    except RuntimeError:
        with pytest.raises(ValueError, match=name):
            getattr(clgems, name)(to_clgems(x), argument, -1)
        return
    found = getattr(to_clgems(x), name)(argument, dim=-1)
    assert [(p.shape, p.tolist()) for p in found] == [(p.shape, p.tolist()) for p in expected]


VIEWS = [
    lambda x: x.T,
    lambda x: x.mT,
    lambda x: clgems.t(x),
    lambda x: x[None].squeeze(),
    lambda x: x[None, :, None].squeeze(0, 2).t(),
    lambda x: x.flatten(),
    lambda x: x.unflatten(1, (1, 3)),
    lambda x: x.split(2, 1)[0],
    lambda x: x.chunk(2)[0],
    lambda x: x.unbind(1)[0],
    lambda x: x.movedim(0, 1),
    lambda x: x.unfold(1, 2, 2),
    lambda x: x.diagonal(),
    lambda x: x.view_as(clgems.empty(6)),
    lambda x: x.reshape_as(clgems.empty(3, 2)),
    lambda x: x.expand_as(clgems.empty(1, 2, 3)),
    lambda x: clgems.select(clgems.narrow(clgems.unsqueeze(x, 0), 1, 0, 1), 0, 0),
    lambda x: clgems.permute(clgems.transpose(clgems.reshape(x, (3, 2)), 0, 1), (1, 0)),
    copy.copy,
]


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_shares_its_bases_memory(view):
    x = clgems.zeros(2, 3)
    view(x).fill_(7)
    assert x[0, 0].item() == 7


def test_as_strided_stays_within_its_base():
    x = clgems.tensor([1, 2, 3])
    assert x[2:].as_strided([3], [1], 0).tolist() == [1, 2, 3]
    with pytest.raises(ValueError, match="as_strided: the tensor reaches byte 32, but its buffer"):
        x.as_strided([4], [1])


def test_casts_have_pytorchs_shorthands():
    x, theirs = clgems.tensor([1.0]), torch.ones(1)
    for name in ["bool", "byte", "char", "short", "int", "long", "half", "bfloat16", "double"]:
        assert f"torch.{getattr(x, name)().dtype.name}" == str(getattr(theirs, name)().dtype)
    assert x.float() is x and x.to(x) is x and x.to(x.context, clgems.float32) is x
    assert x.type_as(clgems.tensor(1)).dtype is x.to(dtype=clgems.int64).dtype is clgems.int64


def test_new_tensors_like_another():
    x = clgems.empty(2, 1, dtype=clgems.int32, context=clgems.Context())
    made = [clgems.zeros_like(x), clgems.ones_like(x.T), clgems.full_like(x, 7)]
    assert [t.tolist() for t in made] == [[[0], [0]], [[1, 1]], [[7], [7]]]
    assert all(t.dtype is x.dtype and t.context is x.context for t in [*made, clgems.empty_like(x)])
    assert clgems.zeros_like(x, dtype=clgems.bool).tolist() == [[False], [False]]


def test_flip_nonzero_and_where_take_pytorchs_short_forms():
    x = clgems.tensor([[0, 2], [3, 4]])
    assert x.flip(0, 1).tolist() == x.flip(dims=[0, 1]).tolist() == [[4, 3], [2, 0]]
    for found in (x.nonzero(as_tuple=True), clgems.where(x.bool())):
        assert [t.tolist() for t in found] == [[0, 1, 1], [1, 0, 1]]
        assert x[found].tolist() == [2, 3, 4]
    assert [t.tolist() for t in clgems.nonzero(x[0, 1], as_tuple=True)] == [[0]]
    assert x.where(x.bool(), -1).tolist() == [[-1, 2], [3, 4]]


def test_a_deep_copy_is_apart_but_keeps_its_views_tied():
    context = clgems.Context()
    x = clgems.tensor([[1, 2], [3, 4]], context=context)
    column, whole, same_context = copy.deepcopy([x[:, 1], x, context])
    column.fill_(9)
    assert (whole.tolist(), x.tolist()) == ([[1, 9], [3, 9]], [[1, 2], [3, 4]])
    assert whole.context is context is same_context and column.stride() == (2,)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.bool, torch.float64, torch.uint8])
def test_pickle_keeps_dtype_shape_and_values(dtype):
    x = clgems.from_dlpack(torch.arange(6).view(2, 3).to(dtype))
    for original in (x.T, x[1, 1], x[:0]):
        back = pickle.loads(pickle.dumps(original))
        assert (back.dtype, back.shape) == (original.dtype, original.shape)
        assert back.tolist() == original.tolist()


def test_a_stored_pickle_opens():
    stored = b"cclgems\n_restore_tensor\n(Vint16\n(I2\ntC\x04\x01\x00\x00\x01tR."
    assert pickle.loads(stored).tolist() == [1, 256]
    assert b"cclgems\n_restore_tensor\n" in pickle.dumps(clgems.from_numpy(np.ones(1)), 0)
