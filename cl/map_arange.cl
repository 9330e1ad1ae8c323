/* Output i is start + i * step, worked out in IN_T. */
#include "lib/number.cl"
#include "lib/packs.cl"

INLINE IN_T term(clg_arange_args args, offset_t i) {
#if IN_DTYPE == FLOAT64
    return as_double(args.start) + as_double(args.step) * i;
#elif IN_DTYPE == FLOAT32
    return as_float((uint)args.start) + as_float((uint)args.step) * i;
#else
    return args.start + args.step * (ulong)i;
#endif
}

KERNEL void map_arange(global OUT_T *out, clg_grid grid, clg_arange_args args) {
    out += grid.offset[CLG_OUT];
    FOR_EACH_RUN (run, grid) {
        FOR_EACH_PACK (column, run, grid, out) {
            out_lanes lanes;
            FOR_EACH_LANE (lane)
                lanes.lane[lane] = cast(term(args, column + lane));
            store_out(out, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), lanes.pack);
        }
    }
}
