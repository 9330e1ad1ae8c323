"""What follows from a sort."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from clgems.torch._compositions.registry import composes

_RANK_LIMIT = 1 << 31  # no more elements are sorted together


def _pick(order: Any, place: Tensor, dim: int, keepdim: bool) -> tuple[Tensor, Tensor]:
    """The value and the index at one place of each sorted vector."""
    values, indices = (x.gather(dim, place) for x in order)
    return (values, indices) if keepdim else (values.squeeze(dim), indices.squeeze(dim))


def _require_elements(name: str, x: Tensor, dim: int) -> None:
    if x.dim() and x.size(dim) == 0:
        raise IndexError(f"{name}(): Expected reduction dim {dim} to have non-zero size.")


@composes("nanmedian.dim_values")
def nanmedian_along(x: Tensor, dim: int, keepdim: bool = False) -> tuple[Tensor, Tensor]:
    _require_elements("nanmedian", x, dim)
    numbers = (x == x).sum(dim, keepdim=True)  # a sort puts each NaN after them
    return _pick(x.sort(dim), (numbers - 1).clamp_min(0) // 2, dim, keepdim)


@composes("nanmedian.default")
def nanmedian(x: Tensor) -> Tensor:
    return nanmedian_along(x.flatten(), 0)[0] if x.numel() else x.median()


@composes("mode.default mode.values")
def mode(x: Tensor, dim: int = -1, keepdim: bool = False) -> tuple[Tensor, Tensor]:
    """The least of the commonest values, and its last place."""
    _require_elements("mode", x, dim)
    if x.dim() == 0:
        return x.clone(), torch.zeros_like(x, dtype=torch.int64)
    order = x.sort(dim)
    rows = order.values.movedim(dim, -1)
    places = torch.arange(rows.size(-1), device=x.device)
    starts = torch.where(rows != rows.roll(1, -1), places, 0).cummax(-1).values
    end = (places - starts).argmax(-1, keepdim=True).movedim(-1, dim)
    return _pick(order, end, dim, keepdim)


def _keys_of_rows(rows: Tensor) -> Tensor:
    """A vector that is ordered as the rows are. Each round joins their columns in pairs."""
    while rows.size(1) > 1:
        ranks = torch.nn.functional.pad(rows.unique(return_inverse=True)[1], (0, rows.size(1) % 2))
        rows = ranks[:, 0::2] * _RANK_LIMIT + ranks[:, 1::2]
    return rows[:, 0]


def _runs_of_slices(find: Callable[..., Any], x: Tensor, dim: int) -> tuple[Tensor, Tensor, Tensor]:
    if x.size(dim) == 0:
        none = x.new_empty(0, dtype=torch.int64)
        return x.clone(), none, none.clone()
    if x.numel() == 0:
        raise RuntimeError("There are 0 sized dimensions, and they aren't selected")
    keys = _keys_of_rows(x.movedim(dim, 0).reshape(x.size(dim), -1))
    _, inverse, counts = find(keys, return_inverse=True, return_counts=True)
    return x.index_select(dim, inverse.argsort()[counts.cumsum(0) - counts]), inverse, counts


@composes("unique_dim.default")
def unique_slices(x: Tensor, dim: int, *_: bool) -> tuple[Tensor, Tensor, Tensor]:
    return _runs_of_slices(torch.unique, x, dim)


@composes("unique_dim_consecutive.default")
def unique_consecutive_slices(x: Tensor, dim: int, *_: bool) -> tuple[Tensor, Tensor, Tensor]:
    return _runs_of_slices(torch.unique_consecutive, x, dim)
