/* Repeat counts, in tiles of TILE. Count i stands for a run of that many outputs of value i.
 *
 * The output is cut into pieces at the start of every tile's runs and at every multiple of
 * `piece_size`. So a piece needs one tile of counts, and one giant run makes many pieces. */
#pragma once

#include "expand/args.h"
#include "lib/base.cl"

/* Count `i` as it is stored; 0 past the end. */
INLINE long stored_count(global const COUNTS_T *counts, const clgi_expand_args *args, offset_t i) {
    if (i >= (offset_t)args->count)
        return 0;
    return counts[args->counts_offset + i * (offset_t)args->counts_stride];
}

INLINE long count_at(global const COUNTS_T *counts, const clgi_expand_args *args, offset_t i) {
    return max(stored_count(counts, args, i), 0L);
}

#ifdef GATHERS
/* What run `i` is made of: its number, or with GATHERS that element of `values`. */
INLINE OUT_T value_of(global const OUT_T *values, const clgi_expand_args *args, offset_t i) {
    return GATHERS ? values[args->values_offset + i * (offset_t)args->values_stride] : (OUT_T)i;
}
#endif

typedef struct {
    offset_t tile;       /* `tiles` for the outputs that no run fills */
    offset_t first, end; /* in the output */
    long tile_start;     /* where the tile's first run starts */
} piece_t;

/* `starts` holds where each tile's runs start, and then their total. The first pieces are those
 * that begin at a multiple of `piece_size`, since each of them may be long. */
INLINE piece_t find_piece(global const long *starts, const clgi_expand_args *args,
                          offset_t number) {
    offset_t tiles = args->tiles, multiples = args->pieces - (tiles + 1);
    long size = args->piece_size, first = number * size;
    piece_t piece;
    piece.tile = number - multiples;
    if (number < multiples) {
        piece.tile = 0;
        for (offset_t high = tiles; piece.tile < high;) {
            offset_t middle = high - (high - piece.tile) / 2;
            bool reached = starts[middle] <= first;
            piece.tile = reached ? middle : piece.tile;
            high = reached ? high : middle - 1;
        }
    }
    piece.tile_start = starts[piece.tile];
    long end = first + size;
    if (number >= multiples) {
        first = min(piece.tile_start, args->size);
        end = (first + size - 1) & -size;
    }
    piece.first = first;
    piece.end = min(min(end, args->size), piece.tile < tiles ? starts[piece.tile + 1] : LONG_MAX);
    piece.end = max(piece.end, piece.first);
    return piece;
}
