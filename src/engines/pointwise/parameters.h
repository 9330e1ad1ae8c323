/* The section [pointwise] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_POINTWISE_PARAMETERS_H
#define CLGI_ENGINES_POINTWISE_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum {
    CLGI_POINTWISE_GENERAL = 1,
    CLGI_POINTWISE_PACKS,
    CLGI_POINTWISE_SPANS,
    CLGI_POINTWISE_BOXES
};

typedef struct {
    int64_t strategy, item_bytes, group_size, box_elements, task_elements, rough;
} clgi_pointwise_parameters;

extern const clgi_parameter_set clgi_pointwise_set;

static inline const clgi_pointwise_parameters *clgi_pointwise_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_POINTWISE);
}

#endif
