/* The strategy for CPUs: see cl/reduce/spans.cl. */
#ifndef CLGI_ENGINES_REDUCE_SPANS_H
#define CLGI_ENGINES_REDUCE_SPANS_H

#include "engines/reduce/plan.h"

clg_status clgi_reduce_in_spans(clgi_plan *plan);

#endif
