/* Where the states of a team go: to the results, or to be merged with those of other chunks. */
#pragma once

#include "lib/handover.cl"
#include "reduce/places.cl"

typedef struct {
    global OUT_T *out; /* either may be NULL */
    global SECOND_T *second;
    global state_t *partials; /* [chunk][result]; NULL if there is one chunk */
    global uint *tickets;     /* one for each tile */
} outputs_t;

INLINE void store_results(const outputs_t *to, const grid_t *grid, const place_t *place,
                          state_t state, const clgi_reduce_args *args) {
    const results_t results = finished(state, &args->numbers);
    if (to->out)
        to->out[grid->offset[OUT] + place->at[OUT]] = (OUT_T)results.first;
    if (SECOND_FORMAT != NO_DTYPE && to->second)
        to->second[grid->offset[SECOND] + place->at[SECOND]] = (SECOND_T)results.second;
    if (HAS_THIRD)
        to->second[grid->offset[SECOND] + args->third_offset + place->at[SECOND]] =
            (SECOND_T)results.third;
}

#define STATE_WORDS (int)(sizeof(state_t) / sizeof(uint))
typedef union {
    state_t state;
    uint words[STATE_WORDS];
} state_words;

INLINE void store_partial(global state_t *partial, state_t state) {
#if HANDS_OVER
    const state_words own = {.state = state};
    UNROLL
    for (int i = 0; i < STATE_WORDS; i++)
        hand_over((global uint *)partial + i, own.words[i]);
#else
    *partial = state;
#endif
}

INLINE state_t load_partial(global state_t *partial) {
#if HANDS_OVER
    state_words own;
    UNROLL
    for (int i = 0; i < STATE_WORDS; i++)
        own.words[i] = take_over((global uint *)partial + i);
    return own.state;
#else
    return *partial;
#endif
}

/* A chunk of -1 stands for all of them. */
INLINE void store_state(const outputs_t *to, const grid_t *grid, const clgi_reduce_args *args,
                        offset_t result, offset_t chunk, state_t state) {
    if (to->partials && chunk >= 0) {
        store_partial(to->partials + (chunk * args->results + result), state);
    } else {
        const place_t place = locate_from(grid, 0, result);
        store_results(to, grid, &place, state, args);
    }
}
