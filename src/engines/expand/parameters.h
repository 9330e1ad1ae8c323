/* The section [expand] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_EXPAND_PARAMETERS_H
#define CLGI_ENGINES_EXPAND_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum { CLGI_EXPAND_STAGED, CLGI_EXPAND_SERIAL };

typedef struct {
    int64_t strategy, tile, mask_tile, piece, window, fused_block, few_outputs;
} clgi_expand_parameters;

extern const clgi_parameter_set clgi_expand_set;

static inline const clgi_expand_parameters *clgi_expand_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_EXPAND);
}

#endif
