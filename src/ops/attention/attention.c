#include "engines/attention/attention.h"

#include "ops/attention/shapes.h"
#include "ops/implementations.h"

clg_status clgi_op_scaled_dot_product_attention(clgi_call *call, clg_tensor *out,
                                                clg_tensor *logsumexp, clg_tensor *query,
                                                clg_tensor *key, clg_tensor *value,
                                                clg_tensor *attn_mask, bool is_causal,
                                                clg_scalar scale) {
    const clgi_attention_inputs in = {.query = query,
                                      .key = key,
                                      .value = value,
                                      .mask = attn_mask,
                                      .is_causal = is_causal,
                                      .scale = scale};
    clgi_attention_shapes shapes;
    CLGI_TRY(clgi_require_some_output("out", out || logsumexp));
    CLGI_TRY(clgi_find_attention_shapes(&shapes, &in));
    CLGI_TRY((out ? clgi_wanted_output : clgi_needed_output)(call, "out", out, &shapes.out));
    if (logsumexp)
        CLGI_TRY(clgi_wanted_output(call, "logsumexp", logsumexp, &shapes.logsumexp));

    clgi_attention_job job;
    CLGI_TRY(clgi_start_attention_job(&job, &in, &shapes, &shapes.out,
                                      logsumexp ? &shapes.logsumexp : NULL));
    return clgi_attend(call, &job);
}

/* The gradient of an input that is broadcast would be a sum, and be rounded twice. */
static clg_status require_unbroadcast(const char *name, const clg_tensor *input,
                                      const clg_tensor *broadcast) {
    CLGI_REQUIRE(clgi_same_shape(input, broadcast),
                 "%s has shape %s, expected %s: a backward does not broadcast, so expand it first",
                 name, CLGI_SHAPE(input), CLGI_SHAPE(broadcast));
    return CLG_OK;
}

static clg_status check_backward(const clgi_attention_inputs *in,
                                 const clgi_attention_shapes *shapes, const clg_tensor *grad,
                                 const clg_tensor *out, const clg_tensor *logsumexp) {
    CLGI_TRY(require_unbroadcast("query", in->query, &shapes->query));
    CLGI_TRY(require_unbroadcast("key", in->key, &shapes->key));
    CLGI_TRY(require_unbroadcast("value", in->value, &shapes->value));
    CLGI_TRY(clgi_require_dtype("grad", grad, shapes->out.dtype));
    CLGI_TRY(clgi_require_shape("grad", grad, &shapes->out));
    CLGI_TRY(clgi_require_dtype("out", out, shapes->out.dtype));
    CLGI_TRY(clgi_require_shape("out", out, &shapes->out));
    CLGI_TRY(clgi_require_among("logsumexp", logsumexp->dtype, CLGI_FLOATS));
    return clgi_require_shape("logsumexp", logsumexp, &shapes->logsumexp);
}

/* `result` is zeroed if the gradient is not wanted. */
static clg_status gradient_output(clgi_call *call, const char *name, clg_tensor *out,
                                  clg_tensor *result) {
    if (out)
        return clgi_wanted_output(call, name, out, result);
    *result = (clg_tensor){0};
    return CLG_OK;
}

clg_status clgi_op_scaled_dot_product_attention_backward(
    clgi_call *call, clg_tensor *grad_query, clg_tensor *grad_key, clg_tensor *grad_value,
    clg_tensor *grad, clg_tensor *query, clg_tensor *key, clg_tensor *value, clg_tensor *out,
    clg_tensor *logsumexp, clg_tensor *attn_mask, bool is_causal, clg_scalar scale) {
    const clgi_attention_inputs in = {.query = query,
                                      .key = key,
                                      .value = value,
                                      .mask = attn_mask,
                                      .is_causal = is_causal,
                                      .scale = scale};
    clgi_attention_shapes shapes;
    CLGI_TRY(clgi_require_some_output("grad_query", grad_query || grad_key || grad_value));
    CLGI_TRY(clgi_find_attention_shapes(&shapes, &in));
    CLGI_TRY(check_backward(&in, &shapes, grad, out, logsumexp));
    clg_tensor of_query = *query, of_key = *key, of_value = *value;
    CLGI_TRY(gradient_output(call, "grad_query", grad_query, &of_query));
    CLGI_TRY(gradient_output(call, "grad_key", grad_key, &of_key));
    CLGI_TRY(gradient_output(call, "grad_value", grad_value, &of_value));
    if (logsumexp->dtype != shapes.logsumexp.dtype)
        CLGI_TRY(clgi_copy_input(call, logsumexp, shapes.logsumexp.dtype));

    clgi_attention_job job;
    CLGI_TRY(clgi_start_attention_job(&job, &in, &shapes, out, logsumexp));
    job.operands[CLGI_GRAD] = *grad;
    job.operands[CLGI_GRAD_QUERY] = of_query;
    job.operands[CLGI_GRAD_KEY] = of_key;
    job.operands[CLGI_GRAD_VALUE] = of_value;
    return clgi_attend_backward(call, &job);
}
