// The operators that make, resize and view tensors. They touch no elements.
#include "device/allocator.h"
#include "dispatch/tensors.h"

#include <ATen/Context.h>
#include <ATen/EmptyTensor.h>
#include <ATen/native/Resize.h>
#include <ATen/native/ResizeCommon.h>
#include <ATen/native/TensorFactories.h>
#include <ATen/ops/_reshape_alias_native.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/is_set_to_native.h>
#include <ATen/ops/set_native.h>
#include <ATen/ops/unfold_native.h>
#include <ATen/ops/view_as_complex_native.h>
#include <ATen/ops/view_as_real_native.h>
#include <ATen/ops/view_native.h>
#include <c10/core/DeviceGuard.h>
#include <torch/library.h>

namespace clgems {
namespace {

bool fills_new_memory() {
    return at::globalContext().deterministicAlgorithms() &&
           at::globalContext().deterministicFillUninitializedMemory();
}

at::Tensor empty_strided(at::IntArrayRef sizes, at::IntArrayRef strides,
                         std::optional<at::ScalarType> type, std::optional<at::Layout>,
                         std::optional<at::Device> device, std::optional<bool> pin_memory) {
    TORCH_CHECK(!pin_memory.value_or(false), "Only dense CPU tensors can be pinned");
    const c10::OptionalDeviceGuard guard(device);
    at::Tensor tensor = allocate(sizes, strides, c10::dtype_or_default(type));
    if (fills_new_memory())
        at::native::fill_empty_deterministic_(tensor);
    return tensor;
}

at::Tensor empty(at::IntArrayRef sizes, std::optional<at::ScalarType> type,
                 std::optional<at::Layout> layout, std::optional<at::Device> device,
                 std::optional<bool> pin_memory, std::optional<at::MemoryFormat> format) {
    at::Tensor tensor = empty_strided(sizes, {}, type, layout, device, pin_memory);
    if (format && format != at::MemoryFormat::Contiguous)
        tensor.unsafeGetTensorImpl()->empty_tensor_restride(*format);
    return tensor;
}

// Zeros without memory. Gradients are multiplied by them with no arithmetic, so infinities give no
// NaN.
at::Tensor known_zeros(at::IntArrayRef sizes, std::optional<at::ScalarType> type,
                       std::optional<at::Layout>, std::optional<at::Device> device,
                       std::optional<bool>) {
    const caffe2::TypeMeta dtype = c10::scalarTypeToTypeMeta(c10::dtype_or_default(type));
    c10::Storage nothing(c10::Storage::use_byte_size_t(),
                         at::detail::computeStorageNbytesContiguous(sizes, dtype.itemsize()),
                         c10::DataPtr(nullptr, device_at(device ? device->index() : -1)));
    at::Tensor zeros = at::detail::make_tensor<c10::TensorImpl>(
        std::move(nothing),
        c10::DispatchKeySet({c10::DispatchKey::PrivateUse1, c10::DispatchKey::ZeroTensor}), dtype);
    zeros.unsafeGetTensorImpl()->set_sizes_contiguous(sizes);
    return zeros;
}

// Without strides it becomes contiguous. The storage grows first, which may fail.
void lay_over_storage(const at::Tensor &tensor, at::IntArrayRef sizes, at::IntArrayRef strides,
                      int64_t offset) {
    at::detail::check_size_nonnegative(sizes);
    const size_t width = tensor.element_size();
    const size_t bytes = strides.empty()
                             ? at::detail::computeStorageNbytesContiguous(sizes, width, offset)
                             : at::detail::computeStorageNbytes(sizes, strides, width, offset);
    if (c10::multiply_integers(sizes) > 0 && bytes > tensor.storage().nbytes())
        resize_storage(tensor.storage(), bytes);
    c10::TensorImpl &impl = *tensor.unsafeGetTensorImpl();
    impl.set_storage_offset(offset);
    if (strides.empty())
        impl.set_sizes_contiguous(sizes);
    else
        impl.set_sizes_and_strides(sizes, strides);
}

const at::Tensor &resize(const at::Tensor &tensor, at::IntArrayRef sizes,
                         std::optional<at::MemoryFormat> format) {
    const auto old_bytes = static_cast<int64_t>(tensor.storage().nbytes());
    if (tensor.sizes() != sizes)
        lay_over_storage(tensor, sizes, {}, tensor.storage_offset());
    if (format) {
        TORCH_CHECK(format != at::MemoryFormat::Preserve, "Unsupported memory format ", *format);
        tensor.unsafeGetTensorImpl()->empty_tensor_restride(*format);
    }
    return fills_new_memory() ? at::native::fill_resize_deterministic_(tensor, old_bytes) : tensor;
}

at::Tensor &set_storage(at::Tensor &tensor, at::Storage storage, int64_t offset,
                        at::IntArrayRef sizes, at::IntArrayRef strides) {
    at::native::checkSetStorage(tensor, std::move(storage), offset, sizes, strides);
    lay_over_storage(tensor, sizes, strides, offset);
    return tensor;
}

at::Tensor &set_empty(at::Tensor &tensor) {
    const c10::DeviceGuard guard(tensor.device());
    return set_storage(tensor, allocate({0}, {}, at::kByte).storage(), 0, {0}, {});
}

// Module.to keeps a parameter and swaps its data only if this agrees. New parameters would untie
// tied weights, and leave an optimizer with the old ones.
bool may_take_data_of(const at::Tensor &self, const at::Tensor &from) {
    const auto is_plain = [](const at::Tensor &tensor) {
        return (tensor.is_cpu() || is_ours(tensor)) && tensor.layout() == at::kStrided &&
               !tensor.is_nested() && !tensor.is_quantized() &&
               !tensor.key_set().has(c10::DispatchKey::Python);
    };
    return (is_plain(self) && is_plain(from)) ||
           self.unsafeGetTensorImpl()->has_compatible_shallow_copy_type(from.key_set());
}

} // namespace

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    library.impl("empty.memory_format", TORCH_FN(empty));
    library.impl("empty_strided", TORCH_FN(empty_strided));
    library.impl("_efficientzerotensor", TORCH_FN(known_zeros));
    library.impl("resize_", TORCH_FN(resize));
    library.impl("set_", TORCH_FN(set_empty));
    library.impl("set_.source_Storage_storage_offset", TORCH_FN(set_storage));
    library.impl("_has_compatible_shallow_copy_type", TORCH_FN(may_take_data_of));
    library.impl("record_stream", [](at::Tensor &, c10::Stream) {});

    library.impl("set_.source_Storage",
                 static_cast<at::Tensor &(*)(at::Tensor &, at::Storage)>(at::native::set_));
    library.impl("set_.source_Tensor", TORCH_FN(at::native::set_tensor_));
    library.impl("is_set_to", TORCH_FN(at::native::is_set_to));
    library.impl("as_strided", TORCH_FN(at::native::as_strided_tensorimpl));
    library.impl("view", TORCH_FN(at::native::view));
    library.impl("_reshape_alias", TORCH_FN(at::native::_reshape_alias));
    library.impl("unfold", TORCH_FN(at::native::unfold));
    library.impl("view_as_real", TORCH_FN(at::native::view_as_real));
    library.impl("view_as_complex", TORCH_FN(at::native::view_as_complex));
}

} // namespace clgems
