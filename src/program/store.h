/* Putting compiled programs into the disk cache.
 *
 * Some drivers, such as PoCL, compile again at a kernel's first launch, and have that code in the
 * program's binary from then on. There storing is deferred to the next wait, if one is sure to
 * come. */
#ifndef CLGI_PROGRAM_STORE_H
#define CLGI_PROGRAM_STORE_H

#include "program/cache.h"

#include <stdatomic.h>

typedef struct clgi_deferred clgi_deferred;

typedef struct {
    clgi_cache cache;
    cl_device_id device;
    bool defers;
    _Atomic(clgi_deferred *) deferred;
} clgi_store;

/* A built program's binary, with a zero after it; NULL if there is none. The caller frees it. */
char *clgi_binary_of(cl_program program, cl_device_id device, size_t *size);

/* May take the program and its key over, and then leaves both empty. */
void clgi_store_program(clgi_store *store, cl_program *program, clgi_text *key);

/* Stores all that was deferred. */
void clgi_store_deferred(clgi_store *store);

#endif
