/* The operators that read or write whole slices through a 0-d or 1-d index. */
#include "engines/accumulate.h"
#include "engines/take.h"
#include "ops/operands.h"

typedef struct {
    clg_tensor input, index;
    int dim;
    clg_tensor slices; /* the shape of all that the index picks */
} slicing;

static clg_status take_arguments(clg_call *call, slicing *s, const clg_tensor *input, int64_t dim,
                                 const clg_tensor *index) {
    CLG_TRY(clg_input(call, "input", input, &s->input));
    CLG_TRY(clg_index_input(call, "index", index, &s->index));
    CLG_TRY(clg_resolve_dim(dim, s->input.rank, &s->dim));
    CLG_REQUIRE(s->index.rank <= 1, "index has shape %s, expected 0-d or 1-d",
                CLG_SHAPE(&s->index));
    s->slices = s->input;
    s->slices.shape[s->dim] = clg_numel(&s->index);
    return CLG_OK;
}

static clg_status require_one_index_if_0d(const slicing *s) {
    CLG_REQUIRE(s->input.rank > 0 || clg_numel(&s->index) == 1,
                "index has shape %s, but a 0-d input takes one index", CLG_SHAPE(&s->index));
    return CLG_OK;
}

/* Gives everything a dimension at least, and the index the shape of the slices. If those are empty
 * it would vanish with them, so it is checked first. */
static clg_status spread_index(clg_call *call, slicing *s, clg_index_rule rule) {
    s->input = clg_at_least_1d(&s->input);
    s->index = clg_at_least_1d(&s->index);
    s->slices.rank = s->input.rank;
    CLG_TRY(clg_walks(call, &s->slices));
    if (clg_numel(&s->slices) == 0)
        CLG_TRY(clg_screen_index(call, &s->index, s->input.shape[s->dim], rule, true));
    s->index = clg_along_dim(&s->index, s->dim, &s->slices);
    return CLG_OK;
}

static clg_status index_select(clg_call *call, clg_tensor *out, const clg_tensor *input,
                               int64_t dim, const clg_tensor *index) {
    slicing s;
    CLG_TRY(take_arguments(call, &s, input, dim, index));
    CLG_TRY(require_one_index_if_0d(&s));

    clg_tensor result = s.slices;
    CLG_TRY(clg_output(call, out, &result));

    result = clg_at_least_1d(&result);
    CLG_TRY(spread_index(call, &s, CLG_INDEX_STRICT));
    return clg_take_along(call, &result, &s.input, s.dim, &s.index, CLG_INDEX_STRICT);
}

clg_status clg_index_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                            const clg_tensor *index) {
    CLG_CALL(ctx, "index_select", index_select(call, out, input, dim, index));
}

/* Completes `job` and runs it. Its source broadcasts to the slices. */
static clg_status update(clg_call *call, clg_tensor *out, slicing *s, clg_accumulation job) {
    clg_tensor result = s->input;
    CLG_TRY(clg_output_over(call, out, &result, &s->input, CLG_UPDATE));

    result = clg_at_least_1d(&result);
    CLG_TRY(spread_index(call, s, job.rule));
    clg_tensor source = *job.source;
    CLG_TRY(clg_broadcast("source", &source, &s->slices));
    job.out = &result;
    job.base = &s->input;
    job.source = &source;
    job.index = &s->index;
    job.dim = s->dim;
    return clg_accumulate(call, &job);
}

static clg_status index_add(clg_call *call, clg_tensor *out, const clg_tensor *input, int64_t dim,
                            const clg_tensor *index, const clg_tensor *given_source,
                            clg_scalar alpha) {
    slicing s;
    clg_tensor source;
    uint64_t bits;
    CLG_TRY(take_arguments(call, &s, input, dim, index));
    CLG_TRY(require_one_index_if_0d(&s));
    CLG_TRY(clg_input(call, "source", given_source, &source));
    CLG_TRY(clg_require_dtype("source", &source, s.input.dtype));
    CLG_TRY(clg_require_shape("source", &source, &s.slices));
    CLG_TRY(clg_scalar_bits("alpha", alpha, source.dtype, &bits));
    return update(call, out, &s,
                  (clg_accumulation){.source = &source,
                                     .reduce = CLG_SUM,
                                     .alpha = clg_sum_bits(bits, source.dtype)});
}

clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                         const clg_tensor *index, const clg_tensor *source, clg_scalar alpha) {
    CLG_CALL(ctx, "index_add", index_add(call, out, input, dim, index, source, alpha));
}

static clg_status index_copy(clg_call *call, clg_tensor *out, const clg_tensor *input, int64_t dim,
                             const clg_tensor *index, const clg_tensor *given_source) {
    slicing s;
    clg_tensor source;
    CLG_TRY(take_arguments(call, &s, input, dim, index));
    CLG_TRY(clg_input(call, "source", given_source, &source));
    CLG_TRY(clg_require_dtype("source", &source, s.input.dtype));
    /* Here PyTorch lets 0-d stand for shape [1] on either side. */
    const clg_tensor vector = clg_at_least_1d(&source);
    s.slices.rank = s.input.rank ? s.input.rank : 1;
    CLG_TRY(clg_require_shape("source", &vector, &s.slices));
    return update(call, out, &s, (clg_accumulation){.source = &source, .reduce = CLG_ASSIGN});
}

clg_status clg_index_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, const clg_tensor *source) {
    CLG_CALL(ctx, "index_copy", index_copy(call, out, input, dim, index, source));
}

static clg_status index_fill(clg_call *call, clg_tensor *out, const clg_tensor *input, int64_t dim,
                             const clg_tensor *index, clg_scalar value) {
    slicing s;
    clg_tensor source;
    uint64_t bits;
    CLG_TRY(take_arguments(call, &s, input, dim, index));
    CLG_TRY(clg_scalar_bits("value", value, s.input.dtype, &bits));
    CLG_TRY(clg_constant(call, &source, bits, s.input.dtype, &(clg_tensor){0}));
    return update(
        call, out, &s,
        (clg_accumulation){
            .source = &source, .reduce = CLG_ASSIGN, .rule = CLG_INDEX_WRAPS, .any_order = true});
}

clg_status clg_index_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, clg_scalar value) {
    CLG_CALL(ctx, "index_fill", index_fill(call, out, input, dim, index, value));
}
