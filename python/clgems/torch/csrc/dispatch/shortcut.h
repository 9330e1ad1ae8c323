// A short way for the commonest calls: a pointwise operator on contiguous floats of one dtype.
//
// They have nothing for a meta function to decide. Boxing their arguments and iterating over them
// would take as long as all of the library's own work.
#pragma once

#include "dispatch/tensors.h"

#include <torch/library.h>

#include <functional>

namespace clgems {

// A function of the library's, in one form whatever it takes after its first operand.
using Shortcut = std::function<clg_status(clg_context *, clg_tensor *out, const clg_tensor *input,
                                          const clg_tensor *other, clg_scalar scalar)>;

template <class... Rest>
Shortcut shortcut(clg_status (*function)(clg_context *, clg_tensor *, const clg_tensor *,
                                         Rest...)) {
    return [=](clg_context *ctx, clg_tensor *out, const clg_tensor *input, const clg_tensor *other,
               clg_scalar scalar) {
        const std::tuple offered(other, scalar, CLG_ROUNDING_NONE);
        return function(ctx, out, input, std::get<Rest>(offered)...);
    };
}

using BoxedFunction = std::function<at::Tensor(torch::jit::Stack)>;

// A kernel that tries the shortcut, and leaves all else to `usual`. None if it fits no such schema.
std::optional<torch::CppFunction> with_shortcut(const c10::FunctionSchema &schema,
                                                const Shortcut &shortcut,
                                                const BoxedFunction &usual);

} // namespace clgems
