@cython.final
cdef class Outputs:
    """The outputs of a call that has several, as a list for C. Make it after the inputs."""

    cdef Call call
    cdef list tensors
    cdef clg_tensor *values

    def __cinit__(self, Call call, given, int count):
        """`given` has a tensor for each, or None for one to allocate; or is None for all."""
        self.call = call
        self.tensors = [None] * count if given is None else (
            list(given) if isinstance(given, (tuple, list)) else [given])
        if len(self.tensors) != count:
            raise ValueError(f"{call.name}: out has {len(self.tensors)} tensors, expected {count}")
        self.values = <clg_tensor *>zeroed(count, sizeof(clg_tensor))
        for i in range(count):
            if self.tensors[i] is not None:
                self.values[i] = call.tensor("out", self.tensors[i])[0]
        call.require_a_tensor()
        for i in range(count):
            if self.tensors[i] is None:
                self.tensors[i] = new_tensor(call.tensor_class, call.context)
            call.pass_sources_to(self.tensors[i])

    def __dealloc__(self):
        PyMem_Free(self.values)

    cdef tuple end(self, clg_status status):
        """Ends the call, and gives the new tensors what it allocated."""
        cdef TensorBase tensor
        for i in range(len(self.tensors)):
            tensor = self.tensors[i]
            if tensor.t.dtype == CLG_NONE:
                tensor.t = self.values[i]
        self.call.end(status)
        return tuple(self.tensors)
