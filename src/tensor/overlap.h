/* Whether two views share memory. */
#ifndef CLGI_TENSOR_OVERLAP_H
#define CLGI_TENSOR_OVERLAP_H

#include "tensor/layout.h"

/* Whether some byte belongs to both. Views that interleave without touching, like two columns of a
 * matrix, do not overlap. Where the strides make that too hard to decide, the answer is yes. */
bool clgi_may_overlap(const clg_tensor *a, const clg_tensor *b);

#endif
