# NumPy does the exchange through DLPack. These make the two changes to a capsule that it cannot.

cdef struct DLTensorHead:
    # DLTensor, as far as its dtype.
    void *data
    int32_t device_type, device_id, ndim
    uint8_t code, bits

cdef struct DLVersioned:
    # DLManagedTensorVersioned.
    uint32_t major, minor
    void *manager
    void *deleter
    uint64_t flags
    DLTensorHead tensor

cdef uint64_t DLPACK_IS_COPIED = 2


cdef DLVersioned *versioned(capsule) except? NULL:
    """What a capsule of DLPack 1 holds; NULL for any other."""
    if not PyCapsule_IsValid(capsule, "dltensor_versioned"):
        return NULL
    cdef DLVersioned *held = <DLVersioned *>PyCapsule_GetPointer(capsule, "dltensor_versioned")
    return held if held.major == 1 else NULL


def retag_dlpack(capsule, int old_code, int new_code):
    """Changes the type code of a 16-bit tensor in a capsule, and says whether it did.

    NumPy has no bfloat16, which so passes through it as int16.
    """
    cdef DLTensorHead *tensor
    if versioned(capsule):
        tensor = &versioned(capsule).tensor
    elif PyCapsule_IsValid(capsule, "dltensor"):
        tensor = <DLTensorHead *>PyCapsule_GetPointer(capsule, "dltensor")
    else:
        raise ValueError("from_dlpack: the capsule was used already, or is not of DLPack 0 or 1")
    if tensor.code != old_code or tensor.bits != 16:
        return False
    tensor.code = new_code
    return True


def mark_dlpack_copied(capsule):
    """Tells the consumer that the memory is a copy, if the capsule has room to."""
    if versioned(capsule):
        versioned(capsule).flags |= DLPACK_IS_COPIED
