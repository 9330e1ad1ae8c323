/* Copying and filling a run. With CONTIGUOUS a run is one long span of a row, which is moved by a
 * loop that checks nothing, since on a CPU the checks round a pack cost more than moving it.
 * ALIGNED is 0 then. */
#pragma once

#include "lib/convert.cl"

/* How far ahead a row is announced. A CPU's own prefetcher stops at the end of each page. */
#define PREFETCH_BYTES 1024

/* The columns of a run. */
#define RUN_SPAN(run, grid, row)                                                                   \
    ((span_t){max(FIRST_COLUMN(run, grid, row), (offset_t)0),                                      \
              min(FIRST_COLUMN(run, grid, row) + run.count * PACK, COLUMNS(grid))})

/* Covers `count` columns, PACK at least, with whole packs. All but the first and the last are
 * aligned, and those two overlap their neighbours. */
#define FOR_EACH_WHOLE_PACK(column, count, row)                                                    \
    for (offset_t column = 0, next_ = PACK - LEAD(row, PACK - 1), last_ = (count)-PACK;            \
         column <= last_; column = column < last_ ? min(next_, last_) : next_, next_ += PACK)

#define FOR_EACH_ELEMENT(column, count)                                                            \
    _Pragma("nounroll") for (offset_t column = 0; column < (count); column++)

INLINE void fill_span(global OUT_T *to, offset_t to_stride, OUT_T value, offset_t count) {
    if (count < PACK) {
        FOR_EACH_ELEMENT (column, count)
            to[column * to_stride] = value;
        return;
    }
    FOR_EACH_WHOLE_PACK (column, count, to)
        store_out(to + column * (PACK == 1 ? to_stride : 1), 1, 0, PACK, pack_of(value));
}

INLINE void copy_packs(global OUT_T *to, global const IN_T *from, offset_t stride, offset_t count) {
    FOR_EACH_WHOLE_PACK (column, count, to) {
        PREFETCH(from + (column + PREFETCH_BYTES / IN_BYTES) * stride);
        store_out(to + column, 1, 0, PACK,
                  cast_pack(load_in(from + column * stride, stride, 0, PACK)));
    }
}

INLINE void copy_span(global OUT_T *to, offset_t to_stride, global const IN_T *from,
                      offset_t stride, offset_t count) {
    bool in_packs = PACK > 1 && count >= PACK;
    if (in_packs && stride == 1)
        copy_packs(to, from, 1, count);
    else if (in_packs && stride == -1)
        copy_packs(to, from, -1, count);
    else if (in_packs && stride == 0)
        fill_span(to, 1, cast(*from), count);
    else
        FOR_EACH_ELEMENT (column, count)
            to[column * to_stride] = cast(from[column * stride]);
}

/* `to` and `from` are the run's rows in the grid's output and input. */
INLINE void copy_run(global OUT_T *to, global const IN_T *from, const clg_grid *grid, run_t run) {
    offset_t to_stride = COLUMN_STRIDE(*grid, CLG_OUT), stride = COLUMN_STRIDE(*grid, CLG_IN);
#if CONTIGUOUS
    span_t span = RUN_SPAN(run, *grid, to);
    copy_span(to + span.first * to_stride, to_stride, from + span.first * stride, stride,
              span.end - span.first);
#else
    FOR_EACH_PACK (column, run, *grid, to)
        store_out(to, to_stride, column, COLUMNS(*grid),
                  cast_pack(load_in(from, stride, column, COLUMNS(*grid))));
#endif
}
