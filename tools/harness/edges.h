/* What the trials of graphs and of bags share. */
#ifndef CLGI_HARNESS_EDGES_H
#define CLGI_HARNESS_EDGES_H

#include "harness/cases.h"

/* An array, and where it lies on the device. Both are NULL for an argument that is absent. */
typedef struct {
    array *host;
    const clg_tensor *placed;
} operand;

operand placed(trial *t, array *a);

/* Sizes for a trial: rows to read, rows to write, their columns, and edges between them. */
typedef struct {
    int64_t sources, destinations, columns, edges;
} graph;

graph random_graph(trial *t);
operand random_rows(trial *t, int64_t rows, int64_t columns);
operand random_index(trial *t, shape of, int64_t bound);
/* Small enough for sums of products to stay exact. */
operand random_factors(trial *t, clg_dtype dtype, shape of);
/* The trial's dtype, or float32 beside a 16-bit one. */
clg_dtype random_weight_dtype(trial *t);

/* Element `e` of an index or of weights; `absent` if there are none. */
int64_t index_at(operand index, int64_t e, int64_t absent);
double weight_at(operand weights, int64_t e);
double element_at(operand rows, int64_t row, int64_t column);

#endif
