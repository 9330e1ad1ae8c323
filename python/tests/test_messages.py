"""What the package says: in its errors, and in its docstrings."""

import re

import numpy as np
import pytest
import torch

import clgems


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: clgems.zeros(2, dtype="float32"), "zeros: dtype is 'float32'; give one such as"),
        (lambda x: clgems.empty(2, dtype=torch.complex64), "no dtype complex64; it has bool"),
        (lambda x: clgems.ones(2.5), "ones: each of size must be an integer, not float"),
        (lambda x: clgems.ones(2, context="gpu"), "not str; open one with clgems.Context(device)"),
        (lambda x: clgems.full(2, None), "full: fill_value must be a number or a 0-d tensor"),
        (lambda x: clgems.arange(2, dtype=3), "arange: dtype is 3"),
        (lambda x: x.to("cuda"), "to: target is 'cuda'; give a dtype"),
        (lambda x: x.cumsum(0.5), "cumsum: dim must be an integer, not float"),
        (lambda x: x.gather(0, [0]), "gather: index must be a clgems.Tensor, not list; make one"),
        (lambda x: x.gather(0, torch.ones(1)), "torch.Tensor; make one with clgems.from_dlpack"),
        (lambda x: x.gather(0, x, out=np.ones(2)), "gather: out must be a clgems.Tensor"),
        (lambda x: x.scatter(0, x, [1, 2]), "scatter: src must be a clgems.Tensor"),
        (lambda x: x.scatter(0, x, "1"), "scatter: src must be a number"),
        (lambda x: x.copy_(1), "copy_: src must be a clgems.Tensor"),
        (lambda x: x.masked_fill(x, x), "value must be a number or a 0-d tensor, not a tensor of"),
        (lambda x: clgems.cat([x, None]), "cat: each of tensors must be a clgems.Tensor"),
        (lambda x: clgems.index(x, 1), "index: indices must be a sequence of tensors"),
        (lambda x: clgems.where([True], x, x), "where: condition must be a clgems.Tensor"),
        (lambda x: clgems.where(x.bool(), x), "where: other must be a number"),
        (lambda x: clgems.embedding([0], x), "embedding: input must be a clgems.Tensor"),
        (lambda x: clgems.squeeze([1]), "squeeze: input must be a clgems.Tensor"),
        (lambda x: x.narrow(0, 0, 1.0), "narrow: length must be an integer"),
        (lambda x: x.index_put_(x, x), "shape [2]; put it in a tuple"),
        (lambda x: x["a"], "'a' is text; use integers"),
        (lambda x: x.flip(), "flip takes its dims once"),
    ],
)
def test_an_error_names_the_argument_and_what_it_takes(call, message):
    with pytest.raises(TypeError, match=re.escape(message)):
        call(clgems.arange(2))


def test_every_public_member_has_a_docstring():
    members = {name: getattr(clgems, name) for name in clgems.__all__ if name != "__version__"}
    for owner in (clgems.Tensor, clgems.Context, clgems.dtype):
        public = [name for name in dir(owner) if not name.startswith("_")]
        members |= {f"{owner.__name__}.{name}": getattr(owner, name) for name in public}
    assert len(members) > 150
    assert [name for name, member in members.items() if not member.__doc__] == []
    assert all(field in clgems.Device.__doc__ for field in vars(clgems.current_device()))
