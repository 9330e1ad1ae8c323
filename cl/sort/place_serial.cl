/* sort_place for a group of one, which moves its chunk's entries in turn. */
#define ITEMS 1
#include "sort/digits.cl"

KERNEL void sort_place_serial(global const IN_T *in, global IN_T *values, global long *indices,
                              global const ulong *from, global ulong *to, global const uint *counts,
                              clgi_pass_args pass, local uint *places) {
    const clgi_sort_job *job = &pass.job;
    FOR_EACH_TASK (task, pass.tasks) {
        offset_t line = task, chunk = peel(&line, pass.chunks);
        span_t span = chunk_span(job, chunk, pass.chunk_size);
        find_places(places, places + pass.digits, 0, counts, &pass, line, chunk);
        for (offset_t at = span.first; at < span.end; at++) {
            entry_t entry = read_entry(in, from, job, line, at);
            deliver(in, values, indices, to, job, line, places[digit_of(&pass, entry)]++, entry);
        }
    }
}
