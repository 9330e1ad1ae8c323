@cython.final
cdef class Outputs:
    """The outputs of a call that has several, as a list for C. Make it after the inputs."""

    cdef Call call
    cdef list tensors
    cdef clg_tensor *values
    cdef unsigned unwanted  # a bit for each

    def __cinit__(self, Call call, given, int count, bint may_skip=False):
        """`given` has a tensor for each, or None for one to allocate; or is None for all. With
        `may_skip`, False stands for one that is not wanted."""
        self.call = call
        self.tensors = [None] * count if given is None else (
            list(given) if isinstance(given, (tuple, list)) else [given])
        if len(self.tensors) != count:
            raise ValueError(f"{call.name}: out has {len(self.tensors)} tensors, expected {count}")
        self.values = <clg_tensor *>zeroed(count, sizeof(clg_tensor))
        for i in range(count):
            if may_skip and self.tensors[i] is False:
                self.tensors[i] = None
                self.unwanted |= 1 << i
            elif self.tensors[i] is not None:
                self.values[i] = call.tensor("out", self.tensors[i])[0]
        call.require_a_tensor()
        for i in range(count):
            if may_skip and not self.at(i):
                continue
            if self.tensors[i] is None:
                self.tensors[i] = new_tensor(call.tensor_class, call.context)
            call.pass_sources_to(self.tensors[i])

    def __dealloc__(self):
        PyMem_Free(self.values)

    cdef clg_tensor *at(self, int i) noexcept nogil:
        return NULL if self.unwanted >> i & 1 else &self.values[i]

    cdef tuple end(self, clg_status status):
        """Ends the call, and gives the new tensors what it allocated."""
        cdef TensorBase tensor
        for i in range(len(self.tensors)):
            tensor = self.tensors[i]
            if tensor is not None and tensor.t.dtype == CLG_NONE:
                tensor.t = self.values[i]
        self.call.end(status)
        return tuple(self.tensors)
