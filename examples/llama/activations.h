/* What a layer computes on its way, with a row for each token. All layers use the same memory. */
#ifndef LLAMA_ACTIVATIONS_H
#define LLAMA_ACTIVATIONS_H

#include "config.h"
#include "device.h"

typedef struct activations {
    clg_tensor hidden; /* the residual stream */
    clg_tensor normalized, qkv, attended, gate_up, gated;

    clg_tensor query, key, value; /* the parts of qkv, as [heads, rows, head size] */
    clg_tensor attended_heads;    /* `attended`, likewise */
    clg_tensor gate_and_up[2];    /* the halves of gate_up */
} activations;

activations new_activations(device *d, const model_config *c, clg_dtype dtype, int64_t rows);
activations first_rows(const activations *all, const model_config *c, int64_t rows);

#endif
