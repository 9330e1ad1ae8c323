// A formula of the user's, which clgems.fused sends here if it gets PyTorch's tensors.
#include "operators/lists.h"

namespace clgems {
namespace {

// `tensors` and `out` go member by member. A None among the tensors stands for the next of
// `numbers`, and one in `out` asks for a new tensor. Those are the results.
constexpr const char *fused_schema =
    "clgems::fused(str inputs, str outputs, str body, int members, Tensor?[] tensors, "
    "Scalar[] numbers, Tensor(a!)?[] out) -> Tensor[]";

std::vector<clg_tensor> list_inputs(const Call &call) {
    std::vector<clg_tensor> inputs;
    size_t numbers = 0;
    for (const c10::IValue &tensor : call["tensors"].toListRef())
        inputs.push_back(
            call.as_operand(tensor.isNone() ? call["numbers"].toListRef().at(numbers++) : tensor));
    return inputs;
}

void evaluate(Call &call) {
    const clg_formula formula{call["inputs"].toStringRef().c_str(),
                              call["outputs"].toStringRef().c_str(),
                              call["body"].toStringRef().c_str()};
    const c10::ArrayRef<c10::IValue> given = call["out"].toListRef();
    std::vector<clg_tensor> outputs(given.size());
    for (size_t k = 0; k < given.size(); k++) {
        if (given[k].isTensor()) {
            call.require_here(given[k].toTensor());
            outputs[k] = describe_for_writing(given[k].toTensor());
        }
    }
    const std::vector<clg_tensor> inputs = list_inputs(call);
    const auto members = static_cast<int>(call.integer("members"));
    TORCH_CHECK(members > 0, "fused: there are no members");
    const int output_count = static_cast<int>(outputs.size()) / members;
    const int input_count = static_cast<int>(inputs.size()) / members;
    call.check(members == 1 ? clg_fused(call.ctx(), formula, output_count, outputs.data(),
                                        input_count, inputs.data())
                            : clg_fused_each(call.ctx(), formula, members, output_count,
                                             outputs.data(), input_count, inputs.data()));
    note_written(call["out"]);
    c10::List<at::Tensor> results;
    for (size_t k = 0; k < given.size(); k++)
        if (given[k].isNone())
            results.push_back(adopt(outputs[k], call.device()));
    call.set_result(0, results);
}

} // namespace

TORCH_LIBRARY_FRAGMENT(clgems, library) {
    library.def(fused_schema);
}

TORCH_LIBRARY_IMPL(clgems, PrivateUse1, library) {
    add_only(library, torch::schema(fused_schema), {evaluate});
}

} // namespace clgems
