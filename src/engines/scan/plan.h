/* What the scan engine's strategies share. */
#ifndef CLGI_ENGINES_SCAN_PLAN_H
#define CLGI_ENGINES_SCAN_PLAN_H

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/scan/parameters.h"
#include "scan/args.h"

struct clgi_plan {
    clgi_call *call;
    const clgi_scan_parameters *parameters;
    const clg_tensor *out, *in;
    clgi_space *space; /* of the lines, until a strategy puts `along` among its axes */
    clgi_axis along;
    int64_t lines, lanes;
};

clg_status clgi_scan_in_bricks(clgi_plan *plan);

#endif
