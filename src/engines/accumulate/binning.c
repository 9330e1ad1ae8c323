/* A sort takes several launches for each digit. Two do it here, by tiles and then by bins: see
 * cl/accumulate/bucket_tiles.cl. But each group that shares a bin counts all its edges, however
 * many it gets, so long indices are sorted all the same. */
#include "engines/accumulate/binning.h"

#include "accumulate/args.h"
#include "engines/accumulate/parameters.h"
#include "exec/launch.h"

enum { ENTRY_BYTES = 8, MOST_BITS = 12, SHARERS = 4 };
enum { WRAPS };

static const clgi_kernel tiles_kernel = {
    .name = "accumulate_bucket_tiles",
    .label = "group.tiles",
    .operands = {{"INDEX"}},
    .buffers = {"tiled", "runs"},
    .traits = {CLGI_TRAIT(WRAPS)},
    .reports = true,
};
static const clgi_kernel bins_kernel = {
    .name = "accumulate_bucket_bins",
    .label = "group.bins",
    .buffers = {"entries", "starts", "tiled", "runs"},
};

/* What cl/accumulate/in_order.cl needs for digits of so many bits. */
static int64_t sorting_bytes(const clgi_call *call, int64_t bits) {
    int64_t words = clgi_divide_up(call->parameters->launch.group_size, 32);
    return 4 * (((int64_t)1 << bits) + 1 + 2 * words * ((int64_t)2 << (bits + 1) / 2));
}

static int64_t bin_bytes(const clgi_call *call, const clgi_binning_args *args) {
    return 8 * args->tiles + sorting_bytes(call, args->key_bits);
}

/* Tiles and bins both get about what a group takes in one go. Where that would make them so many
 * that a bin had hardly an entry in each tile, they get more. */
static clgi_binning_args plan_bins(const clgi_call *call, const clgi_buckets *buckets) {
    enum { LEAST_RUN = 4 };
    int64_t count = buckets->index->shape[0], bound = buckets->target.bound;
    int64_t batch = CLGI_BINNED_AHEAD * call->parameters->launch.group_size;
    int64_t parts = clgi_min(clgi_ceil_pow2(clgi_divide_up(count, batch)),
                             (int64_t)1 << clgi_bit_width(count / LEAST_RUN) / 2);
    int64_t bits = clgi_bit_width(bound);
    clgi_binning_args args = {.target = buckets->target, .count = count};
    args.tile_size = clgi_round_up(clgi_divide_up(count, parts), batch);
    args.tiles = clgi_divide_up(count, args.tile_size);
    args.key_bits = clgi_clamp(clgi_bit_width(bound - 1) - clgi_bit_width(parts - 1), 0,
                               clgi_min((bits + 3) / 2, MOST_BITS));
    args.bins = (bound >> args.key_bits) + 1;
    args.bin_bits = clgi_bit_width(args.bins - 1);
    args.tile_sharers = 1;
    args.bin_sharers = SHARERS;
    return args;
}

static bool bins_pay(const clgi_call *call, const clgi_binning_args *args) {
    int64_t bytes = clgi_max(sorting_bytes(call, args->bin_bits), bin_bytes(call, args));
    return args->count <= clgi_accumulate_parameters_of(call)->binned_entries &&
           bytes <= call->parameters->memory.local_bytes;
}

static clg_status sort_tiles(clgi_call *call, const clgi_buckets *buckets,
                             const clgi_binning_args *args, cl_mem *tiled, cl_mem *runs) {
    CLGI_TRY(clgi_scratch_bytes(call, args->count * ENTRY_BYTES, tiled));
    CLGI_TRY(clgi_scratch_bytes(call, args->bins * args->tiles * 4, runs));
    const clgi_launch launch = {
        .kernel = &tiles_kernel,
        .operands = {clgi_numbers_of(buckets->index)},
        .buffers = {*tiled, *runs},
        .fault = call->scope->record,
        .space = &buckets->space,
        .schedule = clgi_group_tasks(args->tiles * args->tile_sharers),
        CLGI_ARGS(*args),
        .local_bytes = sorting_bytes(call, args->bin_bits),
    };
    return clgi_enqueue(call, &launch);
}

static clg_status fill_by_bins(clgi_call *call, clgi_buckets *buckets,
                               const clgi_binning_args *args) {
    cl_mem tiled, runs;
    CLGI_TRY(clgi_scratch_bytes(call, args->count * ENTRY_BYTES, &buckets->entries));
    CLGI_TRY(clgi_scratch_bytes(call, (args->target.bound + 1) * 4, &buckets->starts));
    CLGI_TRY(sort_tiles(call, buckets, args, &tiled, &runs));
    const clgi_launch by_bins = {
        .kernel = &bins_kernel,
        .buffers = {buckets->entries, buckets->starts, tiled, runs},
        .schedule = clgi_group_tasks(args->bins * args->bin_sharers),
        CLGI_ARGS(*args),
        .local_bytes = bin_bytes(call, args),
    };
    return clgi_enqueue(call, &by_bins);
}

/* With one tile and a bin for each key, the first launch is the whole sort. */
static clgi_binning_args plan_one_tile(const clgi_buckets *buckets) {
    int64_t count = buckets->index->shape[0], bound = buckets->target.bound;
    return (clgi_binning_args){.target = buckets->target,
                               .count = count,
                               .tile_size = count,
                               .tiles = 1,
                               .tile_sharers = SHARERS,
                               .bins = bound + 1,
                               .bin_bits = clgi_bit_width(bound)};
}

static bool one_tile_pays(const clgi_call *call, const clgi_binning_args *args) {
    return args->count <= clgi_accumulate_parameters_of(call)->tile_entries &&
           args->bin_bits <= MOST_BITS && bins_pay(call, args);
}

clg_status clgi_bucket_edges(clgi_call *call, clgi_buckets *buckets, const clg_tensor *index,
                             int64_t bound) {
    *buckets = (clgi_buckets){.index = index,
                              .target = clgi_target_of(call, bound, CLGI_INDEX_STRICT),
                              .stable = true,
                              .wants_starts = true};
    clgi_space_init(&buckets->space, index, CLGI_TENSORS(index));
    clgi_binning_args args = plan_one_tile(buckets);
    if (one_tile_pays(call, &args))
        return sort_tiles(call, buckets, &args, &buckets->entries, &buckets->starts);
    args = plan_bins(call, buckets);
    return bins_pay(call, &args) ? fill_by_bins(call, buckets, &args)
                                 : clgi_fill_buckets(call, buckets);
}
