#include "ops/attention/shapes.h"

#include "ops/common/inputs.h"
#include "tensor/scalar.h"

/* Dimensions, counted from the end. */
enum { SIZE = 1, LENGTH, HEADS };

static int64_t extent(const clg_tensor *tensor, int dim) {
    return dim <= tensor->rank ? tensor->shape[tensor->rank - dim] : 1;
}

static clg_tensor reshaped(const clg_tensor *like, int64_t heads, int64_t length, int64_t size) {
    clg_tensor result = *like;
    result.shape[result.rank - SIZE] = size;
    result.shape[result.rank - LENGTH] = length;
    if (result.rank >= HEADS)
        result.shape[result.rank - HEADS] = heads;
    return result;
}

static clg_status check_operand(const char *name, const clg_tensor *operand, clg_dtype dtype) {
    CLGI_REQUIRE(operand->rank >= LENGTH, "%s has shape %s, expected [..., length, size]", name,
                 CLGI_SHAPE(operand));
    return clgi_require_dtype(name, operand, dtype);
}

static clg_status check_operands(const clgi_attention_inputs *in) {
    const clg_tensor *query = in->query, *key = in->key, *value = in->value;
    CLGI_TRY(check_operand("query", query, query->dtype));
    CLGI_TRY(check_operand("key", key, query->dtype));
    CLGI_TRY(check_operand("value", value, query->dtype));
    CLGI_REQUIRE(extent(key, SIZE) == extent(query, SIZE),
                 "key has shape %s, expected the last size of query, whose shape is %s",
                 CLGI_SHAPE(key), CLGI_SHAPE(query));
    CLGI_REQUIRE(extent(value, LENGTH) == extent(key, LENGTH),
                 "value has shape %s, expected the length of key, whose shape is %s",
                 CLGI_SHAPE(value), CLGI_SHAPE(key));
    CLGI_REQUIRE(extent(value, HEADS) == extent(key, HEADS) || extent(value, HEADS) == 1 ||
                     extent(key, HEADS) == 1,
                 "value has shape %s, expected the heads of key, whose shape is %s",
                 CLGI_SHAPE(value), CLGI_SHAPE(key));
    return CLG_OK;
}

/* Grows the dimensions of `common` before the heads to ones that the operand's broadcast to. */
static clg_status add_batches(clg_tensor *common, const char *name, const clg_tensor *operand) {
    while (common->rank < operand->rank)
        clgi_insert_dim(common, 0, 1, 0);
    for (int dim = HEADS + 1; dim <= operand->rank; dim++) {
        int64_t *size = &common->shape[common->rank - dim], own = extent(operand, dim);
        CLGI_REQUIRE(*size == 1 || own == 1 || own == *size,
                     "%s has shape %s, whose leading dimensions do not broadcast with those of %s",
                     name, CLGI_SHAPE(operand), CLGI_SHAPE(common));
        *size = *size == 1 ? own : *size;
    }
    return CLG_OK;
}

static clg_status check_mask(const clg_tensor *mask, const clg_tensor *scores) {
    if (!mask)
        return CLG_OK;
    CLGI_REQUIRE(mask->dtype == CLG_BOOL || mask->dtype == CLG_FLOAT32 ||
                     mask->dtype == scores->dtype,
                 "attn_mask has dtype %s, expected bool, float32 or that of query (%s)",
                 clg_dtype_name(mask->dtype), clg_dtype_name(scores->dtype));
    clg_tensor expanded = *mask;
    return clgi_broadcast("attn_mask", &expanded, scores);
}

/* By Newton's method, since the library does without the C library's mathematics. It starts below
 * the result and within a factor of two, from where eight steps are enough. */
static double reciprocal_root(int64_t size) {
    double root = 1 / (double)((int64_t)1 << (clgi_bit_width(size - 1) + 1) / 2);
    for (int step = 0; step < 8; step++)
        root += root * (1 - (double)size * root * root) / 2;
    return root;
}

static clg_status find_scale(clg_scalar scale, int64_t size, double *real) {
    bool is_zeroed = scale.kind == 0 || scale.kind == CLG_SCALAR_INT;
    if (!is_zeroed || scale.value.integer != 0)
        return clgi_read_real("scale", scale, real);
    *real = reciprocal_root(clgi_max(size, 1));
    return CLG_OK;
}

clg_status clgi_find_attention_shapes(clgi_attention_shapes *shapes,
                                      const clgi_attention_inputs *in) {
    CLGI_TRY(check_operands(in));
    clg_tensor common = *in->query;
    CLGI_TRY(add_batches(&common, "key", in->key));
    CLGI_TRY(add_batches(&common, "value", in->value));
    int64_t key_heads = extent(extent(in->key, HEADS) == 1 ? in->value : in->key, HEADS);
    int64_t heads = extent(in->query, HEADS) == 1 ? key_heads : extent(in->query, HEADS);
    CLGI_REQUIRE(key_heads ? heads % key_heads == 0 : heads == 0,
                 "query has %" PRId64 " heads, expected a multiple of the %" PRId64
                 " of key and value",
                 heads, key_heads);

    int64_t queries = extent(in->query, LENGTH), keys = extent(in->key, LENGTH);
    int64_t size = extent(in->query, SIZE), value_size = extent(in->value, SIZE);
    shapes->query = reshaped(&common, heads, queries, size);
    shapes->key = reshaped(&common, key_heads, keys, size);
    shapes->value = reshaped(&common, key_heads, keys, value_size);
    shapes->scores = reshaped(&common, heads, queries, keys);
    shapes->logsumexp = shapes->out = reshaped(&common, heads, queries, value_size);
    shapes->logsumexp.dtype = clgi_sum_dtype(common.dtype);
    clgi_remove_dim(&shapes->logsumexp, common.rank - SIZE);
    CLGI_TRY(clgi_check_shape("the scores", common.dtype, common.rank, shapes->scores.shape));
    CLGI_TRY(check_mask(in->mask, &shapes->scores));
    return find_scale(in->scale, size, &shapes->scale);
}

clg_status clgi_start_attention_job(clgi_attention_job *job, const clgi_attention_inputs *in,
                                    const clgi_attention_shapes *shapes, const clg_tensor *out,
                                    const clg_tensor *logsumexp) {
    *job = (clgi_attention_job){.operands = {[CLGI_ATTENTION_OUT] = *out,
                                             [CLGI_QUERY] = *in->query,
                                             [CLGI_KEY] = *in->key,
                                             [CLGI_VALUE] = *in->value},
                                .is_causal = in->is_causal,
                                .scale = shapes->scale};
    if (logsumexp) {
        job->operands[CLGI_LOGSUMEXP] = *logsumexp;
        clgi_insert_dim(&job->operands[CLGI_LOGSUMEXP], logsumexp->rank, 1, 0);
    }
    if (in->mask) {
        job->operands[CLGI_MASK] = *in->mask;
        CLGI_TRY(clgi_broadcast("attn_mask", &job->operands[CLGI_MASK], &shapes->scores));
    }
    CLGI_TRY(clgi_broadcast("query", &job->operands[CLGI_QUERY], &shapes->query));
    CLGI_TRY(clgi_broadcast("key", &job->operands[CLGI_KEY], &shapes->key));
    return clgi_broadcast("value", &job->operands[CLGI_VALUE], &shapes->value);
}
