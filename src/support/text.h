/* Strings: a growing buffer, and comparisons that ignore letter case in any locale. */
#ifndef CLG_SUPPORT_TEXT_H
#define CLG_SUPPORT_TEXT_H

#include "support/error.h"

/* Starts zeroed. After an allocation fails it stays as it was, so check once, at the end. */
typedef struct {
    char *data; /* NUL-terminated once anything was added */
    size_t length, capacity;
    bool failed;
} clg_text;

void clg_text_add(clg_text *text, const void *bytes, size_t count);
void clg_text_format(clg_text *text, const char *format, ...) CLG_PRINTF(2);
clg_status clg_text_status(const clg_text *text);
void clg_text_free(clg_text *text);

/* Adds a whole file of at most `limit` bytes. Returns 0 or an errno value. */
int clg_text_read_file(clg_text *text, const char *path, size_t limit);

bool clg_same_text(const char *a, const char *b);
bool clg_contains_text(const char *text, const char *part);
/* The letters and digits of `text` in lower case, with one dash for whatever lies between. */
void clg_slug(char *slug, size_t size, const char *text);

/* `text`, unless it is NULL or empty: then the environment variable, or NULL if that is too. */
const char *clg_setting(const char *text, const char *variable);

/* The library's folder under that XDG variable, or else under `in_home` in the home folder. Empty
 * if there is neither, or if the path is too long. */
void clg_user_folder(char *path, size_t size, const char *variable, const char *in_home);

#endif
