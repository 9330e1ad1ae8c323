/* Shuffles each run of equal keys, which a stable sort has left in the order of their positions.
 * The run's first work-item does it alone, with a Philox block for each place. Runs are short. */
#include "sort/stretches.cl"

#define BLOCKS 2 /* the fewest that make a vector */
#include "random/philox.cl"

KERNEL void sort_shuffle(global long *order, global const IN_T *keys, clgi_shuffle_args args) {
    FOR_EACH_ELEMENT (first, args.stretches) {
        if (first > 0 && keys[first - 1] == keys[first])
            continue;
        for (offset_t i = first + 1; i < args.stretches.count && keys[i] == keys[first]; i++) {
            ulong bits = philox(args.offset + i, args.seed).low.x;
            offset_t other = first + mul_hi(bits, (ulong)(i - first + 1));
            long moved = order[other];
            order[other] = order[i];
            order[i] = moved;
        }
    }
}
