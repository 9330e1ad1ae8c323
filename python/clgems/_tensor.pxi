cdef type tensor_class


def set_tensor_class(type subclass):
    """Names the subclass of TensorBase that results are to have."""
    global tensor_class
    tensor_class = subclass


cdef TensorBase new_tensor(ContextBase context):
    cdef TensorBase made = TensorBase.__new__(tensor_class)
    made.context = context
    made.ctx = context.ctx
    return made


@cython.no_gc_clear
cdef class TensorBase:
    """A descriptor that never changes once made, so that calls may read it without the GIL."""

    cdef clg_tensor t
    cdef Ctx ctx
    cdef readonly ContextBase context
    cdef object lender  # whoever owns the buffer, if it is not the pool's
    cdef object __weakref__

    def __init__(self):
        raise TypeError("make a tensor with clgems.from_numpy, clgems.empty or the like")

    def __dealloc__(self):
        clg_release(&self.t)

    @property
    def shape(self):
        return tuple([self.t.shape[d] for d in range(self.t.rank)])

    @property
    def dtype(self):
        return by_code[<int>self.t.dtype]

    @property
    def ndim(self):
        return self.t.rank

    def stride(self, dim=None):
        """The strides in elements, or that of `dim`."""
        strides = tuple([self.t.strides[d] for d in range(self.t.rank)])
        return strides if dim is None else strides[dim]

    def storage_offset(self):
        return self.t.offset

    def numel(self):
        return clg_numel(&self.t)

    def is_contiguous(self):
        return clg_is_contiguous(&self.t)

    cdef TensorBase share(self, clg_status status, In described):
        check(status)
        cdef TensorBase view = new_tensor(self.context)
        cdef clg_tensor retained = described[0]
        check(clg_retain(self.ctx, &retained))
        view.t = retained
        view.lender = self.lender
        return view

    def transpose(self, dim0, dim1):
        cdef clg_tensor v
        return self.share(clg_transpose(&v, &self.t, whole(dim0), whole(dim1)), &v)

    def narrow(self, dim, start, length):
        cdef clg_tensor v
        return self.share(clg_narrow(&v, &self.t, whole(dim), whole(start), whole(length)), &v)

    def select(self, dim, index):
        cdef clg_tensor v
        return self.share(clg_select(&v, &self.t, whole(dim), whole(index)), &v)

    def unsqueeze(self, dim):
        cdef clg_tensor v
        return self.share(clg_unsqueeze(&v, &self.t, whole(dim)), &v)

    def as_strided(self, size, stride, storage_offset=None):
        cdef clg_tensor v
        cdef Integers sizes = Integers(size), steps = Integers(stride)
        if sizes.count != steps.count:
            raise ValueError(f"as_strided: {sizes.count} sizes, but {steps.count} strides")
        cdef int64_t offset = self.t.offset if storage_offset is None else whole(storage_offset)
        check(clg_as_strided(&v, &self.t, sizes.count, sizes.values, steps.values, offset))
        # Wrapping checks the view against its buffer.
        return self.share(clg_wrap(self.ctx, &v, v.buffer, v.dtype, sizes.count, sizes.values,
                                   steps.values, offset), &v)

    def _slice(self, dim, start, end, step):
        cdef clg_tensor v
        return self.share(
            clg_slice(&v, &self.t, whole(dim), bound(start, 0), bound(end, INT64_MAX), bound(step, 1)),
            &v)

    def _permute(self, dims):
        cdef clg_tensor v
        cdef Integers order = Integers(dims)
        return self.share(clg_permute(&v, &self.t, order.count, order.values), &v)

    def _expand(self, shape):
        cdef clg_tensor v
        cdef Integers sizes = Integers(shape)
        return self.share(clg_expand(&v, &self.t, sizes.count, sizes.values), &v)

    def _view(self, shape):
        cdef clg_tensor v
        cdef Integers sizes = Integers(shape)
        return self.share(clg_reshape(&v, &self.t, sizes.count, sizes.values), &v)

    def _view_dtype(self, dtype wanted not None):
        cdef clg_tensor v
        return self.share(clg_view_dtype(&v, &self.t, wanted.code), &v)

    def _upload(self, const uint8_t[::1] host not None):
        cdef const void *data = &host[0] if host.shape[0] else NULL
        with nogil:
            check(clg_upload(self.ctx, &self.t, data, host.shape[0]))

    def _download(self, uint8_t[::1] host not None):
        cdef void *data = &host[0] if host.shape[0] else NULL
        with nogil:
            check_wait(self.ctx, clg_download(self.ctx, data, host.shape[0], &self.t))

    def _buffer_handle(self):
        return <uintptr_t>self.t.buffer


cdef int64_t bound(value, int64_t default) except? -1:
    """A slice's start, end or step, which Python lets be None or of any size."""
    return default if value is None else max(INT64_MIN, min(operator.index(value), INT64_MAX))


def empty(ContextBase context not None, shape, dtype of not None):
    cdef Integers sizes = Integers(shape)
    cdef TensorBase r = new_tensor(context)
    with nogil:
        check(clg_empty(r.ctx, &r.t, of.code, sizes.count, sizes.values))
    return r


def wrap(ContextBase context not None, lender, uintptr_t buffer, dtype of not None, shape, strides,
         int64_t offset):
    cdef Integers sizes = Integers(shape), steps = Integers(strides)
    cdef TensorBase r = new_tensor(context)
    check(clg_wrap(r.ctx, &r.t, <cl_mem>buffer, of.code, sizes.count, sizes.values, steps.values, offset))
    check(clg_retain(r.ctx, &r.t))
    r.lender = lender
    return r
