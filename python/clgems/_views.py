"""PyTorch's views that are made of simpler ones."""

from __future__ import annotations

import itertools
import math
from typing import TYPE_CHECKING, Any

from clgems import _core

if TYPE_CHECKING:
    from clgems._core import _T, _Int, _Sizes


def _dim(where: str, input: _core.TensorBase, dim: _Int, name: str = "dim") -> int:
    """Checks that `input` is a tensor, and gives the position of `dim`. 0-d counts as 1-d."""
    rank = max(_core.as_tensor(where, "input", input).ndim, 1)
    position = _core.as_integer(where, name, dim)
    if not -rank <= position < rank:
        raise ValueError(
            f"{where}: {name} {position} is out of range, expected {-rank} to {rank - 1}"
        )
    return position % rank


def _existing_dim(where: str, input: _core.TensorBase, dim: _Int, name: str = "dim") -> int:
    if _core.as_tensor(where, "input", input).ndim == 0:
        raise ValueError(f"{where}: input is 0-d, so it has no dim {dim}")
    return _dim(where, input, dim, name)


def _distinct_dims(where: str, input: _core.TensorBase, dims: _Sizes, name: str) -> list[int]:
    _core.as_tensor(where, "input", input)
    positions = [_dim(where, input, dim, name) for dim in _core.as_tuple(dims)]
    if len(set(positions)) < len(positions):
        raise ValueError(f"{where}: {name} has a dimension twice: {positions}")
    return positions


def _without(items: tuple[int, ...], dims: Any) -> list[int]:
    return [item for d, item in enumerate(items) if d not in dims]


def transpose(input: _T, dim0: _Int, dim1: _Int) -> _T:
    """A view with those two dimensions exchanged."""
    return _core.as_tensor("transpose", "input", input).transpose(dim0, dim1)


def permute(input: _T, dims: _Sizes) -> _T:
    """A view whose dimension d is dimension dims[d] of `input`."""
    return _core.as_tensor("permute", "input", input)._permute(dims)


def narrow(input: _T, dim: _Int, start: _Int, length: _Int) -> _T:
    """A view of `length` slices of `dim`, from `start` on."""
    return _core.as_tensor("narrow", "input", input).narrow(dim, start, length)


def select(input: _T, dim: _Int, index: _Int) -> _T:
    """A view of one slice of `dim`, without that dimension."""
    return _core.as_tensor("select", "input", input).select(dim, index)


def unsqueeze(input: _T, dim: _Int) -> _T:
    """A view with a new dimension of size 1 at `dim`."""
    return _core.as_tensor("unsqueeze", "input", input).unsqueeze(dim)


def reshape(input: _T, shape: _Sizes) -> _T:
    """A view in that shape if the strides allow one, else a copy. One size may be -1."""
    shape = _core.as_tuple(shape)
    try:
        return _core.as_tensor("reshape", "input", input)._view("reshape", shape)
    except ValueError:
        if input.is_contiguous():
            raise
    return _core.copy(input)._view("reshape", shape)


def t(input: _T) -> _T:
    """The transposed view of a matrix. With fewer dimensions, it is the same."""
    if _core.as_tensor("t", "input", input).ndim > 2:
        raise ValueError(f"t: input has {input.ndim} dimensions, more than 2; use transpose or mT")
    return input.transpose(0, -1)


def movedim(input: _T, source: _Sizes, destination: _Sizes) -> _T:
    """A view with dimension source[i] at destination[i], and the others in their order."""
    sources = _distinct_dims("movedim", input, source, "source")
    destinations = _distinct_dims("movedim", input, destination, "destination")
    if len(sources) != len(destinations):
        raise ValueError(f"movedim: {len(sources)} sources, but {len(destinations)} destinations")
    order = _without(tuple(range(input.ndim)), sources)
    for place, dim in sorted(zip(destinations, sources, strict=True)):
        order.insert(place, dim)
    return input._permute(order[: input.ndim])


def squeeze(input: _T, dim: _Sizes | None = None) -> _T:
    """A view without the dimensions of size 1: all of them, or those that `dim` names."""
    shape = _core.as_tensor("squeeze", "input", input).shape
    named = range(len(shape)) if dim is None else _distinct_dims("squeeze", input, dim, "dim")
    dropped = [d for d, size in enumerate(shape) if size == 1 and d in named]
    return input.as_strided(_without(shape, dropped), _without(input.stride(), dropped))


def flatten(input: _T, start_dim: _Int = 0, end_dim: _Int = -1) -> _T:
    """Those dimensions and all between as one: a view if the strides allow one, else a copy."""
    first = _dim("flatten", input, start_dim, "start_dim")
    end = _dim("flatten", input, end_dim, "end_dim") + 1
    if first >= end:
        raise ValueError(f"flatten: start_dim {start_dim} comes after end_dim {end_dim}")
    shape = input.shape
    return reshape(input, (*shape[:first], math.prod(shape[first:end]), *shape[end:]))


def unflatten(input: _T, dim: _Int, sizes: _Sizes) -> _T:
    """A view with `dim` as several dimensions. One of their sizes may be -1."""
    d, shape = _existing_dim("unflatten", input, dim), input.shape
    parts = [_core.as_integer("unflatten", "each of sizes", n) for n in _core.as_tuple(sizes)]
    known = math.prod(part for part in parts if part != -1)
    if parts.count(-1) == 1 and known > 0:
        parts[parts.index(-1)] = shape[d] // known
    if not parts or min(parts) < 0 or math.prod(parts) != shape[d]:
        raise ValueError(f"unflatten: sizes {sizes} do not multiply to {shape[d]}, that of dim {d}")
    return input._view("unflatten", (*shape[:d], *parts, *shape[d + 1 :]))


def _pieces(input: _T, dim: int, sizes: list[int]) -> tuple[_T, ...]:
    starts = itertools.accumulate(sizes, initial=0)
    return tuple(input.narrow(dim, start, size) for start, size in zip(starts, sizes, strict=False))


def split(tensor: _T, split_size_or_sections: _Sizes, dim: _Int = 0) -> tuple[_T, ...]:
    """Views along `dim`: of one size, with a smaller one last if need be, or of these sizes."""
    d, given = _existing_dim("split", tensor, dim), split_size_or_sections
    total = tensor.shape[d]
    sizes = [_core.as_integer("split", "split_size", size) for size in _core.as_tuple(given)]
    if _core.is_sequence(given):
        if sum(sizes) != total or min(sizes, default=0) < 0:
            raise ValueError(f"split: the sizes {sizes} do not add up to {total}, that of dim {d}")
        return _pieces(tensor, d, sizes)
    (size,) = sizes
    if total == 0 and size >= 0:
        return _pieces(tensor, d, [0])
    if size <= 0:
        raise ValueError(f"split: split_size is {size}, expected a positive one")
    return _pieces(tensor, d, [min(size, total - start) for start in range(0, total, size)])


def chunk(input: _T, chunks: _Int, dim: _Int = 0) -> tuple[_T, ...]:
    """At most `chunks` views along `dim`, of one size but for the last."""
    d, count = _existing_dim("chunk", input, dim), _core.as_integer("chunk", "chunks", chunks)
    if count <= 0:
        raise ValueError(f"chunk: chunks is {count}, expected a positive number")
    if input.shape[d] == 0:
        return _pieces(input, d, [0] * count)
    return split(input, (input.shape[d] + count - 1) // count, d)


def unbind(input: _T, dim: _Int = 0) -> tuple[_T, ...]:
    """A view of each slice of `dim`, without that dimension."""
    d = _existing_dim("unbind", input, dim)
    return tuple(input.select(d, i) for i in range(input.shape[d]))


def unfold(input: _T, dimension: _Int, size: _Int, step: _Int) -> _T:
    """A view of the windows of `size` along `dimension`, `step` apart, in a new last dimension."""
    d = _dim("unfold", input, dimension, "dimension")
    width, by = _core.as_integer("unfold", "size", size), _core.as_integer("unfold", "step", step)
    shape, strides = list(input.shape or [1]), list(input.stride() or [1])
    if not 0 <= width <= shape[d]:
        raise ValueError(f"unfold: size is {width}, expected 0 to {shape[d]}")
    if by <= 0:
        raise ValueError(f"unfold: step is {by}, expected a positive one")
    within = strides[d]
    shape[d], strides[d] = (shape[d] - width) // by + 1, within * by
    return input.as_strided([*shape[: input.ndim], width], [*strides[: input.ndim], within])


def diagonal(input: _T, offset: _Int = 0, dim1: _Int = 0, dim2: _Int = 1) -> _T:
    """A view of the diagonal of two dimensions, as the last one. A positive `offset` is above."""
    rows = _existing_dim("diagonal", input, dim1, "dim1")
    columns = _existing_dim("diagonal", input, dim2, "dim2")
    if rows == columns:
        raise ValueError(f"diagonal: dim1 and dim2 are both dimension {rows}")
    above = _core.as_integer("diagonal", "offset", offset)
    corner = input._slice(columns if above > 0 else rows, abs(above), None, 1)
    shape, strides, both = corner.shape, corner.stride(), (rows, columns)
    return corner.as_strided(
        [*_without(shape, both), min(shape[rows], shape[columns])],
        [*_without(strides, both), strides[rows] + strides[columns]],
    )
