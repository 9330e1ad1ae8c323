/* The fold engine: each output sums the few inputs that a pad made of it. */
#ifndef CLGI_ENGINES_FOLD_FOLD_H
#define CLGI_ENGINES_FOLD_FOLD_H

#include "exec/call.h"

/* The last `folds` dimensions, 1 to 3, were padded in mode `edge`: the last one by before[0] at its
 * start, the one before it by before[1], and so on. The shapes give the amounts at the ends. */
clg_status clgi_fold(clgi_call *call, const clg_tensor *out, const clg_tensor *grad, int edge,
                     int folds, const int64_t *before);

#endif
