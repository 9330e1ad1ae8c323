/* The rotary embedding of one tensor. A work-item turns a pack of pairs. */
#include "rotary/row.cl"

KERNEL void rotary_rows(global OUT_T *out, global const OUT_T *in, global const COS_T *cosines,
                        global const COS_T *sines, grid_t grid, clgi_rotary_args args) {
    FOR_EACH_STRETCH (stretch, &grid) {
        const place_t place = locate_row(&grid, &stretch);
        row_t row;
        row.out = out + grid.offset[OUT] + place.at[OUT];
        row.in = in + grid.offset[IN] + place.at[IN];
        row.cosines = cosines + grid.offset[COS] + place.at[COS];
        row.sines = sines + grid.offset[SIN] + place.at[SIN];
        row.out_stride = grid.axis[0].stride[OUT];
        row.in_stride = grid.axis[0].stride[IN];
        row.size = args.size;
        row.pairs = args.pairs;
        turn_stretch(&grid, stretch, &row, args.interleaved);
    }
}
