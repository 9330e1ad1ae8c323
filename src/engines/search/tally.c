/* Counting the elements of each bin: see cl/search/tally.cl. */
#include "engines/common/packs.h"
#include "engines/map/map.h"
#include "engines/search/parameters.h"
#include "engines/search/search.h"
#include "search/args.h"

enum { HAS_RANGE, SERIAL };

static const clgi_kernel tally_kernel = {
    .name = "search_tally",
    .label = "search.tally",
    .operands = {{.name = "OUT", .unbuffered = true}, {"IN"}},
    .buffers = {"counts"},
    .traits = {CLGI_TRAIT(HAS_RANGE), CLGI_TRAIT(SERIAL)},
};

/* A group clears and adds up its whole table, so that has no more counters than is worth while for
 * the group's `elements`. Returns its bytes. */
static int64_t shape_table(const clgi_call *call, clgi_tally_args *args, int64_t bins_in_use,
                           int64_t elements) {
    enum { COUNTERS_PER_ELEMENT = 4 };
    int64_t counter_bytes = call->parameters->launch.group_size > 1 ? 4 : 8;
    int64_t room = call->parameters->memory.local_bytes / counter_bytes - 8;
    args->table_bins = clgi_min(bins_in_use, clgi_min(room - 1, elements * COUNTERS_PER_ELEMENT));
    int64_t copies = clgi_min(room / 2, elements) / (args->table_bins + 1);
    args->copies = clgi_min(clgi_floor_pow2(copies), clgi_search_parameters_of(call)->table_copies);
    return (args->table_bins + 1) * args->copies * counter_bytes;
}

/* Returns the bytes of the table as a cache. */
static int64_t shape_cache(clgi_tally_args *args) {
    args->table_bins = clgi_floor_pow2(args->table_bins / 2);
    args->tag_shift = clgi_bit_width(args->table_bins - 1);
    args->copies = 1;
    return 2 * args->table_bins * 4;
}

/* One work-item alone needs no atomics, and so no table either. */
static bool is_best_alone(const clgi_call *call, int64_t bins_in_use, int64_t table_bins) {
    return call->parameters->launch.group_size == 1 && bins_in_use > table_bins &&
           call->ctx->device.info.compute_units < clgi_search_parameters_of(call)->atomic_units;
}

clg_status clgi_tally(clgi_call *call, const clg_tensor *counts, const clg_tensor *in,
                      clgi_binning binning) {
    CLGI_TRY(clgi_map_fill(call, counts, 0));
    int64_t count = clg_numel(in);
    if (count == 0)
        return CLG_OK;
    clgi_space space;
    clgi_space_init(&space, in, CLGI_TENSORS(in, in));
    clgi_space_simplify(&space, 0);
    int64_t lanes = clgi_fitting_lanes(&space, clgi_vector_lanes(call, in->dtype));

    clgi_tally_args args = {.offset = counts->offset,
                            .stride = counts->shape[0] > 1 ? counts->strides[0] : 0,
                            .bins = counts->shape[0],
                            .low = binning.low,
                            .high = binning.high,
                            .first = binning.is_range ? 0 : (int64_t)binning.low};
    int64_t bins_in_use = binning.is_range ? args.bins : (int64_t)(binning.high - binning.low) + 1;
    int64_t group = call->parameters->launch.group_size;
    int64_t items = clgi_max(clgi_divide_up(count, lanes * group * clgi_busy_groups(call)),
                             group > 1 ? 1 : clgi_search_parameters_of(call)->items);
    int64_t table_bytes =
        shape_table(call, &args, bins_in_use, clgi_min(items * lanes * group, count));
    if (group > 1 && bins_in_use > args.table_bins && args.table_bins >= 4 &&
        args.bins <= UINT32_MAX)
        table_bytes = shape_cache(&args);
    if (is_best_alone(call, bins_in_use, args.table_bins)) {
        args.table_bins = 0;
        items = count;
    }
    const clgi_launch launch = {
        .kernel = &tally_kernel,
        .operands = {{.dtype = in->dtype}, clgi_numbers_of(in)},
        .buffers = {counts->buffer},
        .traits = {[HAS_RANGE] = binning.is_range, [SERIAL] = group == 1},
        .space = &space,
        .pack = clgi_pack_of(call, lanes, clgi_copy_steps(&space), NULL),
        .schedule = clgi_walk_of(items),
        CLGI_ARGS(args),
        .local_bytes = table_bytes,
    };
    return clgi_enqueue(call, &launch);
}
