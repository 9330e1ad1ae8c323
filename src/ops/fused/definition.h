/* A user's formula as a context keeps it. */
#ifndef CLGI_OPS_FUSED_DEFINITION_H
#define CLGI_OPS_FUSED_DEFINITION_H

#include "engines/pointwise/pointwise.h"
#include "ops/fused/body.h"
#include "ops/fused/names.h"

typedef struct {
    clgi_subject subject;
    clg_formula given;
    clgi_formula formula;
    clgi_names names;
    clgi_body_needs needs;
    char texts[]; /* that `given` and `formula` point at */
} clgi_definition;

/* The same texts give the same definition, which lasts as long as the context. */
clg_status clgi_define(clg_context *ctx, const clg_formula *formula, const clgi_definition **found);

#endif
