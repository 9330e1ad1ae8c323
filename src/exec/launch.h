/* The one way that a kernel is launched. */
#ifndef CLGI_EXEC_LAUNCH_H
#define CLGI_EXEC_LAUNCH_H

#include "exec/schedule.h"

typedef struct {
    cl_mem buffer; /* may be NULL if the kernel does not touch it */
    clg_dtype dtype;
} clgi_operand;

static inline clgi_operand clgi_numbers_of(const clg_tensor *tensor) {
    return (clgi_operand){.buffer = tensor->buffer, .dtype = tensor->dtype};
}

/* For an operand that is only moved. */
static inline clgi_operand clgi_bits_of(const clg_tensor *tensor) {
    return (clgi_operand){.buffer = tensor->buffer, .dtype = clgi_bits_dtype(tensor->dtype)};
}

/* The elements that a work-item moves at once. Zero stands for single ones. */
typedef struct {
    int64_t lanes;
    bool aligned; /* every pack is whole, and at an aligned address */
    bool stream;  /* the output is too large for the cache */
} clgi_pack;

/* Operands, buffers and traits are in the order of the kernel's descriptor. */
typedef struct {
    const clgi_kernel *kernel;
    const char *label; /* in place of the kernel's own */
    clgi_operand operands[CLGI_MAX_OPERANDS];
    cl_mem buffers[CLGI_MAX_BUFFERS];
    const cl_mem *listed_buffers;
    int64_t listed_count;
    int64_t traits[CLGI_MAX_TRAITS];
    const void *subject;  /* for the kernel's writer */
    clg_dtype arithmetic; /* the dtype that it computes in, unless the operands' dtypes say that */
    cl_mem fault;         /* the record, for a kernel that reports */

    const clgi_space *space; /* may be NULL */
    clgi_pack pack;
    clgi_schedule schedule;

    const void *args;
    size_t args_size;
    int64_t local_bytes;
} clgi_launch;

#define CLGI_ARGS(value) .args = &(value), .args_size = sizeof(value)

/* Refuses the call unless the device computes in float64. A launch asks this itself. */
clg_status clgi_require_float64(const clgi_call *call);

/* The work-items per group that the launch would get, which may be fewer than it asks for. It
 * builds the program to find out. */
clg_status clgi_granted_group(clgi_call *call, const clgi_launch *launch, int64_t *size);

/* Finds the program, building it at first use, sizes the launch, and enqueues it. */
clg_status clgi_enqueue(clgi_call *call, const clgi_launch *launch);

#endif
