/* A work-item looks for an element in a set: by halving if the set is sorted, and else by looking
 * at all of it. A NaN equals nothing. */
#include "sort/keys.cl"
#include "sort/stretches.cl"

#define AHEAD 4

INLINE key_t key_in_set(global const IN_T *set, const clgi_contains_args *args, offset_t at) {
    return key_for(&args->rule, set[element_at(&args->set, at)]);
}

/* Each step of a search waits for the one before it, so several searches take turns. */
KERNEL void sort_contains(global const IN_T *in, global const IN_T *set, global uchar *out,
                          clgi_contains_args args) {
    const offset_t stretch = args.stretches.stretch, size = args.set_size;
    FOR_EACH_TASK (task, args.stretches.tasks) {
        offset_t end = min((task + 1) * stretch, (offset_t)args.stretches.count);
        for (offset_t first = task * stretch + MEMBER; first < end; first += AHEAD * GROUP) {
            key_t keys[AHEAD];
            offset_t low[AHEAD];
            bool found[AHEAD];
            FOR_AHEAD (i) {
                offset_t at = element_at(&args.in, min(first + i * GROUP, end - 1));
                keys[i] = key_for(&args.rule, in[at]);
                low[i] = 0;
                found[i] = false;
            }
            offset_t left = size;
            for (; args.is_sorted && left > 1; left -= left / 2)
                FOR_AHEAD (i)
                    low[i] += key_in_set(set, &args, low[i] + left / 2) <= keys[i] ? left / 2 : 0;
            for (offset_t at = 0; at < left; at++)
                FOR_AHEAD (i)
                    found[i] |= key_in_set(set, &args, low[i] + at) == keys[i];
            FOR_AHEAD (i)
                if (first + i * GROUP < end)
                    out[element_at(&args.out, first + i * GROUP)] =
                        (found[i] && !is_nan_key(&args.rule, keys[i])) != args.invert;
        }
    }
}
