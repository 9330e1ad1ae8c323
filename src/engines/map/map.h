/* The map engine: each output is one input, cast if need be, or a constant. */
#ifndef CLGI_ENGINES_MAP_MAP_H
#define CLGI_ENGINES_MAP_MAP_H

#include "exec/call.h"

/* Walks the space of `out` and `in`, whose axes may have edges. `fill` is the constant's bits. */
clg_status clgi_map(clgi_call *call, const clg_tensor *out, const clg_tensor *in, clgi_space *space,
                    uint64_t fill);

/* `in` has the shape of `out`. */
clg_status clgi_map_copy(clgi_call *call, const clg_tensor *out, const clg_tensor *in);
clg_status clgi_map_fill(clgi_call *call, const clg_tensor *out, uint64_t bits);

/* Points `tensor` at a contiguous copy of itself in scratch memory, cast to `dtype`. */
clg_status clgi_map_to_scratch(clgi_call *call, clg_tensor *tensor, clg_dtype dtype);

/* An element of these bits, on the device, expanded to the shape of `like`. */
clg_status clgi_constant(clgi_call *call, clg_tensor *constant, uint64_t bits, clg_dtype dtype,
                         const clg_tensor *like);

#endif
