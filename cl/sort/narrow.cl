/* The second half of a selection's pass: a group finds from a line's counts which digit its wanted
 * entry has. After the last pass that entry is known, and may be the result. */
#define ITEMS 1
#include "sort/digits.cl"

/* The entry is the last with its digits so far, so the highest bits that could follow them sift as
 * well as its own would. Later passes then count nothing, and so change nothing. */
INLINE void settle(global clgi_selection *found, const clgi_pass_args *pass) {
    ulong below = ((ulong)1 << pass->shift) - 1;
    found->key |= pass->of_position ? 0 : below;
    found->position |= pass->of_position ? (uint)below : (position_t)-1;
    found->settled = true;
}

KERNEL void sort_narrow(global const IN_T *in, global IN_T *values, global long *indices,
                        global const uint *counts, global clgi_selection *selections,
                        clgi_pass_args pass, local uint *all) {
    local uint slots[GROUP_SUM_SLOTS];
    const clgi_sort_job *job = &pass.job;
    FOR_EACH_TASK (line, job->lines) {
        global clgi_selection *found = selections + line;
        uint rank = found->nan_wins ? 0 : job->first + job->count - 1 - found->before;
        sum_counts(all, all + pass.digits, counts, &pass, line, 0);
        span_t own = own_digits(pass.digits);
        uint start = count_below(slots, all, own);
        sync_before_output();
        for (int digit = own.first; digit < own.end; start += all[digit++]) {
            if (rank - start >= all[digit])
                continue;
            found->before += start;
            found->key |= pass.of_position ? 0 : (ulong)digit << pass.shift;
            found->position |= pass.of_position ? (uint)digit << pass.shift : 0;
            if (job->count > 1 && rank - start + 1 == all[digit])
                settle(found, &pass);
            if (!job->writes_list)
                write_result(values, indices, in, job, line, 0,
                             entry_of(found->key, found->position));
        }
        sync_group();
    }
}
