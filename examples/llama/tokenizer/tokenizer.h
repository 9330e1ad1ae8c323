/* From text to tokens and back, as a folder's tokenizer.json says. */
#ifndef LLAMA_TOKENIZER_H
#define LLAMA_TOKENIZER_H

#include "support.h"

typedef struct tokenizer tokenizer;

tokenizer *load_tokenizer(const char *folder);
void free_tokenizer(tokenizer *t);

/* With the tokens that the post-processor adds, such as one that starts every sequence. */
token_list encode(const tokenizer *t, span prompt);
/* Appends the token's bytes, which may be only a part of a character: see move_characters. */
void decode(buffer *bytes, const tokenizer *t, int64_t token);

#endif
