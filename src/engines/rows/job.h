/* What the rows engine is asked to do. */
#ifndef CLGI_ENGINES_ROWS_JOB_H
#define CLGI_ENGINES_ROWS_JOB_H

#include "exec/call.h"
#include "rows/args.h"

/* What each operation makes of its operands. Those in brackets are optional, and * marks a result.
 *
 *                          in      other     sum        shift   scale    loss   number
 * SOFTMAX, LOG_SOFTMAX     input
 *   their _BACKWARD        output  grad
 * LAYER_NORM               input                        [mean*] [rstd*]         eps
 * RMS_NORM                 input   [addend]  [the sum*]         [rstd*]         eps
 * LAYER_NORM_BACKWARD      input   grad                 mean    rstd
 * RMS_NORM_BACKWARD        input   grad      [addend]           rstd
 * CROSS_ENTROPY            logits                       [max*]  [log*]   loss*  smoothing
 * CROSS_ENTROPY_BACKWARD   logits                       max     log      grad   smoothing
 * NLL_LOSS_BACKWARD                                                      grad
 *
 * `log` is that of the sum of exp(logits - max). A loss's backward divides `grad` by any `total`.
 * All but CROSS_ENTROPY write `out`, which only a norm's backward can do without. Norms and losses
 * take a `weight`, LAYER_NORM a `bias`, and losses need a `target`.
 *
 * An absent operand is NULL or has no buffer. Any may have any layout. A result may be the very
 * view of an input, but must not overlap one otherwise. Either all floats are float64, or none is.
 */
typedef struct {
    int operation;
    int dim, dims; /* a row runs over `dims` dimensions from `dim` on; a norm's are the last */

    /* Of one shape, which has elements. `other` and `sum` have the dtype of `in`. */
    const clg_tensor *out, *in, *other, *sum;
    /* Vectors with an element for each column. */
    const clg_tensor *weight, *bias;
    /* With an element for each row: in that shape, but with size 1 in a row's dimensions. `shift`,
     * `scale` and `total` have the clgi_sum_dtype of `in`. */
    const clg_tensor *shift, *scale, *loss, *target, *total;
    /* Vectors for the gradients of a norm's weight and bias. */
    const clg_tensor *grad_weight, *grad_bias;

    double number;
    int64_t ignore_index;
} clgi_rows_job;

#endif
