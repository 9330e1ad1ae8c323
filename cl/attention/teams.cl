/* How a GPU's work-group ends a task of attention/cache.cl. Its teams have each taken some of the
 * chunk's keys through a softmax of their own. Define these first:
 *   TEAMS   how many there are
 *   WIDTH   the room for a row's sums
 * A slot is one team's state for one row, and has the number team * ROWS + row. */
#pragma once

#include "attention/cache.cl"
#include "lib/handover.cl"

enum { SLOTS = TEAMS * ROWS };

INLINE void add_teams(part_t *part, local const T *maxima, local const T *totals,
                      local const T *sums, const clgi_decode_args *args, int row, int column) {
    begin_part(part);
    FOR_UNROLLED (team, TEAMS)
        part->maximum = LARGER(maxima[team * ROWS + row], part->maximum);
#pragma unroll 4
    for (int slot = row; slot < SLOTS; slot += ROWS) {
        T share = row_exponential(maxima[slot] - part->maximum);
        part->total += share * totals[slot];
        FOR_UNROLLED (i, SPREAD)
            part->sums[i] += share * sums[slot * WIDTH + column_of(args, column, i)];
    }
}

/* The whole group must call it, once each member has written its slots. */
INLINE void end_task(global element_t *out, global T *logsumexp, global T *records,
                     global uint *tickets, const clgi_decode_args *args, const bundle_t *bundle,
                     offset_t chunk, local const T *maxima, local const T *totals,
                     local const T *sums, local int *is_last) {
    enum { MOST_PARTS = DIVIDE_UP(WIDTH, SPREAD) };
    sync_group();
    FOR_GROUP (i, bundle->rows * MOST_PARTS) {
        int row = i / MOST_PARTS, column = i % MOST_PARTS;
        if (column < parts_of_row(args)) {
            part_t part;
            add_teams(&part, maxima, totals, sums, args, row, column);
            write_part(out, logsumexp, records, args, bundle, row, chunk, column, &part);
        }
    }
    sync_group();
#if HANDS_OVER
    if (args->chunks.value > 1 &&
        arrives_last(tickets + bundle->number, args->chunks.value, is_last))
        FOR_GROUP (i, bundle->rows * MOST_PARTS)
            if (i % MOST_PARTS < parts_of_row(args))
                merge_records(out, logsumexp, records, args, bundle, i / MOST_PARTS,
                              i % MOST_PARTS);
#endif
}
