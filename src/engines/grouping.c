#include "engines/grouping.h"

#include "engines/map.h"
#include "engines/scan.h"
#include "runtime/launch.h"

enum { ENTRY_BYTES = 8 };
enum { LIST_KEYS, COUNT_KEYS, PLACE_KEYS }; /* the steps of group_keys.cl */

static clg_status run_keys(clg_call *call, const clg_grouping *grouping, uint16_t step) {
    const clg_launch launch = {
        .strategy = "group.keys",
        .variant = {"group_keys", .index = grouping->index->dtype, .wraps = grouping->wraps,
                    .step = step},
        .buffers = {grouping->entries, grouping->index->buffer, grouping->starts,
                    call->scope->record},
        .space = &grouping->space,
        CLG_ARGS(grouping->target),
        .items = call->parameters->take.items,
    };
    return clg_run(call, &launch);
}

/* Count, sum, place: few launches, but atomics decide the order within a group. */
static clg_status group_by_counting(clg_call *call, clg_grouping *grouping, int64_t keys) {
    clg_tensor counts;
    CLG_TRY(clg_scratch(call, &counts, CLG_INT32, 1, &keys));
    grouping->starts = counts.buffer;
    CLG_TRY(clg_map_fill(call, &counts, 0));
    CLG_TRY(run_keys(call, grouping, COUNT_KEYS));
    CLG_TRY(clg_scan(call, &counts, &counts, 0));
    return run_keys(call, grouping, PLACE_KEYS);
}

static clg_status sort_pass(clg_call *call, const clg_sort_args *args, const clg_tensor *counts,
                            cl_mem sorted, cl_mem entries) {
    int64_t group = call->parameters->launch.group_size;
    const clg_launch count = {
        .strategy = "sort.count",
        .variant = {.kernel = "sort_count"},
        .buffers = {counts->buffer, entries},
        CLG_ARGS(*args),
        .local_bytes = args->digits * 4,
        .group_tasks = args->tiles,
    };
    const clg_launch place = {
        .strategy = "sort.place",
        .variant = {.kernel = "sort_place"},
        .buffers = {sorted, entries, counts->buffer},
        CLG_ARGS(*args),
        .local_bytes = args->digits * 4 * (group == 1 ? 1 : 1 + clg_divide_up(group, 32)),
        .group_tasks = args->tiles,
    };
    CLG_TRY(clg_run(call, &count));
    CLG_TRY(clg_scan(call, counts, counts, 0));
    return clg_run(call, &place);
}

static clg_status find_starts(clg_call *call, clg_grouping *grouping, const clg_sort_args *args,
                              int64_t keys) {
    clg_tensor starts;
    clg_space space;
    CLG_TRY(clg_scratch(call, &starts, CLG_INT32, 1, &keys));
    grouping->starts = starts.buffer;
    clg_space_init(&space, &starts, &starts, NULL, NULL, NULL);
    const clg_launch launch = {
        .strategy = "group.starts",
        .variant = {.kernel = "group_starts"},
        .buffers = {starts.buffer, grouping->entries},
        .space = &space,
        CLG_ARGS(*args),
        .items = call->parameters->accumulate.items,
    };
    return clg_run(call, &launch);
}

/* A stable radix sort, from the lowest digit up. */
static clg_status group_by_sorting(clg_call *call, clg_grouping *grouping, int64_t count,
                                   int64_t keys) {
    const clg_parameters *p = call->parameters;
    int64_t bits = clg_bit_width(keys - 1), passes = 1;
    while (passes * p->accumulate.sort_bits < bits)
        passes++;
    int64_t digit_bits = clg_divide_up(bits, passes);
    clg_sort_args args = {.count = count, .digits = (int64_t)1 << digit_bits};
    args.tile_size = clg_round_up(clg_divide_up(count, clg_busy_groups(call)),
                                  clg_max(p->accumulate.sort_tile, args.digits));
    args.tiles = clg_divide_up(count, args.tile_size);

    clg_tensor counts;
    cl_mem spare;
    CLG_TRY(clg_scratch(call, &counts, CLG_INT32, 1, &(int64_t){args.digits * args.tiles}));
    CLG_TRY(clg_scratch_bytes(call, count * ENTRY_BYTES, &spare));
    CLG_TRY(run_keys(call, grouping, LIST_KEYS));
    for (; args.shift < bits; args.shift += digit_bits) {
        cl_mem sorted = spare;
        spare = grouping->entries;
        CLG_TRY(sort_pass(call, &args, &counts, sorted, grouping->entries));
        grouping->entries = sorted;
    }
    return grouping->wants_starts ? find_starts(call, grouping, &args, keys) : CLG_OK;
}

clg_status clg_group(clg_call *call, clg_grouping *grouping) {
    const clg_parameters *p = call->parameters;
    int64_t count = clg_space_count(&grouping->space, 0);
    int64_t keys = clg_space_count(&grouping->space, 1) * (grouping->target.bound + 1);
    CLG_TRY(clg_scratch_bytes(call, count * ENTRY_BYTES, &grouping->entries));
    /* Atomics on few counters would queue up, and few keys sort in one pass anyway. */
    bool many_keys = keys > (int64_t)1 << p->accumulate.sort_bits;
    if (!grouping->stable && grouping->wants_starts && many_keys && p->accumulate.atomics)
        return group_by_counting(call, grouping, keys);
    return group_by_sorting(call, grouping, count, keys);
}

clg_status clg_find_leaders(clg_call *call, clg_tensor *leaders, const clg_tensor *index, int dim,
                            int64_t bound) {
    /* Lines that share their indices are one batch, and the grouping wants `dim` last. */
    clg_tensor batches = clg_without_repeats(index);
    batches.shape[dim] = index->shape[dim];
    CLG_TRY(clg_transpose(&batches, &batches, dim, -1));
    clg_grouping grouping = {.index = &batches,
                             .target = clg_target_of(call, bound, CLG_INDEX_SCREENED),
                             .stable = true};
    clg_space_init(&grouping.space, &batches, NULL, NULL, &batches, NULL);
    clg_space_merge(&grouping.space, 1, CLG_EDGE_NONE);
    CLG_TRY(clg_group(call, &grouping));

    CLG_TRY(clg_scratch(call, leaders, CLG_INT32, batches.rank, batches.shape));
    const clg_launch launch = {
        .strategy = "group.leaders",
        .variant = {.kernel = "group_leaders"},
        .buffers = {leaders->buffer, grouping.entries},
        .space = &grouping.space,
        CLG_ARGS(grouping.target),
        .items = call->parameters->accumulate.items,
    };
    CLG_TRY(clg_run(call, &launch));
    CLG_TRY(clg_transpose(leaders, leaders, dim, -1));
    return clg_broadcast("leaders", leaders, index);
}
