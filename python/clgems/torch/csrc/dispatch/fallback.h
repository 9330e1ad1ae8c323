// What becomes of an operator that the device lacks: an error, or on request the CPU.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

namespace clgems {

// Raises that the operator is not implemented `where`, such as "for ComplexFloat". If the user lets
// it run on the CPU, this only warns, once for each operator.
void require_fallback(const c10::OperatorName &op, const std::string &where);

// The same, and then it runs there.
void fall_back(const c10::OperatorHandle &op, torch::jit::Stack *stack, const std::string &where);

} // namespace clgems
