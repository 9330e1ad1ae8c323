// Copies on a device, to and from the host, and between devices. They move any of PyTorch's dtypes.
#include "device/pinned.h"
#include "dispatch/fallback.h"
#include "dispatch/tensors.h"

#include <ATen/EmptyTensor.h>
#include <ATen/ExpandUtils.h>
#include <ATen/ops/view_as_real_native.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/DeviceGuard.h>
#include <torch/library.h>

namespace clgems {
namespace {

// The real numbers in its memory, which a view may show negated or conjugated.
at::Tensor as_stored(at::Tensor tensor) {
    tensor = tensor.is_neg() ? tensor._neg_view() : tensor;
    tensor = tensor.is_conj() ? tensor.conj() : tensor;
    return tensor.is_complex() ? at::native::view_as_real(tensor) : tensor;
}

// A view that serves to move the elements, whatever their dtype.
clg_tensor describe_bits(const at::Tensor &tensor) {
    switch (tensor.element_size()) {
    case 1:
        return describe_as(tensor, CLG_UINT8);
    case 2:
        return describe_as(tensor, CLG_INT16);
    case 4:
        return describe_as(tensor, CLG_INT32);
    case 8:
        return describe_as(tensor, CLG_INT64);
    default:
        return describe_bits(as_stored(tensor));
    }
}

// The elements in the order in which they cross to or from the host: as they lie, if they are
// dense.
clg_tensor describe_for_transfer(const at::Tensor &tensor) {
    const bool is_in_order = tensor.is_contiguous() && tensor.dim() < CLG_MAX_RANK;
    if (is_in_order || !tensor.is_non_overlapping_and_dense())
        return describe_bits(tensor);
    return describe_bits(tensor.as_strided({tensor.numel()}, {1}));
}

// Whether the other's bytes are those that a transfer of the tensor moves.
bool is_twin(const at::Tensor &other, const at::Tensor &tensor) {
    const bool is_permuted = tensor.is_non_overlapping_and_dense() && !tensor.is_contiguous();
    return other.dtype() == tensor.dtype() && other.sizes() == tensor.sizes() &&
           other.is_neg() == tensor.is_neg() && other.is_conj() == tensor.is_conj() &&
           (is_permuted ? other.strides() == tensor.strides() : other.is_contiguous());
}

at::Tensor make_twin(const at::Tensor &tensor, c10::Allocator *memory) {
    at::Tensor twin = at::detail::empty_generic(tensor.sizes(), memory,
                                                c10::DispatchKeySet(c10::DispatchKey::CPU),
                                                tensor.scalar_type(), std::nullopt);
    if (tensor.is_non_overlapping_and_dense())
        twin.unsafeGetTensorImpl()->set_sizes_and_strides(tensor.sizes(), tensor.strides());
    twin._set_neg(tensor.is_neg());
    twin._set_conj(tensor.is_conj());
    return twin;
}

// Without a wait, a source that is not pinned may change at once. So it is first copied to one that
// is.
void upload(const at::Tensor &to, at::Tensor from, bool non_blocking) {
    const c10::DeviceGuard guard(to.device());
    if (!from.is_cpu() || !is_twin(from, to) || (non_blocking && !is_pinned(from.const_data_ptr())))
        from =
            make_twin(to, non_blocking ? pinned_allocator() : c10::GetCPUAllocator()).copy_(from);
    clg_context *ctx = context(to.device().index());
    const clg_tensor target = describe_for_transfer(to);
    if (!non_blocking)
        return check(clg_upload(ctx, &target, from.const_data_ptr(), from.nbytes()), ctx);
    cl_event done = nullptr;
    check(clg_upload_async(ctx, &target, from.const_data_ptr(), from.nbytes(), &done), ctx);
    keep_pinned_until(from.const_data_ptr(), Event(done));
}

void download(const at::Tensor &to, const at::Tensor &from, bool non_blocking) {
    if (!to.is_cpu() || !is_twin(to, from)) {
        const at::Tensor twin = make_twin(from, c10::GetCPUAllocator());
        download(twin, from, /*non_blocking=*/false);
        to.copy_(twin);
        return;
    }
    clg_context *ctx = context(from.device().index());
    const clg_tensor source = describe_for_transfer(from);
    void *host = to.mutable_data_ptr();
    if (!non_blocking || !is_pinned(host))
        return check(clg_download(ctx, host, to.nbytes(), &source), ctx);
    cl_event done = nullptr;
    check(clg_download_async(ctx, host, to.nbytes(), &source, &done), ctx);
    keep_pinned_until(host, Event(done));
}

void copy_on_device(const at::Tensor &to, const at::Tensor &from) {
    const bool casts = to.dtype() != from.dtype();
    // A cast to an unsigned dtype or to bool would lose the sign.
    if (casts && from.is_neg())
        return copy_on_device(to, from.resolve_neg());
    // Like layouts can be copied as vectors, whatever their number of dimensions.
    const bool is_flat =
        to.dim() >= CLG_MAX_RANK && to.is_non_overlapping_and_dense() && is_twin(from, to);
    const auto view_of = [=](const at::Tensor &tensor) {
        if (casts)
            return describe(tensor);
        return is_flat ? describe_for_transfer(tensor) : describe_bits(tensor);
    };
    clg_tensor target = view_of(to);
    const clg_tensor source = view_of(from);
    clg_context *ctx = context(to.device().index());
    check_supported(clg_copy(ctx, &target, &source), ctx);
    if (to.is_neg() != from.is_neg())
        as_stored(to).neg_();
    if (to.is_conj() != from.is_conj())
        as_stored(to).select(-1, 1).neg_();
}

void copy_or_fall_back(const at::Tensor &to, const at::Tensor &from) {
    try {
        copy_on_device(to, from);
    } catch (const Unsupported &unsupported) {
        require_fallback({"aten::copy_", ""}, unsupported.what());
        download(to, from, /*non_blocking=*/false);
    }
}

at::Tensor &copy_into(at::Tensor &to, const at::Tensor &from, bool non_blocking) {
    TORCH_CHECK(!to._is_zerotensor(), "ZeroTensors are immutable");
    TORCH_CHECK(at::is_expandable_to(from.sizes(), to.sizes()), "copy_: the shape ", from.sizes(),
                " does not broadcast to ", to.sizes());
    if (to.numel() == 0 || to.is_same(from))
        return to;
    if (from._is_zerotensor())
        return to.zero_();
    make_writable(to);
    try {
        if (from.device() == to.device())
            copy_or_fall_back(to, from);
        else if (is_ours(from))
            download(to, from, non_blocking);
        else
            upload(to, from, non_blocking);
    } catch (const Unsupported &unsupported) {
        TORCH_CHECK_NOT_IMPLEMENTED(false, "aten::copy_ is not implemented ", unsupported.what(),
                                    " on the opencl device");
    }
    return to;
}

// The fallback hands its results back with this.
at::Tensor copy_and_resize(const at::Tensor &from, const at::Tensor &to) {
    return to.defined() ? to.resize_(from.sizes()).copy_(from) : to;
}

at::Scalar item(const at::Tensor &tensor) {
    TORCH_CHECK(tensor.numel() > 0, "_local_scalar_dense: Empty tensor not supported");
    std::array<int64_t, 2> element{};
    const clg_tensor source = describe_bits(tensor.dim() ? tensor.as_strided({}, {}) : tensor);
    clg_context *ctx = context(tensor.device().index());
    check(clg_download(ctx, element.data(), tensor.element_size(), &source), ctx);
    return value_at(element.data(), tensor.scalar_type());
}

} // namespace

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    library.impl("copy_", TORCH_FN(copy_into));
    library.impl("_copy_from_and_resize", TORCH_FN(copy_and_resize));
    library.impl("_local_scalar_dense", TORCH_FN(item));
}

} // namespace clgems
