/* The section [map] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_MAP_PARAMETERS_H
#define CLGI_ENGINES_MAP_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum {
    CLGI_MAP_ROWS = 1,
    CLGI_MAP_FLAT,
    CLGI_MAP_TILES,
    CLGI_MAP_OVERLAP,
    CLGI_MAP_BOXES,
    CLGI_MAP_SQUARES,
    CLGI_MAP_STRANDS
};

typedef struct {
    int64_t strategy, items, short_row_packs, tile_size, box_size, box_columns, reorder_elements;
} clgi_map_parameters;

extern const clgi_parameter_set clgi_map_set;

static inline const clgi_map_parameters *clgi_map_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_MAP);
}

/* Whether a walk may take turns at that many rows of `tensor`, an element of each at a time. A
 * GPU's cache keeps them all, but on a CPU such short loops are slow. */
static inline bool clgi_cache_keeps_strands(const clgi_call *call, const clg_tensor *tensor,
                                            int64_t strands) {
    /* Each load then touches a cache line of its own. That costs less than a copy would of wide
     * elements, or than its launch does. */
    enum { FEW = 12, MANY = 320, WIDE_BYTES = 4, COPIES_PER_LAUNCH = 8 };
    bool copy_is_dear =
        clgi_width(tensor->dtype) >= WIDE_BYTES ||
        clg_numel(tensor) <= COPIES_PER_LAUNCH * clgi_map_parameters_of(call)->reorder_elements;
    return call->parameters->launch.walk != CLGI_CONTIGUOUS &&
           strands <= (copy_is_dear ? MANY : FEW);
}

#endif
