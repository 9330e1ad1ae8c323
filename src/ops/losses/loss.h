/* What the losses with a target for each element share, forward and backward. */
#ifndef CLGI_OPS_LOSSES_LOSS_H
#define CLGI_OPS_LOSSES_LOSS_H

#include "ops/common/steps.h"

/* The call's own inputs. */
typedef struct {
    clg_tensor *input, *target;
    clg_tensor *weight; /* may be NULL, */
    clg_tensor *boost;  /* and so may this, the weight of a positive target */
    double parameter;   /* what a formula gets in the place of an absent boost */
    clg_loss_reduction reduction;
} clgi_loss;

/* Checks the operands, and expands them to one shape. `like` gets that and the result's dtype. */
clg_status clgi_check_loss(clgi_call *call, const clgi_loss *loss, clg_tensor *like);

/* These read `parameter`. */
clg_status clgi_read_beta(clgi_loss *loss, clg_scalar beta);
clg_status clgi_read_delta(clgi_loss *loss, clg_scalar delta);

/* The names of the inputs that every loss's formula has, and those inputs. */
#define CLGI_LOSS_NAMES "input target weight parameter"
#define CLGI_LOSS_INPUTS(loss)                                                                     \
    (loss)->input, (loss)->target, (loss)->weight ? (loss)->weight : CLGI_REAL(1),                 \
        (loss)->boost ? (loss)->boost : CLGI_REAL((loss)->parameter)

#endif
