@cython.final
@cython.freelist(8)
cdef class Call:
    """One call of the library. It takes the arguments, and then `begin` and `end` enclose the C
    function: in the thread's error scope, and in order with any queue that shares an operand."""

    cdef str name
    cdef ContextBase context
    cdef Ctx ctx
    cdef type tensor_class  # of the first operand, and so of the result
    cdef TensorBase result  # None for a call that writes nothing
    cdef Out out
    cdef bint allocates
    cdef tuple sources, peers  # of all operands
    cdef clg_error_scope *outer_scope
    cdef clg_tensor numbers[4]  # as many as an operator has operands
    cdef int number_count

    def __cinit__(self, str name):
        self.name = name
        self.sources = self.peers = ()

    cdef int join(self, ContextBase context) except -1:
        if self.context is not None and context is not self.context:
            raise ValueError(f"{self.name}: the tensors belong to different contexts; "
                             "move one with .to(context)")
        self.context = context
        self.ctx = context.ctx
        return 0

    cdef In tensor(self, str name, value) except NULL:
        """The caller keeps `value` alive."""
        cdef TensorBase operand = as_tensor(self.name, name, value), base = operand.root()
        self.join(operand.home)
        if self.tensor_class is None:
            self.tensor_class = type(operand)
        if base.sources:
            self.sources = merged_rounds(self.sources, base.sources)
        if base.peer is not None and base.peer not in self.peers:
            self.peers += (base.peer,)
        return &operand.t

    cdef In operand(self, str name, value) except NULL:
        """A tensor or a number."""
        if isinstance(value, TensorBase):
            return self.tensor(name, value)
        self.numbers[self.number_count] = number_operand(self.name, name, value)
        self.number_count += 1
        return &self.numbers[self.number_count - 1]

    cdef In optional_tensor(self, str name, value) except? NULL:
        if value is None:
            return NULL
        return self.tensor(name, value)

    cdef In optional_operand(self, str name, value) except? NULL:
        if value is None:
            return NULL
        return self.operand(name, value)

    cdef clg_scalar optional_scalar(self, str name, value) except *:
        cdef clg_scalar absent
        memset(&absent, 0, sizeof(absent))
        return absent if value is None else self.scalar(name, value)

    cdef int64_t whole(self, str name, value) except? -1:
        return whole(self.name, name, value)

    cdef int64_t bound(self, str name, value, int64_t default) except? -1:
        return bound(self.name, name, value, default)

    cdef clg_scalar scalar(self, str name, value) except *:
        return scalar(self.name, name, value)

    cdef clg_scalar real_or_default(self, str name, value) except *:
        return clg_int(0) if value is None else clg_float(as_number(self.name, name, value))

    cdef Integers integers(self, str name, value):
        return Integers(self.name, name, value)

    cdef int require_a_tensor(self) except -1:
        if self.context is None:
            raise TypeError(f"{self.name}: the operands are all numbers; one must be a tensor")
        return 0

    cdef int pass_sources_to(self, TensorBase written) except -1:
        cdef TensorBase base
        if self.sources:
            base = written.root()
            base.sources = merged_rounds(base.sources, self.sources)
        return 0

    cdef int begin(self, bint takes_index) except -1:
        """`takes_index`: the values of an operand may turn out to be an index error."""
        self.require_a_tensor()
        cdef Reporter reporter = own_reporter(self.context)
        if self.allocates:
            self.result = new_tensor(self.tensor_class, self.context)
        if takes_index:
            self.sources = merged_rounds(self.sources, (open_round(self.context, reporter),))
        if self.result is not None:
            self.out = &self.result.t
            self.pass_sources_to(self.result)
        for peer in self.peers:
            peer.before_call(self.context)
        self.outer_scope = clg_enter_error_scope(reporter.scope)
        return 0

    cdef int leave(self) except -1:
        clg_enter_error_scope(self.outer_scope)
        for peer in self.peers:
            peer.after_call(self.context)
        return 0

    cdef TensorBase end(self, clg_status status):
        try:
            check(status)
        finally:
            self.leave()
        return self.result


cdef Call operator_call(str name, out):
    """With None for `out`, the library allocates the result."""
    cdef Call call = Call(name)
    call.allocates = out is None
    if out is not None:
        call.tensor("out", out)
        call.result = out
    return call


cdef tuple tensors_in(Call call, str name, given, bint may_be_one):
    if not hasattr(given, "__iter__") or (isinstance(given, TensorBase) and not may_be_one):
        raise wrong_type(call.name, name, given, "a sequence of tensors", "put it in a tuple")
    return tuple(given)


@cython.final
cdef class Tensors:
    """A list of one tensor or more, for C."""

    cdef tuple held
    cdef int count
    cdef clg_tensor *values

    def __cinit__(self, Call call, str name, given):
        cdef str label = "each of " + name
        self.held = tensors_in(call, name, given, may_be_one=True)
        self.count = len(self.held)
        if self.count == 0:
            raise ValueError(f"{call.name}: {name} is empty; give at least one")
        self.values = <clg_tensor *>zeroed(self.count, sizeof(clg_tensor))
        for i, item in enumerate(self.held):
            self.values[i] = call.tensor(label, item)[0]

    def __dealloc__(self):
        PyMem_Free(self.values)


@cython.final
cdef class Indices:
    """A list of index tensors for C, with NULL for each None."""

    cdef tuple held
    cdef int count
    cdef In *values

    def __cinit__(self, Call call, str name, given):
        cdef str label = "each of " + name
        self.held = tensors_in(call, name, given, may_be_one=False)
        self.count = len(self.held)
        self.values = <In *>zeroed(self.count, sizeof(In))
        for i, item in enumerate(self.held):
            if item is not None:
                self.values[i] = call.tensor(label, item)

    def __dealloc__(self):
        PyMem_Free(self.values)
