/* A group keeps one bin (see bin.cl) in local memory, combines its runs into it, and writes it out
 * once. The members look up a run each, and then share those runs' sources evenly, since a sorted
 * index puts them all in a few. */
#include "accumulate/bin.cl"
#include "accumulate/slots.cl"
#include "accumulate/tally.cl"
#include "lib/search.cl"

#define AHEAD 8 /* elements on their way at a time */

/* A member combines the sources of the slot that it meets most often in private, so that the group
 * does not queue up there. A slot that loses its majority makes room for the next. */
typedef struct {
    int slot, votes;
    slot_t value;
} favourite_t;

INLINE void take_source(local slot_t *table, favourite_t *favourite, int slot, slot_t value) {
    if (REDUCE == CLGI_ASSIGN) {
        arrive(table + slot, value);
    } else if (slot == favourite->slot) {
        favourite->value = COMBINE(favourite->value, value);
        favourite->votes++;
    } else {
        bool stays = --favourite->votes > 0;
        arrive(table + (stays ? slot : favourite->slot), stays ? value : favourite->value);
        favourite->slot = stays ? favourite->slot : slot;
        favourite->value = stays ? favourite->value : value;
        favourite->votes = max(favourite->votes, 1);
    }
}

INLINE void start_table(local slot_t *table, global const OUT_T *base, int size) {
    ANCHOR(base);
    for (int first = MEMBER; first < size; first += AHEAD * GROUP) {
        OUT_T element[AHEAD];
        FOR_AHEAD (i)
            element[i] = base[min(first + i * GROUP, size - 1)];
        FOR_AHEAD (i)
            if (first + i * GROUP < size)
                table[first + i * GROUP] = TO_SLOT(element[i]);
    }
}

INLINE span_t find_run(global const ushort *starts, const clgi_bins_args *args, offset_t line,
                       offset_t tile, offset_t bin) {
    span_t run = {.first = 0, .end = 0};
    if (tile < args->tiles.value) {
        run.first = starts[list_of(args, line, tile) + bin];
        run.end = starts[list_of(args, line, tile) + bin + 1];
    }
    return run;
}

/* The runs that the members have looked up, whose sources are numbered through. */
typedef struct {
    int end[GROUP];    /* the number after a run's last source */
    int origin[GROUP]; /* where its sources lie, less their numbers */
} runs_t;

INLINE int find_source(local const runs_t *runs, int number) {
    return runs->origin[count_up_to(runs->end, GROUP, number)] + number;
}

KERNEL void accumulate_bins(global OUT_T *out, global const OUT_T *base,
                            global const binned_t *entries, global const ushort *starts,
                            grid_t grid, clgi_bins_args args, local uint4 *memory) {
    local uint slots[GROUP_SUM_SLOTS];
    local runs_t runs;
    local slot_t *table = (local slot_t *)memory;
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t line = task, bin = peel(&line, args.bins), low = bin * args.bin_size.value;
        int size = min(args.destinations - low, args.bin_size.value);
        const place_t start = locate_from(&grid, 2, line);
        span_t next = find_run(starts, &args, line, MEMBER, bin);
        if (args.has_base)
            start_table(table, base + grid.offset[BASE] + start.at[BASE] + low, size);
        FOR_GROUP (slot, args.has_base ? 0 : size)
            table[slot] = 0;

        favourite_t favourite = {.slot = MEMBER % size, .votes = 0, .value = identity()};
        for (offset_t tile = MEMBER; tile - MEMBER < args.tiles.value; tile += GROUP) {
            const span_t run = next;
            next = find_run(starts, &args, line, tile + GROUP, bin);
            uint count;
            int before = sum_before(slots, run.end - run.first, &count);
            runs.end[MEMBER] = before + (run.end - run.first);
            runs.origin[MEMBER] = MEMBER * (int)args.tile_size + run.first - before;
            sync_group();

            global const binned_t *from =
                entries + (line * args.sources + (tile - MEMBER) * (int)args.tile_size);
            ANCHOR(from);
            for (int number = MEMBER; number < (int)count; number += AHEAD * GROUP) {
                binned_t entry[AHEAD];
                FOR_AHEAD (i)
                    entry[i] = from[find_source(&runs, min(number + i * GROUP, (int)count - 1))];
                KEEP_LOADS_ABOVE();
                FOR_AHEAD (i)
                    if (number + i * GROUP < (int)count)
                        take_source(table, &favourite, slot_of(entry[i]),
                                    ARRIVING(element_of(entry[i]), args.alpha));
            }
            sync_group();
        }
        if (REDUCE != CLGI_ASSIGN)
            arrive(table + favourite.slot, favourite.value);
        sync_before_output();

        global OUT_T *to = out + grid.offset[OUT] + start.at[OUT] + low;
        ANCHOR(to);
        FOR_GROUP (slot, size)
            to[slot] = FROM_SLOT(table[slot]);
        sync_group();
    }
}
