"""New tensors."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from clgems import _core, _exchange, _host, _pyopencl, _values
from clgems._context import Context, or_default
from clgems._tensor import Tensor
from clgems._values import as_sizes

if TYPE_CHECKING:
    from clgems._core import _DTypeLike, _Scalar, _Sizes


def _empty(where: str, size: Any, dtype: _DTypeLike | None, context: Context | None) -> Tensor:
    return _core.empty(
        Tensor, where, or_default(context), size, _core.float32 if dtype is None else dtype
    )


def empty(*size: _Sizes, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor with undefined contents; float32 unless `dtype` is given."""
    return _empty("empty", as_sizes(size), dtype, context)


def zeros(*size: _Sizes, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor of zeros; float32 unless `dtype` is given."""
    return _core.fill(_empty("zeros", as_sizes(size), dtype, context), 0)


def ones(*size: _Sizes, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor of ones; float32 unless `dtype` is given."""
    return _core.fill(_empty("ones", as_sizes(size), dtype, context), 1)


def full(
    size: _Sizes,
    fill_value: _Scalar,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """A tensor of one value; bool, int64 or float32 as that is, unless `dtype` is given."""
    number = _core.as_number("full", "fill_value", fill_value)
    dtype = _values.dtype_of_number(number) if dtype is None else dtype
    return _core.fill(_empty("full", size, dtype, context), number)


def _like(where: str, input: Tensor, dtype: _DTypeLike | None, context: Context | None) -> Tensor:
    _core.as_tensor(where, "input", input)
    return _empty(
        where, input.shape, input.dtype if dtype is None else dtype, context or input.context
    )


def empty_like(
    input: Tensor, *, dtype: _DTypeLike | None = None, context: Context | None = None
) -> Tensor:
    """Undefined contents in the shape of `input`, and by default its dtype and context."""
    return _like("empty_like", input, dtype, context)


def zeros_like(
    input: Tensor, *, dtype: _DTypeLike | None = None, context: Context | None = None
) -> Tensor:
    """Zeros in the shape of `input`, and by default its dtype and context."""
    return _core.fill(_like("zeros_like", input, dtype, context), 0)


def ones_like(
    input: Tensor, *, dtype: _DTypeLike | None = None, context: Context | None = None
) -> Tensor:
    """Ones in the shape of `input`, and by default its dtype and context."""
    return _core.fill(_like("ones_like", input, dtype, context), 1)


def full_like(
    input: Tensor,
    fill_value: _Scalar,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
) -> Tensor:
    """One value in the shape of `input`, and by default its dtype and context."""
    number = _core.as_number("full_like", "fill_value", fill_value)
    return _core.fill(_like("full_like", input, dtype, context), number)


def arange(
    start: _Scalar,
    end: _Scalar | None = None,
    step: _Scalar = 1,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """start, start + step, ... up to but not including `end`. With one argument, from 0."""
    if end is None:
        start, end = 0, start
    return _core.arange(
        Tensor, or_default(context) if out is None else None, start, end, step, dtype, out
    )


def linspace(
    start: _Scalar,
    end: _Scalar,
    steps: int,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """`steps` evenly spaced values from `start` to `end`, both included."""
    return _core.linspace(
        Tensor, or_default(context) if out is None else None, start, end, steps, dtype, out
    )


def eye(
    n: int,
    m: int | None = None,
    *,
    dtype: _DTypeLike | None = None,
    context: Context | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """An n by m matrix, or a square one, with ones on its diagonal and zeros elsewhere."""
    return _core.eye(
        Tensor, or_default(context) if out is None else None, n, n if m is None else m, dtype, out
    )


def from_numpy(array: np.ndarray[Any, Any], *, context: Context | None = None) -> Tensor:
    """A contiguous copy on the device of an array in any layout."""
    if not isinstance(array, np.ndarray | np.generic):
        raise TypeError(
            f"from_numpy: array must be a NumPy array, not {type(array).__name__}; "
            "clgems.tensor takes numbers and lists"
        )
    return _host.upload(Tensor, "from_numpy", array, or_default(context))


def tensor(data: Any, *, dtype: _DTypeLike | None = None, context: Context | None = None) -> Tensor:
    """A tensor of a number, nested lists, an array or a tensor. Python floats become float32.

    An array or a tensor is cast to `dtype`, which may wrap. Any other number must fit it.
    """
    return _host.from_data(Tensor, data, dtype, or_default(context))


def from_dlpack(source: Any, *, context: Context | None = None, copy: bool | None = None) -> Tensor:
    """A contiguous copy on the device of another library's tensor, such as PyTorch's.

    One that is on another device comes by way of the CPU. `copy=False` is always refused.
    """
    if copy is False:
        raise BufferError("from_dlpack always copies; from_pyopencl shares memory")
    return _exchange.from_dlpack(Tensor, source, or_default(context))


def from_pyopencl(array: Any, *, context: Context | None = None) -> Tensor:
    """A tensor over a PyOpenCL array's memory, by default in a context on the array's queue.

    Each call on the tensor runs after earlier work on the array's queue, and before later work.
    """
    return _pyopencl.from_pyopencl(Tensor, array, context)
