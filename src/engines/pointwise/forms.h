/* Formulas that several operators need. Every tensor has the shape of `out`, and may be the same
 * view as it. */
#ifndef CLGI_ENGINES_POINTWISE_FORMS_H
#define CLGI_ENGINES_POINTWISE_FORMS_H

#include "engines/pointwise/pointwise.h"

/* One of two things to choose from: a tensor in the dtype of `out`, or else an element's bits. */
typedef struct {
    const clg_tensor *tensor;
    uint64_t bits;
} clgi_option;

/* `yes` where the integer `condition` is not zero, else `no`. Bits are kept as they are. */
clg_status clgi_choose_where(clgi_call *call, const clg_tensor *out, const clg_tensor *condition,
                             clgi_option yes, clgi_option no);

/* `input` where the offset in the view `positions` is 0 or more, else zero. */
clg_status clgi_keep_by_position(clgi_call *call, const clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *positions);

/* sums / (counts + extra), or the sum itself where that is 0. Integers round down. */
clg_status clgi_divide_by_counts(clgi_call *call, const clg_tensor *out, const clg_tensor *sums,
                                 const clg_tensor *counts, int64_t extra);

#endif
