/* What the reductions share: their dims, and the shape of their results. */
#ifndef CLGI_OPS_REDUCTIONS_OVER_DIMS_H
#define CLGI_OPS_REDUCTIONS_OVER_DIMS_H

#include "engines/reduce/reduce.h"
#include "ops/common/outputs.h"

/* The caller's arguments. A count of 0 stands for all dims. */
typedef struct {
    int count;
    const int64_t *dims;
    bool keepdim;
    bool needs_terms; /* the reduction has no identity, so none of those dims may be empty */
} clgi_over;

typedef struct {
    const char *name;  /* NULL if there is no such result */
    clg_tensor *given; /* NULL if it is not wanted */
    clg_dtype dtype;
} clgi_result;

/* Checks the dims, allocates or checks the results, and runs `reduction`, whose input is the
 * call's own. */
clg_status clgi_reduce_over(clgi_call *call, clgi_reduction reduction, clgi_over over,
                            clgi_result first, clgi_result second);

/* The same with the one result `out`. */
static inline clg_status clgi_reduce_to(clgi_call *call, clgi_reduction reduction, clgi_over over,
                                        clg_tensor *out, clg_dtype dtype) {
    return clgi_reduce_over(call, reduction, over,
                            (clgi_result){.name = "out", .given = out, .dtype = dtype},
                            (clgi_result){0});
}

#endif
