/* With one token at a time, a GPU waits for the host's launches more than for its memory. So a
 * layer makes only nine calls, and none of them allocates. */
#include "model.h"

#include "activations.h"

#include <math.h>
#include <stdlib.h>

/* Each is [key heads, capacity, head size]. */
typedef struct layer_cache {
    clg_tensor keys, values;
} layer_cache;

struct model {
    clg_context *ctx;
    const model_config *config;
    const model_weights *weights;
    layer_cache *caches;
    activations storage, one_row;
    clg_tensor cos, sin;  /* [capacity, head size / 2] */
    clg_tensor positions; /* 0, 1, 2 and so on */
    clg_tensor mask, logits;
};

/* The tokens that go through the layers together, and what is the same in every layer. */
typedef struct pass {
    activations *a;
    int64_t position, rows;
    int64_t first_key, keys; /* the part of the cache that any row sees */
    clg_tensor cos, sin, mask;
    bool is_causal, is_masked;
} pass;

/* A longer prompt is run in pieces, which bounds the activations and the mask. */
enum { MOST_ROWS = 1024 };

static const clg_formula swiglu = {
    .inputs = "gate, up", .outputs = "gated", .body = "gated = silu(gate) * up;"};
static const clg_formula visibility = {.inputs = "query, key, window",
                                       .outputs = "sees: bool",
                                       .body = "sees = key <= query && query - key < window;"};

/* The angles are rounded to float32, as they were when the model was trained. */
static clg_tensor rotation_table(device *d, const model_config *c, int64_t capacity,
                                 float (*function)(float)) {
    int64_t pairs = c->head_size / 2;
    float *values = allocate(capacity * pairs, sizeof(float));
    for (int64_t position = 0; position < capacity; position++)
        for (int64_t pair = 0; pair < pairs; pair++)
            values[position * pairs + pair] = function((float)position * c->frequencies[pair]);
    clg_tensor table = new_matrix(d, CLG_FLOAT32, capacity, pairs);
    check(clg_upload(d->ctx, &table, values, capacity * pairs * sizeof(float)));
    free(values);
    return table;
}

model *new_model(device *d, const model_config *config, const model_weights *weights,
                 int64_t capacity) {
    model *m = allocate(1, sizeof *m);
    *m = (model){.ctx = d->ctx, .config = config, .weights = weights};
    const int64_t cache_shape[] = {config->key_heads, capacity, config->head_size};
    m->caches = allocate(config->layers, sizeof(layer_cache));
    for (int64_t i = 0; i < config->layers; i++) {
        m->caches[i].keys = new_tensor(d, weights->dtype, 3, cache_shape);
        m->caches[i].values = new_tensor(d, weights->dtype, 3, cache_shape);
    }
    int64_t rows = smaller(capacity, MOST_ROWS);
    m->storage = new_activations(d, config, weights->dtype, rows);
    m->one_row = first_rows(&m->storage, config, 1);
    m->cos = rotation_table(d, config, capacity, cosf);
    m->sin = rotation_table(d, config, capacity, sinf);
    m->positions = new_vector(d, CLG_INT32, capacity);
    m->mask = new_matrix(d, CLG_BOOL, rows, capacity);
    m->logits = new_matrix(d, weights->dtype, 1, config->vocabulary);
    check(clg_arange(d->ctx, &m->positions, clg_int(0), clg_int(capacity), clg_int(1), CLG_NONE));
    return m;
}

void free_model(model *m) {
    free(m->caches);
    free(m);
}

static clg_tensor make_mask(const model *m, const pass *p) {
    clg_tensor rows = narrowed(&m->mask, 0, 0, p->rows), mask = narrowed(&rows, 1, 0, p->keys);
    clg_tensor inputs[] = {narrowed(&m->positions, 0, p->position, p->rows),
                           narrowed(&m->positions, 0, p->first_key, p->keys),
                           clg_number(clg_int(m->config->window))};
    check(clg_unsqueeze(&inputs[0], &inputs[0], 1));
    check(clg_fused(m->ctx, visibility, 1, &mask, 3, inputs));
    return mask;
}

static pass plan_pass(const model *m, activations *a, int64_t position) {
    pass p = {.a = a, .position = position, .rows = a->hidden.shape[0]};
    p.keys = smaller(position, m->config->window - 1) + p.rows;
    p.first_key = position + p.rows - p.keys;
    p.cos = narrowed(&m->cos, 0, position, p.rows);
    p.sin = narrowed(&m->sin, 0, position, p.rows);
    /* One row sees all its keys. is_causal lines the first row up with the first key, as in
     * PyTorch, so it suits only the start of a sequence. */
    p.is_causal = p.rows > 1 && position == 0 && p.rows <= m->config->window;
    p.is_masked = p.rows > 1 && !p.is_causal;
    if (p.is_masked)
        p.mask = make_mask(m, &p);
    return p;
}

static void normalize(const model *m, clg_tensor *out, const clg_tensor *input,
                      const clg_tensor *weight) {
    check(clg_rms_norm(m->ctx, out, NULL, input, 1, weight->shape, weight,
                       clg_float(m->config->norm_epsilon)));
}

static void project(const model *m, clg_tensor *out, const clg_tensor *input, const linear *l) {
    check(clg_linear(m->ctx, out, input, &l->weight, l->has_bias ? &l->bias : NULL));
}

/* The residual takes the place that a bias would have, so the few models with one pay a launch. */
static void add_projection(const model *m, clg_tensor *sum, const clg_tensor *input,
                           const linear *l) {
    check(clg_addmm(m->ctx, sum, sum, input, &l->transposed, clg_int(1), clg_int(1)));
    if (l->has_bias)
        check(clg_add(m->ctx, sum, sum, &l->bias, clg_int(1)));
}

static void attend(const model *m, const pass *p, const layer_cache *cache) {
    activations *a = p->a;
    clg_tensor new_keys = narrowed(&cache->keys, 1, p->position, p->rows);
    clg_tensor new_values = narrowed(&cache->values, 1, p->position, p->rows);
    clg_tensor keys = narrowed(&cache->keys, 1, p->first_key, p->keys);
    clg_tensor values = narrowed(&cache->values, 1, p->first_key, p->keys);
    check(clg_rotary_qkv(m->ctx, &a->query, &new_keys, &new_values, &a->query, &a->key, &a->value,
                         &p->cos, &p->sin, false));
    check(clg_scaled_dot_product_attention(m->ctx, &a->attended_heads, NULL, &a->query, &keys,
                                           &values, p->is_masked ? &p->mask : NULL, p->is_causal,
                                           (clg_scalar){0}));
}

static void run_layer(const model *m, const pass *p, int64_t number) {
    const layer_weights *w = &m->weights->layers[number];
    activations *a = p->a;
    normalize(m, &a->normalized, &a->hidden, &w->attention_norm);
    project(m, &a->qkv, &a->normalized, &w->qkv);
    attend(m, p, &m->caches[number]);
    add_projection(m, &a->hidden, &a->attended, &w->output);

    normalize(m, &a->normalized, &a->hidden, &w->mlp_norm);
    project(m, &a->gate_up, &a->normalized, &w->gate_up);
    check(clg_fused(m->ctx, swiglu, 1, &a->gated, 2, a->gate_and_up));
    add_projection(m, &a->hidden, &a->gated, &w->down);
}

/* Returns the hidden state of the last token. */
static clg_tensor run_piece(model *m, clg_tensor tokens, int64_t position) {
    int64_t rows = tokens.shape[0];
    activations a = rows == 1 ? m->one_row : first_rows(&m->storage, m->config, rows);
    pass p = plan_pass(m, &a, position);
    check(clg_embedding(m->ctx, &a.hidden, &m->weights->embedding, &tokens));
    for (int64_t number = 0; number < m->config->layers; number++)
        run_layer(m, &p, number);
    return narrowed(&a.hidden, 0, rows - 1, 1);
}

const clg_tensor *forward(model *m, const clg_tensor *tokens, int64_t position) {
    clg_tensor last = {0};
    for (int64_t done = 0, count = tokens->shape[0]; done < count; done += MOST_ROWS)
        last = run_piece(m, narrowed(tokens, 0, done, smaller(count - done, MOST_ROWS)),
                         position + done);
    normalize(m, &m->one_row.normalized, &last, &m->weights->final_norm);
    check(clg_linear(m->ctx, &m->logits, &m->one_row.normalized, &m->weights->head, NULL));
    return &m->logits;
}
