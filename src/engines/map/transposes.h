/* The map engine's strategies for an input and an output that are dense along different axes. */
#ifndef CLGI_ENGINES_MAP_TRANSPOSES_H
#define CLGI_ENGINES_MAP_TRANSPOSES_H

#include "engines/map/plan.h"

/* For a plan's `transposed`. */
int clgi_transposed_axis(const clgi_space *space);

/* Without edges, and with the input running forwards. */
bool clgi_is_a_transpose(const clgi_plan *plan);
bool clgi_fills_tiles(const clgi_plan *plan);
clg_status clgi_map_in_tiles(clgi_plan *plan);

bool clgi_has_few_strands(const clgi_plan *plan);
clg_status clgi_map_strands(clgi_plan *plan);

#endif
