/* What the kernels of a pass share. Its counts are a matrix for each line, with a row for each
 * chunk and a column for each digit. */
#pragma once

#include "sort/lines.cl"

typedef uint group_sum_t;
INLINE uint group_add(uint a, uint b) {
    return a + b;
}
#include "lib/group_sum.cl"

INLINE uint digit_of(const clgi_pass_args *pass, entry_t entry) {
    return bits_from(entry, pass->of_position, pass->shift) & ((uint)pass->digits - 1);
}

/* The digits that a member takes where they are summed in order. */
INLINE span_t own_digits(int digits) {
    int share = (digits + GROUP - 1) / GROUP;
    return (span_t){min(MEMBER * share, digits), min((MEMBER + 1) * share, digits)};
}

/* How often each digit occurs in a line: in `all` its chunks, and in those `before` this one. */
INLINE void sum_counts(local uint *all, local uint *before, global const uint *counts,
                       const clgi_pass_args *pass, offset_t line, int chunk) {
    const int digits = pass->digits, chunks = pass->chunks.value;
    counts += line * chunks * digits;
    /* After a scan the last row is the sum of all, so it alone is added. */
    const int first_row = pass->scanned ? chunks - 1 : 0;
    FOR_GROUP (digit, digits) {
        uint sum = 0, sum_before_chunk = 0;
        if (pass->scanned && chunk > 0)
            sum_before_chunk = counts[(chunk - 1) * (offset_t)digits + digit];
#if GROUP > 1
#pragma unroll 16
#endif
        for (int row = first_row; row < chunks; row++) {
            uint count = counts[row * (offset_t)digits + digit];
            sum += count;
            sum_before_chunk += row < chunk ? count : 0;
        }
        all[digit] = sum;
        before[digit] = sum_before_chunk;
    }
    sync_group();
}

/* The entries of a line whose digits are below all of this member's own. */
INLINE uint count_below(local uint *slots, local const uint *all, span_t own) {
    uint sum = 0, total;
    for (int digit = own.first; digit < own.end; digit++)
        sum += all[digit];
    return sum_before(slots, sum, &total);
}

/* The place in its line of a chunk's first entry with each digit. A member writes its own digits.
 */
INLINE void find_places(local uint *places, local uint *spare, local uint *slots,
                        global const uint *counts, const clgi_pass_args *pass, offset_t line,
                        int chunk) {
    sum_counts(spare, places, counts, pass, line, chunk);
    span_t own = own_digits(pass->digits);
    uint start = count_below(slots, spare, own);
    for (int digit = own.first; digit < own.end; digit++) {
        places[digit] += start;
        start += spare[digit];
    }
}

/* Puts an entry at its place: in the next pass's list, or after the last pass in the results. */
INLINE void deliver(global const IN_T *in, global IN_T *values, global long *indices,
                    global ulong *to, const clgi_sort_job *job, offset_t line, offset_t place,
                    entry_t entry) {
    if (job->writes_list)
        store_listed(to, list_size(job), line * (offset_t)job->length + place, entry);
    else if (is_below(place - (offset_t)job->first, job->count))
        write_result(values, indices, in, job, line, place - (offset_t)job->first, entry);
}
