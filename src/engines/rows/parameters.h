/* The section [rows] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_ROWS_PARAMETERS_H
#define CLGI_ENGINES_ROWS_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

typedef struct {
    int64_t strategy;
} clgi_rows_parameters;

extern const clgi_parameter_set clgi_rows_set;

static inline const clgi_rows_parameters *clgi_rows_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_ROWS);
}

#endif
