/* The section [attention] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_ATTENTION_PARAMETERS_H
#define CLGI_ENGINES_ATTENTION_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum {
    CLGI_ATTENTION_TILED = 1,
    CLGI_ATTENTION_SERIAL,
    CLGI_ATTENTION_DECODE,
    CLGI_ATTENTION_SERIAL_DECODE,
    CLGI_ATTENTION_MMA_DECODE,
    CLGI_ATTENTION_MMA,
    CLGI_ATTENTION_WGMMA
};

typedef struct {
    int64_t strategy;
    int64_t group_size, item_sums, tile, depth;
    int64_t decode_queries, ahead, chunk, groups_per_unit;
} clgi_attention_parameters;

extern const clgi_parameter_set clgi_attention_set;

static inline const clgi_attention_parameters *clgi_attention_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_ATTENTION);
}

#endif
