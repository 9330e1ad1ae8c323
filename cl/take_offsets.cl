/* Reads through an index without any division. The output is cut into blocks of one shape, and the
 * host's table holds where each element lies within a block, then where each block starts. */
#include "lib/fault.cl"

KERNEL void take_offsets(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                         global clg_fault *fault, global const clg_offsets *table,
                         clg_offsets_args args) {
    long bad = 0;
    FOR_EACH_TASK (task, args.blocks) {
        clg_offsets block = table[args.block_size + task];
        FOR_GROUP (i, block.count) {
            clg_offsets within = table[i];
            offset_t position;
            bool good =
                resolve(args.take.target, index[args.first.index + block.index + within.index],
                        &position, &bad);
            IN_T element = in[args.first.in + block.in + within.in + position * args.take.stride];
            out[args.first.out + block.out + within.out] = good ? element : 0;
        }
    }
    report_bad_index(fault, args.take.target, bad);
}
