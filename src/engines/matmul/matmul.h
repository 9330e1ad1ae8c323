/* The matmul engine: products of matrices, whose sums have at least 32 bits and round once. */
#ifndef CLGI_ENGINES_MATMUL_MATMUL_H
#define CLGI_ENGINES_MATMUL_MATMUL_H

#include "exec/call.h"

/* out = beta * in + alpha * left @ right. All have one floating-point dtype and one rank, of at
 * least 2, and agree in the sizes of all but their last two dimensions. `in` may be `out` itself.
 */
typedef struct {
    const clg_tensor *out, *left, *right;
    const clg_tensor *in; /* NULL if nothing is added */
    double alpha, beta;
    bool skips_factors; /* they are not read, and their product counts as zeros */
} clgi_product;

clg_status clgi_multiply_matrices(clgi_call *call, const clgi_product *product);

#endif
