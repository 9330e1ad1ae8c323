/* Reads through an index, a brick (see lib/brick.cl) at a time, for rows too short for packs. With
 * STAGED, the index points along the brick's depth, and the group first copies those lines of the
 * input to local memory, so that the scattered reads cost no global traffic. */
#include "lib/brick.cl"
#include "lib/index.cl"
#include "take/args.h"

INLINE void stage_lines(local IN_T *stage, global const IN_T *from, const cells_t *cells) {
    FOR_EACH_VISIT (visit, cells) {
        IN_T element[AHEAD];
        FOR_AHEAD (i)
            element[i] = from[cell_of(cells, visit, i).at[IN]];
        FOR_AHEAD (i)
            if (cell_of(cells, visit, i).exists)
                stage[cell_of(cells, visit, i).slot] = element[i];
    }
}

KERNEL void take_bricks(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                        global clgi_fault *fault, grid_t grid, clgi_take_bricks_args args,
                        local uint4 *memory) {
    local IN_T *stage = (local IN_T *)memory;
    int bound = STAGED ? args.take.target.bound : 0;
    long bad = 0;
    FOR_EACH_TASK_OF (task, &grid) {
        const brick_t brick = find_brick(&grid, &args.bricks, task);
        global OUT_T *to = out + grid.offset[OUT] + brick.corner.at[OUT];
        global const IN_T *from = in + grid.offset[IN] + brick.corner.at[IN];
        global const INDEX_T *indices = index + grid.offset[INDEX] + brick.corner.at[INDEX];
        ANCHOR(to);
        ANCHOR(from);
        ANCHOR(indices);
#if STAGED
        const cells_t inputs = slots_of(&grid, &brick, bound, IN);
        stage_lines(stage, from, &inputs);
        sync_group();
#endif
        const cells_t cells = cells_of(&grid, &brick, bound);
        FOR_EACH_VISIT (visit, &cells) {
            INDEX_T pick[AHEAD];
            IN_T element[AHEAD];
            FOR_AHEAD (i)
                pick[i] = indices[cell_of(&cells, visit, i).at[INDEX]];
            FOR_AHEAD (i) {
                const cell_t cell = cell_of(&cells, visit, i);
                offset_t position;
                bool good = resolve(args.take.target, pick[i], &position, &bad);
                element[i] = STAGED ? stage[cell.slot + position * brick.size[COLUMNS]]
                                    : from[cell.at[IN] + position * (offset_t)args.take.stride];
                element[i] = good ? element[i] : 0;
            }
            FOR_AHEAD (i)
                if (cell_of(&cells, visit, i).exists)
                    to[cell_of(&cells, visit, i).at[OUT]] = element[i];
        }
#if STAGED
        sync_group();
#endif
    }
    report_bad_index(fault, args.take.target, bad);
}
