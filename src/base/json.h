/* Writing JSON. */
#ifndef CLGI_BASE_JSON_H
#define CLGI_BASE_JSON_H

#include "base/text.h"

/* Adds `bytes` as a string, in quotes. Each byte that is no part of valid UTF-8 becomes U+FFFD. A
 * very long string is cut, and ends in three dots. */
void clgi_json_string(clgi_text *text, const char *bytes);

#endif
