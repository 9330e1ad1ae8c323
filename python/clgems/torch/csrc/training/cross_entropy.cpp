// cross_entropy in one pass over the logits, and without keeping their softmax for the backward.
//
// PyTorch composes it of log_softmax and nll_loss above autograd, so its gradient is given here
// too.
#include "dispatch/tensors.h"

#include <ATen/TensorSubclassLikeUtils.h>
#include <ATen/TracerMode.h>
#include <ATen/ops/cross_entropy_loss_native.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/library.h>

namespace clgems {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

enum Saved { INPUT, TARGET, WEIGHT, MAXIMUM, LOG_SUM, TOTAL_WEIGHT };

struct LossOptions {
    int64_t reduction, ignore_index;
    double label_smoothing;
};

at::Tensor compose(const at::Tensor &input, const at::Tensor &target, const at::Tensor &weight,
                   const LossOptions &options) {
    return at::native::cross_entropy_loss_symint(input, target, weight, options.reduction,
                                                 options.ignore_index, options.label_smoothing);
}

// Whether nothing above the device's kernels needs to see what is done with it.
bool is_plain(const at::Tensor &tensor, c10::Device device) {
    return tensor.device() == device && !at::isTensorSubclassLike(tensor) && !tensor.is_neg() &&
           !tensor._is_zerotensor() && !tensor._fw_grad(0).defined() && !tensor.is_nested() &&
           tensor.dim() <= CLG_MAX_RANK;
}

struct CrossEntropy : torch::autograd::Function<CrossEntropy> {
    static at::Tensor forward(AutogradContext *saved, const at::Tensor &input,
                              const at::Tensor &target, const std::optional<at::Tensor> &weight,
                              const LossOptions &options) {
        const c10::Device device = input.device();
        clg_context *ctx = context(device.index());
        const clg_tensor logits = describe(input), classes = describe(target),
                         weights = weight ? describe(*weight) : clg_tensor{};
        clg_tensor loss{}, maximum{}, log_sum{}, total_weight{};
        check(clg_cross_entropy(ctx, &loss, &maximum, &log_sum, &total_weight, &logits, &classes,
                                weight ? &weights : nullptr,
                                static_cast<clg_loss_reduction>(options.reduction),
                                options.ignore_index, clg_float(options.label_smoothing)),
              ctx);
        saved->save_for_backward({input, target, weight.value_or(at::Tensor()),
                                  adopt(maximum, device), adopt(log_sum, device),
                                  adopt(total_weight, device)});
        saved->saved_data["options"] =
            std::tuple(options.reduction, options.ignore_index, options.label_smoothing);
        return adopt(loss, device);
    }

    static variable_list backward(AutogradContext *saved, const variable_list &grads) {
        const auto [reduction, ignore_index, label_smoothing] =
            saved->saved_data["options"].to<std::tuple<int64_t, int64_t, double>>();
        const LossOptions options{reduction, ignore_index, label_smoothing};
        const variable_list kept = saved->get_saved_variables();
        const bool is_last =
            !at::GradMode::is_enabled() && is_plain(grads[0], kept[INPUT].device());
        return {is_last ? gradient(grads[0], kept, options)
                        : composed_gradient(grads[0], kept, options),
                {},
                {},
                {}};
    }

  private:
    static at::Tensor gradient(const at::Tensor &grad, const variable_list &kept,
                               const LossOptions &options) {
        const auto view = [](const at::Tensor &t) {
            return t.defined() ? describe(t) : clg_tensor{};
        };
        const clg_tensor incoming = view(grad), logits = view(kept[INPUT]),
                         classes = view(kept[TARGET]), weights = view(kept[WEIGHT]),
                         maximum = view(kept[MAXIMUM]), log_sum = view(kept[LOG_SUM]),
                         total_weight = view(kept[TOTAL_WEIGHT]);
        clg_context *ctx = context(grad.device().index());
        clg_tensor result{};
        check(clg_cross_entropy_backward(ctx, &result, &incoming, &logits, &classes, &maximum,
                                         &log_sum, kept[WEIGHT].defined() ? &weights : nullptr,
                                         static_cast<clg_loss_reduction>(options.reduction),
                                         options.ignore_index, clg_float(options.label_smoothing),
                                         &total_weight),
              ctx);
        return adopt(result, grad.device());
    }

    // This one can be differentiated again.
    static at::Tensor composed_gradient(const at::Tensor &grad, const variable_list &kept,
                                        const LossOptions &options) {
        const bool creates_graph = at::GradMode::is_enabled();
        const at::AutoGradMode with_gradients(true);
        // An alias, or the user's hooks on the logits would run here too.
        const at::Tensor input = kept[INPUT].view_as(kept[INPUT]);
        return torch::autograd::grad({compose(input, kept[TARGET], kept[WEIGHT], options)}, {input},
                                     {grad}, std::nullopt, creates_graph)[0];
    }
};

at::Tensor cross_entropy(const at::Tensor &input, const at::Tensor &target,
                         const std::optional<at::Tensor> &given_weight, int64_t reduction,
                         int64_t ignore_index, double label_smoothing) {
    const LossOptions options{reduction, ignore_index, label_smoothing};
    const at::Tensor weight = given_weight.value_or(at::Tensor());
    const c10::Device device = input.device();
    // float64 may need the fallback, which only the composition can take.
    const bool fuses =
        is_ours(input) && is_plain(input, device) && is_plain(target, device) &&
        (input.dtype() == at::kFloat || input.dtype() == at::kHalf ||
         input.dtype() == at::kBFloat16) &&
        target.dtype() == at::kLong && target.dim() == input.dim() - 1 &&
        (!weight.defined() || (is_plain(weight, device) && weight.dtype() == input.dtype() &&
                               !weight.requires_grad())) &&
        !at::tracer::impl::is_dispatch_enabled();
    if (!fuses)
        return compose(input, target, weight, options);
    return CrossEntropy::apply(input, target, weight.defined() ? given_weight : std::nullopt,
                               options);
}

} // namespace

TORCH_LIBRARY_IMPL(aten, AutogradPrivateUse1, library) {
    library.impl("cross_entropy_loss", TORCH_FN(cross_entropy));
}

} // namespace clgems
