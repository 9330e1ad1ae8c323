/* A group keeps one line's destinations in a table in local memory, combines the line's sources
 * into it, and writes it out once. The grid's rows are the lines.
 *
 * A line too long for the table is cut into bands, whose groups each read all of its sources.
 * If lines are few, their sources are cut into chunks, whose tables accumulate_merge combines. */
#include "accumulate/combine.cl"
#include "lib/grid.cl"
#include "lib/index.cl"
#include "lib/packs.cl"
#if ATOMIC
#include "accumulate/combine_atomically.cl"
#endif

/* One pack of sources, on its way into the table. */
typedef struct {
    sum_t value[PACK];
    int slot[PACK];
    uint waiting; /* a bit per lane */
} arrivals_t;

#define BIDS (!ATOMIC && GROUP > 1)
#define TICKET_BITS 14 /* GROUP * PACK at their largest */

/* Without atomic sums, the group settles its arrivals in rounds: sources bid for their slot, and
 * the earliest one wins it. So each slot takes its sources in order. A bid starts with the round's
 * number, which outbids whatever earlier rounds left behind. */
INLINE void settle_in_order(arrivals_t *arrivals, local sum_t *table, local uint *bids, int slots,
                            local uint *unsettled, uint *round) {
    uint ticket = (1 << TICKET_BITS) - 1 - MEMBER * PACK;
    do {
        ++*round;
        uint bid = *round << TICKET_BITS | ticket;
        FOR_EACH_LANE (lane)
            if (arrivals->waiting >> lane & 1)
                atomic_max(bids + arrivals->slot[lane], bid - lane);
        sync_group();
        FOR_EACH_LANE (lane) {
            int slot = arrivals->slot[lane];
            if (arrivals->waiting >> lane & 1 && bids[slot] == bid - lane) {
                table[slot] = combine(table[slot], arrivals->value[lane]);
                arrivals->waiting ^= 1 << lane;
            }
        }
        if (arrivals->waiting)
            atomic_xchg(unsettled, *round);
        sync_group();
    } while (*unsettled == *round);

    /* Start again well before the round's number runs out of bits. */
    bool restart = *round >> (31 - TICKET_BITS);
    FOR_GROUP (slot, restart ? slots : 0)
        bids[slot] = 0;
    *round = restart ? 0 : *round;
    sync_group();
    if (restart && MEMBER == 0)
        *unsettled = 0;
}

/* A group of one simply takes its sources in order. One comparison checks most indices. */
INLINE void combine_alone(local sum_t *table, offset_t low, int size, global const IN_T *from,
                          global const INDEX_T *indices, offset_t count,
                          const clgi_accumulate_args *args, long *bad) {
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
        out_lanes lanes = {.pack = load_out(base, stride, column, size)};
        FOR_EACH_LANE (lane)
            if (lane_exists(column, lane, size))
                table[column + lane] = widen(lanes.lane[lane]);
    }
}

KERNEL void accumulate_table(global OUT_T *out, global const IN_T *source,
                             global const INDEX_T *index, global const OUT_T *base,
                             global sum_t *partials, global clgi_fault *fault, grid_t grid,
                             clgi_accumulate_args args, local uint4 *memory) {
    /* Copies lie an odd number of slots apart, so that they start in different banks. */
    int copies = args.copies, pitch = (int)args.band_size | (copies > 1), slots = copies * pitch;
    local sum_t *table = (local sum_t *)memory;
#if BIDS
    local uint unsettled;
    local uint *bids = (local uint *)(table + slots);
#endif
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    base += grid.offset[BASE];

    FOR_EACH_TASK_OF (task, &grid) {
        offset_t line = task;
        offset_t low = peel(&line, args.bands) * (offset_t)args.band_size;
        offset_t chunk = peel(&line, args.chunks), first = chunk * (offset_t)args.chunk_size;
        int size = min((offset_t)args.band_size, (offset_t)args.target.bound - low);
        offset_t count = min((offset_t)args.chunk_size, (offset_t)args.count - first);
        place_t row = locate(&grid, line);

        /* Only the first copy of the first chunk's table starts from the destinations' values. */
        int started = chunk == 0 ? size : 0;
        if (args.has_base) {
            row.at[BASE] += low * (offset_t)args.base_stride;
            start_table(table, base + row.at[BASE], args.base_stride, started);
        } else {
            FOR_GROUP (slot, started)
                table[slot] = 0;
        }
        FOR_GROUP (slot, slots - started)
            table[started + slot] = identity();
#if BIDS
        uint round = 0;
        FOR_GROUP (slot, slots)
            bids[slot] = 0;
        if (MEMBER == 0)
            unsettled = 0;
#endif
        sync_group();

        global const IN_T *from = source + (row.at[IN] + first * (offset_t)args.source_stride);
        global const INDEX_T *indices =
            index + (row.at[INDEX] + first * (offset_t)args.index_stride);
#if GROUP == 1
        combine_alone(table, low, size, from, indices, count, &args, &bad);
#else
        int own_copy = (MEMBER & (copies - 1)) * pitch;
        for (offset_t start = 0; start < count; start += GROUP * PACK) {
            offset_t column = start + MEMBER * PACK;
            arrivals_t arrivals = {.waiting = 0};
            if (column < count) {
                index_lanes picks = {.pack = load_index(indices, args.index_stride, column, count)};
                in_lanes lanes = {.pack = load_in(from, args.source_stride, column, count)};
                KEEP_LOADS_ABOVE();
                FOR_EACH_LANE (lane) {
                    offset_t position;
                    bool good = resolve(args.target, picks.lane[lane], &position, &bad);
                    good &= lane_exists(column, lane, count);
                    good &= position >= low && position - low < size;
                    arrivals.waiting |= (uint)good << lane;
                    arrivals.slot[lane] = own_copy + (int)(position - low);
                    arrivals.value[lane] = contribution(lanes.lane[lane], args.alpha);
                }
            }
#if ATOMIC
            FOR_EACH_LANE (lane)
                if (arrivals.waiting >> lane & 1)
                    combine_local(table + arrivals.slot[lane], arrivals.value[lane]);
#else
            settle_in_order(&arrivals, table, bids, slots, &unsettled, &round);
#endif
        }
#endif
        sync_group();

        /* The copies become one. */
        FOR_GROUP (slot, copies > 1 ? size : 0)
            for (int copy = 1; copy < copies; copy++)
                table[slot] = combine(table[slot], table[copy * pitch + slot]);

        /* Each member copies out the slots that it merged, so that needs no barrier; the packs
         * below do. There are two ifs, since PoCL 5 crashes on an else here. */
        if (args.chunks.value > 1) {
            long at = (line * args.chunks.value + chunk) * args.target.bound + low;
            FOR_GROUP (slot, size)
                partials[at + slot] = table[slot];
        }
        sync_group();
        if (args.chunks.value <= 1) {
            global OUT_T *to = out + (row.at[OUT] + low * (offset_t)args.out_stride);
            FOR_GROUP_PACKS (column, size, to) {
                OUT_T results[PACK];
                FOR_EACH_LANE (lane)
                    results[lane] = narrow(table[lane_column(column, lane, size)]);
                store_out(to, args.out_stride, column, size, pack_lanes(results));
            }
        }
        sync_group();
    }
    report_bad_index(fault, args.target, bad);
}
