/* Ending the sums of a tensor core, of which a lane holds pairs that lie side by side. */
#pragma once

#include "matmul/share.cl"
#include "nvidia/lib/warp.cl"

/* The two results as a word, for CLGI_END_IN_PAIRS. The position may lie beyond the matrix. */
INLINE uint pair_of_results(const share_t *share, const clgi_matmul_args *args, offset_t row,
                            offset_t column, const float sums[2]) {
    float2 results = sum_from_bits(args->alpha) * (float2)(sums[0], sums[1]);
    if (ADDS) {
        global const OUT_T *in_row = share->in + row * (offset_t)args->in.row;
        uint pair = is_inside(args, row, column) ? *(global const uint *)(in_row + column) : 0;
        results += sum_from_bits(args->beta) * floats_from(pair);
    }
    return pair_from(results.x, results.y);
}

INLINE void end_pair(const share_t *share, const clgi_matmul_args *args, offset_t row,
                     offset_t column, const float sums[2]) {
    if (!is_inside(args, row, column))
        return;
    if (ENDING == CLGI_END_IN_PAIRS) {
        *(global uint *)(share->out + row * (offset_t)args->out.row + column) =
            pair_of_results(share, args, row, column, sums);
    } else if (ENDING == CLGI_END_AS_PARTS) {
        *(global float2 *)part_at(share, args, row, column) = (float2)(sums[0], sums[1]);
    } else {
        write_result(share, args, row, column, sums[0]);
        if (column + 1 < (offset_t)args->columns)
            write_result(share, args, row, column + 1, sums[1]);
    }
}

/* Ends the warp's 16 by 8 sums that start at this position. */
INLINE void end_fragments(const share_t *share, const clgi_matmul_args *args, offset_t row,
                          offset_t column, const float sums[4]) {
    row += (int)(LANE / 4);
    column += (int)(LANE % 4 * 2);
    end_pair(share, args, row, column, sums);
    end_pair(share, args, row + 8, column, sums + 2);
}
