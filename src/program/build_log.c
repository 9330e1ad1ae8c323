#include "program/build_log.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

/* NVIDIA's compiler ignores #line, and calls the whole source this. */
#define WHOLE_SOURCE "<kernel>:"
#define DIRECTIVE "#line "

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

static void append_place(const char *source, long line) {
    const char *file = "source";
    long number = 1;
    for (; line > 1 && *source; line--, source = next_line(source)) {
        number++;
        if (strncmp(source, DIRECTIVE, strlen(DIRECTIVE)) == 0) {
            char *rest;
            number = strtol(source + strlen(DIRECTIVE), &rest, 10);
            file = strncmp(rest, " \"", 2) == 0 ? rest + 2 : file;
        }
    }
    clgi_append_error("%.*s:%ld", (int)strcspn(file, "\"\n"), file, number);
}

void clgi_append_build_log(const char *log, const char *source) {
    for (const char *next; *log; log = next) {
        next = next_line(log);
        if (strncmp(log, WHOLE_SOURCE, strlen(WHOLE_SOURCE)) == 0) {
            char *rest;
            append_place(source, strtol(log + strlen(WHOLE_SOURCE), &rest, 10));
            log = rest < next ? rest : next;
        }
        clgi_append_error("%.*s", (int)(next - log), log);
    }
}
