/* The take engine's strategies that work a brick at a time: see cl/take/bricks.cl. */
#ifndef CLGI_ENGINES_TAKE_BRICKS_H
#define CLGI_ENGINES_TAKE_BRICKS_H

#include "engines/take/plan.h"

/* The bricks of whole lines that fit local memory; none if there are no such lines. */
clgi_bricks clgi_bricks_to_stage(const clgi_plan *plan);

clg_status clgi_take_staged_bricks(clgi_plan *plan);
clg_status clgi_take_bricks(clgi_plan *plan);

#endif
