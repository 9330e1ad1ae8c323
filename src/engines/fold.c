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
        .strategy = "fold.rows",
        .variant = {"fold", out->dtype, out->dtype, .folded = (uint16_t)edge,
                    .folds = (uint16_t)folds},
        .buffers = {out->buffer, grad->buffer},
        .space = &space,
        .items = call->parameters->fold.items,
    };
    const clg_parameters *p = call->parameters;
    int64_t lanes = clg_vector_lanes(call, out->dtype), columns = space.axis[0].size.value;
    bool wants_flat = p->fold.strategy ? p->fold.strategy == CLG_FOLD_FLAT
                                       : columns < p->fold.short_row_packs * lanes;
    if (wants_flat && folds == 1 && space.rank <= 2 && space.axis[0].stride[CLG_IN] == 1 &&
        clg_space_flatten(&space)) {
        launch.strategy = "fold.flat";
        launch.variant.kernel = "fold_flat";
        launch.rows = 1;
        clg_set_pack(call, &launch.variant, lanes, clg_pack_steps(&space, CLG_OUT), out);
    } else {
        /* Edges are written element by element, so only long rows are streamed. */
        bool long_rows = columns >= 8 * lanes * p->memory.align_packs;
        clg_set_pack(call, &launch.variant, clg_fitting_lanes(&space, lanes),
                     clg_pack_steps(&space, CLG_OUT) | clg_pack_steps(&space, CLG_IN) | before[0] |
                         space.axis[0].length,
                     long_rows ? out : NULL);
    }
    return clg_run(call, &launch);
}
