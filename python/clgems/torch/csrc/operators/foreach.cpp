// The _foreach_ operators, which optimizers use. Each is its operator as a formula, in few
// launches.
#include "operators/lists.h"

#include <ATen/ops/empty_like.h>

#include <algorithm>
#include <set>

namespace clgems {
namespace {

// An argument that is no list serves all members.
const c10::IValue &member_of(const c10::IValue &argument, size_t member) {
    return argument.isList() ? argument.toListRef()[member] : argument;
}

// Whether a result of the model's shape and dtype is what PyTorch would make of this operand.
bool goes_with(const c10::IValue &argument, size_t member, const at::Tensor &model) {
    const c10::IValue &value = member_of(argument, member);
    if (!value.isTensor())
        return !value.isComplexDouble();
    const at::Tensor &tensor = value.toTensor();
    if (!argument.isList())
        return tensor.dim() == 0 && tensor.is_floating_point() &&
               (model.dim() > 0 || tensor.dtype() == model.dtype()) &&
               (tensor.is_cpu() || tensor.device() == model.device());
    return tensor.device() == model.device() && tensor.dtype() == model.dtype() &&
           tensor.sizes() == model.sizes();
}

bool is_uniform(const Call &call, c10::ArrayRef<c10::IValue> models) {
    for (int position = 0; position < static_cast<int>(call.signature().inputs); position++) {
        const c10::IValue &argument = call[position];
        if (argument.isList() && argument.toListRef().size() != models.size())
            return false;
        for (size_t member = 0; member < models.size(); member++)
            if (!goes_with(argument, member, models[member].toTensor()))
                return false;
    }
    return std::all_of(models.begin(), models.end(), [&](const c10::IValue &model) {
        const at::Tensor &tensor = model.toTensor();
        return tensor.device() == call.device() &&
               clg_is_floating_point(find_dtype(tensor.scalar_type()));
    });
}

// Lists that mix devices, shapes or dtypes go one tensor at a time, as on CUDA.
void run_each(Call &call, clg_formula formula) {
    const c10::ArrayRef<c10::IValue> models = call[call[0].isList() ? 0 : 1].toListRef();
    if (!is_uniform(call, models))
        return call.compose();
    const int arity = static_cast<int>(call.signature().inputs);
    const bool is_in_place = call.signature().is_in_place;
    c10::List<at::Tensor> results;
    std::vector<clg_tensor> outputs, inputs;
    for (size_t member = 0; member < models.size(); member++) {
        const at::Tensor &model = models[member].toTensor();
        results.push_back(is_in_place ? model : at::empty_like(model));
        outputs.push_back(describe_for_writing(results[member]));
        for (int position = 0; position < arity; position++)
            inputs.push_back(call.as_operand(member_of(call[position], member)));
    }
    call.check(clg_fused_each(call.ctx(), formula, static_cast<int>(models.size()), 1,
                              outputs.data(), arity, inputs.data()));
    if (is_in_place)
        note_written(call[0]);
    else
        call.set_result(0, results);
}

} // namespace

void add_foreach(torch::Library &library, const std::string &name) {
    // Those whose arguments are the operator's own, in its order.
    static const std::set<std::string> known{"",           "List",   "Scalar",
                                             "ScalarList", "Tensor", "ScalarAndTensor"};
    for (const char *form : {"", "_"}) {
        for (const c10::FunctionSchema *schema : overloads_of("aten::_foreach_" + name + form)) {
            const Signature signature = signature_of(*schema);
            if (!known.count(schema->overload_name()))
                continue;
            std::string inputs = "x0";
            for (size_t position = 1; position < signature.inputs; position++)
                inputs += c10::str(", x", position);
            const std::string body = c10::str("y = ", name, "(", inputs, ");");
            add_only(library, *schema, {[=](Call &call) {
                         run_each(call, {inputs.c_str(), "y", body.c_str()});
                     }});
        }
    }
}

} // namespace clgems
