/* Query, key and value in one launch. Axis 1 runs over the heads of all three, one after another,
 * so that neighbours share their cosines and sines. A row of the value has no pairs, and so is
 * copied.
 */
#include "rotary/row.cl"

INLINE long start_of(const grid_t *grid, const place_t *place, int operand, offset_t head) {
    return grid->offset[operand] + (place->at[operand] + head * grid->axis[1].stride[operand]);
}

KERNEL void rotary_qkv(global OUT_T *query_out, global const OUT_T *query,
                       global const COS_T *cosines, global const COS_T *sines,
                       global OUT_T *key_out, global const OUT_T *key, global OUT_T *value_out,
                       global const OUT_T *value, grid_t grid, clgi_rotary_qkv_args args) {
    FOR_EACH_STRETCH (stretch, &grid) {
        offset_t token = stretch.row, head = peel_axis(&token, grid.axis[1]);
        const place_t place = locate_from(&grid, 2, token);
        row_t row;
        row.pairs = args.rows.pairs;
        if (head < (offset_t)args.first_key) {
            row.out = query_out + start_of(&grid, &place, OUT, head);
            row.in = query + start_of(&grid, &place, IN, head);
            row.out_stride = grid.axis[0].stride[OUT];
            row.in_stride = grid.axis[0].stride[IN];
            row.size = args.rows.size;
        } else if (head < (offset_t)args.first_value) {
            head -= (offset_t)args.first_key;
            row.out = key_out + start_of(&grid, &place, KEY_OUT, head);
            row.in = key + start_of(&grid, &place, KEY, head);
            row.out_stride = grid.axis[0].stride[KEY_OUT];
            row.in_stride = grid.axis[0].stride[KEY];
            row.size = args.key_size;
        } else {
            head -= (offset_t)args.first_value;
            row.out = value_out + start_of(&grid, &place, VALUE_OUT, head);
            row.in = value + start_of(&grid, &place, VALUE, head);
            row.out_stride = grid.axis[0].stride[VALUE_OUT];
            row.in_stride = grid.axis[0].stride[VALUE];
            row.size = args.value_size;
            row.pairs = 0;
        }
        row.cosines = cosines + start_of(&grid, &place, COS, head);
        row.sines = sines + start_of(&grid, &place, SIN, head);
        turn_stretch(&grid, stretch, &row, args.rows.interleaved);
    }
}
