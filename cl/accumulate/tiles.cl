/* accumulate_owner for an index that all lines share. A tile is a group's lines by TILE positions
 * of the index, which the group keeps in local memory. Each work-item owns one line and takes its
 * tiles in order, so repeated indices lose nothing and nothing is atomic. */
#include "accumulate/combine.cl"
#include "lib/grid.cl"
#include "lib/index.cl"

KERNEL void accumulate_tiles(global OUT_T *out, global const IN_T *source,
                             global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                             clgi_accumulate_args args) {
    local offset_t positions[TILE]; /* -1 for a bad index */
    offset_t lines = grid.tasks, count = args.count;
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_TASK (task, (lines + GROUP - 1) / GROUP) {
        offset_t line = task * GROUP + MEMBER;
        place_t start = locate_from(&grid, 0, min(line, lines - 1));
        global OUT_T *to = out + start.at[OUT];
        global const IN_T *from = source + start.at[IN];
        for (offset_t first = 0; first < count; first += TILE) {
            int columns = min(count - first, (offset_t)TILE);
            FOR_GROUP (i, columns) {
                offset_t position;
                long pick = index[(first + i) * args.index_stride];
                positions[i] = resolve(args.target, pick, &position, &bad) ? position : -1;
            }
            sync_group();
            for (int i = 0; i < columns && line < lines; i++) {
                if (positions[i] < 0)
                    continue;
                global OUT_T *slot = to + positions[i] * (offset_t)args.out_stride;
                sum_t value =
                    contribution(from[(first + i) * (offset_t)args.source_stride], args.alpha);
                *slot = narrow(combine(widen(*slot), value));
            }
            sync_group();
        }
    }
    report_bad_index(fault, args.target, bad);
}
