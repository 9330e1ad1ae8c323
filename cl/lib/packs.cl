/* Loading and storing packs. Each operand has two types for one: `in_pack`, say, is its bits, and
 * `in_lanes` opens them as a vector or as an array.
 *
 * To make a pack lane by lane, prefer to fill a plain array and call `pack_lanes`: Intel's GPU
 * compiler may keep a union in memory if narrow lanes are written to it. */
#pragma once

#include "lib/lanes.cl"

#if PACK == 1
#define VECTOR(type) type
#else
#define VECTOR(type) JOIN(type, PACK)
#endif
#define IS_ALIGNED(pointer, type) ((uint)(size_t)(pointer) % sizeof(type) == 0)

#include "hooks/memory.cl"
#ifndef UNALIGNED_IS_FREE
#define UNALIGNED_IS_FREE 0
#endif
#ifndef LOAD_UNALIGNED
#define LOAD_UNALIGNED(type, pointer) JOIN(vload, PACK)(0, pointer)
#endif
#ifndef STORE_UNALIGNED
#define STORE_UNALIGNED(type, value, pointer) JOIN(vstore, PACK)(value, 0, pointer)
#endif
#ifndef PREFETCH
#define PREFETCH(pointer)
#endif
#ifndef STORE_ALIGNED
#define STORE_ALIGNED(value, pointer) (*(pointer) = (value))
#endif
#ifndef UNIONS_ARE_FREE
#define UNIONS_ARE_FREE 0
#endif

/* An initialiser for a union of lanes, from an array of PACK elements. */
#define LIST_1(array, at) (array)[at]
#define LIST_2(array, at) LIST_1(array, at), LIST_1(array, (at) + 1)
#define LIST_4(array, at) LIST_2(array, at), LIST_2(array, (at) + 2)
#define LIST_8(array, at) LIST_4(array, at), LIST_4(array, (at) + 4)
#define LIST_16(array, at) LIST_8(array, at), LIST_8(array, (at) + 8)
#if UNIONS_ARE_FREE
#define LANES_FROM(type, array) .lane = {JOIN(LIST_, PACK)(array, 0)}
#else
#define LANES_FROM(type, array) .vector = (VECTOR(type))(JOIN(LIST_, PACK)(array, 0))
#endif

/* For a loop over the lanes of the few packs at an edge. A GPU unrolls it, so that the lanes stay
 * in registers; a CPU compiles and runs a short loop faster. */
#if CONTIGUOUS
#define UNROLL_ON_GPU _Pragma("nounroll")
#else
#define UNROLL_ON_GPU UNROLL
#endif

/* Defines an operand's load, such as
 *
 *     in_pack load_in(global const IN_T *row, offset_t stride, offset_t column, offset_t columns)
 *
 * which gives the pack at `column` of a row of `columns` elements that lie `stride` apart. It is a
 * macro only because OpenCL C has no other way to write one function for any type. */
#if PACK == 1
#define DEFINE_LOAD(load, element_t, pack_t, lanes_t)                                              \
    INLINE pack_t load(global const element_t *row, offset_t stride, offset_t column,              \
                       offset_t columns) {                                                         \
        return row[column * stride];                                                               \
    }
#else
#define DEFINE_LOAD(load, element_t, pack_t, lanes_t)                                              \
    INLINE pack_t load(global const element_t *row, offset_t stride, offset_t column,              \
                       offset_t columns) {                                                         \
        if (ALIGNED || (stride == 1 && is_whole_pack(column, columns))) {                          \
            if (ALIGNED || (!UNALIGNED_IS_FREE && IS_ALIGNED(row + column, pack_t)))               \
                return *(global const pack_t *)(row + column);                                     \
            lanes_t whole = {.vector = LOAD_UNALIGNED(element_t, row + column)};                   \
            return whole.pack;                                                                     \
        }                                                                                          \
        if (stride == 0) {                                                                         \
            lanes_t same = {.vector = *row};                                                       \
            return same.pack;                                                                      \
        }                                                                                          \
        element_t elements[PACK];                                                                  \
        if (stride == -1 && is_whole_pack(column, columns)) {                                      \
            lanes_t reversed = {.vector = LOAD_UNALIGNED(element_t, row - (column + PACK - 1))};   \
            FOR_EACH_LANE (lane)                                                                   \
                elements[lane] = reversed.lane[PACK - 1 - lane];                                   \
            lanes_t forwards = {LANES_FROM(element_t, elements)};                                  \
            return forwards.pack;                                                                  \
        }                                                                                          \
        ANCHOR(row);                                                                               \
        UNROLL_ON_GPU                                                                              \
        for (int lane = 0; lane < PACK; lane++)                                                    \
            elements[lane] = row[lane_column(column, lane, columns) * stride];                     \
        lanes_t lanes = {LANES_FROM(element_t, elements)};                                         \
        return lanes.pack;                                                                         \
    }
#endif

#define LANES_OF(element_t, pack_t)                                                                \
    union {                                                                                        \
        pack_t pack;                                                                               \
        VECTOR(element_t) vector;                                                                  \
        element_t lane[PACK];                                                                      \
    }

typedef OUT_PACK_T out_pack;
typedef LANES_OF(OUT_T, out_pack) out_lanes;
DEFINE_LOAD(load_out, OUT_T, out_pack, out_lanes)

#ifdef IN_T
typedef IN_PACK_T in_pack;
typedef LANES_OF(IN_T, in_pack) in_lanes;
DEFINE_LOAD(load_in, IN_T, in_pack, in_lanes)
#endif

#ifdef INDEX_T
typedef INDEX_PACK_T index_pack;
typedef LANES_OF(INDEX_T, index_pack) index_lanes;
DEFINE_LOAD(load_index, INDEX_T, index_pack, index_lanes)
#endif

/* Stores the lanes that fall within the row. `stride` is 1 unless PACK is. */
INLINE void store_out(global OUT_T *row, offset_t stride, offset_t column, offset_t columns,
                      out_pack pack) {
#if PACK == 1
    row[column * stride] = pack;
#else
    if (ALIGNED || is_whole_pack(column, columns)) {
        if (ALIGNED || ((STREAM || !UNALIGNED_IS_FREE) && IS_ALIGNED(row + column, out_pack))) {
            STORE_ALIGNED(pack, (global out_pack *)(row + column));
            return;
        }
        if (UNALIGNED_IS_FREE) {
            out_lanes whole = {.pack = pack};
            STORE_UNALIGNED(OUT_T, whole.vector, row + column);
            return;
        }
    }
    out_lanes edge = {.pack = pack};
    int first = CONTIGUOUS ? max(-column, (offset_t)0) : 0;
    int end = CONTIGUOUS ? clamp(columns - column, (offset_t)0, (offset_t)PACK) : PACK;
    UNROLL_ON_GPU
    for (int lane = first; lane < end; lane++)
        if (lane_exists(column, lane, columns))
            row[column + lane] = edge.lane[lane];
#endif
}

/* The same for a pack that lies within the row. */
INLINE void store_whole(global OUT_T *row, offset_t stride, offset_t column, out_pack pack) {
    store_out(row + (PACK == 1 ? column * stride : column), 1, 0, PACK, pack);
}

/* `element` in every lane. */
INLINE out_pack pack_of(OUT_T element) {
    out_lanes lanes = {.vector = element};
    return lanes.pack;
}

INLINE out_pack pack_lanes(const OUT_T elements[PACK]) {
    out_lanes lanes = {LANES_FROM(OUT_T, elements)};
    return lanes.pack;
}
