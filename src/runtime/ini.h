/* Reads backend and tuning files, which people edit: a byte order mark, line endings, comments,
 * blank lines, spacing and letter case change nothing. */
#ifndef CLG_RUNTIME_INI_H
#define CLG_RUNTIME_INI_H

#include "support/error.h"

enum { CLG_INI_MAX_BYTES = 65536, CLG_INI_MAX_LINE = 1024 };

typedef struct {
    const char *where; /* "file:line" */
    const char *name;  /* "section.key" or "key", in lower case; for a header, "section" */
    const char *value; /* NULL for a header */
} clg_ini_entry;

typedef clg_status (*clg_ini_visitor)(void *data, const clg_ini_entry *entry);

/* Visits each entry in turn, and puts file and line before the message of any failure. */
clg_status clg_ini_parse(const char *file, const char *text, size_t length, clg_ini_visitor visit,
                         void *data);

#endif
