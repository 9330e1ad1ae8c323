/* For a CPU's kernels, whose work-item keeps a whole tile of sums in local memory. */
#pragma once

#define PACKS_AT_ANY_ADDRESS
#include "matmul/share.cl"

INLINE void clear(local sum_t *sums, int count) {
    for (int i = 0; i < count; i += PACK)
        *(local sums_t *)(sums + i) = 0;
}

/* The usual packs have a loop of their own, since a shallow product spends its time here. */
INLINE void end_tile(const share_t *share, const clgi_matmul_args *args, local const sum_t *sums,
                     int rows, int columns) {
    int usual = args->ends_in_packs && args->parts.value == 1 ? columns / PACK * PACK : 0;
    for (int r = 0; r < rows; r++, sums += args->tile_columns) {
        offset_t row = share->row + r;
        global OUT_T *out = share->out + position_in(&args->out, row, share->column);
        global const OUT_T *in = share->in + position_in(&args->in, row, share->column);
        for (int c = 0; c < usual; c += PACK)
            write_results(args, out + c, in + c, *(local const sums_t *)(sums + c));
        for (int c = usual; c < columns; c += PACK)
            end_pack(share, args, row, share->column + c, *(local const sums_t *)(sums + c));
    }
}
