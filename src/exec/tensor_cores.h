/* Which tensor cores a context may use. Their kernels rest on what no driver promises, so the first
 * call that wants them runs a probe, and falls back to the next kind if that fails. */
#ifndef CLGI_EXEC_TENSOR_CORES_H
#define CLGI_EXEC_TENSOR_CORES_H

#include "cores/args.h"
#include "exec/call.h"

/* Whether kernels of that kind, CLGI_MMA or CLGI_WGMMA, may run. The probe has a queue of its own,
 * so it waits for none of the caller's work. */
bool clgi_has_tensor_cores(const clgi_call *call, int kind);

#endif
