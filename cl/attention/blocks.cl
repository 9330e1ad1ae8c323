/* The products of attention on a CPU, between matrices of numbers in local memory.
 *
 * A work-item owns a block of one operand's rows, and keeps it transposed, so that each row is a
 * lane. It meets the other's rows a tile at a time, whose numbers it broadcasts. So a softmax never
 * combines lanes, and all products are one loop. Rows are padded with zeros. */
#pragma once

#define TIDY 0
#include "attention/squares.cl"

INLINE int padded(int size) {
    enum { STEP = PACK > CLGI_STRIP ? PACK : CLGI_STRIP };
    return DIVIDE_UP(size, STEP) * STEP;
}

/* Takes `packs` from the start of the free space. */
INLINE local V *take(local V **space, int packs) {
    *space += packs;
    return *space - packs;
}

INLINE void clear(local V *to, int packs) {
    for (int i = 0; i < packs; i++)
        to[i] = 0;
}

/* Copies `count` rows from `first` on. */
INLINE void stage_rows(local V *to, const matrix_t *m, offset_t first, int count) {
    int packs = padded(m->columns) / PACK;
    for (int row = 0; row < count; row++)
        for (int pack = 0; pack < packs; pack++)
            to[row * packs + pack] = fetch(m, first + row, pack * PACK);
}

/* Copies rows from `first` on, times `factor`, so that each column becomes `packs` packs. */
INLINE void stage_block(local V *to, int packs, const matrix_t *m, offset_t first, T factor) {
    for (int pack = 0; pack < packs; pack++) {
        for (int column = 0; column < padded(m->columns); column += PACK) {
            local V *rows = to + column * packs + pack;
            V square[PACK];
            for (int i = 0; i < PACK; i++)
                rows[i * packs] = fetch(m, first + pack * PACK + i, column) * factor;
            FOR_EACH_LANE (i)
                square[i] = rows[i * packs];
            transpose(square);
            FOR_EACH_LANE (i)
                rows[i * packs] = square[i];
        }
    }
}

/* The other way. It uses up the block. */
INLINE void store_block(const matrix_t *m, offset_t first, local V *from, int packs) {
    for (int pack = 0; pack < packs; pack++) {
        for (int column = 0; column < m->columns; column += PACK) {
            local V *rows = from + column * packs + pack;
            V square[PACK];
            FOR_EACH_LANE (i)
                square[i] = rows[i * packs];
            transpose(square);
            FOR_EACH_LANE (i)
                rows[i * packs] = square[i];
            for (int i = 0; i < PACK; i++)
                store(m, first + pack * PACK + i, column, rows[i * packs]);
        }
    }
}

/* One strip of `multiply`, and `span` of its packs. */
INLINE void multiply_strip(local V *sums, bool adds, int span, int packs, local const T *left,
                           int row_step, int term_step, local const V *right, int terms) {
    V held[CLGI_STRIP][SPAN];
    FOR_UNROLLED (i, CLGI_STRIP)
        FOR_UNROLLED (j, SPAN)
            held[i][j] = adds && j < span ? sums[i * packs + j] : 0;
    for (int term = 0; term < terms; term++, left += term_step, right += packs)
        FOR_UNROLLED (i, CLGI_STRIP)
            FOR_UNROLLED (j, SPAN)
                if (j < span)
                    held[i][j] += left[i * row_step] * right[j];
    FOR_UNROLLED (i, CLGI_STRIP)
        FOR_UNROLLED (j, SPAN)
            if (j < span)
                sums[i * packs + j] = held[i][j];
}

/* sums[rows][packs] = left[rows][terms] @ right[terms][packs], or if it `adds`, += that. `left` is
 * read by its two steps. The rows are rounded up to whole strips. */
INLINE void multiply(local V *sums, bool adds, int rows, int packs, local const V *left,
                     int row_step, int term_step, local const V *right, int terms) {
    local const T *numbers = (local const T *)left;
    int pack = 0;
    UNROLL
    for (int span = SPAN; span > 0; span /= 2)
        for (; pack + span <= packs; pack += span)
            for (int row = 0; row < rows; row += CLGI_STRIP)
                multiply_strip(sums + row * packs + pack, adds, span, packs,
                               numbers + row * row_step, row_step, term_step, right + pack, terms);
}
