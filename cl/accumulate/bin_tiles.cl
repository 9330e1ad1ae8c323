/* Sorts each tile of a line's sources by bin (see bin.cl), in any order within a bin. Sources with
 * bad indices are left out. The index is read twice, the second time from the cache. */
#include "accumulate/bin.cl"
#include "accumulate/tally.cl"
#include "lib/index.cl"

#define AHEAD 8 /* sources on their way at a time */

/* A tile's sources, by their numbers within their line. */
typedef struct {
    global const IN_T *elements;
    global const INDEX_T *indices;
    offset_t end;
} tile_t;

/* Unless lines lie SIDE_BY_SIDE, there is one column. */
INLINE offset_t place_in(const grid_t *grid, int operand, offset_t number, offset_t *column) {
    *column = SIDE_BY_SIDE ? peel_axis(&number, grid->axis[0]) : 0;
    return *column * grid->axis[0].stride[operand] + number * grid->axis[1].stride[operand];
}

/* Counts a member's next sources. If the counts are `places`, it puts the sources there. */
INLINE void take_sources(local uint *tally, local binned_t *sorted, bool places, const tile_t *tile,
                         offset_t first, const grid_t *grid, const clgi_bins_args *args,
                         long *bad) {
    IN_T element[AHEAD];
    INDEX_T pick[AHEAD];
    offset_t column[AHEAD];
    FOR_AHEAD (i) {
        offset_t number = min(first + i * GROUP, tile->end - 1);
        pick[i] = tile->indices[place_in(grid, INDEX, number, &column[i])];
        element[i] = places ? tile->elements[place_in(grid, IN, number, &column[i])] : 0;
    }
    KEEP_LOADS_ABOVE();
    FOR_AHEAD (i) {
        offset_t position;
        if (resolve(args->target, pick[i], &position, bad) && first + i * GROUP < tile->end) {
            offset_t bin = SIDE_BY_SIDE ? position * grid->axis[0].size + column[i] : position;
            int slot = peel(&bin, args->bin_size), place = count_up(tally + bin);
            if (places)
                sorted[place] = binned(element[i], slot);
        }
    }
}

KERNEL void accumulate_bin_tiles(global const IN_T *source, global const INDEX_T *index,
                                 global binned_t *entries, global ushort *starts,
                                 global clgi_fault *fault, grid_t grid, clgi_bins_args args,
                                 local uint4 *memory) {
    local uint slots[GROUP_SUM_SLOTS];
    local binned_t *sorted = (local binned_t *)memory;
    local uint *tally = (local uint *)(sorted + (int)args.tile_size);
    int bins = args.bins.value;
    long bad = 0;
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t line = task, number = peel(&line, args.tiles),
                 start = number * (int)args.tile_size;
        const place_t row = locate_from(&grid, 2, line);
        tile_t tile = {.elements = source + grid.offset[IN] + row.at[IN],
                       .indices = index + grid.offset[INDEX] + row.at[INDEX],
                       .end = min(start + (int)args.tile_size, (offset_t)args.sources)};
        ANCHOR(tile.elements);
        ANCHOR(tile.indices);
        FOR_GROUP (bin, bins)
            tally[bin] = 0;
        sync_group();
#pragma unroll 1
        for (offset_t first = start + MEMBER; first < tile.end; first += AHEAD * GROUP)
            take_sources(tally, sorted, false, &tile, first, &grid, &args, &bad);
        sync_group();
        find_starts(tally, bins, 0, slots);
        sync_group();
#pragma unroll 1
        for (offset_t first = start + MEMBER; first < tile.end; first += AHEAD * GROUP)
            take_sources(tally, sorted, true, &tile, first, &grid, &args, &bad);
        sync_group();

        /* Each run's count now stands at its end, which is the next one's start. */
        global ushort *list = starts + list_of(&args, line, number);
        FOR_GROUP (bin, bins + 1)
            list[bin] = bin > 0 ? tally[bin - 1] : 0;
        global binned_t *to = entries + (line * args.sources + start);
        int good = tally[bins - 1];
        FOR_GROUP (i, good)
            to[i] = sorted[i];
        sync_group();
    }
    report_bad_index(fault, args.target, bad);
}
