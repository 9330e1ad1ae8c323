# Generated from the operator table by ci/generate. Do not edit.
cdef extern from "clgems/clgems.h" nogil:
    ctypedef int clg_pad_mode
    ctypedef int clg_reduction
    clg_status clg_copy(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_fill(Ctx, const clg_tensor *, clg_scalar)
    clg_status clg_cat(Ctx, clg_tensor *, int, const clg_tensor *, int64_t)
    clg_status clg_stack(Ctx, clg_tensor *, int, const clg_tensor *, int64_t)
    clg_status clg_flip(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *)
    clg_status clg_roll(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, const int64_t
                        *)
    clg_status clg_repeat(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *)
    clg_status clg_index_select(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *)
    clg_status clg_index_add(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                             const clg_tensor *, clg_scalar)
    clg_status clg_index_copy(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                              const clg_tensor *)
    clg_status clg_index_fill(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                              clg_scalar)
    clg_status clg_embedding(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_embedding_dense_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor
                                            *, int64_t, int64_t, c_bool)
    clg_status clg_index(Ctx, clg_tensor *, const clg_tensor *, int, const clg_tensor *const *)
    clg_status clg_index_put(Ctx, clg_tensor *, const clg_tensor *, int, const clg_tensor *const *,
                             const clg_tensor *, c_bool)
    clg_status clg_where(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                         *)
    clg_status clg_masked_fill(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                               clg_scalar)
    clg_status clg_masked_select(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_masked_scatter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                  clg_tensor *)
    clg_status clg_nonzero(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_nonzero_static(Ctx, clg_tensor *, const clg_tensor *, int64_t, int64_t)
    clg_status clg_pad(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, clg_pad_mode,
                       clg_scalar)
    clg_status clg_pad_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, int,
                                const int64_t *, clg_pad_mode)
    clg_status clg_reflection_pad1d_backward(Ctx, clg_tensor *, const clg_tensor *, int, const
                                             int64_t *, int64_t, int64_t)
    clg_status clg_repeat_interleave(Ctx, clg_tensor *, const clg_tensor *, int64_t, int64_t,
                                     int64_t)
    clg_status clg_repeat_interleave_tensor(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor
                                            *, int64_t, int64_t)
    clg_status clg_repeat_indices(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_gather(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *)
    clg_status clg_gather_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                   int64_t, const clg_tensor *)
    clg_status clg_scatter(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *, const
                           clg_tensor *)
    clg_status clg_scatter_value(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                                 clg_scalar)
    clg_status clg_scatter_add(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                               const clg_tensor *)
    clg_status clg_scatter_reduce(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor
                                  *, const clg_tensor *, clg_reduction, c_bool)
    clg_status clg_arange(Ctx, clg_tensor *, clg_scalar, clg_scalar, clg_scalar, clg_dtype)
    clg_status clg_cumsum(Ctx, clg_tensor *, const clg_tensor *, int64_t, clg_dtype)
    clg_status clg_select_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                   int64_t, int64_t)
    clg_status clg_slice_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                  int64_t, int64_t, int64_t, int64_t)
    clg_status clg_select_scatter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                  int64_t, int64_t)
    clg_status clg_slice_scatter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, int64_t,
                                 int64_t, int64_t, int64_t)


def copy(source, *, out=None):
    """A contiguous clone of `source`; or `source` broadcast and cast into a given `out`."""
    cdef Call call = operator_call("copy", out)
    cdef In source_ = call.tensor("source", source)
    call.begin(takes_index=False)
    with nogil:
        status = clg_copy(call.ctx, call.out, source_)
    return call.end(status)


def fill(out, value):
    """Sets every element of `out`. A value that the dtype cannot hold is refused."""
    cdef Call call = operator_call("fill", as_tensor("fill", "out", out))
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_fill(call.ctx, call.out, value_)
    return call.end(status)


def cat(tensors, dim=0, *, out=None):
    """The tensors one after the other along `dim`, in their promoted dtype."""
    cdef Call call = operator_call("cat", out)
    cdef Tensors tensors_ = Tensors(call, "tensors", tensors)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cat(call.ctx, call.out, tensors_.count, tensors_.values, dim_)
    return call.end(status)


def stack(tensors, dim=0, *, out=None):
    """The tensors one after the other along a new dimension."""
    cdef Call call = operator_call("stack", out)
    cdef Tensors tensors_ = Tensors(call, "tensors", tensors)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_stack(call.ctx, call.out, tensors_.count, tensors_.values, dim_)
    return call.end(status)


def flip(input, dims, *, out=None):
    """`input`, reversed along `dims`."""
    cdef Call call = operator_call("flip", out)
    cdef In input_ = call.tensor("input", input)
    cdef Integers dims_ = call.integers("dims", dims)
    call.begin(takes_index=False)
    with nogil:
        status = clg_flip(call.ctx, call.out, input_, dims_.count, dims_.values)
    return call.end(status)


def repeat(input, repeats, *, out=None):
    """`input`, tiled repeats[d] times along each dimension. Any more counts add leading ones."""
    cdef Call call = operator_call("repeat", out)
    cdef In input_ = call.tensor("input", input)
    cdef Integers repeats_ = call.integers("repeats", repeats)
    call.begin(takes_index=False)
    with nogil:
        status = clg_repeat(call.ctx, call.out, input_, repeats_.count, repeats_.values)
    return call.end(status)


def index_select(input, dim, index, *, out=None):
    """Slice i of the result along `dim` is slice index[i] of `input`."""
    cdef Call call = operator_call("index_select", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_select(call.ctx, call.out, input_, dim_, index_)
    return call.end(status)


def index_add(input, dim, index, source, *, alpha=1, out=None):
    """`input`, with alpha * source[i] added to its slice index[i] along `dim`. Repeated indices add
    up."""
    cdef Call call = operator_call("index_add", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In source_ = call.tensor("source", source)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_add(call.ctx, call.out, input_, dim_, index_, source_, alpha_)
    return call.end(status)


def index_copy(input, dim, index, source, *, out=None):
    """`input`, with its slice index[i] along `dim` replaced by source[i]."""
    cdef Call call = operator_call("index_copy", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In source_ = call.tensor("source", source)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_copy(call.ctx, call.out, input_, dim_, index_, source_)
    return call.end(status)


def index_fill(input, dim, index, value, *, out=None):
    """`input`, with the slices that `index` points at set to `value`. A negative index counts from
    the end."""
    cdef Call call = operator_call("index_fill", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_fill(call.ctx, call.out, input_, dim_, index_, value_)
    return call.end(status)


def embedding(weight, indices, *, out=None):
    """The rows of the 2-d `weight` that `indices`, of any shape, point at."""
    cdef Call call = operator_call("embedding", out)
    cdef In weight_ = call.tensor("weight", weight)
    cdef In indices_ = call.tensor("indices", indices)
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding(call.ctx, call.out, weight_, indices_)
    return call.end(status)


def embedding_dense_backward(grad, indices, num_weights, padding_idx=-1, scale_grad_by_freq=False,
                             *, out=None):
    """The gradient of embedding. Row `padding_idx` is zero; -1 names no row."""
    cdef Call call = operator_call("embedding_dense_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In indices_ = call.tensor("indices", indices)
    cdef int64_t num_weights_ = call.whole("num_weights", num_weights)
    cdef int64_t padding_idx_ = call.whole("padding_idx", padding_idx)
    cdef bint scale_grad_by_freq_ = scale_grad_by_freq
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding_dense_backward(call.ctx, call.out, grad_, indices_, num_weights_,
                                              padding_idx_, scale_grad_by_freq_)
    return call.end(status)


def index(input, indices, *, out=None):
    """input[indices[0], indices[1], ...], where None stands for `:`. Integer indices broadcast
    together, and negative ones count from the end. A bool or uint8 tensor is a mask over as many
    dimensions as it has, and the call waits for its count."""
    cdef Call call = operator_call("index", out)
    cdef In input_ = call.tensor("input", input)
    cdef Indices indices_ = Indices(call, "indices", indices)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index(call.ctx, call.out, input_, indices_.count, indices_.values)
    return call.end(status)


def index_put(input, indices, values, accumulate=False, *, out=None):
    """`input`, with `values` broadcast and stored at input[indices], or added there. `values` has
    the input's dtype, but one value that is stored under one mask is cast."""
    cdef Call call = operator_call("index_put", out)
    cdef In input_ = call.tensor("input", input)
    cdef Indices indices_ = Indices(call, "indices", indices)
    cdef In values_ = call.tensor("values", values)
    cdef bint accumulate_ = accumulate
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_put(call.ctx, call.out, input_, indices_.count, indices_.values, values_,
                               accumulate_)
    return call.end(status)


def where(condition, input, other, *, out=None):
    """`input` where `condition` is set, else `other`."""
    cdef Call call = operator_call("where", out)
    cdef In condition_ = call.tensor("condition", condition)
    cdef In input_ = call.tensor("input", input)
    cdef In other_ = call.tensor("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_where(call.ctx, call.out, condition_, input_, other_)
    return call.end(status)


def masked_fill(input, mask, value, *, out=None):
    """`input`, with `value` where `mask` is set."""
    cdef Call call = operator_call("masked_fill", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mask_ = call.tensor("mask", mask)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_masked_fill(call.ctx, call.out, input_, mask_, value_)
    return call.end(status)


def masked_select(input, mask, *, out=None):
    """The elements of `input` where `mask` is set, 1-d. Waits for their number."""
    cdef Call call = operator_call("masked_select", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mask_ = call.tensor("mask", mask)
    call.begin(takes_index=False)
    with nogil:
        status = clg_masked_select(call.ctx, call.out, input_, mask_)
    return call.end(status)


def masked_scatter(input, mask, source, *, out=None):
    """`input`, with the elements of `source` in turn where `mask` is set. Too few are an index
    error."""
    cdef Call call = operator_call("masked_scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mask_ = call.tensor("mask", mask)
    cdef In source_ = call.tensor("source", source)
    call.begin(takes_index=True)
    with nogil:
        status = clg_masked_scatter(call.ctx, call.out, input_, mask_, source_)
    return call.end(status)


def nonzero(input, *, out=None):
    """The coordinates of the elements that are not zero: int64, [n, rank]. Waits for n."""
    cdef Call call = operator_call("nonzero", out)
    cdef In input_ = call.tensor("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nonzero(call.ctx, call.out, input_)
    return call.end(status)


def nonzero_static(input, *, size, fill_value=-1, out=None):
    """The first `size` rows of nonzero, and `fill_value` in any that are left over. Does not
    wait."""
    cdef Call call = operator_call("nonzero_static", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t size_ = call.whole("size", size)
    cdef int64_t fill_value_ = call.whole("fill_value", fill_value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nonzero_static(call.ctx, call.out, input_, size_, fill_value_)
    return call.end(status)


def pad(input, pad, mode="constant", value=None, *, out=None):
    """`input`, padded by the amounts in `pad`: before and after the last dimension, then the one
    before it, and so on. Negative amounts crop. All modes but the constant one pad 1 to 3
    dimensions, and take a `value` of zero."""
    cdef Call call = operator_call("pad", out)
    cdef In input_ = call.tensor("input", input)
    cdef Integers pad_ = call.integers("pad", pad)
    cdef int mode_ = choice(call.name, "mode", mode, ('constant', 'reflect', 'replicate',
                            'circular'))
    value = 0 if value is None else value
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_pad(call.ctx, call.out, input_, pad_.count, pad_.values, <clg_pad_mode>mode_,
                         value_)
    return call.end(status)


def pad_backward(grad, sizes, pad, mode="constant", *, out=None):
    """The gradient of pad, for an input of shape `sizes`. It takes floating-point dtypes, unless
    the mode is constant."""
    cdef Call call = operator_call("pad_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef Integers pad_ = call.integers("pad", pad)
    cdef int mode_ = choice(call.name, "mode", mode, ('constant', 'reflect', 'replicate',
                            'circular'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_pad_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values,
                                  pad_.count, pad_.values, <clg_pad_mode>mode_)
    return call.end(status)


def gather(input, dim, index, *, out=None):
    """out[i][j] = input[index[i][j]][j] for dim 0, and likewise for any rank and dim."""
    cdef Call call = operator_call("gather", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_gather(call.ctx, call.out, input_, dim_, index_)
    return call.end(status)


def gather_backward(grad, sizes, dim, index, *, out=None):
    """Zeros of shape `sizes`, then out[index[i][j]][j] += grad[i][j] for dim 0, and likewise."""
    cdef Call call = operator_call("gather_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_gather_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                     index_)
    return call.end(status)


def scatter(input, dim, index, src, *, out=None):
    """`input`, with src[i][j] sent to [index[i][j]][j] for dim 0, and likewise."""
    cdef Call call = operator_call("scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In src_ = call.tensor("src", src)
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter(call.ctx, call.out, input_, dim_, index_, src_)
    return call.end(status)


def scatter_value(input, dim, index, value, *, out=None):
    """As scatter, with one value for all."""
    cdef Call call = operator_call("scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter_value(call.ctx, call.out, input_, dim_, index_, value_)
    return call.end(status)


def scatter_add(input, dim, index, src, *, out=None):
    """As scatter, but the sources are added."""
    cdef Call call = operator_call("scatter_add", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In src_ = call.tensor("src", src)
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter_add(call.ctx, call.out, input_, dim_, index_, src_)
    return call.end(status)


def scatter_reduce(input, dim, index, src, reduce, *, include_self=True, out=None):
    """As scatter, but the sources are reduced by sum, prod, mean, amax or amin. Without
    `include_self`, an element that any source reaches does not count its old value."""
    cdef Call call = operator_call("scatter_reduce", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In src_ = call.tensor("src", src)
    cdef int reduce_ = choice(call.name, "reduce", reduce, ('sum', 'prod', 'mean', 'amax', 'amin'))
    cdef bint include_self_ = include_self
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter_reduce(call.ctx, call.out, input_, dim_, index_, src_,
                                    <clg_reduction>reduce_, include_self_)
    return call.end(status)


def cumsum(input, dim, *, dtype=None, out=None):
    """Running sums along `dim` of `input` cast to `dtype`. By default that is the dtype of a given
    `out`, else int64 for integers and bool, else the input's."""
    cdef Call call = operator_call("cumsum", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cumsum(call.ctx, call.out, input_, dim_, dtype_)
    return call.end(status)


def select_backward(grad, sizes, dim, index, *, out=None):
    """Zeros of shape `sizes`, with `grad` broadcast into slice `index` of `dim`."""
    cdef Call call = operator_call("select_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t index_ = call.whole("index", index)
    call.begin(takes_index=False)
    with nogil:
        status = clg_select_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                     index_)
    return call.end(status)


def slice_backward(grad, sizes, dim, start, end, step=1, *, out=None):
    """Zeros of shape `sizes`, with `grad` broadcast into start:end:step of `dim`."""
    cdef Call call = operator_call("slice_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t start_ = call.bound("start", start, 0)
    cdef int64_t end_ = call.bound("end", end, INT64_MAX)
    cdef int64_t step_ = call.whole("step", step)
    call.begin(takes_index=False)
    with nogil:
        status = clg_slice_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                    start_, end_, step_)
    return call.end(status)


def select_scatter(input, src, dim, index, *, out=None):
    """`input`, with slice `index` of `dim` replaced by `src`, which has its shape and is cast."""
    cdef Call call = operator_call("select_scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef In src_ = call.tensor("src", src)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t index_ = call.whole("index", index)
    call.begin(takes_index=False)
    with nogil:
        status = clg_select_scatter(call.ctx, call.out, input_, src_, dim_, index_)
    return call.end(status)


def slice_scatter(input, src, dim=0, start=None, end=None, step=1, *, out=None):
    """`input`, with start:end:step of `dim` replaced by `src`, which has its shape and is cast."""
    cdef Call call = operator_call("slice_scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef In src_ = call.tensor("src", src)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t start_ = call.bound("start", start, 0)
    cdef int64_t end_ = call.bound("end", end, INT64_MAX)
    cdef int64_t step_ = call.whole("step", step)
    call.begin(takes_index=False)
    with nogil:
        status = clg_slice_scatter(call.ctx, call.out, input_, src_, dim_, start_, end_, step_)
    return call.end(status)
