/* Added tokens, such as <|im_start|>, which are cut out of the text before it is split into words.
 */
#ifndef LLAMA_ADDED_H
#define LLAMA_ADDED_H

#include "field.h"

/* Start from {0}, and drop `by_text` with json_decref. */
typedef struct added_tokens {
    json_t *by_text; /* holds each token's object from its file */
    size_t longest;
    bool starts_with[256];
} added_tokens;

typedef struct added_match {
    size_t start, end;
    int64_t id;
} added_match;

/* Lets `text` stand for an element of the file's "added_tokens". */
void add_token(added_tokens *added, span text, field token);

/* Finds the leftmost one at or after `from`, and of several there the longest. If there is none,
 * the match is empty and at the end of the text. */
bool find_added_token(const added_tokens *added, span text, size_t from, added_match *match);

#endif
