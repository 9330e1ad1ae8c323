#include "cli/output.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

static FILE *report;
static bool in_line; /* of the report: whether its last line is unfinished */

void start_report(FILE *file) {
    report = file;
}

static void put(const char *text) {
    fputs(text, stdout);
    fflush(stdout);
    if (report && report != stdout) {
        fputs(text, report);
        fflush(report);
    }
}

static void put_indented(char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        bool ends = text[length] == '\n';
        for (size_t i = 0; i < length; i++)
            text[i] = iscntrl((unsigned char)text[i]) ? ' ' : text[i];
        text[length] = '\0';
        put(in_line || length == 0 ? "" : "    ");
        put(text);
        put(ends ? "\n" : "");
        in_line = !ends;
        text += length + ends;
    }
}

void say(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (report)
        put_indented(text);
    else
        put(text);
}

void say_markdown(const char *text) {
    put(in_line ? "\n" : "");
    put(text);
    in_line = false;
}

/* The library's own names, such as lib/base.cl, have one slash, which follows a letter. */
static bool is_path(const char *word, size_t length) {
    for (size_t i = 0, slashes = 0; i < length; i++) {
        bool after_a_letter = i > 0 && isalpha((unsigned char)word[i - 1]);
        if (word[i] == '\\' || (word[i] == '/' && (!after_a_letter || slashes++ > 0)))
            return true;
    }
    return false;
}

/* A path may hold spaces, so it is taken to go on to a colon and a space, or to the line's end. */
static size_t path_length(const char *path) {
    size_t line = strcspn(path, "\n");
    const char *colon = strstr(path, ": ");
    return colon && colon < path + line ? (size_t)(colon - path) : line;
}

void say_failure(const char *message) {
    for (size_t length; *message; message += length) {
        length = strcspn(message + 1, " \n") + 1;
        if (*message == ' ' || *message == '\n')
            length = 1;
        if (report && is_path(message, length)) {
            say("[path]");
            length = path_length(message);
        } else {
            say("%.*s", (int)length, message);
        }
    }
    say("\n");
}
