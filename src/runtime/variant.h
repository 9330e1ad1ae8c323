/* What tells one compiled program from another: classes of problems, never their sizes.
 * Each trait reaches the kernel as a macro of its name in capitals. Leave at 0 the ones that a
 * kernel does not read, so that it is not compiled twice. */
#ifndef CLG_RUNTIME_VARIANT_H
#define CLG_RUNTIME_VARIANT_H

#include "runtime/backend.h"

typedef struct {
    const char *kernel;      /* its name, and its file's in cl/; compared by address */
    uint16_t out, in, index; /* dtypes: OUT_DTYPE, OUT_T, OUT_BYTES and so on */
    uint16_t group;          /* work-items per group */
    uint16_t contiguous;     /* see cl/lib/walk.cl */
    uint16_t wide;           /* offsets have 64 bits */
    uint16_t rank;           /* axes in the grid: 2, 3 or CLG_MAX_AXES */
    uint16_t pack;           /* elements per load or store */
    uint16_t aligned;        /* every pack is whole, and at an aligned address */
    uint16_t stream;         /* the output is too large for the cache */
    uint16_t mapped;         /* the CLG_EDGE_ mode of the input */
    uint16_t folded, folds;  /* the mode whose gradient is taken, and over how many axes */
    uint16_t reduce;         /* CLG_SUM and so on */
    uint16_t atomic;
    uint16_t wraps; /* a negative index counts from the end */
    uint16_t step;  /* of a kernel that has several */
    uint16_t tile;
    uint16_t mask; /* counts are 1 for each element that is not zero */
    uint16_t unused;
} clg_variant;

_Static_assert(sizeof(clg_variant) == sizeof(char *) + 40, "variants are compared as bytes");

/* The compiler's options, and the source with its includes and the backend's hooks in place. */
void clg_variant_options(const clg_variant *variant, clg_text *options);
clg_status clg_variant_source(const clg_variant *variant, const clg_backend *backend,
                              clg_text *source);

#endif
