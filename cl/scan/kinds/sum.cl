/* cumsum. A kernel that defines TERM_T as a vector sums several lines at once. */
#ifndef TERM_T
#define TERM_T sum_t
#endif
typedef TERM_T term_t;

INLINE term_t no_terms(void) {
    return 0;
}

INLINE term_t term_of(term_t value, offset_t position) {
    return value;
}

INLINE term_t combine(term_t a, term_t b) {
    return a + b;
}

INLINE term_t result_of(term_t term) {
    return term;
}

/* A plain float32 sum of ones would stop at 2^24, where PyTorch's goes on. */
#define KEEPS_LOST
typedef struct {
    term_t sum, lost;
} running_t;

INLINE void add_to(running_t *running, term_t value) {
#if OUT_IS_FLOAT
    value += running->lost;
    term_t sum = running->sum + value;
    term_t lost = value - (sum - running->sum);
    running->lost = lost - lost == 0 ? lost : 0; /* nothing, once the sum is infinite or NaN */
    running->sum = sum;
#else
    running->sum += value;
#endif
}
