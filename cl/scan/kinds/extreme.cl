/* cummax and cummin. As in PyTorch, a NaN beats any number, and the later of equals or NaNs wins.
 */
#define HAS_POSITIONS 1

typedef struct {
    sum_t value;
    offset_t position;
} term_t;

#if OUT_IS_FLOAT
#define IS_NAN(value) ((value) != (value))
#else
#define IS_NAN(value) 0
#endif

#if OUT_IS_FLOAT
#define WEAKEST (REDUCE == CLGI_MAXIMUM ? -INFINITY : INFINITY)
#elif OUT_BYTES == 8
#define WEAKEST (REDUCE == CLGI_MAXIMUM ? LONG_MIN : LONG_MAX)
#else
#define WEAKEST (REDUCE == CLGI_MAXIMUM ? INT_MIN : INT_MAX)
#endif

INLINE term_t no_terms(void) {
    term_t none = {.value = WEAKEST, .position = -1};
    return none;
}

INLINE term_t term_of(sum_t value, offset_t position) {
    term_t term = {.value = OUT_DTYPE == BOOL ? value != 0 : value, .position = position};
    return term;
}

INLINE int replaces(sum_t later, sum_t earlier) {
    return (REDUCE == CLGI_MAXIMUM ? later >= earlier : later <= earlier) | IS_NAN(later);
}

INLINE term_t combine(term_t a, term_t b) {
    bool wins = b.position > a.position ? replaces(b.value, a.value) : !replaces(a.value, b.value);
    term_t best = {.value = wins ? b.value : a.value, .position = wins ? b.position : a.position};
    return best;
}

/* As a branch, a CPU's step does not wait for the comparison before it. */
#if GROUP == 1 && defined(POCL_DEVICE_ADDRESS_BITS)
#define RARELY(condition) __builtin_expect(condition, 0)
#else
#define RARELY(condition) (condition)
#endif

#define APPENDS
INLINE term_t append(term_t term, sum_t value, offset_t position) {
    const term_t next = term_of(value, position);
    if (RARELY(replaces(next.value, term.value)))
        return next;
    return term;
}

INLINE sum_t result_of(term_t term) {
    return term.value;
}

INLINE offset_t position_of(term_t term) {
    return term.position;
}
