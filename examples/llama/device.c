#include "device.h"

#include <stdio.h>
#include <stdlib.h>

static void announce_compiling(void *data) {
    device *d = data;
    if (!d->is_quiet)
        fputs("Compiling kernels, which later runs will find in the cache...\n", stderr);
    d->is_quiet = true;
}

device *open_device(const char *selector) {
    device *d = allocate(1, sizeof *d);
    clg_options options = {.size = sizeof options,
                           .device = selector,
                           .compiling = announce_compiling,
                           .compiling_data = d};
    d->info.size = sizeof d->info;
    check(clg_open(&d->ctx, &options));
    check(clg_context_device(d->ctx, &d->info));
    return d;
}

void close_device(device *d) {
    for (size_t i = 0; i < d->tensor_count; i++)
        clg_release(&d->tensors[i]);
    clg_close(d->ctx);
    free(d->tensors);
    free(d);
}

clg_tensor new_tensor(device *d, clg_dtype dtype, int rank, const int64_t *shape) {
    clg_tensor tensor;
    check(clg_empty(d->ctx, &tensor, dtype, rank, shape));
    d->tensors = grow(d->tensors, d->tensor_count, sizeof(clg_tensor));
    d->tensors[d->tensor_count++] = tensor;
    return narrowed(&tensor, 0, 0, shape[0]);
}

clg_tensor new_vector(device *d, clg_dtype dtype, int64_t size) {
    return new_tensor(d, dtype, 1, &size);
}

clg_tensor new_matrix(device *d, clg_dtype dtype, int64_t rows, int64_t columns) {
    return new_tensor(d, dtype, 2, (int64_t[]){rows, columns});
}

clg_tensor narrowed(const clg_tensor *base, int64_t dim, int64_t start, int64_t length) {
    clg_tensor view;
    check(clg_narrow(&view, base, dim, start, length));
    return view;
}
