// The norms whose statistics PyTorch has in other forms than the library.
#include "table/adapters.h"

#include <ATen/OpMathType.h>

#include <cfloat>

namespace clgems::adapters {
namespace {

at::ScalarType parameter_type(const Call &call) {
    return call[call.has("weight") ? "weight" : "input"].toTensor().scalar_type();
}

} // namespace

// Outside training the backward needs no statistics, so as on the CPU they are empty.
void batch_norm(Call &call) {
    call.require_floats("input");
    const bool training = call.flag("training");
    if (!training)
        for (const size_t k : {1, 2})
            call.lay_out(k, {0}, {}, parameter_type(call));
    call.check(clg_batch_norm(call.ctx(), call.out(0), training ? call.out(1) : nullptr,
                              training ? call.out(2) : nullptr, call.tensor("input"),
                              call.tensor("weight"), call.tensor("bias"),
                              call.updated("running_mean"), call.updated("running_var"), training,
                              call.scalar("momentum"), call.scalar("eps")));
}

void batch_norm_backward(Call &call) {
    const bool training = call.flag("train");
    call.check(clg_batch_norm_backward(
        call.ctx(), call.out(0), call.out(1), call.out(2), call.tensor("grad_out"),
        call.tensor("input"), call.tensor("weight"), call.tensor("running_mean"),
        call.tensor("running_var"), training ? call.tensor("save_mean") : Operand{},
        training ? call.tensor("save_invstd") : Operand{}, training, call.scalar("eps")));
}

// Unlike the other norms, this one has statistics of 16 bits on all of PyTorch's devices.
void group_norm(Call &call) {
    call.require_floats("input");
    clg_tensor mean{}, rstd{};
    call.check(clg_group_norm(call.ctx(), call.out(0), &mean, &rstd, call.tensor("input"),
                              call.integer("group"), call.tensor("weight"), call.tensor("bias"),
                              call.scalar("eps")));
    size_t k = 1;
    for (const at::Tensor &statistic : {adopt(mean, call.device()), adopt(rstd, call.device())})
        call.set_result(k++, statistic.to(parameter_type(call)));
}

void group_norm_backward(Call &call) {
    for (const char *name : {"mean", "rstd"})
        call.replace(name, call[name].toTensor().to(at::toOpMathType(parameter_type(call))));
    call.check(clg_group_norm_backward(
        call.ctx(), call.out(0), call.out(1), call.out(2), call.tensor("grad_out"),
        call.tensor("input"), call.tensor("mean"), call.tensor("rstd"), call.tensor("weight")));
}

void rms_norm(Call &call) {
    call.require_floats("input");
    const List<int64_t> shape = call.integers("normalized_shape");
    const double eps = call.dtype("input") == CLG_FLOAT64 ? DBL_EPSILON : FLT_EPSILON;
    call.check(clg_rms_norm(call.ctx(), call.out(0), call.out(1), call.tensor("input"),
                            shape.count(), shape.data(), call.tensor("weight"),
                            call.scalar("eps", clg_float(eps))));
}

} // namespace clgems::adapters
