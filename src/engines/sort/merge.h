/* The strategies that sort by merging in local memory. */
#ifndef CLGI_ENGINES_SORT_MERGE_H
#define CLGI_ENGINES_SORT_MERGE_H

#include "engines/sort/plan.h"

/* The most entries that a work-group can keep sorted. */
int64_t clgi_merge_capacity(const clgi_plan *plan);

/* Lowers the plan's group to what the driver grants the kernels that merge. If that changes
 * it, ask again: the strategy may no longer apply, and its programs are others. */
clg_status clgi_fit_merging_group(clgi_plan *plan, bool for_tournament);

/* For lines within the capacity. */
clg_status clgi_sort_by_merging(clgi_plan *plan);

/* For lines of any length, if at most half of that and of the capacity is kept. */
clg_status clgi_sort_by_tournament(clgi_plan *plan);

#endif
