/* Marks the first element of each run of equal ones. A NaN equals nothing. */
#include "sort/keys.cl"
#include "sort/stretches.cl"

KERNEL void sort_heads(global const IN_T *in, global uchar *heads, clgi_heads_args args) {
    in += args.offset;
    FOR_EACH_ELEMENT (i, args.stretches) {
        key_t key = key_for(&args.rule, in[i]);
        heads[i] = i == 0 || key != key_for(&args.rule, in[i - 1]) || is_nan_key(&args.rule, key);
    }
}
