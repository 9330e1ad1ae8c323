#include "engines/pointwise.h"

#include "engines/packs.h"

/* `operands` are in the order of CLG_OUT and so on, as the kernel's buffers are. */
static clg_status run(clg_call *call, clg_launch launch, const clg_tensor *const *operands) {
    const clg_tensor *out = operands[CLG_OUT];
    if (clg_numel(out) == 0)
        return CLG_OK;
    clg_space space;
    clg_space_init(&space, out, out, operands[CLG_IN], operands[CLG_INDEX], operands[CLG_BASE]);
    clg_space_sort(&space, 0, CLG_OUT);
    clg_space_merge(&space, 0, CLG_EDGE_NONE);
    int64_t steps = 0;
    bool in_place = false;
    for (int k = 0; k < CLG_OPERANDS; k++) {
        launch.buffers[k] = operands[k] ? operands[k]->buffer : NULL;
        steps |= operands[k] ? clg_pack_steps(&space, k) : 0;
        in_place |= k != CLG_OUT && launch.buffers[k] == out->buffer;
    }
    launch.space = &space;
    launch.items = call->parameters->map.items;
    clg_set_pack(call, &launch.variant,
                 clg_fitting_lanes(&space, clg_vector_lanes(call, out->dtype)), steps,
                 in_place ? NULL : out);
    return clg_run(call, &launch);
}

clg_status clg_map_where(clg_call *call, const clg_tensor *out, const clg_tensor *condition,
                         const clg_tensor *yes, uint64_t bits, const clg_tensor *no) {
    clg_dtype moved = clg_bits_dtype(out->dtype);
    const clg_map_args args = {bits};
    const clg_launch launch = {
        .strategy = "map.where",
        .variant = {"map_where", moved, moved, clg_bits_dtype(condition->dtype), .step = !yes},
        CLG_ARGS(args),
    };
    return run(call, launch, (const clg_tensor *[]){out, yes, condition, no});
}

clg_status clg_map_divide(clg_call *call, const clg_tensor *out, const clg_tensor *sums,
                          const clg_tensor *counts, int64_t extra) {
    const clg_map_args args = {(uint64_t)extra};
    const clg_launch launch = {
        .strategy = "map.divide",
        .variant = {"map_divide", out->dtype, sums->dtype, counts->dtype},
        CLG_ARGS(args),
    };
    return run(call, launch, (const clg_tensor *[]){out, sums, counts, NULL});
}

clg_status clg_map_arange(clg_call *call, const clg_tensor *out, clg_dtype dtype,
                          clg_arange_args args) {
    const clg_launch launch = {
        .strategy = "map.arange",
        .variant = {"map_arange", out->dtype, dtype},
        CLG_ARGS(args),
    };
    return run(call, launch, (const clg_tensor *[]){out, NULL, NULL, NULL});
}
