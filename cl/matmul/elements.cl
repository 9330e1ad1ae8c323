/* Many tiny matrices, which would leave most of any tile empty. A work-item works out one element,
 * and its neighbours find the same rows in the cache. Its tile is that one element. */
#include "matmul/share.cl"

KERNEL void matmul_elements(PRODUCT_PARAMETERS) {
    for (offset_t task = get_global_id(0); task < args.tasks; task += get_global_size(0)) {
        DECLARE_SHARE(share, task);
        sum_t sum = 0;
        for (offset_t at = share.first; at < share.end; at++)
            sum += widen(share.left[position_in(&args.left, share.row, at)]) *
                   widen(share.right[position_in(&args.right, share.column, at)]);
        end_pack(&share, &args, share.row, share.column, sum);
    }
}
