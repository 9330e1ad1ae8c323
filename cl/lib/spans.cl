/* Copying and filling a stretch. With CONTIGUOUS a stretch is one long span of a row, which is
 * moved by a loop that checks nothing, since on a CPU the checks round a pack cost more than moving
 * it. ALIGNED is 0 then. */
#pragma once

#include "lib/convert_packs.cl"
#include "lib/walk.cl"

/* How far ahead a row is announced. A CPU's own prefetcher stops at the end of each page. */
#define PREFETCH_BYTES 1024

/* Covers a span of PACK columns or more with whole packs. All but the first and the last are
 * aligned, and those two overlap their neighbours. */
typedef struct {
    offset_t column, next, last; /* where this pack starts, the next aligned one, and the last */
} cover_t;

INLINE cover_t first_pack(global const OUT_T *start, offset_t count) {
    cover_t cover = {.column = 0, .next = PACK - LEAD(start), .last = count - PACK};
    return cover;
}

INLINE void next_pack(cover_t *cover) {
    cover->column = cover->column < cover->last ? min(cover->next, cover->last) : cover->next;
    cover->next += PACK;
}

INLINE void fill_span(global OUT_T *to, offset_t to_stride, OUT_T value, offset_t count) {
    if (count < PACK || (PACK > 1 && to_stride != 1)) {
#pragma nounroll
        for (offset_t column = 0; column < count; column++)
            to[column * to_stride] = value;
        return;
    }
    for (cover_t c = first_pack(to, count); c.column <= c.last; next_pack(&c))
        store_out(to + c.column * (PACK == 1 ? to_stride : 1), 1, 0, PACK, pack_of(value));
}

INLINE void copy_packs(global OUT_T *to, global const IN_T *from, offset_t stride, offset_t count) {
    for (cover_t c = first_pack(to, count); c.column <= c.last; next_pack(&c)) {
        PREFETCH(from + (c.column + PREFETCH_BYTES / IN_BYTES) * stride);
        store_out(to + c.column, 1, 0, PACK,
                  cast_pack(load_in(from + c.column * stride, stride, 0, PACK)));
    }
}

/* Each usual stride gets a loop of its own, in which it is a constant. */
INLINE void copy_span(global OUT_T *to, offset_t to_stride, global const IN_T *from,
                      offset_t stride, offset_t count) {
    bool in_packs = PACK > 1 && count >= PACK && to_stride == 1;
    if (in_packs && stride == 1) {
        copy_packs(to, from, 1, count);
    } else if (in_packs && stride == -1) {
        copy_packs(to, from, -1, count);
    } else if (in_packs && stride == 0) {
        fill_span(to, 1, cast(*from), count);
    } else {
#pragma nounroll
        for (offset_t column = 0; column < count; column++)
            to[column * to_stride] = cast(from[column * stride]);
    }
}

/* `to` and `from` are the stretch's rows in the output and the input. */
INLINE void copy_stretch(global OUT_T *to, global const IN_T *from, const grid_t *grid,
                         stretch_t stretch) {
    const axis_t columns = grid->axis[0];
#if CONTIGUOUS
    span_t span = columns_of(grid, stretch, LEAD(to));
    copy_span(to + span.first * columns.stride[OUT], columns.stride[OUT],
              from + span.first * columns.stride[IN], columns.stride[IN], span.end - span.first);
#else
    FOR_EACH_PACK (start, stretch, grid, to) {
        offset_t column = moved_inside(start, columns.size);
        store_whole(
            to, columns.stride[OUT], column,
            cast_pack(load_in(from + column * columns.stride[IN], columns.stride[IN], 0, PACK)));
    }
#endif
}
