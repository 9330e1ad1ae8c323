/* What the map engine's strategies share. */
#ifndef CLGI_ENGINES_MAP_PLAN_H
#define CLGI_ENGINES_MAP_PLAN_H

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/map/parameters.h"
#include "map/args.h"

struct clgi_plan {
    clgi_call *call;
    const clgi_map_parameters *parameters;
    const clg_tensor *out, *in;
    clgi_operand to, from;
    clgi_space *space; /* simplified */
    int64_t lanes;
    /* The axis along which the input is dense, in either direction, if the output alone is along 0.
     */
    int transposed;
    clgi_map_args args;
};

#endif
