/* Sizing up a job: the facts that the choice of a strategy turns on. */
#ifndef CLGI_ENGINES_ACCUMULATE_SITUATION_H
#define CLGI_ENGINES_ACCUMULATE_SITUATION_H

#include "engines/accumulate/plan.h"

clgi_situation clgi_assess(const clgi_plan *plan);

#endif
