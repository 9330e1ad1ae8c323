/* Reads backend and tuning files, which people edit: a byte order mark, line endings, comments,
 * blank lines, spacing and letter case change nothing. */
#ifndef CLGI_CONFIG_INI_H
#define CLGI_CONFIG_INI_H

#include "base/error.h"

enum { CLGI_INI_MAX_BYTES = 65536, CLGI_INI_MAX_LINE = 1024 };

typedef struct {
    const char *where; /* "file:line" */
    const char *name;  /* "section.key" or "key", in lower case; for a header, "section" */
    const char *value; /* NULL for a header */
} clgi_ini_entry;

typedef clg_status (*clgi_ini_visitor)(void *data, const clgi_ini_entry *entry);

/* Visits each entry in turn, and puts file and line before the message of any failure. */
clg_status clgi_ini_parse(const char *file, const char *text, size_t length, clgi_ini_visitor visit,
                          void *data);

#endif
