/* The reductions. Each has a state_t, and these functions:
 *
 *     set_identity(state)                   makes it that of no terms
 *     take(state, x, y, position, earlier)  the step: one more term x, after `earlier` lower
 *                                           positions. y is the other operand's element
 *     merge(a, b)                           takes the terms of b into a, whichever came first
 *     finish(state, numbers)                gives the bits of the results
 *
 * Kernels step through a few terms from the identity, so that `earlier` is a constant, and merge
 * that into their running state. This also keeps the chains of rounded sums short. States
 * travel by pointer: a struct of floats would be passed as a vector, which no loop vectorizer
 * takes. */
#pragma once

#include "reduce/terms.cl"

#if LONG_POSITIONS || T_BYTES == 8
typedef long position_t;
#else
typedef int position_t;
#endif

typedef struct {
    ulong first, second, third;
} results_t;

#define HAS_THIRD (REDUCTION == CLGI_REDUCE_COMOMENTS)
#define RESULT(value) ((results_t){.first = bits_of(value, OUT_FORMAT)})

#if T_IS_FLOAT
#define HIGHEST ((T)INFINITY)
#define LOWEST (-HIGHEST)
#define IS_NAN(x) ((x) != (x))
#else
#define HIGHEST ((T)((U)-1 >> 1))
#define LOWEST (-HIGHEST - 1)
#define IS_NAN(x) false
#endif

/* A sum over its divisor, and perhaps the root of that. A device's own quotients may be 2.5 ulp
 * off, and the mean of three ones must be 1, so the remainder corrects the quotient. */
INLINE T scaled(T sum, const clgi_reduce_numbers *numbers) {
#if T_IS_FLOAT
    T inverse = number_of(numbers->inverse), quotient = sum * inverse;
    T correction = math_fma(-quotient, number_of(numbers->divisor), sum) * inverse;
    quotient += correction - correction == 0 ? correction : 0;
#if TERM == CLGI_TERM_POWER
    return math_pow(quotient, 1 / number_of(numbers->parameter));
#elif TERM == CLGI_TERM_SQUARE || REDUCTION == CLGI_REDUCE_MOMENTS
    return numbers->takes_root ? math_sqrt(quotient) : quotient;
#else
    return quotient;
#endif
#else
    return sum;
#endif
}

/* These keep a NaN. */
INLINE T greater(T a, T b) {
    return b > a || IS_NAN(b) ? b : a;
}

INLINE T lesser(T a, T b) {
    return b < a || IS_NAN(b) ? b : a;
}

#if REDUCTION <= CLGI_REDUCE_LEAST
/* One value of the terms' own kind. */
typedef T state_t;

INLINE void set_identity(state_t *state) {
    bool is_truth = TERM == CLGI_TERM_NONZERO || TERM == CLGI_TERM_EQUAL;
    *state = REDUCTION == CLGI_REDUCE_SUM       ? 0
             : REDUCTION == CLGI_REDUCE_PRODUCT ? 1
             : REDUCTION == CLGI_REDUCE_LEAST   ? (is_truth ? 1 : HIGHEST)
                                                : (is_truth ? 0 : LOWEST);
}

INLINE void merge(state_t *a, const state_t *b) {
    *a = REDUCTION == CLGI_REDUCE_SUM       ? (T)(WRAPPING(*a) + WRAPPING(*b))
         : REDUCTION == CLGI_REDUCE_PRODUCT ? (T)(WRAPPING(*a) * WRAPPING(*b))
         : REDUCTION == CLGI_REDUCE_LEAST   ? lesser(*a, *b)
                                            : greater(*a, *b);
}

INLINE void take(state_t *state, T x, T y, position_t position, int earlier) {
    if (earlier)
        merge(state, &x);
    else
        *state = x;
}

INLINE results_t finish(const state_t *state, const clgi_reduce_numbers *numbers) {
    return RESULT(REDUCTION == CLGI_REDUCE_SUM ? scaled(*state, numbers) : *state);
}

#elif REDUCTION == CLGI_REDUCE_RANGE
typedef struct {
    T least, greatest;
} state_t;

INLINE void set_identity(state_t *state) {
    state->least = HIGHEST;
    state->greatest = LOWEST;
}

INLINE void merge(state_t *a, const state_t *b) {
    a->least = lesser(a->least, b->least);
    a->greatest = greater(a->greatest, b->greatest);
}

INLINE void take(state_t *state, T x, T y, position_t position, int earlier) {
    state->least = lesser(state->least, x);
    state->greatest = greater(state->greatest, x);
}

INLINE results_t finish(const state_t *state, const clgi_reduce_numbers *numbers) {
    return (results_t){bits_of(state->least, OUT_FORMAT), bits_of(state->greatest, SECOND_FORMAT)};
}

#elif REDUCTION == CLGI_REDUCE_FIRST_GREATEST || REDUCTION == CLGI_REDUCE_FIRST_LEAST
typedef struct {
    T best;
    position_t position;
} state_t;

/* A NaN beats any number. */
INLINE bool beats(T x, T best) {
    return (REDUCTION == CLGI_REDUCE_FIRST_GREATEST ? !(x <= best) : !(x >= best)) && !IS_NAN(best);
}

/* It ties only if all terms do, and then position 0 is right. */
INLINE void set_identity(state_t *state) {
    state->best = REDUCTION == CLGI_REDUCE_FIRST_GREATEST ? LOWEST : HIGHEST;
    state->position = 0;
}

INLINE void take(state_t *state, T x, T y, position_t position, int earlier) {
    bool wins = !earlier || beats(x, state->best);
    state->best = wins ? x : state->best;
    state->position = wins ? position : state->position;
}

INLINE void merge(state_t *a, const state_t *b) {
    bool wins = b->position < a->position ? !beats(a->best, b->best) : beats(b->best, a->best);
    a->best = wins ? b->best : a->best;
    a->position = wins ? b->position : a->position;
}

INLINE results_t finish(const state_t *state, const clgi_reduce_numbers *numbers) {
    return (results_t){bits_of(state->best, OUT_FORMAT), state->position};
}

#elif REDUCTION == CLGI_REDUCE_MOMENTS
/* Welford's step and Chan's merge, in which a large mean does not swamp the deviations. */
typedef struct {
    T squares, mean, count;
} state_t;

INLINE void set_identity(state_t *state) {
    state->squares = state->mean = state->count = 0;
}

INLINE void take(state_t *state, T x, T y, position_t position, int earlier) {
    T deviation = x - state->mean;
    state->count = earlier + 1;
    state->mean = math_fma(deviation, (T)1 / (earlier + 1), state->mean);
    state->squares = math_fma(deviation, x - state->mean, state->squares);
}

INLINE void merge(state_t *a, const state_t *b) {
    T count = a->count + b->count, gap = b->mean - a->mean;
    T share = a->count == 0 ? 1 : math_quick_divide(b->count, count);
    a->squares += math_fma(gap * (share * a->count), gap, b->squares);
    a->mean = math_fma(gap, share, a->mean);
    a->count = count;
}

INLINE results_t finish(const state_t *state, const clgi_reduce_numbers *numbers) {
    return (results_t){bits_of(scaled(state->squares, numbers), OUT_FORMAT),
                       bits_of(state->count == 0 ? NAN : state->mean, SECOND_FORMAT)};
}

#elif REDUCTION == CLGI_REDUCE_COMOMENTS
/* The same way, for the gradients of norms. */
typedef struct {
    T products, sum, mean, count;
} state_t;

INLINE void set_identity(state_t *state) {
    state->products = state->sum = state->mean = state->count = 0;
}

INLINE void take(state_t *state, T x, T y, position_t position, int earlier) {
    T shift = (x - state->mean) * ((T)1 / (earlier + 1));
    if (earlier)
        state->products = math_fma(shift, math_fma(y, earlier, -state->sum), state->products);
    state->sum += y;
    state->mean += shift;
    state->count = earlier + 1;
}

INLINE void merge(state_t *a, const state_t *b) {
    T count = a->count + b->count, gap = b->mean - a->mean;
    T share = a->count == 0 ? 1 : math_quick_divide(b->count, count);
    a->products += math_fma(gap, b->sum * (1 - share) - a->sum * share, b->products);
    a->sum += b->sum;
    a->mean = math_fma(gap, share, a->mean);
    a->count = count;
}

INLINE results_t finish(const state_t *state, const clgi_reduce_numbers *numbers) {
    return (results_t){bits_of(state->products, OUT_FORMAT), bits_of(state->sum, SECOND_FORMAT),
                       bits_of(state->mean, SECOND_FORMAT)};
}

#elif REDUCTION == CLGI_REDUCE_LOG_SUM_EXP
/* The sum is of exp(x - greatest), so it cannot overflow. */
typedef struct {
    T greatest, sum;
} state_t;

INLINE void set_identity(state_t *state) {
    state->greatest = LOWEST;
    state->sum = 0;
}

/* A GPU's short form errs only in terms that are too small to matter. */
INLINE T decayed(T gap) {
#if OWN_MATH && !VECTORIZED
    return ROUGH_EXP2(-math_fabs(gap) * M_LOG2E_F);
#else
    return math_exp(-math_fabs(gap));
#endif
}

/* Equal infinities have no gap between them. */
INLINE void merge_parts(state_t *a, T greatest, T sum) {
    T gap = greatest == a->greatest ? 0 : greatest - a->greatest;
    a->sum = math_fma(gap > 0 ? a->sum : sum, decayed(gap), gap > 0 ? sum : a->sum);
    a->greatest = gap > 0 ? greatest : a->greatest;
}

INLINE void merge(state_t *a, const state_t *b) {
    merge_parts(a, b->greatest, b->sum);
}

INLINE void take(state_t *state, T x, T y, position_t position, int earlier) {
    merge_parts(state, x, 1);
}

INLINE results_t finish(const state_t *state, const clgi_reduce_numbers *numbers) {
    return RESULT(state->greatest + math_log(state->sum));
}
#endif

#ifdef IN_T
/* The step, from the operands' bits. */
INLINE void take_element(state_t *state, IN_T own, IN_T other, position_t position, int earlier,
                         const clgi_reduce_numbers *numbers) {
    take(state, term_of(own, other, numbers), value_of(other, IN_FORMAT), position, earlier);
}
#endif
