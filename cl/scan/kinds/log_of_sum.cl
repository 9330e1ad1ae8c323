/* logcumsumexp. A term is the sum exp(`peak`) * (1 + `rest`), where `peak` is its greatest element.
 * So nothing overflows, a step takes one exponential, and a small rest keeps its digits. */
#define T_BYTES (OUT_BYTES == 8 ? 8 : 4)
#define VECTORIZED (GROUP == 1)
#define ROUGH 0
typedef sum_t T;
#include "math/built_ins.cl"
#include "math/logarithm.cl"

typedef struct {
    sum_t peak, rest;
} term_t;

INLINE term_t term_of(sum_t value, offset_t position) {
    term_t term = {.peak = value, .rest = 0};
    return term;
}

/* Beside an infinite peak, the rest does not matter. */
INLINE term_t no_terms(void) {
    return term_of(-INFINITY, 0);
}

/* exp(the lesser - the greater), also of equal infinities. A NaN gets into the rest this way, and
 * stays there. What is too small to count is 0, since a CPU is slow at subnormals. */
INLINE sum_t ratio_of(sum_t a, sum_t b) {
    const sum_t farthest = OUT_BYTES == 8 ? 708 : 87;
    sum_t distance = a == b ? 0 : math_fabs(a - b);
    sum_t ratio = math_exp(distance > farthest ? 0 : -distance);
    return distance > farthest ? 0 : ratio;
}

INLINE term_t combine(term_t a, term_t b) {
    bool rises = b.peak > a.peak;
    sum_t lesser = (1 + (rises ? a.rest : b.rest)) * ratio_of(a.peak, b.peak);
    term_t both = {.peak = rises ? b.peak : a.peak, .rest = (rises ? b.rest : a.rest) + lesser};
    return both;
}

INLINE sum_t result_of(term_t term) {
    return term.peak + math_log1p(term.rest);
}

/* The rest is a compensated sum, for the same reason as cumsum's. */
#define KEEPS_LOST
typedef struct {
    term_t sum;
    sum_t lost;
} running_t;

INLINE void add_to(running_t *running, term_t term) {
    const sum_t peak = running->sum.peak, rest = running->sum.rest, lost = running->lost;
    bool rises = term.peak > peak;
    sum_t ratio = ratio_of(peak, term.peak);
    sum_t kept = rises ? (1 + rest) * ratio : rest;
    sum_t added = rises ? term.rest + lost * ratio : (1 + term.rest) * ratio + lost;
    running->sum.peak = rises ? term.peak : peak;
    running->sum.rest = kept + added;
    running->lost = added - (running->sum.rest - kept);
}

/* result_of, field by field: a loop that loads two floats as one struct is not vectorized. */
#define IS_COSTLY
INLINE sum_t result_so_far(const running_t *running) {
    return running->sum.peak + math_log1p(running->sum.rest);
}
