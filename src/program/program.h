/* A context's programs: built at first use, then kept. */
#ifndef CLGI_PROGRAM_PROGRAM_H
#define CLGI_PROGRAM_PROGRAM_H

#include "platform/platform.h"
#include "program/build.h"
#include "program/subjects.h"

typedef struct clgi_program {
    clgi_variant variant;   /* as it was asked for */
    cl_kernel kernel;       /* NULL while a thread builds it */
    clgi_group_shape group; /* the variant's, or less if the kernel allows no more */
    struct clgi_program *next;
} clgi_program;

enum { CLGI_PROGRAM_BUCKETS = 256 };

typedef struct {
    clgi_builder builder;
    clgi_mutex lock; /* never held during a build */
    clgi_condition built;
    clgi_program *buckets[CLGI_PROGRAM_BUCKETS];
    clgi_subjects subjects;
} clgi_programs;

void clgi_programs_init(clgi_programs *programs);
void clgi_programs_free(clgi_programs *programs);

/* The program stays valid until clgi_programs_free. */
clg_status clgi_get_program(clgi_programs *programs, const clgi_variant *variant,
                            const clgi_program **program);

#endif
