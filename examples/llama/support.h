/* Errors, memory and strings, for all the other files. */
#ifndef LLAMA_SUPPORT_H
#define LLAMA_SUPPORT_H

#include <clgems/clgems.h>

/* Prints the message and ends the program, so no function here returns an error. */
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Fails with the library's message, unless the call succeeded. */
void check(clg_status status);

int64_t smaller(int64_t a, int64_t b);

/* Zeroed memory, never NULL. */
void *allocate(size_t count, size_t size);
/* Gives an array of `count` elements room for one more. It must have come from here or be NULL. */
void *grow(void *array, size_t count, size_t size);

/* Bytes that belong to someone else. */
typedef struct span {
    const char *data;
    size_t size;
} span;

/* Bytes of its own. Start from {0}, and free `data`. */
typedef struct buffer {
    char *data;
    size_t size, capacity;
} buffer;

/* Start from {0}, and free `ids`. */
typedef struct token_list {
    int64_t *ids;
    size_t count;
} token_list;

span span_of(const char *string);
span contents(const buffer *bytes);
span part(span text, size_t start, size_t end);
bool equal(const char *a, const char *b);
void append(buffer *to, span text);
void append_token(token_list *to, int64_t id);

/* "folder/name", to be freed. */
char *join_path(const char *folder, const char *name);
bool has_file(const char *folder, const char *name);

#endif
