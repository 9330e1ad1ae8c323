/* Scans along the depth of a brick (see lib/brick.cl), for lines that are short, or lie side
 * by side but are too few for a work-item each. A group loads as much of the brick as fits local
 * memory, where each column is cut into segments. Work-items sum the segments, the sums are carried
 * from segment to segment, and the work-items pass over their segments again.
 *
 * Lines that take several bricks need a launch before, with `totals_only`: see chunks.cl. */
#include "lib/brick.cl"
#include "scan/kind.cl"

/* The cells in local memory. A column holds one line of each layer, end to end. */
typedef struct {
    local term_t *cells;
    int columns, depth, length; /* the last two: of a line, and of a column */
    uint per_columns, per_depth;
} sheet_t;

/* How deep in the sheet a slot lies. */
INLINE int depth_of(const sheet_t *sheet, int slot) {
    int row = short_divide(slot, sheet->per_columns);
    return row - short_divide(row, sheet->per_depth) * sheet->depth;
}

/* Goes over one segment, from `sum` on, and returns the sum of the line that it ends in. For
 * cumsum, what it writes also gets `start`. */
INLINE term_t scan_segment(const sheet_t *sheet, int number, term_t sum, term_t start,
                           bool writes) {
    int segment = short_divide(number, sheet->per_columns), first = segment * CLGI_SEGMENT;
    int position = first - short_divide(first, sheet->per_depth) * sheet->depth;
    local term_t *cell = sheet->cells + (number + (first - segment) * sheet->columns);
    UNROLL
    for (int i = 0; i < CLGI_SEGMENT; i++) {
        if (first + i < sheet->length) {
            sum = combine(position == 0 && first + i > 0 ? no_terms() : sum,
                          cell[i * sheet->columns]);
            if (writes)
                cell[i * sheet->columns] = IS_SUM ? combine(start, sum) : sum;
        }
        position = position + 1 == sheet->depth ? 0 : position + 1;
    }
    return sum;
}

/* Adds to each segment's sum those of the earlier segments of its line, in rounds that double the
 * distance. `sums` has two halves of `count`; this returns the one that holds the result. */
INLINE local term_t *carry_sums(const sheet_t *sheet, local term_t *sums, int count) {
    int from = 0;
    for (int distance = 1; (distance - 1) * CLGI_SEGMENT < sheet->depth; distance *= 2) {
        FOR_GROUP (number, count) {
            int last = (short_divide(number, sheet->per_columns) + 1) * CLGI_SEGMENT - 1;
            int position = last - short_divide(last, sheet->per_depth) * sheet->depth;
            term_t sum = sums[from + number];
            if (position >= distance * CLGI_SEGMENT)
                sum = combine(sum, sums[from + number - distance * sheet->columns]);
            sums[count - from + number] = sum;
        }
        from = count - from;
        sync_group();
    }
    return sums + from;
}

/* Starts each column's running sum from the totals of the earlier bricks of its line. */
INLINE void start_columns(local running_t *running, local term_t *sums, global const term_t *totals,
                          offset_t earlier, offset_t step, int columns, int segments) {
    FOR_GROUP (number, columns * segments) {
        running_t part = running_from(no_terms());
        for (offset_t back = (int)number / columns; back < earlier; back += segments)
            add_to(&part, totals[(int)number % columns - (back + 1) * step]);
        sums[number] = part.sum;
    }
    sync_group();
    FOR_GROUP (column, columns) {
        running_t all = running_from(no_terms());
        for (int segment = 0; segment < min((offset_t)segments, earlier); segment++)
            add_to(&all, sums[segment * columns + column]);
        running[column] = all;
    }
}

INLINE void store_indices(global long *indices, const grid_t *grid, const brick_t *brick,
                          const sheet_t *sheet) {
    const cells_t outputs = slots_of(grid, brick, sheet->depth, INDICES);
    indices += grid->offset[INDICES] + brick->corner.at[INDICES];
    FOR_EACH_VISIT (visit, &outputs) {
        FOR_AHEAD (i) {
            const cell_t cell = cell_of(&outputs, visit, i);
            if (cell.exists)
                indices[cell.at[INDICES]] = position_of(sheet->cells[cell.slot]);
        }
    }
}

KERNEL void scan_bricks(global OUT_T *out, global const IN_T *in, global long *indices,
                        global term_t *totals, grid_t grid, clgi_scan_bricks_args args,
                        local uint4 *memory) {
    int segments = args.segments, widest = args.bricks.extent[COLUMNS];
    local running_t *running = (local running_t *)memory;
    local term_t *sums = (local term_t *)(running + widest), *cells = sums + 2 * segments * widest;
    FOR_EACH_TASK_OF (task, &grid) {
        brick_t brick = find_brick(&grid, &args.bricks, task);
        int columns = brick.size[COLUMNS], count = columns * segments;
        start_columns(running, sums, totals + task * widest,
                      args.totals_only ? 0 : brick.depth_number,
                      (offset_t)args.bricks.count[COLUMNS].value * widest, columns, segments);

        for (int left = brick.size[DEPTH], depth; left > 0; left -= depth) {
            depth = min(left, segments * CLGI_SEGMENT);
            offset_t first =
                brick.depth_number * (offset_t)args.bricks.extent[DEPTH] + brick.size[DEPTH] - left;
            const cells_t inputs = slots_of(&grid, &brick, depth, IN);
            const sheet_t sheet = {.cells = cells,
                                   .columns = columns,
                                   .depth = depth,
                                   .length = depth * brick.size[LAYERS],
                                   .per_columns = short_reciprocal(columns),
                                   .per_depth = short_reciprocal(depth)};
            global const IN_T *from = in + grid.offset[IN] + brick.corner.at[IN];
            ANCHOR(from);
            FOR_EACH_VISIT (visit, &inputs) {
                IN_T element[AHEAD];
                FOR_AHEAD (i)
                    element[i] = from[cell_of(&inputs, visit, i).at[IN]];
                FOR_AHEAD (i) {
                    const cell_t cell = cell_of(&inputs, visit, i);
                    if (cell.exists)
                        cells[cell.slot] =
                            term_of(widen(cast(element[i])), first + depth_of(&sheet, cell.slot));
                }
            }
            sync_group();
            FOR_GROUP (number, count)
                sums[number] = scan_segment(&sheet, number, no_terms(), no_terms(), false);
            sync_group();
            local const term_t *carried = carry_sums(&sheet, sums, count);
            FOR_GROUP (number, args.totals_only ? 0 : count) {
                const running_t start =
                    running[number - short_divide(number, sheet.per_columns) * columns];
                term_t before = number < columns ? no_terms() : carried[number - columns];
                before = IS_SUM ? with_lost(&start, before) : combine(start.sum, before);
                scan_segment(&sheet, number, before, start.sum, true);
            }
            sync_before_output();

            FOR_GROUP (column, columns) {
                running_t next = running[column];
                add_to(&next, carried[count - columns + column]);
                running[column] = next;
                if (args.totals_only)
                    totals[task * widest + column] = next.sum;
            }
            const cells_t outputs = slots_of(&grid, &brick, depth, OUT);
            global OUT_T *to = out + grid.offset[OUT] + brick.corner.at[OUT];
            ANCHOR(to);
            FOR_EACH_VISIT (visit, &outputs) {
                FOR_AHEAD (i) {
                    const cell_t cell = cell_of(&outputs, visit, i);
                    if (cell.exists && !args.totals_only)
                        to[cell.at[OUT]] = narrow(result_of(cells[cell.slot]));
                }
            }
            if (HAS_POSITIONS && args.has_indices && !args.totals_only)
                store_indices(indices, &grid, &brick, &sheet);
            sync_group();
            advance(&brick.corner, grid.axis[DEPTH], depth);
        }
    }
}
