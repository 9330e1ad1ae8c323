/* Moving packs of any floating-point dtype to and from V.
 *
 * A load gives the pack's bits, in the low end of a V, and `widened` makes numbers of them. So a
 * kernel starts all its loads before it waits for one, and holds 16-bit data in half the registers.
 */
#pragma once

#include "rows/vectors.cl"

/* The bits of a pack of 16-bit elements. Such a pack has one lane, or four or more. */
#define HAS_WORDS (PACK >= 4 && WORKING == FLOAT32)
#if HAS_WORDS
#if PACK == 4
#define WORDS(type) JOIN(type, 2)
#elif PACK == 8
#define WORDS(type) JOIN(type, 4)
#else
#define WORDS(type) JOIN(type, 8)
#endif
typedef WORDS(uint) words_t;

/* A union, since Oclgrind's check of values crashes on vectors that change their length. */
typedef union {
    V all;
    words_t halves[2];
} halves_t;

INLINE words_t words_in(V bits) {
    const halves_t both = {.all = bits};
    return both.halves[0];
}

INLINE V holding(words_t words) {
    const halves_t both = {.halves = {words, (words_t)0}};
    return both.all;
}
#endif

INLINE bool is_narrow(int dtype) {
    return dtype == FLOAT16 || dtype == BFLOAT16;
}

#if PACK > 1
INLINE V load_wide(global const T *from, offset_t at, offset_t size, bool whole) {
    if (whole)
        return ALIGNED || !UNALIGNED_IS_FREE ? *(global const V *)(from + at)
                                             : LOAD_UNALIGNED(T_NAME, from + at);
    lanes_t lanes;
    FOR_EACH_LANE (lane)
        lanes.lane[lane] = from[lane_column(at, lane, size)];
    return lanes.all;
}
#endif

#if HAS_WORDS
INLINE words_t load_words(global const ushort *from, offset_t at, offset_t size, bool whole) {
    if (whole)
        return ALIGNED || !UNALIGNED_IS_FREE
                   ? *(global const words_t *)(from + at)
                   : JOIN(as_, WORDS(uint))(LOAD_UNALIGNED(ushort, from + at));
    ushort lanes[PACK];
    FOR_EACH_LANE (lane)
        lanes[lane] = from[lane_column(at, lane, size)];
    return JOIN(as_, WORDS(uint))((VECTOR(ushort))(JOIN(LIST_, PACK)(lanes, 0)));
}
#endif

/* Whether a pack moves in one access. If it is `tidy`, that is known. */
INLINE bool moves_whole(global const uchar *start, int dtype, offset_t at, offset_t size,
                        bool tidy) {
    uint address = (uint)(size_t)start + (uint)at * width_of(dtype);
    bool is_aligned = address % (PACK * (is_narrow(dtype) ? 2 : T_BYTES)) == 0;
    return ALIGNED || tidy || (is_whole_pack(at, size) && (UNALIGNED_IS_FREE || is_aligned));
}

/* The pack at `at` of `size` neighbouring elements. A lane beyond an end repeats that end. */
INLINE V load_pack(global const uchar *start, int dtype, offset_t at, offset_t size, bool tidy) {
#if PACK > 1
    bool whole = moves_whole(start, dtype, at, size, tidy);
#endif
#if HAS_WORDS
    if (is_narrow(dtype))
        return holding(load_words((global const ushort *)start, at, size, whole));
#endif
#if PACK > 1
    return load_wide((global const T *)start, at, size, whole);
#else
    return is_narrow(dtype) ? as_float((uint)((global const ushort *)start)[at])
                            : ((global const T *)start)[at];
#endif
}

INLINE V widened(V bits, int dtype) {
#if HAS_WORDS
    words_t words = words_in(bits);
    if (dtype == FLOAT16)
        return JOIN(vload_half, PACK)(0, (const half *)&words);
    if (dtype == BFLOAT16 && GROUP == 1)
        return JOIN(as_, VECTOR(float))(
            JOIN(convert_, VECTOR(uint))(JOIN(as_, VECTOR(ushort))(words)) << 16);
    if (dtype == BFLOAT16) {
        bits.even = JOIN(as_, WORDS(float))(words << 16);
        bits.odd = JOIN(as_, WORDS(float))(words & 0xffff0000);
    }
#elif PACK == 1 && WORKING == FLOAT32
    bits = value_of(as_uint(bits), dtype);
#endif
    return bits;
}

/* The other way, rounding to the nearest even. */
INLINE V narrowed(V values, int dtype) {
#if HAS_WORDS
    if (!is_narrow(dtype))
        return values;
    union {
        words_t all;
        uint word[PACK / 2];
    } words;
#if GROUP > 1
    const lanes_t lanes = {.all = values};
    UNROLL
    for (int i = 0; i < PACK / 2; i++)
        words.word[i] = pair_of(lanes.lane[2 * i], lanes.lane[2 * i + 1], dtype);
#else
    VECTOR(uint) bits = JOIN(as_, VECTOR(uint))(values);
    bits = ROUND_TO_BFLOAT16(values, bits);
    words.all = JOIN(as_, WORDS(uint))(JOIN(convert_, VECTOR(ushort))(bits >> 16));
    if (dtype == FLOAT16)
        JOIN(JOIN(vstore_half, PACK), _rte)(values, 0, (half *)&words.all);
#endif
    values = holding(words.all);
#elif PACK == 1 && WORKING == FLOAT32
    values = as_float((uint)bits_of(values, dtype));
#endif
    return values;
}

/* Stores those lanes of a narrowed pack that fall within the `size` elements. */
INLINE void store_pack(global uchar *start, int dtype, offset_t at, offset_t size, V bits,
                       bool tidy) {
    global T *wide = (global T *)start + at;
#if PACK == 1
    if (is_narrow(dtype))
        ((global ushort *)start)[at] = (ushort)as_uint((float)bits);
    else
        *wide = bits;
#else
    bool whole = moves_whole(start, dtype, at, size, tidy);
#if HAS_WORDS
    if (is_narrow(dtype)) {
        global ushort *narrow = (global ushort *)start + at;
        const union {
            words_t all;
            VECTOR(ushort) vector;
            ushort lane[PACK];
        } words = {.all = words_in(bits)};
        if (whole && (!UNALIGNED_IS_FREE || (STREAM && IS_ALIGNED(narrow, words_t))))
            STORE_ALIGNED(words.all, (global words_t *)narrow);
        else if (whole)
            STORE_UNALIGNED(ushort, words.vector, narrow);
        else
            FOR_EACH_LANE (lane)
                if (lane_exists(at, lane, size))
                    narrow[lane] = words.lane[lane];
        return;
    }
#endif
    const lanes_t lanes = {.all = bits};
    if (whole && (!UNALIGNED_IS_FREE || (STREAM && IS_ALIGNED(wide, V))))
        STORE_ALIGNED(bits, (global V *)wide);
    else if (whole)
        STORE_UNALIGNED(T_NAME, bits, wide);
    else
        FOR_EACH_LANE (lane)
            if (lane_exists(at, lane, size))
                wide[lane] = lanes.lane[lane];
#endif
}
