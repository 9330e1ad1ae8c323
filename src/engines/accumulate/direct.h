/* The strategies that give `out` its starting values, and then update it source by source. */
#ifndef CLGI_ENGINES_ACCUMULATE_DIRECT_H
#define CLGI_ENGINES_ACCUMULATE_DIRECT_H

#include "engines/accumulate/plan.h"

/* Whether `out` is too narrow for that, so that they work on a wider copy of it: there are no
 * atomics under 32 bits, and a 16-bit float would be rounded each time. */
bool clgi_needs_widening(const clgi_plan *plan, bool atomic);

clg_status clgi_accumulate_atomically(clgi_plan *plan);
clg_status clgi_accumulate_by_owners(clgi_plan *plan);
clg_status clgi_accumulate_in_tiles(clgi_plan *plan);

#endif
