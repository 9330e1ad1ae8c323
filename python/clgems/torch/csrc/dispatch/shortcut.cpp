#include "dispatch/shortcut.h"

namespace clgems {
namespace {

bool is_contiguous_floats(const at::Tensor &tensor) {
    return is_ours(tensor) && clg_is_floating_point(find_dtype(tensor.scalar_type())) &&
           tensor.is_contiguous() && tensor.dim() <= CLG_MAX_RANK;
}

bool is_plain_number(at::ScalarType type) {
    return type == at::kDouble || type == at::kLong;
}

// Each gives whether the shortcut takes that argument, and if so describes it.
bool take(const at::Tensor &self, const at::Tensor &other, clg_tensor &view) {
    if (other.unsafeGetTensorImpl()->is_wrapped_number() && is_plain_number(other.scalar_type()))
        view = number_of(value_on_host(other));
    else if (other.device() == self.device() && other.dtype() == self.dtype() &&
             is_contiguous_floats(other))
        view = describe(other);
    else
        return false;
    return true;
}

bool take(const at::Tensor &, const at::Scalar &other, clg_tensor &view) {
    if (!is_plain_number(other.type()))
        return false;
    view = number_of(other);
    return true;
}

// What follows the first operand.
struct Others {
    clg_tensor operand;
    clg_scalar scalar{};

    bool take_all(const at::Tensor &) {
        return true;
    }

    template <class Other> bool take_all(const at::Tensor &self, const Other &other) {
        return take(self, other, operand);
    }

    bool take_all(const at::Tensor &self, const at::Tensor &other, const at::Scalar &number) {
        if (!is_plain_number(number.type()))
            return false;
        scalar = scalar_of(number);
        return take(self, other, operand);
    }
};

// A call that the library refuses has changed nothing. It can still go the usual way, which gives
// PyTorch's own error, or falls back.
template <class... Rest>
bool try_shortcut(const Shortcut &shortcut, clg_tensor &out, const at::Tensor &self,
                  const Rest &...rest) {
    Others others;
    if (!others.take_all(self, rest...))
        return false;
    const clg_tensor input = describe(self);
    const clg_status status =
        shortcut(context(self.device().index()), &out, &input, &others.operand, others.scalar);
    if (status != CLG_ERROR_ARGUMENT && status != CLG_ERROR_UNSUPPORTED)
        check(status);
    return status == CLG_OK;
}

template <class... Rest>
torch::CppFunction make_kernel(const c10::FunctionSchema &schema, const Shortcut &shortcut,
                               const BoxedFunction &usual) {
    if (schema.is_mutable())
        return torch::CppFunction([=](at::Tensor &self, const Rest &...rest) -> at::Tensor & {
            if (is_contiguous_floats(self)) {
                clg_tensor out = describe_for_writing(self);
                if (try_shortcut(shortcut, out, self, rest...))
                    return self;
            }
            usual({self, rest...});
            return self;
        });
    return torch::CppFunction([=](const at::Tensor &self, const Rest &...rest) -> at::Tensor {
        clg_tensor out{};
        if (is_contiguous_floats(self) && try_shortcut(shortcut, out, self, rest...))
            return adopt(out, self.device());
        return usual({self, rest...});
    });
}

} // namespace

std::optional<torch::CppFunction> with_shortcut(const c10::FunctionSchema &schema,
                                                const Shortcut &shortcut,
                                                const BoxedFunction &usual) {
    std::string types;
    for (const c10::Argument &argument : schema.arguments())
        types += argument.is_out() ? "out " : argument.type()->str() + " ";
    if (types == "Tensor ")
        return make_kernel<>(schema, shortcut, usual);
    if (types == "Tensor Tensor ")
        return make_kernel<at::Tensor>(schema, shortcut, usual);
    if (types == "Tensor Scalar ")
        return make_kernel<at::Scalar>(schema, shortcut, usual);
    if (types == "Tensor Tensor Scalar ")
        return make_kernel<at::Tensor, at::Scalar>(schema, shortcut, usual);
    return std::nullopt;
}

} // namespace clgems
