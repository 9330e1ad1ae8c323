/* How an operator gets its inputs. It works on the call's copies of the caller's structs, so `out`
 * may be the very struct of an input, and a refused call changes nothing. */
#ifndef CLGI_OPS_COMMON_INPUTS_H
#define CLGI_OPS_COMMON_INPUTS_H

#include "exec/admit.h"
#include "ops/table/table.h"

/* Begins a call of `op`. `given` has a tensor for each of its inputs, in their order, and they
 * become `call->inputs` once they have passed the checks that their types and its dtypes ask. An
 * optional one that is absent becomes a zeroed struct. */
clg_status clgi_begin_operator(clgi_call *call, clg_context *ctx, const clgi_operator *op,
                               const clg_tensor *const *given);

/* Adds one more input of such a type, as from a list. `*input` is the call's copy, which an output
 * points at a copy of its elements if the two overlap. */
clg_status clgi_input(clgi_call *call, const char *name, clgi_type type, const clg_tensor *given,
                      clg_tensor **input);

/* Points an input at a copy of its elements in `dtype`, without multiplying what it only repeats.
 */
clg_status clgi_copy_input(clgi_call *call, clg_tensor *input, clg_dtype dtype);

clg_status clgi_require_dtype(const char *name, const clg_tensor *tensor, clg_dtype dtype);
clg_status clgi_require_among(const char *name, clg_dtype dtype, clgi_dtypes dtypes);
clg_status clgi_require_shape(const char *name, const clg_tensor *tensor, const clg_tensor *like);

/* Checks a list of the caller's, of at most `most` entries. */
clg_status clgi_require_list(const char *name, int count, const void *list, int most);

/* Makes one dimension of the `count` from `first` on, in their logical order; by a copy if the
 * strides allow no such view. */
clg_status clgi_merge_dims(clgi_call *call, clg_tensor *tensor, int first, int count);
static inline clg_status clgi_flatten(clgi_call *call, clg_tensor *tensor) {
    return clgi_merge_dims(call, tensor, 0, tensor->rank);
}

#endif
