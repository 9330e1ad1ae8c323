/* Reading the names of a user's formula. */
#ifndef CLGI_OPS_FUSED_NAMES_H
#define CLGI_OPS_FUSED_NAMES_H

#include <clgems/fused.h>

enum { CLGI_LONGEST_NAME = 63 };

typedef struct {
    int outputs, inputs;
    char name[CLG_MAX_FUSED_OPERANDS][CLGI_LONGEST_NAME + 1]; /* the outputs first */
    clg_dtype dtype[CLG_MAX_FUSED_OPERANDS];                  /* of an output that states one */
} clgi_names;

/* Refuses a text that is NULL or too long, and does not read beyond the limit. */
clg_status clgi_check_texts(const clg_formula *formula);

clg_status clgi_read_names(const clg_formula *formula, clgi_names *names);

/* The length of the identifier at the start of `text`; 0 if there is none. */
size_t clgi_identifier_length(const char *text);

#endif
