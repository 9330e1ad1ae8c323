# The generator's state, and the random operators whose Python signature the table cannot state.


@cython.final
cdef class GeneratorState:
    """A clg_generator. Calls advance it without the GIL, so their callers must take turns."""

    cdef clg_generator state

    def __cinit__(self, uint64_t seed, uint64_t offset):
        self.state.seed = seed
        self.state.offset = offset

    @property
    def seed(self):
        return self.state.seed

    @property
    def offset(self):
        return self.state.offset

    @offset.setter
    def offset(self, uint64_t offset):
        self.state.offset = offset


def randint(out, low, high, GeneratorState generator not None):
    """With None for `high`, up to the greatest integer that the dtype counts to."""
    cdef Call call = operator_call("randint", as_tensor("randint", "out", out))
    cdef int64_t low_ = call.whole("low", low)
    cdef int64_t high_ = CLG_NO_BOUND if high is None else call.whole("high", high)
    if high is not None and high_ == CLG_NO_BOUND:
        raise ValueError(f"randint: low {low_} is not less than high {high_}")
    call.begin(takes_index=False)
    with nogil:
        status = clg_randint(call.ctx, call.out, low_, high_, &generator.state)
    return call.end(status)


def dropout(out, bint wants_mask, input, p, bint train, GeneratorState generator not None):
    """The result, and the mask or None."""
    cdef Call call = operator_call("dropout", out)
    cdef In input_ = call.tensor("input", input)
    cdef clg_scalar p_ = call.scalar("p", p)
    cdef TensorBase mask = new_tensor(call.tensor_class, call.context) if wants_mask else None
    cdef Out mask_ = &mask.t if wants_mask else NULL
    call.begin(takes_index=False)
    with nogil:
        status = clg_dropout(call.ctx, call.out, mask_, input_, p_, train, &generator.state)
    return call.end(status), mask
