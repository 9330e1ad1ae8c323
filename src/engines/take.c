#include "engines/take.h"

#include "engines/map.h"
#include "engines/packs.h"
#include "engines/take_offsets.h"

typedef struct {
    const clg_tensor *out;
    clg_space space;
    clg_lookup lookup;
    clg_take_args args;
    clg_launch launch;
} taking;

static clg_status take_rows(clg_call *call, taking *take) {
    const clg_space *space = &take->space;
    take->launch.strategy = "take.rows";
    take->launch.variant.kernel = "take_rows";
    clg_set_pack(call, &take->launch.variant,
                 clg_fitting_lanes(space, clg_vector_lanes(call, take->out->dtype)),
                 clg_pack_steps(space, CLG_OUT) | clg_pack_steps(space, CLG_IN) |
                     take->lookup.stride,
                 take->out);
    return clg_run(call, &take->launch);
}

static void set_element_pack(const clg_call *call, taking *take, int64_t steps) {
    const clg_space *space = &take->space;
    clg_set_pack(call, &take->launch.variant,
                 clg_fitting_lanes(space, clg_index_lanes(call, take->out->dtype)),
                 steps | clg_pack_steps(space, CLG_OUT) | clg_pack_steps(space, CLG_INDEX), NULL);
}

static clg_status take_elements(clg_call *call, taking *take) {
    take->launch.strategy = "take.elements";
    take->launch.variant.kernel = "take_elements";
    set_element_pack(call, take, 0);
    /* Where the index picks among rows, all the output's rows read the same columns of the input.
     * A panel of those stays in the cache, and is a cache line wide at least. */
    if (take->space.axis[0].stride[CLG_IN] == 1) {
        int64_t width = clg_width(take->out->dtype);
        int64_t fitting = call->parameters->memory.cache_bytes / take->lookup.bound;
        take->launch.panel_columns = clg_max(clg_floor_pow2(fitting), 128) / width;
    }
    return clg_run(call, &take->launch);
}

static clg_status take_staged(clg_call *call, taking *take) {
    const clg_lookup *lookup = &take->lookup;
    take->launch.strategy = "take.staged";
    take->launch.variant.kernel = "take_staged";
    set_element_pack(call, take,
                     (lookup->stride != 1) | lookup->bound |
                         clg_space_steps(&take->space, 1, CLG_IN));
    take->launch.items = 0;
    take->launch.group_tasks = clg_space_count(&take->space, 1);
    take->launch.local_bytes = lookup->bound * clg_width(take->out->dtype);
    return clg_run(call, &take->launch);
}

/* The axis of the output's rows, if they all read the same dense columns of the input; else 0. */
static int picking_axis(const clg_space *space) {
    const int64_t *along = space->axis[0].stride;
    bool dense = along[CLG_OUT] == 1 && along[CLG_IN] == 1 && along[CLG_INDEX] == 1;
    for (int d = 1; dense && d < space->rank; d++)
        if (space->axis[d].stride[CLG_IN] == 0)
            return d;
    return 0;
}

static clg_status take_panels(clg_call *call, taking *take, int rows_axis, int64_t width) {
    clg_space *space = &take->space;
    clg_space_insert(space, 1, clg_space_remove(space, rows_axis));
    const clg_panels_args args = {take->args, width,
                                  clg_divisor_of(clg_divide_up(space->axis[0].size.value, width))};
    clg_launch launch = take->launch;
    launch.strategy = "take.panels";
    launch.variant.kernel = "take_panels";
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.items = 0;
    launch.rows = launch.group_tasks = args.panels.value * clg_space_count(space, 2);
    launch.local_bytes = take->lookup.bound * width * clg_width(take->out->dtype);
    return clg_run(call, &launch);
}

static clg_status run_best(clg_call *call, taking *take) {
    const clg_parameters *p = call->parameters;
    const clg_axis *columns = &take->space.axis[0];
    int64_t forced = p->take.strategy, bound = take->lookup.bound;
    if (forced == CLG_TAKE_OFFSETS && clg_offsets_fit(call, &take->space))
        return clg_take_by_offsets(call, take->launch);
    if (columns->stride[CLG_INDEX] == 0 && forced != CLG_TAKE_ELEMENTS)
        return take_rows(call, take);

    int64_t width = clg_width(take->out->dtype), fitting = p->memory.local_bytes / width / bound;
    bool can_stage = columns->stride[CLG_IN] == 0 && fitting > 0;
    bool staging_pays = take->lookup.stride == 1 && bound >= p->take.stage_min_columns &&
                        columns->size.value >= bound / 2 &&
                        clg_space_count(&take->space, 1) >= clg_busy_groups(call) / 2;
    if (can_stage && (forced ? forced == CLG_TAKE_STAGED : staging_pays))
        return take_staged(call, take);

    /* An input that fits local memory whole gains nothing from being copied there. */
    int rows_axis = fitting > 0 ? picking_axis(&take->space) : 0;
    int64_t panel = clg_floor_pow2(fitting);
    bool panels_pay = p->take.panel_min_bytes && panel * width >= p->take.panel_min_bytes &&
                      columns->size.value >= 2 * fitting &&
                      take->space.axis[rows_axis].size.value >= bound / 2;
    if (rows_axis && (forced ? forced == CLG_TAKE_PANELS : panels_pay))
        return take_panels(call, take, rows_axis, panel);
    return take_elements(call, take);
}

clg_status clg_take(clg_call *call, const clg_tensor *out, const clg_tensor *origin,
                    const clg_tensor *index, clg_lookup lookup) {
    bool nothing_to_read = clg_numel(out) == 0 || lookup.bound == 0;
    CLG_TRY(clg_screen_index(call, index, lookup.bound, lookup.rule, nothing_to_read));
    if (nothing_to_read)
        return clg_map_fill(call, out, 0);

    lookup.stride = lookup.bound > 1 ? lookup.stride : 0;
    taking take = {
        .out = out,
        .lookup = lookup,
        .args = {clg_target_of(call, lookup.bound, lookup.rule), lookup.stride},
        .launch = {.variant = {.out = clg_bits_dtype(out->dtype),
                               .in = clg_bits_dtype(out->dtype),
                               .index = index->dtype,
                               .wraps = lookup.rule == CLG_INDEX_WRAPS},
                   .buffers = {out->buffer, origin->buffer, index->buffer, call->scope->record},
                   .space = &take.space,
                   CLG_ARGS(take.args),
                   .items = call->parameters->take.items},
    };
    clg_space_init(&take.space, out, out, origin, index, NULL);
    clg_space_sort(&take.space, 0, CLG_OUT);
    clg_space_merge(&take.space, 0, CLG_EDGE_NONE);
    return run_best(call, &take);
}

clg_status clg_take_along(clg_call *call, const clg_tensor *out, const clg_tensor *input, int dim,
                          const clg_tensor *index, clg_index_rule rule) {
    clg_tensor origin = *input;
    origin.strides[dim] = 0;
    return clg_take(call, out, &origin, index,
                    (clg_lookup){input->shape[dim], input->strides[dim], rule});
}
