/* Streams tokens to standard output, as text or as ids. */
#ifndef LLAMA_PRINTER_H
#define LLAMA_PRINTER_H

#include "tokenizer/tokenizer.h"

typedef struct printer {
    const tokenizer *tokenizer; /* NULL to print ids */
    buffer pending;             /* the start of a character, whose rest is in a later token */
    bool has_started;
} printer;

/* Prints nothing among ids. */
void print_prompt(const printer *p, span prompt);
void print_token(printer *p, int64_t token);
/* Ends the line, and frees the printer's memory. */
void finish_printing(printer *p);

#endif
