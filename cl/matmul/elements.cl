/* Many tiny matrices, which would leave most of any other kernel's tile empty. A work-item works
 * out its elements one by one: a single one on a GPU, and whole matrices on a CPU. */
#include "matmul/share.cl"

/* In several sums, so that no addition waits for the one before. */
INLINE sum_t sum_at(const share_t *share, const clgi_matmul_args *args, offset_t row,
                    offset_t column) {
    enum { SUMS = 4 };
    global const OUT_T *left = share->left + position_in(&args->left, row, share->first);
    global const OUT_T *right = share->right + position_in(&args->right, column, share->first);
    offset_t depth = share->end - share->first, at = 0;
    offset_t left_step = args->left.column, right_step = args->right.column;
    sum_t sums[SUMS] = {0};
    for (; at + SUMS <= depth; at += SUMS)
        FOR_UNROLLED (i, SUMS)
            sums[i] += widen(left[(at + i) * left_step]) * widen(right[(at + i) * right_step]);
    for (; at < depth; at++)
        sums[0] += widen(left[at * left_step]) * widen(right[at * right_step]);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

KERNEL void matmul_elements(PRODUCT_PARAMETERS) {
    FOR_OWN_TASKS (task, args.tasks) {
        DECLARE_SHARE(share, task);
        for (offset_t column = share.column; column < share.column + args.tile_columns; column++)
            for (offset_t row = share.row; row < share.row + args.tile_rows; row++)
                end_pack(&share, &args, row, column, sum_at(&share, &args, row, column));
    }
}
