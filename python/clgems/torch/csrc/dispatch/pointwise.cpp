#include "dispatch/pointwise.h"

#include "dispatch/laying_out.h"

#include <ATen/native/TypeProperties.h>

#include <algorithm>

namespace clgems {
namespace {

bool is_on_host(const c10::IValue &value) {
    return value.isTensor() && is_host_scalar(value.toTensor());
}

bool is_on_device(const c10::IValue &value) {
    return value.isTensor() && is_ours(value.toTensor());
}

at::ScalarType common_type(const Call &call, const Formula &formula) {
    at::native::ResultTypeState state;
    for (const int position : formula.operands) {
        const c10::IValue &value = call[position];
        if (value.isTensor())
            state = at::native::update_result_type_state(value.toTensor(), state);
        else if (!value.isNone())
            state = at::native::update_result_type_state(value.toScalar(), state);
    }
    const at::ScalarType common = at::native::result_type(state);
    const bool needs_floats =
        formula.promotion == Promotion::to_float ||
        (formula.promotion == Promotion::quotient && !call.has("rounding_mode"));
    return needs_floats && at::isIntegralType(common, /*includeBool=*/true)
               ? c10::get_default_dtype_as_scalartype()
               : common;
}

// For an operator without a meta function. As in all of PyTorch's pointwise operators, a result
// has its operands' order of dimensions.
void lay_out_results(Call &call, const Formula &formula, at::ScalarType result) {
    at::TensorIteratorConfig config;
    config.check_all_same_dtype(false).declare_static_dtype(result);
    for (size_t k = 0; k < call.signature().results; k++) {
        const at::Tensor &given = call.given(k);
        TORCH_CHECK(!given.defined() || at::canCast(result, given.scalar_type()), "result type ",
                    result, " can't be cast to the desired output type ", given.scalar_type());
        config.add_output(given);
    }
    // A mask may come before the operands.
    for (int position = 0; position <= formula.operands.back(); position++)
        if (call[position].isTensor() && !is_on_host(call[position]))
            config.add_const_input(call[position].toTensor());
    LayingOut<at::TensorIteratorBase>(call).build(config);
}

// The library's default dtype is float32, and it gets a 0-d tensor from the host as a number.
bool may_promote_otherwise(const Call &call, const Formula &formula) {
    return c10::get_default_dtype_as_scalartype() != at::kFloat ||
           std::any_of(formula.operands.begin(), formula.operands.end(), [&](int position) {
               return is_on_host(call[position]) &&
                      !call[position].toTensor().unsafeGetTensorImpl()->is_wrapped_number();
           });
}

// Numbers cannot change the dtype beside a tensor that has it, so there must be one.
void cast_operands(Call &call, const Formula &formula, at::ScalarType common) {
    const std::vector<int> &operands = formula.operands;
    const bool has_tensor = std::any_of(operands.begin(), operands.end(),
                                        [&](int position) { return is_on_device(call[position]); });
    for (const int position : operands)
        if (is_on_device(call[position]) || (!has_tensor && is_on_host(call[position])))
            call.replace(position, call[position].toTensor().to(call.device(), common));
}

} // namespace

void prepare_pointwise(Call &call, const Formula &formula, void (*meta)(Call &)) {
    // PyTorch still takes a condition of uint8.
    if (call.has("condition") && call[0].toTensor().dtype() == at::kByte)
        call.replace(0, call[0].toTensor().to(at::kBool));
    if (meta)
        meta(call);
    else if (formula.promotion == Promotion::to_bool)
        lay_out_results(call, formula, at::kBool);
    else
        lay_out_results(call, formula, common_type(call, formula));
    if (may_promote_otherwise(call, formula))
        cast_operands(call, formula, common_type(call, formula));
}

} // namespace clgems
