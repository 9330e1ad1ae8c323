/* Shaping bricks: see cl/lib/brick.cl. */
#ifndef CLGI_ENGINES_COMMON_BRICKS_H
#define CLGI_ENGINES_COMMON_BRICKS_H

#include "exec/schedule.h"

enum { CLGI_COLUMNS, CLGI_DEPTH, CLGI_LAYERS };

/* What the kernels' short divisions allow: of a brick's columns, of its depth times its layers,
 * and of all its cells. */
enum { CLGI_MOST_COLUMNS = 1 << 10, CLGI_MOST_DEPTH = 1 << 15, CLGI_MOST_CELLS = 1 << 20 };

/* Makes `along` axis 1 of a simplified space of lines. Axis 0 then holds the lines that lie side
 * by side in the output, if any do, and there is an axis 2. */
void clgi_arrange_for_bricks(clgi_space *lines, clgi_axis along, int64_t out_stride);

/* A brick lies within the first three axes, and has `line_cells` for each line. Where axes do not
 * merge, as in a view, those three may hold too few cells to be worth a group. Then the longest
 * outer axis gives the layers, and the one that it displaces moves outwards or gives the columns.
 */
void clgi_find_layers(const clgi_call *call, clgi_space *space, int64_t line_cells);

/* Bricks of whole lines, each of which takes `line_cells` of a brick's `usual` cells. To be a
 * cache line wide, a brick may have up to `most`. There are none if not even one line fits. */
clgi_bricks clgi_bricks_of_lines(const clgi_call *call, const clgi_space *space, int64_t line_cells,
                                 int64_t usual, int64_t most);

/* Bricks of these extents, or less where the space has no more. */
clgi_bricks clgi_bricks_of(const clgi_space *space, int64_t columns, int64_t depth, int64_t layers);

/* The extent up to `most` that cuts `size` into the fewest parts, and those of about one size.
 * Among many parts a short last one is no matter. */
static inline int64_t clgi_even_extent(int64_t size, int64_t most) {
    return size >= 8 * most ? most : clgi_divide_up(size, clgi_divide_up(size, most));
}

#endif
