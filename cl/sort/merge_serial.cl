/* sort_merge for a group of one, which goes through a line or a chunk of any length. It gathers the
 * entries that beat the last of those it keeps, and now and then sorts them and merges them in. So
 * once it has good ones, it passes over whole blocks after a glance at their keys. */
#define ITEMS CLGI_SERIAL_ITEMS
#include "sort/lines.cl"
#include "sort/network.cl"

/* By masks, since a compiler may make a branch of `?:`, which no CPU could predict here. */
INLINE entry_t either(bool condition, entry_t yes, entry_t no) {
    return no ^ ((yes ^ no) & (entry_t)(0 - (long)condition));
}

/* Returns whether that is `b`. */
INLINE bool move_first(local entry_t *to, entry_t a, entry_t b) {
    bool takes_b = precedes(b, a);
    *to = either(takes_b, b, a);
    return takes_b;
}

/* The first `count` of two runs. `a` has that many, and padding follows `b`. */
INLINE void merge_ahead(local entry_t *to, local const entry_t *a, local const entry_t *b,
                        int count) {
    for (int i = 0; i < count; i++) {
        bool takes_b = move_first(to + i, *a, *b);
        a += !takes_b;
        b += takes_b;
    }
}

/* Merges the first `half_count` of `count` entries with the others, which are no more. Each step
 * waits for the one before it, so it works from both ends, for as long as neither run can end. */
INLINE void merge_runs(local entry_t *to, local const entry_t *from, int half_count, int count) {
    offset_t a = 0, b = half_count, a_last = half_count - 1, b_last = count - 1;
    int steps = count - half_count;
    for (int i = 0; i < steps; i++) {
        entry_t of_a = from[a_last], of_b = from[b_last];
        bool takes_b = move_first(to + i, from[a], from[b]), ends_a = precedes(of_b, of_a);
        to[count - 1 - i] = either(ends_a, of_a, of_b);
        a += !takes_b;
        b += takes_b;
        a_last -= ends_a;
        b_last -= !ends_a;
    }
    for (int i = steps; i < count - steps; i++) {
        bool takes_b = b <= b_last && (a > a_last || precedes(from[b], from[a]));
        to[i] = from[takes_b ? b : a];
        a += !takes_b;
        b += takes_b;
    }
}

/* Sorts the entries at `*fresh`, and pads them. The two pointers may change places. */
INLINE void sort_fresh(local entry_t **fresh, local entry_t **spare, int count) {
    FOR_EACH_ITEM (i)
        (*fresh)[count + i] = PADDING;
    for (int first = 0; first < count; first += ITEMS) {
        entry_t items[ITEMS];
        FOR_EACH_ITEM (i)
            items[i] = (*fresh)[first + i];
        sort_items(items);
        FOR_EACH_ITEM (i)
            (*fresh)[first + i] = items[i];
    }
    for (int width = ITEMS; width < count; width *= 2) {
        local entry_t *from = *fresh, *to = *spare;
        for (int first = 0; first < count; first += 2 * width)
            merge_runs(to + first, from + first, min(width, count - first),
                       min(2 * width, count - first));
        *fresh = to;
        *spare = from;
    }
    (*fresh)[count] = PADDING;
}

/* The first block from `at` on that is not whole, or that has a key below `bar`. */
INLINE offset_t next_rival(global const IN_T *elements, const clgi_key_rule *rule, offset_t at,
                           offset_t end, key_t bar) {
    for (; at + CLGI_SERIAL_BLOCK <= end; at += CLGI_SERIAL_BLOCK) {
        int rivals = 0;
        _Pragma("nounroll") for (int i = 0; i < CLGI_SERIAL_BLOCK; i++) rivals |=
            key_for(rule, elements[at + i]) < bar;
        if (rivals)
            break;
    }
    return at;
}

KERNEL void sort_merge_serial(global const IN_T *in, global IN_T *values, global long *indices,
                              global const ulong *from, global ulong *to, clgi_merge_args args,
                              local entry_t *room) {
    const clgi_sort_job *job = &args.job;
    const int keep = args.keep, capacity = keep + CLGI_SERIAL_BLOCK + ITEMS;
    FOR_EACH_TASK (task, args.tasks) {
        offset_t line = task, chunk = peel(&line, args.chunks);
        span_t span = chunk_span(job, chunk, args.chunk_size);
        local entry_t *best = room, *fresh = room + capacity, *spare = room + 2 * capacity;
        entry_t bar = PADDING;
        int kept = 0, gathered = 0;
        for (offset_t at = span.first; at < span.end;) {
            if (kept == keep && !job->reads_list)
                at = next_rival(in + line_start(&job->in, line), &job->rule, at, span.end,
                                key_of(bar));
            for (offset_t end = min(at + CLGI_SERIAL_BLOCK, span.end); at < end; at++) {
                entry_t entry = read_entry(in, from, job, line, at);
                fresh[gathered] = entry;
                gathered += !precedes(bar, entry);
            }
            if (gathered < keep && at < span.end)
                continue;

            sort_fresh(&fresh, &spare, gathered);
            local entry_t *outdone = best;
            if (kept) {
                merge_ahead(spare, best, fresh, keep);
                best = spare;
                spare = outdone;
            } else {
                best = fresh;
                fresh = outdone;
                kept = min(gathered, keep);
            }
            bar = best[kept - 1];
            gathered = 0;
        }

        for (int i = 0; i < (job->writes_list ? keep : 0); i++)
            store_listed(to, args.tasks * keep, task * keep + i, best[min(i, kept)]);
        best += first_rank(job, best[0]);
        for (int i = 0; i < (job->writes_list ? 0 : job->count); i++)
            write_result(values, indices, in, job, line, i, best[i]);
    }
}
