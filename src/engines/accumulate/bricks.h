/* The strategy that keeps many lines' destinations in local memory at once. */
#ifndef CLGI_ENGINES_ACCUMULATE_BRICKS_H
#define CLGI_ENGINES_ACCUMULATE_BRICKS_H

#include "engines/accumulate/plan.h"

/* The bricks that the plan would take. There are none if the strategy would not be right. */
clgi_bricks clgi_plan_bricks(const clgi_plan *plan);

/* Whether on a GPU the plan's bricks keep a group busy, and use a fair part of what they fetch of
 * each operand, although those lie in different orders. */
bool clgi_bricks_have_long_runs(const clgi_plan *plan);

clg_status clgi_accumulate_in_bricks(clgi_plan *plan);

#endif
