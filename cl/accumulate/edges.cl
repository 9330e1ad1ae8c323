/* With a graph's edges in buckets (see buckets.cl), a work-item gathers its part of the row of each
 * edge of one destination, weighs and combines them in order, and writes the result once. Without
 * entries the edges are in their buckets' order already, as the indices of bags are.
 *
 * As in accumulate_grouped, each chunk of edges that lies within one bucket is combined beforehand.
 * Here each such stack of chunks is too, so that no work-item goes through much of a hub's edges
 * alone. Axis 1 of the grid counts the chunks, the stacks or the destinations, by VISITS. Its
 * strides are those between rows, and between edges. */
#include "accumulate/edge_totals.cl"
#include "accumulate/starts.cl"
#include "lib/walk.cl"

/* Both define add_edges, which adds those at some positions of the buckets to a total. */
#if CONTIGUOUS
#include "accumulate/edge_strips.cl"
#else
#include "accumulate/edge_steps.cl"
#endif

/* The totals of all chunks, and after them those of all stacks. */
typedef struct {
    global sums_t *values;
    global winners_t *winners;
    global int *terms;
} chunks_t;

INLINE bool is_within_a_bucket(const graph_t *graph, global const int *starts,
                               const clgi_edges_args *args, int first, int end) {
    if (args->has_entries)
        return key_of(graph->entries[first]) == key_of(graph->entries[end - 1]);
    return starts[bucket_at(starts, args->destinations, first) + 1] >= end;
}

INLINE void store_chunk(const chunks_t *chunks, const clgi_edges_args *args, int chunk,
                        const total_t *total) {
    offset_t at = chunk * (offset_t)args->chunk_pitch + total->first;
    FOR_BLOCK (p, total) {
        chunks->values[at + p] = total->values[p];
        if (HAS_WINNERS)
            chunks->winners[at + p] = total->winners[p];
    }
    if (total->first == 0)
        chunks->terms[chunk] = total->terms;
}

INLINE void add_chunks(total_t *total, const chunks_t *chunks, const clgi_edges_args *args,
                       int first, int end) {
#if !CONTIGUOUS
#pragma unroll 4
#endif
    for (int chunk = first; chunk < end; chunk++) {
        offset_t at = chunk * (offset_t)args->chunk_pitch + total->first;
        FOR_BLOCK (p, total) {
            add_term(&total->values[p], &total->winners[p], chunks->values[at + p],
                     HAS_WINNERS ? chunks->winners[at + p] : (winners_t)0);
        }
        total->terms += chunks->terms[chunk];
    }
}

INLINE int place_of_stack(const clgi_edges_args *args, int stack) {
    return (int)(args->count >> args->chunk_bits) + stack;
}

/* The same, but whole stacks stand for their chunks. */
INLINE void add_stacks(total_t *total, const chunks_t *chunks, const clgi_edges_args *args,
                       int first, int end) {
    int bits = args->stack_bits;
    int first_stack = (first + (1 << bits) - 1) >> bits, end_stack = end >> bits;
    if (first_stack < end_stack) {
        add_chunks(total, chunks, args, first, first_stack << bits);
        add_chunks(total, chunks, args, place_of_stack(args, first_stack),
                   place_of_stack(args, end_stack));
        first = end_stack << bits;
    }
    add_chunks(total, chunks, args, first, end);
}

/* A bucket's loose edges before its first whole chunk, its chunks, and its loose ones after. */
INLINE void add_bucket(total_t *total, graph_t *graph, const chunks_t *chunks, const grid_t *grid,
                       const clgi_edges_args *args, int first, int end) {
    int bits = args->chunk_bits;
    int first_chunk = (first + (1 << bits) - 1) >> bits, end_chunk = end >> bits;
    int stop = first_chunk < end_chunk ? first_chunk << bits : end;
    for (;;) {
        add_edges(total, graph, grid, args, first, stop);
        if (first_chunk >= end_chunk)
            return;
        add_stacks(total, chunks, args, first_chunk, end_chunk);
        first_chunk = end_chunk;
        first = end_chunk << bits;
        stop = end;
    }
}

INLINE void store_total(global OUT_T *row, const grid_t *grid, const clgi_edges_args *args,
                        const total_t *total) {
    FOR_BLOCK (p, total) {
        sums_t values = total->values[p];
        if (HAS_WINNERS && total->terms == 0)
            values = 0;
        if (!HAS_WINNERS && args->averages && total->terms > 1)
            values /= (sum_t)total->terms;
        store_row(row, grid, total->first + p, narrow_pack(values));
    }
}

/* The input's rows that won. After a bad offset a chunk may be unwritten, so an edge's number is
 * checked against the count too. */
INLINE void store_winners(global INDEX_T *row, const graph_t *graph, const grid_t *grid,
                          const clgi_edges_args *args, const total_t *total) {
    FOR_BLOCK (p, total) {
        const LANES_OF(int, winners_t) edges = {.pack = total->winners[p]};
        FOR_EACH_LANE (lane) {
            offset_t column = column_of(grid, total->first + p, lane);
            if (!SPREAD || column < grid->axis[0].size)
                row[column * grid->axis[0].stride[WINNERS]] =
                    is_below(edges.lane[lane], args->count)
                        ? *source_at(graph, grid, edges.lane[lane])
                        : -1;
        }
    }
}

KERNEL void accumulate_edges(global OUT_T *out, global const IN_T *input,
                             global const INDEX_T *sources, global const WEIGHT_T *weights,
                             global INDEX_T *sizes, global INDEX_T *winners,
                             global const int *starts, global const entry_t *entries,
                             global sums_t *chunk_values, global winners_t *chunk_winners,
                             global int *chunk_terms, global clgi_fault *fault, grid_t grid,
                             clgi_edges_args args) {
    graph_t graph = {.input = input + grid.offset[IN],
                     .sources = sources + grid.offset[INDEX],
                     .weights = weights + grid.offset[WEIGHT],
                     .entries = entries};
    const chunks_t chunks = {
        .values = chunk_values, .winners = chunk_winners, .terms = chunk_terms};
    total_t total;
    FOR_EACH_STRETCH (stretch, &grid) {
        int number = stretch.row;
#if VISITS != CLGI_DESTINATIONS
        int bits = args.chunk_bits + (VISITS == CLGI_STACKS ? args.stack_bits : 0);
        int first = number << bits, end = (number + 1) << bits;
        if (!is_within_a_bucket(&graph, starts, &args, first, end))
            continue;
#else
        int first = starts[number];
        int end = number == args.skipped_destination ? first : starts[number + 1];
#endif
        for (offset_t done = 0; done < stretch.count; done += BLOCK) {
            total.first = stretch.first + done;
            total.packs = min(stretch.count - done, (offset_t)BLOCK);
            clear_total(&total);
#if VISITS == CLGI_CHUNKS
            add_edges(&total, &graph, &grid, &args, first, end);
            store_chunk(&chunks, &args, number, &total);
#elif VISITS == CLGI_STACKS
            add_chunks(&total, &chunks, &args, first >> args.chunk_bits, end >> args.chunk_bits);
            store_chunk(&chunks, &args, place_of_stack(&args, number), &total);
#else
            const axis_t rows = grid.axis[1];
            add_bucket(&total, &graph, &chunks, &grid, &args, first, end);
            store_total(out + grid.offset[OUT] + number * rows.stride[OUT], &grid, &args, &total);
            if (HAS_WINNERS && args.wants_winners)
                store_winners(winners + grid.offset[WINNERS] + number * rows.stride[WINNERS],
                              &graph, &grid, &args, &total);
            if (args.wants_sizes && total.first == 0)
                sizes[grid.offset[SIZES] + number * rows.stride[SIZES]] = total.terms;
#endif
        }
    }
    report_bad_index(fault, args.target, graph.bad);
}
