// Gives kernels to PyTorch's dispatcher.
#pragma once

#include "dispatch/pointwise.h"
#include "dispatch/shortcut.h"

#include <torch/library.h>

#include <functional>

namespace clgems {

struct Kernel {
    std::function<void(Call &)> run;
    void (*meta)(Call &) = nullptr;
    std::optional<Formula> formula{}; // of a pointwise operator
    Shortcut shortcut{};
};

// Registers the kernel for an overload such as "add.Tensor". If that is functional, its in-place
// and `out` forms get the kernel too. An overload that this PyTorch lacks is left out.
void add(torch::Library &library, const std::string &overload, const Kernel &kernel);

// The schemas of an operator's overloads, by a name such as "aten::add".
const std::vector<const c10::FunctionSchema *> &overloads_of(const std::string &name);

// Registers the kernel for just this overload.
void add_only(torch::Library &library, const c10::FunctionSchema &schema, const Kernel &kernel);

} // namespace clgems
