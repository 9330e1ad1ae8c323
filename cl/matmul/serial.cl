/* Few rows, on a CPU. One work-item streams through its share of `right` once, several stretches of
 * memory at a time, and the further rows of `left` meet them again in the cache. The tile's sums
 * stay in local memory. Either both factors run along the depth, or the rows of `right` lie side by
 * side. */
#include "matmul/local_tile.cl"

enum { STREAMS = 8 };

INLINE sum_t total_of(sums_t sums) {
    return ((sums.s0 + sums.s4) + (sums.s2 + sums.s6)) +
           ((sums.s1 + sums.s5) + (sums.s3 + sums.s7));
}

/* The products of one row of `left` with STREAMS rows of `right`, of which `count` exist. They go
 * to `sums`, `apart` from each other. */
INLINE void multiply_rows(local sum_t *sums, int apart, global const OUT_T *left,
                          global const OUT_T *right, offset_t stride, int count, offset_t depth) {
    global const OUT_T *streams[STREAMS];
    sums_t held[STREAMS];
    FOR_UNROLLED (s, STREAMS) {
        streams[s] = right + min(s, count - 1) * stride;
        held[s] = 0;
    }
    offset_t packed = depth / PACK * PACK;
    for (offset_t k = 0; k < packed; k += PACK) {
        sums_t lefts = widen_pack(load_pack(left + k));
        FOR_UNROLLED (s, STREAMS)
            held[s] += lefts * widen_pack(load_pack(streams[s] + k));
    }
    FOR_UNROLLED (s, STREAMS) {
        sum_t total = total_of(held[s]);
        for (offset_t k = packed; k < depth; k++)
            total += widen(left[k]) * widen(streams[s][k]);
        if (s < count)
            sums[s * apart] = total;
    }
}

/* Adds `count` stretches of `right`, each times its element of `left`, to a row of sums. */
INLINE void add_stretches(local sum_t *sums, global const OUT_T *left, offset_t left_stride,
                          global const OUT_T *right, offset_t stride, int count, int columns) {
    sum_t factors[STREAMS];
    FOR_UNROLLED (s, STREAMS)
        factors[s] = s < count ? widen(left[s * left_stride]) : 0;
    int packed = columns / PACK * PACK;
    for (int c = 0; c < packed; c += PACK) {
        sums_t total = 0;
        FOR_UNROLLED (s, STREAMS)
            if (s < count)
                total += factors[s] * widen_pack(load_pack(right + s * stride + c));
        *(local sums_t *)(sums + c) += total;
    }
    for (int c = packed; c < columns; c++)
        FOR_UNROLLED (s, STREAMS)
            if (s < count)
                sums[c] += factors[s] * widen(right[s * stride + c]);
}

KERNEL void matmul_serial(PRODUCT_PARAMETERS, local sums_t *memory) {
    local sum_t *sums = (local sum_t *)memory;
    int pitch = args.tile_columns;
    FOR_OWN_TASKS (task, args.tasks) {
        DECLARE_SHARE(share, task);
        int rows = min(args.rows - share.row, args.tile_rows);
        int columns = min(args.columns - share.column, args.tile_columns);
        offset_t depth = share.end - share.first;
        global const OUT_T *lefts = share.left + position_in(&args.left, share.row, share.first);
        global const OUT_T *rights =
            share.right + position_in(&args.right, share.column, share.first);
        clear(sums, rows * pitch);
#if RIGHT_TRANSPOSED
        for (offset_t k = 0; k < depth; k += STREAMS)
            for (int r = 0; r < rows; r++)
                add_stretches(sums + r * pitch, lefts + position_in(&args.left, r, k),
                              args.left.column, rights + k * args.right.column, args.right.column,
                              min(depth - k, (offset_t)STREAMS), columns);
#else
        /* Streams that lie far apart each run on from row to row, as the prefetcher expects. */
        int apart = (columns + STREAMS - 1) / STREAMS;
        for (int c = 0; c < apart; c++)
            for (int r = 0; r < rows; r++)
                multiply_rows(sums + r * pitch + c, apart, lefts + r * args.left.row,
                              rights + c * args.right.row, apart * args.right.row,
                              (columns - c + apart - 1) / apart, depth);
#endif
        end_tile(&share, &args, sums, rows, columns);
    }
}
