/* A work-item owns whole lines, and takes their sources in order. Nothing is atomic. Each position
 * of the grid is a line. */
#include "accumulate/combine.cl"
#include "lib/index.cl"
#include "lib/walk.cl"

KERNEL void accumulate_owner(global OUT_T *out, global const IN_T *source,
                             global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                             clgi_accumulate_args args) {
    const axis_t columns = grid.axis[0];
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate(&grid, stretch.row);
        global OUT_T *to = out + row.at[OUT];
        for (offset_t i = 0; i < (offset_t)args.count; i++) {
            global const IN_T *from = source + (row.at[IN] + i * (offset_t)args.source_stride);
            global const INDEX_T *indices =
                index + (row.at[INDEX] + i * (offset_t)args.index_stride);
            FOR_EACH_PACK (column, stretch, &grid, to) {
                offset_t position;
                if (!resolve(args.target, indices[column * columns.stride[INDEX]], &position, &bad))
                    continue;
                global OUT_T *slot =
                    to + (column * columns.stride[OUT] + position * (offset_t)args.out_stride);
                sum_t value = contribution(from[column * columns.stride[IN]], args.alpha);
                *slot = narrow(combine(widen(*slot), value));
            }
        }
    }
    report_bad_index(fault, args.target, bad);
}
