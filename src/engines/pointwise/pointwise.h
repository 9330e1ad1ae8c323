/* The pointwise engine: each output is a formula of the inputs at its own position. */
#ifndef CLGI_ENGINES_POINTWISE_POINTWISE_H
#define CLGI_ENGINES_POINTWISE_POINTWISE_H

#include "engines/pointwise/evaluation.h"

clg_status clgi_evaluate(clgi_call *call, const clgi_evaluation *evaluation);

/* The same for each of a list, as if one after another, but in few launches. */
clg_status clgi_evaluate_each(clgi_call *call, int count, const clgi_evaluation *list);

#endif
