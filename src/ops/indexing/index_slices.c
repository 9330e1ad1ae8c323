/* The operators that read or write whole slices through a 0-d or 1-d index. */
#include "engines/accumulate/accumulate.h"
#include "engines/take/take.h"
#include "ops/implementations.h"
#include "ops/scatters/reduce.h"

typedef struct {
    clg_tensor *input, *index;
    int dim;
    clg_tensor slices; /* the shape of all that the index picks */
} slicing;

static clg_status check_slicing(slicing *s, clg_tensor *input, int64_t dim, clg_tensor *index) {
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &s->dim));
    CLGI_REQUIRE(index->rank <= 1, "index has shape %s, expected 0-d or 1-d", CLGI_SHAPE(index));
    s->input = input;
    s->index = index;
    s->slices = *input;
    s->slices.shape[s->dim] = clg_numel(index);
    return CLG_OK;
}

static clg_status require_one_index_if_0d(const slicing *s) {
    CLGI_REQUIRE(s->input->rank > 0 || clg_numel(s->index) == 1,
                 "index has shape %s, but a 0-d input takes one index", CLGI_SHAPE(s->index));
    return CLG_OK;
}

/* Gives everything a dimension at least, and the index the shape of the slices. If those are empty
 * it would vanish with them, so it is checked first. */
static clg_status spread_index(clgi_call *call, slicing *s, clgi_index_rule rule) {
    *s->input = clgi_at_least_1d(s->input);
    *s->index = clgi_at_least_1d(s->index);
    s->slices.rank = s->input->rank;
    CLGI_TRY(clgi_note_walk(call, &s->slices));
    if (clg_numel(&s->slices) == 0)
        CLGI_TRY(clgi_screen_index(call, s->index, s->input->shape[s->dim], rule, true));
    *s->index = clgi_along_dim(s->index, s->dim, &s->slices);
    return CLG_OK;
}

clg_status clgi_op_index_select(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                clg_tensor *index) {
    slicing s;
    CLGI_TRY(check_slicing(&s, input, dim, index));
    CLGI_TRY(require_one_index_if_0d(&s));

    clg_tensor result = s.slices;
    CLGI_TRY(clgi_output(call, out, &result));

    result = clgi_at_least_1d(&result);
    CLGI_TRY(spread_index(call, &s, CLGI_INDEX_STRICT));
    return clgi_take_along(call, &result, input, s.dim, index, CLGI_INDEX_STRICT);
}

/* Completes `job` and runs it. Its source broadcasts to the slices. */
static clg_status update(clgi_call *call, clg_tensor *out, slicing *s, clgi_accumulation job) {
    clg_tensor result = *s->input;
    CLGI_TRY(clgi_updated_output(call, out, &result, s->input, CLGI_UPDATE));

    result = clgi_at_least_1d(&result);
    CLGI_TRY(spread_index(call, s, job.rule));
    clg_tensor source = *job.source;
    CLGI_TRY(clgi_broadcast("source", &source, &s->slices));
    job.out = &result;
    job.base = s->input;
    job.source = &source;
    job.index = s->index;
    job.dim = s->dim;
    return clgi_accumulate(call, &job);
}

clg_status clgi_op_index_add(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                             clg_tensor *index, clg_tensor *source, clg_scalar alpha) {
    slicing s;
    uint64_t bits;
    CLGI_TRY(check_slicing(&s, input, dim, index));
    CLGI_TRY(require_one_index_if_0d(&s));
    CLGI_TRY(clgi_require_dtype("source", source, input->dtype));
    CLGI_TRY(clgi_require_shape("source", source, &s.slices));
    CLGI_TRY(clgi_scalar_bits("alpha", alpha, source->dtype, &bits));
    const clgi_accumulation job = {
        .source = source, .reduce = CLGI_SUM, .alpha = clgi_sum_bits(bits, source->dtype)};
    return update(call, out, &s, job);
}

clg_status clgi_op_index_reduce(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                clg_tensor *index, clg_tensor *source, clg_reduction reduce,
                                bool include_self) {
    slicing s;
    CLGI_TRY(check_slicing(&s, input, dim, index));
    CLGI_TRY(require_one_index_if_0d(&s));
    CLGI_TRY(clgi_require_dtype("source", source, input->dtype));
    CLGI_TRY(clgi_require_shape("source", source, &s.slices));
    CLGI_TRY(clgi_check_reduction(reduce, input->dtype));

    clg_tensor result = *input;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_UPDATE));

    result = clgi_at_least_1d(&result);
    CLGI_TRY(spread_index(call, &s, CLGI_INDEX_STRICT));
    if (reduce != CLG_REDUCE_AMAX && reduce != CLG_REDUCE_AMIN)
        clgi_fix_order_of_sums(call, result.dtype);
    const clgi_accumulation job = {
        .out = &result, .base = input, .source = source, .index = index, .dim = s.dim};
    return clgi_scatter_reduce(call, job, reduce, include_self);
}

clg_status clgi_op_index_copy(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                              clg_tensor *index, clg_tensor *source) {
    slicing s;
    CLGI_TRY(check_slicing(&s, input, dim, index));
    CLGI_TRY(clgi_require_dtype("source", source, input->dtype));
    /* Here PyTorch lets 0-d stand for shape [1] on either side. */
    const clg_tensor vector = clgi_at_least_1d(source);
    s.slices.rank = input->rank ? input->rank : 1;
    CLGI_TRY(clgi_require_shape("source", &vector, &s.slices));
    return update(call, out, &s, (clgi_accumulation){.source = source, .reduce = CLGI_ASSIGN});
}

clg_status clgi_op_index_fill(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                              clg_tensor *index, clg_scalar value) {
    slicing s;
    uint64_t bits;
    CLGI_TRY(check_slicing(&s, input, dim, index));
    CLGI_TRY(clgi_scalar_bits("value", value, input->dtype, &bits));
    const clgi_accumulation job = {.source = &(clg_tensor){.dtype = input->dtype},
                                   .constant = &bits,
                                   .reduce = CLGI_ASSIGN,
                                   .rule = CLGI_INDEX_WRAPS,
                                   .any_order = true};
    return update(call, out, &s, job);
}
