/* The section [rotary] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_ROTARY_PARAMETERS_H
#define CLGI_ENGINES_ROTARY_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

typedef struct {
    int64_t items;
} clgi_rotary_parameters;

extern const clgi_parameter_set clgi_rotary_set;

static inline const clgi_rotary_parameters *clgi_rotary_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_ROTARY);
}

#endif
