/* The section [scan] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_SCAN_PARAMETERS_H
#define CLGI_ENGINES_SCAN_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum { CLGI_SCAN_CHUNKS = 1, CLGI_SCAN_LINES, CLGI_SCAN_BRICKS, CLGI_SCAN_SERIAL };

typedef struct {
    int64_t strategy, chunk, lines_min;
} clgi_scan_parameters;

extern const clgi_parameter_set clgi_scan_set;

static inline const clgi_scan_parameters *clgi_scan_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_SCAN);
}

#endif
