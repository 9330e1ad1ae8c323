/* Scans one element at a time, for a CPU. */
#pragma once

#include "lib/grid.cl"
#include "scan/kind.cl"

/* To keep what rounding takes is slow, so a few elements at a time are summed plainly. */
#define PLAIN_TERMS 16
/* The lines that take their steps together, where they lie side by side. */
#define PANEL 256

/* The operands, from some position on. */
typedef struct {
    global OUT_T *out;
    global const IN_T *in;
    global long *indices;
    int has_indices;
} line_t;

INLINE line_t line_at(line_t line, axis_t axis, offset_t position) {
    line.out += position * axis.stride[OUT];
    line.in += position * axis.stride[IN];
    line.indices += position * axis.stride[INDICES];
    return line;
}

INLINE term_t term_at(line_t line, axis_t along, offset_t at) {
    return term_of(widen(cast(line.in[at * along.stride[IN]])), at);
}

INLINE void store_at(line_t line, axis_t along, offset_t at, term_t term) {
    line.out[at * along.stride[OUT]] = narrow(result_of(term));
    if (HAS_POSITIONS && line.has_indices)
        line.indices[at * along.stride[INDICES]] = position_of(term);
}

/* Goes on from `running`, and returns the last term. */
INLINE term_t scan_elements(line_t line, axis_t along, span_t span, running_t running) {
#if IS_SUM
    for (offset_t at = span.first;;) {
        term_t sum = 0;
#pragma nounroll
        for (offset_t end = at + min(span.end - at, (offset_t)PLAIN_TERMS); at < end; at++) {
            sum += term_at(line, along, at);
            if (!TOTALS_ONLY)
                store_at(line, along, at, running.sum + with_lost(&running, sum));
        }
        if (at >= span.end)
            return running.sum + with_lost(&running, sum);
        add_to(&running, sum);
    }
#else
    for (offset_t at = span.first; at < span.end; at++) {
        add_to(&running, term_at(line, along, at));
        if (!TOTALS_ONLY)
            store_at(line, along, at, running.sum);
    }
    return running.sum;
#endif
}

/* The lines of `span`, each of PLAIN_TERMS at most. */
INLINE void scan_short_lines(line_t row, axis_t lines, axis_t along, span_t span) {
    for (offset_t column = span.first; column < span.end; column++) {
        const line_t line = line_at(row, lines, column);
        term_t sum = no_terms();
#pragma nounroll
        for (offset_t at = 0; at < along.size; at++) {
            sum = combine(sum, term_at(line, along, at));
            store_at(line, along, at, sum);
        }
    }
}

/* The lines of `span`, which lie side by side, in a loop that the compiler can vectorize. */
INLINE void scan_panels(line_t row, axis_t lines, axis_t along, span_t span) {
    running_t running[PANEL];
    for (; span.first < span.end; span.first += PANEL) {
        offset_t width = min(span.end - span.first, (offset_t)PANEL);
        for (offset_t column = 0; column < width; column++)
            running[column] = running_from(no_terms());
        for (offset_t at = 0; at < along.size; at++) {
            for (offset_t column = 0; column < width; column++) {
                const line_t line = line_at(row, lines, span.first + column);
                add_to(&running[column], term_at(line, along, at));
                store_at(line, along, at, running[column].sum);
            }
        }
    }
}
