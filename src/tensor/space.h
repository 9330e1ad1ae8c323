/* A space: the positions that an engine visits, and where each lies in up to four operands.
 * Axis 0 is the innermost. Merging axes first is what keeps the kernels few and fast. */
#ifndef CLG_TENSOR_SPACE_H
#define CLG_TENSOR_SPACE_H

#include "lib/args.h"
#include "tensor/layout.h"

typedef clg_grid clg_space;

/* The space of `shape`'s dimensions, its last one first. An operand may be NULL. */
void clg_space_init(clg_space *space, const clg_tensor *shape, const clg_tensor *out,
                    const clg_tensor *in, const clg_tensor *index, const clg_tensor *base);

/* Where dimension `dim` stands in a space fresh from clg_space_init. */
static inline int clg_axis_of(const clg_space *space, int dim) {
    return (int)space->rank - 1 - dim;
}

/* An axis along which no operand moves. */
static inline clg_axis clg_plain_axis(int64_t size) {
    return (clg_axis){.size = {size, 0}, .length = size};
}

static inline bool clg_has_edges(const clg_axis *axis) {
    return axis->shift != 0 || axis->length != axis->size.value;
}

clg_axis clg_space_remove(clg_space *space, int position);
void clg_space_insert(clg_space *space, int position, clg_axis axis);

/* Orders the axes from `first` on by the strides of `operand`, the smallest innermost. */
void clg_space_sort(clg_space *space, int first, int operand);

/* From `first` on, drops axes of size 1 and joins those that every operand walks as one. The
 * positions keep their order, and at least one axis remains. `edge` is a CLG_EDGE_ value. */
void clg_space_merge(clg_space *space, int first, int edge);

/* If the output is dense, puts before the axes one that runs over all their positions. */
bool clg_space_flatten(clg_space *space);

/* The number of positions of the axes from `first` on. */
int64_t clg_space_count(const clg_space *space, int first);

/* The offset of `operand` and its strides from axis `first` on, ORed together: this is a multiple
 * of a power of two just if they all are. */
int64_t clg_space_steps(const clg_space *space, int first, int operand);

static inline clg_divisor clg_divisor_of(int64_t value) {
    return (clg_divisor){value, (((uint64_t)1 << 63) - 1) / (uint64_t)value + 1};
}

#endif
