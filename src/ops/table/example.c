#include "ops/table/example.h"

#include "base/error.h"
#include "base/integers.h"
#include "tensor/layout.h"

#include <stdlib.h>
#include <string.h>

/* A word ends at a space or a comma. */
static bool is(const char *word, const char *name) {
    return strcspn(word, " ,") == strlen(name) && strncmp(word, name, strlen(name)) == 0;
}

static clg_status refuse(const char *word, const char *expected) {
    return CLGI_FAIL(CLG_ERROR_ARGUMENT, "\"%.*s\" is no %s that example.h lists",
                     (int)strcspn(word, " ,"), word, expected);
}

/* The first elements of `base`, contiguous in the shape of `like`. */
static clg_status dense_view(clg_tensor *view, const clg_tensor *base, const clg_tensor *like) {
    const clg_tensor shape = *like;
    CLGI_TRY(
        clg_as_strided(view, base, 1, &(int64_t){clg_numel(&shape)}, &(int64_t){1}, base->offset));
    return clg_reshape(view, view, shape.rank, shape.shape);
}

static const clg_tensor *picked_of(const clgi_sample *s) {
    return s->picked.dtype ? &s->picked : &s->x;
}

/* The views of x as a matrix. */
static clg_status matrix_named(const clg_tensor *x, const char *word, clg_tensor *view) {
    enum { WEIGHT_ROWS = 64 };
    bool is_weights =
        is(word, "weights") || is(word, "weights_transposed") || is(word, "batched_weights");
    CLGI_TRY(clg_reshape(view, x, 2, (int64_t[]){-1, x->shape[x->rank - 1]}));
    if (is_weights)
        view->shape[0] = clgi_min(view->shape[0], WEIGHT_ROWS);
    if (is(word, "transposed") || (is_weights && !is(word, "weights")))
        CLGI_TRY(clg_transpose(view, view, 0, 1));
    return is(word, "batched") || is(word, "batched_weights") ? clg_unsqueeze(view, view, 0)
                                                              : CLG_OK;
}

/* Attention takes time by the square of the length, so this has bounds however large x is. */
static clg_status heads_named(const clg_tensor *x, const char *word, clg_tensor *view) {
    const int64_t most[] = {2, 8, 512, x->shape[x->rank - 1] % 128 ? 64 : 128};
    clg_tensor like = {.rank = CLGI_COUNT(most)};
    int64_t left = clg_numel(x);
    for (int d = like.rank - 1; d >= 0; left /= like.shape[d--])
        like.shape[d] = clgi_min(left, most[d]);
    like.shape[2] = is(word, "last_rows") ? 1 : like.shape[2];
    like.rank -= is(word, "head_rows");
    return dense_view(view, x, &like);
}

static clg_status tensor_named(const clgi_sample *s, const char *word, clg_tensor *view) {
    const clg_tensor *x = &s->x, *picked = picked_of(s);
    if (is(word, "swapped"))
        return clg_transpose(view, x, s->dim, -1);
    if (is(word, "matrix") || is(word, "transposed") || is(word, "weights") ||
        is(word, "weights_transposed") || is(word, "batched") || is(word, "batched_weights"))
        return matrix_named(x, word, view);
    if (is(word, "heads") || is(word, "last_rows") || is(word, "head_rows"))
        return heads_named(x, word, view);
    if (is(word, "unpadded"))
        return clg_slice(view, x, -1, 0, -1, 1);
    if (is(word, "even") || is(word, "half")) {
        clg_tensor like = *x;
        like.shape[x->rank - 1] = x->shape[x->rank - 1] / 2 * (is(word, "even") ? 2 : 1);
        return dense_view(view, x, &like);
    }
    int64_t columns = x->shape[x->rank - 1], rows = clg_numel(x) / columns;
    const int64_t length = is(word, "row")        ? columns
                           : is(word, "column")   ? rows
                           : is(word, "channels") ? x->shape[1]
                           : is(word, "flat")     ? clg_numel(x)
                                                  : 0;
    if (length || is(word, "element"))
        return dense_view(view, x, &(clg_tensor){.rank = length > 0, .shape = {length}});
    if (is(word, "samples"))
        return dense_view(view, x, &(clg_tensor){.rank = 2, .shape = {x->shape[0], 1}});
    if (is(word, "vector"))
        return dense_view(view, &s->positions,
                          &(clg_tensor){.rank = 1, .shape = {picked->shape[s->dim]}});
    if (is(word, "values"))
        return dense_view(view, picked, &(clg_tensor){.rank = 1, .shape = {picked->shape[s->dim]}});
    int64_t bag = clgi_clamp(rows, 1, 8);
    if (is(word, "edges"))
        return dense_view(view, &s->positions, &(clg_tensor){.rank = 1, .shape = {rows}});
    if (is(word, "bags"))
        return dense_view(view, &s->positions,
                          &(clg_tensor){.rank = 2, .shape = {rows / bag, bag}});
    if (is(word, "windows")) {
        *view = *x;
        view->shape[s->dim]--;
        clgi_insert_dim(view, view->rank, 2, x->strides[s->dim]);
        return CLG_OK;
    }
    if (is(word, "counts"))
        return dense_view(view, &s->counts, &(clg_tensor){.rank = 1, .shape = {x->shape[s->dim]}});
    if (is(word, "classes"))
        return dense_view(view, &s->counts, &(clg_tensor){.rank = 1, .shape = {rows}});
    if (is(word, "index"))
        return dense_view(view, &s->index, picked);
    if (is(word, "slice") || is(word, "tokens")) {
        CLGI_TRY(clg_select(view, x, is(word, "slice") ? s->dim : -1, 0));
        return dense_view(view, is(word, "slice") ? x : &s->positions, view);
    }
    if (is(word, "shared_index")) {
        int64_t strides[CLG_MAX_RANK] = {0};
        strides[s->dim] = 1;
        return clg_as_strided(view, &s->positions, x->rank, picked->shape, strides,
                              s->positions.offset);
    }
    *view = is(word, "mask") ? s->mask : is(word, "picked") ? *picked : *x;
    return is(word, "mask") || is(word, "picked") || is(word, "x") ? CLG_OK
                                                                   : refuse(word, "tensor");
}

static clg_status number_named(const clgi_sample *s, const char *word, int64_t *number) {
    const struct {
        const char *name;
        int64_t value;
    } numbers[] = {
        {"dim", s->dim},
        {"size", s->x.shape[s->dim]},
        {"rows", clg_numel(&s->x) / s->x.shape[s->x.rank - 1]},
        {"columns", s->x.shape[s->x.rank - 1]},
        {"vocabulary", clgi_max(clg_numel(picked_of(s)) / s->x.shape[s->x.rank - 1], 2)},
        {"numel", clg_numel(&s->x)},
        {"dtype", s->x.dtype},
        {"end", INT64_MAX},
    };
    for (int i = 0; i < CLGI_COUNT(numbers); i++) {
        if (is(word, numbers[i].name)) {
            *number = numbers[i].value;
            return CLG_OK;
        }
    }
    char *end;
    *number = strtoll(word, &end, 10);
    return end > word && is(end, "") ? CLG_OK : refuse(word, "number");
}

static clg_status list_named(const clgi_sample *s, const char *word, int64_t *list, int *count) {
    *count = 0;
    for (bool more = true; more && *count < CLG_MAX_RANK; word++) {
        if (*count > 0 && is(word, "...")) {
            for (; *count < s->x.rank; ++*count)
                list[*count] = list[*count - 1];
        } else {
            CLGI_TRY(number_named(s, word, &list[(*count)++]));
        }
        word += strcspn(word, " ,");
        more = *word == ',';
    }
    return CLG_OK;
}

static clg_status read_word(const clgi_sample *s, const char *word, clgi_type type, int number,
                            clgi_example *example) {
    clgi_argument *argument = &example->arguments[number];
    clg_tensor *tensors = example->held[number].tensors;
    const clg_tensor **indices = example->held[number].indices;
    int64_t *integers = example->held[number].integers;
    *argument = (clgi_argument){.tensor = tensors, .indices = indices, .integers = integers};
    if (type == CLGI_TYPE_OPERAND && strchr("-0123456789", *word)) {
        CLGI_TRY(number_named(s, word, integers));
        *tensors = clg_number(clg_int(*integers));
        return CLG_OK;
    }
    if (clgi_is_input(type) && is(word, "none")) {
        argument->tensor = NULL;
        return CLG_OK;
    }
    if (clgi_is_input(type))
        return tensor_named(s, word, tensors);
    switch (type) {
    case CLGI_TYPE_TENSORS:
        argument->count = 2;
        CLGI_TRY(tensor_named(s, word, &tensors[0]));
        return tensor_named(s, word, &tensors[1]);
    case CLGI_TYPE_INDICES:
        argument->count = (int)s->dim + 1;
        for (int d = 0; d <= s->dim; d++)
            indices[d] = d == s->dim ? tensors : NULL;
        return tensor_named(s, word, tensors);
    case CLGI_TYPE_SHAPE:
        CLGI_TRY(tensor_named(s, word, tensors));
        argument->count = tensors->rank;
        argument->integers = tensors->shape;
        return CLG_OK;
    case CLGI_TYPE_INTEGERS:
    case CLGI_TYPE_MORE_INTEGERS:
        return list_named(s, word, integers, &argument->count);
    case CLGI_TYPE_GENERATOR:
        argument->generator = &example->held[number].generator;
        *argument->generator = (clg_generator){.seed = 1};
        return is(word, "generator") ? CLG_OK : refuse(word, "generator");
    default:
        CLGI_TRY(number_named(s, word, &argument->integer));
        argument->scalar = clg_int(argument->integer);
        return CLG_OK;
    }
}

clg_status clgi_make_example(const clgi_operator *op, int number, const clgi_sample *sample,
                             clg_tensor *out, clgi_example *example) {
    const char *word = op->examples[number];
    for (int i = 0; op->formals[i].name; i++) {
        clgi_type type = op->formals[i].type;
        example->further_outputs[i] = (clg_tensor){0};
        if (type == CLGI_TYPE_OUTPUT || type == CLGI_TYPE_UPDATED) {
            example->arguments[i] = (clgi_argument){.out = i ? &example->further_outputs[i] : out};
            continue;
        }
        word += strspn(word, " ");
        clg_status status = read_word(sample, word, type, i, example);
        CLGI_TRY(clgi_error_in(op->name, status));
        word += strcspn(word, " ");
    }
    return CLG_OK;
}

clg_status clgi_run_example(clg_context *ctx, const clgi_operator *op, int number,
                            const clgi_sample *sample, clg_tensor *out) {
    clgi_example example;
    const clg_tensor *x = &sample->x;
    if (op->formals[0].type == CLGI_TYPE_UPDATED && out->dtype == CLG_NONE)
        CLGI_TRY(clg_empty(ctx, out, x->dtype, x->rank, x->shape));
    CLGI_TRY(clgi_make_example(op, number, sample, out, &example));
    clg_status status = op->invoke(ctx, example.arguments);
    for (int i = 0; op->formals[i].name; i++)
        clg_release(&example.further_outputs[i]);
    return status;
}
