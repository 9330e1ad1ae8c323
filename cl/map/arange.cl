/* Output i is start + i * step. That is worked out in the dtype of IN, which has no elements. */
#include "lib/cast.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

INLINE IN_T term(clgi_arange_args args, offset_t i) {
#if IN_DTYPE == FLOAT64
    return as_double(args.start) + as_double(args.step) * i;
#elif IN_DTYPE == FLOAT32
    return as_float((uint)args.start) + as_float((uint)args.step) * i;
#else
    return args.start + args.step * (ulong)i;
#endif
}

KERNEL void map_arange(global OUT_T *out, grid_t grid, clgi_arange_args args) {
    const axis_t columns = grid.axis[0];
    out += grid.offset[OUT];
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (column, stretch, &grid, out) {
            OUT_T results[PACK];
            FOR_EACH_LANE (lane)
                results[lane] = cast(term(args, column + lane));
            store_out(out, columns.stride[OUT], column, columns.size, pack_lanes(results));
        }
    }
}
