# cython: language_level=3, auto_pickle=False
"""The C library's contexts, tensors and operators. It checks their values; this, their types."""

cimport cython
from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from cpython.pylifecycle cimport Py_AtExit
from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_IsValid
from libc.stdint cimport INT64_MAX, INT64_MIN, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdint cimport uintptr_t
from libc.signal cimport SIG_DFL, SIGINT, raise_, signal
from libc.stdio cimport fputs, stderr
from libc.string cimport memset

from clgems._api cimport *

import builtins
import collections
import numbers
import operator
import os
import threading
import weakref

import numpy as np

__version__ = clg_version().decode()


cdef object exception_for(clg_status status):
    kinds = {CLG_ERROR_ARGUMENT: ValueError, CLG_ERROR_INDEX: IndexError,
             CLG_ERROR_MEMORY: MemoryError}
    return kinds.get(status, RuntimeError)(clg_last_error().decode(errors="replace"))


cdef int check(clg_status status) except -1 nogil:
    if status == CLG_OK:
        return 0
    if status == CLG_ERROR_INTERRUPTED:
        return -1  # with the exception that the signal's handler raised
    with gil:
        raise exception_for(status)


include "_dtype.pxi"
include "_arguments.pxi"
include "_context.pxi"
include "_index_errors.pxi"
include "_tensor.pxi"
include "_call.pxi"
include "_outputs.pxi"
include "_operators.pxi"
include "_fused.pxi"
include "_random.pxi"
include "_overloads.pxi"
include "_dlpack.pxi"
