/* The reduce engine: many elements become one. Its results do not vary from run to run. */
#ifndef CLGI_ENGINES_REDUCE_REDUCE_H
#define CLGI_ENGINES_REDUCE_REDUCE_H

#include "exec/call.h"
#include "reduce/args.h"

/* The work is done in the clgi_sum_dtype of `out`, which must hold the input's values or round them
 * as a cast would. Only CLGI_TERM_EQUAL works in that of the input. No terms give the identity. */
typedef struct {
    int kind, term; /* CLGI_REDUCE_SUM, CLGI_TERM_PLAIN and so on, of cl/reduce/args.h */
    const clg_tensor *input;
    const clg_tensor *other; /* for a term of two elements: in the input's dtype and shape */
    unsigned dims;           /* a bit for each that is reduced; positions count in logical order */

    /* In the input's shape, but with size 1 in `dims`. One that is not wanted has no buffer.
     * `second` is NULL just if the kind has no second result. */
    const clg_tensor *out, *second;
    /* A third result lies as the second does, this many elements further on. */
    int64_t third_offset;

    double parameter;  /* of the term */
    bool averages;     /* a sum is divided by the number of its terms, */
    double correction; /* less this */
    bool takes_root;   /* and then, of squares or of moments, the square root is taken */
} clgi_reduction;

clg_status clgi_reduce(clgi_call *call, const clgi_reduction *reduction);

static inline clg_status clgi_sum_over(clgi_call *call, const clg_tensor *out, const clg_tensor *in,
                                       unsigned dims) {
    return clgi_reduce(call, &(clgi_reduction){.input = in, .dims = dims, .out = out});
}

#endif
