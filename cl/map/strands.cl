/* The map for a transpose with a few STRANDS on a CPU, such as the channels of an image. Axis 0
 * runs along the strands and axis 1 counts them. With WEAVES they are rows of the input and lie
 * interleaved in the output; without, the other way round. A work-item shuffles a pack of each in
 * its registers. The last pack moves back to fit. */
#include "lib/convert_packs.cl"
#include "lib/walk.cl"

#define FOR_EACH_STRAND(s)                                                                         \
    UNROLL                                                                                         \
    for (int s = 0; s < STRANDS; s++)

INLINE void shuffle_packs(global OUT_T *to, offset_t to_step, global const IN_T *from,
                          offset_t from_step) {
    OUT_T read[STRANDS * PACK];
    FOR_EACH_STRAND (s) {
        out_lanes lanes = {.pack = cast_pack(load_in(from + s * from_step, 1, 0, PACK))};
        OUT_T elements[PACK];
        JOIN(vstore, PACK)(lanes.vector, 0, elements);
        FOR_EACH_LANE (lane)
            read[WEAVES ? lane * STRANDS + s : s * PACK + lane] = elements[lane];
    }
    FOR_EACH_STRAND (s) {
        OUT_T results[PACK];
        FOR_EACH_LANE (lane)
            results[lane] = read[WEAVES ? s * PACK + lane : lane * STRANDS + s];
        store_out(to + s * to_step, 1, 0, PACK, pack_lanes(results));
    }
}

KERNEL void map_strands(global OUT_T *out, global const IN_T *in, grid_t grid) {
    const axis_t along = grid.axis[0], strands = grid.axis[1];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_from(&grid, 2, stretch.row);
        FOR_EACH_PACK (column, stretch, &grid, out) {
            place_t place = row;
            advance(&place, along, clamp(column, (offset_t)0, along.size - PACK));
            shuffle_packs(out + place.at[OUT], WEAVES ? PACK : strands.stride[OUT],
                          in + place.at[IN], WEAVES ? strands.stride[IN] : PACK);
        }
    }
}
