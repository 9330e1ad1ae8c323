/* The map for a dense output whose rows are too short for packs. The output is walked as one long
 * row (axis 0), and each lane finds its own input from the real axes, which follow. */
#include "lib/cast.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

/* A whole pack that touches two rows at most, so that only those need to be found. */
INLINE out_pack pack_of_two_rows(global const IN_T *in, const grid_t *grid, offset_t position,
                                 OUT_T fill) {
    const axis_t columns = grid->axis[1];
    offset_t row = position, column = peel_axis(&row, columns);
    const place_t first = locate_from(grid, 2, row);
    const place_t second = locate_from(grid, 2, row + (column + PACK > columns.size));
    OUT_T results[PACK];
    FOR_EACH_LANE (lane) {
        bool wraps = column + lane >= columns.size;
        int inside = wraps ? second.inside : first.inside;
        offset_t from = across_edge(columns, column + lane - (wraps ? columns.size : 0), &inside);
        OUT_T element =
            cast(in[(wraps ? second.at[IN] : first.at[IN]) + from * columns.stride[IN]]);
        results[lane] = inside ? element : fill;
    }
    return pack_lanes(results);
}

INLINE out_pack pack_of_any_rows(global const IN_T *in, const grid_t *grid, offset_t position,
                                 OUT_T fill) {
    OUT_T results[PACK];
    FOR_EACH_LANE (lane) {
        place_t place = locate(grid, lane_column(position, lane, grid->axis[0].size));
        OUT_T element = cast(in[place.at[IN]]);
        results[lane] = place.inside ? element : fill;
    }
    return pack_lanes(results);
}

KERNEL void map_flat(global OUT_T *out, global const IN_T *in, grid_t grid, clgi_map_args args) {
    OUT_T fill = element_from_bits(args.fill);
    offset_t count = grid.axis[0].size;
    bool two_rows_will_do = PACK > 2 && grid.axis[1].size >= PACK - 1;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    ANCHOR(in);
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (column, stretch, &grid, out)
            store_out(out, 1, column, count,
                      two_rows_will_do && is_whole_pack(column, count)
                          ? pack_of_two_rows(in, &grid, column, fill)
                          : pack_of_any_rows(in, &grid, column, fill));
    }
}
