/* The section [reduce] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_REDUCE_PARAMETERS_H
#define CLGI_ENGINES_REDUCE_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum { CLGI_REDUCE_ROWS = 1, CLGI_REDUCE_COLUMNS, CLGI_REDUCE_ELEMENTS, CLGI_REDUCE_SPANS };

typedef struct {
    int64_t strategy, column_terms, member_packs, member_bytes, strip_bytes, rounds, launch_steps,
        task_elements;
} clgi_reduce_parameters;

extern const clgi_parameter_set clgi_reduce_set;

static inline const clgi_reduce_parameters *clgi_reduce_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_REDUCE);
}

#endif
