#include "ops/scatter_reduce.h"

typedef struct {
    clg_tensor result, input, index, source;
    clg_accumulation job;
} scattering;

static clg_status take_target(clg_call *call, scattering *s, const clg_tensor *input, int64_t dim,
                              const clg_tensor *index) {
    s->job = (clg_accumulation){&s->result, &s->input, &s->source, &s->index};
    CLG_TRY(clg_input(call, "input", input, &s->input));
    CLG_TRY(clg_gather_index(call, index, &s->index));
    CLG_TRY(clg_resolve_dim(dim, s->input.rank, &s->job.dim));
    s->result = s->input;
    return clg_require_index_within(&s->index, "input", &s->input, s->job.dim);
}

static clg_status take_source(clg_call *call, scattering *s, const clg_tensor *source) {
    CLG_TRY(clg_input(call, "source", source, &s->source));
    CLG_TRY(clg_require_dtype("source", &s->source, s->input.dtype));
    return clg_require_index_within(&s->index, "source", &s->source, -1);
}

static clg_status scatter(clg_call *call, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, const clg_tensor *source, int reduce) {
    scattering s;
    CLG_TRY(take_target(call, &s, input, dim, index));
    CLG_TRY(take_source(call, &s, source));
    CLG_TRY(clg_output_over(call, out, &s.result, &s.input, CLG_UPDATE));
    s.job.reduce = reduce;
    return clg_scatter_into(call, s.job);
}

clg_status clg_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                       const clg_tensor *index, const clg_tensor *source) {
    CLG_CALL(ctx, "scatter", scatter(call, out, input, dim, index, source, CLG_ASSIGN));
}

clg_status clg_scatter_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                           const clg_tensor *index, const clg_tensor *source) {
    CLG_CALL(ctx, "scatter_add", scatter(call, out, input, dim, index, source, CLG_SUM));
}

static clg_status scatter_value(clg_call *call, clg_tensor *out, const clg_tensor *input,
                                int64_t dim, const clg_tensor *index, clg_scalar value) {
    scattering s;
    uint64_t bits;
    CLG_TRY(take_target(call, &s, input, dim, index));
    CLG_TRY(clg_scalar_bits("value", value, s.input.dtype, &bits));
    CLG_TRY(clg_output_over(call, out, &s.result, &s.input, CLG_UPDATE));
    CLG_TRY(clg_constant(call, &s.source, bits, s.input.dtype, &s.index));
    s.job.reduce = CLG_ASSIGN;
    s.job.any_order = true;
    return clg_scatter_into(call, s.job);
}

clg_status clg_scatter_value(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             int64_t dim, const clg_tensor *index, clg_scalar value) {
    CLG_CALL(ctx, "scatter_value", scatter_value(call, out, input, dim, index, value));
}

static clg_status scatter_reduce(clg_call *call, clg_tensor *out, const clg_tensor *input,
                                 int64_t dim, const clg_tensor *index, const clg_tensor *source,
                                 clg_reduction reduce, bool include_self) {
    static const int combinations[] = {[CLG_REDUCE_SUM] = CLG_SUM,
                                       [CLG_REDUCE_PROD] = CLG_PRODUCT,
                                       [CLG_REDUCE_MEAN] = CLG_SUM,
                                       [CLG_REDUCE_AMAX] = CLG_MAXIMUM,
                                       [CLG_REDUCE_AMIN] = CLG_MINIMUM};
    scattering s;
    CLG_TRY(take_target(call, &s, input, dim, index));
    CLG_TRY(take_source(call, &s, source));
    CLG_REQUIRE((unsigned)reduce < (unsigned)CLG_COUNT(combinations), "%d is not a reduction",
                (int)reduce);
    CLG_REQUIRE(reduce != CLG_REDUCE_MEAN || s.input.dtype != CLG_BOOL, "bool has no mean");
    CLG_TRY(clg_output_over(call, out, &s.result, &s.input, CLG_UPDATE));

    s.job.reduce = combinations[reduce];
    if (reduce == CLG_REDUCE_MEAN)
        return clg_scatter_mean(call, s.job, include_self);
    if (!include_self)
        CLG_TRY(clg_drop_self(call, &s.job));
    return clg_scatter_into(call, s.job);
}

clg_status clg_scatter_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, const clg_tensor *index, const clg_tensor *source,
                              clg_reduction reduce, bool include_self) {
    CLG_CALL(ctx, "scatter_reduce",
             scatter_reduce(call, out, input, dim, index, source, reduce, include_self));
}
