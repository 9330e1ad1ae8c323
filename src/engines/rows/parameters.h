/* The section [rows] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_ROWS_PARAMETERS_H
#define CLGI_ENGINES_ROWS_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum { CLGI_ROWS_HELD = 1, CLGI_ROWS_STAGED, CLGI_ROWS_STREAMED };

typedef struct {
    int64_t strategy, group_size, team_size, items, most_items, chunk, launch_blocks, batch_members;
} clgi_rows_parameters;

extern const clgi_parameter_set clgi_rows_set;

static inline const clgi_rows_parameters *clgi_rows_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_ROWS);
}

#endif
