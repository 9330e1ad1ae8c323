/* The pointwise engine's strategies that walk the space in the output's order. */
#ifndef CLGI_ENGINES_POINTWISE_WALK_H
#define CLGI_ENGINES_POINTWISE_WALK_H

#include "engines/pointwise/plan.h"

clg_status clgi_walk_generally(clgi_plan *plan);
clg_status clgi_walk_in_packs(clgi_plan *plan);
clg_status clgi_walk_in_spans(clgi_plan *plan);

/* The parts of those that a list shares. Each sets a launch's traits. */
void clgi_choose_packs(const clgi_plan *plan, int64_t vector_bytes, clgi_launch *launch);
void clgi_choose_spans(const clgi_plan *plan, clgi_launch *launch);

/* The work-items that `count` positions take in such packs. */
int64_t clgi_pack_tasks(const clgi_launch *launch, int64_t count);
/* The positions of a span, if there are `count` in all. */
int64_t clgi_span_share(const clgi_plan *plan, int64_t count);

#endif
