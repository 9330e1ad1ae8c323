// Formulas on lists of tensors.
#pragma once

#include "dispatch/registry.h"

namespace clgems {

// Registers the overloads of _foreach_NAME, if PyTorch has any, for a pointwise operator.
void add_foreach(torch::Library &library, const std::string &name);

// Autograd does not see a write to a member of a list, unless it is told.
inline void note_written(const c10::IValue &list) {
    for (const c10::IValue &member : list.toListRef())
        if (member.isTensor() && !member.toTensor().is_inference())
            member.toTensor().unsafeGetTensorImpl()->bump_version();
}

} // namespace clgems
