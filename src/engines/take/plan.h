/* What the take engine's strategies share. */
#ifndef CLGI_ENGINES_TAKE_PLAN_H
#define CLGI_ENGINES_TAKE_PLAN_H

#include "engines/common/bricks.h"
#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/take/parameters.h"
#include "take/args.h"

enum { OUT, IN, INDEX };
enum { WRAPS, STAGED };

/* The part of a descriptor that all of its kernels have. */
#define TAKE_KERNEL                                                                                \
    .operands = {{"OUT"}, {"IN"}, {"INDEX"}}, .traits = {CLGI_TRAIT(WRAPS)}, .reports = true

struct clgi_plan {
    clgi_call *call;
    const clgi_take_parameters *parameters;
    const clg_tensor *out;
    clgi_space *space;
    clgi_take_args args;
    int64_t local_columns; /* how many columns fit local memory, each with all `bound` elements */
    clgi_bricks to_stage;
    clgi_launch launch; /* all but its kernel, pack and schedule */
};

#endif
