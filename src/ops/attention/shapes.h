/* What attention and its backward share: the checks of their inputs, and the engine's job. */
#ifndef CLGI_OPS_ATTENTION_SHAPES_H
#define CLGI_OPS_ATTENTION_SHAPES_H

#include "engines/attention/job.h"

typedef struct {
    const clg_tensor *query, *key, *value;
    const clg_tensor *mask; /* may be NULL */
    bool is_causal;
    clg_scalar scale;
} clgi_attention_inputs;

/* Dtypes and shapes alone. The first four are what the inputs broadcast to. */
typedef struct {
    clg_tensor query, key, value, scores;
    clg_tensor out, logsumexp;
    double scale;
} clgi_attention_shapes;

clg_status clgi_find_attention_shapes(clgi_attention_shapes *shapes,
                                      const clgi_attention_inputs *in);

/* Call this once the outputs are settled, since an input that overlaps one is then a copy.
 * `logsumexp` may be NULL. */
clg_status clgi_start_attention_job(clgi_attention_job *job, const clgi_attention_inputs *in,
                                    const clgi_attention_shapes *shapes, const clg_tensor *out,
                                    const clg_tensor *logsumexp);

#endif
