#include "base/text.h"

#include "platform/platform.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(clgi_text *text, size_t more) {
    size_t needed = text->length + more + 1;
    if (!text->failed && needed > text->capacity) {
        char *grown = realloc(text->data, 2 * needed);
        text->failed = !grown;
        if (grown) {
            text->data = grown;
            text->capacity = 2 * needed;
        }
    }
    return !text->failed;
}

void clgi_text_add(clgi_text *text, const void *bytes, size_t count) {
    if (!reserve(text, count))
        return;
    memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void clgi_text_format(clgi_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!reserve(text, count))
        return;
    va_start(arguments, format);
    vsnprintf(text->data + text->length, count + 1, format, arguments);
    va_end(arguments);
    text->length += count;
}

clg_status clgi_text_status(const clgi_text *text) {
    return text->failed ? CLGI_NO_HOST_MEMORY() : CLG_OK;
}

void clgi_text_free(clgi_text *text) {
    free(text->data);
    *text = (clgi_text){0};
}

static int read_stream(clgi_text *text, FILE *file, size_t limit) {
    char block[4096];
    for (size_t count = sizeof block, total = 0; count == sizeof block;) {
        count = fread(block, 1, sizeof block, file);
        if (ferror(file))
            return errno ? errno : EIO;
        total += count;
        if (total > limit)
            return EFBIG;
        clgi_text_add(text, block, count);
    }
    return text->failed ? ENOMEM : 0;
}

int clgi_text_read_file(clgi_text *text, const char *path, size_t limit) {
    FILE *file = clgi_open_file(path, "rb");
    if (!file)
        return errno;
    int error = read_stream(text, file, limit);
    fclose(file);
    return error;
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool starts_with(const char *text, const char *start) {
    for (; *start; text++, start++)
        if (lower(*text) != lower(*start))
            return false;
    return true;
}

bool clgi_same_text(const char *a, const char *b) {
    return strlen(a) == strlen(b) && starts_with(a, b);
}

bool clgi_contains_text(const char *text, const char *part) {
    for (; *text; text++)
        if (starts_with(text, part))
            return true;
    return !*part;
}

void clgi_slug(char *slug, size_t size, const char *text) {
    size_t used = 0;
    for (bool gap = false; *text && used + 2 < size; text++) {
        int letter = lower(*text);
        bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (kept && gap && used > 0)
            slug[used++] = '-';
        if (kept)
            slug[used++] = (char)letter;
        gap = !kept;
    }
    slug[used] = '\0';
}

const char *clgi_setting(const char *text, const char *variable) {
    return text && *text ? text : clgi_variable(variable);
}
