/* One head of an operand as a matrix, and the arithmetic of a softmax that sees its scores a few at
 * a time. All operands but the mask and logsumexp have the dtype of OUT.
 *
 * With the trait TIDY, every pack of a row is whole, contiguous and aligned. */
#pragma once

#include "attention/args.h"

#define ACROSS 0
#include "rows/memory.cl"

#define FOR_UNROLLED(i, count)                                                                     \
    UNROLL                                                                                         \
    for (int i = 0; i < (count); i++)

#define DIVIDE_UP(a, b) (((a) + (b)-1) / (b))

typedef OUT_T element_t;
typedef clgi_attention_problem problem_t;

typedef struct {
    global const element_t *first;
    offset_t rows, columns, row_stride, column_stride;
} matrix_t;

INLINE T number_of(element_t element) {
    return OUT_BYTES == 2 ? value_of((ushort)element, OUT_DTYPE) : (T)element;
}

INLINE element_t element_of(T value) {
    return OUT_BYTES == 2 ? (element_t)bits_of(value, OUT_DTYPE) : (element_t)value;
}

INLINE offset_t start_of(const clgi_head_layout *layout, offset_t batch, offset_t head,
                         offset_t row) {
    return (offset_t)layout->offset + batch * (offset_t)layout->batch +
           head * (offset_t)layout->head + row * (offset_t)layout->row;
}

INLINE void view_head(matrix_t *m, global const element_t *buffer, const clgi_head_layout *layout,
                      offset_t batch, offset_t head, offset_t rows, offset_t columns) {
    m->first = buffer + start_of(layout, batch, head, 0);
    m->rows = rows;
    m->columns = columns;
    m->row_stride = layout->row;
    m->column_stride = layout->column;
}

INLINE bool has_whole_pack(const matrix_t *m, offset_t column) {
    return m->column_stride == 1 && is_whole_pack(column, m->columns);
}

/* Starts to load a pack that begins within the matrix. `values_of` makes numbers of it, of which
 * those beyond the row's end are zeros. */
INLINE V fetch_inside(const matrix_t *m, offset_t row, offset_t column) {
    global const element_t *start = m->first + row * m->row_stride;
    if (TIDY)
        return load_pack((global const uchar *)start, OUT_DTYPE, column, m->columns, true);
    if (UNALIGNED_IS_FREE && has_whole_pack(m, column))
        return widened(load_pack((global const uchar *)start, OUT_DTYPE, column, m->columns, true),
                       OUT_DTYPE);
    lanes_t lanes;
    FOR_EACH_LANE (lane) {
        T number = number_of(start[min(column + lane, m->columns - 1) * m->column_stride]);
        lanes.lane[lane] = column + lane < m->columns ? number : 0;
    }
    return lanes.all;
}

/* The same for any pack: beyond the matrix lie zeros. */
INLINE V fetch(const matrix_t *m, offset_t row, offset_t column) {
    return row < m->rows && column < m->columns ? fetch_inside(m, row, column) : (V)0;
}

INLINE V values_of(V fetched) {
    return TIDY ? widened(fetched, OUT_DTYPE) : fetched;
}

/* Stores the lanes that fall within the matrix, which is an output. */
INLINE void store(const matrix_t *m, offset_t row, offset_t column, V values) {
    if (row >= m->rows || column >= m->columns)
        return;
    global element_t *start = (global element_t *)m->first + row * m->row_stride;
    if (TIDY || (UNALIGNED_IS_FREE && has_whole_pack(m, column))) {
        store_pack((global uchar *)start, OUT_DTYPE, column, m->columns,
                   narrowed(values, OUT_DTYPE), true);
        return;
    }
    const lanes_t lanes = {.all = values};
    FOR_EACH_LANE (lane)
        if (column + lane < m->columns)
            start[(column + lane) * m->column_stride] = element_of(lanes.lane[lane]);
}

/* What an element of the mask adds to its score. */
INLINE T mask_element(global const uchar *mask, int dtype, offset_t at) {
    if (dtype == NO_DTYPE)
        return 0;
    if (dtype == BOOL)
        return mask[at] ? 0 : -INFINITY;
    if (dtype == FLOAT32)
        return ((global const float *)mask)[at];
    return number_of(((global const element_t *)mask)[at]);
}

/* A key that is ruled out stays so, whatever its score. A macro, to serve vectors too. */
#define WITH_BIAS(score, bias) ((bias) == (T)-INFINITY ? (bias) : (score) + (bias))

/* The keys that some query before `query_end` sees. */
INLINE offset_t keys_seen(const problem_t *p, offset_t query_end) {
    return p->is_causal ? min((offset_t)p->keys, query_end) : (offset_t)p->keys;
}

INLINE T scale_of(const problem_t *p) {
    return value_of(p->scale, WORKING);
}

/* A query's `total` is the sum of exp(score - maximum), and its maximum starts at LOWEST, not at
 * -inf. So one that sees no key has a total of zero, and then a result of zero too. */
#define SHARE_OF(total) ((total) == 0 ? (total) : 1 / (total))

INLINE T logsumexp_of(T maximum, T total) {
    return maximum + log(total);
}

/* What a backward takes from each score of a query. If that sees no key, all weights are zero. */
INLINE T shift_of(T logsumexp) {
    return logsumexp == -INFINITY ? INFINITY : logsumexp;
}

/* A score less its logsumexp is at most 0, unless a backward has rounded a huge score otherwise
 * than the forward did. A macro, to serve vectors too; NaN stays NaN. */
#define AT_MOST_ZERO(difference) ((difference) > 0 ? 0 : (difference))
