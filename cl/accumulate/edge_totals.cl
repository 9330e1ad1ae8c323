/* What a work-item of accumulate_edges has combined so far, for some packs of one row: on a GPU a
 * single pack in registers, and on a CPU a block of them in the nearest cache. */
#pragma once

#include "accumulate/buckets.cl"
#include "accumulate/combine.cl"
#include "accumulate/edge_packs.cl"
#include "take/edges.cl"

#define BLOCK (CONTIGUOUS ? 1024 / PACK : 1)
#define AHEAD (CONTIGUOUS ? 1 : ROWS_AHEAD)
#define HAS_WINNERS (REDUCE == CLGI_MAXIMUM)
#define FOR_BLOCK(p, total) for (int p = 0; p < (CONTIGUOUS ? (total)->packs : 1); p++)

typedef VECTOR(int) winners_t; /* the edge that each lane's maximum came from; -1 before any */

typedef struct {
    offset_t first; /* pack */
    int packs, terms;
    sums_t values[BLOCK];
    winners_t winners[HAS_WINNERS ? BLOCK : 1];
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
    FOR_BLOCK(p, total) {
        total->values[p] = HAS_WINNERS ? identity() : 0;
        if (HAS_WINNERS)
            total->winners[p] = -1;
    }
}

/* The first of equal values wins, and the first NaN. */
INLINE void add_to_total(total_t *total, int p, sums_t later, winners_t edges) {
    sums_t earlier = total->values[p];
#if HAS_WINNERS
    winners_t wins =
        CONVERT_VECTOR(int, (later > earlier) | ((later != later) & (earlier == earlier)));
    total->winners[p] = wins | (total->winners[p] < 0) ? edges : total->winners[p];
#endif
    total->values[p] = COMBINE(earlier, later);
}

INLINE int edge_at(const graph_t *graph, const clgi_edges_args *args, int position) {
    return args->has_entries ? source_of(graph->entries[position]) : position;
}

INLINE global const INDEX_T *source_at(const graph_t *graph, const grid_t *grid, int edge) {
    return graph->sources + edge * grid->axis[1].stride[INDEX];
}

/* The input's row that an edge reads; -1 if it is skipped or bad. */
INLINE offset_t row_of(graph_t *graph, const grid_t *grid, const clgi_edges_args *args, int edge) {
    long source = args->has_source ? *source_at(graph, grid, edge) : edge;
    return find_row(args->target, source, args->skipped_source, &graph->bad);
}

/* Integers are no weights of edges, but divisors of the input's rows. */
INLINE sum_t weight_of(const graph_t *graph, const grid_t *grid, const clgi_edges_args *args,
                       int edge, offset_t row) {
    offset_t stride = grid->axis[1].stride[WEIGHT];
#if !WEIGHT_IS_FLOAT
    return row >= 0 ? 1 / (sum_t)graph->weights[row * stride] : 0;
#elif WEIGHT_DTYPE == OUT_DTYPE
    return args->has_weight ? widen(graph->weights[edge * stride]) : 1;
#else
    return graph->weights[edge * stride];
#endif
}

/* A CPU asks for a later edge's row, and for the source and weight of one that is later still. */
INLINE void prefetch_after(const total_t *total, graph_t *graph, const grid_t *grid,
                           const clgi_edges_args *args, int position) {
    enum { LINE = 64, MOST_BYTES = 512 };
    int last = args->count - 1;
    if (args->has_entries) {
        int edge __attribute__((unused)) =
            edge_at(graph, args, min(position + 2 * ROWS_AHEAD, last));
        PREFETCH(source_at(graph, grid, edge));
        PREFETCH(graph->weights + edge * grid->axis[1].stride[WEIGHT]);
    }
    int edge = edge_at(graph, args, min(position + ROWS_AHEAD, last));
    offset_t row = args->has_source ? *source_at(graph, grid, edge) : edge;
    global const char *start __attribute__((unused)) =
        (global const char *)(graph->input + row * grid->axis[1].stride[IN] + total->first * PACK);
    int bytes = min(total->packs * PACK * IN_BYTES, (int)MOST_BYTES);
    for (int at = 0; at < bytes; at += LINE)
        PREFETCH(start + at);
    PREFETCH(start + bytes - 1);
}

/* Adds the edges at these positions of the buckets. Each step of the way to their rows is taken for
 * AHEAD of them at once. */
INLINE void add_edges(total_t *total, graph_t *graph, const grid_t *grid,
                      const clgi_edges_args *args, int first, int end) {
#pragma unroll 1
    for (; first < end; first += AHEAD) {
        int edges[AHEAD];
        offset_t rows[AHEAD];
        sum_t weights[AHEAD];
        if (CONTIGUOUS)
            prefetch_after(total, graph, grid, args, first);
        FOR_AHEAD (i)
            edges[i] = edge_at(graph, args, min(first + i, end - 1));
        FOR_AHEAD (i) {
            rows[i] = row_of(graph, grid, args, edges[i]);
            weights[i] = weight_of(graph, grid, args, edges[i], rows[i]);
        }
        FOR_AHEAD (i) {
            rows[i] = first + i < end ? rows[i] : -1;
            total->terms += rows[i] >= 0;
        }
        FOR_BLOCK(p, total) {
            in_pack packs[AHEAD];
            FOR_AHEAD (i) {
                packs[i] = 0;
                if (rows[i] >= 0)
                    packs[i] = load_row(graph->input + rows[i] * grid->axis[1].stride[IN], grid,
                                        total->first + p);
            }
            FOR_AHEAD (i)
                if (rows[i] >= 0)
                    add_to_total(total, p, widen_pack(packs[i]) * (HAS_WINNERS ? 1 : weights[i]),
                                 edges[i]);
        }
    }
}
