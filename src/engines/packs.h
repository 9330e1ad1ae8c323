/* Choosing how many elements a work-item moves at once. */
#ifndef CLG_ENGINES_PACKS_H
#define CLG_ENGINES_PACKS_H

#include "runtime/launch.h"

/* Elements of `dtype` in the widest access. OpenCL's vectors end at 16. */
static inline int64_t clg_vector_lanes(const clg_call *call, clg_dtype dtype) {
    return clg_clamp(call->parameters->memory.vector_bytes / clg_width(dtype), 1, 16);
}

/* The same where each element has an index of its own. */
static inline int64_t clg_index_lanes(const clg_call *call, clg_dtype dtype) {
    return clg_min(clg_vector_lanes(call, dtype), call->parameters->memory.index_lanes);
}

/* What has to be a multiple of the pack for all of an operand's packs to be whole and aligned.
 * OR these together, along with any other steps that the kernel takes. */
static inline int64_t clg_pack_steps(const clg_space *space, int operand) {
    const clg_axis *columns = &space->axis[0];
    return columns->stride[operand] != 1 ? 1
                                         : columns->size.value | clg_space_steps(space, 1, operand);
}

/* Packs of `lanes`, or single elements if `lanes` is 1. `out` is what the kernel writes, if it
 * writes each pack once and never reads it; else NULL. */
static inline void clg_set_pack(const clg_call *call, clg_variant *variant, int64_t lanes,
                                int64_t steps, const clg_tensor *out) {
    int64_t stream_bytes = call->parameters->memory.stream_bytes;
    variant->pack = (uint16_t)lanes;
    variant->aligned = lanes > 1 && steps % lanes == 0 && !call->unaligned;
    variant->stream =
        lanes > 1 && out && stream_bytes && clg_numel(out) * clg_width(out->dtype) >= stream_bytes;
}

/* `lanes` if the output's rows are contiguous and at least that long, else 1. */
static inline int64_t clg_fitting_lanes(const clg_space *space, int64_t lanes) {
    return space->axis[0].stride[CLG_OUT] == 1 && space->axis[0].size.value >= lanes ? lanes : 1;
}

#endif
