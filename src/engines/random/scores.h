/* Random scores, whose order is that of samples without replacement. */
#ifndef CLGI_ENGINES_RANDOM_SCORES_H
#define CLGI_ENGINES_RANDOM_SCORES_H

#include "engines/random/random.h"

/* `out` has float32 and the shape of `weights`: see cl/random/scores.cl. */
clg_status clgi_random_scores(clgi_call *call, const clg_tensor *out, const clg_tensor *weights,
                              clg_generator *generator);

#endif
