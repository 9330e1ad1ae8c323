/* What the reduce engine's strategies share. */
#ifndef CLGI_ENGINES_REDUCE_PLAN_H
#define CLGI_ENGINES_REDUCE_PLAN_H

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/reduce/parameters.h"
#include "engines/reduce/reduce.h"

/* The input comes first, so that the axes are in its order. */
enum { IN, OTHER, OUT, SECOND };
enum {
    REDUCTION,
    TERM,
    WORKING,
    IN_FORMAT,
    OUT_FORMAT,
    SECOND_FORMAT,
    LONG_POSITIONS,
    RUNS,
    OWN_TRAITS
};

#define CLGI_REDUCE_TRAITS                                                                         \
    CLGI_TRAIT(REDUCTION), CLGI_TRAIT(TERM), CLGI_TRAIT(WORKING), CLGI_TRAIT(OUT_FORMAT),          \
        CLGI_TRAIT(SECOND_FORMAT), CLGI_TRAIT(LONG_POSITIONS)

/* The descriptor of a kernel that reads the input, and has these traits of its own. */
#define CLGI_REDUCE_KERNEL(strategy, ...)                                                          \
    {                                                                                              \
        .name = "reduce_" strategy, .label = "reduce." strategy,                                   \
        .operands = {{"IN"}, {"OTHER"}, {"OUT"}, {"SECOND"}}, .buffers = {"partials"}, .traits = { \
            CLGI_REDUCE_TRAITS,                                                                    \
            CLGI_TRAIT(IN_FORMAT),                                                                 \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

struct clgi_plan {
    clgi_call *call;
    const clgi_reduce_parameters *parameters;
    clgi_space *kept;      /* the results */
    clgi_axis along, runs; /* the terms of each */
    int64_t results, terms;
    int64_t lanes; /* of the input's widest pack */
    int64_t state_bytes;
    bool has_other;
    clgi_launch *launch; /* all but what depends on the strategy */
    clgi_reduce_args *args;
};

/* Whether neighbouring results are nearer to each other in memory than neighbouring terms. */
static inline bool clgi_results_lie_side_by_side(const clgi_plan *plan) {
    return plan->results > 1 &&
           (plan->terms <= 1 || plan->kept->axis[0].stride[IN] < plan->along.stride[IN]);
}

/* Fills in the launch's teams (cl/reduce/team.cl), and returns its number of tiles. The group must
 * have room for `beside` teams of that size. */
int64_t clgi_seat_teams(const clgi_plan *plan, int64_t beside, int64_t team, int64_t lanes);

/* The members that a group can seat, if each has so many states in local memory. */
int64_t clgi_seats(const clgi_plan *plan, int64_t lanes);

/* Launches `tiles` tasks for each of up to `chunks` chunks, and then merges those. A chunk is a
 * whole number of steps, of `step` terms each. */
clg_status clgi_launch_chunks(clgi_plan *plan, int64_t tiles, int64_t chunks, int64_t step);

#endif
