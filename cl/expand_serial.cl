/* One work-item writes one piece of the output (see lib/runs.cl), run after run. It stores whole
 * packs and lets the next run overwrite the excess, so a short run takes no branch of its own. */
#include "lib/packs.cl"
#include "lib/runs.cl"

KERNEL void expand_serial(global OUT_T *out, global const IN_T *counts, global const long *starts,
                          clg_expand_args args) {
    out += args.out_offset;
    for (offset_t number = get_global_id(0); number < args.pieces; number += get_global_size(0)) {
        piece_t piece = find_piece(starts, &args, number);
        long run_end = piece.tile_start;
        offset_t at = piece.first;
        for (offset_t i = piece.tile * TILE; at < piece.end; i++) {
            bool filled = piece.tile < args.tiles;
            count_t count = count_at(counts, &args, i);
            run_end = !filled ? LONG_MAX : MASK ? run_end + count : add_counts(run_end, count);
            offset_t end = clamp(run_end, (long)at, (long)piece.end);
            out_pack pack = pack_of(filled ? i : args.unfilled);
            do {
                store_out(out, args.out_stride, at, piece.end, pack);
                at += PACK;
            } while (at < end);
            at = end;
        }
    }
}
