/* The scattered mean, which the embedding's gradient shares. */
#ifndef CLG_OPS_SCATTER_H
#define CLG_OPS_SCATTER_H

#include "ops/gather.h"

/* As clg_scatter_into for a sum, but each destination is then divided by its number of terms. */
clg_status clg_scatter_mean(clg_call *call, clg_accumulation job, bool include_self);

#endif
