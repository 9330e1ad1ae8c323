/* Choosing a tile and a number of parts, by what they would cost. Large tiles are the most
 * efficient, but a small product has too few of them to go round. */
#ifndef CLGI_ENGINES_MATMUL_SHAPES_H
#define CLGI_ENGINES_MATMUL_SHAPES_H

#include "engines/matmul/plan.h"

/* Times are nanoseconds on a compute unit of an H200. Only their ratios matter. */
typedef struct {
    int64_t rows, columns;
    int64_t item_rows, item_columns; /* of the portable kernel: one member's sums */
    int64_t resident;                /* groups that a compute unit runs at once */
    double shared;                   /* a tile's time for one step of depth, if the unit is full */
    double alone;                    /* and if it has the unit to itself */
    double ending;                   /* its time to start and to end */
} clgi_tile_shape;

/* Cuts the plan into the cheapest tasks, and returns their shape. Where the parameters `tile_rows`
 * and `tile_columns` name one of the shapes, it takes that. */
const clgi_tile_shape *clgi_choose_shape(clgi_plan *plan, const clgi_tile_shape *shapes, int count,
                                         int64_t depth_step);

#endif
