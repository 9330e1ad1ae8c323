"""The dense suite: every arithmetic operator on large contiguous tensors."""

from __future__ import annotations

import dataclasses
import functools
from functools import partial
from typing import Any

import torch

import clgems
from bench.calls import BF16, F32, Call, Maker, Workload, method_call, stored
from bench.formulas import FORMULAS, Formula, aten, functional, in_domain, is_close

SHAPE = (16384, 4096)
DTYPES = {"float32": F32, "bfloat16": BF16}


@functools.lru_cache(maxsize=8)
def operand(m: Maker, letter: str, place: int, dtype: Any) -> Any:
    """Cases share these, which takes far less time than to make them."""
    torch.manual_seed(place)  # each case starts from one seed, which would make its operands equal
    return in_domain(letter, m.values(m.shape(SHAPE), dtype))


def dense(formula: Formula, dtype: Any, m: Maker) -> Call:
    return formula.call([operand(m, letter, i, dtype) for i, letter in enumerate(formula.domains)])


def triangle(name: str, dtype: Any, m: Maker) -> Call:
    x = operand(m, "x", 0, dtype)
    x = x.view(-1, x.shape[1], x.shape[1]) if x.shape[0] >= x.shape[1] else x[:, : len(x)].clone()
    return method_call(name, (x,), stored(x) // 2)


def glu_backward(dtype: Any, m: Maker) -> Call:
    x, grad = operand(m, "x", 0, dtype), operand(m, "x", 1, dtype).chunk(2, 1)[0].contiguous()
    both = aten.glu_backward, clgems.glu_backward
    return Call(*both, (grad, x, -1), stored(grad, x), agrees=is_close)


def made(name: str, dtype: Any, m: Maker) -> Call:
    rows, columns = m.shape(SHAPE)
    args = (rows, columns) if name == "eye" else (0, 1, rows * columns)
    theirs = partial(getattr(torch, name), dtype=dtype, device=m.device)
    return Call(theirs, partial(getattr(clgems, name), dtype=dtype), args, 0, agrees=is_close)


def is_distributed_alike(found: Any, expected: Any) -> bool:
    moments = [torch.stack(torch.std_mean(sample.double())) for sample in (found, expected)]
    return bool((moments[0] - moments[1]).abs().max() < 8 * moments[1][0] / len(found) ** 0.5)


def drawn(method: str, numbers: tuple[float, ...], dtype: Any, m: Maker) -> Call:
    call = method_call(method, (m.values(m.shape(SHAPE), dtype), *numbers), 0)
    return dataclasses.replace(call, agrees=is_distributed_alike)


def bernoulli_tensor(dtype: Any, m: Maker) -> Call:
    p = operand(m, "u", 0, dtype)
    return Call(torch.bernoulli, clgems.bernoulli, (p,), stored(p), agrees=is_distributed_alike)


def dropout(dtype: Any, m: Maker) -> Call:
    x = operand(m, "x", 0, dtype)
    both = torch.native_dropout, clgems.native_dropout
    return Call(*both, (x, 0.1, True), stored(x), agrees=is_distributed_alike)


def adamw(dtype: Any, m: Maker) -> Call:
    """The parameters of twelve layers of a transformer."""
    layer = [(2304, 768), (2304,), (768, 768), (3072, 768), (3072,), (768, 3072), *[(768,)] * 6]
    shapes = [m.shape(shape) for shape in layer * 12]
    lists = [[in_domain(letter, m.values(shape, dtype)) for shape in shapes] for letter in "xxxp"]
    steps = [torch.ones((), device=m.device) for _ in shapes]
    options = {"lr": 0.01, "weight_decay": 0.01, "eps": 1e-8, "maximize": False}

    def theirs(*tensors: Any) -> Any:
        torch._fused_adamw_(*tensors, [], steps, beta1=0.9, beta2=0.999, amsgrad=False, **options)
        return tensors[0][0]

    def ours(params: Any, grads: Any, averages: Any, squares: Any) -> Any:
        clgems.adamw_step(params, grads, averages, squares, 1, lr=0.01)
        return params[0]

    size = stored(*lists[0])
    return Call(theirs, ours, tuple(lists), 4 * size, bytes_written=3 * size, agrees=is_close)


def _rotary(x: Any, y: Any, cos: Any, sin: Any) -> Any:
    return x * cos - y * sin, y * cos + x * sin


_FUSED_ROTARY = clgems.fused("x, y, c, s", "u, v", "u = x * c - y * s; v = y * c + x * s;")
_OTHER_FORMS = {
    "gelu/tanh": Formula(
        "x", *(partial(f, approximate="tanh") for f in (functional.gelu, clgems.gelu))
    ),
    "mul/number": Formula("x", lambda x: x * 1.5, lambda x: x * 1.5),
    "div/number": Formula("x", lambda x: x / 1.5, lambda x: x / 1.5),
    "pow/square": Formula("x", lambda x: x**2, lambda x: x**2),
    "pow/number": Formula("p", lambda x: x**1.5, lambda x: x**1.5),
    "glu": Formula("x", functional.glu, clgems.glu),
    "fused/rotary": Formula("xxuu", _rotary, _FUSED_ROTARY),
}
_CASES = {
    **{name: partial(dense, formula) for name, formula in (FORMULAS | _OTHER_FORMS).items()},
    "glu_backward": glu_backward,
    "tril": partial(triangle, "tril"),
    "triu": partial(triangle, "triu"),
    "eye": partial(made, "eye"),
    "linspace": partial(made, "linspace"),
    "adamw_step": adamw,
}
_DRAWS = {
    "uniform": partial(drawn, "uniform_", ()),
    "normal": partial(drawn, "normal_", ()),
    "randint": partial(drawn, "random_", (0, 100)),
    "bernoulli": partial(drawn, "bernoulli_", (0.3,)),
    "exponential": partial(drawn, "exponential_", ()),
    "bernoulli_tensor": bernoulli_tensor,
    "dropout": dropout,
}


def _in_each_dtype(cases: dict[str, Any]) -> dict[str, Workload]:
    return {
        f"{name}/{'int32' if name.startswith('bitwise') else label}": partial(case, dtype)
        for label, dtype in DTYPES.items()
        for name, case in cases.items()
    }


DENSE, DRAWS = _in_each_dtype(_CASES), _in_each_dtype(_DRAWS)


def small(formula: Formula, m: Maker) -> Call:
    return formula.call([in_domain(letter, m.values([64, 64], F32)) for letter in formula.domains])


SMALL_FORMULAS: dict[str, Workload] = {
    f"small/{name}": partial(small, (FORMULAS | _OTHER_FORMS)[name])
    for name in ("add", "mul/number", "lt", "exp", "gelu", "addcmul")
}
