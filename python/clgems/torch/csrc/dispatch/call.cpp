// A call's device and results.
#include "dispatch/call.h"

#include <ATen/native/Resize.h>

namespace clgems {
namespace {

std::optional<c10::Device> device_among(c10::ArrayRef<c10::IValue> values) {
    for (const c10::IValue &value : values) {
        if (value.isTensor() && is_ours(value.toTensor()))
            return value.toTensor().device();
        if (const auto found = value.isList() ? device_among(value.toListRef()) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

} // namespace

// Only a generator can have led here without a tensor.
c10::Device device_of_call(const c10::FunctionSchema &schema, c10::ArrayRef<c10::IValue> values) {
    const std::optional<c10::Device> device = device_among(values);
    TORCH_CHECK(device, schema.name(), ": got an opencl generator, but no tensor on that device");
    return *device;
}

Signature signature_of(const c10::FunctionSchema &schema) {
    const auto &arguments = schema.arguments();
    Signature signature{};
    for (const c10::Argument &argument : arguments) {
        if (argument.name() == "output_mask" || argument.name() == "grad_input_mask")
            signature.mask = signature.inputs;
        signature.inputs += !argument.is_out();
    }
    signature.results = schema.returns().size();
    signature.has_out = signature.inputs < arguments.size();
    const c10::AliasInfo *first = arguments[0].alias_info();
    signature.is_in_place = first && first->isWrite() && !signature.has_out;
    return signature;
}

Call::Call(const c10::OperatorHandle &op, const Signature &signature, torch::jit::Stack &stack)
    : op_(op), signature_(signature), stack_(stack),
      arguments_(&*(stack.end() - static_cast<ptrdiff_t>(schema().arguments().size()))),
      device_(device_of_call(schema(), torch::jit::last(stack, schema().arguments().size()))),
      guard_(device_), ctx_(context(device_.index())), results_(signature.results) {
    if (signature.is_in_place && signature.results) {
        require_here(given(0));
        results_[0] = given(0);
    }
}

Call::~Call() {
    for (size_t k = 0; k < most_outputs; k++)
        if (library_allocates_[k])
            clg_release(&outputs_[k]);
}

const at::Tensor &Call::given(size_t k) const {
    static const at::Tensor undefined;
    if (signature_.has_out)
        return arguments_[signature_.inputs + k].toTensor();
    return signature_.is_in_place && k == 0 ? arguments_[0].toTensor() : undefined;
}

const at::Tensor &Call::lay_out(size_t k, at::IntArrayRef sizes, at::IntArrayRef strides,
                                at::ScalarType type) {
    const at::Tensor &tensor = given(k);
    if (!tensor.defined()) {
        results_[k] = allocate(sizes, strides, type);
        return results_[k].toTensor();
    }
    require_here(tensor);
    TORCH_CHECK(tensor.scalar_type() == type, "Expected out tensor to have dtype ", type,
                ", but got ", tensor.scalar_type(), " instead");
    TORCH_CHECK(signature_.has_out || tensor.sizes() == sizes,
                "Bad in-place call: input tensor size ", tensor.sizes(), " and output tensor size ",
                sizes, " should match");
    if (at::native::resize_output(tensor, sizes) && !strides.empty())
        tensor.as_strided_(sizes, strides);
    results_[k] = tensor;
    return tensor;
}

bool Call::is_wanted(size_t k) const {
    return !signature_.mask || arguments_[*signature_.mask].toListRef()[k].toBool();
}

clg_tensor *Call::out(size_t k) {
    if (!is_wanted(k))
        return nullptr;
    library_allocates_[k] = results_[k].isNone();
    outputs_[k] =
        library_allocates_[k] ? clg_tensor{} : describe_for_writing(results_[k].toTensor());
    return &outputs_[k];
}

void Call::set_result(size_t k, c10::IValue value) {
    results_[k] = std::move(value);
}

void Call::check(clg_status status) const {
    check_supported(status, ctx_);
}

void Call::compose() {
    using c10::DispatchKey;
    const bool is_functional = op_.hasKernelForDispatchKey(DispatchKey::CompositeExplicitAutograd);
    op_.callBoxedForDispatchKey(is_functional ? DispatchKey::CompositeExplicitAutograd
                                              : DispatchKey::CompositeExplicitAutogradNonFunctional,
                                stack_);
    is_composed_ = true;
}

// Moves a result that was made elsewhere into the `out` that the caller gave.
void Call::deliver(size_t k) {
    const at::Tensor result = results_[k].toTensor();
    const at::Tensor &out = given(k);
    require_here(out);
    TORCH_CHECK(at::canCast(result.scalar_type(), out.scalar_type()), "result type ",
                result.scalar_type(), " can't be cast to the desired output type ",
                out.scalar_type());
    const bool is_range = schema().arguments()[0].name() == "start";
    // Functions such as arange start from an `out` without memory, which can take the result's.
    const c10::Storage &storage = out.storage();
    if (out.numel() == 0 && storage.nbytes() == 0 && out.storage_offset() == 0 &&
        out.scalar_type() == result.scalar_type() && storage.resizable()) {
        storage.set_data_ptr_noswap(std::move(result.storage().mutable_data_ptr()));
        storage.set_nbytes(result.storage().nbytes());
        out.unsafeGetTensorImpl()->set_sizes_and_strides(result.sizes(), result.strides());
    } else if (is_range && out.numel() == result.numel()) {
        out.copy_(result.view(out.sizes())); // a range fills any shape that has room for just it
    } else {
        at::native::resize_output(out, result.sizes());
        out.copy_(result);
    }
    results_[k] = out;
}

void Call::finish() {
    if (is_composed_)
        return;
    for (size_t k = 0; k < results_.size(); k++) {
        if (k < most_outputs && library_allocates_[k])
            results_[k] = adopt(outputs_[k], device_);
        if (results_[k].isNone())
            results_[k] = signature_.has_out ? given(k) : at::Tensor();
        else if (signature_.has_out && !results_[k].toTensor().is_same(given(k)))
            deliver(k);
    }
    torch::jit::drop(stack_, schema().arguments().size());
    std::move(results_.begin(), results_.end(), std::back_inserter(stack_));
}

} // namespace clgems
