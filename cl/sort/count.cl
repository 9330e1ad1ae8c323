/* The first half of a pass: a group counts the digits in its chunk. If it SELECTS, it counts only
 * the entries that agree with what is known of the wanted one. */
#include "sort/digits.cl"

INLINE bool agrees(const clgi_pass_args *pass, entry_t entry, entry_t known) {
    return !((key_of(entry) ^ key_of(known)) & (key_t)pass->known_key) &&
           !((position_of(entry) ^ position_of(known)) & (uint)pass->known_position);
}

INLINE void count_one(local uint *tally) {
#if GROUP == 1
    ++*tally;
#else
    atomic_inc(tally);
#endif
}

KERNEL void sort_count(global const IN_T *in, global const ulong *from, global uint *counts,
                       global clgi_selection *selections, clgi_pass_args pass, local uint *tally) {
    const clgi_sort_job *job = &pass.job;
    FOR_EACH_TASK (task, pass.tasks) {
        offset_t line = task, chunk = peel(&line, pass.chunks);
        span_t span = chunk_span(job, chunk, pass.chunk_size);
        entry_t known = PADDING;
        if (SELECTS) {
            known = entry_of(selections[line].key, selections[line].position);
            span.end = selections[line].settled ? span.first : span.end;
        }
        FOR_GROUP (digit, pass.digits)
            tally[digit] = 0;
        sync_group();

        bool has_nan = false;
        for (offset_t first = span.first + MEMBER; first < span.end; first += TILE) {
            entry_t items[ITEMS];
            read_items(items, in, from, job, line, first, GROUP, span.end);
            FOR_EACH_ITEM (i) {
                if (first + i * GROUP < span.end && (!SELECTS || agrees(&pass, items[i], known))) {
                    count_one(tally + digit_of(&pass, items[i]));
                    has_nan |= is_nan_key(&job->rule, key_of(items[i]));
                }
            }
        }
        if (SELECTS && has_nan && !job->rule.nan_key)
            atomic_or(&selections[line].nan_wins, 1);
        sync_group();
        FOR_GROUP (digit, pass.digits)
            counts[task * (offset_t)pass.digits + digit] = tally[digit];
        sync_group();
    }
}
