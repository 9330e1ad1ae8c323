/* The operands of a pointwise operator: they are broadcast and promoted, the outputs
 * are allocated or checked, and overlap is settled. An engine then makes a space of them. */
#ifndef CLGI_OPS_COMMON_ITERATOR_H
#define CLGI_OPS_COMMON_ITERATOR_H

#include "ops/common/outputs.h"

typedef struct {
    const char *name;
    clg_tensor *tensor; /* one of the call's inputs */
    bool promoted;      /* it has a say in the common dtype, and is cast to that */
} clgi_iterated_input;

typedef struct {
    const char *name;
    clg_tensor *given;
    clg_dtype dtype;    /* CLG_NONE for the common one */
    clg_tensor *result; /* receives the tensor to write */
} clgi_iterated_output;

/* Each list has one entry or more, and ends at a NULL name or where it is full. Together they may
 * have CLGI_MAX_OPERANDS. */
typedef struct {
    clgi_iterated_output outputs[CLGI_MAX_OUTPUTS];
    clgi_iterated_input inputs[CLGI_MAX_OPERANDS];
} clgi_iterator;

/* Afterwards every input and result has one shape, and an input overlaps a result only if it is
 * the very same view. */
clg_status clgi_iterate(clgi_call *call, const clgi_iterator *iterator);

/* The first step alone: expands `count` inputs to the shape that they all broadcast to. */
clg_status clgi_broadcast_inputs(clgi_call *call, int count, const clgi_iterated_input *inputs);

#endif
