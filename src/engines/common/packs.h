/* Choosing how many elements a work-item moves at once. */
#ifndef CLGI_ENGINES_COMMON_PACKS_H
#define CLGI_ENGINES_COMMON_PACKS_H

#include "exec/launch.h"

/* Elements of `dtype` in the widest access. OpenCL's vectors end at 16. Small calls do without
 * packs, so that one program serves every alignment. */
static inline int64_t clgi_vector_lanes(const clgi_call *call, clg_dtype dtype) {
    if (call->small)
        return 1;
    return clgi_clamp(call->parameters->memory.vector_bytes / clgi_width(dtype), 1, 16);
}

/* The same where each element has an index of its own. */
static inline int64_t clgi_index_lanes(const clgi_call *call, clg_dtype dtype) {
    return clgi_min(clgi_vector_lanes(call, dtype), call->parameters->memory.index_lanes);
}

/* `lanes` if the output's rows are contiguous and at least that long, else 1. */
static inline int64_t clgi_fitting_lanes(const clgi_space *space, int64_t lanes) {
    return space->axis[0].stride[CLGI_OUT] == 1 && space->axis[0].size >= lanes ? lanes : 1;
}

/* The same for a kernel that copies blocks on a CPU, where a shorter row goes in pieces of a pack.
 */
static inline int64_t clgi_lanes_for_rows(const clgi_call *call, const clgi_space *space,
                                          int64_t lanes) {
    bool in_blocks = call->parameters->launch.walk == CLGI_CONTIGUOUS;
    return in_blocks && space->axis[0].stride[CLGI_OUT] == 1 ? lanes
                                                             : clgi_fitting_lanes(space, lanes);
}

/* Whether such a kernel gets enough of its short rows at once. A block lies along axis 1. */
static inline bool clgi_has_tall_blocks(const clgi_call *call, const clgi_space *space) {
    enum { TALL = 16 };
    return call->parameters->launch.walk == CLGI_CONTIGUOUS && space->rank > 1 &&
           space->axis[1].size >= TALL;
}

/* What has to be a multiple of the pack for all of an operand's packs to be whole and aligned.
 * OR these together, along with any other steps that the kernel takes. */
static inline int64_t clgi_pack_steps(const clgi_space *space, int operand) {
    const clgi_axis *columns = &space->axis[0];
    return columns->stride[operand] != 1 ? 1 : columns->size | clgi_space_steps(space, 1, operand);
}

/* Those of the output and the input together. */
static inline int64_t clgi_copy_steps(const clgi_space *space) {
    return clgi_pack_steps(space, CLGI_OUT) | clgi_pack_steps(space, CLGI_IN);
}

/* Packs of `lanes`, or single elements if `lanes` is 1. `out` is what the kernel writes, if it
 * writes each pack once and never reads it; else NULL. */
static inline clgi_pack clgi_pack_of(const clgi_call *call, int64_t lanes, int64_t steps,
                                     const clg_tensor *out) {
    int64_t stream_bytes = call->parameters->memory.stream_bytes;
    return (clgi_pack){
        .lanes = lanes,
        .aligned = lanes > 1 && steps % lanes == 0 && !call->unaligned,
        .stream = lanes > 1 && out && stream_bytes &&
                  clg_numel(out) * clgi_width(out->dtype) >= stream_bytes,
    };
}

#endif
