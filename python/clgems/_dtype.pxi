@cython.final
cdef class dtype:
    """The type of a tensor's elements, such as clgems.float32."""

    cdef clg_dtype code

    def __init__(self):
        raise TypeError("use the dtypes that there are, such as clgems.float32")

    @property
    def name(self):
        """PyTorch's name, such as "bfloat16"."""
        return clg_dtype_name(self.code).decode()

    @property
    def itemsize(self):
        """The bytes of one element."""
        return clg_dtype_size(self.code)

    @property
    def is_floating_point(self):
        """Whether it is float16, bfloat16, float32 or float64."""
        return clg_is_floating_point(self.code)

    def __repr__(self):
        return f"clgems.{self.name}"

    def __reduce__(self):
        return self.name


cdef dtype make_dtype(clg_dtype code):
    cdef dtype made = dtype.__new__(dtype)
    made.code = code
    return made


cdef list by_code = [make_dtype(CLG_NONE)]
while clg_dtype_size(<clg_dtype>len(by_code)):
    by_code.append(make_dtype(<clg_dtype>len(by_code)))
DTYPES = {known.name: known for known in by_code[1:]}
globals().update({name: known for name, known in DTYPES.items()})


cdef object dtype_name(given):
    if isinstance(given, dtype):
        return given.name
    if type(given).__module__ == "torch" and type(given).__name__ == "dtype":
        return str(given).removeprefix("torch.")
    if given is int:
        return "int64"
    if isinstance(given, np.dtype) or given is float or given is builtins.bool or (
            isinstance(given, type) and issubclass(given, np.generic)):
        return np.dtype(given).name
    return None


def is_dtype(given):
    """Whether this is a dtype of clgems, NumPy or PyTorch, or Python's bool, int or float."""
    return dtype_name(given) is not None


cpdef dtype as_dtype(str where, given):
    """The dtype of clgems for any of those. `where` is the function that was given it."""
    if isinstance(given, dtype):
        return given
    name = dtype_name(given)
    if name is None:
        raise TypeError(f"{where}: dtype is {given!r}; give one such as clgems.float32")
    if name not in DTYPES:
        raise TypeError(f"{where}: clgems has no dtype {name}; it has {', '.join(DTYPES)}")
    return DTYPES[name]


cdef clg_dtype code_of(str where, given) except *:
    return CLG_NONE if given is None else as_dtype(where, given).code


def result_type(dtype first not None, dtype second not None):
    """PyTorch's dtype for a result made of tensors of both."""
    cdef clg_tensor both[2]
    memset(both, 0, sizeof(both))
    both[0].dtype, both[1].dtype = first.code, second.code
    return by_code[<int>clg_result_type(2, both)]
