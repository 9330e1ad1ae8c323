/* Getting tensors, letting them go, moving their elements to and from the host, and printing them.
 */
#ifndef CLGEMS_MEMORY_H
#define CLGEMS_MEMORY_H

#include "tensor.h"

#include <stdio.h>

/* A contiguous tensor from the context's pool, with undefined contents. `*out` is overwritten. */
CLG_API clg_status clg_empty(clg_context *ctx, clg_tensor *out, clg_dtype dtype, int rank,
                             const int64_t *shape);

/* A tensor over your buffer, which you keep alive. NULL `strides` means contiguous. */
CLG_API clg_status clg_wrap(clg_context *ctx, clg_tensor *out, cl_mem buffer, clg_dtype dtype,
                            int rank, const int64_t *shape, const int64_t *strides, int64_t offset);

/* Gives this struct a reference of its own, to be dropped by clg_release. It works on a copy of an
 * owning struct, on a borrowed view of a tensor from `ctx`, and on a tensor over your buffer. */
CLG_API clg_status clg_retain(clg_context *ctx, clg_tensor *tensor);

/* Drops the tensor's reference, if it has one, and zeroes it. This is safe with work still on the
 * context's queue, and after clg_close. Work on any other queue must be waited for first. */
CLG_API void clg_release(clg_tensor *tensor);

/* Gives the pool's idle memory back to the driver. */
CLG_API void clg_trim(clg_context *ctx);

/* `host` is dense and row-major, and `bytes` is exactly the size of the tensor's elements. The
 * tensor may have any layout. Both calls wait, and are done with `host` when they return. */
CLG_API clg_status clg_upload(clg_context *ctx, const clg_tensor *to, const void *host,
                              size_t bytes);
CLG_API clg_status clg_download(clg_context *ctx, void *host, size_t bytes, const clg_tensor *from);

/* The same, but they only queue the transfer, in order with the context's other work. `host` must
 * stay valid until the transfer has ended: that of an upload unchanged, and that of a download
 * untouched. It has ended once `*done` completes, or a later clg_sync has waited. The tensor may be
 * released at once.
 *
 * `done` may be NULL. Else it gets an event, which has been flushed and so can be polled; release
 * it with clReleaseEvent. After a failure it is NULL, and the call is done with `host`.
 *
 * Neither the call nor its event tells of bad indices in earlier work. The next clg_sync or
 * clg_download does, and also of any command that failed, this transfer included.
 *
 * A driver may wait all the same, unless `host` lies in memory from clg_alloc_host. */
CLG_API clg_status clg_upload_async(clg_context *ctx, const clg_tensor *to, const void *host,
                                    size_t bytes, cl_event *done);
CLG_API clg_status clg_download_async(clg_context *ctx, void *host, size_t bytes,
                                      const clg_tensor *from, cl_event *done);

/* Pinned host memory, with undefined contents, which the device can read and write by itself. It is
 * slow to get, so keep it. It lasts until clg_free_host or clg_close. 0 bytes give NULL. */
CLG_API clg_status clg_alloc_host(clg_context *ctx, void **host, size_t bytes);
/* This is safe with transfers still on the context's queue, for which it may wait. NULL is ignored.
 */
CLG_API clg_status clg_free_host(clg_context *ctx, void *host);

/* Start from clg_print_options options = {.size = sizeof options}; A zero field means the default.
 */
typedef struct clg_print_options {
    size_t size;
    int64_t threshold;  /* a tensor of more elements is summarised; default: 1000 */
    int64_t edge_items; /* that a summary shows at each end of a dimension; default: 3 */
    int precision;      /* digits after the point, up to 30; default: 4 */
    int line_width;     /* default: 80 */
} clg_print_options;

/* Writes the tensor as PyTorch would, with its shape and dtype and a newline, whatever the locale.
 * It downloads only the elements that it shows, and waits and tells of errors as clg_download does.
 * `options` may be NULL. */
CLG_API clg_status clg_print(clg_context *ctx, FILE *file, const clg_tensor *tensor,
                             const clg_print_options *options);
/* The same text without the newline. As with snprintf, it is cut to fit `size` with its NUL, and
 * `buffer` may be NULL if `size` is 0. Unless it is NULL, `length` gets that of the whole text. */
CLG_API clg_status clg_format(clg_context *ctx, char *buffer, size_t size, size_t *length,
                              const clg_tensor *tensor, const clg_print_options *options);

#endif
