/* A group sorts as many lines, or chunks of lines, as fit its tile. An entry knows its position, so
 * it does not matter which member starts with it, and neighbours read neighbouring elements. */
#include "sort/lines.cl"
#include "sort/merging.cl"

KERNEL void sort_merge(global const IN_T *in, global IN_T *values, global long *indices,
                       global const ulong *from, global ulong *to, clgi_merge_args args,
                       local ulong *tile) {
    const clgi_sort_job *job = &args.job;
    const offset_t all_rows = job->lines * args.chunks.value;
    const int hands = hands_for(args.chunk_size);
    const int columns = job->writes_list ? args.keep : job->count;
    const uint per_column = short_reciprocal(columns);
    FOR_EACH_TASK (task, args.tasks) {
        offset_t first_row = task * (offset_t)args.chunks_per_task;
        int rows = min((offset_t)args.chunks_per_task, all_rows - first_row);
        int own_row = (uint)MEMBER / hands;
        offset_t line = first_row + min(own_row, rows - 1), chunk = peel(&line, args.chunks);
        span_t span = chunk_span(job, chunk, args.chunk_size);
        entry_t items[ITEMS];
        read_items(items, in, from, job, line, span.first + MEMBER - own_row * hands, hands,
                   span.end);
        sort_rows(tile, items, rows, hands, args.keep);

        for (int i = MEMBER; i < rows * columns; i += GROUP) {
            int row = short_divide(i, per_column), column = i - row * columns;
            int start = row * hands * ITEMS;
            if (!job->writes_list && job->first)
                start += first_rank(job, load_staged(tile, start));
            entry_t entry = load_staged(tile, start + column);
            if (job->writes_list)
                store_listed(to, all_rows * columns, first_row * columns + i, entry);
            else
                write_result(values, indices, in, job, first_row + row, column, entry);
        }
        sync_group();
    }
}
