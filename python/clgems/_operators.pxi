cdef int require_context(TensorBase tensor, TensorBase other) except -1:
    if other is not None and other.context is not tensor.context:
        raise ValueError("the tensors belong to different contexts; move one with .to(context)")
    return 0


cdef TensorBase result(TensorBase out, TensorBase a, TensorBase b=None, TensorBase c=None):
    """`out`, or a zeroed tensor for the library to allocate, in the operands' one context."""
    require_context(a, b)
    require_context(a, c)
    require_context(a, out)
    return new_tensor(a.context) if out is None else out


cdef int choice(str what, value, dict choices) except -1:
    if value not in choices:
        raise ValueError(f"{what} is {value!r}, expected one of {', '.join(choices)}")
    return choices[value]


cdef dict REDUCTIONS = dict(sum=CLG_REDUCE_SUM, prod=CLG_REDUCE_PROD, mean=CLG_REDUCE_MEAN,
                            amax=CLG_REDUCE_AMAX, amin=CLG_REDUCE_AMIN)
cdef dict PAD_MODES = dict(constant=CLG_PAD_CONSTANT, reflect=CLG_PAD_REFLECT,
                           replicate=CLG_PAD_REPLICATE, circular=CLG_PAD_CIRCULAR)


@cython.final
cdef class Tensors:
    """A list of tensors for C: by value, and by pointers that are NULL for None."""

    cdef tuple held
    cdef int count
    cdef clg_tensor *values
    cdef In *pointers

    def __cinit__(self, given, TensorBase beside):
        cdef TensorBase tensor
        self.held = tuple(given)
        self.count = len(self.held)
        self.values = <clg_tensor *>PyMem_Calloc(self.count + 1, sizeof(clg_tensor))
        self.pointers = <In *>PyMem_Calloc(self.count + 1, sizeof(In))
        if not self.values or not self.pointers:
            raise MemoryError()
        for i, tensor in enumerate(self.held):
            if tensor is not None:
                require_context(beside, tensor)
                self.values[i] = tensor.t
                self.pointers[i] = &tensor.t

    def __dealloc__(self):
        PyMem_Free(self.values)
        PyMem_Free(self.pointers)


def fill(TensorBase out not None, value):
    """Sets every element of `out`, and returns it."""
    cdef clg_scalar number = scalar(value)
    with nogil:
        check(clg_fill(out.ctx, &out.t, number))
    return out


def copy(TensorBase source not None, *, TensorBase out=None):
    """A contiguous clone of `source`; or `source` broadcast and cast into `out`."""
    cdef TensorBase r = result(out, source)
    with nogil:
        check(clg_copy(r.ctx, &r.t, &source.t))
    return r


def cumsum(TensorBase input not None, int64_t dim, *, dtype dtype=None, TensorBase out=None):
    """Running sums along `dim`. Integers and bool become int64 unless `dtype` is given."""
    cdef clg_dtype code = code_of(dtype)
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_cumsum(r.ctx, &r.t, &input.t, dim, code))
    return r


def select_backward(TensorBase grad not None, sizes, int64_t dim, int64_t index, *,
                    TensorBase out=None):
    """Zeros of shape `sizes`, with `grad` in slice `index` of `dim`."""
    cdef Integers shape = Integers(sizes)
    cdef TensorBase r = result(out, grad)
    with nogil:
        check(clg_select_backward(r.ctx, &r.t, &grad.t, shape.count, shape.values, dim, index))
    return r


def gather(TensorBase input not None, int64_t dim, TensorBase index not None, *,
           TensorBase out=None):
    """out[i][j] = input[index[i][j]][j] for dim 0, and likewise."""
    cdef TensorBase r = result(out, input, index)
    with nogil:
        check(clg_gather(r.ctx, &r.t, &input.t, dim, &index.t))
    return r


def gather_backward(TensorBase grad not None, sizes, int64_t dim, TensorBase index not None, *,
                    TensorBase out=None):
    """The gradient of gather, for an input of shape `sizes`."""
    cdef Integers shape = Integers(sizes)
    cdef TensorBase r = result(out, grad, index)
    with nogil:
        check(clg_gather_backward(r.ctx, &r.t, &grad.t, shape.count, shape.values, dim, &index.t))
    return r


def index_add(TensorBase input not None, int64_t dim, TensorBase index not None,
              TensorBase source not None, *, alpha=1, TensorBase out=None):
    """`input`, with alpha * source[i] added to its slice index[i] along `dim`."""
    cdef clg_scalar number = scalar(alpha)
    cdef TensorBase r = result(out, input, index, source)
    with nogil:
        check(clg_index_add(r.ctx, &r.t, &input.t, dim, &index.t, &source.t, number))
    return r


def repeat_interleave(TensorBase input not None, repeats=None, dim=None, *, output_size=None,
                      TensorBase out=None):
    """Each slice along `dim`, `repeats` times over. With one argument: each i, input[i] times."""
    if output_size is not None and whole(output_size) < 0:
        raise ValueError(f"repeat_interleave: output_size is negative: {output_size}")
    if repeats is None and dim is not None:
        raise TypeError("repeat_interleave: dim needs repeats")
    cdef int64_t size = CLG_UNKNOWN_SIZE if output_size is None else whole(output_size)
    cdef int64_t along = CLG_FLATTEN if dim is None else whole(dim)
    cdef TensorBase counts = repeats if isinstance(repeats, TensorBase) else None
    cdef int64_t count = 0 if repeats is None or counts is not None else whole(repeats)
    cdef TensorBase r = result(out, input, counts)
    with nogil:
        if repeats is None:
            check(clg_repeat_indices(r.ctx, &r.t, &input.t, size))
        elif counts is None:
            check(clg_repeat_interleave(r.ctx, &r.t, &input.t, count, along, size))
        else:
            check(clg_repeat_interleave_tensor(r.ctx, &r.t, &input.t, &counts.t, along, size))
    return r


cdef TensorBase join(bint stacks, tensors, int64_t dim, TensorBase out):
    tensors = tuple(tensors)
    if not tensors:
        raise ValueError("expected at least one tensor")
    if not all([isinstance(tensor, TensorBase) for tensor in tensors]):
        raise TypeError("expected a sequence of tensors")
    cdef TensorBase r = result(out, tensors[0])
    cdef Tensors inputs = Tensors(tensors, r)
    with nogil:
        if stacks:
            check(clg_stack(r.ctx, &r.t, inputs.count, inputs.values, dim))
        else:
            check(clg_cat(r.ctx, &r.t, inputs.count, inputs.values, dim))
    return r


def cat(tensors, int64_t dim=0, *, TensorBase out=None):
    """The tensors one after the other along `dim`, in their promoted dtype."""
    return join(False, tensors, dim, out)


def stack(tensors, int64_t dim=0, *, TensorBase out=None):
    """The tensors one after the other along a new dimension."""
    return join(True, tensors, dim, out)


def index_select(TensorBase input not None, int64_t dim, TensorBase index not None, *,
                 TensorBase out=None):
    """The slices of `input` along `dim` that `index` points at."""
    cdef TensorBase r = result(out, input, index)
    with nogil:
        check(clg_index_select(r.ctx, &r.t, &input.t, dim, &index.t))
    return r


def index_copy(TensorBase input not None, int64_t dim, TensorBase index not None,
               TensorBase source not None, *, TensorBase out=None):
    """`input`, with its slice index[i] along `dim` replaced by source[i]."""
    cdef TensorBase r = result(out, input, index, source)
    with nogil:
        check(clg_index_copy(r.ctx, &r.t, &input.t, dim, &index.t, &source.t))
    return r


def index_fill(TensorBase input not None, int64_t dim, TensorBase index not None, value, *,
               TensorBase out=None):
    """`input`, with the slices that `index` points at set to `value`."""
    cdef clg_scalar number = scalar(value)
    cdef TensorBase r = result(out, input, index)
    with nogil:
        check(clg_index_fill(r.ctx, &r.t, &input.t, dim, &index.t, number))
    return r


def embedding(TensorBase weight not None, TensorBase indices not None, *, TensorBase out=None):
    """The rows of `weight` that `indices` points at."""
    cdef TensorBase r = result(out, weight, indices)
    with nogil:
        check(clg_embedding(r.ctx, &r.t, &weight.t, &indices.t))
    return r


def embedding_dense_backward(TensorBase grad not None, TensorBase indices not None,
                             int64_t num_weights, int64_t padding_idx=-1,
                             bint scale_grad_by_freq=False, *, TensorBase out=None):
    """The gradient of embedding. Row `padding_idx` is zero; -1 names no row."""
    cdef TensorBase r = result(out, grad, indices)
    with nogil:
        check(clg_embedding_dense_backward(r.ctx, &r.t, &grad.t, &indices.t, num_weights,
                                           padding_idx, scale_grad_by_freq))
    return r


def index(TensorBase input not None, indices, *, TensorBase out=None):
    """input[indices], for a sequence of integer tensors, masks, and None for `:`."""
    cdef Tensors picks = Tensors(indices, input)
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_index(r.ctx, &r.t, &input.t, picks.count, picks.pointers))
    return r


def index_put(TensorBase input not None, indices, TensorBase values not None, bint accumulate=False,
              *, TensorBase out=None):
    """`input`, with `values` stored at input[indices], or added there."""
    cdef Tensors picks = Tensors(indices, input)
    cdef TensorBase r = result(out, input, values)
    with nogil:
        check(clg_index_put(r.ctx, &r.t, &input.t, picks.count, picks.pointers, &values.t,
                            accumulate))
    return r


def scatter(TensorBase input not None, int64_t dim, TensorBase index not None,
            TensorBase src not None, *, TensorBase out=None):
    """`input`, with src[i][j] at [index[i][j]][j] for dim 0, and likewise."""
    cdef TensorBase r = result(out, input, index, src)
    with nogil:
        check(clg_scatter(r.ctx, &r.t, &input.t, dim, &index.t, &src.t))
    return r


def scatter_value(TensorBase input not None, int64_t dim, TensorBase index not None, value, *,
                  TensorBase out=None):
    """As scatter, with one value for all."""
    cdef clg_scalar number = scalar(value)
    cdef TensorBase r = result(out, input, index)
    with nogil:
        check(clg_scatter_value(r.ctx, &r.t, &input.t, dim, &index.t, number))
    return r


def scatter_add(TensorBase input not None, int64_t dim, TensorBase index not None,
                TensorBase src not None, *, TensorBase out=None):
    """As scatter, but the sources are added."""
    cdef TensorBase r = result(out, input, index, src)
    with nogil:
        check(clg_scatter_add(r.ctx, &r.t, &input.t, dim, &index.t, &src.t))
    return r


def scatter_reduce(TensorBase input not None, int64_t dim, TensorBase index not None,
                   TensorBase src not None, reduce, *, bint include_self=True, TensorBase out=None):
    """As scatter, but the sources are reduced by "sum", "prod", "mean", "amax" or "amin"."""
    cdef clg_reduction how = <clg_reduction>choice("reduce", reduce, REDUCTIONS)
    cdef TensorBase r = result(out, input, index, src)
    with nogil:
        check(clg_scatter_reduce(r.ctx, &r.t, &input.t, dim, &index.t, &src.t, how, include_self))
    return r


def where(TensorBase condition not None, TensorBase input not None, TensorBase other not None, *,
          TensorBase out=None):
    """`input` where `condition` is set, else `other`."""
    cdef TensorBase r = result(out, condition, input, other)
    with nogil:
        check(clg_where(r.ctx, &r.t, &condition.t, &input.t, &other.t))
    return r


def masked_fill(TensorBase input not None, TensorBase mask not None, value, *, TensorBase out=None):
    """`input`, with `value` where `mask` is set."""
    cdef clg_scalar number = scalar(value)
    cdef TensorBase r = result(out, input, mask)
    with nogil:
        check(clg_masked_fill(r.ctx, &r.t, &input.t, &mask.t, number))
    return r


def masked_select(TensorBase input not None, TensorBase mask not None, *, TensorBase out=None):
    """The elements of `input` where `mask` is set. Waits for their number."""
    cdef TensorBase r = result(out, input, mask)
    with nogil:
        check(clg_masked_select(r.ctx, &r.t, &input.t, &mask.t))
    return r


def masked_scatter(TensorBase input not None, TensorBase mask not None, TensorBase source not None,
                   *, TensorBase out=None):
    """`input`, with the elements of `source` in turn where `mask` is set."""
    cdef TensorBase r = result(out, input, mask, source)
    with nogil:
        check(clg_masked_scatter(r.ctx, &r.t, &input.t, &mask.t, &source.t))
    return r


def nonzero(TensorBase input not None, *, TensorBase out=None):
    """The coordinates of the elements that are not zero, a row each. Waits for their number."""
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_nonzero(r.ctx, &r.t, &input.t))
    return r


def nonzero_static(TensorBase input not None, *, int64_t size, int64_t fill_value=-1,
                   TensorBase out=None):
    """As nonzero, cut or filled to `size` rows. Does not wait."""
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_nonzero_static(r.ctx, &r.t, &input.t, size, fill_value))
    return r


def slice_backward(TensorBase grad not None, sizes, int64_t dim, start, end, int64_t step=1, *,
                   TensorBase out=None):
    """Zeros of shape `sizes`, with `grad` in start:end:step of `dim`."""
    cdef Integers shape = Integers(sizes)
    cdef int64_t first = bound(start, 0), last = bound(end, INT64_MAX)
    cdef TensorBase r = result(out, grad)
    with nogil:
        check(clg_slice_backward(r.ctx, &r.t, &grad.t, shape.count, shape.values, dim, first, last,
                                 step))
    return r


def slice_scatter(TensorBase input not None, TensorBase src not None, int64_t dim=0, start=None,
                  end=None, int64_t step=1, *, TensorBase out=None):
    """`input`, with `src` in start:end:step of `dim`."""
    cdef int64_t first = bound(start, 0), last = bound(end, INT64_MAX)
    cdef TensorBase r = result(out, input, src)
    with nogil:
        check(clg_slice_scatter(r.ctx, &r.t, &input.t, &src.t, dim, first, last, step))
    return r


def select_scatter(TensorBase input not None, TensorBase src not None, int64_t dim, int64_t index,
                   *, TensorBase out=None):
    """`input`, with `src` in slice `index` of `dim`."""
    cdef TensorBase r = result(out, input, src)
    with nogil:
        check(clg_select_scatter(r.ctx, &r.t, &input.t, &src.t, dim, index))
    return r


def pad(TensorBase input not None, pad, mode="constant", value=None, *, TensorBase out=None):
    """`input`, padded from its last dimension: "constant", "reflect", "replicate", "circular"."""
    cdef Integers amounts = Integers(pad)
    cdef clg_pad_mode how = <clg_pad_mode>choice("mode", mode, PAD_MODES)
    cdef clg_scalar number = scalar(0 if value is None else value)
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_pad(r.ctx, &r.t, &input.t, amounts.count, amounts.values, how, number))
    return r


def pad_backward(TensorBase grad not None, sizes, pad, mode="constant", *, TensorBase out=None):
    """The gradient of pad, for an input of shape `sizes`."""
    cdef Integers shape = Integers(sizes), amounts = Integers(pad)
    cdef clg_pad_mode how = <clg_pad_mode>choice("mode", mode, PAD_MODES)
    cdef TensorBase r = result(out, grad)
    with nogil:
        check(clg_pad_backward(r.ctx, &r.t, &grad.t, shape.count, shape.values, amounts.count,
                               amounts.values, how))
    return r


def flip(TensorBase input not None, dims, *, TensorBase out=None):
    """`input`, reversed along `dims`."""
    cdef Integers flipped = Integers(dims)
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_flip(r.ctx, &r.t, &input.t, flipped.count, flipped.values))
    return r


def roll(TensorBase input not None, shifts, dims=None, *, TensorBase out=None):
    """`input`, shifted round along `dims`; without them, as if it were flat."""
    cdef Integers by = Integers(shifts), along = Integers(() if dims is None else dims)
    if along.count and along.count != by.count:
        raise ValueError(f"roll: {by.count} shifts, but {along.count} dims")
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_roll(r.ctx, &r.t, &input.t, by.count, by.values,
                       along.values if along.count else NULL))
    return r


def repeat(TensorBase input not None, repeats, *, TensorBase out=None):
    """`input`, tiled repeats[d] times along each dimension."""
    cdef Integers counts = Integers(repeats)
    cdef TensorBase r = result(out, input)
    with nogil:
        check(clg_repeat(r.ctx, &r.t, &input.t, counts.count, counts.values))
    return r


def arange(ContextBase context not None, start, end, step, dtype of, TensorBase out):
    cdef clg_scalar first = scalar(start), last = scalar(end), stride = scalar(step)
    cdef clg_dtype code = code_of(of)
    cdef TensorBase r = new_tensor(context) if out is None else out
    with nogil:
        check(clg_arange(r.ctx, &r.t, first, last, stride, code))
    return r
