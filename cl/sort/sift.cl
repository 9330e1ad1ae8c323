/* A group lists those of its chunk's entries that do not come after the selected one. Their order
 * is left to chance, and the sort that follows settles it. */
#include "sort/lines.cl"

KERNEL void sort_sift(global const IN_T *in, global ulong *to, global clgi_selection *selections,
                      clgi_pass_args pass) {
    const clgi_sort_job *job = &pass.job;
    const offset_t keep = job->count;
    FOR_EACH_TASK (task, pass.tasks) {
        offset_t line = task, chunk = peel(&line, pass.chunks);
        span_t span = chunk_span(job, chunk, pass.chunk_size);
        entry_t bar = entry_of(selections[line].key, selections[line].position);
        for (offset_t first = span.first + MEMBER; first < span.end; first += TILE) {
            entry_t items[ITEMS];
            read_elements(items, in, job, line, first, GROUP, span.end);
            uint passing = 0;
            FOR_EACH_ITEM (i)
                passing |= (uint)(first + i * GROUP < span.end && !precedes(bar, items[i])) << i;
            if (!passing)
                continue;
            offset_t at = line * keep + atomic_add(&selections[line].sifted, popcount(passing));
            FOR_EACH_ITEM (i)
                if (passing >> i & 1)
                    store_listed(to, (offset_t)job->lines * keep, at++, items[i]);
        }
    }
}
