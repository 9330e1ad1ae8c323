/* Regular expressions, on text that is known to be valid UTF-8. */
#ifndef LLAMA_PATTERN_H
#define LLAMA_PATTERN_H

#include "support.h"

typedef struct pattern pattern;

/* Both fail for one that matches the empty text. */
pattern *compile_regex(const char *regex);
pattern *compile_literal(const char *text);
/* NULL is ignored. */
void free_pattern(pattern *p);

/* Whether there is a match at or after `from`. If not, `start` and `end` are the text's size. */
bool find_match(const pattern *p, span text, size_t from, size_t *start, size_t *end);

#endif
