/* Scans one element at a time, for a CPU. */
#pragma once

#include "lib/grid.cl"
#include "lib/vectorize.cl"
#include "scan/kind.cl"

/* To keep what rounding takes is slow, so a few elements at a time are summed plainly. */
#define PLAIN_TERMS 16
/* The lines that take their steps together, where they lie side by side, and where not. */
#define WIDE_PANEL 256
#define NARROW_PANEL 32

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

INLINE sum_t value_at(line_t line, axis_t along, offset_t at) {
    return widen(cast(line.in[at * along.stride[IN]]));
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
            sum += value_at(line, along, at);
            if (!TOTALS_ONLY)
                store_at(line, along, at, running.sum + with_lost(&running, sum));
        }
        if (at >= span.end)
            return running.sum + with_lost(&running, sum);
        add_to(&running, sum);
    }
#else
    for (offset_t at = span.first; at < span.end; at++) {
        add_next(&running, value_at(line, along, at), at);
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
#ifdef APPENDS
            sum = append(sum, value_at(line, along, at), at);
#else
            sum = combine(sum, term_of(value_at(line, along, at), at));
#endif
            store_at(line, along, at, sum);
        }
    }
}

/* Sums have packs instead. A costly step gains from panels even where its lines lie apart. */
INLINE bool suits_panels(axis_t lines, axis_t along) {
#ifndef IS_COSTLY
    if (IS_SUM || lines.stride[OUT] >= along.stride[OUT])
        return false;
#endif
    return lines.size >= PLAIN_TERMS;
}

/* The lines of `span`, in panels that take their steps together. A costly step has a loop of its
 * own, in private memory, which the compiler can vectorize. */
INLINE void scan_panels(line_t row, axis_t lines, axis_t along, span_t span) {
    const offset_t widest = lines.stride[OUT] < along.stride[OUT] ? WIDE_PANEL : NARROW_PANEL;
    running_t running[WIDE_PANEL];
    MAP_CONSTANTS();
    for (; span.first < span.end; span.first += widest) {
        const offset_t width = min(span.end - span.first, widest);
        const line_t panel = line_at(row, lines, span.first);
        for (offset_t i = 0; i < width; i++)
            running[i] = running_from(no_terms());
        for (offset_t at = 0; at < along.size; at++) {
#ifdef IS_COSTLY
            sum_t values[WIDE_PANEL];
            const line_t slice = line_at(panel, along, at);
            for (offset_t i = 0; i < width; i++)
                values[i] = value_at(slice, lines, i);
            for (offset_t i = 0; i < width; i++) {
                add_next(&running[i], values[i], at);
                values[i] = result_so_far(&running[i]);
            }
            for (offset_t i = 0; i < width; i++)
                slice.out[i * lines.stride[OUT]] = narrow(values[i]);
#else
            for (offset_t i = 0; i < width; i++) {
                const line_t line = line_at(panel, lines, i);
                add_next(&running[i], value_at(line, along, at), at);
                store_at(line, along, at, running[i].sum);
            }
#endif
        }
    }
}
