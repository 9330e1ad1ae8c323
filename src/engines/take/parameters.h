/* The section [take] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_TAKE_PARAMETERS_H
#define CLGI_ENGINES_TAKE_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum {
    CLGI_TAKE_ROWS = 1,
    CLGI_TAKE_ELEMENTS,
    CLGI_TAKE_STAGED,
    CLGI_TAKE_OFFSETS,
    CLGI_TAKE_PANELS,
    CLGI_TAKE_BRICKS,
    CLGI_TAKE_STAGED_BRICKS,
    CLGI_TAKE_COLUMNS
};

typedef struct {
    int64_t strategy, items, stage_min_columns, panel_min_bytes, brick_columns, block,
        offsets_bytes;
} clgi_take_parameters;

extern const clgi_parameter_set clgi_take_set;

static inline const clgi_take_parameters *clgi_take_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_TAKE);
}

#endif
