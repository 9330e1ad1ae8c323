/* The strategy that keeps many lines' destinations in local memory at once. */
#ifndef CLGI_ENGINES_ACCUMULATE_BRICKS_H
#define CLGI_ENGINES_ACCUMULATE_BRICKS_H

#include "engines/accumulate/plan.h"

/* The bricks that the plan would take. There are none if the strategy would not be right. */
clgi_bricks clgi_plan_bricks(const clgi_plan *plan);

clg_status clgi_accumulate_in_bricks(clgi_plan *plan);

#endif
