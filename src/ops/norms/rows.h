/* What the norms over the last dimensions share, forward and backward. */
#ifndef CLGI_OPS_NORMS_ROWS_H
#define CLGI_OPS_NORMS_ROWS_H

#include "engines/rows/rows.h"
#include "ops/common/outputs.h"

/* Shapes and dtypes, without buffers. */
typedef struct {
    int dim, dims;
    clg_tensor input, parameter; /* both have the input's dtype */
    clg_tensor statistic;        /* such as the mean */
} clgi_norm_shapes;

clg_status clgi_find_norm_shapes(clgi_norm_shapes *shapes, const clg_tensor *input, int count,
                                 const int64_t *normalized_shape);

/* Each may be NULL. A companion is a tensor like the input. */
clg_status clgi_check_norm_parameter(const char *name, const clg_tensor *parameter,
                                     const clgi_norm_shapes *shapes);
clg_status clgi_check_norm_companion(const char *name, const clg_tensor *companion,
                                     const clgi_norm_shapes *shapes);

/* An output like the input, which may be the very view of an input. If it is not wanted, `result`
 * has no buffer. */
clg_status clgi_norm_output(clgi_call *call, const char *name, clg_tensor *out, clg_tensor *result,
                            const clgi_norm_shapes *shapes);

#endif
