/* A group's members in teams, each of which shares the terms of its results. A group takes a tile
 * of neighbouring results.
 *
 * Neighbouring members should read neighbouring elements. So `beside` teams are interleaved, member
 * by member: one if a result's terms are contiguous, and more if the results lie side by side. */
#pragma once

#include "reduce/results.cl"

/* The states that one member merges in a row. */
#define FAN 16

typedef struct {
    int team; /* args.teams.teams or more for a member that is left over */
    int turn; /* among the members of its team */
} seat_t;

INLINE seat_t find_seat(const clgi_reduce_teams *teams) {
    offset_t rest = MEMBER;
    int across = peel(&rest, teams->beside), turn = peel(&rest, teams->team);
    return (seat_t){.team = rest * (int)teams->beside.value + across, .turn = turn};
}

/* The state of one turn at a tile's result. The odd pitch spreads them over the memory's banks. */
INLINE local state_t *cell(local state_t *cells, const clgi_reduce_teams *teams, int turn,
                           int result) {
    return cells + (turn * ((int)teams->tile.value | 1) + result);
}

/* Merges a result's cells from turn `first` on, `step` apart, up to `end`. */
INLINE state_t merged_cells(local state_t *cells, const clgi_reduce_teams *teams, int result,
                            int first, int step, int end) {
    state_t state = *cell(cells, teams, first, result);
    for (int turn = first + step; turn < end; turn += step) {
        const state_t next = *cell(cells, teams, turn, result);
        state = merged(state, next);
    }
    return state;
}

/* Merges and stores the cells that the teams have filled. Every member must call it. */
INLINE void finish_tile(local state_t *cells, const outputs_t *to, const grid_t *grid,
                        const clgi_reduce_args *args, offset_t tile, offset_t chunk) {
    const clgi_reduce_teams *teams = &args->teams;
    int turns = teams->team.value, left = turns > FAN ? (turns + FAN - 1) / FAN : turns;
    offset_t first = tile * (offset_t)teams->tile.value;
    sync_group();
    FOR_GROUP (i, left < turns ? left * (int)teams->tile.value : 0) {
        offset_t turn = i;
        int result = peel(&turn, teams->tile);
        *cell(cells, teams, turn, result) = merged_cells(cells, teams, result, turn, left, turns);
    }
    sync_group();
    FOR_GROUP (i, min((offset_t)teams->tile.value, (offset_t)args->results - first))
        store_state(to, grid, args, first + i, chunk, merged_cells(cells, teams, i, 0, 1, left));
    sync_group();
}
