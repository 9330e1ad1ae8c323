/* Programs: compiled at first use, then kept in memory and on disk. */
#ifndef CLG_RUNTIME_PROGRAM_H
#define CLG_RUNTIME_PROGRAM_H

#include "runtime/variant.h"

#include <pthread.h>

typedef struct clg_program {
    clg_variant variant; /* as it was asked for */
    cl_kernel kernel;    /* NULL while a thread builds it */
    int64_t group;       /* the variant's, or less if the kernel allows no more */
    cl_uint argument_count;
    struct clg_program *next;
} clg_program;

enum { CLG_PROGRAM_BUCKETS = 256 };

typedef struct {
    pthread_mutex_t lock; /* never held during a build */
    pthread_cond_t built;
    clg_program *buckets[CLG_PROGRAM_BUCKETS];
} clg_programs;

void clg_programs_init(clg_programs *programs);
void clg_programs_free(clg_programs *programs);

/* The program stays valid until the context closes. */
clg_status clg_get_program(clg_context *ctx, const clg_variant *variant,
                           const clg_program **program);

/* Makes the kernel of one variant, from the disk cache if possible. */
clg_status clg_build_kernel(clg_context *ctx, const clg_variant *variant, cl_kernel *kernel);

#endif
