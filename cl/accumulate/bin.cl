/* Bins, for lines with more destinations than local memory holds. A scattered write to global
 * memory costs as much as a whole run does. So a line's destinations are cut into bins that fit,
 * and its sources into tiles. accumulate_bin_tiles sorts each tile by bin, and accumulate_bins then
 * finds a bin's sources in one run per tile.
 *
 * Lines that lie side by side count as one: axis 0 of the grid has their columns, and axis 1 their
 * sources. */
#pragma once

#include "accumulate/args.h"
#include "lib/grid.cl"

/* A source, and its destination's slot in the bin. */
#if IN_BYTES == 4
typedef ulong binned_t;
#else
typedef uint binned_t;
#endif

#define HALF_BITS (4 * sizeof(binned_t))

INLINE binned_t binned(IN_T element, int slot) {
#if IN_BYTES == 4
    uint bits = as_uint(element);
#else
    ushort bits = element;
#endif
    return (binned_t)slot << HALF_BITS | bits;
}

INLINE int slot_of(binned_t entry) {
    return entry >> HALF_BITS;
}

INLINE IN_T element_of(binned_t entry) {
#if IN_BYTES == 4
    return JOIN(as_, IN_T)((uint)entry);
#else
    return entry;
#endif
}

/* Where a tile's list of the starts of its runs begins. The list ends with its last run's end. */
INLINE long list_of(const clgi_bins_args *args, offset_t line, offset_t tile) {
    return (line * args->tiles.value + tile) * (args->bins.value + 1);
}
