/* How accumulate_edges reads edges on a GPU. It takes three loads to get from a bucket to a row,
 * each of which waits for the one before, so each step is taken for several edges at once. */
#pragma once

#define AHEAD ROWS_AHEAD

INLINE void add_edges(total_t *total, graph_t *graph, const grid_t *grid,
                      const clgi_edges_args *args, int first, int end) {
#pragma unroll 1
    for (; first < end; first += AHEAD) {
        int edges[AHEAD];
        FOR_AHEAD (i)
            edges[i] = min(first + i, end - 1);
        if (args->has_entries)
            FOR_AHEAD (i)
                edges[i] = source_of(graph->entries[edges[i]]);

        INDEX_T sources[AHEAD];
        FOR_AHEAD (i)
            sources[i] = edges[i];
        if (args->has_source)
            FOR_AHEAD (i)
                sources[i] = *source_at(graph, grid, edges[i]);

        offset_t rows[AHEAD];
        in_pack packs[AHEAD];
        FOR_AHEAD (i) {
            rows[i] = find_row(args->target, sources[i], args->skipped_source, &graph->bad);
            rows[i] = first + i < end ? rows[i] : -1;
            packs[i] = 0;
            if (rows[i] >= 0)
                packs[i] =
                    load_row(graph->input + rows[i] * grid->axis[1].stride[IN], grid, total->first);
        }
        sum_t weights[AHEAD];
        FOR_AHEAD (i)
            weights[i] = 1;
        if (!HAS_WINNERS && args->has_weight)
            FOR_AHEAD (i)
                weights[i] = weight_of(graph, grid, edges[i], rows[i]);

        /* In a sum, an edge that is left out adds zeros, which takes no branch. */
        FOR_AHEAD (i) {
            total->terms += rows[i] >= 0;
            if (!HAS_WINNERS || rows[i] >= 0)
                add_pack(total->values, total->winners, packs[i], rows[i] >= 0 ? weights[i] : 0,
                         edges[i]);
        }
    }
}
