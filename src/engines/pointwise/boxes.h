/* The pointwise engine's strategy for inputs in another order: see cl/pointwise/boxes.cl. */
#ifndef CLGI_ENGINES_POINTWISE_BOXES_H
#define CLGI_ENGINES_POINTWISE_BOXES_H

#include "engines/pointwise/plan.h"

/* The largest input that reads badly in the output's order; 0 if there is none. */
int clgi_leading_input(const clgi_plan *plan);

bool clgi_formula_suits_boxes(const clgi_plan *plan);
clg_status clgi_evaluate_in_boxes(clgi_plan *plan);

#endif
