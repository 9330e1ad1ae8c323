// PyTorch's tensors and scalars as the library's, and back.
#pragma once

#include "device/devices.h"

#include <ATen/core/Tensor.h>

#include <stdexcept>

namespace clgems {

// The device has the operator, but not for these arguments. It is thrown before anything is
// written, so that the call can still fall back to the CPU. Its text reads on from "not
// implemented".
struct Unsupported : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// As `check`, but what the device cannot do is Unsupported.
inline void check_supported(clg_status status, clg_context *ctx) {
    if (status == CLG_ERROR_UNSUPPORTED)
        throw Unsupported(c10::str("for this call (", clg_last_error(), ")"));
    check(status, ctx);
}

inline bool is_ours(const at::Tensor &tensor) {
    return tensor.defined() && tensor.is_privateuseone();
}

// Such a tensor may stand beside those of any device. A Python number may arrive as one.
inline bool is_host_scalar(const at::Tensor &tensor) {
    return tensor.is_cpu() && tensor.dim() == 0;
}

// CLG_NONE for one that the library lacks.
clg_dtype find_dtype(at::ScalarType type);
clg_dtype dtype_of(at::ScalarType type);
clg_scalar scalar_of(const at::Scalar &value);
// As an operand that costs no upload.
clg_tensor number_of(const at::Scalar &value);

// One element, from the host's memory.
at::Scalar value_at(const void *element, at::ScalarType type);
inline at::Scalar value_on_host(const at::Tensor &tensor) {
    return value_at(tensor.const_data_ptr(), tensor.scalar_type());
}

// A borrowed view.
clg_tensor describe(const at::Tensor &tensor);
// Its elements as another dtype of the same width.
clg_tensor describe_as(const at::Tensor &tensor, clg_dtype dtype);
// Gives a lazy clone memory of its own.
inline void make_writable(const at::Tensor &tensor) {
    tensor.storage().mutable_data_ptr();
}
clg_tensor describe_for_writing(const at::Tensor &tensor);

// Takes over the reference of a tensor that the library has allocated.
at::Tensor adopt(clg_tensor &tensor, c10::Device device);

// On the current device. Without strides it is contiguous.
at::Tensor allocate(at::IntArrayRef sizes, at::IntArrayRef strides, at::ScalarType type);

} // namespace clgems
