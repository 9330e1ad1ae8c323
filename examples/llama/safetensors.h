/* The tensors in a folder's model.safetensors, or in the shards that its index names. */
#ifndef LLAMA_SAFETENSORS_H
#define LLAMA_SAFETENSORS_H

#include "support.h"

typedef struct checkpoint checkpoint;

/* Dense and row-major, in a mapped file. */
typedef struct stored_tensor {
    span bytes;
    clg_dtype dtype;
} stored_tensor;

checkpoint *open_checkpoint(const char *folder);
void close_checkpoint(checkpoint *files);

bool has_tensor(const checkpoint *files, const char *name);
/* Fails unless the tensor is there, holds floats, and has this shape. */
stored_tensor take_tensor(checkpoint *files, const char *name, int rank, const int64_t *shape);
/* A tensor that nobody took belongs to another architecture than the config describes. */
void require_all_taken(const checkpoint *files);

#endif
