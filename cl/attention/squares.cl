/* For a CPU: squares of PACK packs in its registers, and the mask a pack at a time. */
#pragma once

#include "attention/heads.cl"

/* The packs of a row that stay in registers beside those of three more rows. */
#ifdef __AVX512F__
#define SPAN 4
#else
#define SPAN 1
#endif

/* FOR_EACH_TASK for groups of one, but by the work-item's number. PoCL 7 puts barriers of its own
 * into loops that it knows a whole group to take alike, and then mistranslates the code round them.
 */
#define FOR_EACH_LONE_TASK(task, tasks)                                                            \
    for (offset_t task = get_global_id(0); task < (offset_t)(tasks); task += get_global_size(0))

/* The even or odd lanes, twice over: Oclgrind crashes on vectors that change their length. */
#if PACK == 16
#define EVENS(pack) (pack).s02468ace02468ace
#define ODDS(pack) (pack).s13579bdf13579bdf
#elif PACK == 8
#define EVENS(pack) (pack).s02460246
#define ODDS(pack) (pack).s13571357
#elif PACK == 4
#define EVENS(pack) (pack).s0202
#define ODDS(pack) (pack).s1313
#elif PACK == 2
#define EVENS(pack) (pack).s00
#define ODDS(pack) (pack).s11
#else
#define EVENS(pack) (pack)
#define ODDS(pack) (pack)
#endif

enum { ROUNDS = PACK == 16 ? 4 : PACK == 8 ? 3 : PACK / 2 };

INLINE V evens_of(V a, V b) {
    return lane_numbers() < (T)(PACK / 2) ? EVENS(a) : EVENS(b);
}

INLINE V odds_of(V a, V b) {
    return lane_numbers() < (T)(PACK / 2) ? ODDS(a) : ODDS(b);
}

INLINE void transpose(V square[PACK]) {
    FOR_UNROLLED (round, ROUNDS) {
        V dealt[PACK];
        FOR_UNROLLED (i, PACK / 2) {
            dealt[i] = evens_of(square[2 * i], square[2 * i + 1]);
            dealt[PACK / 2 + i] = odds_of(square[2 * i], square[2 * i + 1]);
        }
        FOR_EACH_LANE (i)
            square[i] = dealt[i];
    }
}

/* Lane i is the sum of the lanes of pack i. It uses up the square. */
INLINE V sums_across(V square[PACK]) {
    FOR_UNROLLED (round, ROUNDS)
        FOR_UNROLLED (i, PACK / 2)
            if (i < PACK >> (round + 1))
                square[i] = evens_of(square[2 * i], square[2 * i + 1]) +
                            odds_of(square[2 * i], square[2 * i + 1]);
    return square[0];
}

/* What the mask adds to a pack of scores from `key` on, in its row that starts at `start`. Lanes
 * beyond the last key repeat it. */
INLINE V mask_pack(const problem_t *p, global const uchar *mask, offset_t start, offset_t key) {
    int dtype = p->mask_dtype;
#if PACK > 1 && UNALIGNED_IS_FREE
    if (p->mask.column == 1 && is_whole_pack(key, p->keys)) {
        offset_t at = start + key;
        if (dtype == BOOL)
            return JOIN(convert_, VECTOR(T_NAME))(LOAD_UNALIGNED(uchar, mask + at)) == 0
                       ? (V)-INFINITY
                       : (V)0;
        if (dtype == OUT_DTYPE)
            return widened(load_pack(mask, OUT_DTYPE, at, 0, true), OUT_DTYPE);
        return JOIN(convert_, VECTOR(T_NAME))(LOAD_UNALIGNED(float, (global float *)mask + at));
    }
#endif
    lanes_t lanes;
    UNROLL
    for (int lane = 0; lane < PACK; lane++)
        lanes.lane[lane] = mask_element(
            mask, dtype, start + min(key + lane, (offset_t)p->keys - 1) * (offset_t)p->mask.column);
    return lanes.all;
}

/* -inf in the lanes from `end` on, or in those before `begin`. */
INLINE V only_before(V scores, offset_t end) {
    return lane_numbers() < (T)end ? scores : (V)-INFINITY;
}

INLINE V only_from(V scores, offset_t begin) {
    return lane_numbers() >= (T)begin ? scores : (V)-INFINITY;
}
