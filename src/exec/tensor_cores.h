/* Which tensor cores a context may use. Their kernels rest on what no driver promises, so the first
 * call that wants them runs a probe, and falls back to the next kind if that fails. */
#ifndef CLGI_EXEC_TENSOR_CORES_H
#define CLGI_EXEC_TENSOR_CORES_H

#include "exec/call.h"

enum {
    CLGI_WARP = 32,
    CLGI_WARP_GROUP = 128,
    CLGI_TENSOR_MAP_BYTES = 128,
    CLGI_WGMMA_LOCAL_BYTES = 226 * 1024
};

/* Whether kernels of that kind, CLGI_MMA or CLGI_WGMMA, may run. The probe has a queue of its own,
 * so it waits for none of the caller's work. */
bool clgi_has_tensor_cores(const clgi_call *call, int kind);

#endif
