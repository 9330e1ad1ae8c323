/* An engine's strategies, as a list in order of preference. The choice turns on shapes, strides and
 * parameters alone, so it never waits for the device. */
#ifndef CLGI_ENGINES_COMMON_STRATEGY_H
#define CLGI_ENGINES_COMMON_STRATEGY_H

#include "exec/call.h"

/* What an engine knows of a call before it chooses. Each engine defines this struct for itself. */
typedef struct clgi_plan clgi_plan;

/* A strategy may stand in a list several times, for different reasons. */
typedef struct {
    const char *name;
    int64_t choice; /* the value of the engine's parameter `strategy` that forces it, if any */
    bool (*applies)(const clgi_plan *plan); /* it would be right; NULL if it always is */
    bool (*pays)(const clgi_plan *plan);    /* if so, it would beat the later ones; NULL: always */
    const char *reason;                     /* why it pays, for the log */
    clg_status (*run)(clgi_plan *plan);
} clgi_strategy;

/* As `pays`, for a strategy that runs only where a backend asks for it. */
bool clgi_never(const clgi_plan *plan);

/* The `forced` strategy if that applies, and else the first that applies and pays. The last of the
 * list has neither test. */
const clgi_strategy *clgi_choose(const clgi_call *call, const clgi_strategy *list, int64_t forced,
                                 const clgi_plan *plan);

/* Runs that one. */
clg_status clgi_run_best(const clgi_call *call, const clgi_strategy *list, int64_t forced,
                         clgi_plan *plan);

#endif
