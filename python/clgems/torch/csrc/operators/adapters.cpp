// The overloads whose arguments or results need more than the table can say.
#include "table/adapters.h"
#include "dispatch/call.h"

#include <ATen/native/RangeUtils.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/scalar_tensor.h>

namespace clgems::adapters {
namespace {

// PyTorch lets a fill write to an expanded tensor.
at::Tensor without_repeats(const at::Tensor &tensor) {
    at::Tensor view = tensor;
    for (int64_t dim = 0; dim < tensor.dim(); dim++)
        if (tensor.stride(dim) == 0 && tensor.size(dim) > 1)
            view = view.narrow(dim, 0, 1);
    return view;
}

// To these, an empty list of dimensions is none, and not all.
void truth_over_dims(Call &call, decltype(&clg_any) function) {
    const List<int64_t> dims = call.integers("dim");
    if (call.has("dim") && dims.empty()) {
        const clg_tensor zero = clg_number(clg_int(0));
        return call.check(clg_ne(call.ctx(), call.out(0), call.tensor("self"), &zero));
    }
    call.check(function(call.ctx(), call.out(0), call.tensor("self"), dims.count(), dims.data(),
                        call.flag("keepdim")));
}

// What is not asked for is an empty tensor, as on the CPU.
void find_unique(Call &call, decltype(&clg_unique) function) {
    const auto wanted = [&](size_t k, const char *flag) -> clg_tensor * {
        if (k < call.signature().results && !call.flag(flag))
            call.lay_out(k, {0}, {}, at::kLong);
        return call.flag(flag) ? call.out(k) : nullptr;
    };
    call.check(function(call.ctx(), call.out(0), wanted(1, "return_inverse"),
                        wanted(2, "return_counts"), call.tensor("self")));
}

// The result of select_scatter or slice_scatter must have the input's strides and offset, but the
// library's is contiguous.
bool is_whole_and_contiguous(const at::Tensor &tensor) {
    return tensor.is_contiguous() && tensor.nbytes() == tensor.storage().nbytes();
}

} // namespace

void fill(Call &call) {
    const at::Tensor self = without_repeats(call["self"].toTensor());
    const c10::IValue &value = call["value"];
    if (value.isTensor()) {
        TORCH_CHECK(value.toTensor().dim() == 0,
                    "fill_ only supports 0-dimension value tensor but ", "got tensor with ",
                    value.toTensor().dim(), " dimensions.");
        if (is_ours(value.toTensor())) {
            self.copy_(value.toTensor());
            return;
        }
    }
    const at::Scalar number = value.isTensor() ? value.toTensor().item()
                              : value.isNone() ? 0
                                               : value.toScalar();
    if (find_dtype(self.scalar_type()) == CLG_NONE || number.isComplex()) {
        self.copy_(at::scalar_tensor(number, self.dtype()).to(self.device()));
        return;
    }
    const bool is_flat = self.dim() > CLG_MAX_RANK && self.is_non_overlapping_and_dense();
    const clg_tensor view =
        describe_for_writing(is_flat ? self.as_strided({self.numel()}, {1}) : self);
    call.check(clg_fill(call.ctx(), &view, scalar_of(number)));
}

// PyTorch's versions differ in how many int64 lie between ends that have fractions.
void arange(Call &call) {
    const at::Scalar start = call["start"].toScalar(), end = call["end"].toScalar(),
                     step = call["step"].toScalar();
    if (call.dtype("out") == CLG_INT64 &&
        (start.isFloatingPoint() || end.isFloatingPoint() || step.isFloatingPoint())) {
        const int64_t count = at::native::compute_arange_size<int64_t>(start, end, step);
        return call.set_result(
            0, at::arange(count, call.given(0).options()).mul_(step.toLong()).add_(start.toLong()));
    }
    call.check(clg_arange(call.ctx(), call.out(0), scalar_of(start), scalar_of(end),
                          scalar_of(step), call.dtype("out")));
}

void roll(Call &call) {
    const List<int64_t> shifts = call.integers("shifts"), dims = call.integers("dims");
    TORCH_CHECK(dims.size() == shifts.size() || (dims.empty() && shifts.size() == 1),
                "shifts and dimensions must align. shifts: ", shifts.size(),
                ", dims:", dims.size());
    call.check(clg_roll(call.ctx(), call.out(0), call.tensor("self"), shifts.count(), shifts.data(),
                        dims.empty() ? nullptr : dims.data()));
}

void select_scatter(Call &call) {
    if (!is_whole_and_contiguous(call["self"].toTensor()))
        return call.compose();
    call.check(clg_select_scatter(call.ctx(), call.out(0), call.tensor("self"), call.tensor("src"),
                                  call.integer("dim"), call.integer("index")));
}

void slice_scatter(Call &call) {
    if (!is_whole_and_contiguous(call["self"].toTensor()))
        return call.compose();
    call.check(clg_slice_scatter(call.ctx(), call.out(0), call.tensor("self"), call.tensor("src"),
                                 call.integer("dim"), call.integer("start"),
                                 call.integer("end", INT64_MAX), call.integer("step")));
}

void any_dims(Call &call) {
    truth_over_dims(call, clg_any);
}

void all_dims(Call &call) {
    truth_over_dims(call, clg_all);
}

void logsumexp(Call &call) {
    const at::Tensor &self = call["self"].toTensor();
    const at::ScalarType usual = call.given(0).defined() ? call.given(0).scalar_type()
                                                         : c10::get_default_dtype_as_scalartype();
    if (usual != at::kFloat && at::isIntegralType(self.scalar_type(), /*includeBool=*/true))
        call.replace("self", self.to(usual));
    const List<int64_t> dims = call.integers("dim");
    call.check(clg_logsumexp(call.ctx(), call.out(0), call.tensor("self"), dims.count(),
                             dims.data(), call.flag("keepdim")));
}

void equal(Call &call) {
    clg_tensor answer{};
    call.check(clg_equal(call.ctx(), &answer, call.tensor("self"), call.tensor("other")));
    call.set_result(0, adopt(answer, call.device()).item<bool>());
}

void unique(Call &call) {
    find_unique(call, clg_unique);
}

void unique_consecutive(Call &call) {
    if (!call.has("dim"))
        return find_unique(call, clg_unique_consecutive);
    static const auto by_slices =
        c10::Dispatcher::singleton().findSchemaOrThrow("aten::unique_dim_consecutive", "");
    torch::jit::Stack stack{call["self"], call["dim"], call["return_inverse"],
                            call["return_counts"]};
    by_slices.callBoxed(stack);
    for (size_t k = 0; k < stack.size(); k++)
        call.set_result(k, stack[k]);
}

void searchsorted(Call &call) {
    const bool is_right = call.choice("side", {"left", "right"}) == 1;
    TORCH_CHECK(!call.has("side") || is_right || !call.flag("right"),
                "torch.searchsorted(): side and right can't be set to opposites");
    call.check(clg_searchsorted(call.ctx(), call.out(0), call.tensor("sorted_sequence"),
                                call.operand("self"), call.flag("out_int32"),
                                is_right || call.flag("right"), call.tensor("sorter")));
}

// The second result is the CPU's scratch memory for the backward.
void log_sigmoid(Call &call) {
    const at::Tensor &self = call["self"].toTensor();
    call.lay_out(1, {0}, {}, self.scalar_type());
    call.check(clg_log_sigmoid(call.ctx(), call.out(0), call.tensor("self")));
}

} // namespace clgems::adapters
