#include "runtime/variant.h"

#include "runtime/embedded.h"
#include "tensor/dtype.h"

#include <stdio.h>

static void define_operand(clg_text *options, const char *name, clg_dtype dtype) {
    clg_text_format(options, " -D%s_DTYPE=%d -D%s_T=%s -D%s_BYTES=%zu", name, (int)dtype, name,
                    clg_dtype_storage(dtype), name, clg_dtype_size(dtype));
}

void clg_variant_options(const clg_variant *v, clg_text *options) {
    /* Some drivers print their warnings, and the library must not. */
    clg_text_format(options, "-cl-std=CL1.2 -w");
    define_operand(options, "OUT", v->out);
    define_operand(options, "IN", v->in);
    define_operand(options, "INDEX", v->index);
    const struct {
        const char *name;
        int value;
    } traits[] = {
        {"FLOAT64_ARITHMETIC", v->out == CLG_FLOAT64 || v->in == CLG_FLOAT64},
        {"GROUP", v->group},
        {"CONTIGUOUS", v->contiguous},
        {"WIDE", v->wide},
        {"RANK", v->rank ? v->rank : 2},
        {"PACK", v->pack ? v->pack : 1},
        {"ALIGNED", v->aligned},
        {"STREAM", v->stream},
        {"MAPPED", v->mapped},
        {"FOLDED", v->folded},
        {"FOLDS", v->folds},
        {"REDUCE", v->reduce},
        {"ATOMIC", v->atomic},
        {"WRAPS", v->wraps},
        {"STEP", v->step},
        {"TILE", v->tile},
        {"MASK", v->mask},
    };
    for (int i = 0; i < CLG_COUNT(traits); i++)
        clg_text_format(options, " -D%s=%d", traits[i].name, traits[i].value);
}

enum { MAX_FILES = 32, MAX_DEPTH = 16 };

/* A driver cannot see embedded files, so #include lines are resolved here. */
typedef struct {
    const clg_backend *backend;
    clg_text *source;
    const char *once[MAX_FILES]; /* texts that said #pragma once */
    int once_count;
} assembly;

static clg_status include(assembly *state, const char *path, int depth) {
    char embedded_path[160];
    snprintf(embedded_path, sizeof embedded_path, "cl/%s", path);
    const char *text = clg_backend_hook(state->backend, path);
    const clg_embedded_file *file = clg_embedded(embedded_path);
    text = text ? text : file ? file->text : NULL;
    if (!text || depth > MAX_DEPTH)
        return CLG_FAIL(CLG_ERROR_COMPILE, "cannot include \"%s\"", path);
    for (int i = 0; i < state->once_count; i++)
        if (state->once[i] == text)
            return CLG_OK;

    clg_text_format(state->source, "#line 1 \"%s\"\n", path);
    const char *line = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    for (int number = 1; *line; number++) {
        size_t length = strcspn(line, "\n");
        char included[128];
        if (strncmp(line, "#include \"", 10) == 0 &&
            sscanf(line + 10, "%127[^\"]", included) == 1) {
            CLG_TRY(include(state, included, depth + 1));
            clg_text_format(state->source, "#line %d \"%s\"", number + 1, path);
        } else if (strncmp(line, "#pragma once", 12) == 0 && state->once_count < MAX_FILES) {
            state->once[state->once_count++] = text;
        } else {
            clg_text_add(state->source, line, length);
        }
        clg_text_add(state->source, "\n", 1);
        line += length + (line[length] != '\0');
    }
    return CLG_OK;
}

clg_status clg_variant_source(const clg_variant *variant, const clg_backend *backend,
                              clg_text *source) {
    char path[128];
    snprintf(path, sizeof path, "%s.cl", variant->kernel);
    assembly state = {.backend = backend, .source = source};
    CLG_TRY(include(&state, path, 0));
    return clg_text_status(source);
}
