/* The context, and the tensors that last as long as it does. Everything is allocated before the
 * first token, so the other files hold only borrowed views and have nothing to release. */
#ifndef LLAMA_DEVICE_H
#define LLAMA_DEVICE_H

#include "support.h"

typedef struct device {
    clg_context *ctx;
    clg_device_info info;
    clg_tensor *tensors;
    size_t tensor_count;
    bool is_quiet; /* whether to compile without saying so */
} device;

/* `selector` is as in clg_device_find. */
device *open_device(const char *selector);
void close_device(device *d);

clg_tensor new_tensor(device *d, clg_dtype dtype, int rank, const int64_t *shape);
clg_tensor new_vector(device *d, clg_dtype dtype, int64_t size);
clg_tensor new_matrix(device *d, clg_dtype dtype, int64_t rows, int64_t columns);

/* clg_narrow, as an expression. */
clg_tensor narrowed(const clg_tensor *base, int64_t dim, int64_t start, int64_t length);

#endif
