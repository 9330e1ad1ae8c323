#include "engines/fold.h"

#include "engines/packs.h"

clg_status clg_fold(clg_call *call, const clg_tensor *out, const clg_tensor *grad, int edge,
                    int folds, const int64_t *before) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clg_space space;
    clg_space_init(&space, out, out, grad, NULL, NULL);
    for (int d = 0; d < folds; d++) {
        space.axis[d].shift = before[d];
        space.axis[d].length = grad->shape[grad->rank - 1 - d];
        /* A mirror image lies up to three sizes along. */
        call->wide |= space.axis[d].size.value > INT32_MAX / 4;
    }
    clg_space_sort(&space, folds, CLG_OUT);
    clg_space_merge(&space, folds, CLG_EDGE_NONE);

    clg_launch launch = {
        .strategy = "fold",
        .variant = {"fold", out->dtype, out->dtype, .folded = (uint16_t)edge,
                    .folds = (uint16_t)folds},
        .buffers = {out->buffer, grad->buffer},
        .space = &space,
        .items = call->parameters->fold.items,
    };
    clg_set_pack(call, &launch.variant, clg_fitting_lanes(&space, clg_vector_lanes(call, out->dtype)),
                 clg_pack_steps(&space, CLG_OUT) | clg_pack_steps(&space, CLG_IN) | before[0], out);
    return clg_run(call, &launch);
}
