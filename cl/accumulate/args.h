#pragma once

#include "lib/args.h"

typedef struct {
    clgi_target target;
    uint64_t alpha; /* in the bits of the sum's type */
    int64_t has_base;
    int64_t count; /* sources per line */
    /* Steps from one destination, or one source, to the next. */
    int64_t out_stride, base_stride, source_stride, index_stride;
    /* A line's destinations are cut into bands, and its sources into chunks. */
    clgi_divisor bands, chunks;
    int64_t band_size, chunk_size;
    int64_t copies; /* of a table, so that work-items collide less */
    int64_t spread; /* work-items that merge one destination's chunks */
} clgi_accumulate_args;

typedef struct {
    clgi_target target;
    uint64_t alpha;
    int64_t has_base;
    clgi_bricks bricks;
} clgi_accumulate_bricks_args;

typedef struct {
    clgi_target target;
    uint64_t alpha;
    int64_t has_base;
    int64_t sources, destinations; /* per line */
    clgi_divisor bin_size, bins, tiles;
    int64_t tile_size;
} clgi_bins_args;

typedef struct {
    clgi_target target;
    clgi_divisor bands; /* of a batch's keys */
    int64_t band_size, wants_starts;
} clgi_bands_args;

typedef struct {
    clgi_target target;
    int64_t count, index_offset, index_stride;
    int64_t clears;
    int64_t tasks, task_size; /* in origins if it clears, and else in sources */
} clgi_origins_args;

typedef struct {
    clgi_target target;
    int64_t count, tile_size, tiles;
    int64_t bins, bin_bits, key_bits;  /* a key's bin is key >> key_bits */
    int64_t tile_sharers, bin_sharers; /* the groups that sort each */
} clgi_binning_args;

typedef struct {
    clgi_target target; /* the input's rows */
    int64_t count, destinations;
    int64_t has_entries, has_source, has_weight, wants_sizes, wants_winners, averages;
    int64_t skipped_source, skipped_destination; /* -1 for none */
    int64_t stack_bits;                          /* log2 of a stack's chunks */
    int64_t chunk_bits, chunk_pitch;             /* log2 of a chunk's edges; its row's packs */
} clgi_edges_args;

typedef struct {
    clgi_name name;
    int64_t count;   /* of the indices */
    int64_t offsets; /* how many are given; without any, each bag has `length` indices */
    int64_t length, bags;
} clgi_bags_args;

/* The entries that a member of accumulate_bucket_tiles or _bins loads at once. */
#define CLGI_BINNED_AHEAD 4

/* The trait VISITS of accumulate_grouped and accumulate_edges. */
#define CLGI_CHUNKS 0
#define CLGI_DESTINATIONS 1
#define CLGI_ENTRIES 2
#define CLGI_STACKS 3 /* of chunks */

/* The trait ACTION of accumulate_bucket_keys. */
#define CLGI_LIST_KEYS 0
#define CLGI_COUNT_KEYS 1
#define CLGI_PLACE_KEYS 2
