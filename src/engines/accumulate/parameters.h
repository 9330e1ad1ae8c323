/* The section [accumulate] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_ACCUMULATE_PARAMETERS_H
#define CLGI_ENGINES_ACCUMULATE_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum {
    CLGI_ACCUMULATE_ATOMIC = 1,
    CLGI_ACCUMULATE_OWNER,
    CLGI_ACCUMULATE_TABLE,
    CLGI_ACCUMULATE_GROUPED,
    CLGI_ACCUMULATE_SPARSE,
    CLGI_ACCUMULATE_TILES,
    CLGI_ACCUMULATE_BRICKS,
    CLGI_ACCUMULATE_BINS,
    CLGI_ACCUMULATE_INLAY
};

typedef struct {
    int64_t strategy, items, small_elements, grouped_min_bytes, sparse_ratio, scarce_ratio,
        compact_ratio, table_bytes, table_rereads, table_min_elements, table_chunk, brick_elements,
        brick_min_columns, scatter_bytes, bin_run, owner_min_lines, atomics, atomic_row_elements,
        group_chunk, rows_ahead, banded_entries, sort_bits, sort_tile, tile_groups, tile_columns,
        binned_entries, tile_entries, edges_ahead;
} clgi_accumulate_parameters;

extern const clgi_parameter_set clgi_accumulate_set;

static inline const clgi_accumulate_parameters *
clgi_accumulate_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_ACCUMULATE);
}

#endif
