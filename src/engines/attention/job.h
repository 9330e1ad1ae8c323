/* What the attention engine is asked to do. */
#ifndef CLGI_ENGINES_ATTENTION_JOB_H
#define CLGI_ENGINES_ATTENTION_JOB_H

#include "exec/call.h"

/* The operands, with the last three dimensions of each. */
enum {
    CLGI_ATTENTION_OUT, /* [heads, queries, value size]; a backward reads it */
    CLGI_LOGSUMEXP,     /* [heads, queries, 1], in the dtype of sums; likewise */
    CLGI_QUERY,         /* [heads, queries, size] */
    CLGI_KEY,           /* [key heads, keys, size] */
    CLGI_VALUE,         /* [key heads, keys, value size] */
    CLGI_MASK,          /* [heads, queries, keys] */
    CLGI_GRAD,          /* as out; this and the rest are a backward's */
    CLGI_GRAD_QUERY,
    CLGI_GRAD_KEY,
    CLGI_GRAD_VALUE,
    CLGI_ATTENTION_OPERANDS
};

/* The operands have one rank, of 2 or more, and the same leading dimensions, with any strides. One
 * that is absent or not wanted is zeroed. A forward always has `out`. */
typedef struct {
    clg_tensor operands[CLGI_ATTENTION_OPERANDS];
    bool is_causal;
    double scale;
} clgi_attention_job;

#endif
