/* The take engine: each output is the input that an index points at. */
#ifndef CLG_ENGINES_TAKE_H
#define CLG_ENGINES_TAKE_H

#include "engines/index.h"

/* The dimension of the input that the index points into. */
typedef struct {
    int64_t bound, stride;
    clg_index_rule rule;
} clg_lookup;

/* out[p] = the element index[p] strides past origin[p]. All three have one shape. */
clg_status clg_take(clg_call *call, const clg_tensor *out, const clg_tensor *origin,
                    const clg_tensor *index, clg_lookup lookup);

/* As gather: `index` has the shape of `out`, and `input` is at least as large off `dim`. */
clg_status clg_take_along(clg_call *call, const clg_tensor *out, const clg_tensor *input, int dim,
                          const clg_tensor *index, clg_index_rule rule);

#endif
