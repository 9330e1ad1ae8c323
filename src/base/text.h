/* Strings: a growing buffer, and comparisons that ignore letter case in any locale. */
#ifndef CLGI_BASE_TEXT_H
#define CLGI_BASE_TEXT_H

#include "base/error.h"

/* Starts zeroed. After an allocation fails it stays as it was, so check once, at the end. */
typedef struct {
    char *data; /* NUL-terminated once anything was added */
    size_t length, capacity;
    bool failed;
} clgi_text;

void clgi_text_add(clgi_text *text, const void *bytes, size_t count);
void clgi_text_format(clgi_text *text, const char *format, ...) CLGI_PRINTF(2);
clg_status clgi_text_status(const clgi_text *text);
void clgi_text_free(clgi_text *text);

/* Adds a whole file of at most `limit` bytes. Returns 0 or an errno value. */
int clgi_text_read_file(clgi_text *text, const char *path, size_t limit);

bool clgi_same_text(const char *a, const char *b);
bool clgi_contains_text(const char *text, const char *part);
/* The letters and digits of `text` in lower case, with one dash for whatever lies between. */
void clgi_slug(char *slug, size_t size, const char *text);

/* `text`, unless it is NULL or empty: then the environment variable, or NULL if that is too. */
const char *clgi_setting(const char *text, const char *variable);

#endif
