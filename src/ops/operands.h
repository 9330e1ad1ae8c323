/* How an operator takes its arguments. It works on copies of the caller's structs, so `out` may be
 * the very struct of an input, and a refused call changes nothing. */
#ifndef CLG_OPS_OPERANDS_H
#define CLG_OPS_OPERANDS_H

#include "runtime/call.h"

#include <clgems/operators.h>

/* Checks `given` and copies it to `input`, which must last as long as the call: clg_output points
 * it at a copy of its elements if they overlap the output. */
clg_status clg_input(clg_call *call, const char *name, const clg_tensor *given, clg_tensor *input);
/* The same for a tensor that must be int32 or int64. */
clg_status clg_index_input(clg_call *call, const char *name, const clg_tensor *given,
                           clg_tensor *index);

/* Whether `out` asks to be allocated. */
bool clg_is_zeroed(const clg_tensor *out);

/* `result` comes with the result's dtype and shape, and leaves as the tensor to write: allocated
 * if `out` is zeroed, else `out` once it is checked. */
clg_status clg_output(clg_call *call, clg_tensor *out, clg_tensor *result);
/* The same where the operator also reads what it writes, or has an in-place form: if `self` is the
 * same view as `out`, it is not copied. `self` may be NULL. */
clg_status clg_output_over(clg_call *call, clg_tensor *out, clg_tensor *result,
                           const clg_tensor *self, clg_access access);
/* The same where each output comes from the inputs at its own position, so that any of them may be
 * the same view as `out`. */
clg_status clg_pointwise_output(clg_call *call, clg_tensor *out, clg_tensor *result);
/* Admits a tensor that is written, whatever its shape. */
clg_status clg_destination(clg_call *call, const char *name, const clg_tensor *out,
                           clg_access access, clg_tensor *admitted);

clg_status clg_require_dtype(const char *name, const clg_tensor *tensor, clg_dtype dtype);
clg_status clg_require_float(const char *name, const clg_tensor *tensor);
clg_status clg_require_shape(const char *name, const clg_tensor *tensor, const clg_tensor *like);

/* Checks a list of the caller's, of at most `most` entries. */
clg_status clg_require_list(const char *name, int count, const void *list, int most);

/* Makes one dimension of the `count` from `first` on, in their logical order; by a copy if the
 * strides allow no such view. */
clg_status clg_merge_dims(clg_call *call, clg_tensor *tensor, int first, int count);
static inline clg_status clg_flatten(clg_call *call, clg_tensor *tensor) {
    return clg_merge_dims(call, tensor, 0, tensor->rank);
}

/* A 1-d tensor to write in place of `result`: a view of it if there is one, else scratch memory,
 * which clg_unflatten_output copies to it. */
clg_status clg_flat_output(clg_call *call, const clg_tensor *result, clg_tensor *flat);
clg_status clg_unflatten_output(clg_call *call, const clg_tensor *result, clg_tensor flat);

/* An element of these bits, on the device, expanded to the shape of `like`. */
clg_status clg_constant(clg_call *call, clg_tensor *constant, uint64_t bits, clg_dtype dtype,
                        const clg_tensor *like);

/* Casts an input, if need be, without multiplying what it only repeats. */
clg_status clg_cast_input(clg_call *call, clg_tensor *input, clg_dtype dtype);

#endif
