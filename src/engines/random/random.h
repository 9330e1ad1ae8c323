/* The random engine: each output follows from the generator and its own row-major position.
 * Each function advances the generator, so it must be the last step of its call. */
#ifndef CLGI_ENGINES_RANDOM_RANDOM_H
#define CLGI_ENGINES_RANDOM_RANDOM_H

#include "exec/call.h"
#include "random/args.h"

#include <clgems/random.h>

/* An element is `variate * scale + shift`, brought within the bounds and then rounded. The numbers
 * are the bits of clgi_sum_dtype(out->dtype). */
typedef struct {
    int distribution; /* CLGI_UNIFORM and so on */
    uint64_t scale, shift, lowest, highest;
    bool stays_within; /* no element can pass the bounds anyway */
} clgi_reals;

clg_status clgi_random_reals(clgi_call *call, const clg_tensor *out, clgi_reals reals,
                             clg_generator *generator);

/* From `low` to `last`, both included. The dtype holds them all. */
clg_status clgi_random_integers(clgi_call *call, const clg_tensor *out, int64_t low, int64_t last,
                                clg_generator *generator);

clg_status clgi_random_bernoulli(clgi_call *call, const clg_tensor *out, double p,
                                 clg_generator *generator);
/* `p` has the shape of `out`, and is reported if it holds what is no probability. */
clg_status clgi_random_bernoulli_tensor(clgi_call *call, const clg_tensor *out, const clg_tensor *p,
                                        clg_generator *generator);

/* All have one shape. `mask` may be NULL. */
clg_status clgi_random_dropout(clgi_call *call, const clg_tensor *out, const clg_tensor *mask,
                               const clg_tensor *in, double p, clg_generator *generator);

#endif
