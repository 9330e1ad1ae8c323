/* A work-item owns whole lines, and takes their sources in order. Nothing is atomic. Each position
 * of the grid is a line. */
#include "accumulate/combine.cl"
#include "lib/index.cl"
#include "lib/walk.cl"

INLINE void update(global OUT_T *line, IN_T element, long index, const clgi_accumulate_args *args,
                   long *bad) {
    offset_t position;
    if (!resolve(args->target, index, &position, bad))
        return;
    global OUT_T *slot = line + position * (offset_t)args->out_stride;
    *slot = narrow(combine(widen(*slot), contribution(element, args->alpha)));
}

KERNEL void accumulate_owner(global OUT_T *out, global const IN_T *source,
                             global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                             clgi_accumulate_args args) {
    const axis_t columns = grid.axis[0];
    offset_t count = args.count, source_stride = args.source_stride;
    offset_t index_stride = args.index_stride;
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = source + row.at[IN];
        global const INDEX_T *indices = index + row.at[INDEX];
        if (CONTIGUOUS && columns.size == 1) { /* the loop over columns would cost most */
            for (offset_t i = 0; i < count; i++)
                update(to, from[i * source_stride], indices[i * index_stride], &args, &bad);
            continue;
        }
        for (offset_t i = 0; i < count; i++, from += source_stride, indices += index_stride)
            FOR_EACH_PACK (column, stretch, &grid, to)
                update(to + column * columns.stride[OUT], from[column * columns.stride[IN]],
                       indices[column * columns.stride[INDEX]], &args, &bad);
    }
    report_bad_index(fault, args.target, bad);
}
