/* Stands between the library and its driver, its allocator and its files, by the linker's --wrap:
 * counts what is held, and fails or holds up the calls that a test picks. */
#ifndef CLGI_TESTS_WRAPPED_H
#define CLGI_TESTS_WRAPPED_H

#include <clgems/base.h>

#include <stdatomic.h>

typedef struct {
    const char *only; /* the function that counts; NULL for all */
    int skipped;      /* calls that pass first */
    int failures;     /* calls that then fail, one after the other */
    cl_int code;      /* how an OpenCL call fails */
} trouble;

/* Applies to one thread at a time. */
void plan_trouble(trouble planned);
/* Ends the trouble. Returns the function that failed last, or NULL if none did. */
const char *end_trouble(void);

/* Host blocks, and references to OpenCL objects, that are held now. */
extern atomic_long held_blocks, held_objects;

/* If set, nothing goes back to the driver. */
extern atomic_bool keeps_objects;

/* If set, each is called first. */
extern void (*_Atomic before_build)(void), (*_Atomic before_write)(void);

#endif
