/* Writes the base with some of its slices replaced by the source's, in one pass. All three are
 * dense. Each is made of sheets, a sheet of slices, and a slice of columns. The output is walked as
 * one long row of aligned packs, and a sheet is no shorter than a pack.
 *
 * The origin of a slice is its number in the source, or negative if the base's stays. */
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

#if ORIGINS == CLGI_MARKED
typedef char origin_t;
#else
typedef int origin_t;
#endif

/* Where a pack starts. */
typedef struct {
    offset_t sheet, slice, column;
    offset_t left; /* the outputs from there on */
} spot_t;

INLINE offset_t origin_of(global const origin_t *origins, const clgi_inlay_args *args,
                          offset_t slice) {
    if (ORIGINS != CLGI_EVENLY)
        return origins[slice];
    offset_t past_start = slice - (offset_t)args->start, origin = max(past_start, (offset_t)0);
    peel(&origin, args->step);
    bool hit = origin * (offset_t)args->step.value == past_start;
    return hit && origin < (offset_t)args->source_slices ? origin : -1;
}

/* Whether a quick look shows that a pack keeps the base. */
INLINE bool is_clear_of_source(const clgi_inlay_args *args, spot_t spot) {
    offset_t last = args->start + (args->source_slices - 1) * args->step.value;
    bool after = spot.slice > last && spot.slice + PACK <= (offset_t)args->slices.value;
    return ORIGINS == CLGI_EVENLY && (spot.slice + PACK <= (offset_t)args->start || after);
}

/* How many slices past the pack's first a lane lies. A slice wider than a pack counts as its last
 * PACK columns, so the numbers are small, and a short reciprocal of that width serves to divide by
 * it. */
INLINE int slices_further(const clgi_inlay_args *args, spot_t spot, int lane) {
    offset_t skipped = max((offset_t)args->columns.value - PACK, (offset_t)0);
    int first = max(spot.column - skipped, (offset_t)0);
    return (first + lane) * (int)args->narrow_reciprocal >> CLGI_NARROW_SHIFT;
}

/* Replaces the lanes of a pack that may cross slices, and if it `may_wrap`, the end of its sheet.
 * Returns whether there were any. */
INLINE bool replace_lanes(out_pack *pack, global const OUT_T *source,
                          global const origin_t *origins, const clgi_inlay_args *args, spot_t spot,
                          bool may_wrap) {
    offset_t columns = args->columns.value, slices = args->slices.value;
    out_lanes kept = {.pack = *pack};
    OUT_T results[PACK];
    bool any = false;
    source += spot.sheet * (offset_t)args->source_slices * columns + spot.column;
    ANCHOR(source);
    FOR_EACH_LANE (lane) {
        int further = slices_further(args, spot, lane);
        bool wraps = may_wrap && spot.slice + further >= slices;
        offset_t origin = origin_of(origins, args, spot.slice + further - (wraps ? slices : 0));
        bool replaced = origin >= 0 && (!wraps || lane < spot.left);
        origin += wraps ? (offset_t)args->source_slices : 0;
        results[lane] = kept.lane[lane];
        if (replaced)
            results[lane] = ORIGINS == CLGI_MARKED ? (OUT_T)args->fill
                                                   : source[(origin - further) * columns + lane];
        any |= replaced;
    }
    *pack = pack_lanes(results);
    return any;
}

KERNEL void map_inlay(global OUT_T *out, global const OUT_T *base, global const OUT_T *source,
                      global const origin_t *origins, grid_t grid, clgi_inlay_args args) {
    offset_t count = grid.axis[0].size, columns = args.columns.value;
    /* A quicker way is not worth taking where a work-item's neighbours would take the slower. */
    bool short_slices = columns < 4 * PACK;
    bool short_sheets = columns * (offset_t)args.slices.value < 64 * PACK;
    out += grid.offset[OUT];
    base += args.base_offset;
    source += args.source_offset;
    ANCHOR(origins);
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (position, stretch, &grid, out) {
            spot_t spot = {.sheet = position, .left = count - position};
            spot.column = peel(&spot.sheet, args.columns);
            spot.slice = peel(&spot.sheet, args.slices);
            bool in_one_slice = !short_slices && spot.column + PACK <= columns;
            offset_t origin = in_one_slice ? origin_of(origins, &args, spot.slice) : -1;
            bool changes = origin >= 0;

            /* A pack within one slice comes whole from the source or the base. Any other starts as
             * the base's. The fill stands in for whichever of the two is missing. */
            out_pack pack = pack_of(args.fill);
            offset_t source_slice = origin + spot.sheet * (offset_t)args.source_slices;
            if (changes && ORIGINS != CLGI_MARKED)
                pack = load_out(source + (source_slice * columns + spot.column), 1, 0, PACK);
            if (!changes && args.has_base && !(in_one_slice && args.in_place))
                pack = load_out(base, 1, position, count);
            bool may_wrap = short_sheets || spot.slice + slices_further(&args, spot, PACK - 1) >=
                                                (offset_t)args.slices.value;
            if (!in_one_slice && !is_clear_of_source(&args, spot))
                changes = may_wrap ? replace_lanes(&pack, source, origins, &args, spot, true)
                                   : replace_lanes(&pack, source, origins, &args, spot, false);
            if (changes || !args.in_place)
                store_out(out, 1, position, count, pack);
        }
    }
}
