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
        return load_listed(list, list_size(job), line * (offset_t)job->length + at);
    return entry_of(key_for(&job->rule, in[line_start(&job->in, line) + at]), at);
}

/* A line's entries at `first`, `first + step` and so on, and padding from `end` on. No load depends
 * on a condition, so all are on their way at once. */
INLINE void read_items(entry_t items[ITEMS], global const IN_T *in, global const ulong *list,
                       const clgi_sort_job *job, offset_t line, offset_t first, offset_t step,
                       offset_t end) {
    if (job->reads_list) {
        offset_t start = line * (offset_t)job->length;
        FOR_EACH_ITEM (i)
            items[i] = load_listed(list, list_size(job), start + min(first + i * step, end - 1));
    } else {
        global const IN_T *elements = in + line_start(&job->in, line);
        ANCHOR(elements);
        FOR_EACH_ITEM (i) {
            offset_t at = min(first + i * step, end - 1);
            items[i] = entry_of(key_for(&job->rule, elements[at]), at);
        }
    }
    FOR_EACH_ITEM (i)
        items[i] = first + i * step < end ? items[i] : PADDING;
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
