#include "engines/accumulate/buckets.h"

#include "accumulate/args.h"
#include "engines/accumulate/parameters.h"
#include "engines/map/map.h"
#include "engines/scan/scan.h"
#include "engines/sort/radix.h"
#include "engines/take/parameters.h"
#include "exec/launch.h"

enum { ENTRY_BYTES = 8 };
enum { WRAPS, ACTION };

static const clgi_kernel keys_kernel = {
    .name = "accumulate_bucket_keys",
    .label = "group.keys",
    .operands = {{"INDEX"}},
    .buffers = {"entries", "counts"},
    .traits = {CLGI_TRAIT(WRAPS), CLGI_TRAIT(ACTION)},
    .reports = true,
};
static const clgi_kernel bands_kernel = {
    .name = "accumulate_bucket_bands",
    .label = "group.bands",
    .operands = {{"INDEX"}},
    .buffers = {"entries", "starts"},
    .traits = {CLGI_TRAIT(WRAPS)},
    .reports = true,
};
static const clgi_kernel starts_kernel = {.name = "accumulate_bucket_starts",
                                          .label = "group.starts",
                                          .operands = {{"STARTS"}},
                                          .buffers = {"entries"}};
static const clgi_kernel leaders_kernel = {.name = "accumulate_bucket_leaders",
                                           .label = "group.leaders",
                                           .operands = {{.name = "INDEX", .unbuffered = true}},
                                           .buffers = {"leaders", "entries"}};

static clg_status walk_keys(clgi_call *call, const clgi_buckets *buckets, int action) {
    const clgi_launch launch = {
        .kernel = &keys_kernel,
        .operands = {clgi_numbers_of(buckets->index)},
        .buffers = {buckets->entries, buckets->starts},
        .traits = {[WRAPS] = buckets->wraps, [ACTION] = action},
        .fault = call->scope->record,
        .space = &buckets->space,
        .schedule = clgi_walk_of(clgi_take_parameters_of(call)->items),
        CLGI_ARGS(buckets->target),
    };
    return clgi_enqueue(call, &launch);
}

/* A member goes through a few keys, unless it is alone and has to go through all. */
static int64_t keys_per_band(const clgi_call *call, const clgi_buckets *buckets) {
    enum { KEYS_PER_MEMBER = 16 };
    int64_t group = call->parameters->launch.group_size;
    int64_t room = clgi_min(call->parameters->memory.local_bytes / 4, buckets->target.bound + 1);
    return group > 1 ? clgi_min(room, KEYS_PER_MEMBER * group) : room;
}

static bool bands_pay(const clgi_call *call, const clgi_buckets *buckets) {
    const clgi_accumulate_parameters *p = clgi_accumulate_parameters_of(call);
    bool in_order = call->parameters->launch.group_size == 1;
    int64_t bands = clgi_divide_up(buckets->target.bound + 1, keys_per_band(call, buckets));
    return (in_order || (!buckets->stable && p->atomics)) &&
           buckets->space.axis[0].size <= p->banded_entries &&
           bands <= clgi_max(clgi_busy_groups(call) / 4, 1);
}

static clg_status fill_in_bands(clgi_call *call, clgi_buckets *buckets, int64_t keys) {
    int64_t band_size = keys_per_band(call, buckets);
    const clgi_bands_args args = {
        .target = buckets->target,
        .bands = clgi_divisor_of(clgi_divide_up(buckets->target.bound + 1, band_size)),
        .band_size = band_size,
        .wants_starts = buckets->wants_starts,
    };
    if (buckets->wants_starts)
        CLGI_TRY(clgi_scratch_bytes(call, keys * 4, &buckets->starts));
    const clgi_launch launch = {
        .kernel = &bands_kernel,
        .operands = {clgi_numbers_of(buckets->index)},
        .buffers = {buckets->entries, buckets->starts},
        .traits = {[WRAPS] = buckets->wraps},
        .fault = call->scope->record,
        .space = &buckets->space,
        .schedule = clgi_group_tasks(args.bands.value * clgi_space_count(&buckets->space, 1)),
        CLGI_ARGS(args),
        .local_bytes = band_size * 4,
    };
    return clgi_enqueue(call, &launch);
}

/* Count, sum, place: few launches, but atomics decide the order within a bucket. */
static clg_status fill_by_counting(clgi_call *call, clgi_buckets *buckets, int64_t keys) {
    clg_tensor counts;
    CLGI_TRY(clgi_scratch(call, &counts, CLG_INT32, 1, &keys));
    buckets->starts = counts.buffer;
    CLGI_TRY(clgi_map_fill(call, &counts, 0));
    CLGI_TRY(walk_keys(call, buckets, CLGI_COUNT_KEYS));
    CLGI_TRY(clgi_scan(call, &counts, &counts, 0));
    return walk_keys(call, buckets, CLGI_PLACE_KEYS);
}

static clg_status find_starts(clgi_call *call, clgi_buckets *buckets, int64_t count, int64_t keys) {
    clg_tensor starts;
    clgi_space space;
    CLGI_TRY(clgi_scratch(call, &starts, CLG_INT32, 1, &keys));
    buckets->starts = starts.buffer;
    clgi_space_init(&space, &starts, CLGI_TENSORS(&starts));
    const clgi_launch launch = {
        .kernel = &starts_kernel,
        .operands = {clgi_numbers_of(&starts)},
        .buffers = {buckets->entries},
        .space = &space,
        .schedule = clgi_walk_of(clgi_accumulate_parameters_of(call)->items),
        CLGI_ARGS(count),
    };
    return clgi_enqueue(call, &launch);
}

static clg_status fill_by_sorting(clgi_call *call, clgi_buckets *buckets, int64_t count,
                                  int64_t keys) {
    const clgi_accumulate_parameters *p = clgi_accumulate_parameters_of(call);
    clgi_pairs pairs = {.entries = buckets->entries,
                        .count = count,
                        .key_bits = clgi_bit_width(keys - 1),
                        .digit_bits = p->sort_bits,
                        .chunk = p->sort_tile};
    CLGI_TRY(walk_keys(call, buckets, CLGI_LIST_KEYS));
    CLGI_TRY(clgi_sort_pairs(call, &pairs));
    buckets->entries = pairs.entries;
    return buckets->wants_starts ? find_starts(call, buckets, count, keys) : CLG_OK;
}

clg_status clgi_fill_buckets(clgi_call *call, clgi_buckets *buckets) {
    const clgi_accumulate_parameters *p = clgi_accumulate_parameters_of(call);
    int64_t count = clgi_space_count(&buckets->space, 0);
    int64_t keys = clgi_space_count(&buckets->space, 1) * (buckets->target.bound + 1);
    CLGI_TRY(clgi_scratch_bytes(call, count * ENTRY_BYTES, &buckets->entries));
    if (bands_pay(call, buckets))
        return fill_in_bands(call, buckets, keys);
    /* Atomics on few counters would queue up, and few keys sort in one pass anyway. */
    bool many_keys = keys > (int64_t)1 << p->sort_bits;
    if (!buckets->stable && buckets->wants_starts && many_keys && p->atomics)
        return fill_by_counting(call, buckets, keys);
    return fill_by_sorting(call, buckets, count, keys);
}

clg_status clgi_find_leaders(clgi_call *call, clg_tensor *leaders, const clg_tensor *index, int dim,
                             int64_t bound) {
    /* Lines that share their indices are one batch, and the buckets want `dim` last. */
    clg_tensor batches = clgi_without_repeats(index);
    batches.shape[dim] = index->shape[dim];
    CLGI_TRY(clg_transpose(&batches, &batches, dim, -1));
    clgi_buckets buckets = {.index = &batches,
                            .target = clgi_target_of(call, bound, CLGI_INDEX_SCREENED),
                            .stable = true};
    clgi_space_init(&buckets.space, &batches, CLGI_TENSORS(&batches));
    clgi_space_merge(&buckets.space, 1);
    CLGI_TRY(clgi_fill_buckets(call, &buckets));

    CLGI_TRY(clgi_scratch(call, leaders, CLG_INT32, batches.rank, batches.shape));
    const clgi_launch launch = {
        .kernel = &leaders_kernel,
        .buffers = {leaders->buffer, buckets.entries},
        .space = &buckets.space,
        .schedule = clgi_walk_of(clgi_accumulate_parameters_of(call)->items),
        CLGI_ARGS(buckets.target),
    };
    CLGI_TRY(clgi_enqueue(call, &launch));
    CLGI_TRY(clg_transpose(leaders, leaders, dim, -1));
    return clgi_broadcast("leaders", leaders, index);
}
