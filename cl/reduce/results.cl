/* Where a kernel's states go. The grid has the axes that are kept, and numbers the results. */
#pragma once

#include "lib/grid.cl"
#include "reduce/reductions.cl"

typedef struct {
    global OUT_T *out; /* either may be NULL */
    global SECOND_T *second;
    global state_t *partials; /* [chunk][result]; NULL unless another launch will merge them */
} outputs_t;

INLINE void store_results(const outputs_t *to, const grid_t *grid, const place_t *place,
                          state_t state, const clgi_reduce_numbers *numbers) {
    const results_t results = finished(state, numbers);
    if (to->out)
        to->out[grid->offset[OUT] + place->at[OUT]] = (OUT_T)results.first;
    if (SECOND_FORMAT != NO_DTYPE && to->second)
        to->second[grid->offset[SECOND] + place->at[SECOND]] = (SECOND_T)results.second;
}

INLINE void store_state(const outputs_t *to, const grid_t *grid, const clgi_reduce_args *args,
                        offset_t result, offset_t chunk, state_t state) {
    if (to->partials) {
        to->partials[chunk * args->results + result] = state;
    } else {
        const place_t place = locate_from(grid, 0, result);
        store_results(to, grid, &place, state, &args->numbers);
    }
}

INLINE span_t terms_of_chunk(const clgi_reduce_terms *terms, offset_t chunk) {
    span_t span = {.first = chunk * (offset_t)terms->chunk_size};
    span.end = span.first + min((offset_t)terms->chunk_size, (offset_t)terms->count - span.first);
    return span;
}

/* Where a term lies in the input and in the other operand, from its result's first one. */
typedef struct {
    offset_t in, other;
    offset_t left; /* in its run, itself included */
} term_place_t;

INLINE void locate_term(const clgi_reduce_terms *terms, offset_t number, term_place_t *place) {
    offset_t run = RUNS ? number : 0, within = RUNS ? peel(&run, terms->run_size) : number;
    place->in = run * (offset_t)terms->run_stride[0] + within * (offset_t)terms->stride[0];
    place->other = run * (offset_t)terms->run_stride[1] + within * (offset_t)terms->stride[1];
    place->left = (offset_t)terms->run_size.value - within;
}
