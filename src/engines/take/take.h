/* The take engine: each output is the input that an index points at. */
#ifndef CLGI_ENGINES_TAKE_TAKE_H
#define CLGI_ENGINES_TAKE_TAKE_H

#include "engines/take/index.h"

/* The dimension of the input that the index points into. */
typedef struct {
    int64_t bound, stride;
    clgi_index_rule rule;
} clgi_lookup;

/* out[p] = the element index[p] strides past origin[p]. All three have one shape. */
clg_status clgi_take(clgi_call *call, const clg_tensor *out, const clg_tensor *origin,
                     const clg_tensor *index, clgi_lookup lookup);

/* Copies an input that lies in another order than `out`, if enough of it will be read. An index
 * picks along `dim`. */
clg_status clgi_reorder_input(clgi_call *call, clg_tensor *input, int dim, const clg_tensor *out);

/* As gather: `index` has the shape of `out`, and `input` is at least as large off `dim`. */
clg_status clgi_take_along(clgi_call *call, const clg_tensor *out, const clg_tensor *input, int dim,
                           const clg_tensor *index, clgi_index_rule rule);

#endif
