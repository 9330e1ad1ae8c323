/* A group's members in teams, each of which shares the terms of its results. A group takes a tile
 * of neighbouring results.
 *
 * Neighbouring members should read neighbouring elements. So `beside` teams are interleaved, member
 * by member: one if a result's terms are contiguous, and more if the results lie side by side.
 *
 * Where the terms are cut into chunks, the chunks' states are merged by partials.cl, or with
 * HANDS_OVER by whichever of the tile's groups finishes last. */
#pragma once

#include "reduce/results.cl"

/* The states that one member merges in a row. */
#define FAN 16

typedef struct {
    int team; /* args.teams.teams or more for a member that is left over */
    int turn; /* among the members of its team */
} seat_t;

/* A member has one of the SEATS, unless the driver has allowed only a smaller group. */
#define FOR_EACH_SEAT(number)                                                                      \
    for (int pass_ = 0, number = MEMBER; pass_ < SEATS / GROUP; pass_++, number += GROUP)

INLINE seat_t find_seat(const clgi_reduce_teams *teams, int number) {
    offset_t rest = number;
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

/* Merges the cells that the teams have filled, and stores the states of the tile's `results`. Every
 * member must call it. */
INLINE void store_cells(local state_t *cells, const clgi_reduce_teams *teams, const outputs_t *to,
                        const grid_t *grid, const clgi_reduce_args *args, span_t results,
                        offset_t chunk) {
    int turns = teams->team.value, left = turns > FAN ? (turns + FAN - 1) / FAN : turns;
    bool merges_twice = left < turns && results.first < results.end;
    sync_group();
    FOR_GROUP (i, merges_twice ? left * (int)teams->tile.value : 0) {
        offset_t turn = i;
        int result = peel(&turn, teams->tile);
        *cell(cells, teams, turn, result) = merged_cells(cells, teams, result, turn, left, turns);
    }
    sync_group();
    FOR_GROUP (i, results.end - results.first)
        store_state(to, grid, args, results.first + i, chunk,
                    merged_cells(cells, teams, i, 0, 1, left));
    sync_group();
}

INLINE span_t results_of_tile(const clgi_reduce_teams *teams, offset_t tile, offset_t results) {
    offset_t first = tile * (offset_t)teams->tile.value;
    return (span_t){.first = first, .end = min(first + (offset_t)teams->tile.value, results)};
}

/* The state of a result's chunks from `first` on, `step` apart. */
INLINE state_t merged_chunks(global state_t *partials, const clgi_reduce_args *args, offset_t first,
                             offset_t step) {
    enum { AT_ONCE = CLGI_REDUCE_AHEAD_IN_CHUNKS };
    offset_t chunks = args->terms.chunks;
    state_t state = identity();
#pragma unroll 1
    for (; first < chunks; first += AT_ONCE * step) {
        state_t loaded[AT_ONCE];
        UNROLL
        for (int i = 0; i < AT_ONCE; i++)
            loaded[i] = load_partial(partials + min(first + i * step, chunks - 1) * args->results);
        KEEP_LOADS_ABOVE();
        UNROLL
        for (int i = 1; i < AT_ONCE; i++)
            if (first + i * step < chunks)
                loaded[0] = merged(loaded[0], loaded[i]);
        state = merged(state, loaded[0]);
    }
    return state;
}

/* Merges all chunks of these results, in a fixed order. Every member must call it. */
INLINE void merge_chunks(local state_t *cells, const outputs_t *to, const grid_t *grid,
                         const clgi_reduce_args *args, span_t results) {
    FOR_EACH_SEAT (number) {
        const seat_t seat = find_seat(&args->mergers, number);
        offset_t result = results.first + seat.team;
        state_t state = identity();
        if (result < results.end)
            state = merged_chunks(to->partials + result, args, seat.turn, args->mergers.team.value);
        if (seat.team < args->mergers.teams)
            *cell(cells, &args->mergers, seat.turn, seat.team) = state;
    }
    store_cells(cells, &args->mergers, to, grid, args, results, -1);
}

/* What a group does once its teams have filled their cells. Every member must call it. */
INLINE void finish_tile(local state_t *cells, const outputs_t *to, const grid_t *grid,
                        const clgi_reduce_args *args, offset_t tile, offset_t chunk) {
    span_t results = results_of_tile(&args->teams, tile, args->results);
    store_cells(cells, &args->teams, to, grid, args, results, chunk);
#if HANDS_OVER
    bool is_last = arrives_last(to->tickets + tile, args->terms.chunks, (local int *)cells);
    results.end = is_last ? results.end : results.first;
    merge_chunks(cells, to, grid, args, results);
#endif
}
