/* The second half of a pass: a group moves its chunk's entries to their places, and keeps the order
 * of equal digits. It first sorts each tile in local memory, so that neighbours write side by side.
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

KERNEL void sort_place(global const IN_T *in, global IN_T *values, global long *indices,
                       global const ulong *from, global ulong *to, global const uint *counts,
                       clgi_pass_args pass, local ulong *room) {
    local uint slots[GROUP_SUM_SLOTS];
    const clgi_sort_job *job = &pass.job;
    const int digits = pass.digits, team = MEMBER / TEAM;
    local uint *places = (local uint *)room, *moves = places + digits;
    /* The teams' tables are done with by the time that the tile takes their memory. */
    local ulong *tile = room + digits;
    local uint *tallies = (local uint *)tile, *tally = tallies + team * digits;
    local uint *marks = tally + TEAMS * digits;
    FOR_EACH_TASK (task, pass.tasks) {
        offset_t line = task, chunk = peel(&line, pass.chunks);
        span_t span = chunk_span(job, chunk, pass.chunk_size);
        find_places(places, moves, slots, counts, &pass, line, chunk);

        for (offset_t first = span.first; first < span.end; first += TILE) {
            int count = min(span.end - first, (offset_t)TILE);
            /* A barrier under a condition would multiply the code that some compilers make. */
            int steps = TEAMS_ARE_WAVES ? (count + GROUP - 1) / GROUP : ITEMS;
            entry_t items[ITEMS];
            uint ranks[ITEMS];
            read_items(items, in, from, job, line, first + team * steps * TEAM + MEMBER % TEAM,
                       TEAM, first + count);
            FOR_GROUP (i, (TEAMS_ARE_WAVES ? 1 : 2) * TEAMS * digits)
                tallies[i] = 0;
            sync_group();
            FOR_EACH_ITEM (i)
                ranks[i] = i < steps ? rank_in_team(tally, marks, digit_of(&pass, items[i])) : 0;
            sync_group();
            lay_out_tile(tallies, places, moves, slots, digits);
            sync_group();
            FOR_EACH_ITEM (i)
                ranks[i] += tally[digit_of(&pass, items[i])];
            sync_group();
            FOR_EACH_ITEM (i)
                if (i < steps)
                    stage(tile, ranks[i], items[i]);
            sync_group();
#pragma unroll 4
            for (int at = MEMBER; at < count; at += GROUP) {
                entry_t entry = load_staged(tile, at);
                uint place = moves[digit_of(&pass, entry)] + at;
                deliver(in, values, indices, to, job, line, place, entry);
            }
            sync_group();
        }
    }
}
