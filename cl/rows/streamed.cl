/* A team goes through a row of any length twice, block by block: for its summary, and then for the
 * results. The second pass starts from the far end, which the cache is likeliest to have.
 *
 * Rows that are too few to fill the device are cut into chunks, and the passes are two launches. */
#include "rows/summary.cl"

/* So many blocks are summed apart, or rounding would grow with the length of the row. */
#define RUN_COLUMNS (256 * BLOCK_COLUMNS)

INLINE void summarize_span(summary_t *summary, state_t *state, const row_t *row, span_t span) {
    for (offset_t first = span.first; SUMS > 0 && first < span.end;) {
        summary_t run;
        clear_summary(&run);
        offset_t end = first + min(span.end - first, (offset_t)RUN_COLUMNS);
#pragma unroll 1
        for (; first < end; first += BLOCK_COLUMNS) {
            block_t block;
            load_block(&block, row, first, end);
            add_block(&run, &block, state, row);
        }
        merge_summaries(summary, &run);
    }
}

INLINE void merge_chunks(summary_t *summary, global const R *summaries, offset_t chunks) {
    for (offset_t chunk = TEAM_MEMBER; chunk < chunks; chunk += TEAM) {
        summary_t other;
        load_summary(&other, summaries + chunk * SUMMARY_SIZE);
        merge_summaries(summary, &other);
    }
}

/* The column sums of a batch do not fit the registers, so they grow in global memory. */
INLINE void add_column_terms(const block_t *block, const state_t *state, const row_t *row,
                             const job_t *job, offset_t batch, bool first_row) {
#if COLUMN_SUMS
    FOR_EACH_COLUMN_SUM (k) {
        if (!job->column_sums[k])
            continue;
        global uchar *start = (global uchar *)(job->column_sums[k] + batch * row->length);
        ANCHOR(start);
        V sums[ITEMS] = {0};
        FOR_EACH_ITEM (i)
            if (!first_row && holds(block, i))
                sums[i] = load_pack(start, WORKING, column_of(block, i), row->length, false);
        FOR_EACH_ITEM (i) {
            V terms[COLUMN_SUMS];
            find_column_terms(terms, state, x_of(block, i), y_of(block, i));
            if (holds(block, i))
                store_pack(start, WORKING, column_of(block, i), row->length, sums[i] + terms[k],
                           false);
        }
    }
#endif
}

INLINE void write_span(const state_t *state, const row_t *row, span_t span, const job_t *job,
                       offset_t batch, bool first_row) {
    offset_t blocks = (span.end - span.first + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
#pragma unroll 1
    for (offset_t i = 0; WRITES && i < blocks; i++) {
        /* A CPU's prefetcher does better forwards. */
        offset_t place = GROUP > 1 && SUMS > 0 ? blocks - 1 - i : i;
        block_t block;
        load_block(&block, row, span.first + place * BLOCK_COLUMNS, span.end);
        add_column_terms(&block, state, row, job, batch, first_row);
        write_block(&block, state, row);
    }
}

/* The last chunk also takes the columns by which the first one starts early. */
INLINE span_t span_of_chunk(const row_t *row, offset_t chunk, const clgi_rows_args *args) {
    offset_t first = first_column(row) + chunk * (offset_t)args->chunk_size;
    bool is_last = chunk == args->chunks.value - 1;
    span_t span = {.first = first, .end = is_last ? row->length : first + args->chunk_size};
    return span;
}

KERNEL void rows_streamed(JOB_PARAMETERS) {
    local R slots[TEAM_SLOTS];
    const job_t job = JOB;
    const offset_t chunks = args.chunks.value, batch_size = args.batch_size;
    FOR_EACH_TASK (task, count_teams_tasks(&args) * chunks) {
        offset_t teams = task, chunk = peel(&teams, args.chunks);
        offset_t batch = teams * TEAMS + TEAM_NUMBER;
        for (offset_t turn = 0; turn < batch_size; turn++) {
            offset_t number = batch * batch_size + turn;
            global R *own_summaries = summaries + number * args.summaries * SUMMARY_SIZE;
            row_t row;
            state_t state;
            summary_t summary;
            find_row(&row, &job, &grid, &args, number);
            begin(&state, &row, &job, &args);
            clear_summary(&summary);
            span_t span = span_of_chunk(&row, chunk, &args);
            bool merges = args.phase == CLGI_ONLY_WRITE, leads = row.exists && TEAM_MEMBER == 0;

            if (!merges)
                summarize_span(&summary, &state, &row, span);
            if (merges && row.exists)
                merge_chunks(&summary, own_summaries, args.summaries);
            merge_in_team(&summary, merges ? row.length : span.end - max(span.first, (offset_t)0),
                          slots);

            if (args.phase == CLGI_ONLY_SUMMARIZE && leads)
                store_summary(own_summaries + chunk * SUMMARY_SIZE, &summary);
            if (args.phase != CLGI_ONLY_SUMMARIZE) {
                state.center = summary.center;
                finish(&state, &row, &job, &args, summary.sums, leads && chunk == 0);
                write_span(&state, &row, span, &job, batch, turn == 0);
            }
        }
    }
}
