/* A group writes one piece of the output (see runs.cl). It notes in local memory where the tile's
 * runs end, and each pack of the output searches those for its first run. */
#include "expand/runs.cl"
#include "lib/packs.cl"
#include "lib/search.cl"

#define PER_MEMBER (TILE / GROUP) /* counts per work-item */

/* Sums stop at the largest offset, which lies beyond the output. */
#if WIDE
typedef ulong group_sum_t;
#define LARGEST ((ulong)LONG_MAX)
#else
typedef uint group_sum_t;
#define LARGEST ((uint)INT_MAX)
#endif
INLINE group_sum_t group_add(group_sum_t a, group_sum_t b) {
    return min(a + b, LARGEST);
}
#include "lib/group_sum.cl"

/* Counted from the piece's start, and no further than its end. The last run goes that far. */
INLINE void note_ends(local int *ends, local group_sum_t *slots, global const COUNTS_T *counts,
                      const clgi_expand_args *args, const piece_t *piece) {
    int first = MEMBER * PER_MEMBER;
    group_sum_t own_ends[PER_MEMBER], sum = 0, total;
    UNROLL
    for (int i = 0; i < PER_MEMBER; i++) {
        long count = count_at(counts, args, piece->tile * TILE + first + i);
        own_ends[i] = sum = group_add(sum, min(count, (long)LARGEST));
    }
    group_sum_t before = sum_before(slots, sum, &total);
    offset_t skipped = piece->first - min(piece->tile_start, (long)piece->first);
    offset_t size = piece->end - piece->first;
    UNROLL
    for (int i = 0; i < PER_MEMBER; i++) {
        offset_t end = (offset_t)group_add(before, own_ends[i]) - skipped;
        ends[first + i] = first + i < TILE - 1 ? clamp(end, (offset_t)0, size) : size;
    }
    sync_group();
}

KERNEL void expand_staged(global OUT_T *out, global const COUNTS_T *counts,
                          global const long *starts, global const OUT_T *values,
                          clgi_expand_args args) {
    local group_sum_t slots[GROUP_SUM_SLOTS];
    local int ends[TILE];
    FOR_EACH_TASK (number, args.pieces) {
        const piece_t piece = find_piece(starts, &args, number);
        note_ends(ends, slots, counts, &args, &piece);

        int size = piece.end - piece.first;
        global OUT_T *to = out + args.out_offset + piece.first * (offset_t)args.out_stride;
        /* A first pack may start before column 0, and an empty piece must not have even that. */
        int limit = size > 0 ? size : -PACK;
        FOR_GROUP_PACKS (column, limit, to) {
            int run = count_up_to(ends, TILE, max((int)column, 0));
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                while (lane > 0 && ends[run] <= lane_column(column, lane, size))
                    run++;
                results[lane] = piece.tile < args.tiles
                                    ? value_of(values, &args, piece.tile * TILE + run)
                                    : (OUT_T)args.unfilled;
            }
            store_out(to, args.out_stride, column, size, pack_lanes(results));
        }
        sync_group();
    }
}
