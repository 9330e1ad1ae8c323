/* The strategies for NVIDIA's tensor cores. Their kernels are in backends/nvidia/attention. */
#ifndef CLGI_ENGINES_ATTENTION_CORES_H
#define CLGI_ENGINES_ATTENTION_CORES_H

#include "engines/attention/plan.h"

bool clgi_can_attend_with_wgmma(const clgi_plan *plan);
clg_status clgi_attend_with_wgmma(clgi_plan *plan);
bool clgi_can_attend_backward_with_wgmma(const clgi_plan *plan);
clg_status clgi_attend_backward_with_wgmma(clgi_plan *plan);

bool clgi_can_attend_with_mma(const clgi_plan *plan);
clg_status clgi_attend_with_mma(clgi_plan *plan);
bool clgi_can_attend_backward_with_mma(const clgi_plan *plan);
clg_status clgi_attend_backward_with_mma(clgi_plan *plan);

#endif
