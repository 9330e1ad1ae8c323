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
    SEATS,
    OWN_TRAITS
};

#define CLGI_REDUCE_TRAITS                                                                         \
    CLGI_TRAIT(REDUCTION), CLGI_TRAIT(TERM), CLGI_TRAIT(WORKING), CLGI_TRAIT(OUT_FORMAT),          \
        CLGI_TRAIT(SECOND_FORMAT), CLGI_TRAIT(LONG_POSITIONS)

#define CLGI_REDUCE_OPERANDS                                                                       \
    {                                                                                              \
        {"IN"}, {"OTHER"}, {"OUT"}, {                                                              \
            "SECOND"                                                                               \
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

/* The members that a group can seat, if each has so many states in local memory. */
int64_t clgi_seats(const clgi_plan *plan, int64_t lanes);

/* Seats as many sets of `beside` teams as there is room for (cl/reduce/team.cl). */
clgi_reduce_teams clgi_seat_teams(int64_t seats, int64_t beside, int64_t team, int64_t lanes);
int64_t clgi_cell_bytes(const clgi_plan *plan, const clgi_reduce_teams *teams);

/* Cuts the terms into about so many chunks, each a whole number of steps of `step` terms. */
clg_status clgi_cut_into_chunks(const clgi_plan *plan, int64_t chunks, int64_t step);
/* Launches `tiles` tasks for each chunk. */
clg_status clgi_launch_tiles(const clgi_plan *plan, int64_t tiles);
/* If there are several chunks, merges their states in a further launch. */
clg_status clgi_merge_chunks(const clgi_plan *plan);

#endif
