/* The map engine's strategies that cover the space with boxes: see cl/map/box.cl. */
#ifndef CLGI_ENGINES_MAP_BOXES_H
#define CLGI_ENGINES_MAP_BOXES_H

#include "engines/map/box.h"
#include "engines/map/plan.h"

bool clgi_boxes_fit(const clgi_plan *plan);
clg_status clgi_map_in_boxes(clgi_plan *plan);
/* What that does unless a work-group is one work-item. */
clg_status clgi_map_in_staged_boxes(clgi_plan *plan);

bool clgi_squares_fit(const clgi_plan *plan);
clg_status clgi_map_in_squares(clgi_plan *plan);

#endif
