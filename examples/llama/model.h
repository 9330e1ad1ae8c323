/* The transformer, for one sequence. Its calls only queue their work. */
#ifndef LLAMA_MODEL_H
#define LLAMA_MODEL_H

#include "weights.h"

typedef struct model model;

/* For a sequence of up to `capacity` tokens. The config and the weights must outlive it. */
model *new_model(device *d, const model_config *config, const model_weights *weights,
                 int64_t capacity);
void free_model(model *m);

/* Runs int64 `tokens` on the device, the first of which is at `position` of the sequence. All
 * earlier positions must have been run. Returns the logits of the token that follows them, as
 * [1, vocabulary], which the next call overwrites. */
const clg_tensor *forward(model *m, const clg_tensor *tokens, int64_t position);

#endif
