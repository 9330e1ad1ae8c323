/* A work-item sums the shares of a piece of a row of weights, and reports any bad weight. */
#include "lib/fault.cl"
#include "lib/walk.cl"
#include "search/shares.cl"

KERNEL void search_pieces(global long *out, global const IN_T *in, global const IN_T *greatest,
                          global clgi_fault *fault, grid_t grid, clgi_weights_args args) {
    int bad = false;
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global long *to = out + grid.offset[OUT] + row.at[OUT];
        weight_t most = IN_VALUE(greatest[grid.offset[GREATEST] + row.at[GREATEST]]);
        const scale_t scale = scale_for(most, args.bits);
        bad |= !is_positive_and_finite(most);
        FOR_EACH_PACK (piece, stretch, &grid, to) {
            long sum = 0;
            UNROLL
            for (int i = 0; i < CLGI_WEIGHTS_PER_PIECE; i++)
                sum += share_of(in + grid.offset[IN] + row.at[IN],
                                piece * CLGI_WEIGHTS_PER_PIECE + i, &args, scale, &bad);
            to[piece] = sum;
        }
    }
    if (bad)
        report(fault, args.name, CLGI_FAULT_WEIGHTS, 0, 0);
}
