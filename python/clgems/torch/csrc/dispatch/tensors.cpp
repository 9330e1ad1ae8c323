#include "dispatch/tensors.h"

#include "device/allocator.h"

#include <ATen/Dispatch_v2.h>
#include <ATen/EmptyTensor.h>
#include <c10/util/Load.h>

#include <algorithm>

namespace clgems {
namespace {

constexpr c10::DispatchKeySet our_keys(c10::DispatchKey::PrivateUse1);

constexpr std::pair<at::ScalarType, clg_dtype> dtypes[] = {
    {at::kFloat, CLG_FLOAT32}, {at::kBFloat16, CLG_BFLOAT16}, {at::kLong, CLG_INT64},
    {at::kBool, CLG_BOOL},     {at::kHalf, CLG_FLOAT16},      {at::kInt, CLG_INT32},
    {at::kByte, CLG_UINT8},    {at::kDouble, CLG_FLOAT64},    {at::kChar, CLG_INT8},
    {at::kShort, CLG_INT16}};

at::ScalarType type_of(clg_dtype dtype) {
    return std::find_if(std::begin(dtypes), std::end(dtypes),
                        [=](const auto &pair) { return pair.second == dtype; })
        ->first;
}

} // namespace

clg_dtype find_dtype(at::ScalarType type) {
    for (const auto &[theirs, ours] : dtypes)
        if (theirs == type)
            return ours;
    return CLG_NONE;
}

clg_dtype dtype_of(at::ScalarType type) {
    const clg_dtype dtype = find_dtype(type);
    if (dtype == CLG_NONE)
        throw Unsupported(c10::str("for ", type));
    return dtype;
}

clg_scalar scalar_of(const at::Scalar &value) {
    if (value.isComplex())
        throw Unsupported("for complex numbers");
    if (value.type() == at::kUInt64)
        throw Unsupported("for an integer beyond int64");
    return value.isFloatingPoint() ? clg_float(value.toDouble()) : clg_int(value.toLong());
}

clg_tensor number_of(const at::Scalar &value) {
    clg_tensor number = clg_number(scalar_of(value));
    if (value.isBoolean())
        number.dtype = CLG_BOOL;
    return number;
}

at::Scalar value_at(const void *element, at::ScalarType type) {
    return AT_DISPATCH_V2(type, "item",
                          AT_WRAP([&] { return at::Scalar(c10::load<scalar_t>(element)); }),
                          AT_EXPAND(AT_ALL_TYPES_AND_COMPLEX), AT_EXPAND(AT_FLOAT8_TYPES),
                          AT_EXPAND(AT_BAREBONES_UNSIGNED_TYPES), at::kBool, at::kHalf,
                          at::kBFloat16, at::kComplexHalf);
}

clg_tensor describe(const at::Tensor &tensor) {
    return describe_as(tensor, dtype_of(tensor.scalar_type()));
}

clg_tensor describe_as(const at::Tensor &tensor, clg_dtype dtype) {
    if (tensor.dim() > CLG_MAX_RANK)
        throw Unsupported(c10::str("for more than ", CLG_MAX_RANK, " dimensions"));
    clg_tensor view = bytes_of(tensor.storage());
    view.dtype = dtype;
    if (view.offset) {
        TORCH_CHECK(view.offset % tensor.element_size() == 0,
                    "the tensor's storage starts within an element");
        view.offset /= tensor.element_size();
    }
    view.offset += tensor.storage_offset();
    view.rank = static_cast<int32_t>(tensor.dim());
    std::copy_n(tensor.sizes().data(), view.rank, view.shape);
    std::copy_n(tensor.strides().data(), view.rank, view.strides);
    return view;
}

clg_tensor describe_for_writing(const at::Tensor &tensor) {
    make_writable(tensor);
    return describe(tensor);
}

at::Tensor adopt(clg_tensor &tensor, c10::Device device) {
    const clg_tensor view = tensor;
    at::Tensor result = at::detail::make_tensor<c10::TensorImpl>(
        adopt_storage(tensor, device), our_keys, c10::scalarTypeToTypeMeta(type_of(view.dtype)));
    result.unsafeGetTensorImpl()->set_sizes_contiguous(at::IntArrayRef(view.shape, view.rank));
    return result;
}

at::Tensor allocate(at::IntArrayRef sizes, at::IntArrayRef strides, at::ScalarType type) {
    if (strides.empty())
        return at::detail::empty_generic(sizes, allocator(), our_keys, type, std::nullopt);
    return at::detail::empty_strided_generic(sizes, strides, allocator(), our_keys, type);
}

} // namespace clgems
