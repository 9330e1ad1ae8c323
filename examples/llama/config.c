/* The defaults for missing keys are those of transformers. */
#include "config.h"

#include "field.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Far beyond any model, and small enough that a product of two sizes cannot overflow. */
enum { MOST_SIZE = 1 << 28, MOST_LAYERS = 1 << 12, MOST_HEAD_SIZE = 1 << 16 };

static int64_t size_of(field root, const char *key) {
    return as_integer(member(root, key), 1, MOST_SIZE);
}

static int64_t size_or(field root, const char *key, int64_t otherwise) {
    return member(root, key).value ? size_of(root, key) : otherwise;
}

static field either(field first, field second) {
    return first.value ? first : second;
}

static void read_sizes(model_config *config, field root) {
    config->vocabulary = size_of(root, "vocab_size");
    config->hidden_size = size_of(root, "hidden_size");
    config->intermediate_size = size_of(root, "intermediate_size");
    config->layers = as_integer(member(root, "num_hidden_layers"), 1, MOST_LAYERS);
    config->heads = size_of(root, "num_attention_heads");
    config->key_heads = size_or(root, "num_key_value_heads", config->heads);
    config->head_size = size_or(root, "head_dim", config->hidden_size / config->heads);
    if (config->heads % config->key_heads != 0)
        fail("config.json: num_attention_heads, %" PRId64
             ", is no multiple of num_key_value_heads, %" PRId64,
             config->heads, config->key_heads);
    if (config->head_size < 2 || config->head_size > MOST_HEAD_SIZE || config->head_size % 2 != 0)
        fail("config.json: a head's size must be even, and from 2 to %d, not %" PRId64,
             MOST_HEAD_SIZE, config->head_size);
}

/* Mistral is Llama with a window on attention, and Qwen2 is Llama with three biases. */
static void read_family(model_config *config, field root) {
    field type = member(root, "model_type");
    const char *name = as_string(type);
    config->window = MOST_SIZE;
    if (equal(name, "llama")) {
        config->context = 2048;
        config->qkv_bias = config->output_bias = as_flag(member(root, "attention_bias"), false);
        config->mlp_bias = as_flag(member(root, "mlp_bias"), false);
    } else if (equal(name, "mistral")) {
        config->context = 131072;
        /* Here null means no window, and only a missing key means the default. */
        bool is_stated = json_object_get(root.value, "sliding_window");
        config->window = is_stated ? size_or(root, "sliding_window", MOST_SIZE) : 4096;
    } else if (equal(name, "qwen2")) {
        config->context = 32768;
        config->qkv_bias = true;
    } else {
        fail("config.json: the model_type \"%s\" is not supported; llama, mistral and qwen2 are",
             name);
    }
    config->context = size_or(root, "max_position_embeddings", config->context);
}

static void refuse_other_variants(field root) {
    field activation = member(root, "hidden_act"), layer_types = member(root, "layer_types");
    if (activation.value && !equal(as_string(activation), "silu"))
        unsupported(activation);
    if (member(root, "quantization_config").value)
        unsupported(member(root, "quantization_config"));
    if (as_flag(member(root, "use_sliding_window"), false))
        unsupported(member(root, "use_sliding_window"));
    if (as_flag(member(root, "rope_interleaved"), false))
        unsupported(member(root, "rope_interleaved"));
    for (size_t i = 0; layer_types.value && i < length_of(layer_types); i++)
        if (!equal(as_string(element(layer_types, i)), "full_attention"))
            unsupported(element(layer_types, i));
}

/* Llama 3.1 slows the pairs that turned less than `low` times in its first context, keeps those
 * that turned more than `high` times, and blends the two for the pairs between. */
static void scale_as_llama3(model_config *config, field rope) {
    double factor = as_positive(member(rope, "factor"));
    double low = as_positive(member(rope, "low_freq_factor"));
    double high = as_positive(member(rope, "high_freq_factor"));
    double context = size_or(rope, "original_max_position_embeddings", config->context);
    for (int64_t pair = 0; pair < config->head_size / 2; pair++) {
        double turns = context * config->frequencies[pair] / (2 * M_PI);
        double kept = turns <= low ? 0 : turns >= high ? 1 : (turns - low) / (high - low);
        config->frequencies[pair] *= kept + (1 - kept) / factor;
    }
}

static void scale_linearly(model_config *config, field rope) {
    double factor = as_positive(member(rope, "factor"));
    for (int64_t pair = 0; pair < config->head_size / 2; pair++)
        config->frequencies[pair] /= factor;
    /* Such configs may give the context as it was before the scaling. */
    config->context = fmin(config->context * fmax(factor, 1), MOST_SIZE);
}

/* transformers 5 has all this in rope_parameters; before, it was rope_theta and rope_scaling. */
static void read_rotation(model_config *config, field root) {
    field rope = either(member(root, "rope_scaling"), member(root, "rope_parameters"));
    field theta = either(member(rope, "rope_theta"), member(root, "rope_theta"));
    field type = either(member(rope, "rope_type"), member(rope, "type"));
    field share =
        either(member(rope, "partial_rotary_factor"), member(root, "partial_rotary_factor"));
    if (share.value && as_positive(share) != 1)
        unsupported(share);

    float base = theta.value ? as_positive(theta) : 10000;
    config->frequencies = allocate(config->head_size / 2, sizeof(float));
    for (int64_t pair = 0; pair < config->head_size / 2; pair++)
        config->frequencies[pair] = 1 / powf(base, 2.0f * pair / config->head_size);

    const char *scaling = type.value ? as_string(type) : "default";
    if (equal(scaling, "llama3"))
        scale_as_llama3(config, rope);
    else if (equal(scaling, "linear"))
        scale_linearly(config, rope);
    else if (!equal(scaling, "default"))
        unsupported(type);
}

/* One id or a list of them. Some configs say -1 for none, which no token equals. */
static void read_end_tokens(model_config *config, field root) {
    field ids = member(root, "eos_token_id");
    if (json_is_array(ids.value))
        for (size_t i = 0; i < length_of(ids); i++)
            append_token(&config->end_tokens, as_integer(element(ids, i), -1, MOST_SIZE));
    else if (ids.value)
        append_token(&config->end_tokens, as_integer(ids, -1, MOST_SIZE));
}

model_config load_config(const char *folder) {
    model_config config = {0};
    field root = load_json(folder, "config.json");
    read_family(&config, root);
    refuse_other_variants(root);
    read_sizes(&config, root);
    read_rotation(&config, root);
    field epsilon = member(root, "rms_norm_eps");
    config.norm_epsilon = epsilon.value ? as_positive(epsilon) : 1e-6;
    config.tied_embeddings = as_flag(member(root, "tie_word_embeddings"), false);

    if (has_file(folder, "generation_config.json")) {
        field generation = load_json(folder, "generation_config.json");
        read_end_tokens(&config, generation);
        json_decref(generation.value);
    }
    if (config.end_tokens.count == 0)
        read_end_tokens(&config, root);
    json_decref(root.value);
    return config;
}

void free_config(model_config *config) {
    free(config->frequencies);
    free(config->end_tokens.ids);
}

bool is_end_token(const model_config *config, int64_t token) {
    for (size_t i = 0; i < config->end_tokens.count; i++)
        if (config->end_tokens.ids[i] == token)
            return true;
    return false;
}
