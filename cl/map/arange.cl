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

INLINE out_pack terms(clgi_arange_args args, offset_t column) {
    OUT_T results[PACK];
    FOR_EACH_LANE (lane)
        results[lane] = cast(term(args, column + lane));
    return pack_lanes(results);
}

KERNEL void map_arange(global OUT_T *out, grid_t grid, clgi_arange_args args) {
    const axis_t columns = grid.axis[0];
    out += grid.offset[OUT];
    FOR_EACH_STRETCH (stretch, &grid) {
        if (CONTIGUOUS && !STREAM) { /* a CPU's compiler turns this loop's products into sums */
            const span_t span = columns_of(&grid, stretch, LEAD(out));
            for (offset_t i = span.first; i < span.end; i++)
                out[i * (PACK > 1 ? 1 : columns.stride[OUT])] = cast(term(args, i));
            continue;
        }
        FOR_EACH_PACK (column, stretch, &grid, out)
            store_out(out, columns.stride[OUT], column, columns.size, terms(args, column));
    }
}
