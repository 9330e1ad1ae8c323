// What comes before the kernel of a pointwise operator: promotion, and the layout of its results.
#pragma once

#include "dispatch/call.h"

namespace clgems {

// As in the operator table.
enum class Promotion { common, to_float, quotient, to_bool };

struct Formula {
    Promotion promotion;
    std::vector<int> operands; // the arguments that promote
};

// `meta` may be null.
void prepare_pointwise(Call &call, const Formula &formula, void (*meta)(Call &));

} // namespace clgems
