/* A group keeps one line's destinations in a table in local memory, combines the line's sources
 * into it, and writes it out once. The grid's rows are the lines.
 *
 * A line too long for the table is cut into slices, whose groups each read all of its sources.
 * If lines are few, their sources are cut into chunks, whose tables accumulate_merge combines. */
#include "lib/fault.cl"
#include "lib/packs.cl"
#include "lib/reduce.cl"

/* One pack of sources, on its way into the table. */
typedef struct {
    sum_t value[PACK];
    int slot[PACK];
    uint waiting; /* a bit per lane */
} batch_t;

#define TICKET_BITS 14 /* GROUP * PACK at their largest */

/* Without atomic sums, the group settles a batch in rounds: sources bid for their slot, and the
 * earliest one wins it. So each slot takes its sources in order. A bid starts with the round's
 * number, which outbids whatever earlier rounds left behind. */
INLINE void settle_in_order(batch_t *batch, local sum_t *table, local uint *bids, int slots,
                            local uint *unsettled, uint *round) {
    uint ticket = (1 << TICKET_BITS) - 1 - MEMBER * PACK;
    do {
        ++*round;
        uint bid = *round << TICKET_BITS | ticket;
        FOR_EACH_LANE (lane)
            if (batch->waiting >> lane & 1)
                atomic_max(bids + batch->slot[lane], bid - lane);
        SYNC_GROUP();
        FOR_EACH_LANE (lane) {
            int slot = batch->slot[lane];
            if (batch->waiting >> lane & 1 && bids[slot] == bid - lane) {
                table[slot] = combine(table[slot], batch->value[lane]);
                batch->waiting ^= 1 << lane;
            }
        }
        if (batch->waiting)
            atomic_xchg(unsettled, *round);
        SYNC_GROUP();
    } while (*unsettled == *round);

    /* Start again well before the round's number runs out of bits. */
    bool restart = *round >> (31 - TICKET_BITS);
    FOR_GROUP (slot, restart ? slots : 0)
        bids[slot] = 0;
    *round = restart ? 0 : *round;
    SYNC_GROUP();
    if (restart && MEMBER == 0)
        *unsettled = 0;
}

/* A group of one simply takes its sources in order. One comparison checks most indices. */
INLINE void combine_alone(local sum_t *table, offset_t low, int size, global const IN_T *from,
                          global const INDEX_T *indices, offset_t count,
                          const clg_accumulate_args *args, long *bad) {
#pragma unroll 1
    for (offset_t i = 0; i < count; i++) {
        long index = indices[i * (offset_t)args->index_stride];
        ulong slot = (ulong)wrapped(args->target, index) - low;
        offset_t elsewhere;
        if (slot < (ulong)size)
            table[slot] = combine(
                table[slot], contribution(from[i * (offset_t)args->source_stride], args->alpha));
        else
            resolve(args->target, index, &elsewhere, bad);
    }
}

INLINE void start_table(local sum_t *table, global const OUT_T *base, offset_t stride, int size) {
    FOR_GROUP_PACKS (column, size, base) {
        out_lanes lanes = {load_out(base, stride, column, size)};
        FOR_EACH_LANE (lane)
            if (lane_exists(column, lane, size))
                table[column + lane] = widen(lanes.lane[lane]);
    }
}

KERNEL void accumulate_table(global OUT_T *out, global const IN_T *source,
                             global const INDEX_T *index, global const OUT_T *base,
                             global sum_t *partials, global clg_fault *fault, clg_grid grid,
                             clg_accumulate_args args, local uint4 *memory) {
    local uint unsettled;
    int copies = args.copies, pitch = (int)args.slice_size | (copies > 1), slots = copies * pitch;
    local sum_t *table = (local sum_t *)memory;
    local uint *bids = (local uint *)(table + slots);
    int own_copy = (MEMBER & (copies - 1)) * pitch;
    long bad = 0;

    FOR_EACH_TASK (task, grid.rows * args.slices.value * args.chunks.value) {
        offset_t line = task;
        offset_t low = peel(&line, args.slices) * (offset_t)args.slice_size;
        offset_t chunk = peel(&line, args.chunks), first = chunk * (offset_t)args.chunk_size;
        int size = min((offset_t)args.slice_size, (offset_t)args.target.bound - low);
        offset_t count = min((offset_t)args.chunk_size, (offset_t)args.count - first);
        place_t row = locate(&grid, line);

        int started = chunk == 0 ? size : 0;
        if (args.has_base) {
            row.at[CLG_BASE] += low * (offset_t)args.base_stride;
            start_table(table, base + grid.offset[CLG_BASE] + row.at[CLG_BASE], args.base_stride,
                        started);
        } else {
            FOR_GROUP (slot, started)
                table[slot] = 0;
        }
        FOR_GROUP (slot, slots - started)
            table[started + slot] = identity();
#if !ATOMIC && GROUP > 1
        uint round = 0;
        FOR_GROUP (slot, slots)
            bids[slot] = 0;
        if (MEMBER == 0)
            unsettled = 0;
#endif
        SYNC_GROUP();

        global const IN_T *from =
            source + grid.offset[CLG_IN] + (row.at[CLG_IN] + first * (offset_t)args.source_stride);
        global const INDEX_T *indices = index + grid.offset[CLG_INDEX] +
                                        (row.at[CLG_INDEX] + first * (offset_t)args.index_stride);
#if GROUP == 1
        combine_alone(table, low, size, from, indices, count, &args, &bad);
#else
        for (offset_t start = 0; start < count; start += GROUP * PACK) {
            offset_t column = start + MEMBER * PACK;
            batch_t batch = {{0}, {0}, 0};
            if (column < count) {
                index_lanes picks = {load_index(indices, args.index_stride, column, count)};
                in_lanes lanes = {load_in(from, args.source_stride, column, count)};
                FOR_EACH_LANE (lane) {
                    offset_t position;
                    bool good = resolve(args.target, picks.lane[lane], &position, &bad);
                    good &= lane_exists(column, lane, count);
                    good &= position >= low && position - low < size;
                    batch.waiting |= (uint)good << lane;
                    batch.slot[lane] = own_copy + (int)(position - low);
                    batch.value[lane] = contribution(lanes.lane[lane], args.alpha);
                }
            }
#if ATOMIC
            FOR_EACH_LANE (lane)
                if (batch.waiting >> lane & 1)
                    combine_local(table + batch.slot[lane], batch.value[lane]);
#else
            settle_in_order(&batch, table, bids, slots, &unsettled, &round);
#endif
        }
#endif
        SYNC_GROUP();

        FOR_GROUP (slot, copies > 1 ? size : 0)
            for (int copy = 1; copy < copies; copy++)
                table[slot] = combine(table[slot], table[copy * pitch + slot]);
        SYNC_GROUP();

        if (args.chunks.value > 1) {
            long at = (line * args.chunks.value + chunk) * args.target.bound + low;
            FOR_GROUP (slot, size)
                partials[at + slot] = table[slot];
        } else {
            global OUT_T *to =
                out + grid.offset[CLG_OUT] + (row.at[CLG_OUT] + low * (offset_t)args.out_stride);
            FOR_GROUP_PACKS (column, size, to) {
                out_lanes lanes;
                FOR_EACH_LANE (lane)
                    lanes.lane[lane] = narrow(table[lane_column(column, lane, size)]);
                store_out(to, args.out_stride, column, size, lanes.pack);
            }
        }
        SYNC_GROUP();
    }
    report_bad_index(fault, args.target, bad);
}
