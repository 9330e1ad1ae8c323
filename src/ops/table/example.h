/* An operator's examples: ordinary calls, on whatever sample the caller brings. They warm it up,
 * time it, and show a test what a valid call looks like.
 *
 * An example has a word for each argument but the outputs: a number, or one of these.
 *   tensors   x, mask, picked        the sample's own
 *             index                  the sample's, in the shape of `picked`
 *             swapped, slice         x with `dim` last; one slice of x along `dim`
 *             matrix, unpadded       x with all but its last dim merged; x less one column
 *             even, half             x with an even number of columns; with half of those
 *             vector, counts         along `dim`: positions for `picked`; counts for x
 *             shared_index           `vector`, expanded to the shape of `picked`
 *             values                 an element of `picked` for each of `vector`
 *             windows                x unfolded along `dim`, with size 2 and step 1
 *             edges, bags            `tokens`, 1-d; the same in rows of up to 8
 *             tokens, classes        for each row of `matrix`: a position; a column, from `counts`
 *             transposed             `matrix`, transposed
 *             weights                up to 64 of its first rows; weights_transposed likewise
 *             batched                `matrix` as a batch of one; batched_weights likewise,
 * transposed row, column            x's first elements, one for each column or row of `matrix`
 *             channels, samples      likewise along x's dim 1; along its dim 0, as a matrix [n, 1]
 *             element, flat          its first element, 0-d; all of them, 1-d
 *             heads, last_rows       its first elements as [2, heads, length, size]; one row of
 * each head_rows              an element for each row of `heads` none                   an optional
 * one is absent numbers   dim, size, rows        the sample's dim; x's size along it; the rows of
 * `matrix` columns                those of `matrix` vocabulary             as many rows as `picked`
 * would fill, and 2 at least numel, dtype, end      those of x; a bound beyond any slice generator
 * a fresh one, so that every run draws the same A shape is that of the tensor it names. A list of
 * tensors has that tensor twice, and a list of indices has it at `dim`. A list of numbers is
 * spelled 1,0 and 2,... has as many as x has dims. */
#ifndef CLGI_OPS_TABLE_EXAMPLE_H
#define CLGI_OPS_TABLE_EXAMPLE_H

#include "ops/table/table.h"

/* All are contiguous. Every index and position is in range for `dim`, and for a row of `matrix`. */
typedef struct {
    clg_tensor x, mask; /* of one shape, with 2 or more dimensions */
    clg_tensor picked; /* what indices pick: x, but for its size along `dim`; if zeroed, x itself */
    clg_tensor index, positions, counts; /* with enough elements for the words that use them */
    int64_t dim;
} clgi_sample;

/* The arguments of one call, and all that they point at. */
typedef struct {
    clgi_argument arguments[CLGI_MAX_ARGUMENTS];
    struct {
        clg_tensor tensors[2];
        const clg_tensor *indices[CLG_MAX_RANK];
        int64_t integers[CLG_MAX_RANK];
        clg_generator generator;
    } held[CLGI_MAX_ARGUMENTS];
    clg_tensor further_outputs[CLGI_MAX_ARGUMENTS];
} clgi_example;

/* `out` is the first output, or the tensor that the operator changes. */
clg_status clgi_make_example(const clgi_operator *op, int number, const clgi_sample *sample,
                             clg_tensor *out, clgi_example *example);

/* Makes the call. If `out` is zeroed, it is allocated; any further outputs are dropped. */
clg_status clgi_run_example(clg_context *ctx, const clgi_operator *op, int number,
                            const clgi_sample *sample, clg_tensor *out);

#endif
