/* The operators that put a tensor in the place of a select or a slice. */
#include "engines/map/inlay.h"
#include "engines/map/join.h"
#include "engines/map/map.h"
#include "ops/implementations.h"

/* A select is a slice of length 1 whose tensor lacks that dimension. */
typedef struct {
    int64_t dim, start, end, step;
    bool selects;
} slicing;

/* Resolves the slicing's dim and start in `whole`, and gives the shape of its tensor. */
static clg_status resolve(slicing *s, const clg_tensor *whole, clg_tensor *part) {
    int dim;
    CLGI_REQUIRE(whole->rank > 0, "the input is 0-d, so it has no dim %" PRId64, s->dim);
    CLGI_TRY(clgi_resolve_dim(s->dim, whole->rank, &dim));
    s->dim = dim;
    *part = *whole;
    if (s->selects) {
        CLGI_TRY(clgi_resolve_index(whole, dim, &s->start));
        s->end = s->start + 1;
        clgi_remove_dim(part, dim);
        return CLG_OK;
    }
    return clgi_resolve_slice(whole->shape[dim], &s->start, s->end, s->step, &part->shape[dim]);
}

static clg_status copy_into(clgi_call *call, const clg_tensor *result, const slicing *s,
                            const clg_tensor *part) {
    clg_tensor view;
    CLGI_TRY(s->selects ? clg_select(&view, result, s->dim, s->start)
                        : clg_slice(&view, result, s->dim, s->start, s->end, s->step));
    return clgi_map_copy(call, &view, part);
}

static clgi_inlay inlay_of(const clg_tensor *result, const clg_tensor *base, const clg_tensor *part,
                           const slicing *s) {
    return (clgi_inlay){.out = result,
                        .base = base,
                        .source = part,
                        .dim = (int)s->dim,
                        .start = s->start,
                        .step = s->step};
}

/* Only a slice with gaps gains from it. */
static bool is_worth_an_inlay(const clgi_call *call, const clgi_inlay *job) {
    return job->step > 1 && call->parameters->launch.walk != CLGI_CONTIGUOUS && !call->small &&
           clg_numel(job->source) > 0 && clgi_inlay_fits(call, job);
}

static clg_status backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                           const int64_t *input_shape, slicing s) {
    clg_tensor result, part;
    CLGI_TRY(clgi_describe("the input", &result, grad->dtype, rank, input_shape));
    CLGI_TRY(resolve(&s, &result, &part));
    CLGI_TRY(clgi_broadcast("grad", grad, &part));

    CLGI_TRY(clgi_output(call, out, &result));

    const clgi_inlay inlay = inlay_of(&result, NULL, grad, &s);
    if (is_worth_an_inlay(call, &inlay))
        return clgi_map_inlay(call, &inlay);
    if (s.step > 1 || clg_numel(grad) == 0) {
        CLGI_TRY(clgi_map_fill(call, &result, 0));
        return copy_into(call, &result, &s, grad);
    }
    /* The result is the gradient, padded with zeros on both sides. */
    int dim = (int)s.dim;
    if (s.selects)
        clgi_insert_dim(grad, dim, 1, 0);
    clgi_space space;
    clgi_space_init(&space, &result, CLGI_TENSORS(&result, grad));
    space.edge = CLGI_EDGE_CONSTANT;
    clgi_axis_of(&space, dim)->shift = s.start;
    clgi_axis_of(&space, dim)->length = grad->shape[dim];
    return clgi_map(call, &result, grad, &space, 0);
}

clg_status clgi_op_select_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                   const int64_t *input_shape, int64_t dim, int64_t index) {
    const slicing s = {.dim = dim, .start = index, .step = 1, .selects = true};
    return backward(call, out, grad, rank, input_shape, s);
}

clg_status clgi_op_slice_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                  const int64_t *input_shape, int64_t dim, int64_t start,
                                  int64_t end, int64_t step) {
    const slicing s = {.dim = dim, .start = start, .end = end, .step = step};
    return backward(call, out, grad, rank, input_shape, s);
}

/* The result is what lies before the slice, the source, and what lies after it. */
static clg_status join_around(clgi_call *call, const clg_tensor *result, const clg_tensor *input,
                              clg_tensor source, const slicing *s) {
    int dim = (int)s->dim;
    if (s->selects)
        clgi_insert_dim(&source, dim, 1, 0);
    const int64_t starts[] = {0, s->start, s->start + source.shape[dim], result->shape[dim]};
    clgi_join join = {.rows = 0};
    for (int i = 0; i < 3; i++) {
        clg_tensor part, kept;
        CLGI_TRY(clg_slice(&part, result, dim, starts[i], starts[i + 1], 1));
        CLGI_TRY(clg_slice(&kept, input, dim, starts[i], starts[i + 1], 1));
        CLGI_TRY(clgi_join_add(call, &join, result, &part, i == 1 ? &source : &kept));
    }
    return clgi_join_flush(call, &join, result);
}

static clg_status replace(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *source,
                          slicing s) {
    clg_tensor part;
    CLGI_TRY(resolve(&s, input, &part));
    CLGI_TRY(clgi_require_shape("source", source, &part));

    clg_tensor result = *input;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_WRITE));

    const clgi_inlay inlay = inlay_of(&result, input, source, &s);
    if (!clgi_same_view(&result, input) && is_worth_an_inlay(call, &inlay))
        return clgi_map_inlay(call, &inlay);
    if (s.step == 1 && !call->small && !clgi_same_view(&result, input) &&
        clg_is_contiguous(input) && clg_is_contiguous(source) &&
        !clgi_rows_are_too_short_to_cut(call, input, (int)s.dim))
        return join_around(call, &result, input, *source, &s);
    CLGI_TRY(clgi_map_copy(call, &result, input));
    return copy_into(call, &result, &s, source);
}

clg_status clgi_op_select_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *source, int64_t dim, int64_t index) {
    const slicing s = {.dim = dim, .start = index, .step = 1, .selects = true};
    return replace(call, out, input, source, s);
}

clg_status clgi_op_slice_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                 clg_tensor *source, int64_t dim, int64_t start, int64_t end,
                                 int64_t step) {
    const slicing s = {.dim = dim, .start = start, .end = end, .step = step};
    return replace(call, out, input, source, s);
}
