/* A pack as numbers: the type V, with a lane of T for each element.
 *
 * A pack lies along its row, or with the trait ACROSS, across rows that lie side by side. So what
 * belongs to a row, such as its sum, has the type R: one number, or one for each lane. */
#pragma once

#include "lib/packs.cl"
#include "lib/values.cl"

#define VECTORIZED (GROUP == 1)
#include "math/tools.cl"

#if WORKING == FLOAT64
#define T_NAME double
#define LOWEST (-DBL_MAX)
#else
#define T_NAME float
#define LOWEST (-FLT_MAX)
#endif

#define PACK_ROWS (ACROSS ? PACK : 1)
#define PACK_COLUMNS (ACROSS ? 1 : PACK)

typedef VECTOR(T_NAME) V;
#if ACROSS
typedef V R;
#else
typedef T R;
#endif

typedef union {
    V all;
    T lane[PACK];
} lanes_t;

typedef union {
    R all;
    T lane[PACK_ROWS];
} row_lanes_t;

/* A NaN in `value` is passed over. A CPU has an instruction for the first form, a GPU for fmax. */
#if GROUP == 1
#define LARGER(value, known) ((value) > (known) ? (value) : (known))
#else
#define LARGER(value, known) fmax(value, known)
#endif
#define COMBINE(a, b, how) ((how) == CLGI_SUM ? (a) + (b) : LARGER(a, b))

/* Each row's sum or maximum of the lanes. `how` is CLGI_SUM or CLGI_MAXIMUM. */
INLINE R fold_lanes(V lanes, int how) {
#if PACK_COLUMNS == 1
    return lanes;
#elif GROUP > 1
    const lanes_t each = {.all = lanes};
    T folded = each.lane[0];
    UNROLL
    for (int lane = 1; lane < PACK; lane++)
        folded = COMBINE(each.lane[lane], folded, how);
    return folded;
#else
#if PACK == 16
    JOIN(T_NAME, 8) eight = COMBINE(lanes.lo, lanes.hi, how);
#elif PACK == 8
    V eight = lanes;
#endif
#if PACK >= 8
    JOIN(T_NAME, 4) four = COMBINE(eight.lo, eight.hi, how);
#elif PACK == 4
    V four = lanes;
#endif
#if PACK >= 4
    JOIN(T_NAME, 2) two = COMBINE(four.lo, four.hi, how);
#else
    V two = lanes;
#endif
    return COMBINE(two.x, two.y, how);
#endif
}

/* 0, 1, 2 and so on. */
INLINE V lane_numbers(void) {
    lanes_t numbers;
    FOR_EACH_LANE (lane)
        numbers.lane[lane] = lane;
    return numbers.all;
}

/* e^x. A float result that would be subnormal may be zero. */
INLINE V exponential(V x) {
#if WORKING == FLOAT64
    return exp(x);
#elif GROUP > 1
    lanes_t powers = {.all = x * M_LOG2E_F};
    FOR_EACH_LANE (lane)
        powers.lane[lane] = ROUGH_EXP2(powers.lane[lane]);
    return powers.all;
#else
    /* A CPU's built-in is slow. This is split_exp of math/exponential.cl, for vectors. The bounds
     * make 2^n exactly zero and infinite. */
    x = x < -88.0f ? -88.0f : x > 89.0f ? 89.0f : x;
    V rounded = x * M_LOG2E_F + (ROUNDER + 127), whole = rounded - (ROUNDER + 127);
    V r = x - whole * 0.693359375f + whole * 2.12194440e-4f;
    V rest = (((0.0013872209f * r + 0.008366876f) * r + 0.041667428f) * r + 0.16666542f) * r;
    V power = JOIN(as_, VECTOR(float))(JOIN(as_, VECTOR(uint))(rounded) << 23);
    return (((rest + 0.49999997f) * r + 1) * r + 1) * power;
#endif
}

INLINE R row_exponential(R x) {
#if PACK_COLUMNS == 1
    return exponential(x);
#else
    return exponential((V)x).s0;
#endif
}
