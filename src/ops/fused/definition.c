#include "ops/fused/definition.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(CLG_MAX_FUSED_OPERANDS <= (int)CLGI_MAX_OPERANDS, "the engine takes fewer operands");

/* Every call comes here, so a long body is hashed by its length and its two ends. */
static uint64_t hash_of(const char *body) {
    enum { END = 64 };
    size_t length = strlen(body), end = length < END ? length : END;
    return clgi_hash(clgi_hash(CLGI_HASH_SEED + length, body, end), body + length - end, end);
}

static bool are_same(const clg_formula *a, const clg_formula *b) {
    return strcmp(a->body, b->body) == 0 && strcmp(a->inputs, b->inputs) == 0 &&
           strcmp(a->outputs, b->outputs) == 0;
}

/* Leaves five texts in `texts`, each with its NUL: the three given ones, and the formula's two. */
static clg_status read_formula(const clg_formula *given, clgi_definition *read, clgi_text *texts) {
    CLGI_TRY(clgi_read_names(given, &read->names));
    clgi_text_format(texts, "%s%c%s%c%s%c", given->inputs, 0, given->outputs, 0, given->body, 0);
    for (int k = 0; k < read->names.outputs + read->names.inputs; k++)
        clgi_text_format(texts, "%s ", read->names.name[k]);
    clgi_text_add(texts, "", 1);
    return clgi_translate_body(given->body, texts, &read->needs);
}

static void point_at_texts(clgi_definition *d) {
    d->formula = (clgi_formula){.outputs = d->names.outputs,
                                .inputs = d->names.inputs,
                                .effort = d->needs.effort,
                                .has_arrays = d->needs.has_arrays,
                                .one_launch = true};
    const char **fields[] = {&d->given.inputs, &d->given.outputs, &d->given.body, &d->formula.names,
                             &d->formula.body};
    const char *text = d->texts;
    for (int i = 0; i < CLGI_COUNT(fields); i++, text += strlen(text) + 1)
        *fields[i] = text;
}

static clg_status keep(clg_context *ctx, const clgi_definition *read, const clgi_text *texts,
                       const clgi_definition **kept) {
    clgi_definition *made = malloc(sizeof *made + texts->length + 1);
    if (!made)
        return CLGI_NO_HOST_MEMORY();
    *made = *read;
    memcpy(made->texts, texts->data, texts->length + 1);
    point_at_texts(made);
    clgi_keep_subject(&ctx->programs.subjects, &made->subject);
    *kept = made;
    return CLG_OK;
}

clg_status clgi_define(clg_context *ctx, const clg_formula *formula,
                       const clgi_definition **found) {
    CLGI_TRY(clgi_check_texts(formula));
    uint64_t hash = hash_of(formula->body);
    const clgi_subject *subject = clgi_subjects_like(&ctx->programs.subjects, hash);
    for (; subject; subject = subject->next) {
        *found = (const clgi_definition *)subject;
        if (subject->hash == hash && are_same(&(*found)->given, formula))
            return CLG_OK;
    }
    clgi_definition read = {.subject = {.hash = hash}};
    clgi_text texts = {0};
    clg_status status = read_formula(formula, &read, &texts);
    if (status == CLG_OK)
        status = keep(ctx, &read, &texts, found);
    clgi_text_free(&texts);
    return status;
}

static clg_status check_formula(const clg_formula *formula, int *output_count, int *input_count) {
    clgi_names names;
    CLGI_TRY(clgi_check_texts(formula));
    CLGI_TRY(clgi_read_names(formula, &names));
    if (output_count)
        *output_count = names.outputs;
    if (input_count)
        *input_count = names.inputs;
    return CLG_OK;
}

clg_status clg_check_formula(clg_formula formula, int *output_count, int *input_count) {
    return clgi_error_in("fused", check_formula(&formula, output_count, input_count));
}
