/* How a group holds the scores of ROWS own rows against a tile of TILE other rows: as the sums of
 * tensor cores. A warp has 16 of the rows, and each lane some columns of two of those. */
#pragma once

#include "attention/core_args.h"
#include "nvidia/lib/warp.cl"

#define FOR_UNROLLED(i, count)                                                                     \
    UNROLL                                                                                         \
    for (int i = 0; i < (count); i++)
#define ROLLED _Pragma("unroll 1")
#define DIVIDE_UP(a, b) (((a) + (b)-1) / (b))

enum { WARPS = ROWS / 16, HOLDERS = WARPS * 32, SCORES = TILE / 2 };

/* Where this member's score, or sum, number `i` lies. HALF_OF tells its two rows apart. */
#define HALF_OF(i) ((i) / 2 % 2)
#define ROW_OF(i) ((int)(WARP * 16 + LANE / 4) + HALF_OF(i) * 8)
#define COLUMN_OF(i) ((int)(LANE % 4 * 2) + (i) / 4 * 8 + (i) % 2)

/* Where this lane's pack of 16 bytes lies in a square of 16 by 16, for transpose_in_fours. */
#define PACK_ROW ((int)(LANE / 4 + LANE % 2 * 8))
#define PACK_COLUMN ((int)(LANE / 2 % 2 * 8))

/* An arranged mask has BIAS_BITS for each score: 1 if it only hides some, and else those of a
 * number to add. A tile of it has each holder's first pack, then each one's second, and so on. */
enum { BIAS_PACKS = DIVIDE_UP(SCORES * (BIAS_BITS ? BIAS_BITS : 1), 128) };

/* Each tile also has flags, which say whether it shows any score, and whether it changes any. */
enum { SHOWS = 1, CHANGES = 2 };

INLINE float bias_at(const uint words[4 * BIAS_PACKS], int i) {
#if BIAS_BITS == 32
    return as_float(words[i]);
#elif BIAS_BITS == 16
    return i % 2 ? floats_from(words[i / 2]).y : floats_from(words[i / 2]).x;
#else
    return words[i / 32] & 1U << i % 32 ? -INFINITY : 0;
#endif
}
