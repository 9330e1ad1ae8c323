/* How accumulate_grouped combines rows on a CPU: a block of columns stays in the nearest cache,
 * and each source is read from start to end while one that comes ROWS_AHEAD later is prefetched. */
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

/* Moves the block to the columns of `span` from `first` on, and says whether there are any. */
INLINE bool move_block(block_t *block, span_t span, offset_t first) {
    block->first = first;
    block->columns = min(span.end - first, (offset_t)BLOCK);
    return block->columns > 0;
}

/* How many of a block's packs are whole accesses to a row with this stride. */
INLINE int whole_packs(const block_t *block, offset_t stride) {
    return PACK > 1 && stride == 1 ? block->columns / PACK : 0;
}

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
#pragma nounroll
    for (int lane = packs * PACK; lane < block->columns; lane++)
        block->sums.lane[lane] = widen(row[lane * stride]);
}

INLINE void store_block(global OUT_T *row, offset_t stride, const block_t *block) {
    int packs = whole_packs(block, stride);
    row += block->first * stride;
    for (int i = 0; i < packs; i++)
        store_out(row + i * PACK, 1, 0, PACK, narrow_pack(block->sums.pack[i]));
#pragma nounroll
    for (int lane = packs * PACK; lane < block->columns; lane++)
        row[lane * stride] = narrow(block->sums.lane[lane]);
}

INLINE void combine_source(block_t *block, bucket_t bucket, int entry, offset_t stride,
                           const clgi_accumulate_args *args) {
    global const IN_T *start = bucket.sources + block->first * stride;
    global const IN_T *row =
        start + source_of(bucket.entries[entry]) * (offset_t)args->source_stride;
    offset_t later = source_of(bucket.entries[min(entry + ROWS_AHEAD, (int)args->count - 1)]);
    global const IN_T *ahead = start + later * (offset_t)args->source_stride;
    int packs = whole_packs(block, stride);
    for (int i = 0; i < packs; i++) {
        PREFETCH(ahead + i * PACK);
        sums_t value = contributions(load_in(row + i * PACK, 1, 0, PACK), args->alpha);
        block->sums.pack[i] = COMBINE(block->sums.pack[i], value);
    }
    PREFETCH(ahead + (block->columns - 1) * stride);
#pragma nounroll
    for (int lane = packs * PACK; lane < block->columns; lane++)
        block->sums.lane[lane] =
            combine(block->sums.lane[lane], contribution(row[lane * stride], args->alpha));
}

INLINE void combine_bucket(block_t *block, bucket_t bucket, const grid_t *grid,
                           const clgi_accumulate_args *args) {
    int size = args->chunk_size;
    for (int entry = bucket.first; entry < bucket.end;) {
        if ((entry & (size - 1)) != 0 || bucket.end - entry < size) {
            combine_source(block, bucket, entry++, grid->axis[0].stride[IN], args);
            continue;
        }
        global const sum_t *chunk = bucket.chunks + entry / size * chunk_pitch(grid) + block->first;
        for (int lane = 0; lane < block->columns; lane++)
            block->sums.lane[lane] = combine(block->sums.lane[lane], chunk[lane]);
        entry += size;
    }
}

INLINE void write_chunk(global sum_t *to, bucket_t bucket, stretch_t stretch, const grid_t *grid,
                        const clgi_accumulate_args *args) {
    span_t span = columns_of(grid, stretch, LEAD(bucket.sources));
    block_t block;
    for (offset_t first = span.first; move_block(&block, span, first); first += BLOCK) {
        fill_block(&block, identity());
        for (int entry = bucket.first; entry < bucket.end; entry++)
            combine_source(&block, bucket, entry, grid->axis[0].stride[IN], args);
        for (int lane = 0; lane < block.columns; lane++)
            to[block.first + lane] = block.sums.lane[lane];
    }
}

INLINE void write_destination(global OUT_T *to, global const OUT_T *old, bucket_t bucket,
                              stretch_t stretch, const grid_t *grid,
                              const clgi_accumulate_args *args) {
    span_t span = columns_of(grid, stretch, LEAD(to));
    offset_t stride = grid->axis[0].stride[OUT], old_stride = grid->axis[0].stride[BASE];
    if (bucket.first == bucket.end && IN_DTYPE == OUT_DTYPE) {
        offset_t columns = span.end - span.first;
        if (!args->has_base)
            fill_span(to + span.first * stride, stride, 0, columns);
        else if (old != to)
            copy_span(to + span.first * stride, stride,
                      (global const IN_T *)old + span.first * old_stride, old_stride, columns);
        return;
    }
    block_t block;
    for (offset_t first = span.first; move_block(&block, span, first); first += BLOCK) {
        if (args->has_base)
            load_block(&block, old, old_stride);
        else
            fill_block(&block, 0);
        combine_bucket(&block, bucket, grid, args);
        store_block(to, stride, &block);
    }
}
