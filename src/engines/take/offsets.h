/* Taking by offsets that the host works out, for devices that divide slowly: cl/take/offsets.cl. */
#ifndef CLGI_ENGINES_TAKE_OFFSETS_H
#define CLGI_ENGINES_TAKE_OFFSETS_H

#include "engines/take/plan.h"

/* Whether the offsets are within `take.offsets_bytes`. */
bool clgi_offsets_fit(const clgi_plan *plan);

clg_status clgi_take_by_offsets(clgi_plan *plan);

#endif
