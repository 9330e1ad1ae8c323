#include "engines/map/pointwise.h"

#include "engines/common/packs.h"
#include "engines/map/parameters.h"
#include "map/args.h"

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

clg_status clgi_pointwise(clgi_call *call, clgi_launch *launch, int outputs, int count,
                          const clg_tensor *const *operands) {
    const clg_tensor *out = operands[CLGI_OUT];
    if (clg_numel(out) == 0)
        return CLG_OK;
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

clg_status clgi_map_where(clgi_call *call, const clg_tensor *out, const clg_tensor *condition,
                          const clg_tensor *yes, uint64_t bits, const clg_tensor *no) {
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
