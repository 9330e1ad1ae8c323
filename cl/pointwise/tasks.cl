/* run_task, in the form that the trait SPANS asks for. */
#pragma once

/* The host includes a file once, and knows no #if. So what both forms need comes first. */
#include "lib/lanes.cl"
#include "pointwise/formula.cl"

#if SPANS
#include "pointwise/spans.cl"
#else
#include "pointwise/packs.cl"
#endif
