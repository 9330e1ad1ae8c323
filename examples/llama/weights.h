/* A model's weights on the device. */
#ifndef LLAMA_WEIGHTS_H
#define LLAMA_WEIGHTS_H

#include "config.h"
#include "device.h"
#include "safetensors.h"

typedef struct linear {
    clg_tensor weight;     /* [outputs, inputs] */
    clg_tensor transposed; /* a view of it, for clg_addmm */
    clg_tensor bias;
    bool has_bias;
} linear;

/* Projections of the same input are joined, so that one launch does them all. */
typedef struct layer_weights {
    clg_tensor attention_norm, mlp_norm;
    linear qkv, output, gate_up, down;
} layer_weights;

typedef struct model_weights {
    clg_dtype dtype;
    clg_tensor embedding, final_norm, head;
    layer_weights *layers; /* to be freed */
} model_weights;

/* With CLG_NONE, the dtype is float32 on a CPU, and else the one that the weights are stored in. */
model_weights load_weights(device *d, checkpoint *files, const model_config *c, clg_dtype dtype);

#endif
