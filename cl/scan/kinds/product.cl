/* cumprod. */
#if OUT_IS_FLOAT

/* The product of a part of a line may overflow though no result does: 0, 1, 2, ... would end in
 * 0 * infinity. So a term is `factor` * SCALE^`scales`, with a factor from 1 / BOUND to BOUND
 * unless it is 0, infinite or NaN. */
#if OUT_BYTES == 8
#define BOUND 0x1p500
#define SCALE 0x1p750
#else
#define BOUND 0x1p60f
#define SCALE 0x1p90f
#endif

typedef struct {
    sum_t factor;
    offset_t scales;
} term_t;

INLINE term_t bounded(sum_t factor, offset_t scales) {
    sum_t size = fabs(factor);
    term_t term = {.factor = factor, .scales = scales};
    if (size > BOUND || (size < 1 / BOUND && size != 0)) {
        term.factor *= size > 1 ? 1 / SCALE : SCALE;
        term.scales += size == INFINITY ? 0 : size > 1 ? 1 : -1;
    }
    return term;
}

INLINE term_t no_terms(void) {
    return bounded(1, 0);
}

INLINE term_t term_of(sum_t value, offset_t position) {
    return bounded(value, 0);
}

INLINE term_t combine(term_t a, term_t b) {
    return bounded(a.factor * b.factor, a.scales + b.scales);
}

#define APPENDS
INLINE term_t append(term_t term, sum_t value, offset_t position) {
    const term_t plain = {.factor = term.factor * value, .scales = term.scales};
    if (fabs(plain.factor) >= 1 / BOUND && fabs(plain.factor) <= BOUND)
        return plain;
    return combine(term, term_of(value, position));
}

/* Three scales take any factor out of range. To get to 0 that way would be slow on some CPUs. */
INLINE sum_t result_of(term_t term) {
    if (term.scales == 0)
        return term.factor;
    if (term.scales < -2)
        return term.factor * (fabs(term.factor) <= BOUND ? 0 : 1);
    sum_t scale = term.scales > 0 ? SCALE : 1 / SCALE;
    return term.factor * scale * (term.scales > 1 || term.scales < -1 ? scale : 1) *
           (term.scales > 2 ? scale : 1);
}

#else

typedef sum_t term_t;

INLINE term_t no_terms(void) {
    return 1;
}

INLINE term_t term_of(sum_t value, offset_t position) {
    return value;
}

INLINE term_t combine(term_t a, term_t b) {
    return a * b;
}

INLINE sum_t result_of(term_t term) {
    return term;
}

#endif
