cdef dict REDUCTIONS = dict(sum=CLG_REDUCE_SUM, prod=CLG_REDUCE_PROD, mean=CLG_REDUCE_MEAN,
                            amax=CLG_REDUCE_AMAX, amin=CLG_REDUCE_AMIN)
cdef dict PAD_MODES = dict(constant=CLG_PAD_CONSTANT, reflect=CLG_PAD_REFLECT,
                           replicate=CLG_PAD_REPLICATE, circular=CLG_PAD_CIRCULAR)


def fill(out, value):
    """Sets every element of `out`, and returns it."""
    cdef Call call = operator_call("fill", as_tensor("fill", "out", out))
    cdef clg_scalar number = call.scalar("value", value)
    with call, nogil:
        check(clg_fill(call.ctx, call.out, number))
    return call.result


def copy(source, *, out=None):
    """A contiguous clone of `source`; or `source` broadcast and cast into `out`."""
    cdef Call call = operator_call("copy", out)
    cdef In s = call.tensor("source", source)
    with call, nogil:
        check(clg_copy(call.ctx, call.out, s))
    return call.result


def cumsum(input, dim, *, dtype=None, out=None):
    """Running sums along `dim`. Integers and bool become int64 unless `dtype` is given."""
    cdef Call call = operator_call("cumsum", out)
    cdef In x = call.tensor("input", input)
    cdef int64_t d = call.whole("dim", dim)
    cdef clg_dtype code = code_of("cumsum", dtype)
    with call, nogil:
        check(clg_cumsum(call.ctx, call.out, x, d, code))
    return call.result


def select_backward(grad, sizes, dim, index, *, out=None):
    """Zeros of shape `sizes`, with `grad` in slice `index` of `dim`."""
    cdef Call call = operator_call("select_backward", out)
    cdef In g = call.tensor("grad", grad)
    cdef Integers shape = call.integers("sizes", sizes)
    cdef int64_t d = call.whole("dim", dim), i = call.whole("index", index)
    with call, nogil:
        check(clg_select_backward(call.ctx, call.out, g, shape.count, shape.values, d, i))
    return call.result


def gather(input, dim, index, *, out=None):
    """out[i][j] = input[index[i][j]][j] for dim 0, and likewise."""
    cdef Call call = operator_call("gather", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_gather(call.ctx, call.out, x, d, i))
    return call.result


def gather_backward(grad, sizes, dim, index, *, out=None):
    """The gradient of gather, for an input of shape `sizes`."""
    cdef Call call = operator_call("gather_backward", out)
    cdef In g = call.tensor("grad", grad), i = call.index("index", index)
    cdef Integers shape = call.integers("sizes", sizes)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_gather_backward(call.ctx, call.out, g, shape.count, shape.values, d, i))
    return call.result


def index_add(input, dim, index, source, *, alpha=1, out=None):
    """`input`, with alpha * source[i] added to its slice index[i] along `dim`."""
    cdef Call call = operator_call("index_add", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef In s = call.tensor("source", source)
    cdef int64_t d = call.whole("dim", dim)
    cdef clg_scalar number = call.scalar("alpha", alpha)
    with call, nogil:
        check(clg_index_add(call.ctx, call.out, x, d, i, s, number))
    return call.result


def repeat_interleave(input, repeats=None, dim=None, *, output_size=None, out=None):
    """Each slice along `dim`, `repeats` times over. With one argument: each i, input[i] times."""
    cdef Call call = operator_call("repeat_interleave", out)
    cdef In x = call.index("input", input) if repeats is None else call.tensor("input", input)
    cdef In counts = call.index("repeats", repeats) if isinstance(repeats, TensorBase) else NULL
    cdef int64_t count = 0 if repeats is None or counts else call.whole("repeats", repeats)
    cdef int64_t d = CLG_FLATTEN if dim is None else call.whole("dim", dim)
    cdef int64_t size = CLG_UNKNOWN_SIZE
    if output_size is not None:
        size = call.whole("output_size", output_size)
        if size < 0:
            raise ValueError(f"repeat_interleave: output_size is negative: {size}")
    if repeats is None and dim is not None:
        raise TypeError("repeat_interleave: dim needs repeats")
    with call, nogil:
        if repeats is None:
            check(clg_repeat_indices(call.ctx, call.out, x, size))
        elif counts:
            check(clg_repeat_interleave_tensor(call.ctx, call.out, x, counts, d, size))
        else:
            check(clg_repeat_interleave(call.ctx, call.out, x, count, d, size))
    return call.result


cdef Tensors joined(Call call, tensors):
    cdef Tensors inputs = Tensors(call, "tensors", tensors, False)
    if inputs.count == 0:
        raise ValueError(f"{call.name}: tensors is empty; give at least one")
    return inputs


def cat(tensors, dim=0, *, out=None):
    """The tensors one after the other along `dim`, in their promoted dtype."""
    cdef Call call = operator_call("cat", out)
    cdef Tensors inputs = joined(call, tensors)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_cat(call.ctx, call.out, inputs.count, inputs.values, d))
    return call.result


def stack(tensors, dim=0, *, out=None):
    """The tensors one after the other along a new dimension."""
    cdef Call call = operator_call("stack", out)
    cdef Tensors inputs = joined(call, tensors)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_stack(call.ctx, call.out, inputs.count, inputs.values, d))
    return call.result


def index_select(input, dim, index, *, out=None):
    """The slices of `input` along `dim` that `index` points at."""
    cdef Call call = operator_call("index_select", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_index_select(call.ctx, call.out, x, d, i))
    return call.result


def index_copy(input, dim, index, source, *, out=None):
    """`input`, with its slice index[i] along `dim` replaced by source[i]."""
    cdef Call call = operator_call("index_copy", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef In s = call.tensor("source", source)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_index_copy(call.ctx, call.out, x, d, i, s))
    return call.result


def index_fill(input, dim, index, value, *, out=None):
    """`input`, with the slices that `index` points at set to `value`."""
    cdef Call call = operator_call("index_fill", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef int64_t d = call.whole("dim", dim)
    cdef clg_scalar number = call.scalar("value", value)
    with call, nogil:
        check(clg_index_fill(call.ctx, call.out, x, d, i, number))
    return call.result


def embedding(weight, indices, *, out=None):
    """The rows of `weight` that `indices` points at."""
    cdef Call call = operator_call("embedding", out)
    cdef In w = call.tensor("weight", weight), i = call.index("indices", indices)
    with call, nogil:
        check(clg_embedding(call.ctx, call.out, w, i))
    return call.result


def embedding_dense_backward(grad, indices, num_weights, padding_idx=-1,
                             bint scale_grad_by_freq=False, *, out=None):
    """The gradient of embedding. Row `padding_idx` is zero; -1 names no row."""
    cdef Call call = operator_call("embedding_dense_backward", out)
    cdef In g = call.tensor("grad", grad), i = call.index("indices", indices)
    cdef int64_t rows = call.whole("num_weights", num_weights)
    cdef int64_t padding = call.whole("padding_idx", padding_idx)
    with call, nogil:
        check(clg_embedding_dense_backward(call.ctx, call.out, g, i, rows, padding,
                                           scale_grad_by_freq))
    return call.result


def index(input, indices, *, out=None):
    """input[indices], for a sequence of integer tensors, masks, and None for `:`."""
    cdef Call call = operator_call("index", out)
    cdef In x = call.tensor("input", input)
    cdef Tensors picks = Tensors(call, "indices", indices, True)
    with call, nogil:
        check(clg_index(call.ctx, call.out, x, picks.count, picks.pointers))
    return call.result


def index_put(input, indices, values, bint accumulate=False, *, out=None):
    """`input`, with `values` stored at input[indices], or added there."""
    cdef Call call = operator_call("index_put", out)
    cdef In x = call.tensor("input", input), v = call.tensor("values", values)
    cdef Tensors picks = Tensors(call, "indices", indices, True)
    with call, nogil:
        check(clg_index_put(call.ctx, call.out, x, picks.count, picks.pointers, v, accumulate))
    return call.result


def scatter(input, dim, index, src, *, out=None):
    """`input`, with src[i][j] at [index[i][j]][j] for dim 0, and likewise."""
    cdef Call call = operator_call("scatter", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef In s = call.tensor("src", src)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_scatter(call.ctx, call.out, x, d, i, s))
    return call.result


def scatter_value(input, dim, index, value, *, out=None):
    """As scatter, with one value for all."""
    cdef Call call = operator_call("scatter", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef int64_t d = call.whole("dim", dim)
    cdef clg_scalar number = call.scalar("value", value)
    with call, nogil:
        check(clg_scatter_value(call.ctx, call.out, x, d, i, number))
    return call.result


def scatter_add(input, dim, index, src, *, out=None):
    """As scatter, but the sources are added."""
    cdef Call call = operator_call("scatter_add", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef In s = call.tensor("src", src)
    cdef int64_t d = call.whole("dim", dim)
    with call, nogil:
        check(clg_scatter_add(call.ctx, call.out, x, d, i, s))
    return call.result


def scatter_reduce(input, dim, index, src, reduce, *, bint include_self=True, out=None):
    """As scatter, but the sources are reduced by "sum", "prod", "mean", "amax" or "amin"."""
    cdef Call call = operator_call("scatter_reduce", out)
    cdef In x = call.tensor("input", input), i = call.index("index", index)
    cdef In s = call.tensor("src", src)
    cdef int64_t d = call.whole("dim", dim)
    cdef clg_reduction how = <clg_reduction>choice(call.name, "reduce", reduce, REDUCTIONS)
    with call, nogil:
        check(clg_scatter_reduce(call.ctx, call.out, x, d, i, s, how, include_self))
    return call.result


def where(condition, input, other, *, out=None):
    """`input` where `condition` is set, else `other`."""
    cdef Call call = operator_call("where", out)
    cdef In c = call.tensor("condition", condition), x = call.tensor("input", input)
    cdef In y = call.tensor("other", other)
    with call, nogil:
        check(clg_where(call.ctx, call.out, c, x, y))
    return call.result


def masked_fill(input, mask, value, *, out=None):
    """`input`, with `value` where `mask` is set."""
    cdef Call call = operator_call("masked_fill", out)
    cdef In x = call.tensor("input", input), m = call.tensor("mask", mask)
    cdef clg_scalar number = call.scalar("value", value)
    with call, nogil:
        check(clg_masked_fill(call.ctx, call.out, x, m, number))
    return call.result


def masked_select(input, mask, *, out=None):
    """The elements of `input` where `mask` is set. Waits for their number."""
    cdef Call call = operator_call("masked_select", out)
    cdef In x = call.tensor("input", input), m = call.tensor("mask", mask)
    with call, nogil:
        check(clg_masked_select(call.ctx, call.out, x, m))
    return call.result


def masked_scatter(input, mask, source, *, out=None):
    """`input`, with the elements of `source` in turn where `mask` is set."""
    cdef Call call = operator_call("masked_scatter", out)
    cdef In x = call.tensor("input", input), s = call.tensor("source", source)
    cdef In m = call.index("mask", mask)  # it may ask for more than the source has
    with call, nogil:
        check(clg_masked_scatter(call.ctx, call.out, x, m, s))
    return call.result


def nonzero(input, *, out=None):
    """The coordinates of the elements that are not zero, a row each. Waits for their number."""
    cdef Call call = operator_call("nonzero", out)
    cdef In x = call.tensor("input", input)
    with call, nogil:
        check(clg_nonzero(call.ctx, call.out, x))
    return call.result


def nonzero_static(input, *, size, fill_value=-1, out=None):
    """As nonzero, cut or filled to `size` rows. Does not wait."""
    cdef Call call = operator_call("nonzero_static", out)
    cdef In x = call.tensor("input", input)
    cdef int64_t rows = call.whole("size", size), unfilled = call.whole("fill_value", fill_value)
    with call, nogil:
        check(clg_nonzero_static(call.ctx, call.out, x, rows, unfilled))
    return call.result


def slice_backward(grad, sizes, dim, start, end, step=1, *, out=None):
    """Zeros of shape `sizes`, with `grad` in start:end:step of `dim`."""
    cdef Call call = operator_call("slice_backward", out)
    cdef In g = call.tensor("grad", grad)
    cdef Integers shape = call.integers("sizes", sizes)
    cdef int64_t d = call.whole("dim", dim), by = call.whole("step", step)
    cdef int64_t first = call.bound("start", start, 0), last = call.bound("end", end, INT64_MAX)
    with call, nogil:
        check(clg_slice_backward(call.ctx, call.out, g, shape.count, shape.values, d, first, last,
                                 by))
    return call.result


def slice_scatter(input, src, dim=0, start=None, end=None, step=1, *, out=None):
    """`input`, with `src` in start:end:step of `dim`."""
    cdef Call call = operator_call("slice_scatter", out)
    cdef In x = call.tensor("input", input), s = call.tensor("src", src)
    cdef int64_t d = call.whole("dim", dim), by = call.whole("step", step)
    cdef int64_t first = call.bound("start", start, 0), last = call.bound("end", end, INT64_MAX)
    with call, nogil:
        check(clg_slice_scatter(call.ctx, call.out, x, s, d, first, last, by))
    return call.result


def select_scatter(input, src, dim, index, *, out=None):
    """`input`, with `src` in slice `index` of `dim`."""
    cdef Call call = operator_call("select_scatter", out)
    cdef In x = call.tensor("input", input), s = call.tensor("src", src)
    cdef int64_t d = call.whole("dim", dim), i = call.whole("index", index)
    with call, nogil:
        check(clg_select_scatter(call.ctx, call.out, x, s, d, i))
    return call.result


def pad(input, pad, mode="constant", value=None, *, out=None):
    """`input`, padded from its last dimension: "constant", "reflect", "replicate", "circular"."""
    cdef Call call = operator_call("pad", out)
    cdef In x = call.tensor("input", input)
    cdef Integers amounts = call.integers("pad", pad)
    cdef clg_pad_mode how = <clg_pad_mode>choice(call.name, "mode", mode, PAD_MODES)
    cdef clg_scalar number = call.scalar("value", 0 if value is None else value)
    with call, nogil:
        check(clg_pad(call.ctx, call.out, x, amounts.count, amounts.values, how, number))
    return call.result


def pad_backward(grad, sizes, pad, mode="constant", *, out=None):
    """The gradient of pad, for an input of shape `sizes`."""
    cdef Call call = operator_call("pad_backward", out)
    cdef In g = call.tensor("grad", grad)
    cdef Integers shape = call.integers("sizes", sizes)
    cdef Integers amounts = call.integers("pad", pad)
    cdef clg_pad_mode how = <clg_pad_mode>choice(call.name, "mode", mode, PAD_MODES)
    with call, nogil:
        check(clg_pad_backward(call.ctx, call.out, g, shape.count, shape.values, amounts.count,
                               amounts.values, how))
    return call.result


def flip(input, dims, *, out=None):
    """`input`, reversed along `dims`."""
    cdef Call call = operator_call("flip", out)
    cdef In x = call.tensor("input", input)
    cdef Integers flipped = call.integers("dims", dims)
    with call, nogil:
        check(clg_flip(call.ctx, call.out, x, flipped.count, flipped.values))
    return call.result


def roll(input, shifts, dims=None, *, out=None):
    """`input`, shifted round along `dims`; without them, as if it were flat."""
    cdef Call call = operator_call("roll", out)
    cdef In x = call.tensor("input", input)
    cdef Integers by = call.integers("shifts", shifts)
    cdef Integers along = call.integers("dims", () if dims is None else dims)
    if along.count and along.count != by.count:
        raise ValueError(f"roll: {by.count} shifts, but {along.count} dims")
    with call, nogil:
        check(clg_roll(call.ctx, call.out, x, by.count, by.values,
                       along.values if along.count else NULL))
    return call.result


def repeat(input, repeats, *, out=None):
    """`input`, tiled repeats[d] times along each dimension."""
    cdef Call call = operator_call("repeat", out)
    cdef In x = call.tensor("input", input)
    cdef Integers counts = call.integers("repeats", repeats)
    with call, nogil:
        check(clg_repeat(call.ctx, call.out, x, counts.count, counts.values))
    return call.result


def arange(context, start, end, step, dtype, out):
    """The context is that of `out`, if there is one."""
    cdef Call call = operator_call("arange", out)
    if out is None:
        call.join(as_context("arange", context))
    cdef clg_scalar first = call.scalar("start", start), last = call.scalar("end", end)
    cdef clg_scalar by = call.scalar("step", step)
    cdef clg_dtype code = code_of("arange", dtype)
    with call, nogil:
        check(clg_arange(call.ctx, call.out, first, last, by, code))
    return call.result
