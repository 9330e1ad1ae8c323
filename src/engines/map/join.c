#include "engines/map/join.h"

#include "engines/common/packs.h"
#include "engines/map/map.h"
#include "engines/map/parameters.h"

static const clgi_kernel join_kernel = {
    .name = "map_join",
    .label = "map.join",
    .operands = {{"OUT"}, {.name = "IN", .unbuffered = true}},
    .buffers = {"in0", "in1", "in2", "in3"},
};

clg_status clgi_join_flush(clgi_call *call, clgi_join *join, const clg_tensor *out) {
    if (join->count == 0)
        return CLG_OK;
    clgi_launch launch = {
        .kernel = &join_kernel,
        .operands = {clgi_bits_of(out), {.dtype = clgi_bits_dtype(out->dtype)}},
        .space = join->spaces,
        .parts = join->count,
        .schedule = clgi_walk_of(clgi_map_parameters_of(call)->items),
    };
    int64_t steps = 0, lanes = 1;
    bool contiguous = true;
    for (int i = 0; i < join->count; i++) {
        const clgi_space *space = &join->spaces[i];
        launch.buffers[i] = join->inputs[i];
        steps |= clgi_copy_steps(space);
        lanes = clgi_max(lanes, clgi_fitting_lanes(space, clgi_vector_lanes(call, out->dtype)));
        contiguous &= space->axis[0].stride[CLGI_OUT] == 1 || space->axis[0].size == 1;
    }
    launch.pack = clgi_pack_of(call, contiguous ? lanes : 1, steps, out);
    join->count = 0;
    return clgi_enqueue(call, &launch);
}

clg_status clgi_join_add(clgi_call *call, clgi_join *join, const clg_tensor *out,
                         const clg_tensor *part, const clg_tensor *in) {
    if (clg_numel(part) == 0)
        return CLG_OK;
    clgi_space *space = &join->spaces[join->count];
    clgi_space_init(space, part, CLGI_TENSORS(part, in));
    clgi_space_simplify(space, 0);
    bool parts_fit = call->ctx->device.max_argument_bytes >= CLGI_USUAL_ARGUMENT_BYTES;
    if (!parts_fit || in->dtype != out->dtype || space->rank > 3 || clgi_transposed_axis(space))
        return clgi_map(call, part, in, space, 0);
    join->inputs[join->count++] = in->buffer;
    return join->count == CLGI_MAX_PARTS ? clgi_join_flush(call, join, out) : CLG_OK;
}
