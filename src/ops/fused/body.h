/* From a user's body to a formula's: calls of operators get their functions' names and defaults. */
#ifndef CLGI_OPS_FUSED_BODY_H
#define CLGI_OPS_FUSED_BODY_H

#include "base/text.h"

typedef struct {
    bool needs_floats;          /* it has a fraction, or calls an operator that gives floats */
    const char *needs_integers; /* an operator that takes no floats, if it calls one */
    int effort;                 /* as in clgi_formula, */
    bool has_arrays;            /* and so is this */
} clgi_body_needs;

/* Every line keeps its number. */
clg_status clgi_translate_body(const char *body, clgi_text *translated, clgi_body_needs *needs);

#endif
