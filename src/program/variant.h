/* What tells one compiled program from another: classes of problems, never their sizes. Each field
 * reaches the kernel as a macro; cl/lib/base.cl lists them. */
#ifndef CLGI_PROGRAM_VARIANT_H
#define CLGI_PROGRAM_VARIANT_H

#include "program/kernel.h"

typedef struct {
    uint16_t width, height;
} clgi_group_shape;

struct clgi_variant {
    const clgi_kernel *kernel;
    const void *subject; /* what the kernel's writer writes of; it lasts as long as the context */
    uint8_t dtypes[CLGI_MAX_OPERANDS];
    uint16_t traits[CLGI_MAX_TRAITS];
    clgi_group_shape group;
    uint8_t operands, arithmetic;
    uint8_t contiguous, wide, rank, edge, pack, aligned, stream;
    uint8_t unused[3]; /* zero */
};

_Static_assert(sizeof(clgi_variant) == 2 * sizeof(void *) + 64, "variants are compared as bytes");

static inline int64_t clgi_group_size(clgi_group_shape group) {
    return (int64_t)group.width * group.height;
}

/* Halves the shape, its height first, until it has at most `most` work-items, or only one. */
clgi_group_shape clgi_shrink_group(clgi_group_shape group, int64_t most);

bool clgi_needs_float64(const clgi_variant *variant);

/* The compiler's options, which define those macros. */
void clgi_variant_options(const clgi_variant *variant, clgi_text *options);

#endif
