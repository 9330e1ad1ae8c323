/* Byte-pair encoding: a word starts as a token for each character, and neighbours merge for as long
 * as the vocabulary has a merge for any two of them. */
#ifndef LLAMA_BPE_H
#define LLAMA_BPE_H

#include "field.h"

enum { NO_TOKEN = -1, MOST_TOKEN = (1 << 24) - 1 };

typedef struct bpe bpe;

/* From the "model" of tokenizer.json, which must outlive it. */
bpe *read_bpe(field model);
void free_bpe(bpe *b);

/* Returns how many characters were left out, since the vocabulary has no token for them. */
size_t encode_word(token_list *tokens, const bpe *b, span word);

#endif
