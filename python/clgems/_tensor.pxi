cdef TensorBase new_tensor(type tensor_class, ContextBase context):
    """`tensor_class` is the subclass that has the methods. A result has that of its operands."""
    cdef TensorBase made = TensorBase.__new__(tensor_class)
    made.home = context
    made.ctx = context.ctx
    made.sources = ()
    return made


@cython.no_gc_clear
cdef class TensorBase:
    """A descriptor that never changes once made, so that calls may read it without the GIL."""

    cdef clg_tensor t
    cdef Ctx ctx
    cdef ContextBase home
    cdef TensorBase base  # of a view; None in the tensor that the memory came with
    # What all views of the memory share is kept in that tensor:
    cdef object lender  # whoever owns the buffer, if it is not the pool's
    cdef object peer  # keeps the order with PyOpenCL's use of it; see _pyopencl.py
    cdef tuple sources  # the Rounds that its contents came from; see _index_errors.pxi
    cdef object __weakref__

    def __init__(self):
        raise TypeError("make a tensor with clgems.from_numpy, clgems.empty or the like")

    def __dealloc__(self):
        clg_release(&self.t)

    cdef TensorBase root(self):
        return self if self.base is None else self.base

    @property
    def context(self):
        """The context that the tensor's memory and operators belong to."""
        return self.home

    @property
    def shape(self):
        """The size of each dimension."""
        return tuple([self.t.shape[d] for d in range(self.t.rank)])

    @property
    def dtype(self):
        """The type of the elements."""
        return by_code[<int>self.t.dtype]

    @property
    def ndim(self):
        """The number of dimensions."""
        return self.t.rank

    def stride(self, dim=None):
        """The strides in elements, or that of `dim`."""
        strides = tuple([self.t.strides[d] for d in range(self.t.rank)])
        return strides if dim is None else strides[position_of_dim("stride", dim, self.t.rank)]

    def size(self, dim=None):
        """The shape, or the size of `dim`."""
        return self.shape if dim is None else self.shape[position_of_dim("size", dim, self.t.rank)]

    def storage_offset(self):
        """How many elements of the memory lie before the first."""
        return self.t.offset

    def numel(self):
        """The number of elements."""
        return clg_numel(&self.t)

    def is_contiguous(self):
        """Whether the elements lie in row-major order without gaps."""
        return clg_is_contiguous(&self.t)

    cdef TensorBase share(self, clg_status status, In described):
        check(status)
        cdef TensorBase view = new_tensor(type(self), self.home)
        cdef clg_tensor retained = described[0]
        check(clg_retain(self.ctx, &retained))
        view.t = retained
        view.base = self.root()
        return view

    def transpose(self, dim0, dim1):
        """A view with those two dimensions exchanged."""
        cdef clg_tensor v
        cdef int64_t a = whole("transpose", "dim0", dim0), b = whole("transpose", "dim1", dim1)
        return self.share(clg_transpose(&v, &self.t, a, b), &v)

    def narrow(self, dim, start, length):
        """A view of `length` slices of `dim`, from `start` on."""
        cdef clg_tensor v
        cdef int64_t d = whole("narrow", "dim", dim), first = whole("narrow", "start", start)
        return self.share(clg_narrow(&v, &self.t, d, first, whole("narrow", "length", length)), &v)

    def select(self, dim, index):
        """A view of one slice of `dim`, without that dimension."""
        cdef clg_tensor v
        cdef int64_t d = whole("select", "dim", dim), i = whole("select", "index", index)
        return self.share(clg_select(&v, &self.t, d, i), &v)

    def unsqueeze(self, dim):
        """A view with a new dimension of size 1 at `dim`."""
        cdef clg_tensor v
        return self.share(clg_unsqueeze(&v, &self.t, whole("unsqueeze", "dim", dim)), &v)

    def as_strided(self, size, stride, storage_offset=None):
        """A view in any layout that stays within the memory of the tensor's base."""
        cdef clg_tensor v
        cdef Integers sizes = Integers("as_strided", "size", size)
        cdef Integers steps = Integers("as_strided", "stride", stride)
        if sizes.count != steps.count:
            raise ValueError(f"as_strided: {sizes.count} sizes, but {steps.count} strides")
        cdef int64_t offset = self.t.offset
        if storage_offset is not None:
            offset = whole("as_strided", "storage_offset", storage_offset)
        check(clg_as_strided(&v, &self.t, sizes.count, sizes.values, steps.values, offset))
        # Wrapping checks the view against its buffer.
        cdef clg_status status = clg_wrap(self.ctx, &v, v.buffer, v.dtype, sizes.count,
                                          sizes.values, steps.values, offset)
        if status == CLG_ERROR_ARGUMENT:
            raise ValueError(f"as_strided: {clg_last_error().decode().removeprefix('wrap: ')}")
        return self.share(status, &v)

    def _slice(self, dim, start, stop, step):
        cdef clg_tensor v
        cdef int64_t first = bound("slice", "start", start, 0)
        cdef int64_t end = bound("slice", "stop", stop, INT64_MAX)
        cdef int64_t by = bound("slice", "step", step, 1)
        return self.share(clg_slice(&v, &self.t, dim, first, end, by), &v)

    def _permute(self, dims):
        cdef clg_tensor v
        cdef Integers order = Integers("permute", "dims", dims)
        return self.share(clg_permute(&v, &self.t, order.count, order.values), &v)

    def _expand(self, sizes):
        cdef clg_tensor v
        cdef Integers shape = Integers("expand", "sizes", sizes)
        return self.share(clg_expand(&v, &self.t, shape.count, shape.values), &v)

    def _view(self, str where, shape):
        cdef clg_tensor v
        cdef Integers sizes = Integers(where, "shape", shape)
        return self.share(clg_reshape(&v, &self.t, sizes.count, sizes.values), &v)

    def _view_dtype(self, dtype):
        cdef clg_tensor v
        return self.share(clg_view_dtype(&v, &self.t, as_dtype("view", dtype).code), &v)

    def _pooled_base(self):
        """The contiguous tensor that this one is a view of, if that has memory from the pool."""
        return self.base if self.root().lender is None else None

    def _same_view_of(self, TensorBase other not None):
        """This view, but of a copy of its pooled base."""
        cdef clg_tensor v = self.t
        v.buffer = other.t.buffer
        v.owner = NULL
        return other.share(CLG_OK, &v)

    @property
    def _peer(self):
        return self.root().peer

    @_peer.setter
    def _peer(self, peer):
        self.root().peer = peer

    def _upload(self, const uint8_t[::1] host not None):
        cdef const void *data = &host[0] if host.shape[0] else NULL
        cdef Call call = operator_call("upload", self)
        call.begin(takes_index=False)
        with nogil:
            status = clg_upload(call.ctx, call.out, data, host.shape[0])
        call.end(status)

    def _download(self, uint8_t[::1] host not None):
        cdef void *data = &host[0] if host.shape[0] else NULL
        cdef Call call = Call("download")
        cdef In source = call.tensor("self", self)
        cdef clg_status status
        call.begin(takes_index=False)
        try:
            with nogil:
                status = clg_download(call.ctx, data, host.shape[0], source)
            raise_own_error(self.home, status)
            raise_errors_of_others(self.home, call.sources)
            settle_abandoned(self.home)
        finally:
            call.leave()

    def _buffer_handle(self):
        return <uintptr_t>self.t.buffer


cdef int position_of_dim(str where, dim, int rank) except -1:
    """The position of a possibly negative `dim` among `rank` dimensions of a shape."""
    position = as_integer(where, "dim", dim)
    if not -rank <= position < rank:
        raise IndexError(f"{where}: dim {position} is out of range for {rank} dimensions")
    return position % rank


def empty(type tensor_class, str where, context, size, dtype):
    cdef Integers sizes = Integers(where, "size", size)
    cdef clg_dtype code = as_dtype(where, dtype).code
    cdef TensorBase made = new_tensor(tensor_class, as_context(where, context))
    with nogil:
        check(clg_empty(made.ctx, &made.t, code, sizes.count, sizes.values))
    return made


def wrap(type tensor_class, ContextBase context not None, lender, uintptr_t buffer,
         dtype of not None, shape, strides, int64_t offset):
    cdef Integers sizes = Integers("wrap", "shape", shape)
    cdef Integers steps = Integers("wrap", "strides", strides)
    cdef TensorBase made = new_tensor(tensor_class, context)
    check(clg_wrap(made.ctx, &made.t, <cl_mem>buffer, of.code, sizes.count, sizes.values,
                   steps.values, offset))
    check(clg_retain(made.ctx, &made.t))
    made.lender = lender
    return made
