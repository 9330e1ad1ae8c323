/* Reads through an index without any division. The output is cut into blocks of one shape, and the
 * host's `offsets` hold where each element lies within a block, then where each block starts. */
#include "lib/index.cl"
#include "take/args.h"

KERNEL void take_offsets(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                         global const clgi_offsets *offsets, global clgi_fault *fault,
                         clgi_offsets_args args) {
    long bad = 0;
    out += args.first.out;
    in += args.first.in;
    index += args.first.index;
    FOR_EACH_TASK (task, args.blocks) {
        clgi_offsets block = offsets[args.block_size + task];
        FOR_GROUP (i, block.count) {
            clgi_offsets within = offsets[i];
            offset_t position;
            bool good =
                resolve(args.take.target, index[block.index + within.index], &position, &bad);
            IN_T element = in[block.in + within.in + position * args.take.stride];
            out[block.out + within.out] = good ? element : 0;
        }
    }
    report_bad_index(fault, args.take.target, bad);
}
