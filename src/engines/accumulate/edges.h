/* Rows that are gathered along edges, and combined by destination with no tensor between: see
 * cl/accumulate/edges.cl. The results have the same bits each run. */
#ifndef CLGI_ENGINES_ACCUMULATE_EDGES_H
#define CLGI_ENGINES_ACCUMULATE_EDGES_H

#include "exec/call.h"

/* Any tensor but the first two may be NULL. */
typedef struct {
    const clg_tensor *out, *input; /* 2-d floats, with one dtype and as many columns */
    int64_t count;                 /* of the edges */
    const clg_tensor *source; /* the row that each edge reads; without it, edge e reads row e */
    /* A factor for each edge, in the dtype of the input or of its sums. If its dtype is an integer
     * one, it has a divisor for each row of the input instead. */
    const clg_tensor *weight;
    int reduce;    /* CLGI_SUM, or CLGI_MAXIMUM with a source. Either is 0 without any terms */
    bool averages; /* a sum is divided by its number of terms */
    /* Edges from and to these rows are left out; -1 for none. The source may be the row count. */
    int64_t skipped_source, skipped_destination;
    /* Further results, in the dtype of `source`: each destination's number of terms, and for each
     * maximum the row that it came from, or -1. */
    const clg_tensor *sizes, *winners;
} clgi_edge_sum;

/* Refuses more edges or destinations than buckets can number. */
clg_status clgi_require_edges_fit(int64_t count, int64_t destinations);

/* `destination` has the row of `out` that each edge goes to. */
clg_status clgi_sum_edges(clgi_call *call, const clgi_edge_sum *job, const clg_tensor *destination);

/* For edges that are in order already: destination d has those from starts[d] to starts[d + 1],
 * which are at most `longest`. */
clg_status clgi_sum_ordered_edges(clgi_call *call, const clgi_edge_sum *job, cl_mem starts,
                                  int64_t longest);

#endif
