// scaled_dot_product_attention: which calls take the fused kernels, and those kernels.
#include "dispatch/call.h"
#include "table/adapters.h"

#include <ATen/EmptyTensor.h>
#include <ATen/ExpandUtils.h>
#include <ATen/SDPBackend.h>
#include <ATen/native/transformers/attention.h>

namespace clgems {
namespace {

// The fused operator has no rules for torch.func or for forward-mode gradients.
bool is_fit_to_fuse(const at::Tensor &tensor) {
    constexpr c10::DispatchKeySet transforms(
        {c10::DispatchKey::FuncTorchBatched, c10::DispatchKey::FuncTorchGradWrapper});
    return !tensor.key_set().has_any(transforms) && !tensor._fw_grad(0).defined();
}

// Programs that are written for CUDA ask for one of its kernels by name.
bool is_fusing_allowed() {
    const at::Context &settings = at::globalContext();
    return settings.userEnabledOverrideableSDP() || settings.userEnabledFlashSDP() ||
           settings.userEnabledMemEfficientSDP() || settings.userEnabledCuDNNSDP();
}

// What the kernels do not take is left to PyTorch's composition of products and a softmax.
int64_t choose_attention(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value,
                         const std::optional<at::Tensor> &mask, double dropout, bool /*is_causal*/,
                         std::optional<double> /*scale*/, bool enable_gqa) {
    bool fuses = is_fusing_allowed() && dropout == 0 && query.is_floating_point() &&
                 (query.dtype() != at::kDouble || has_float64(query.device().index()));
    for (const at::Tensor *operand : {&query, &key, &value})
        fuses = fuses && operand->dim() == 4 && is_fit_to_fuse(*operand) &&
                operand->sym_numel() != 0 && operand->sym_size(0) == query.sym_size(0);
    fuses = fuses && key.sym_size(1) == value.sym_size(1) &&
            (enable_gqa || key.sym_size(1) == query.sym_size(1));
    if (mask && mask->defined())
        fuses = fuses && is_fit_to_fuse(*mask) &&
                !(mask->requires_grad() && at::GradMode::is_enabled());
    return static_cast<int64_t>(fuses ? at::SDPBackend::overrideable : at::SDPBackend::math);
}

// Models keep their heads side by side, and would copy a result that has them apart.
void lay_out_like(Call &call, size_t k, const at::Tensor &model, at::IntArrayRef sizes) {
    call.lay_out(k, sizes, at::infer_dense_strides(sizes, model.strides()), model.scalar_type());
}

void require_no_dropout(const Call &call) {
    if (call["dropout_p"].toDouble() != 0)
        throw Unsupported("with dropout");
}

} // namespace

void adapters::attention(Call &call) {
    require_no_dropout(call);
    const at::Tensor &query = call["query"].toTensor(), &value = call["value"].toTensor();
    TORCH_CHECK(query.dim() == 4 && value.dim() == 4, "attention: expected 4-d tensors");
    lay_out_like(call, 0, query, {query.size(0), query.size(1), query.size(2), value.size(3)});
    call.check(clg_scaled_dot_product_attention(call.ctx(), call.out(0), call.out(1),
                                                call.tensor("query"), call.tensor("key"),
                                                call.tensor("value"), call.tensor("attn_bias"),
                                                call.flag("is_causal"), call.scalar("scale")));
    call.set_result(4, query.size(2)); // max_q
    call.set_result(5, value.size(2)); // max_k
    // Dropout's seed and offset, which torch.compile must be able to save.
    for (const size_t k : {6, 7})
        call.set_result(k, at::Tensor(at::detail::empty_cpu({}, at::kLong)));
}

void adapters::attention_backward(Call &call) {
    require_no_dropout(call);
    if (call.has("attn_bias") && call.is_wanted(3))
        throw Unsupported("for the gradient of a mask");
    size_t k = 0;
    for (const char *name : {"query", "key", "value"}) {
        if (call.is_wanted(k))
            lay_out_like(call, k, call[name].toTensor(), call[name].toTensor().sizes());
        k++;
    }
    call.check(clg_scaled_dot_product_attention_backward(
        call.ctx(), call.out(0), call.out(1), call.out(2), call.tensor("grad_out"),
        call.tensor("query"), call.tensor("key"), call.tensor("value"), call.tensor("out"),
        call.tensor("logsumexp"), call.tensor("attn_bias"), call.flag("is_causal"),
        call.scalar("scale")));
}

} // namespace clgems

namespace at::native {
REGISTER_PRIVATEUSE1_DISPATCH(_fused_sdp_choice_stub, &clgems::choose_attention)
} // namespace at::native
