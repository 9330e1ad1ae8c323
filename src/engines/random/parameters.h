/* The section [random] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_RANDOM_PARAMETERS_H
#define CLGI_ENGINES_RANDOM_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

typedef struct {
    int64_t items;
} clgi_random_parameters;

extern const clgi_parameter_set clgi_random_set;

static inline const clgi_random_parameters *clgi_random_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_RANDOM);
}

#endif
