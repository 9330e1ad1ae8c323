/* Where the terms lie. The grid has the axes that are kept, and numbers the results. */
#pragma once

#include "lib/grid.cl"
#include "reduce/reductions.cl"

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
