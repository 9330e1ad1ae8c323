# cython: language_level=3, auto_pickle=False
"""The C library's contexts, tensors and operators. Every check and message is the library's own."""

cimport cython
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport INT64_MAX, INT64_MIN, int32_t, int64_t, uint8_t, uintptr_t
from libc.string cimport memset

from clgems._api cimport *

import numbers
import operator
import os

__version__ = clg_version().decode()


cdef int check(clg_status status) except -1 nogil:
    if status == CLG_OK:
        return 0
    with gil:
        kinds = {CLG_ERROR_ARGUMENT: ValueError, CLG_ERROR_INDEX: IndexError,
                 CLG_ERROR_MEMORY: MemoryError}
        raise kinds.get(status, RuntimeError)(clg_last_error().decode(errors="replace"))


cdef int check_wait(Ctx ctx, clg_status status) except -1 nogil:
    """For the calls that report an earlier index error, which is raised only once."""
    if status != CLG_ERROR_INDEX:
        return check(status)
    try:
        check(status)
    finally:
        clg_clear_error(ctx)


cdef int64_t whole(value) except? -1:
    value = operator.index(value)
    if not INT64_MIN <= value <= INT64_MAX:
        raise ValueError(f"{value} does not fit int64")
    return value


cdef clg_scalar scalar(value) except *:
    if not isinstance(value, (int, float)) and getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, (int, numbers.Integral)):
        return clg_int(whole(value))
    if isinstance(value, (float, numbers.Real)):
        return clg_float(value)
    raise TypeError(f"expected a number, not {type(value).__name__}")


@cython.final
cdef class Integers:
    """A list of integers for C, from a sequence or a single one."""

    cdef int count
    cdef int64_t *values

    def __cinit__(self, given):
        given = (given,) if isinstance(given, (int, numbers.Integral)) else tuple(given)
        self.count = len(given)
        self.values = <int64_t *>PyMem_Calloc(self.count + 1, sizeof(int64_t))
        if not self.values:
            raise MemoryError()
        for i in range(self.count):
            self.values[i] = whole(given[i])

    def __dealloc__(self):
        PyMem_Free(self.values)


@cython.final
cdef class dtype:
    """The type of a tensor's elements, such as clgems.float32."""

    cdef clg_dtype code
    cdef readonly str name
    cdef readonly size_t itemsize
    cdef readonly bint is_floating_point

    def __init__(self):
        raise TypeError("use the dtypes that there are, such as clgems.float32")

    def __repr__(self):
        return f"clgems.{self.name}"

    def __reduce__(self):
        return self.name


cdef dtype make_dtype(clg_dtype code):
    cdef dtype made = dtype.__new__(dtype)
    made.code = code
    made.name = clg_dtype_name(code).decode()
    made.itemsize = clg_dtype_size(code)
    made.is_floating_point = code >= CLG_FLOAT16
    return made


cdef list by_code = [make_dtype(<clg_dtype>code) for code in range(<int>CLG_FLOAT64 + 1)]
DTYPES = {known.name: known for known in by_code[1:]}
globals().update({name: known for name, known in DTYPES.items()})


cdef clg_dtype code_of(dtype given):
    return CLG_NONE if given is None else given.code


include "_context.pxi"
include "_tensor.pxi"
include "_operators.pxi"


cdef struct DLTensorHead:
    # DLPack's DLTensor, as far as its dtype.
    void *data
    int32_t device_type, device_id, ndim
    uint8_t code, bits


def retag_dlpack(capsule, int old_code, int new_code):
    """Changes the type code of a 16-bit tensor in a DLPack capsule, and says whether it did.

    NumPy does the exchange but has no bfloat16, which so passes through it as int16.
    """
    cdef DLTensorHead *tensor = <DLTensorHead *>PyCapsule_GetPointer(capsule, "dltensor")
    if tensor.code != old_code or tensor.bits != 16:
        return False
    tensor.code = new_code
    return True
