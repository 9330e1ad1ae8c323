/* The second half of a pass: a group moves its chunk's entries to their places, and keeps the order
 * of equal digits. It first finds the order of each tile, so that neighbours write side by side.
 * The entries wait in local memory meanwhile: in registers they would leave room for few groups.
 *
 * A team takes a contiguous part of the tile. Padding has the last digit and comes last, so it
 * stays at the tile's end, and spoils only the places for a tile that never follows. */
#include "sort/digits.cl"
#include "sort/teams.cl"

/* Turns the teams' tallies into the places in the tile where their entries of each digit start.
 * `moves` gets the distance from there to the place in the line, and `places` goes past the tile.
 */
INLINE void lay_out_tile(local uint *tallies, local uint *places, local uint *moves,
                         local uint *slots, int digits) {
    span_t own = own_digits(digits);
    uint sum = 0, total;
    for (int digit = own.first; digit < own.end; digit++) {
        UNROLL
        for (int team = 0; team < TEAMS; team++)
            sum += tallies[team * digits + digit];
    }
    uint start = sum_before(slots, sum, &total);
    for (int digit = own.first; digit < own.end; digit++) {
        uint move = places[digit] - start;
        UNROLL
        for (int team = 0; team < TEAMS; team++) {
            uint count = tallies[team * digits + digit];
            tallies[team * digits + digit] = start;
            start += count;
        }
        moves[digit] = move;
        places[digit] = start + move;
    }
}

/* Leaves in `order` where each entry of the sorted tile is staged. A member has staged its own, a
 * team apart from `mine` on. `order` takes the memory of the teams' tables once they are done. */
INLINE void order_tile(local ushort *order, local const ulong *tile, int mine, int steps,
                       local uint *places, local uint *slots, const clgi_pass_args *pass) {
    const int digits = pass->digits;
    local uint *tallies = (local uint *)order, *tally = tallies + MEMBER / TEAM * digits;
    FOR_GROUP (i, (TEAMS_ARE_WAVES ? 1 : 2) * TEAMS * digits)
        tallies[i] = 0;
    sync_group();
    uint ranks[ITEMS]; /* at first above their digits */
    FOR_EACH_ITEM (i) {
        ranks[i] = 0;
        if (i < steps) {
            uint digit = digit_of(pass, load_staged(tile, mine + i * TEAM));
            ranks[i] = rank_in_team(tally, tally + TEAMS * digits, digit) << 16 | digit;
        }
    }
    sync_group();
    lay_out_tile(tallies, places, places + digits, slots, digits);
    sync_group();
    FOR_EACH_ITEM (i)
        ranks[i] = (ranks[i] >> 16) + tally[ranks[i] & 0xffff];
    sync_group();
    FOR_EACH_ITEM (i)
        if (i < steps)
            order[ranks[i]] = mine + i * TEAM;
    sync_group();
}

KERNEL void sort_place(global const IN_T *in, global IN_T *values, global long *indices,
                       global const ulong *from, global ulong *to, global const uint *counts,
                       clgi_pass_args pass, local ulong *tile) {
    local uint slots[GROUP_SUM_SLOTS];
    const clgi_sort_job *job = &pass.job;
    local uint *places = (local uint *)tile + TILE * ENTRY_BYTES / 4, *moves = places + pass.digits;
    local ushort *order = (local ushort *)(moves + pass.digits);
    FOR_EACH_TASK (task, pass.tasks) {
        offset_t line = task, chunk = peel(&line, pass.chunks);
        span_t span = chunk_span(job, chunk, pass.chunk_size);
        find_places(places, moves, slots, counts, &pass, line, chunk);

        for (offset_t first = span.first; first < span.end; first += TILE) {
            int count = min(span.end - first, (offset_t)TILE);
            /* A barrier under a condition would multiply the code that some compilers make. */
            int steps = TEAMS_ARE_WAVES ? (count + GROUP - 1) / GROUP : ITEMS;
            int mine = MEMBER / TEAM * steps * TEAM + MEMBER % TEAM;
            entry_t items[ITEMS];
            read_items(items, in, from, job, line, first + mine, TEAM, first + count);
            FOR_EACH_ITEM (i)
                if (i < steps)
                    stage(tile, mine + i * TEAM, items[i]);
            order_tile(order, tile, mine, steps, places, slots, &pass);
#pragma unroll 4
            for (int rank = MEMBER; rank < count; rank += GROUP) {
                entry_t entry = load_staged(tile, order[rank]);
                uint place = moves[digit_of(&pass, entry)] + rank;
                deliver(in, values, indices, to, job, line, place, entry);
            }
            sync_group();
        }
    }
}
