// Adam and AdamW with fused=True.
#include "operators/lists.h"

#include <ATen/OpMathType.h>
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

List<clg_tensor> list_for_writing(Call &call, const char *name) {
    for (const c10::IValue &member : call[name].toListRef())
        make_writable(member.toTensor());
    note_written(call[name]);
    return call.tensors(name);
}

// Plain Adam adds the decay to the gradient, whose sign the step may yet turn. In 16 bits it could
// vanish.
void decay_gradients(Call &call) {
    const double decay = call["weight_decay"].toDouble();
    if (decay == 0)
        return;
    std::vector<at::Tensor> grads = call["grads"].toTensorVector();
    for (at::Tensor &grad : grads)
        grad = grad.to(at::toOpMathType(grad.scalar_type()));
    call.replace("grads", at::_foreach_add(grads, call["self"].toTensorVector(),
                                           call.flag("maximize") ? -decay : decay));
    call.replace("weight_decay", 0.0);
}

// The fallback starts afresh, so this comes before the gradients are unscaled.
void require_support(Call &call) {
    for (const clg_tensor &param : call.tensors("self"))
        if (param.dtype == CLG_FLOAT64 && !has_float64(call.device().index()))
            throw Unsupported("for Double");
}

void take_step(Call &call, bool is_decoupled) {
    require_support(call);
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
    const List<clg_tensor> params = list_for_writing(call, "self"), grads = call.tensors("grads"),
                           averages = list_for_writing(call, "exp_avgs"),
                           squares = list_for_writing(call, "exp_avg_sqs"),
                           highest = list_for_writing(call, "max_exp_avg_sqs");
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
