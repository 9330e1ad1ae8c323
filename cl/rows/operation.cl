/* What is done to a row. Every operation takes these steps, and a kernel decides who takes them for
 * which columns:
 *
 *   1. It finds the row's centre: its maximum, or roughly its mean. CENTER says which, if any.
 *   2. It takes SUMS sums of terms, which may depend on the centre.
 *   3. If it WRITES, it works out each element's result from those.
 *
 * Its file defines those three macros, a state_t, which has at least `R center`, and these. `x` and
 * `y` are packs of IN and OTHER.
 *
 *   begin(state, row, job, args)                loads what the row comes with
 *   find_terms(terms, state, row, column, x, y)
 *   recenter(sums, from, to, count)             the sums of `count` columns, about another centre
 *   finish(state, row, job, args, sums, leads)  the one work-item that `leads` stores for the row
 *   result(state, row, column, x, y)
 *
 * It may define these too:
 *   COLUMN_SUMS   it takes so many sums over the rows, by find_column_terms(terms, state, x, y).
 *                 All its terms must be zero where `y` is
 *   WRITES_SUM    1 if x + y is stored in SUM
 *   READS         0 if it has no use for IN */
#pragma once

#include "lib/fault.cl"
#include "rows/classes.cl"
#include "rows/row.cl"

#define NO_CENTER 0
#define MAXIMUM_CENTER 1
#define MEAN_CENTER 2

#if OPERATION == CLGI_SOFTMAX || OPERATION == CLGI_LOG_SOFTMAX
#include "rows/operations/softmax.cl"
#elif OPERATION == CLGI_SOFTMAX_BACKWARD || OPERATION == CLGI_LOG_SOFTMAX_BACKWARD
#include "rows/operations/softmax_backward.cl"
#elif OPERATION == CLGI_LAYER_NORM
#include "rows/operations/layer_norm.cl"
#elif OPERATION == CLGI_RMS_NORM
#include "rows/operations/rms_norm.cl"
#elif OPERATION == CLGI_LAYER_NORM_BACKWARD || OPERATION == CLGI_RMS_NORM_BACKWARD
#include "rows/operations/norm_backward.cl"
#elif OPERATION == CLGI_CROSS_ENTROPY
#include "rows/operations/cross_entropy.cl"
#else
#include "rows/operations/loss_backward.cl"
#endif

#ifndef COLUMN_SUMS
#define COLUMN_SUMS 0
#endif
#ifndef WRITES_SUM
#define WRITES_SUM 0
#endif
#ifndef READS
#define READS 1
#endif

/* An array cannot be empty. */
#define MOST_SUMS (SUMS > 0 ? SUMS : 1)

#define FOR_EACH_SUM(k)                                                                            \
    UNROLL                                                                                         \
    for (int k = 0; k < SUMS; k++)
#define FOR_EACH_COLUMN_SUM(k)                                                                     \
    UNROLL                                                                                         \
    for (int k = 0; k < COLUMN_SUMS; k++)
