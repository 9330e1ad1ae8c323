# The operators whose Python signature the table cannot state.


def repeat_interleave(input, repeats=None, dim=None, *, output_size=None, out=None):
    """Each slice along `dim`, `repeats` times over. With one argument: each i, input[i] times."""
    cdef Call call = operator_call("repeat_interleave", out)
    cdef In x = call.tensor("input", input)
    cdef In counts = call.tensor("repeats", repeats) if isinstance(repeats, TensorBase) else NULL
    cdef int64_t count = 0 if repeats is None or counts else call.whole("repeats", repeats)
    cdef int64_t d = CLG_FLATTEN if dim is None else call.whole("dim", dim)
    cdef int64_t size = CLG_UNKNOWN_SIZE
    if output_size is not None:
        size = call.whole("output_size", output_size)
        if size < 0:
            raise ValueError(f"repeat_interleave: output_size is negative: {size}")
    if repeats is None and dim is not None:
        raise TypeError("repeat_interleave: dim needs repeats")
    call.begin(takes_index=repeats is None or counts != NULL)
    with nogil:
        if repeats is None:
            status = clg_repeat_indices(call.ctx, call.out, x, size)
        elif counts:
            status = clg_repeat_interleave_tensor(call.ctx, call.out, x, counts, d, size)
        else:
            status = clg_repeat_interleave(call.ctx, call.out, x, count, d, size)
    return call.end(status)


def roll(input, shifts, dims=None, *, out=None):
    """`input`, shifted round along `dims`; without them, as if it were flat."""
    cdef Call call = operator_call("roll", out)
    cdef In x = call.tensor("input", input)
    cdef Integers by = call.integers("shifts", shifts)
    cdef Integers along = call.integers("dims", () if dims is None else dims)
    if along.count and along.count != by.count:
        raise ValueError(f"roll: {by.count} shifts, but {along.count} dims")
    call.begin(takes_index=False)
    with nogil:
        status = clg_roll(call.ctx, call.out, x, by.count, by.values,
                          along.values if along.count else NULL)
    return call.end(status)


cdef Call making_call(str name, type tensor_class, context, out):
    """The result's class and context are those of `out`, if there is one."""
    cdef Call call = operator_call(name, out)
    if out is None:
        call.join(as_context(name, context))
        call.tensor_class = tensor_class
    return call


def arange(type tensor_class, context, start, end, step, dtype, out):
    cdef Call call = making_call("arange", tensor_class, context, out)
    cdef clg_scalar first = call.scalar("start", start), last = call.scalar("end", end)
    cdef clg_scalar by = call.scalar("step", step)
    cdef clg_dtype code = code_of("arange", dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_arange(call.ctx, call.out, first, last, by, code)
    return call.end(status)


def linspace(type tensor_class, context, start, end, steps, dtype, out):
    cdef Call call = making_call("linspace", tensor_class, context, out)
    cdef clg_scalar first = call.scalar("start", start), last = call.scalar("end", end)
    cdef int64_t count = call.whole("steps", steps)
    cdef clg_dtype code = code_of("linspace", dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_linspace(call.ctx, call.out, first, last, count, code)
    return call.end(status)


def eye(type tensor_class, context, n, m, dtype, out):
    cdef Call call = making_call("eye", tensor_class, context, out)
    cdef int64_t rows = call.whole("n", n), columns = call.whole("m", m)
    cdef clg_dtype code = code_of("eye", dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_eye(call.ctx, call.out, rows, columns, code)
    return call.end(status)
