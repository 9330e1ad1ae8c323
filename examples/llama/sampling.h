/* Choosing the next token on the device, where the next step reads it. The host gets a copy later.
 */
#ifndef LLAMA_SAMPLING_H
#define LLAMA_SAMPLING_H

#include "device.h"

/* They apply in this order, as in transformers. */
typedef struct sampling_options {
    double temperature; /* 0 takes the likeliest token */
    int64_t top_k;      /* 0 keeps all */
    double top_p;       /* 1 keeps all */
    uint64_t seed;
} sampling_options;

typedef struct sampler sampler;

sampler *new_sampler(device *d, sampling_options options, int64_t vocabulary, clg_dtype dtype);
void free_sampler(sampler *s);

/* Queues a choice from [1, vocabulary] logits, and returns the tensor that will hold the token. */
const clg_tensor *choose_token(sampler *s, const clg_tensor *logits);
/* Waits for the oldest choice that has not been received. At most two may be on their way. */
int64_t receive_token(sampler *s);

#endif
