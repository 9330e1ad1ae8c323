// Adam and AdamW with fused=True.
#include "operators/lists.h"

#include <ATen/ops/_foreach_add.h>
#include <ATen/ops/_foreach_div.h>
#include <ATen/ops/stack.h>

namespace clgems {
namespace {

// The library takes the number of the step on the host, so this waits for the device.
std::vector<int64_t> download_steps(const Call &call) {
    const at::Tensor steps = at::stack(call["state_steps"].toTensorVector()).cpu().to(at::kLong);
    return {steps.const_data_ptr<int64_t>(), steps.const_data_ptr<int64_t>() + steps.numel()};
}

List<clg_tensor> updated(Call &call, const char *name) {
    for (const c10::IValue &member : call[name].toListRef())
        member.toTensor().storage().mutable_data_ptr(); // a lazy clone gets memory of its own
    note_written(call[name]);
    return call.tensors(name);
}

// Plain Adam adds the decay to the gradient, whose sign the step may yet turn.
void decay_gradients(Call &call) {
    const double decay = call["weight_decay"].toDouble();
    if (decay != 0)
        call.replace("grads",
                     at::_foreach_add(call["grads"].toTensorVector(), call["self"].toTensorVector(),
                                      call.flag("maximize") ? -decay : decay));
    call.replace("weight_decay", 0.0);
}

void take_step(Call &call, bool is_decoupled) {
    if (call.has("found_inf") && call["found_inf"].toTensor().item<bool>())
        return;
    if (call.has("grad_scale"))
        at::_foreach_div_(call["grads"].toTensorVector(),
                          call["grad_scale"].toTensor().reshape({}));
    if (!is_decoupled)
        decay_gradients(call);
    const clg_adamw_options options{
        sizeof options,     call.scalar("lr"),           call.scalar("beta1"), call.scalar("beta2"),
        call.scalar("eps"), call.scalar("weight_decay"), call.flag("maximize")};
    const bool amsgrad = call.flag("amsgrad");
    const std::vector<int64_t> steps = download_steps(call);
    const List<clg_tensor> params = updated(call, "self"), grads = call.tensors("grads"),
                           averages = updated(call, "exp_avgs"),
                           squares = updated(call, "exp_avg_sqs"),
                           highest = updated(call, "max_exp_avg_sqs");
    for (const size_t count : {params.size(), grads.size(), averages.size(), squares.size(),
                               amsgrad ? highest.size() : params.size()})
        TORCH_CHECK(count == steps.size(), call.schema().name(), ": the lists differ in length");
    // A parameter that once had no gradient is at an earlier step than its neighbours.
    for (size_t first = 0, end = 0; first < steps.size(); first = end) {
        while (end < steps.size() && steps[end] == steps[first])
            end++;
        call.check(clg_adamw_step(call.ctx(), static_cast<int>(end - first), &params[first],
                                  &grads[first], &averages[first], &squares[first],
                                  amsgrad ? &highest[first] : nullptr, steps[first], &options));
    }
}

} // namespace

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    for (const c10::FunctionSchema *schema : overloads_of("aten::_fused_adamw_"))
        add_only(library, *schema, {[](Call &call) { take_step(call, /*is_decoupled=*/true); }});
    for (const c10::FunctionSchema *schema : overloads_of("aten::_fused_adam_"))
        add_only(library, *schema, {[](Call &call) { take_step(call, /*is_decoupled=*/false); }});
}

} // namespace clgems
