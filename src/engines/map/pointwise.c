#include "engines/map/pointwise.h"

#include "engines/common/packs.h"
#include "engines/map/general.h"
#include "engines/map/map.h"
#include "engines/map/order.h"
#include "engines/map/parameters.h"
#include "engines/map/reorder.h"

enum { CONSTANT_INPUT };

static const clgi_kernel where_kernel = {
    .name = "map_where",
    .label = "map.where",
    .operands = {{"OUT"}, {"IN"}, {"CONDITION"}, {"OTHER"}},
    .traits = {CLGI_TRAIT(CONSTANT_INPUT)},
};
static const clgi_kernel divide_kernel = {
    .name = "map_divide",
    .label = "map.divide",
    .operands = {{"OUT"}, {"IN"}, {"COUNTS"}},
};
static const clgi_kernel arange_kernel = {
    .name = "map_arange",
    .label = "map.arange",
    .operands = {{"OUT"}, {.name = "IN", .unbuffered = true}},
};

static clg_status walk(clgi_call *call, clgi_launch *launch, int outputs, int count,
                       const clg_tensor *const *operands) {
    const clg_tensor *out = operands[CLGI_OUT];
    clgi_space space;
    clgi_space_init(&space, out, count, operands);
    clgi_space_simplify(&space, 0);

    int64_t steps = 0, lanes = clgi_fitting_lanes(&space, clgi_vector_lanes(call, out->dtype));
    bool in_place = false;
    for (int k = 0; k < count; k++) {
        if (!operands[k])
            continue;
        steps |= clgi_pack_steps(&space, k);
        in_place |= k >= outputs && operands[k]->buffer == out->buffer;
        if (k < outputs && space.axis[0].stride[k] != 1) /* a pack is stored whole */
            lanes = 1;
    }
    launch->space = &space;
    launch->pack = clgi_pack_of(call, lanes, steps, in_place ? NULL : out);
    launch->schedule = clgi_walk_of(clgi_map_parameters_of(call)->items);
    clg_status status = clgi_enqueue(call, launch);
    launch->space = NULL;
    return status;
}

/* A walk follows its output, so that must lie just as `like` does. */
static bool needs_a_copy(const clgi_call *call, const clg_tensor *operand, bool is_output,
                         const clg_tensor *like) {
    if (!operand || !is_output)
        return operand && clgi_needs_reordering(call, operand, like);
    return clgi_is_worth_reordering(call, operand) && clgi_orders_disagree(operand, like);
}

/* The bytes per element that must be reordered if the walk follows `like`. */
static int64_t cost_of_order(const clgi_call *call, const clg_tensor *like, int count,
                             const clg_tensor *const *operands) {
    int64_t bytes = 0;
    for (int k = 0; k < count; k++)
        if (needs_a_copy(call, operands[k], k == CLGI_OUT, like))
            bytes += clgi_width(operands[k]->dtype);
    return bytes;
}

/* The operand whose order costs the others least. An expanded one has no order of its own. */
static const clg_tensor *best_order(const clgi_call *call, int count,
                                    const clg_tensor *const *operands) {
    const clg_tensor *best = operands[CLGI_OUT];
    int64_t least = cost_of_order(call, best, count, operands);
    for (int k = 1; least > 0 && k < count; k++) {
        if (!operands[k] || clgi_extent(operands[k]) < clg_numel(operands[k]))
            continue;
        int64_t cost = cost_of_order(call, operands[k], count, operands);
        best = cost < least ? operands[k] : best;
        least = clgi_min(cost, least);
    }
    return best;
}

clg_status clgi_pointwise(clgi_call *call, clgi_launch *launch, int outputs, int count,
                          const clg_tensor *const *operands) {
    if (clg_numel(operands[CLGI_OUT]) == 0)
        return CLG_OK;
    const clg_tensor *like = best_order(call, count, operands), *walked[CLGI_MAX_OPERANDS];
    clg_tensor copies[CLGI_MAX_OPERANDS];
    for (int k = 0; k < count; k++) {
        walked[k] = operands[k];
        if (!needs_a_copy(call, operands[k], k == CLGI_OUT, like))
            continue;
        copies[k] = *operands[k];
        CLGI_TRY(k < outputs ? clgi_scratch_in_order(call, &copies[k], operands[k], like)
                             : clgi_reorder(call, &copies[k], like, CLGI_IN_ORDER));
        walked[k] = &copies[k];
        launch->operands[k].buffer = copies[k].buffer;
    }
    CLGI_TRY(walk(call, launch, outputs, count, walked));
    for (int k = 0; k < outputs; k++)
        if (walked[k] != operands[k])
            CLGI_TRY(clgi_map_copy(call, operands[k], walked[k]));
    return CLG_OK;
}

clg_status clgi_map_where(clgi_call *call, const clg_tensor *out, const clg_tensor *condition,
                          const clg_tensor *yes, uint64_t bits, const clg_tensor *no) {
    if (call->small && clg_numel(out) > 0) {
        clgi_space space;
        clgi_space_init(&space, out, CLGI_TENSORS(out, yes, condition, no));
        clgi_space_simplify(&space, 0);
        const clgi_general_move move = {.out = clgi_bits_of(out),
                                        .in = {.buffer = yes ? yes->buffer : NULL},
                                        .selector = clgi_bits_of(condition),
                                        .other = clgi_bits_of(no),
                                        .space = &space,
                                        .args = {.action = CLGI_MOVE_CHOOSE, .fill = bits}};
        if (clgi_may_move_generally(call, &space))
            return clgi_move_generally(call, move);
    }
    const clgi_map_args args = {.fill = bits};
    clgi_launch launch = {
        .kernel = &where_kernel,
        .operands = {clgi_bits_of(out), clgi_bits_of(yes ? yes : no), clgi_bits_of(condition),
                     clgi_bits_of(no)},
        .traits = {[CONSTANT_INPUT] = !yes},
        CLGI_ARGS(args),
    };
    return clgi_pointwise(call, &launch, 1, CLGI_TENSORS(out, yes, condition, no));
}

clg_status clgi_map_divide(clgi_call *call, const clg_tensor *out, const clg_tensor *sums,
                           const clg_tensor *counts, int64_t extra) {
    const clgi_divide_args args = {.extra = extra};
    clgi_launch launch = {
        .kernel = &divide_kernel,
        .operands = {clgi_numbers_of(out), clgi_numbers_of(sums), clgi_numbers_of(counts)},
        CLGI_ARGS(args),
    };
    return clgi_pointwise(call, &launch, 1, CLGI_TENSORS(out, sums, counts));
}

clg_status clgi_map_arange(clgi_call *call, const clg_tensor *out, clg_dtype dtype, uint64_t start,
                           uint64_t step) {
    const clgi_arange_args args = {.start = start, .step = step};
    clgi_launch launch = {
        .kernel = &arange_kernel,
        .operands = {clgi_numbers_of(out), {.dtype = dtype}},
        CLGI_ARGS(args),
    };
    return clgi_pointwise(call, &launch, 1, CLGI_TENSORS(out, NULL));
}
