/* How an operator gets its outputs, of which it may have several. */
#ifndef CLGI_OPS_COMMON_OUTPUTS_H
#define CLGI_OPS_COMMON_OUTPUTS_H

#include "ops/common/inputs.h"

/* Whether `out` asks to be allocated. */
bool clgi_is_zeroed(const clg_tensor *out);

/* For an operator that makes a tensor of nothing: `dtype`, or else that of a given `out`. */
static inline clg_dtype clgi_dtype_to_make(clg_dtype dtype, const clg_tensor *out,
                                           clg_dtype usual) {
    return dtype != CLG_NONE ? dtype : out && out->dtype != CLG_NONE ? out->dtype : usual;
}

typedef struct {
    const char *name;
    clgi_access access;
    /* An input that overlaps the output is copied first. These may be the very same view instead:
     */
    const clg_tensor *self; /* this input, of an operator that can work in place, */
    bool pointwise;         /* or any, if each result comes from the inputs at its own position */
    bool leaves_overlap;    /* or none is copied: that is left to the caller */
    bool casts;             /* a given one may have any dtype that PyTorch would cast to */
} clgi_output_rule;

/* `result` comes with the result's dtype and shape, and leaves as the tensor to write: allocated
 * if `out` is zeroed, else `out` once it is checked. It may not overlap an earlier output. */
clg_status clgi_output_by_rule(clgi_call *call, clg_tensor *out, clg_tensor *result,
                               clgi_output_rule rule);

/* The one output of most operators. */
static inline clg_status clgi_output(clgi_call *call, clg_tensor *out, clg_tensor *result) {
    return clgi_output_by_rule(call, out, result,
                               (clgi_output_rule){.name = "out", .access = CLGI_WRITE});
}

/* The same where the operator also reads what it writes, or has an in-place form. */
static inline clg_status clgi_updated_output(clgi_call *call, clg_tensor *out, clg_tensor *result,
                                             const clg_tensor *self, clgi_access access) {
    return clgi_output_by_rule(call, out, result,
                               (clgi_output_rule){.name = "out", .access = access, .self = self});
}

/* One of several outputs. If `out` is NULL it is not wanted, and `result` is left without a buffer.
 * An operator that has several first asks clgi_require_some_output. */
clg_status clgi_wanted_output(clgi_call *call, const char *name, clg_tensor *out,
                              clg_tensor *result);
/* The same for one that is needed anyway: if it is not wanted, it is scratch memory. */
clg_status clgi_needed_output(clgi_call *call, const char *name, clg_tensor *out,
                              clg_tensor *result);

/* `first` is the name of the first output. */
static inline clg_status clgi_require_some_output(const char *first, bool any_is_wanted) {
    CLGI_REQUIRE(any_is_wanted, "%s is NULL, and no other output is wanted", first);
    return CLG_OK;
}

/* Admits a tensor that is written, whatever its shape. */
clg_status clgi_admit_written(clgi_call *call, const char *name, const clg_tensor *out,
                              clgi_access access, clg_tensor *admitted);

/* A 1-d tensor to write in place of `result`: a view of it if there is one, else scratch memory,
 * which clgi_unflatten_output copies to it. */
clg_status clgi_flat_output(clgi_call *call, const clg_tensor *result, clg_tensor *flat);
clg_status clgi_unflatten_output(clgi_call *call, const clg_tensor *result, clg_tensor flat);

#endif
