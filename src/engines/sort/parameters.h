/* The section [sort] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_SORT_PARAMETERS_H
#define CLGI_ENGINES_SORT_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

typedef struct {
    int64_t strategy;
} clgi_sort_parameters;

extern const clgi_parameter_set clgi_sort_set;

static inline const clgi_sort_parameters *clgi_sort_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_SORT);
}

#endif
