/* Rotary position embeddings. */
#include "engines/rotary/rotary.h"

#include "ops/common/outputs.h"
#include "ops/implementations.h"

static clg_status require_rows(const char *name, const clg_tensor *tensor) {
    CLGI_REQUIRE(tensor->rank > 0, "%s has no dimensions, expected one at least", name);
    return CLG_OK;
}

static int64_t pairs_of(const clg_tensor *factors) {
    return factors->shape[factors->rank - 1];
}

static clg_status check_factors(const clg_tensor *cos, const clg_tensor *sin, clg_dtype dtype) {
    CLGI_REQUIRE(cos->dtype == dtype || cos->dtype == CLG_FLOAT32,
                 "cos has dtype %s, expected %s%s", clg_dtype_name(cos->dtype),
                 clg_dtype_name(dtype), dtype == CLG_FLOAT32 ? "" : " or float32");
    CLGI_TRY(clgi_require_dtype("sin", sin, cos->dtype));
    CLGI_TRY(require_rows("cos", cos));
    CLGI_TRY(require_rows("sin", sin));
    CLGI_REQUIRE(pairs_of(sin) == pairs_of(cos),
                 "sin has shape %s, whose last size is not that of cos, %" PRId64, CLGI_SHAPE(sin),
                 pairs_of(cos));
    return CLG_OK;
}

/* Gives `part` the cosines and sines for each row of `input`. */
static clg_status expand_factors(const char *name, const clg_tensor *input, const clg_tensor *cos,
                                 const clg_tensor *sin, clgi_rotary_part *part) {
    CLGI_TRY(require_rows(name, input));
    CLGI_REQUIRE(2 * pairs_of(cos) <= input->shape[input->rank - 1],
                 "cos has shape %s, but the rows of %s, of shape %s, have only %" PRId64 " pairs",
                 CLGI_SHAPE(cos), name, CLGI_SHAPE(input), input->shape[input->rank - 1] / 2);
    clg_tensor pairs = *input;
    pairs.shape[pairs.rank - 1] = pairs_of(cos);
    part->cos = *cos;
    part->sin = *sin;
    CLGI_TRY(clgi_broadcast("cos", &part->cos, &pairs));
    return clgi_broadcast("sin", &part->sin, &pairs);
}

static clg_status output_like(clgi_call *call, const char *name, clg_tensor *out,
                              const clg_tensor *input, clgi_rotary_part *part) {
    part->out = *input;
    return clgi_output_by_rule(
        call, out, &part->out,
        (clgi_output_rule){.name = name, .access = CLGI_WRITE, .self = input});
}

/* The factors are expanded twice: first to check them, and again after the outputs, which may have
 * pointed any input at a copy. */
clg_status clgi_op_rotary_embedding(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                    clg_tensor *cos, clg_tensor *sin, bool interleaved) {
    clgi_rotary_part part;
    CLGI_TRY(check_factors(cos, sin, input->dtype));
    CLGI_TRY(expand_factors("input", input, cos, sin, &part));
    CLGI_TRY(output_like(call, "out", out, input, &part));
    CLGI_TRY(expand_factors("input", input, cos, sin, &part));
    part.in = *input;
    return clgi_rotate(call, &part, interleaved);
}

clg_status clgi_op_rotary_qkv(clgi_call *call, clg_tensor *query_out, clg_tensor *key_out,
                              clg_tensor *value_out, clg_tensor *query, clg_tensor *key,
                              clg_tensor *value, clg_tensor *cos, clg_tensor *sin,
                              bool interleaved) {
    clgi_rotary_part q = {0}, k = {0}, v = {0};
    CLGI_TRY(clgi_require_some_output("query_out", query_out || key_out || value_out));
    CLGI_TRY(clgi_require_dtype("key", key, query->dtype));
    CLGI_TRY(clgi_require_dtype("value", value, query->dtype));
    CLGI_TRY(check_factors(cos, sin, query->dtype));
    CLGI_TRY(expand_factors("query", query, cos, sin, &q));
    CLGI_TRY(expand_factors("key", key, cos, sin, &k));
    CLGI_TRY(require_rows("value", value));

    if (query_out)
        CLGI_TRY(output_like(call, "query_out", query_out, query, &q));
    if (key_out)
        CLGI_TRY(output_like(call, "key_out", key_out, key, &k));
    if (value_out)
        CLGI_TRY(output_like(call, "value_out", value_out, value, &v));
    CLGI_TRY(expand_factors("query", query, cos, sin, &q));
    CLGI_TRY(expand_factors("key", key, cos, sin, &k));
    q.in = *query, k.in = *key, v.in = *value;
    return clgi_rotate_qkv(call, &q, &k, &v, interleaved);
}
