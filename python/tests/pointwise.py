"""Inputs for pointwise operators, and how near to PyTorch's their results must be."""

import functools
import math

import torch

import clgems

# Calls of at most so many elements share one program, whatever their dtypes and layouts.
SMALL_CALL = 4096
ORDINARY = [0, 0.5, 1, 1.5, 2, 2.5, 3, 6, 7, 0.1, 1e-3, 1e-10, 1e-30, 20, 21, 88, 100, 1e4, 1e30]
WHOLE = [0, 1, 2, 3, 5, 7, 8, 15, 16, 31, 32, 63, 64, 100, 2**24 + 1, 2**31, 2**53, 2**53 + 1]


def name_of(dtype):
    return str(dtype).removeprefix("torch.")


def working(dtype):
    """The dtype in which that one is computed."""
    return torch.promote_types(dtype, torch.float32) if dtype.is_floating_point else dtype


def special_values(dtype, few=False):
    if dtype == torch.bool:
        return torch.tensor([False, True])
    if not dtype.is_floating_point:
        low, high = torch.iinfo(dtype).min, torch.iinfo(dtype).max
        sizes = [0, 1, 2, 7, 2**24 + 1, 2**53 + 1] if few else WHOLE
        values = {low, low + 1, high - 1, high, *sizes, *(-size for size in sizes)}
        return torch.tensor(sorted(v for v in values if low <= v <= high), dtype=dtype)
    facts = torch.finfo(dtype)
    sizes = [0, 0.5, 1, 3, 100, 1e4, 1e30]
    if not few:
        sizes = [*ORDINARY, 1 - facts.eps / 2, 1 + facts.eps, 1 / facts.eps + 1, facts.tiny]
    sizes = torch.tensor([*sizes, facts.tiny * facts.eps, facts.max, math.inf], dtype=torch.float64)
    return torch.cat([sizes, -sizes, torch.tensor([math.nan])]).to(dtype)


def sample(dtype, *shape, seed=0):
    """Ordinary values, which are small enough for every dtype."""
    generator = torch.Generator().manual_seed(seed)
    if dtype.is_floating_point:
        return (3 * torch.randn(shape, generator=generator, dtype=torch.float64)).to(dtype)
    low, below = (0, 2) if dtype == torch.bool else (-9 * dtype.is_signed, 10)
    return torch.randint(low, below, shape, generator=generator).to(dtype)


def _sweep(dtype, count, seed):
    """`count` values of each of several ranges."""
    generator = torch.Generator().manual_seed(seed)
    if dtype == torch.bool:
        return sample(dtype, count, seed=seed)
    if not dtype.is_floating_point:
        raw = torch.randint(256, [count * dtype.itemsize], generator=generator, dtype=torch.uint8)
        return torch.cat([raw.view(dtype), sample(dtype, count, seed=seed)])
    even = 2 * torch.rand(5, count, generator=generator, dtype=torch.float64) - 1
    ranges = [even[0], 4 * even[1], 20 * even[2], 110 * even[3]]
    return torch.cat([*ranges, even[4].sign() * 2 ** (60 * even[4].abs() - 30)]).to(dtype)


@functools.cache
def operands(dtype, count):
    """All combinations of special values, and then sweeps, as `count` vectors."""
    if count == 1 and dtype.itemsize <= 2 and dtype != torch.bool:
        bits = torch.int16 if dtype.itemsize == 2 else torch.int8
        return [torch.arange(256**dtype.itemsize).to(bits).view(dtype)]
    special = special_values(dtype, few=count > 2)
    grids = torch.meshgrid([special] * count, indexing="ij")
    length = 8000 if count == 1 else 3000
    return [
        torch.cat([grid.flatten(), _sweep(dtype, length, seed)]) for seed, grid in enumerate(grids)
    ]


def as_tuple(results):
    return results if isinstance(results, tuple) else (results,)


def in_small_calls(function, *vectors):
    """A tuple of the results of one of our functions, on PyTorch's vectors."""
    pieces = zip(*(vector.split(SMALL_CALL) for vector in vectors), strict=True)
    results = [as_tuple(function(*map(clgems.from_dlpack, piece))) for piece in pieces]
    return tuple(
        torch.cat([torch.from_dlpack(part) for part in parts])
        for parts in zip(*results, strict=True)
    )


def are_same(found, expected):
    """Zeros have signs, and NaNs are all alike."""
    if not found.is_floating_point():
        return found == expected
    same = (found == expected) & (found.signbit() == expected.signbit())
    return same | (found.isnan() & expected.isnan())


def are_near(found, exact, ulp, scale=0):
    """Whether each is within the bound that the manual states for that `ulp` and `scale`."""
    facts = torch.finfo(found.dtype)
    steps = {2: 1, 4: ulp, 8: 2 * ulp}[found.itemsize]  # in float64, PyTorch errs too
    scale = torch.as_tensor(scale, dtype=torch.float64).abs().nan_to_num(0, 0)
    bound = steps * facts.eps * exact.abs().maximum(scale).clamp(min=facts.tiny)
    bound += torch.finfo(working(found.dtype)).tiny  # what is smaller may be flushed
    within = ((found - exact).abs() <= bound) & exact.isfinite()
    rounds_to = [(exact + side * bound).to(found.dtype) for side in (-1, 1)]
    overflows = found.isinf() & ((found == rounds_to[0]) | (found == rounds_to[1]))
    return within | (overflows & exact.isfinite()) | are_same(found, exact.to(found.dtype))


def describe_misses(agrees, **columns):
    """Some of the places, from first to last, where `agrees` is not set."""
    places = (~agrees).flatten().nonzero().flatten().tolist()
    columns = {name: column.expand(agrees.shape).flatten() for name, column in columns.items()}
    lines = [
        ", ".join(f"{name} {column[place].item()!r}" for name, column in columns.items())
        for place in places[:: math.ceil(len(places) / 6)]
    ]
    return "\n".join([f"{len(places)} of {agrees.numel()} differ:", *lines])


def assert_same(found, expected):
    found = found if torch.is_tensor(found) else torch.from_dlpack(found)
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    agrees = are_same(found, expected)
    assert agrees.all(), describe_misses(agrees, found=found, expected=expected)


def assert_near(found, exact, ulp, scale=0):
    found = found if torch.is_tensor(found) else torch.from_dlpack(found)
    assert found.shape == exact.shape
    agrees = are_near(found, exact, ulp, scale)
    assert agrees.all(), describe_misses(agrees, found=found, exact=exact)
