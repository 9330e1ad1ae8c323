/* The kind of scan, which the trait REDUCE picks. Each file of kinds/ defines a term, which stands
 * for some neighbouring elements of a line, and these:
 *
 *     term_t no_terms(void)                                  the identity
 *     term_t term_of(sum_t value, offset_t position)         one element
 *     term_t combine(term_t a, term_t b)                     the step, for terms in either order
 *     sum_t result_of(term_t term)                           the finish
 *
 * It may also define any of these macros, with its function:
 *
 *     HAS_POSITIONS   position_of(term)               a second result
 *     KEEPS_LOST      add_to(running, term)           a more exact step, for long runs
 *     APPENDS         append(term, value, position)   a quicker step, to the very next element
 *     IS_COSTLY       result_so_far(running)          a finish that a CPU can vectorize
 *
 * term_bytes in src/engines/scan/scan.c must know the size of its term. */
#pragma once

#include "lib/cast.cl"
#include "scan/args.h"

/* Sums alone have terms that can be vectors, and a step so short that it is worth taking twice. */
#define IS_SUM (REDUCE == CLGI_SUM)

#if IS_SUM
#include "scan/kinds/sum.cl"
#elif REDUCE == CLGI_PRODUCT
#include "scan/kinds/product.cl"
#elif REDUCE == CLGI_LOG_OF_SUM
#include "scan/kinds/log_of_sum.cl"
#else
#include "scan/kinds/extreme.cl"
#endif

#ifndef KEEPS_LOST
typedef struct {
    term_t sum;
} running_t;

INLINE void add_to(running_t *running, term_t term) {
    running->sum = combine(running->sum, term);
}
#endif

INLINE running_t running_from(term_t term) {
    running_t running = {.sum = term};
    return running;
}

INLINE void add_next(running_t *running, sum_t value, offset_t position) {
#ifdef APPENDS
    running->sum = append(running->sum, value, position);
#else
    add_to(running, term_of(value, position));
#endif
}

/* `term`, and what rounding took from a running sum. */
INLINE term_t with_lost(const running_t *running, term_t term) {
#if IS_SUM
    return running->lost + term;
#else
    return term;
#endif
}

#ifndef HAS_POSITIONS
#define HAS_POSITIONS 0
#define position_of(term) 0
#endif
