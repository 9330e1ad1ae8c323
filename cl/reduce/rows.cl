/* Contiguous terms: a team (see team.cl) for each result, whose members take turns at its packs.
 * Its size is a power of two, so no seat is left over.
 * Unless ALIGNED, the few terms before and after a run's aligned packs go to one member each. */
#define VECTORIZED 0
#include "lib/packs.cl"
#include "reduce/team.cl"

#define AHEAD CLGI_REDUCE_AHEAD_IN_ROWS

/* The state of AHEAD packs, from column `first` on and `step` apart. */
INLINE state_t state_of_packs(global const IN_T *in, global const IN_T *other, offset_t first,
                              offset_t step, offset_t end, offset_t position,
                              const clgi_reduce_numbers *numbers) {
    in_pack own_packs[AHEAD], other_packs[AHEAD];
    FOR_AHEAD (i) {
        own_packs[i] = other_packs[i] = 0;
        if (first + i * step < end)
            own_packs[i] = *(global const in_pack *)(in + (first + i * step));
        if (first + i * step < end && HAS_OTHER)
            other_packs[i] = *(global const in_pack *)(other + (first + i * step));
    }
    KEEP_LOADS_ABOVE();
    state_t state = identity();
    FOR_AHEAD (i) {
        const in_lanes x = {.pack = own_packs[i]}, y = {.pack = other_packs[i]};
        if (i == 0 || first + i * step < end)
            FOR_EACH_LANE (lane)
                state = stepped(state, term_of(x.lane[lane], y.lane[lane], numbers),
                                position + first + i * step + lane, i * PACK + lane);
    }
    return state;
}

/* Merges a member's share of `count` terms into `state`. The first of them has that position. */
INLINE state_t take_run(state_t state, global const IN_T *in, global const IN_T *other,
                        offset_t count, offset_t position, int turn, const clgi_reduce_args *args) {
    offset_t start = min((offset_t)(-LEAD(in) & (PACK - 1)), count);
    offset_t end = ALIGNED ? count : start + ((count - start) & -PACK);
    offset_t stray = turn < start ? turn : end + turn - start;
    IN_T x = 0, y = 0;
    if (!ALIGNED && stray < count) {
        x = in[stray];
        y = HAS_OTHER ? other[stray] : 0;
    }

    ANCHOR(in);
    offset_t step = (offset_t)args->teams.team.value * PACK;
#pragma unroll 1
    for (offset_t first = start + turn * PACK; first < end; first += AHEAD * step) {
        const state_t next = state_of_packs(in, other, first, step, end, position, &args->numbers);
        state = merged(state, next);
    }
    if (!ALIGNED && stray < count)
        state =
            merged(state, stepped(identity(), term_of(x, y, &args->numbers), position + stray, 0));
    return state;
}

/* A member's share of one chunk of a result. */
INLINE state_t take_chunk(global const IN_T *in, global const IN_T *other, const grid_t *grid,
                          const clgi_reduce_args *args, offset_t result, offset_t chunk, int turn) {
    const place_t start = locate_from(grid, 0, result);
    in += grid->offset[IN] + start.at[IN];
    other += grid->offset[OTHER] + start.at[OTHER];
    state_t state = identity();
    for (span_t span = terms_of_chunk(&args->terms, chunk); span.first < span.end;) {
        term_place_t place;
        locate_term(&args->terms, span.first, &place);
        offset_t count = min(span.end - span.first, place.left);
        state = take_run(state, in + place.in, other + place.other, count, span.first, turn, args);
        span.first = RUNS ? span.first + count : span.end;
    }
    return state;
}

KERNEL void reduce_rows(global const IN_T *in, global const IN_T *other, global OUT_T *out,
                        global SECOND_T *second, global state_t *partials, global uint *tickets,
                        grid_t grid, clgi_reduce_args args, local uint4 *memory) {
    const outputs_t to = {.out = out, .second = second, .partials = partials, .tickets = tickets};
    local state_t *cells = (local state_t *)memory;
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t chunk = task, tile = peel(&chunk, args.tiles);
        FOR_EACH_SEAT (number) {
            offset_t team = number;
            int turn = peel(&team, args.teams.team);
            offset_t result = tile * (offset_t)args.teams.tile.value + team;
            state_t state = identity();
            if (result < args.results)
                state = take_chunk(in, other, &grid, &args, result, chunk, turn);
            *cell(cells, &args.teams, turn, team) = state;
        }
        finish_tile(cells, &to, &grid, &args, tile, chunk);
    }
}
