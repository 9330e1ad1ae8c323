/* A formula and its operands: what all pointwise kernels share.
 *
 * The host writes the formula itself after the kernel (src/engines/pointwise/source.c), and before
 * it these macros:
 *   OUTPUTS, OPERANDS  the outputs are the first of the operands
 *   SCALARS            further numbers, which follow the operands among the formula's values
 *   POSITIONED         the last operand has no elements: the formula gets its offset, as `position`
 *   GATED              the inputs are not needed where that is negative
 *   UPDATES            the outputs are read too
 *   HAS_ARRAYS         the body may keep variables in memory
 *   WORKING, DTYPES    the dtype of T, and those of the operands, as in clgi_formula_types
 *   BUFFER_PARAMETERS  the kernel's first parameters, and BUFFER_NAMES their names
 * These traits are every pointwise kernel's:
 *   GENERAL            the dtypes are arguments, so that one program serves them all
 *   COMMON, ROUNDED    as in clgi_formula_types
 *   CHOICE             which form of the formula it is
 *   VECTORIZED, ROUGH  which math functions it gets: see math/math.cl
 * An input without a dtype is a number, whose bits stand in place of its offset in the grid. An
 * output without one is not wanted. */
#pragma once

#include "lib/grid.cl"
#include "pointwise/args.h"
#include "pointwise/limits.cl"

#if T_IS_FLOAT
#include "math/math.cl"
#endif
#include "pointwise/functions.h"

#define TENSORS (OPERANDS - POSITIONED)

#define FOR_EACH_OF(k, first, end)                                                                 \
    UNROLL                                                                                         \
    for (int k = (first); k < (end); k++)
#define FOR_EACH_OUTPUT(k) FOR_EACH_OF (k, 0, OUTPUTS)
#define FOR_EACH_INPUT(k) FOR_EACH_OF (k, UPDATES ? 0 : OUTPUTS, TENSORS)

/* Whether a mask with a bit for each operand has that of operand `k`. */
#define HAS(mask, k) (((mask) >> (k)) & 1)

/* All that the formula sees of one position. */
typedef struct {
    T of[TENSORS + SCALARS];
    offset_t position;
} values_t;

INLINE void clgi_formula(values_t *clgi_values);

typedef struct {
    global uchar *start[TENSORS]; /* at the first element */
    clgi_formula_types types;
    values_t constants; /* the numbers, the scalars and the first position */
    T one;              /* 1, but no constant that the compiler could drop: see `settled` */
} operands_t;

/* `min` changes no value. It keeps LLVM from making a 4-bit switch, which Oclgrind gets wrong. */
INLINE int dtype_of(const operands_t *o, int k) {
    int dtype = (o->types.dtypes >> CLGI_DTYPE_BITS * k) % (1 << CLGI_DTYPE_BITS);
    return GENERAL ? min(dtype, FLOAT64) : dtype;
}

INLINE int width_in(const operands_t *o, int k) {
    return width_of(dtype_of(o, k));
}

/* An operand's value on its way in or out. Next to a conversion, a compiler would compare and
 * select in float16, which a CPU does in software. The product keeps the two apart. */
INLINE T settled(const operands_t *o, int k, T value) {
    value = HAS(o->types.rounded, k) ? rounded_to(value, o->types.common) : value;
    bool is_float16 = dtype_of(o, k) == FLOAT16 || o->types.common == FLOAT16;
    return VECTORIZED && !GENERAL && is_float16 ? value * o->one : value;
}

INLINE void point_at(operands_t *o, int k, global uchar *buffer, long offset) {
    o->start[k] = buffer + offset * width_in(o, k);
}

INLINE operands_t find_operands(global uchar *const *buffers, const grid_t *grid,
                                const clgi_formula_args *args) {
    operands_t o = {.types = {.dtypes = DTYPES, .common = COMMON, .rounded = ROUNDED}};
    o.one = grid->rank > 0; /* every grid has an axis */
    if (GENERAL)
        o.types = args->types;
    FOR_EACH_OF (k, 0, TENSORS)
        point_at(&o, k, buffers[k], grid->offset[k]);
    FOR_EACH_OF (k, OUTPUTS, TENSORS)
        o.constants.of[k] = settled(&o, k, value_of(grid->offset[k], WORKING));
    FOR_EACH_OF (i, 0, SCALARS)
        o.constants.of[TENSORS + i] = value_of(args->scalar[i], WORKING);
    o.constants.position = POSITIONED ? (offset_t)grid->offset[OPERANDS - 1] : 0;
    return o;
}

INLINE T value_from(const operands_t *o, int k, ulong bits) {
    return settled(o, k, value_of(bits, dtype_of(o, k)));
}

INLINE void load_value(const operands_t *o, int k, offset_t at, values_t *values) {
    if (dtype_of(o, k) != NO_DTYPE)
        values->of[k] = value_from(o, k, load_bits(o->start[k], at, width_in(o, k)));
}

INLINE void store_value(const operands_t *o, int k, offset_t at, const values_t *values) {
    if (dtype_of(o, k) != NO_DTYPE)
        store_bits(o->start[k], at, width_in(o, k),
                   bits_of(settled(o, k, values->of[k]), dtype_of(o, k)));
}

/* `known` has the constants, and the values of the inputs whose bits are set in `loaded`. */
INLINE void evaluate_with(const operands_t *o, place_t place, const values_t *known, uint loaded) {
    values_t values = *known;
    FOR_EACH_INPUT (k)
        if (!HAS(loaded, k))
            load_value(o, k, place.at[k], &values);
    values.position += place.at[OPERANDS - 1];
    clgi_formula(&values);
    FOR_EACH_OUTPUT (k)
        store_value(o, k, place.at[k], &values);
}

INLINE void evaluate_at(const operands_t *o, place_t place) {
    evaluate_with(o, place, &o->constants, 0);
}
