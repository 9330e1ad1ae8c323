#include "sampling.h"

#include <stdlib.h>

/* The greatest logit travels with the token, since it shows whether the model has overflowed. */
typedef struct choice {
    int64_t token;
    union {
        uint16_t narrow;
        uint32_t wide;
    } greatest; /* its bits */
} choice;

enum { IN_FLIGHT = 2 };

struct sampler {
    clg_context *ctx;
    sampling_options options;
    clg_generator generator;
    clg_tensor choice, token, greatest; /* a `choice` on the device, and its two fields */
    clg_tensor scores;                  /* [1, vocabulary] */
    bool is_filtered;                   /* whether only the best tokens are candidates */
    clg_tensor kept_scores, kept_tokens, probabilities, sums; /* [1, candidates] */
    clg_tensor drawn;                                         /* the number of a candidate */
    choice *arrivals;
    cl_event arrived[IN_FLIGHT];
    size_t chosen, received;
};

/* With the greatest logit at 0, no temperature is small enough to overflow a score. */
static const clg_formula scoring = {
    .inputs = "logit, greatest, temperature",
    .outputs = "score: float32",
    .body = "score = logit == greatest ? 0 : (logit - greatest) / temperature;"};
/* A token is kept unless the likelier ones already reach top_p. */
static const clg_formula nucleus = {.inputs = "probability, total, top_p",
                                    .outputs = "kept",
                                    .body =
                                        "kept = total - probability < top_p ? probability : 0;"};

sampler *new_sampler(device *d, sampling_options options, int64_t vocabulary, clg_dtype dtype) {
    sampler *s = allocate(1, sizeof *s);
    *s = (sampler){.ctx = d->ctx, .options = options, .generator = {.seed = options.seed}};
    s->choice = new_vector(d, CLG_INT64, sizeof(choice) / sizeof(int64_t));
    s->token = narrowed(&s->choice, 0, 0, 1);
    clg_tensor rest = narrowed(&s->choice, 0, 1, 1);
    check(clg_view_dtype(&rest, &rest, dtype));
    s->greatest = narrowed(&rest, 0, 0, 1);

    int64_t candidates = options.top_k ? smaller(options.top_k, vocabulary) : vocabulary;
    s->is_filtered = candidates < vocabulary || options.top_p < 1;
    s->scores = new_matrix(d, CLG_FLOAT32, 1, vocabulary);
    s->kept_scores = new_matrix(d, CLG_FLOAT32, 1, candidates);
    s->kept_tokens = new_matrix(d, CLG_INT64, 1, candidates);
    s->probabilities = new_matrix(d, CLG_FLOAT32, 1, candidates);
    s->sums = new_matrix(d, CLG_FLOAT32, 1, candidates);
    s->drawn = new_matrix(d, CLG_INT64, 1, 1);

    void *pinned;
    check(clg_alloc_host(d->ctx, &pinned, IN_FLIGHT * sizeof(choice)));
    s->arrivals = pinned;
    return s;
}

void free_sampler(sampler *s) {
    for (; s->received < s->chosen; s->received++)
        clReleaseEvent(s->arrived[s->received % IN_FLIGHT]);
    check(clg_free_host(s->ctx, s->arrivals));
    free(s);
}

static void draw_token(sampler *s, const clg_tensor *logits) {
    clg_context *ctx = s->ctx;
    clg_tensor token, temperature = clg_number(clg_float(s->options.temperature));
    check(clg_unsqueeze(&token, &s->token, 0));
    check(clg_fused(ctx, scoring, 1, &s->scores, 3,
                    (clg_tensor[]){*logits, s->greatest, temperature}));
    if (!s->is_filtered) {
        check(clg_softmax(ctx, &s->probabilities, &s->scores, 1));
        check(clg_multinomial(ctx, &token, &s->probabilities, 1, true, &s->generator));
        return;
    }
    int64_t candidates = s->kept_scores.shape[1];
    check(clg_topk(ctx, &s->kept_scores, &s->kept_tokens, &s->scores, candidates, 1, true));
    check(clg_softmax(ctx, &s->probabilities, &s->kept_scores, 1));
    if (s->options.top_p < 1) {
        clg_tensor top_p = clg_number(clg_float(s->options.top_p));
        check(clg_cumsum(ctx, &s->sums, &s->probabilities, 1, CLG_NONE));
        check(clg_fused(ctx, nucleus, 1, &s->probabilities, 3,
                        (clg_tensor[]){s->probabilities, s->sums, top_p}));
    }
    check(clg_multinomial(ctx, &s->drawn, &s->probabilities, 1, true, &s->generator));
    check(clg_gather(ctx, &token, &s->kept_tokens, 1, &s->drawn));
}

const clg_tensor *choose_token(sampler *s, const clg_tensor *logits) {
    check(clg_max(s->ctx, &s->greatest, &s->token, logits, 1, false));
    if (s->options.temperature > 0)
        draw_token(s, logits);
    size_t slot = s->chosen++ % IN_FLIGHT;
    check(clg_download_async(s->ctx, &s->arrivals[slot], sizeof(choice), &s->choice,
                             &s->arrived[slot]));
    return &s->token;
}

/* In an infinity or a NaN, all bits of the exponent are set. */
static bool is_finite(const choice *c, clg_dtype dtype) {
    uint32_t bits = dtype == CLG_FLOAT32 ? c->greatest.wide : c->greatest.narrow;
    uint32_t exponent = dtype == CLG_FLOAT32 ? 0x7F800000 : dtype == CLG_BFLOAT16 ? 0x7F80 : 0x7C00;
    return (bits & exponent) != exponent;
}

int64_t receive_token(sampler *s) {
    size_t slot = s->received++ % IN_FLIGHT;
    cl_int status = clWaitForEvents(1, &s->arrived[slot]);
    clReleaseEvent(s->arrived[slot]);
    if (status != CL_SUCCESS) {
        check(clg_sync(s->ctx)); /* it knows which call failed */
        fail("waiting for a token failed with OpenCL's error %d", status);
    }
    if (!is_finite(&s->arrivals[slot], s->greatest.dtype))
        fail("the logits are not finite: the weights are damaged, or the model overflows %s",
             clg_dtype_name(s->greatest.dtype));
    return s->arrivals[slot].token;
}
