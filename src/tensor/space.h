/* A space: the positions that an engine visits, and where each lies in each of its operands.
 * Axis 0 is the innermost. Merging axes first is what keeps the kernels few and fast. */
#ifndef CLGI_TENSOR_SPACE_H
#define CLGI_TENSOR_SPACE_H

#include "lib/args.h"
#include "tensor/layout.h"

/* A space may have one axis more than a tensor has dimensions. */
enum { CLGI_MAX_OPERANDS = 16, CLGI_MAX_AXES = CLG_MAX_RANK + 1 };

/* An engine numbers its operands as it likes, but its main output comes first, and the one operand
 * that may have edges comes second. */
enum { CLGI_OUT, CLGI_IN };

typedef struct {
    int64_t size;
    int64_t stride[CLGI_MAX_OPERANDS]; /* in elements */
    /* The input's edges: it starts `shift` positions along the axis, and has `length` of them. */
    int64_t shift, length;
} clgi_axis;

typedef struct {
    int operands, rank;
    int edge; /* what lies beyond the input's edges: CLGI_EDGE_NONE and so on */
    int64_t offset[CLGI_MAX_OPERANDS];
    clgi_axis axis[CLGI_MAX_AXES];
} clgi_space;

/* The count and the list that clgi_space_init takes. */
#define CLGI_TENSORS(...)                                                                          \
    CLGI_COUNT(((const void *[]){__VA_ARGS__})), ((const clg_tensor *[]){__VA_ARGS__})

/* The space of `shape`'s dimensions, its last one first. A NULL operand stands still. */
void clgi_space_init(clgi_space *space, const clg_tensor *shape, int count,
                     const clg_tensor *const *operands);

/* The axis of dimension `dim`, in a space fresh from clgi_space_init. */
static inline clgi_axis *clgi_axis_of(clgi_space *space, int dim) {
    return &space->axis[space->rank - 1 - dim];
}

/* An axis along which no operand moves. */
static inline clgi_axis clgi_plain_axis(int64_t size) {
    return (clgi_axis){.size = size, .length = size};
}

static inline bool clgi_has_edges(const clgi_axis *axis) {
    return axis->shift != 0 || axis->length != axis->size;
}

clgi_axis clgi_space_remove(clgi_space *space, int position);
void clgi_space_insert(clgi_space *space, int position, clgi_axis axis);

/* Makes one operand go along that axis from its far end. */
static inline void clgi_space_reverse(clgi_space *space, clgi_axis *axis, int operand) {
    space->offset[operand] += (axis->size - 1) * axis->stride[operand];
    axis->stride[operand] = -axis->stride[operand];
}

/* From `first` on, drops axes of size 1 and joins those that every operand walks as one. The
 * positions keep their order, and at least one axis remains. */
void clgi_space_merge(clgi_space *space, int first);

/* The same, but first orders those axes by the first operand's strides, the smallest innermost. */
void clgi_space_simplify(clgi_space *space, int first);

/* Moves the dimensions whose bits are set in `dims` from a fresh space to `inner`, which starts at
 * offset 0, and simplifies both. A line's positions are then `inner`, and `outer` counts lines. */
void clgi_space_split(clgi_space *outer, unsigned dims, clgi_space *inner);

/* If the output is dense, puts before the axes one that runs over all their positions. */
void clgi_space_flatten(clgi_space *space);
bool clgi_can_flatten(const clgi_space *space);

/* The number of positions of the axes from `first` on. */
int64_t clgi_space_count(const clgi_space *space, int first);

/* The offset of `operand` and its strides from axis `first` on, ORed together: this is a multiple
 * of a power of two just if they all are. */
int64_t clgi_space_steps(const clgi_space *space, int first, int operand);

static inline clgi_divisor clgi_divisor_of(int64_t value) {
    return (clgi_divisor){.value = value,
                          .reciprocal = (((uint64_t)1 << 63) - 1) / (uint64_t)value + 1};
}

#endif
