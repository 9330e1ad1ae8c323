/* With sources grouped by destination (see lib/grouping.cl), a work-item combines its part of a
 * destination's row in private memory and writes it once.
 *
 * So that a long group does not hold up the rest, a batch's entries are cut into chunks, and each
 * chunk that lies within one group is combined beforehand. Axis 1 of the grid counts, by STEP:
 *   0  those chunks
 *   1  the destinations
 *   2  the entries, of which each group's first does its work: for few sources, in place
 * The index's strides give the batch's number. */
#include "lib/grouping.cl"
#include "lib/reduce.cl"
#include "lib/spans.cl"

/* A chunk's row has a pack of slack at both ends, so that it can move in whole packs. */
#define CHUNK_PITCH(grid) ((long)COLUMNS(grid) + 2 * PACK)

/* The sources of one destination, or of one chunk: the batch's entries from `first` to `end`. */
typedef struct {
    global const IN_T *line;
    global const entry_t *entries;
    global sum_t *chunks;
    int first, end;
} group_t;

#if CONTIGUOUS
#include "lib/combine_spans.cl"
#else
#include "lib/combine_packs.cl"
#endif

KERNEL void accumulate_grouped(global OUT_T *out, global const IN_T *source,
                               global const entry_t *entries, global const OUT_T *base,
                               global const int *starts, global sum_t *partials, clg_grid grid,
                               clg_accumulate_args args) {
    FOR_EACH_RUN (run, grid) {
        offset_t line = run.row, number = peel(&line, grid.axis[1].size);
        place_t row = locate_from(&grid, 2, line);
        int count = args.count, batch = row.at[CLG_INDEX];
        uint first_key = batch * ((uint)args.target.bound + 1);
        global const entry_t *own = entries + batch * count;
        group_t group = {source + grid.offset[CLG_IN] + row.at[CLG_IN], own,
                         partials + line * args.chunks.value * CHUNK_PITCH(grid) + PACK};

#if STEP == 0
        group.first = number * (int)args.chunk_size;
        group.end = group.first + (int)args.chunk_size;
        if (KEY(own[group.first]) == KEY(own[group.end - 1]))
            write_chunk(group.chunks + number * CHUNK_PITCH(grid), group, run, &grid, &args);
#else
#if STEP == 1
        offset_t position = number;
        group.first = starts[first_key + position] - batch * count;
        group.end = starts[first_key + position + 1] - batch * count;
#else
        uint key = KEY(own[number]);
        offset_t position = key - first_key;
        if (position == args.target.bound || (number > 0 && KEY(own[number - 1]) == key))
            continue;
        group.first = number;
        group.end = number + 1;
        if (group.end < count && KEY(own[group.end]) == key)
            group.end = first_entry(own, group.end, count, key + 1);
#endif
        row.at[CLG_OUT] += position * (offset_t)args.out_stride;
        row.at[CLG_BASE] += position * (offset_t)args.base_stride;
        write_destination(out + grid.offset[CLG_OUT] + row.at[CLG_OUT],
                          base + grid.offset[CLG_BASE] + row.at[CLG_BASE], group, run, &grid,
                          &args);
#endif
    }
}
