/* Accumulating by destination, with the sources in buckets: see cl/accumulate/grouped.cl. */
#ifndef CLGI_ENGINES_ACCUMULATE_GROUPED_H
#define CLGI_ENGINES_ACCUMULATE_GROUPED_H

#include "engines/accumulate/plan.h"

/* Whether keys and entries fit their 32 bits. */
bool clgi_can_use_buckets(const clgi_plan *plan);

/* Writes every destination once. */
clg_status clgi_accumulate_grouped(clgi_plan *plan);
/* Gives `out` its starting values, and then visits only the destinations that are hit. */
clg_status clgi_accumulate_sparsely(clgi_plan *plan);

#endif
