/* Turning one row. A column stands for two of its elements: a pair, or past the last pair, two that
 * are only copied. So a pack of columns is two packs of elements. Every size is a multiple of PACK.
 *
 * The work-item that reads an element also writes it, which lets the output be the input. */
#pragma once

#include "lib/convert_packs.cl"
#include "lib/walk.cl"
#include "rotary/args.h"

typedef COS_PACK_T factor_pack;
typedef LANES_OF(COS_T, factor_pack) factor_lanes;
DEFINE_LOAD(load_factors, COS_T, factor_pack, factor_lanes)

typedef struct {
    global OUT_T *out;
    global const OUT_T *in;
    global const COS_T *cosines, *sines;
    offset_t out_stride, in_stride;
    offset_t size, pairs;
} row_t;

INLINE out_pack elements_at(const row_t *row, offset_t position) {
    return load_out(row->in + (PACK == 1 ? position * row->in_stride : position), 1, 0, PACK);
}

INLINE sums_t factors_at(global const COS_T *factors, offset_t stride, offset_t column) {
    factor_pack pack = load_factors(factors + (PACK == 1 ? column * stride : column), 1, 0, PACK);
#if COS_DTYPE == OUT_DTYPE
    return widen_pack(pack);
#else
    return CONVERT_VECTOR(SUM_T, pack);
#endif
}

#if PACK == 16
#define HALF_PACK 8
#elif PACK == 8
#define HALF_PACK 4
#elif PACK == 4
#define HALF_PACK 2
#else
#define HALF_PACK
#endif

typedef union {
    sums_t whole;
    JOIN(SUM_T, HALF_PACK) part[2];
} split_sums;

/* Two packs of neighbours become one of the even elements and one of the odd. */
INLINE void unzip(sums_t *x, sums_t *y) {
#if PACK > 1
    split_sums even, odd;
    even.part[0] = (*x).even, even.part[1] = (*y).even;
    odd.part[0] = (*x).odd, odd.part[1] = (*y).odd;
    *x = even.whole, *y = odd.whole;
#endif
}

INLINE void zip(sums_t *x, sums_t *y) {
#if PACK > 1
    const split_sums even = {.whole = *x}, odd = {.whole = *y};
    (*x).even = even.part[0], (*y).even = even.part[1];
    (*x).odd = odd.part[0], (*y).odd = odd.part[1];
#endif
}

/* Rounding to bfloat16 in software would take more instructions than all the rest. */
INLINE out_pack rounded(sums_t sums) {
#if OUT_DTYPE == BFLOAT16 && PACK > 1 && defined(PAIR_OF_BFLOAT16)
    const union {
        sums_t whole;
        float lane[PACK];
    } from = {.whole = sums};
    union {
        out_pack pack;
        uint word[PACK / 2];
    } to;
    UNROLL
    for (int i = 0; i < PACK / 2; i++)
        to.word[i] = PAIR_OF_BFLOAT16(from.lane[2 * i], from.lane[2 * i + 1]);
    return to.pack;
#else
    return narrow_pack(sums);
#endif
}

INLINE void turn_pack(const grid_t *grid, const row_t *row, offset_t column, bool interleaved) {
    offset_t first = interleaved ? 2 * column : column;
    offset_t second = first + (interleaved ? PACK : row->pairs);
    sums_t x = widen_pack(elements_at(row, first)), y = widen_pack(elements_at(row, second));
    sums_t cosine = factors_at(row->cosines, grid->axis[0].stride[COS], column);
    sums_t sine = factors_at(row->sines, grid->axis[0].stride[SIN], column);
    if (interleaved)
        unzip(&x, &y);
    sums_t turned_x = x * cosine - y * sine, turned_y = y * cosine + x * sine;
    if (interleaved)
        zip(&turned_x, &turned_y);
    store_whole(row->out, row->out_stride, first, rounded(turned_x));
    store_whole(row->out, row->out_stride, second, rounded(turned_y));
}

INLINE void copy_pack(const row_t *row, offset_t column) {
    offset_t first = 2 * column, second = first + PACK;
    out_pack x = elements_at(row, first);
    if (second < row->size)
        store_whole(row->out, row->out_stride, second, elements_at(row, second));
    store_whole(row->out, row->out_stride, first, x);
}

INLINE void turn_stretch(const grid_t *grid, stretch_t stretch, const row_t *row,
                         bool interleaved) {
    const span_t columns = columns_of(grid, stretch, 0);
    offset_t end = min(columns.end, (row->size + 1) / 2);
    for (offset_t column = columns.first; column < end; column = CONTIGUOUS ? column + PACK : end) {
        if (column < row->pairs)
            turn_pack(grid, row, column, interleaved);
        else
            copy_pack(row, column);
    }
}
