/* Continues a prompt with a language model of the Llama family. docs/llama.md is its manual. */
#include "model.h"
#include "options.h"
#include "printer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct session {
    const options *options;
    const model_config *config;
    device *device;
    model *model;
    sampler *sampler;
    printer printer;
} session;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

/* Returns how many of the wanted tokens fit the model's context after the prompt. */
static int64_t check_prompt(token_list prompt, const model_config *config, int64_t wanted) {
    int64_t room = config->context - (int64_t)prompt.count;
    if (prompt.count == 0)
        fail("the prompt is empty, and this model has no token to start from");
    if (room < 1)
        fail("the prompt is too long: it has %zu tokens, and the model's context holds %" PRId64
             ", new ones included",
             prompt.count, config->context);
    for (size_t i = 0; i < prompt.count; i++)
        if (prompt.ids[i] >= config->vocabulary)
            fail("the tokenizer does not match the model: it gave the token %" PRId64
                 ", and vocab_size is %" PRId64,
                 prompt.ids[i], config->vocabulary);
    if (wanted > room)
        fprintf(stderr, "llama: warning: the context has room for only %" PRId64 " new tokens\n",
                room);
    return smaller(wanted, room);
}

/* Queues one step, and returns the tensor that will hold its token. */
static const clg_tensor *queue_step(session *s, const clg_tensor *tokens, int64_t position) {
    return choose_token(s->sampler, forward(s->model, tokens, position));
}

/* Prints up to `count` tokens, of which the first is on its way. Returns how many were chosen. */
static int64_t stream(session *s, const clg_tensor *token, int64_t position, int64_t count) {
    for (int64_t chosen = 1; chosen <= count; chosen++) {
        /* The next step reads the token on the device, so it need not wait for the host's copy.
         * The price is one wasted step if this token ends the text. */
        if (chosen < count)
            token = queue_step(s, token, position++);
        int64_t id = receive_token(s->sampler);
        if (is_end_token(s->config, id) && !s->options->ignore_eos)
            return chosen;
        print_token(&s->printer, id);
    }
    return count;
}

static void generate(session *s, token_list prompt, int64_t count) {
    clg_context *ctx = s->device->ctx;
    clg_tensor tokens = new_vector(s->device, CLG_INT64, prompt.count);
    check(clg_upload(ctx, &tokens, prompt.ids, prompt.count * sizeof *prompt.ids));

    /* A step whose result is dropped keeps the compiling out of the stream, and out of its rate. */
    clg_tensor first = narrowed(&tokens, 0, 0, 1);
    queue_step(s, &first, 0);
    receive_token(s->sampler);

    double start = seconds_now();
    const clg_tensor *token = queue_step(s, &tokens, 0);
    check(clg_sync(ctx));
    double prompted = seconds_now();
    s->device->is_quiet = true;
    print_prompt(&s->printer, contents(&s->options->prompt));
    int64_t chosen = stream(s, token, prompt.count, count);
    double end = seconds_now();
    finish_printing(&s->printer);
    check(clg_sync(ctx));

    fprintf(stderr, "Prompt: %zu tokens in %.3f s\n", prompt.count, prompted - start);
    /* The first token came with the prompt. */
    if (chosen > 1)
        fprintf(stderr, "Decoding: %" PRId64 " tokens, %.1f tokens per second\n", chosen,
                (chosen - 1) / (end - prompted));
}

/* The config comes first, since it says best why a model of another family is refused. */
static void run_model(const options *o) {
    model_config config = load_config(o->folder);
    tokenizer *t = load_tokenizer(o->folder);
    token_list prompt = encode(t, contents(&o->prompt));
    int64_t count = check_prompt(prompt, &config, o->tokens);
    checkpoint *files = open_checkpoint(o->folder);
    device *d = open_device(o->device);
    model_weights weights = load_weights(d, files, &config, o->dtype);
    close_checkpoint(files);
    fprintf(stderr, "Device: %s, in %s\n", d->info.name, clg_dtype_name(weights.dtype));

    session s = {.options = o, .config = &config, .device = d};
    s.model = new_model(d, &config, &weights, prompt.count + count);
    s.sampler = new_sampler(d, o->sampling, config.vocabulary, weights.dtype);
    s.printer.tokenizer = o->print_ids ? NULL : t;
    generate(&s, prompt, count);

    free_sampler(s.sampler);
    free_model(s.model);
    free(weights.layers);
    close_device(d);
    free(prompt.ids);
    free_tokenizer(t);
    free_config(&config);
}

static void tokenize(const options *o) {
    tokenizer *t = load_tokenizer(o->folder);
    token_list prompt = encode(t, contents(&o->prompt));
    printer p = {0};
    for (size_t i = 0; i < prompt.count; i++)
        print_token(&p, prompt.ids[i]);
    finish_printing(&p);
    free(prompt.ids);
    free_tokenizer(t);
}

int main(int argc, char **argv) {
    options o = parse_options(argc, argv);
    if (o.only_tokenize)
        tokenize(&o);
    else
        run_model(&o);
    free(o.prompt.data);
    return EXIT_SUCCESS;
}
