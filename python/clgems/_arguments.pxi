# Python's values as C's. Each function takes the names of the caller and of its argument, for the
# message. Cython's own conversions are not used: they cut off fractions, and name internal types.


cdef object wrong_type(str where, str name, value, str wanted, str remedy=""):
    kind = type(value)
    found = kind.__name__ if kind.__module__ == "builtins" else (
        f"{kind.__module__.partition('.')[0]}.{kind.__name__}")
    if isinstance(value, TensorBase):
        found = f"a tensor of {value.dtype.name} and shape {list(value.shape)}"
    return TypeError(f"{where}: {name} must be {wanted}, not {found}{remedy and '; '}{remedy}")


cpdef TensorBase as_tensor(str where, str name, value):
    """`value`, which must be a tensor."""
    if isinstance(value, TensorBase):
        return value
    maker = "from_dlpack" if hasattr(value, "__dlpack__") else "tensor"
    raise wrong_type(where, name, value, "a clgems.Tensor", f"make one with clgems.{maker}")


cpdef ContextBase as_context(str where, value):
    """`value`, which must be a context."""
    if isinstance(value, ContextBase):
        return value
    raise wrong_type(where, "context", value, "a clgems.Context",
                     "open one with clgems.Context(device)")


cpdef object as_number(str where, str name, value):
    """A Python bool, int or float, from a number or from anybody's 0-d tensor."""
    if getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, (int, float)):
        return value
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    raise wrong_type(where, name, value, "a number or a 0-d tensor")


cpdef object as_integer(str where, str name, value):
    """A Python int of any size, from an integer or from a tensor that holds just one."""
    if type(value) is int:
        return value
    if isinstance(value, TensorBase) and value.numel() == 1 and not value.dtype.is_floating_point:
        return int(value.item())
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_type(where, name, value, "an integer") from None


cdef int64_t whole(str where, str name, value) except? -1:
    cdef int overflow
    value = as_integer(where, name, value)
    cdef int64_t converted = PyLong_AsLongLongAndOverflow(value, &overflow)
    if overflow:
        raise ValueError(f"{where}: {name} {value} does not fit int64")
    return converted


cdef int64_t bound(str where, str name, value, int64_t default) except? -1:
    """A slice's start, end or step, which Python lets be None or of any size."""
    if value is None:
        return default
    return builtins.max(INT64_MIN, builtins.min(as_integer(where, name, value), INT64_MAX))


cdef clg_scalar scalar(str where, str name, value) except *:
    if type(value) is not float and type(value) is not int:
        value = as_number(where, name, value)
    return clg_int(whole(where, name, value)) if isinstance(value, int) else clg_float(value)


cpdef bint is_operand(value):
    """Whether it is a tensor, or a number: also NumPy's, or another library's 0-d tensor."""
    return isinstance(value, (TensorBase, float, int, numbers.Real)) or (
        getattr(value, "ndim", None) == 0)


def refuse_equality(other):
    """Python's own answer for what has elements would be by identity, and pass for a mask."""
    if isinstance(other, (list, tuple, numbers.Number)) or hasattr(other, "dtype"):
        raise wrong_type("==", "other", other, "a clgems.Tensor or a real number")


cdef clg_tensor number_operand(str where, str name, value) except *:
    if type(value) is not float and type(value) is not int:
        if not is_operand(value):
            maker = "from_dlpack" if hasattr(value, "__dlpack__") else "tensor"
            raise wrong_type(where, name, value, "a clgems.Tensor or a number",
                             f"make a tensor with clgems.{maker}")
        value = as_number(where, name, value)
    cdef clg_tensor number = clg_number(scalar(where, name, value))
    if type(value) is builtins.bool:
        number.dtype = CLG_BOOL
    return number


cdef int choice(str where, str name, value, tuple choices) except -1:
    """The position of `value` among the choices, which is its enumerator in C."""
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{where}: {name} is {value!r}, expected one of {', '.join(choices)}")
    return choices.index(value)


cpdef bint is_sequence(given):
    """Whether it has items, which a 0-d tensor or array has not."""
    return isinstance(given, (tuple, list)) or (
        hasattr(given, "__iter__") and getattr(given, "ndim", 1) != 0)


cpdef tuple as_tuple(given):
    """The items of a sequence, or else the one that is given."""
    return tuple(given) if is_sequence(given) else (given,)


cdef void *zeroed(size_t count, size_t size) except NULL:
    """An array for C, never NULL even if it is empty. PyMem_Free frees it."""
    cdef void *memory = PyMem_Calloc(count + 1, size)
    if not memory:
        raise MemoryError()
    return memory


@cython.final
cdef class Integers:
    """A list of integers for C, from a sequence or a single one."""

    cdef int count
    cdef int64_t *values

    def __cinit__(self, str where, str name, given):
        cdef tuple items = as_tuple(given)
        cdef str label = "each of " + name
        self.count = len(items)
        self.values = <int64_t *>zeroed(self.count, sizeof(int64_t))
        for i in range(self.count):
            self.values[i] = whole(where, label, items[i])

    def __dealloc__(self):
        PyMem_Free(self.values)
