/* The checks that the operators on edges and bags share. */
#ifndef CLGI_OPS_BAGS_CHECKS_H
#define CLGI_OPS_BAGS_CHECKS_H

#include "ops/common/inputs.h"

static inline clg_status clgi_require_matrix(const char *name, const clg_tensor *tensor) {
    CLGI_REQUIRE(tensor->rank == 2, "%s has shape %s, expected 2-d", name, CLGI_SHAPE(tensor));
    return CLG_OK;
}

/* A matrix with the dtype and the columns of `like`. */
static inline clg_status clgi_require_rows_like(const char *name, const clg_tensor *tensor,
                                                const clg_tensor *like) {
    CLGI_TRY(clgi_require_matrix(name, tensor));
    CLGI_REQUIRE(tensor->shape[1] == like->shape[1],
                 "%s has shape %s, expected %" PRId64 " columns", name, CLGI_SHAPE(tensor),
                 like->shape[1]);
    return clgi_require_dtype(name, tensor, like->dtype);
}

/* Weights, and their gradients, have the dtype of the rows or of their sums. */
static inline clg_status clgi_require_weight_dtype(const char *name, clg_dtype dtype,
                                                   clg_dtype rows) {
    CLGI_REQUIRE(clg_dtype_size(dtype), "%s has no valid dtype (%d)", name, (int)dtype);
    CLGI_REQUIRE(dtype == rows || dtype == clgi_sum_dtype(rows), "%s has dtype %s, expected %s%s",
                 name, clg_dtype_name(dtype), clg_dtype_name(rows),
                 clgi_width(rows) == 2 ? " or float32" : "");
    return CLG_OK;
}

#endif
