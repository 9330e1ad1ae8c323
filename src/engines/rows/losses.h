/* The last step of a loss with a class for each row: its weights, and its sum or mean. */
#ifndef CLGI_ENGINES_ROWS_LOSSES_H
#define CLGI_ENGINES_ROWS_LOSSES_H

#include "exec/call.h"

/* An absent tensor has no buffer. */
typedef struct {
    const clg_tensor *target; /* it has elements */
    const clg_tensor *weight; /* a vector, with an element for each class */
    int64_t classes, ignore_index;

    /* In the target's shape: the rows' losses. Or if it `picks`, the first of their log
     * probabilities, and the others lie `class_step` apart. */
    const clg_tensor *input;
    bool picks;
    int64_t class_step;

    /* Unless it `reduces`, `out` has the target's shape and there is no total. */
    bool reduces, averages;
    const clg_tensor *out, *total_weight;
} clgi_losses;

clg_status clgi_run_losses(clgi_call *call, const clgi_losses *losses);

/* To be called before anything is written. In checked mode, waits and returns any index error.
 * Otherwise the kernel that uses the target reports it; if `unused`, none will, so this one does.
 */
clg_status clgi_screen_target(clgi_call *call, const clg_tensor *target, int64_t classes,
                              int64_t ignore_index, bool unused);

#endif
