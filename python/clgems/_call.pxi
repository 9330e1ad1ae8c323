@cython.final
@cython.freelist(8)
cdef class Call:
    """One call of the library. It takes the arguments, and then `with` encloses the C function:
    in the thread's error scope, and in order with any other queue that shares an operand."""

    cdef str name
    cdef ContextBase context
    cdef Ctx ctx
    cdef TensorBase result  # None for a call that writes nothing
    cdef Out out
    cdef bint allocates, takes_index
    cdef tuple sources, peers  # of all operands
    cdef clg_error_scope *outer_scope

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
        if base.sources:
            self.sources = merged_rounds(self.sources, base.sources)
        if base.peer is not None and base.peer not in self.peers:
            self.peers += (base.peer,)
        return &operand.t

    cdef In index(self, str name, value) except NULL:
        """A tensor whose values may turn out to be an index error."""
        self.takes_index = True
        return self.tensor(name, value)

    cdef int64_t whole(self, str name, value) except? -1:
        return whole(self.name, name, value)

    cdef int64_t bound(self, str name, value, int64_t default) except? -1:
        return bound(self.name, name, value, default)

    cdef clg_scalar scalar(self, str name, value) except *:
        return scalar(self.name, name, value)

    cdef Integers integers(self, str name, value):
        return Integers(self.name, name, value)

    def __enter__(self):
        cdef Reporter reporter = own_reporter(self.context)
        cdef TensorBase base
        if self.allocates:
            self.result = new_tensor(self.context)
        if self.takes_index:
            self.sources = merged_rounds(self.sources, (open_round(self.context, reporter),))
        if self.result is not None:
            self.out = &self.result.t
            if self.sources:
                base = self.result.root()
                base.sources = merged_rounds(base.sources, self.sources)
        for peer in self.peers:
            peer.before_call(self.context)
        self.outer_scope = clg_enter_error_scope(reporter.scope)

    def __exit__(self, kind, error, traceback):
        clg_enter_error_scope(self.outer_scope)
        for peer in self.peers:
            peer.after_call(self.context)


cdef Call operator_call(str name, out):
    """With None for `out`, the library allocates the result."""
    cdef Call call = Call(name)
    call.allocates = out is None
    if out is not None:
        call.tensor("out", out)
        call.result = out
    return call


@cython.final
cdef class Tensors:
    """A list of tensors for C: by value, and by pointers. A list of indices may hold None."""

    cdef tuple held
    cdef int count
    cdef clg_tensor *values
    cdef In *pointers

    def __cinit__(self, Call call, str name, given, bint are_indices):
        cdef str label = "each of " + name
        if not hasattr(given, "__iter__") or (are_indices and isinstance(given, TensorBase)):
            raise wrong_type(call.name, name, given, "a sequence of tensors", "put it in a tuple")
        self.held = tuple(given)
        self.count = len(self.held)
        self.values = <clg_tensor *>PyMem_Calloc(self.count + 1, sizeof(clg_tensor))
        self.pointers = <In *>PyMem_Calloc(self.count + 1, sizeof(In))
        if not self.values or not self.pointers:
            raise MemoryError()
        for i, item in enumerate(self.held):
            if not are_indices:
                self.values[i] = call.tensor(label, item)[0]
            elif item is not None:
                self.pointers[i] = call.index(label, item)

    def __dealloc__(self):
        PyMem_Free(self.values)
        PyMem_Free(self.pointers)
