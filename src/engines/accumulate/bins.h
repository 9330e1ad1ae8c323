/* The strategy for long lines with scattered indices: see cl/accumulate/bin.cl. */
#ifndef CLGI_ENGINES_ACCUMULATE_BINS_H
#define CLGI_ENGINES_ACCUMULATE_BINS_H

#include "engines/accumulate/plan.h"

bool clgi_bins_fit(const clgi_plan *plan);
/* Whether a tile has enough sources for each bin. */
bool clgi_bins_have_long_runs(const clgi_plan *plan);
clg_status clgi_accumulate_in_bins(clgi_plan *plan);

#endif
