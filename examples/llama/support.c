#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    fputs("llama: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    /* exit would take the driver down while its threads may still be at work. */
    _Exit(EXIT_FAILURE);
}

void check(clg_status status) {
    if (status != CLG_OK)
        fail("%s", clg_last_error());
}

int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static void *needed(void *memory) {
    if (!memory)
        fail("the host is out of memory");
    return memory;
}

void *allocate(size_t count, size_t size) {
    return needed(calloc(count ? count : 1, size));
}

void *grow(void *array, size_t count, size_t size) {
    /* The room doubles, so the array is full just when its count is a power of two. */
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? needed(realloc(array, (count ? 2 * count : 1) * size)) : array;
}

span span_of(const char *string) {
    return (span){string, strlen(string)};
}

span contents(const buffer *bytes) {
    return (span){bytes->data ? bytes->data : "", bytes->size};
}

span part(span text, size_t start, size_t end) {
    return (span){text.data + start, end - start};
}

bool equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

void append(buffer *to, span text) {
    if (!to->data || to->size + text.size > to->capacity) {
        to->capacity = 2 * (to->size + text.size) + 16;
        to->data = needed(realloc(to->data, to->capacity));
    }
    memcpy(to->data + to->size, text.data, text.size);
    to->size += text.size;
}

void append_token(token_list *to, int64_t id) {
    to->ids = grow(to->ids, to->count, sizeof *to->ids);
    to->ids[to->count++] = id;
}

char *join_path(const char *folder, const char *name) {
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = allocate(size, 1);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

bool has_file(const char *folder, const char *name) {
    char *path = join_path(folder, name);
    bool found = access(path, F_OK) == 0;
    free(path);
    return found;
}
