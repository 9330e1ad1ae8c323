#include "engines/common/bricks.h"

/* Columns that fill a cache line, and those that still use whole sectors of one. */
enum { WIDE_COLUMNS = 32, FAIR_COLUMNS = 8 };

void clgi_arrange_for_bricks(clgi_space *lines, clgi_axis along, int64_t out_stride) {
    if (lines->axis[0].size > 1 && out_stride && lines->axis[0].stride[CLGI_OUT] > out_stride)
        clgi_space_insert(lines, 0, clgi_plain_axis(1));
    clgi_space_insert(lines, CLGI_DEPTH, along);
    if (lines->rank == CLGI_LAYERS)
        clgi_space_insert(lines, CLGI_LAYERS, clgi_plain_axis(1));
}

void clgi_find_layers(const clgi_call *call, clgi_space *space, int64_t line_cells) {
    enum { CELLS_PER_MEMBER = 4, LEAST_CELLS = 64, LONG_RUN = 16 };
    clgi_axis *axis = space->axis;
    int longest = CLGI_LAYERS;
    for (int d = longest + 1; d < space->rank; d++)
        if (axis[d].size > axis[longest].size)
            longest = d;
    int64_t enough = clgi_max(CELLS_PER_MEMBER * call->parameters->launch.group_size, LEAST_CELLS);
    int64_t run = axis[CLGI_COLUMNS].size * line_cells, layers = axis[CLGI_LAYERS].size;
    /* A short run costs as much as a long one once its neighbours are in other bricks. They can
     * stay as the columns, if there are none yet. */
    bool become_columns = axis[CLGI_COLUMNS].size == 1 && run < LONG_RUN;
    int64_t cost = become_columns ? run : clgi_max(run, LONG_RUN);
    if (longest == CLGI_LAYERS || layers >= clgi_divide_up(enough, cost))
        return;
    const clgi_axis found = clgi_space_remove(space, longest);
    if (become_columns)
        axis[CLGI_COLUMNS] = clgi_space_remove(space, CLGI_LAYERS);
    clgi_space_insert(space, CLGI_LAYERS, found);
}

clgi_bricks clgi_bricks_of(const clgi_space *space, int64_t columns, int64_t depth,
                           int64_t layers) {
    clgi_bricks bricks = {.extent = {columns, depth, layers},
                          .tasks = clgi_space_count(space, CLGI_LAYERS + 1)};
    for (int d = CLGI_COLUMNS; d <= CLGI_LAYERS; d++) {
        bricks.extent[d] = clgi_clamp(bricks.extent[d], 1, space->axis[d].size);
        bricks.count[d] = clgi_divisor_of(clgi_divide_up(space->axis[d].size, bricks.extent[d]));
        bricks.tasks *= bricks.count[d].value;
    }
    return bricks;
}

clgi_bricks clgi_bricks_of_lines(const clgi_call *call, const clgi_space *space, int64_t line_cells,
                                 int64_t usual, int64_t most) {
    int64_t width = space->axis[CLGI_COLUMNS].size, depth = space->axis[CLGI_DEPTH].size;
    if (line_cells > most || depth > CLGI_MOST_DEPTH)
        return (clgi_bricks){.tasks = 0};
    /* Fewer lines where that keeps more of the device busy, but a cell for every work-item. */
    int64_t lines = clgi_space_count(space, 0) / depth;
    int64_t spread = clgi_max(clgi_divide_up(lines, clgi_busy_groups(call)),
                              call->parameters->launch.group_size / line_cells);
    int64_t wanted = clgi_min(clgi_min(usual, most) / line_cells, spread);
    int64_t least = wanted >= FAIR_COLUMNS ? wanted : FAIR_COLUMNS;
    if (spread >= WIDE_COLUMNS)
        least = clgi_max(least, clgi_min(WIDE_COLUMNS, 2 * usual / line_cells));
    int64_t room = clgi_min(clgi_min(least, most / line_cells),
                            clgi_min(CLGI_MOST_COLUMNS, CLGI_MOST_CELLS / depth));
    if (width > room)
        return clgi_bricks_of(space, clgi_even_extent(width, clgi_floor_pow2(room)), depth, 1);
    int64_t layers = clgi_min(wanted / width, CLGI_MOST_DEPTH / clgi_max(depth, line_cells));
    return clgi_bricks_of(space, width, depth, clgi_min(layers, CLGI_MOST_CELLS / depth / width));
}
