/* Any layout, in teams (see team.cl) whose members take turns at the terms. A team has LANES
 * results at once, so that more loads are on their way: those of one pack, if the results lie side
 * by side and aligned, and otherwise single ones, each of which lies beside the next team's.
 *
 * If ALONE, a team is one member, which needs no local memory. */
#define VECTORIZED 0
#include "lib/packs.cl"
#include "reduce/team.cl"

#define AHEAD CLGI_REDUCE_AHEAD(LANES)
#define LOADS (LANES / PACK)
#define FOR_EACH_RESULT(lane)                                                                      \
    UNROLL                                                                                         \
    for (int lane = 0; lane < LANES; lane++)
#define FOR_EACH_LOAD(load)                                                                        \
    UNROLL                                                                                         \
    for (int load = 0; load < LOADS; load++)

/* A lane's result within the tile. */
INLINE int result_of(const clgi_reduce_teams *teams, int team, int lane) {
    return PACK > 1 ? team * PACK + lane : lane * (int)teams->teams + team;
}

/* Merges AHEAD terms, from `first` on and a team apart, into each lane's state. */
INLINE void take_terms(state_t states[LANES], global const IN_T *const in[LOADS],
                       global const IN_T *const other[LOADS], const clgi_reduce_args *args,
                       offset_t first, offset_t end) {
    offset_t step = ALONE ? 1 : args->teams.team.value;
    in_pack own_packs[AHEAD][LOADS], other_packs[AHEAD][LOADS];
    FOR_AHEAD (i) {
        term_place_t place;
        bool exists = first + i * step < end;
        locate_term(&args->terms, exists ? first + i * step : first, &place);
        FOR_EACH_LOAD (load) {
            own_packs[i][load] = other_packs[i][load] = 0;
            if (exists)
                own_packs[i][load] = *(global const in_pack *)(in[load] + place.in);
            if (exists && HAS_OTHER)
                other_packs[i][load] = *(global const in_pack *)(other[load] + place.other);
        }
    }
    KEEP_LOADS_ABOVE();
    FOR_EACH_RESULT (lane) {
        state_t state = identity();
        FOR_AHEAD (i) {
            const in_lanes x = {.pack = own_packs[i][lane / PACK]};
            const in_lanes y = {.pack = other_packs[i][lane / PACK]};
            const term_t term = term_of(x.lane[lane % PACK], y.lane[lane % PACK], &args->numbers);
            if (i == 0 || first + i * step < end)
                state = stepped(state, term, first + i * step, i);
        }
        states[lane] = merged(states[lane], state);
    }
}

/* A member's share of one chunk of its team's results. `first` is the tile's first result. */
INLINE void take_chunk(state_t states[LANES], global const IN_T *in, global const IN_T *other,
                       const grid_t *grid, const clgi_reduce_args *args, offset_t first,
                       offset_t chunk, int team, int turn) {
    offset_t results = args->results;
    global const IN_T *own_terms[LOADS], *other_terms[LOADS];
    FOR_EACH_LOAD (load) {
        offset_t result = first + result_of(&args->teams, team, load);
        const place_t start = locate_from(grid, 0, min(result, results - PACK));
        own_terms[load] = in + grid->offset[IN] + start.at[IN];
        other_terms[load] = other + grid->offset[OTHER] + start.at[OTHER];
        ANCHOR(own_terms[load]);
    }
    FOR_EACH_RESULT (lane)
        states[lane] = identity();
    const span_t span = terms_of_chunk(&args->terms, chunk);
    offset_t end = first + result_of(&args->teams, team, 0) < results ? span.end : 0;
#pragma unroll 1
    for (offset_t term = span.first + turn; term < end;
         term += AHEAD * (offset_t)args->teams.team.value)
        take_terms(states, own_terms, other_terms, args, term, end);
}

KERNEL void reduce_teams(global const IN_T *in, global const IN_T *other, global OUT_T *out,
                         global SECOND_T *second, global state_t *partials, global uint *tickets,
                         grid_t grid, clgi_reduce_args args, local uint4 *memory) {
    const outputs_t to = {.out = out, .second = second, .partials = partials, .tickets = tickets};
    local state_t *cells = (local state_t *)memory;
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t chunk = task, tile = peel(&chunk, args.tiles);
        offset_t first = tile * (offset_t)args.teams.tile.value;
        FOR_EACH_SEAT (number) {
            const seat_t seat = ALONE ? (seat_t){.team = number} : find_seat(&args.teams, number);
            if (!ALONE && seat.team >= args.teams.teams)
                continue;
            state_t states[LANES];
            take_chunk(states, in, other, &grid, &args, first, chunk, seat.team, seat.turn);
            FOR_EACH_RESULT (lane) {
                int result = result_of(&args.teams, seat.team, lane);
                if (!ALONE)
                    *cell(cells, &args.teams, seat.turn, result) = states[lane];
                else if (first + result < (offset_t)args.results)
                    store_state(&to, &grid, &args, first + result, chunk, states[lane]);
            }
        }
#if !ALONE
        finish_tile(cells, &to, &grid, &args, tile, chunk);
#endif
    }
}
