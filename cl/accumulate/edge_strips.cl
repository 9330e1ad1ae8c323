/* How accumulate_edges reads edges on a CPU. It lists some of them, and then goes through the list
 * for one strip of packs at a time, whose sums stay in registers. Each load comes with a prefetch
 * for the edge that is ROWS_AHEAD later, whichever bucket that is in. */
#pragma once

#define LISTED 32
#define STRIP 4

#define FOR_STRIP(k)                                                                               \
    UNROLL                                                                                         \
    for (int k = 0; k < STRIP; k++)

typedef struct {
    int count, edges[LISTED];
    offset_t rows[LISTED], later_rows[LISTED]; /* where they start in the input */
    sum_t weights[LISTED];
} listed_t;

INLINE int edge_at(const graph_t *graph, const clgi_edges_args *args, int position) {
    position = min(position, (int)args->count - 1);
    return args->has_entries ? source_of(graph->entries[position]) : position;
}

INLINE long source_of_edge(const graph_t *graph, const grid_t *grid, const clgi_edges_args *args,
                           int edge) {
    return args->has_source ? *source_at(graph, grid, edge) : edge;
}

INLINE void list_edges(listed_t *list, graph_t *graph, const grid_t *grid,
                       const clgi_edges_args *args, int first, int end) {
    offset_t stride = grid->axis[1].stride[IN];
    int count = 0;
#pragma nounroll
    for (int position = first; position < end; position++) {
        if (args->has_entries) {
            int last __attribute__((unused)) = edge_at(graph, args, position + 2 * ROWS_AHEAD);
            PREFETCH(source_at(graph, grid, last));
            PREFETCH(graph->weights + last * grid->axis[1].stride[WEIGHT]);
        }
        int edge = edge_at(graph, args, position);
        int later = edge_at(graph, args, position + ROWS_AHEAD);
        offset_t row = find_row(args->target, source_of_edge(graph, grid, args, edge),
                                args->skipped_source, &graph->bad);
        list->edges[count] = edge;
        list->rows[count] = row * stride;
        list->later_rows[count] = (ulong)source_of_edge(graph, grid, args, later) * stride;
        list->weights[count] = args->has_weight ? weight_of(graph, grid, edge, row) : 1;
        count += row >= 0;
    }
    list->count = count;
}

/* Past the total's last pack, a strip repeats that one. */
INLINE void add_strip(total_t *total, int first, const listed_t *list, global const IN_T *input,
                      const grid_t *grid) {
    int packs[STRIP];
    sums_t values[STRIP];
    winners_t winners[STRIP];
    FOR_STRIP (k) {
        packs[k] = min(first + k, total->packs - 1);
        values[k] = total->values[packs[k]];
        if (HAS_WINNERS)
            winners[k] = total->winners[packs[k]];
    }
#pragma nounroll
    for (int i = 0; i < list->count; i++) {
        FOR_STRIP (k) {
            offset_t number = total->first + packs[k];
            if (k * PACK * IN_BYTES % 64 == 0)
                PREFETCH(input + list->later_rows[i] + column_of(grid, number, 0));
            add_pack(&values[k], &winners[k], load_row(input + list->rows[i], grid, number),
                     list->weights[i], list->edges[i]);
        }
    }
    FOR_STRIP (k) {
        total->values[packs[k]] = values[k];
        if (HAS_WINNERS)
            total->winners[packs[k]] = winners[k];
    }
}

INLINE void add_edges(total_t *total, graph_t *graph, const grid_t *grid,
                      const clgi_edges_args *args, int first, int end) {
    listed_t list;
    for (; first < end; first += LISTED) {
        list_edges(&list, graph, grid, args, first, min(first + LISTED, end));
        total->terms += list.count;
        for (int pack = 0; pack < total->packs; pack += STRIP)
            add_strip(total, pack, &list, graph->input, grid);
    }
}
