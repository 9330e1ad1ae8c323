/* The section [search] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_SEARCH_PARAMETERS_H
#define CLGI_ENGINES_SEARCH_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

typedef struct {
    int64_t items, table_copies, atomic_units;
} clgi_search_parameters;

extern const clgi_parameter_set clgi_search_set;

static inline const clgi_search_parameters *clgi_search_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_SEARCH);
}

#endif
