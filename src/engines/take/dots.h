/* The dot product of two gathered rows for each edge: see cl/take/dots.cl. */
#ifndef CLGI_ENGINES_TAKE_DOTS_H
#define CLGI_ENGINES_TAKE_DOTS_H

#include "exec/call.h"

/* out[e] = dot(input[source[e]], other[destination[e]]) */
typedef struct {
    const clg_tensor *out;           /* 1-d, in the dtype of the rows or of their sums */
    const clg_tensor *input, *other; /* 2-d floats, with one dtype and as many columns */
    const clg_tensor *source;        /* NULL: edge e reads row e */
    const clg_tensor *destination;
    /* Edges with these indices get 0; -1 for none. Either may be one past the end. */
    int64_t skipped_source, skipped_destination;
} clgi_edge_dots;

clg_status clgi_take_dots(clgi_call *call, const clgi_edge_dots *job);

#endif
