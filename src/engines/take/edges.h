/* What the engines share that gather whole rows of a matrix along edges. */
#ifndef CLGI_ENGINES_TAKE_EDGES_H
#define CLGI_ENGINES_TAKE_EDGES_H

#include "engines/take/index.h"

/* clgi_screen_index, for an index of `rows` that may be NULL, and may hold `skipped` too. */
clg_status clgi_screen_rows(clgi_call *call, const clg_tensor *index, int64_t rows, int64_t skipped,
                            bool unused);

/* Copies a matrix whose columns lie far apart, if so many edges read enough of it. */
clg_status clgi_reorder_rows(clgi_call *call, clg_tensor *matrix, int64_t edges);

/* A space of `columns` by `rows`, for matrices and vectors of any lengths: axis 1 has each one's
 * stride along its first dimension. A NULL operand stands still. */
void clgi_space_of_edges(clgi_space *space, int64_t columns, int64_t rows, int count,
                         const clg_tensor *const *operands);

#endif
