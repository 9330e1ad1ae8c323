/* Each output is the input where the condition is not zero, else the other. With CONSTANT_INPUT,
 * `args.fill` stands in for the input. */
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

typedef LANES_OF(CONDITION_T, CONDITION_PACK_T) condition_lanes;
DEFINE_LOAD(load_condition, CONDITION_T, CONDITION_PACK_T, condition_lanes)

INLINE out_pack choose(condition_lanes holds, in_lanes yes, in_lanes no) {
#if PACK == 1
    return holds.pack ? yes.pack : no.pack;
#else
    VECTOR(OUT_T) mask = JOIN(convert_, VECTOR(OUT_T))(holds.vector != (CONDITION_T)0);
    out_lanes chosen = {.vector = select(no.vector, yes.vector, mask)};
    return chosen.pack;
#endif
}

KERNEL void map_where(global OUT_T *out, global const IN_T *in, global const CONDITION_T *condition,
                      global const IN_T *other, grid_t grid, clgi_map_args args) {
    const axis_t columns = grid.axis[0];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    condition += grid.offset[CONDITION];
    other += grid.offset[OTHER];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global OUT_T *to = out + row.at[OUT];
        FOR_EACH_PACK (column, stretch, &grid, to) {
            condition_lanes holds = {.pack = load_condition(condition + row.at[CONDITION],
                                                            columns.stride[CONDITION], column,
                                                            columns.size)};
            in_lanes yes = {.pack = CONSTANT_INPUT ? pack_of(args.fill)
                                                   : load_in(in + row.at[IN], columns.stride[IN],
                                                             column, columns.size)};
            in_lanes no = {.pack = load_in(other + row.at[OTHER], columns.stride[OTHER], column,
                                           columns.size)};
            store_out(to, columns.stride[OUT], column, columns.size, choose(holds, yes, no));
        }
    }
}
