/* A group writes one piece of the output (see runs.cl), a window at a time. Each work-item
 * writes its own short runs into the window, in local memory; long runs are listed, and a team
 * of work-items writes each. Then the window goes out in packs. */
#include "expand/runs.cl"
#include "lib/packs.cl"

#define PER_MEMBER (TILE / GROUP) /* counts per work-item */
#define TEAM (GROUP < CLGI_LONG_RUN ? GROUP : CLGI_LONG_RUN)

typedef struct {
    ushort first, end, run, unused;
} long_run_t;

KERNEL void expand_staged(global OUT_T *out, global const COUNTS_T *counts,
                          global const long *starts, clgi_expand_args args, local uint4 *memory) {
    local long slots[GROUP_SUM_SLOTS];
    local int listed;
    int window_size = args.window;
    local ushort *window = (local ushort *)memory;
    local long_run_t *long_runs = (local long_run_t *)(window + window_size);

    FOR_EACH_TASK (number, args.pieces) {
        piece_t piece = find_piece(starts, &args, number);
        int size = piece.end - piece.first;
        offset_t first_count = piece.tile * TILE;

        /* Where this work-item's runs start and end, within the piece. */
        long lengths[PER_MEMBER], sum = 0, total;
        UNROLL
        for (int i = 0; i < PER_MEMBER; i++) {
            lengths[i] = count_at(counts, &args, first_count + MEMBER * PER_MEMBER + i);
            sum = add_counts(sum, lengths[i]);
        }
        long skipped = piece.first - min(piece.tile_start, (long)piece.first);
        sum = sum_before(slots, sum, &total);
        int bounds[PER_MEMBER + 1];
        UNROLL
        for (int i = 0; i <= PER_MEMBER; i++) {
            bounds[i] = clamp(sum - skipped, 0L, (long)size);
            sum = i < PER_MEMBER ? add_counts(sum, lengths[i]) : sum;
        }

        for (int low = 0; low < size; low += window_size) {
            int columns = min(window_size, size - low);
            if (MEMBER == 0)
                listed = 0;
            sync_group();
            UNROLL
            for (int i = 0; i < PER_MEMBER; i++) {
                int first = max(bounds[i] - low, 0), end = min(bounds[i + 1] - low, columns);
                ushort run = MEMBER * PER_MEMBER + i;
                if (end - first >= CLGI_LONG_RUN) {
                    long_run_t entry = {.first = first, .end = end, .run = run};
                    long_runs[atomic_inc(&listed)] = entry;
                } else {
#pragma unroll 1
                    for (; first < end; first++)
                        window[first] = run;
                }
            }
            sync_group();
            for (int i = MEMBER / TEAM; i < listed; i += GROUP / TEAM) {
                long_run_t entry = long_runs[i];
                for (int at = entry.first + MEMBER % TEAM; at < entry.end; at += TEAM)
                    window[at] = entry.run;
            }
            sync_group();

            global OUT_T *to =
                out + args.out_offset + (piece.first + low) * (offset_t)args.out_stride;
            FOR_GROUP_PACKS (column, columns, to) {
                OUT_T results[PACK];
                FOR_EACH_LANE (lane) {
                    OUT_T run = first_count + window[lane_column(column, lane, columns)];
                    results[lane] = piece.tile < args.tiles ? run : (OUT_T)args.unfilled;
                }
                store_out(to, args.out_stride, column, columns, pack_lanes(results));
            }
        }
    }
}
