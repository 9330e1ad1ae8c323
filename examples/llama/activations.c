#include "activations.h"

/* Some of the heads that lie side by side in a matrix's rows, as [heads, rows, head size]. */
static clg_tensor heads_of(const clg_tensor *matrix, const model_config *c, int64_t first,
                           int64_t count) {
    clg_tensor heads;
    check(clg_reshape(&heads, matrix, 3, (int64_t[]){matrix->shape[0], -1, c->head_size}));
    check(clg_transpose(&heads, &heads, 0, 1));
    return narrowed(&heads, 0, first, count);
}

static activations with_parts(activations a, const model_config *c) {
    a.query = heads_of(&a.qkv, c, 0, c->heads);
    a.key = heads_of(&a.qkv, c, c->heads, c->key_heads);
    a.value = heads_of(&a.qkv, c, c->heads + c->key_heads, c->key_heads);
    a.attended_heads = heads_of(&a.attended, c, 0, c->heads);
    for (int half = 0; half < 2; half++)
        a.gate_and_up[half] =
            narrowed(&a.gate_up, 1, half * c->intermediate_size, c->intermediate_size);
    return a;
}

activations new_activations(device *d, const model_config *c, clg_dtype dtype, int64_t rows) {
    activations a = {
        .hidden = new_matrix(d, dtype, rows, c->hidden_size),
        .normalized = new_matrix(d, dtype, rows, c->hidden_size),
        .qkv = new_matrix(d, dtype, rows, (c->heads + 2 * c->key_heads) * c->head_size),
        .attended = new_matrix(d, dtype, rows, c->heads * c->head_size),
        .gate_up = new_matrix(d, dtype, rows, 2 * c->intermediate_size),
        .gated = new_matrix(d, dtype, rows, c->intermediate_size),
    };
    return with_parts(a, c);
}

activations first_rows(const activations *all, const model_config *c, int64_t rows) {
    activations a = {
        .hidden = narrowed(&all->hidden, 0, 0, rows),
        .normalized = narrowed(&all->normalized, 0, 0, rows),
        .qkv = narrowed(&all->qkv, 0, 0, rows),
        .attended = narrowed(&all->attended, 0, 0, rows),
        .gate_up = narrowed(&all->gate_up, 0, 0, rows),
        .gated = narrowed(&all->gated, 0, 0, rows),
    };
    return with_parts(a, c);
}
