/* The section [matmul] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_MATMUL_PARAMETERS_H
#define CLGI_ENGINES_MATMUL_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum {
    CLGI_MATMUL_DOTS = 1,
    CLGI_MATMUL_COLUMNS,
    CLGI_MATMUL_TILES,
    CLGI_MATMUL_SERIAL,
    CLGI_MATMUL_BLOCKS,
    CLGI_MATMUL_MMA,
    CLGI_MATMUL_WGMMA,
    CLGI_MATMUL_ELEMENTS
};

typedef struct {
    int64_t strategy, few_rows, core_rows, item_sums, slab_depth, tile_rows, tile_columns, parts;
    int64_t group_size, loads_ahead, member_packs, strip_bytes, block_depth, task_products;
    int64_t tiny_elements, launch_time;
} clgi_matmul_parameters;

extern const clgi_parameter_set clgi_matmul_set;

static inline const clgi_matmul_parameters *clgi_matmul_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_MATMUL);
}

#endif
