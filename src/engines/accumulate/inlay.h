/* The strategy that assigns whole slices: it inverts the index, and then writes the output once. */
#ifndef CLGI_ENGINES_ACCUMULATE_INLAY_H
#define CLGI_ENGINES_ACCUMULATE_INLAY_H

#include "engines/accumulate/plan.h"

/* For lines that all share their index. */
bool clgi_can_inlay(const clgi_plan *plan);
clg_status clgi_accumulate_by_inlay(clgi_plan *plan);

#endif
