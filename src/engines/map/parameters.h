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

#endif
