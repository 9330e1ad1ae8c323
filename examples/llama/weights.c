#include "weights.h"

#include <stdio.h>

typedef struct loader {
    device *d;
    checkpoint *files;
    clg_dtype dtype;
    char prefix[32]; /* of the tensors' names */
} loader;

/* One of the checkpoint's modules, and the rows of its weight. */
typedef struct module {
    const char *name;
    int64_t rows;
} module;

enum { MOST_JOINED = 3 };

/* The device does any conversion. */
static void upload(clg_context *ctx, clg_tensor to, stored_tensor from) {
    if (from.dtype == to.dtype) {
        check(clg_upload(ctx, &to, from.bytes.data, from.bytes.size));
        return;
    }
    clg_tensor as_stored;
    check(clg_empty(ctx, &as_stored, from.dtype, to.rank, to.shape));
    check(clg_upload(ctx, &as_stored, from.bytes.data, from.bytes.size));
    check(clg_copy(ctx, &to, &as_stored));
    clg_release(&as_stored);
}

/* The "weight" or "bias" of each module, one after the other. With 0 columns they are vectors. */
static clg_tensor load_joined(const loader *l, const module *modules, int count, const char *kind,
                              int64_t columns) {
    stored_tensor stored[MOST_JOINED];
    int rank = columns ? 2 : 1;
    int64_t rows = 0;
    for (int i = 0; i < count; i++) {
        char name[128];
        snprintf(name, sizeof name, "%s%s.%s", l->prefix, modules[i].name, kind);
        stored[i] = take_tensor(l->files, name, rank, (int64_t[]){modules[i].rows, columns});
        rows += modules[i].rows;
    }
    clg_tensor joined = new_tensor(l->d, l->dtype, rank, (int64_t[]){rows, columns});
    for (int64_t i = 0, start = 0; i < count; start += modules[i++].rows)
        upload(l->d->ctx, narrowed(&joined, 0, start, modules[i].rows), stored[i]);
    return joined;
}

static clg_tensor load_weight(const loader *l, const char *name, int64_t rows, int64_t columns) {
    return load_joined(l, &(module){name, rows}, 1, "weight", columns);
}

static linear load_linear(const loader *l, const module *modules, int count, int64_t inputs,
                          bool has_bias) {
    linear result = {.weight = load_joined(l, modules, count, "weight", inputs),
                     .has_bias = has_bias};
    check(clg_transpose(&result.transposed, &result.weight, 0, 1));
    if (has_bias)
        result.bias = load_joined(l, modules, count, "bias", 0);
    return result;
}

static layer_weights load_layer(loader l, const model_config *c, int number) {
    int64_t queries = c->heads * c->head_size, keys = c->key_heads * c->head_size;
    int64_t hidden = c->hidden_size, inner = c->intermediate_size;
    const module qkv[] = {
        {"self_attn.q_proj", queries}, {"self_attn.k_proj", keys}, {"self_attn.v_proj", keys}};
    const module gate_up[] = {{"mlp.gate_proj", inner}, {"mlp.up_proj", inner}};
    const module output = {"self_attn.o_proj", hidden}, down = {"mlp.down_proj", hidden};
    snprintf(l.prefix, sizeof l.prefix, "model.layers.%d.", number);

    layer_weights layer;
    layer.attention_norm = load_weight(&l, "input_layernorm", hidden, 0);
    layer.qkv = load_linear(&l, qkv, 3, hidden, c->qkv_bias);
    layer.output = load_linear(&l, &output, 1, queries, c->output_bias);
    layer.mlp_norm = load_weight(&l, "post_attention_layernorm", hidden, 0);
    layer.gate_up = load_linear(&l, gate_up, 2, hidden, c->mlp_bias);
    layer.down = load_linear(&l, &down, 1, inner, c->mlp_bias);
    return layer;
}

static clg_dtype usual_dtype(const device *d, checkpoint *files, const model_config *c) {
    if (d->info.type & CL_DEVICE_TYPE_CPU)
        return CLG_FLOAT32;
    /* The norms' weights are sometimes kept wider than the rest, so a projection decides. */
    const int64_t shape[] = {c->intermediate_size, c->hidden_size};
    return take_tensor(files, "model.layers.0.mlp.up_proj.weight", 2, shape).dtype;
}

model_weights load_weights(device *d, checkpoint *files, const model_config *c, clg_dtype dtype) {
    model_weights w = {.dtype = dtype == CLG_NONE ? usual_dtype(d, files, c) : dtype};
    loader l = {.d = d, .files = files, .dtype = w.dtype};

    /* Tied embeddings are stored under either name. Two that are stored are kept apart. */
    bool has_head = has_tensor(files, "lm_head.weight");
    bool only_head = has_head && !has_tensor(files, "model.embed_tokens.weight");
    const char *embedding = c->tied_embeddings && only_head ? "lm_head" : "model.embed_tokens";
    w.embedding = w.head = load_weight(&l, embedding, c->vocabulary, c->hidden_size);
    if (!c->tied_embeddings || (has_head && !only_head))
        w.head = load_weight(&l, "lm_head", c->vocabulary, c->hidden_size);

    w.final_norm = load_weight(&l, "model.norm", c->hidden_size, 0);
    w.layers = allocate(c->layers, sizeof(layer_weights));
    for (int number = 0; number < c->layers; number++)
        w.layers[number] = load_layer(l, c, number);
    require_all_taken(files);
    clg_trim(d->ctx);
    return w;
}
