/* How accumulate_grouped combines rows on a CPU: a block of columns stays in the nearest cache,
 * and each source is read from start to end while one that comes TILE later is prefetched. */
#pragma once

#define BLOCK 1024

typedef struct {
    offset_t first; /* column */
    int columns;
    union {
        sums_t pack[BLOCK / PACK];
        sum_t lane[BLOCK];
    } sums;
} block_t;

#define FOR_EACH_BLOCK(block, span)                                                                \
    for (block.first = span.first;                                                                 \
         (block.columns = min(span.end - block.first, (offset_t)BLOCK)) > 0; block.first += BLOCK)

/* How many of a block's packs are whole accesses to a row with this stride. */
INLINE int whole_packs(const block_t *block, offset_t stride) {
    return PACK > 1 && stride == 1 ? block->columns / PACK : 0;
}

#define FOR_OTHER_LANES(lane, block, packs)                                                        \
    _Pragma("nounroll") for (int lane = (packs)*PACK; lane < (block)->columns; lane++)

INLINE void fill_block(block_t *block, sum_t value) {
    for (int i = 0; i * PACK < block->columns; i++)
        block->sums.pack[i] = value;
}

INLINE void load_block(block_t *block, global const OUT_T *row, offset_t stride) {
    int packs = whole_packs(block, stride);
    row += block->first * stride;
    for (int i = 0; i < packs; i++) {
        PREFETCH(row + i * PACK + PREFETCH_BYTES / OUT_BYTES);
        block->sums.pack[i] = widen_pack(load_out(row + i * PACK, 1, 0, PACK));
    }
    FOR_OTHER_LANES (lane, block, packs)
        block->sums.lane[lane] = widen(row[lane * stride]);
}

INLINE void store_block(global OUT_T *row, offset_t stride, const block_t *block) {
    int packs = whole_packs(block, stride);
    row += block->first * stride;
    for (int i = 0; i < packs; i++)
        store_out(row + i * PACK, 1, 0, PACK, narrow_pack(block->sums.pack[i]));
    FOR_OTHER_LANES (lane, block, packs)
        row[lane * stride] = narrow(block->sums.lane[lane]);
}

INLINE void combine_source(block_t *block, group_t group, int entry, offset_t stride,
                           const clg_accumulate_args *args) {
    global const IN_T *line = group.line + block->first * stride;
    global const IN_T *row = line + SOURCE(group.entries[entry]) * (offset_t)args->source_stride;
    offset_t later = SOURCE(group.entries[min(entry + TILE, (int)args->count - 1)]);
    line += later * (offset_t)args->source_stride;
    int packs = whole_packs(block, stride);
    for (int i = 0; i < packs; i++) {
        PREFETCH(line + i * PACK);
        sums_t value =
            SCALED(widen_pack(cast_pack(load_in(row + i * PACK, 1, 0, PACK))), args->alpha);
        block->sums.pack[i] = COMBINE(block->sums.pack[i], value);
    }
    PREFETCH(line + (block->columns - 1) * stride);
    FOR_OTHER_LANES (lane, block, packs)
        block->sums.lane[lane] =
            combine(block->sums.lane[lane], contribution(row[lane * stride], args->alpha));
}

INLINE void combine_group(block_t *block, group_t group, const clg_grid *grid,
                          const clg_accumulate_args *args) {
    int size = args->chunk_size;
    for (int entry = group.first; entry < group.end;) {
        if ((entry & (size - 1)) != 0 || group.end - entry < size) {
            combine_source(block, group, entry++, COLUMN_STRIDE(*grid, CLG_IN), args);
            continue;
        }
        global const sum_t *chunk = group.chunks + entry / size * CHUNK_PITCH(*grid) + block->first;
        for (int lane = 0; lane < block->columns; lane++)
            block->sums.lane[lane] = combine(block->sums.lane[lane], chunk[lane]);
        entry += size;
    }
}

INLINE void write_chunk(global sum_t *to, group_t group, run_t run, const clg_grid *grid,
                        const clg_accumulate_args *args) {
    span_t span = RUN_SPAN(run, *grid, group.line);
    block_t block;
    FOR_EACH_BLOCK (block, span) {
        fill_block(&block, identity());
        for (int entry = group.first; entry < group.end; entry++)
            combine_source(&block, group, entry, COLUMN_STRIDE(*grid, CLG_IN), args);
        for (int lane = 0; lane < block.columns; lane++)
            to[block.first + lane] = block.sums.lane[lane];
    }
}

INLINE void write_destination(global OUT_T *to, global const OUT_T *old, group_t group, run_t run,
                              const clg_grid *grid, const clg_accumulate_args *args) {
    span_t span = RUN_SPAN(run, *grid, to);
    offset_t stride = COLUMN_STRIDE(*grid, CLG_OUT), old_stride = COLUMN_STRIDE(*grid, CLG_BASE);
    if (group.first == group.end && IN_DTYPE == OUT_DTYPE) {
        offset_t columns = span.end - span.first;
        if (!args->has_base)
            fill_span(to + span.first * stride, stride, 0, columns);
        else if (old != to)
            copy_span(to + span.first * stride, stride,
                      (global const IN_T *)old + span.first * old_stride, old_stride, columns);
        return;
    }
    block_t block;
    FOR_EACH_BLOCK (block, span) {
        if (args->has_base)
            load_block(&block, old, old_stride);
        else
            fill_block(&block, 0);
        combine_group(&block, group, grid, args);
        store_block(to, stride, &block);
    }
}
