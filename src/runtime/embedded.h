/* The files of cl/ and backends/, built into the library by cmake/Embed.cmake. */
#ifndef CLG_RUNTIME_EMBEDDED_H
#define CLG_RUNTIME_EMBEDDED_H

#include <string.h>

typedef struct {
    const char *path; /* such as "cl/fold.cl" or "backends/cpu/backend.ini" */
    const char *text; /* NUL-terminated */
    size_t length;
} clg_embedded_file;

/* Ends with a NULL path. */
extern const clg_embedded_file clg_embedded_files[];

static inline const clg_embedded_file *clg_embedded(const char *path) {
    for (const clg_embedded_file *file = clg_embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

#endif
