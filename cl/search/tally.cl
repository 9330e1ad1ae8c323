/* Counts the elements of each bin. A group counts its share in a table in local memory, and then
 * adds that to the counts. Bins that the table lacks go to the counts at once. Where they are many,
 * a GPU uses the table as a cache, since the frequent ones are likely to come first.
 *
 * Equal elements would queue up at one counter. So the table has several for each bin, and a
 * work-item adds a run of equal bins in one step.
 *
 * With SERIAL, the host has shaped the table for a group of one. GROUP does not tell that, since a
 * driver may grant fewer work-items than were asked for.
 *
 * OUT stands for the input again, since that is the operand whose packs a walk aligns. */
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "search/bins.cl"

#if SERIAL /* it may have any number of elements, and needs no atomics for its table */
typedef ulong counter_t;
#else
typedef uint counter_t;
#endif

/* By the halves of the count, since a device need not have 64-bit atomics. */
INLINE void add_to_count(global long *counts, const clgi_tally_args *args, offset_t bin,
                         counter_t amount) {
    global long *count = counts + args->offset + bin * (offset_t)args->stride;
    if (SERIAL && get_num_groups(0) == 1) {
        *count += amount;
        return;
    }
    volatile global uint *halves = (volatile global uint *)count;
    uint low = amount, before = atomic_add(halves, low);
    uint high = (uint)((ulong)amount >> 32) + (before + low < low);
    if (WIDE && high)
        atomic_add(halves + 1, high);
}

#if !SERIAL
/* In a cache, the first bin to ask for a slot keeps it. The slots' tags follow their counters. */
INLINE offset_t slot_for(local counter_t *table, const clgi_tally_args *args, offset_t bin) {
    if (!args->tag_shift || bin < 0)
        return bin - (offset_t)args->first;
    int slots = args->table_bins, slot = bin & (slots - 1);
    uint tag = (bin >> (int)args->tag_shift) + 1,
         owner = atomic_cmpxchg(table + slots + slot, 0, tag);
    return owner == 0 || owner == tag ? slot : -1;
}

INLINE void add_run(global long *counts, local counter_t *table, const clgi_tally_args *args,
                    offset_t bin, counter_t length) {
    offset_t slot = slot_for(table, args, bin);
    int copies = args->copies;
    if (is_below(slot, args->table_bins))
        atomic_add(table + (int)slot * copies + (MEMBER & (copies - 1)), length);
    else if (bin >= 0)
        add_to_count(counts, args, bin, length);
}
#else
/* A CPU is slow at branches that the data decides. So the table has a spare bin for all others. */
INLINE void add_pack(global long *counts, local counter_t *table, const clgi_tally_args *args,
                     const offset_t found[PACK]) {
    const long first = args->first, table_bins = args->table_bins, copies = args->copies;
    bool beyond = false;
    FOR_EACH_LANE (lane) {
        table[min((ulong)(found[lane] - first), (ulong)table_bins) * copies +
              (lane & (copies - 1))]++;
        beyond |= found[lane] >= first + table_bins;
    }
    if (beyond) {
        FOR_EACH_LANE (lane)
            if (found[lane] >= first + table_bins)
                add_to_count(counts, args, found[lane], 1);
    }
}
#endif

INLINE offset_t bin_in(local const counter_t *table, const clgi_tally_args *args, offset_t slot) {
    if (!args->tag_shift)
        return (offset_t)args->first + slot;
    return ((offset_t)(table[args->table_bins + slot] - 1) << (int)args->tag_shift) + slot;
}

/* FOR_GROUP, but with a start that is no constant even in a group of one. Otherwise PoCL 7 puts
 * barriers of its own into these loops, and then runs the code between them twice. */
#define FOR_TABLE(slot, count)                                                                     \
    for (offset_t slot = get_local_id(0); slot < (offset_t)(count); slot += GROUP)

KERNEL void search_tally(global const IN_T *in, global long *counts, grid_t grid,
                         clgi_tally_args args, local counter_t *table) {
    const axis_t columns = grid.axis[0];
    const bins_t bins = bins_of(&args);
    int copies = args.copies;
    FOR_TABLE (slot, args.tag_shift ? 2 * args.table_bins : (args.table_bins + 1) * copies)
        table[slot] = 0;
    sync_group();

#if !SERIAL
    offset_t run_bin = -1;
    counter_t run_length = 0;
#endif
    FOR_EACH_STRETCH (stretch, &grid) {
        global const IN_T *from = in + grid.offset[IN] + locate_row(&grid, &stretch).at[IN];
        FOR_EACH_PACK (column, stretch, &grid, from) {
            const in_lanes pack = {.pack = load_in(from, columns.stride[IN], column, columns.size)};
            offset_t found[PACK];
            FOR_EACH_LANE (lane) {
                offset_t bin = bin_of(&bins, pack.lane[lane]);
                found[lane] = lane_exists(column, lane, columns.size) ? bin : -1;
            }
#if !SERIAL
            FOR_EACH_LANE (lane) {
                if (found[lane] != run_bin)
                    add_run(counts, table, &args, run_bin, run_length);
                run_length = found[lane] == run_bin ? run_length + 1 : 1;
                run_bin = found[lane];
            }
#else
            add_pack(counts, table, &args, found);
#endif
        }
    }
#if !SERIAL
    add_run(counts, table, &args, run_bin, run_length);
#endif
    sync_group();

    FOR_TABLE (slot, args.table_bins) {
        counter_t sum = 0;
        for (int copy = 0; copy < copies; copy++) /* neighbours start in other banks */
            sum += table[slot * copies + ((copy + slot) & (copies - 1))];
        if (sum)
            add_to_count(counts, &args, bin_in(table, &args, slot), sum);
    }
}
