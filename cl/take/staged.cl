/* Reads through an index that points within a row. A group first copies the input's row to local
 * memory in packs, so that the scattered reads cost no global traffic. */
#include "lib/grid.cl"
#include "lib/index.cl"
#include "lib/packs.cl"
#include "take/args.h"

KERNEL void take_staged(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                        global clgi_fault *fault, grid_t grid, clgi_take_args args,
                        local uint4 *memory) {
    local IN_T *stage = (local IN_T *)memory;
    const axis_t columns = grid.axis[0];
    offset_t bound = args.target.bound;
    long bad = 0;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_TASK_OF (task, &grid) {
        place_t row = locate(&grid, task);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = in + row.at[IN];

        FOR_GROUP_PACKS (column, bound, from) {
            in_lanes lanes = {.pack = load_in(from, args.stride, column, bound)};
            FOR_EACH_LANE (lane)
                if (lane_exists(column, lane, bound))
                    stage[column + lane] = lanes.lane[lane];
        }
        sync_group();
        FOR_GROUP_PACKS (column, columns.size, to) {
            index_lanes picks = {.pack = load_index(index + row.at[INDEX], columns.stride[INDEX],
                                                    column, columns.size)};
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                offset_t position;
                bool good = resolve(args.target, picks.lane[lane], &position, &bad);
                IN_T element = stage[position];
                results[lane] = good ? element : 0;
            }
            store_out(to, columns.stride[OUT], column, columns.size, pack_lanes(results));
        }
        sync_group();
    }
    report_bad_index(fault, args.target, bad);
}
