/* The fold engine: each output sums the few inputs that a pad made of it. */
#ifndef CLG_ENGINES_FOLD_H
#define CLG_ENGINES_FOLD_H

#include "runtime/call.h"

/* The last `folds` dimensions, 1 to 3, were padded in mode `edge`: the last one by before[0] at its
 * start, the one before it by before[1], and so on. The shapes give the amounts at the ends. */
clg_status clg_fold(clg_call *call, const clg_tensor *out, const clg_tensor *grad, int edge,
                    int folds, const int64_t *before);

#endif
