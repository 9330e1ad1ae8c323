/* The operands of a pointwise operator: they are broadcast and promoted, the outputs are allocated
 * or checked, and overlap is settled. An engine then makes a space of them. */
#ifndef CLGI_OPS_COMMON_ITERATOR_H
#define CLGI_OPS_COMMON_ITERATOR_H

#include "ops/common/outputs.h"

typedef struct {
    const char *name;
    clg_tensor *tensor; /* one of the call's inputs */
    bool promoted;      /* it has a say in the common dtype */
} clgi_iterated_input;

typedef struct {
    const char *name;
    clg_tensor *given;  /* NULL if it is not wanted; one of them must be */
    clg_dtype dtype;    /* CLG_NONE for the usual one */
    clg_tensor *result; /* receives the tensor to write */
} clgi_iterated_output;

/* Each list has one entry or more, and ends at a NULL name. */
typedef struct {
    clgi_iterated_output outputs[CLGI_MAX_OPERANDS];
    clgi_iterated_input inputs[CLGI_MAX_OPERANDS];
    bool casts;          /* a given output may have any dtype that PyTorch would cast to */
    bool leaves_overlap; /* no input is copied: that is left to the caller */
} clgi_iterator;

/* Ask this before the broadcast, since a 0-d input has less of a say. */
clg_dtype clgi_common_dtype(const clgi_iterator *iterator);

/* Afterwards every input and result has one shape, and an input overlaps a result only if it is
 * the very same view. */
clg_status clgi_iterate(clgi_call *call, const clgi_iterator *iterator, clg_dtype usual);

/* The first step alone: expands `count` inputs to the shape that they all broadcast to. */
clg_status clgi_broadcast_inputs(clgi_call *call, int count, const clgi_iterated_input *inputs);

#endif
