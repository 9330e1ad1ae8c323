/* Reading a job's entries, and writing its results. */
#pragma once

#include "sort/entries.cl"

INLINE offset_t line_start(const clgi_line_starts *starts, offset_t line) {
    return (offset_t)starts->offset + line * (offset_t)starts->stride;
}

INLINE offset_t list_size(const clgi_sort_job *job) {
    return (offset_t)job->lines * (offset_t)job->length;
}

INLINE entry_t read_entry(global const IN_T *in, global const ulong *list, const clgi_sort_job *job,
                          offset_t line, offset_t at) {
    if (job->reads_list)
        return load_listed(list, list_size(job), line * (offset_t)job->length, at);
    return entry_of(key_for(&job->rule, in[line_start(&job->in, line) + at]), at);
}

/* These three give a line's entries at `first`, `first + step` and so on, and padding from `end`
 * on. All of them are on their way before the first is needed. */
INLINE void read_listed(entry_t items[ITEMS], global const ulong *list, const clgi_sort_job *job,
                        offset_t line, offset_t first, offset_t step, offset_t end) {
    offset_t start = line * (offset_t)job->length + first;
    FOR_EACH_ITEM (i) {
        items[i] = PADDING;
        if (i * step < end - first)
            items[i] = load_listed(list, list_size(job), start, i * step);
    }
}

INLINE void read_elements(entry_t items[ITEMS], global const IN_T *in, const clgi_sort_job *job,
                          offset_t line, offset_t first, offset_t step, offset_t end) {
    global const IN_T *elements = in + (line_start(&job->in, line) + first);
    ANCHOR(elements);
    IN_T loaded[ITEMS];
    FOR_EACH_ITEM (i) {
        loaded[i] = 0;
        if (i * step < end - first)
            loaded[i] = elements[i * step];
    }
    KEEP_LOADS_ABOVE();
    FOR_EACH_ITEM (i) {
        entry_t entry = entry_of(key_for(&job->rule, loaded[i]), first + i * step);
        items[i] = i * step < end - first ? entry : PADDING;
    }
}

INLINE void read_items(entry_t items[ITEMS], global const IN_T *in, global const ulong *list,
                       const clgi_sort_job *job, offset_t line, offset_t first, offset_t step,
                       offset_t end) {
    if (job->reads_list)
        read_listed(items, list, job, line, first, step, end);
    else
        read_elements(items, in, job, line, first, step, end);
}

INLINE void write_result(global IN_T *values, global long *indices, global const IN_T *in,
                         const clgi_sort_job *job, offset_t line, offset_t column, entry_t entry) {
    offset_t position = position_of(entry);
    if (job->wants_values)
        values[line_start(&job->values, line) + column] =
            element_for(&job->rule, key_of(entry), in + (line_start(&job->in, line) + position));
    if (job->wants_indices)
        indices[line_start(&job->indices, line) + column] = position;
}

/* The rank that a line's results start at, given its entry of rank 0. */
INLINE int first_rank(const clgi_sort_job *job, entry_t least) {
    return !job->rule.nan_key && is_nan_key(&job->rule, key_of(least)) ? 0 : job->first;
}

INLINE span_t chunk_span(const clgi_sort_job *job, offset_t chunk, offset_t chunk_size) {
    offset_t first = chunk * chunk_size;
    return (span_t){first, min(first + chunk_size, (offset_t)job->length)};
}
