/* The strategies for GPUs, where teams of work-items share the terms of a result. */
#ifndef CLGI_ENGINES_REDUCE_TEAMS_H
#define CLGI_ENGINES_REDUCE_TEAMS_H

#include "engines/reduce/plan.h"

/* Whether the terms are contiguous, and can be loaded in packs. */
bool clgi_terms_form_rows(const clgi_plan *plan);
bool clgi_rows_are_long(const clgi_plan *plan);
clg_status clgi_reduce_rows(clgi_plan *plan);

/* Whether the results are, and there is room for the states of a pack. */
bool clgi_results_form_packs(const clgi_plan *plan);
bool clgi_columns_are_long(const clgi_plan *plan);
clg_status clgi_reduce_columns(clgi_plan *plan);

clg_status clgi_reduce_elements(clgi_plan *plan);

#endif
