/* Generated from the operator table by ci/generate. Do not edit. */
// The kernels that are written by hand, in the folder `operators`.
#pragma once

#include "dispatch/call.h"

namespace clgems::adapters {

void all_dims(Call &call);
void any_dims(Call &call);
void arange(Call &call);
void attention(Call &call);
void attention_backward(Call &call);
void batch_norm(Call &call);
void batch_norm_backward(Call &call);
void equal(Call &call);
void fill(Call &call);
void group_norm(Call &call);
void group_norm_backward(Call &call);
void log_sigmoid(Call &call);
void logsumexp(Call &call);
void rms_norm(Call &call);
void roll(Call &call);
void searchsorted(Call &call);
void select_scatter(Call &call);
void slice_scatter(Call &call);
void unique(Call &call);
void unique_consecutive(Call &call);

} // namespace clgems::adapters
