/* For operators whose kernels take each operand as a tensor of one common dtype. */
#ifndef CLGI_OPS_COMMON_CASTS_H
#define CLGI_OPS_COMMON_CASTS_H

#include "exec/call.h"

/* Makes an input a tensor of `dtype`, which it promotes to. A number becomes a 0-d one. As in any
 * cast, an integer may wrap and a float may become infinite. */
clg_status clgi_cast_operand(clgi_call *call, clg_tensor *operand, clg_dtype dtype);

#endif
