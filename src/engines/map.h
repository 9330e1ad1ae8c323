/* The map engine: each output is one input, cast if need be, or a constant. */
#ifndef CLG_ENGINES_MAP_H
#define CLG_ENGINES_MAP_H

#include "runtime/call.h"

/* Walks `space`, whose axes may have edges of one mode. `fill` is the constant's bits. */
clg_status clg_map(clg_call *call, const clg_tensor *out, const clg_tensor *in, clg_space *space,
                   int edge, uint64_t fill);

/* `in` has the shape of `out`. */
clg_status clg_map_copy(clg_call *call, const clg_tensor *out, const clg_tensor *in);
clg_status clg_map_fill(clg_call *call, const clg_tensor *out, uint64_t bits);

/* Copies into parts of one output, gathered so that several share a launch. `count` starts at 0. */
typedef struct {
    int count;
    clg_space spaces[CLG_MAX_PARTS];
    cl_mem inputs[CLG_MAX_PARTS];
} clg_join;

/* `part` is a view of `out`, and `in` has its shape. Call clg_join_flush after the last. */
clg_status clg_join_add(clg_call *call, clg_join *join, const clg_tensor *out,
                        const clg_tensor *part, const clg_tensor *in);
clg_status clg_join_flush(clg_call *call, clg_join *join, const clg_tensor *out);

/* Points `tensor` at a contiguous copy of itself in scratch memory, cast to `dtype`. */
clg_status clg_map_to_scratch(clg_call *call, clg_tensor *tensor, clg_dtype dtype);

static inline bool clg_same_view(const clg_tensor *a, const clg_tensor *b) {
    return a->buffer == b->buffer && clg_same_layout(a, b);
}

#endif
