/* What the losses with a class for each sample share, forward and backward. */
#ifndef CLGI_OPS_CLASS_LOSSES_SAMPLES_H
#define CLGI_OPS_CLASS_LOSSES_SAMPLES_H

#include "ops/common/outputs.h"

typedef struct {
    clg_tensor *input, *target;
    clg_tensor *weight; /* may be NULL */
    clg_loss_reduction reduction;
    int64_t ignore_index;
    clg_scalar label_smoothing;
} clgi_samples;

/* Checks them all. A target of one element beside a 1-d input becomes 0-d. */
clg_status clgi_check_samples(const clgi_samples *samples);

static inline int clgi_class_dim(const clgi_samples *samples) {
    return samples->input->rank > 1 ? 1 : 0;
}

static inline int64_t clgi_class_count(const clgi_samples *samples) {
    return samples->input->shape[clgi_class_dim(samples)];
}

/* A tensor in the target's shape, with a dimension of size 1 in the place of the classes. */
static inline clg_tensor clgi_with_class_dim(const clgi_samples *samples, clg_tensor tensor) {
    clgi_insert_dim(&tensor, clgi_class_dim(samples), 1, 0);
    return tensor;
}

#endif
