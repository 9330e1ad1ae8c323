#include "program/source.h"

#include "config/embedded.h"

#include <stdio.h>

enum { MAX_FILES = 48, MAX_DEPTH = 16 };

typedef struct {
    const clgi_backend *backend;
    clgi_text *source, *key;
    const char *once[MAX_FILES]; /* texts that said #pragma once */
    int once_count;
    bool in_comment;
} assembly;

/* Adds the words of a line that lie outside comments to the key. This suits the files of cl/, which
 * have block comments alone, and no text in quotes that looks like one. */
static void add_words(assembly *state, const char *line, const char *end) {
    size_t before = state->key->length;
    while (line < end) {
        size_t length = 1;
        if (strncmp(line, state->in_comment ? "*/" : "/*", 2) == 0) {
            state->in_comment = !state->in_comment;
            length = 2;
        } else if (!state->in_comment && *line != ' ') {
            length += strcspn(line + 1, " /\n");
            clgi_text_add(state->key, line, length);
            clgi_text_add(state->key, " ", line[length] != '/');
        }
        line += length;
    }
    clgi_text_add(state->key, "\n", state->key->length > before);
}

static clg_status include(assembly *state, const char *path, int depth);

/* The key gets all of a `foreign` text, whose comments add_words might misread. */
static clg_status add_text(assembly *state, const char *path, const char *text, bool foreign,
                           int depth) {
    clgi_text_format(state->source, "#line 1 \"%s\"\n", path);
    clgi_text_format(state->key, "%s", foreign ? text : "");
    const char *line = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    for (int number = 1; *line; number++) {
        size_t length = strcspn(line, "\n");
        char included[128];
        if (strncmp(line, "#include \"", 10) == 0 &&
            sscanf(line + 10, "%127[^\"]", included) == 1) {
            CLGI_TRY(include(state, included, depth + 1));
            clgi_text_format(state->source, "#line %d \"%s\"", number + 1, path);
        } else if (strncmp(line, "#pragma once", 12) == 0 && state->once_count < MAX_FILES) {
            state->once[state->once_count++] = text;
        } else {
            clgi_text_add(state->source, line, length);
            if (!foreign)
                add_words(state, line, line + length);
        }
        clgi_text_add(state->source, "\n", 1);
        line += length + (line[length] != '\0');
    }
    return CLG_OK;
}

static const clgi_embedded_file *find_in(const char *folder, const char *path) {
    char embedded_path[160];
    snprintf(embedded_path, sizeof embedded_path, "%s/%s", folder, path);
    return clgi_embedded(embedded_path);
}

/* A path starts in cl, or for a backend's own kernels, in backends. */
static clg_status include(assembly *state, const char *path, int depth) {
    const char *hook = clgi_backend_hook(state->backend, path);
    const clgi_embedded_file *file = find_in("cl", path);
    file = file ? file : find_in("backends", path);
    if ((!hook && !file) || depth > MAX_DEPTH)
        return CLGI_FAIL(CLG_ERROR_COMPILE, "cannot include \"%s\"", path);
    const char *text = hook ? hook : file->text;
    for (int i = 0; i < state->once_count; i++)
        if (state->once[i] == text)
            return CLG_OK;
    return add_text(state, path, text, hook != NULL, depth);
}

/* As enumerators, since a macro such as IN could upset the driver's own headers. */
static void number_operands(const clgi_kernel *kernel, clgi_text *text) {
    clgi_text_format(text, "enum { ");
    for (int k = 0; k < clgi_operand_count(kernel); k++)
        clgi_text_format(text, "%s, ", kernel->operands[k].name);
    clgi_text_format(text, "OPERANDS };\n");
}

static clg_status add_kernel(assembly *state, const clgi_kernel *kernel) {
    if (kernel->text)
        return add_text(state, kernel->name, kernel->text, true, 0);
    char path[128];
    int engine = (int)strcspn(kernel->name, "_");
    snprintf(path, sizeof path, "%s%s%.*s/%s.cl", kernel->backend ? kernel->backend : "",
             kernel->backend ? "/" : "", engine, kernel->name, kernel->name + engine + 1);
    return include(state, path, 0);
}

/* Undefines each macro whose name follows `marker` in `text`. */
static void undefine(clgi_text *lines, const char *text, const char *marker) {
    while ((text = strstr(text, marker))) {
        text += strlen(marker);
        clgi_text_format(lines, "#undef %.*s\n", (int)strcspn(text, " =(\t\r\n"), text);
    }
}

static clg_status add_written(assembly *state, const clgi_text *text) {
    CLGI_TRY(clgi_text_status(text));
    clgi_text_add(state->source, text->data, text->length);
    clgi_text_add(state->key, text->data, text->length);
    return clgi_text_status(state->source);
}

typedef struct {
    clgi_text head, undefinitions, tail;
} written;

static clg_status add_written_kernel(assembly *state, const clgi_variant *variant,
                                     const char *options, written *parts) {
    variant->kernel->write(variant, &parts->head, &parts->tail);
    CLGI_TRY(add_written(state, &parts->head));
    CLGI_TRY(add_kernel(state, variant->kernel));
    CLGI_TRY(clgi_text_status(state->source));
    undefine(&parts->undefinitions, options, " -D");
    undefine(&parts->undefinitions, state->source->data, "\n#define ");
    CLGI_TRY(add_written(state, &parts->undefinitions));
    return add_written(state, &parts->tail);
}

clg_status clgi_assemble_source(const clgi_variant *variant, const char *options,
                                const clgi_backend *backend, clgi_text *source, clgi_text *key) {
    assembly state = {.backend = backend, .source = source, .key = key};
    if (variant->kernel->write) {
        written parts = {.head = {0}};
        clg_status status = add_written_kernel(&state, variant, options, &parts);
        clgi_text_free(&parts.head);
        clgi_text_free(&parts.undefinitions);
        clgi_text_free(&parts.tail);
        CLGI_TRY(status);
    } else {
        number_operands(variant->kernel, source);
        number_operands(variant->kernel, key);
        CLGI_TRY(add_kernel(&state, variant->kernel));
    }
    CLGI_TRY(clgi_text_status(source));
    return clgi_text_status(key);
}
