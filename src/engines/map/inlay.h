/* A tensor with some of its slices replaced, written in one pass. To copy it and then overwrite
 * them takes two, and the second fills only parts of cache lines where the slices are narrow. */
#ifndef CLGI_ENGINES_MAP_INLAY_H
#define CLGI_ENGINES_MAP_INLAY_H

#include "exec/call.h"

/* The three tensors have one shape off `dim`. None is empty. */
typedef struct {
    const clg_tensor *out;
    const clg_tensor *base, *source; /* one may be NULL, for `fill` in its place */
    uint64_t fill;
    int dim;
    /* For each of the output's slices, the source's that replaces it, or -1: dense int32, or
     * without a source int8. If this is NULL, the source's go every `step` from `start` on. */
    const clg_tensor *origins;
    int64_t start, step;
} clgi_inlay;

/* Whether all are contiguous and of one dtype, and the output suits packs. */
bool clgi_inlay_fits(const clgi_call *call, const clgi_inlay *job);

clg_status clgi_map_inlay(clgi_call *call, const clgi_inlay *job);

#endif
