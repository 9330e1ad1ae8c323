/* Merges the states of the chunks that another kernel has left, in teams (see team.cl). */
#define VECTORIZED 0
#define RUNS 0
#include "reduce/team.cl"

#define AHEAD 8

KERNEL void reduce_partials(global OUT_T *out, global SECOND_T *second,
                            global const state_t *partials, grid_t grid, clgi_reduce_args args,
                            local uint4 *memory) {
    const outputs_t to = {.out = out, .second = second};
    const seat_t seat = find_seat(&args.teams);
    offset_t chunks = args.terms.chunks.value, step = args.teams.team.value;
    FOR_EACH_TASK_OF (tile, &grid) {
        offset_t result = tile * (offset_t)args.teams.tile.value + seat.team;
        bool has_work = seat.team < args.teams.teams && result < args.results;
        state_t state = identity();
        for (offset_t first = seat.turn; has_work && first < chunks; first += AHEAD * step) {
            state_t loaded[AHEAD];
            FOR_AHEAD (i)
                loaded[i] = partials[min(first + i * step, chunks - 1) * args.results + result];
            KEEP_LOADS_ABOVE();
            FOR_AHEAD (i)
                if (i > 0 && first + i * step < chunks)
                    loaded[0] = merged(loaded[0], loaded[i]);
            state = merged(state, loaded[0]);
        }
        if (seat.team < args.teams.teams)
            *cell((local state_t *)memory, &args.teams, seat.turn, seat.team) = state;
        finish_tile((local state_t *)memory, &to, &grid, &args, tile, 0);
    }
}
