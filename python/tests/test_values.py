"""Numbers, lists and dtypes on their way in, and 0-d tensors on their way out."""

import array
import collections
import decimal
import itertools
import math

import numpy as np
import pytest
import torch

import clgems

f16, f32, f64 = clgems.float16, clgems.float32, clgems.float64
u8, i64 = clgems.uint8, clgems.int64


def test_a_comparison_is_a_mask_and_never_by_identity():
    x = clgems.tensor([3, 0, 5])
    x[x != 0] = 9
    assert x.tolist() == [9, 0, 9]
    for other in (0, 0.0, False, 0 * x, np.float32(0)):
        assert (x == other).tolist() == [False, True, False]
    assert x not in (None, "text") and {x: 1, x[:]: 2}[x] == 1


def test_a_bool_of_any_true_byte_is_one():
    flags = clgems.from_numpy(np.array([0, 255], np.uint8).view(bool))
    assert flags.to(f32).tolist() == flags.cumsum(0).tolist() == [0, 1]
    assert (
        clgems.tensor(flags, dtype=u8).tolist() == clgems.tensor([*flags, 1]).tolist()[:2] == [0, 1]
    )
    assert (int(flags[1]), float(flags[1])) == (1, 1)


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.uint16, np.uint64, np.int64])
def test_a_numpy_integer_is_a_position(kind):
    x = clgems.ones(3, 1)
    x[kind(1)] = 0
    assert x.tolist() == [[1], [0], [1]]
    assert x[[kind(1), kind(1), kind(0)]].tolist() == [[0], [0], [1]]


def test_an_array_or_tensor_of_uint8_is_a_mask():
    x, mask = clgems.arange(3), np.array([1, 0, 2], np.uint8)
    assert x[mask].tolist() == x[clgems.from_numpy(mask)].tolist() == [0, 2]
    assert x[clgems.tensor(1, dtype=u8)].shape == x[np.True_].shape == (1, 3)


UNFIT = [
    ([300], u8),
    ([255.5], u8),
    ([-0.5], u8),
    ([-256], u8),
    ([128], clgems.int8),
    ([2**31], clgems.int32),
    ([2**63], i64),
    ([2**63, -1], i64),
    ([2.0**63], i64),
    ([np.float64(2**63)], i64),
    ([-(2**70)], i64),
    ([math.nan], i64),
    ([math.inf], clgems.int32),
    ([10**400], f32),
    ([np.int64(300)], u8),
    ([np.array([300])], u8),
    ([np.uint64(2**63)], i64),
    ([torch.tensor(300)], u8),
]


@pytest.mark.parametrize(("data", "dtype"), UNFIT)
def test_a_number_that_does_not_fit_is_refused(data, dtype):
    with pytest.raises(ValueError, match=f"tensor: .* does not fit {dtype.name}"):
        clgems.tensor(data, dtype=dtype)
    x = clgems.zeros(len(data), dtype=dtype)
    with pytest.raises(ValueError, match="does not fit"):
        x[:] = data
    with pytest.raises(ValueError, match="does not fit"):
        x[[0]] = data[0]
    assert not any(x.tolist())


@pytest.mark.parametrize("item", [None, "1", 1j, object(), np.str_("1"), np.array([None])])
def test_what_is_no_number_is_refused(item):
    x = clgems.zeros(1)
    for attempt in (
        lambda: clgems.tensor([item], dtype=f32),
        lambda: clgems.tensor(item, dtype=clgems.bool),
        lambda: x.__setitem__(slice(None), [item]),
        lambda: x.__setitem__(0, item),
        lambda: x[[0, item]],
    ):
        with pytest.raises(TypeError, match="number"):
            attempt()


def test_an_index_list_is_exact_or_refused():
    x = clgems.arange(3)
    for index in ([2**64 - 1], [2**63, -1], np.array([2**64 - 1], np.uint64), [2**70]):
        with pytest.raises(ValueError, match="does not fit int64"):
            x[index]
    with pytest.raises(TypeError, match="not floats"):
        x[[1, 2.0]]
    with pytest.raises(ValueError, match="one length"):
        x[[[0], [1, 2]]]
    assert x[[np.uint64(2), -3]].tolist() == [2, 0] and x[[]].shape == (0,)


@pytest.mark.filterwarnings("ignore:Creating a tensor from a list")
@pytest.mark.parametrize(
    ("data", "dtype"),
    [
        ([2**53 + 1, 2.0], torch.int64),
        ([[2**63 - 1], [-2.7]], torch.int64),
        ([np.array([2**53 + 1]), [0.5]], torch.int64),
        (collections.UserList([2**53 + 1, 2.0]), torch.int64),
        ([np.int64(2**53 + 1), 2.0], torch.int64),
        ([-1, 255], torch.uint8),
        ([-1, 2.5], torch.uint8),
        ([decimal.Decimal("0.5")], torch.float32),
        ([np.uint16(1), 2.0], None),
        ([torch.tensor(1.5).bfloat16(), 2], None),
        ([1e10, 1 + 2**-11 + 2**-30], torch.float16),
        ([2**70, 1e40], torch.float32),
        ([0.1, -1e40], torch.bfloat16),
        ([2, 0.0, math.nan], torch.bool),
        (np.array([300]), torch.uint8),
        ([np.array([0.1]), np.array([0.2])], None),
        ([np.float64(0.1), 2], None),
        ([np.float16(1), 2.0], None),
        ([np.int32(1), np.float16(3)], None),
        ([np.int8(-1), np.uint8(200)], None),
        ([np.int8(1), True], None),
        ([(1, 2), range(2)], None),
        ([2**70, 1.0], None),
        (array.array("d", [0.1]), None),
        ([[], []], None),
        (0.1, None),
    ],
)
def test_data_becomes_what_it_does_in_pytorch(data, dtype):
    expected = torch.tensor(data, dtype=dtype)
    found = torch.from_dlpack(clgems.tensor(data, dtype=dtype))
    assert found.dtype == expected.dtype and torch.equal(found, expected)


def test_a_0d_tensor_is_a_number():
    x = clgems.arange(5)
    n, half = x[2], clgems.tensor(1.5, dtype=clgems.bfloat16)
    assert (int(half), float(n), f"{half:.2f} {n}", "abc"[n]) == (1, 2.0, "1.50 2", "c")
    assert x[:n].tolist() == x[: x[2:3]].tolist() == clgems.arange(n).tolist() == [0, 1]
    assert clgems.zeros(n).shape == clgems.full(n, 1).shape == x.narrow(x[0], n, n).shape == (2,)
    assert clgems.zeros(n, n).view(n, -1).repeat(n, 1).shape == (4, 2)
    assert x.roll(n, x[0]).tolist() == [3, 4, 0, 1, 2] and x[[n, 0]].tolist() == [2, 0]
    assert [part.shape for part in x.split(n)] == [(2,), (2,), (1,)]
    assert clgems.full((1,), n).dtype is i64
    assert clgems.tensor([n, half]).dtype is clgems.bfloat16
    assert clgems.tensor([n, half]).tolist() == [2, 1.5]
    assert x.scatter(0, x[:1], value=half).tolist() == [1, 1, 2, 3, 4]
    with pytest.raises(TypeError, match="only a 0-d tensor of integers"):
        range(half)
    with pytest.raises(TypeError, match="slice: stop must be an integer, not a tensor of bfloat16"):
        x[:half]
    assert np.arange(5)[x[2:3]].shape == (1,)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("value", [-1e9, 65519, 65520, 3.39e38, 3.4e38, -1e40, np.float32(-1e9)])
def test_a_number_may_overflow_a_16_bit_float_in_an_assignment(value, dtype):
    expected = torch.zeros(3, dtype=dtype)
    expected[:] = float(value)
    x, mask = clgems.zeros(3, dtype=dtype), clgems.tensor([True, False, False])
    x[mask], x[1], x[[2]] = value, value, value
    assert x.tolist() == clgems.where(mask, value, x).tolist() == expected.tolist()


def test_one_value_under_a_mask_is_cast():
    x, mask = clgems.zeros(3), clgems.tensor([True, False, True])
    x[mask] = clgems.tensor(3)
    assert x.tolist() == [3, 0, 3]
    assert x.index_put([mask], clgems.tensor([[0.5]], dtype=f64)).tolist() == [0.5, 0, 0.5]
    with pytest.raises(ValueError, match="values has dtype int64, expected float32"):
        x[mask] = clgems.tensor([1, 2])


@pytest.mark.parametrize("given", [np.float64, np.dtype(">f8"), torch.float64, float])
def test_other_libraries_dtypes_are_taken(given):
    x = clgems.arange(2)
    made = [
        clgems.zeros(1, dtype=given),
        clgems.full(1, 1, dtype=given),
        clgems.ones_like(x, dtype=given),
        clgems.arange(2, dtype=given),
        clgems.tensor([1], dtype=given),
        x.cumsum(0, dtype=given),
        x.to(given),
        x.view(given),
    ]
    assert all(tensor.dtype is f64 for tensor in made)


def test_another_librarys_tensor_is_cast_in_an_assignment():
    x = clgems.zeros(2, dtype=u8)
    x[[0, 1]] = torch.tensor([300, 1])
    assert x.tolist() == [44, 1]


def test_an_int64_range_is_counted_as_in_pytorch():
    assert clgems.arange(0, 5.5, dtype=i64).tolist() == [0, 1, 2, 3, 4]


DTYPES = ["bool", "uint8", "int8", "int16", "int32", "int64"]
DTYPES += ["float16", "bfloat16", "float32", "float64"]


@pytest.mark.parametrize("ranks", [(1, 1), (1, 0), (0, 1), (0, 0)])
def test_every_pair_of_dtypes_promotes_as_in_pytorch(ranks):
    """The results are empty, so that nothing is compiled."""
    nothing = clgems.empty([0], dtype=clgems.bool)
    for names in itertools.product(DTYPES, repeat=2):
        pairs = list(zip(names, ranks, strict=True))
        theirs = [torch.empty([0] * rank, dtype=getattr(torch, name)) for name, rank in pairs]
        ours = [clgems.empty([0] * rank, dtype=getattr(clgems, name)) for name, rank in pairs]
        expected = str(torch.result_type(*theirs)).removeprefix("torch.")
        assert clgems.where(nothing, *ours).dtype == getattr(clgems, expected), pairs
