/* What a work-item of accumulate_edges has combined so far, for some packs of one row: on a GPU a
 * single pack in registers, and on a CPU a block of them in the nearest cache. */
#pragma once

#include "accumulate/buckets.cl"
#include "accumulate/combine.cl"
#include "accumulate/edge_packs.cl"
#include "take/edges.cl"

#define BLOCK (CONTIGUOUS ? 1024 / PACK : 1)
#define HAS_WINNERS (REDUCE == CLGI_MAXIMUM)
#define FOR_BLOCK(p, total) for (int p = 0; p < (CONTIGUOUS ? (total)->packs : 1); p++)

typedef VECTOR(int) winners_t; /* the edge that each lane's maximum came from; -1 before any */

typedef struct {
    offset_t first; /* pack */
    int packs, terms;
    sums_t values[BLOCK];
    winners_t winners[BLOCK];
} total_t;

typedef struct {
    global const IN_T *input;
    global const INDEX_T *sources;
    global const WEIGHT_T *weights;
    global const entry_t *entries;
    long bad;
} graph_t;

INLINE void clear_total(total_t *total) {
    total->terms = 0;
    FOR_BLOCK (p, total) {
        total->values[p] = HAS_WINNERS ? identity() : 0;
        if (HAS_WINNERS)
            total->winners[p] = -1;
    }
}

/* The first of equal values wins, and the first NaN. */
INLINE void add_term(sums_t *value, winners_t *winner, sums_t later, winners_t edges) {
    sums_t earlier = *value;
#if HAS_WINNERS
    winners_t wins =
        CONVERT_VECTOR(int, (later > earlier) | ((later != later) & (earlier == earlier)));
    *winner = (wins | (*winner < 0)) ? edges : *winner;
#endif
    *value = COMBINE(earlier, later);
}

/* The same for a pack of an edge's row. One expression multiplies and adds, so that they fuse. */
INLINE void add_pack(sums_t *value, winners_t *winner, in_pack pack, sum_t weight, int edge) {
    if (HAS_WINNERS)
        add_term(value, winner, widen_pack(pack), edge);
    else
        *value += widen_pack(pack) * weight;
}

INLINE global const INDEX_T *source_at(const graph_t *graph, const grid_t *grid, int edge) {
    return graph->sources + edge * grid->axis[1].stride[INDEX];
}

/* A weight of an integer dtype is a divisor, one for each row of the input. */
INLINE sum_t weight_of(const graph_t *graph, const grid_t *grid, int edge, offset_t row) {
    offset_t stride = grid->axis[1].stride[WEIGHT];
#if !WEIGHT_IS_FLOAT
    return row >= 0 ? 1 / (sum_t)graph->weights[row * stride] : 0;
#elif WEIGHT_DTYPE == OUT_DTYPE
    return widen(graph->weights[edge * stride]);
#else
    return graph->weights[edge * stride];
#endif
}
