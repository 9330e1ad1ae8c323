/* A work-item turns a random number below 2^62 into a position in a row of weights. It scales the
 * number to the row's shares, bisects the running sums of the pieces, and goes through one piece.
 */
#include "lib/walk.cl"
#include "search/shares.cl"

KERNEL void search_samples(global long *out, global const IN_T *in, global const IN_T *greatest,
                           global const long *ends, grid_t grid, clgi_weights_args args) {
    const offset_t size = args.size, pieces = (size - 1) / CLGI_WEIGHTS_PER_PIECE + 1;
    int reported = false;
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global long *to = out + grid.offset[OUT] + row.at[OUT];
        global const long *row_ends = ends + grid.offset[ENDS] + row.at[ENDS];
        const scale_t scale =
            scale_for(IN_VALUE(greatest[grid.offset[GREATEST] + row.at[GREATEST]]), args.bits);
        FOR_EACH_PACK (column, stretch, &grid, to) {
            global long *sample = to + column * grid.axis[0].stride[OUT];
            long way = mul_hi((ulong)*sample << 2, (ulong)row_ends[pieces - 1]);
            offset_t piece = 0;
            for (offset_t left = pieces; left > 1; left -= left >> 1)
                piece += row_ends[piece + (left >> 1) - 1] <= way ? left >> 1 : 0;
            way -= piece > 0 ? row_ends[piece - 1] : 0;

            offset_t first = piece * CLGI_WEIGHTS_PER_PIECE, found = first;
            UNROLL
            for (int i = 0; i < CLGI_WEIGHTS_PER_PIECE - 1; i++) {
                way -=
                    share_of(in + grid.offset[IN] + row.at[IN], first + i, &args, scale, &reported);
                found += way >= 0;
            }
            *sample = min(found, size - 1); /* a bad row may have no shares */
        }
    }
}
