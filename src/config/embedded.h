/* The files of cl/ and backends/, built into the library by cmake/Embed.cmake. */
#ifndef CLGI_CONFIG_EMBEDDED_H
#define CLGI_CONFIG_EMBEDDED_H

#include <string.h>

typedef struct {
    const char *path; /* such as "cl/fold/rows.cl" or "backends/cpu/backend.ini" */
    const char *text; /* NUL-terminated */
    size_t length;
} clgi_embedded_file;

/* Ends with a NULL path. */
extern const clgi_embedded_file clgi_embedded_files[];

static inline const clgi_embedded_file *clgi_embedded(const char *path) {
    for (const clgi_embedded_file *file = clgi_embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

#endif
