/* accumulate_table for lines that are short, or lie side by side: a group keeps the destinations
 * of a whole brick (see lib/brick.cl) in local memory, combines the brick's sources into them, and
 * writes them out once. Axis 1 of the grid counts the sources, and has the destinations' strides.
 */
#include "accumulate/slots.cl"
#include "lib/brick.cl"
#include "lib/index.cl"

INLINE void start_table(local slot_t *table, global const OUT_T *base, const cells_t *cells) {
    ANCHOR(base);
    FOR_EACH_VISIT (visit, cells) {
        OUT_T element[AHEAD];
        FOR_AHEAD (i)
            element[i] = base[cell_of(cells, visit, i).at[BASE]];
        FOR_AHEAD (i)
            if (cell_of(cells, visit, i).exists)
                table[cell_of(cells, visit, i).slot] = TO_SLOT(element[i]);
    }
}

INLINE void write_table(global OUT_T *to, local const slot_t *table, const cells_t *cells) {
    ANCHOR(to);
    FOR_EACH_VISIT (visit, cells) {
        FOR_AHEAD (i) {
            const cell_t cell = cell_of(cells, visit, i);
            if (cell.exists)
                to[cell.at[OUT]] = FROM_SLOT(table[cell.slot]);
        }
    }
}

KERNEL void accumulate_bricks(global OUT_T *out, global const IN_T *source,
                              global const INDEX_T *index, global const OUT_T *base,
                              global clgi_fault *fault, grid_t grid,
                              clgi_accumulate_bricks_args args, local uint4 *memory) {
    local slot_t *table = (local slot_t *)memory;
    int bound = args.target.bound;
    long bad = 0;
    FOR_EACH_TASK_OF (task, &grid) {
        const brick_t brick = find_brick(&grid, &args.bricks, task);
        const cells_t old = slots_of(&grid, &brick, bound, BASE);
        const cells_t old_row = as_one_row(&old, BASE);
        global const OUT_T *start = base + grid.offset[BASE] + brick.corner.at[BASE];
        if (args.has_base && lie_in_one_row(&old, BASE))
            start_table(table, start, &old_row);
        else if (args.has_base)
            start_table(table, start, &old);
        FOR_GROUP (slot, args.has_base ? 0 : brick.size[COLUMNS] * bound * brick.size[LAYERS])
            table[slot] = 0;
        sync_group();

        const cells_t sources = cells_of(&grid, &brick, bound);
        global const IN_T *from = source + grid.offset[IN] + brick.corner.at[IN];
        global const INDEX_T *indices = index + grid.offset[INDEX] + brick.corner.at[INDEX];
        ANCHOR(from);
        ANCHOR(indices);
        FOR_EACH_VISIT (visit, &sources) {
            IN_T element[AHEAD];
            INDEX_T pick[AHEAD];
            FOR_AHEAD (i) {
                element[i] = from[cell_of(&sources, visit, i).at[IN]];
                pick[i] = indices[cell_of(&sources, visit, i).at[INDEX]];
            }
            KEEP_LOADS_ABOVE();
            FOR_AHEAD (i) {
                const cell_t cell = cell_of(&sources, visit, i);
                offset_t position;
                if (resolve(args.target, pick[i], &position, &bad) && cell.exists)
                    arrive(table + cell.slot + position * brick.size[COLUMNS],
                           ARRIVING(element[i], args.alpha));
            }
        }
        sync_before_output();

        const cells_t destinations = slots_of(&grid, &brick, bound, OUT);
        global OUT_T *to = out + grid.offset[OUT] + brick.corner.at[OUT];
        const cells_t new_row = as_one_row(&destinations, OUT);
        /* There are two ifs, since PoCL 5 crashes on an else here. */
        if (lie_in_one_row(&destinations, OUT))
            write_table(to, table, &new_row);
        if (!lie_in_one_row(&destinations, OUT))
            write_table(to, table, &destinations);
        sync_group();
    }
    report_bad_index(fault, args.target, bad);
}
