/* One work-item writes one piece of the output (see runs.cl), run after run. It stores more
 * than a run needs and lets the next overwrite the excess, so a short run takes no branch. */
#include "expand/runs.cl"
#include "lib/packs.cl"

/* Writes `value` from `at` up to `end`, and perhaps on towards `limit`. A whole pack is stored as
 * elements, like the stores that overwrite it: a compiler may swap stores of different types. */
INLINE void write_run(global OUT_T *out, offset_t stride, offset_t at, offset_t end, offset_t limit,
                      OUT_T value) {
    do {
#if PACK > 1
        if (at + PACK <= limit)
            STORE_UNALIGNED(OUT_T, (VECTOR(OUT_T))value, out + at);
        else
#endif
            store_out(out, stride, at, limit, pack_of(value));
        at += PACK;
    } while (at < end);
}

KERNEL void expand_serial(global OUT_T *out, global const COUNTS_T *counts,
                          global const long *starts, global const OUT_T *values,
                          clgi_expand_args args) {
    out += args.out_offset;
    for (offset_t number = get_global_id(0); number < args.pieces; number += get_global_size(0)) {
        piece_t piece = find_piece(starts, &args, number);
        offset_t at = piece.first, i = piece.tile * TILE;
        for (; piece.tile == args.tiles && at < piece.end; at += PACK)
            write_run(out, args.out_stride, at, at, piece.end, args.unfilled);
        if (at >= piece.end)
            continue;

        long done = at - piece.tile_start; /* of the runs from i on */
        for (; done >= count_at(counts, &args, i); i++)
            done -= count_at(counts, &args, i);
        for (; at < piece.end; i++, done = 0) {
            long left = count_at(counts, &args, i) - done;
            /* Most runs are short, and then the next one's start waits for a single sum. */
            if (left <= PACK && at + PACK <= piece.end) {
                write_run(out, args.out_stride, at, at, piece.end, value_of(values, &args, i));
                at += left;
                continue;
            }
            offset_t end = at + min(left, (long)(piece.end - at));
            write_run(out, args.out_stride, at, end, piece.end, value_of(values, &args, i));
            at = end;
        }
    }
}
