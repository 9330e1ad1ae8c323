/* The rotary engine: turns pairs of elements at the start of each row, and copies the rest. */
#ifndef CLGI_ENGINES_ROTARY_ROTARY_H
#define CLGI_ENGINES_ROTARY_ROTARY_H

#include "exec/call.h"

/* `out` has the shape of `in`, and may be the very same view. `cos` and `sin` have it too, but for
 * their last size, which counts the pairs. A part whose `out` has no buffer is left out. */
typedef struct {
    clg_tensor out, in, cos, sin;
} clgi_rotary_part;

clg_status clgi_rotate(clgi_call *call, const clgi_rotary_part *part, bool interleaved);

/* Turns the query and the key, and copies the value, which has no `cos` and `sin`. That takes one
 * launch if their shapes differ only in the last dimension and in one other, the heads. */
clg_status clgi_rotate_qkv(clgi_call *call, const clgi_rotary_part *query,
                           const clgi_rotary_part *key, const clgi_rotary_part *value,
                           bool interleaved);

#endif
