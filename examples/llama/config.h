/* The model's architecture, from config.json and generation_config.json. */
#ifndef LLAMA_CONFIG_H
#define LLAMA_CONFIG_H

#include "support.h"

typedef struct model_config {
    int64_t vocabulary, hidden_size, intermediate_size, layers;
    int64_t heads, key_heads, head_size;
    int64_t context; /* the most tokens in one sequence */
    int64_t window;  /* how many of the latest tokens attention sees */
    double norm_epsilon;
    bool qkv_bias, output_bias, mlp_bias, tied_embeddings;
    float *frequencies; /* radians per position, for each of a head's head_size / 2 pairs */
    token_list end_tokens;
} model_config;

model_config load_config(const char *folder);
void free_config(model_config *config);

bool is_end_token(const model_config *config, int64_t token);

#endif
