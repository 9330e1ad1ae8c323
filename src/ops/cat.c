/* cat and stack. They take any number of inputs, so they check for overlap themselves. */
#include "engines/map.h"
#include "ops/operands.h"
#include "tensor/overlap.h"

#include <stdio.h>

typedef struct {
    int count;
    const clg_tensor *inputs;
    int dim;
    bool stacks;
} joining;

/* PyTorch lets an input of shape [0] stand among inputs of any shape. */
static bool is_skipped(const joining *job, const clg_tensor *input) {
    return !job->stacks && input->rank == 1 && input->shape[0] == 0;
}

static clg_status name_input(int number, clg_status status) {
    char name[32];
    if (status != CLG_OK)
        snprintf(name, sizeof name, "inputs[%d]", number);
    return status == CLG_OK ? CLG_OK : clg_error_in(name, status);
}

/* Adds one input to the result's shape. `first` is the first input that is not skipped. */
static clg_status add_shape(const joining *job, const clg_tensor *input, const clg_tensor *first,
                            clg_tensor *result) {
    CLG_REQUIRE(job->stacks || input->rank > 0, "a 0-d tensor cannot be concatenated");
    if (is_skipped(job, input))
        return CLG_OK;
    clg_tensor expected = *first;
    if (!job->stacks && input->rank == first->rank)
        expected.shape[job->dim] = input->shape[job->dim];
    CLG_TRY(clg_require_shape("it", input, &expected));
    int64_t *size = &result->shape[job->dim];
    CLG_REQUIRE(clg_add(*size, job->stacks ? 1 : input->shape[job->dim], size),
                "it makes too many elements");
    return CLG_OK;
}

static clg_status find_result(clg_call *call, joining *job, int64_t dim, clg_tensor *result) {
    const clg_tensor *first = job->inputs;
    clg_dtype dtype = CLG_BOOL;
    for (int i = job->count - 1; i >= 0; i--) {
        clg_tensor admitted;
        CLG_TRY(name_input(i, clg_admit(call, "it", &job->inputs[i], CLG_READ, &admitted)));
        dtype = clg_promote(dtype, job->inputs[i].dtype);
        first = is_skipped(job, &job->inputs[i]) ? first : &job->inputs[i];
    }
    CLG_REQUIRE(first->rank + job->stacks <= CLG_MAX_RANK,
                "the result would have rank %d, more than %d", CLG_MAX_RANK + 1, CLG_MAX_RANK);
    if (!is_skipped(job, first))
        CLG_TRY(clg_resolve_dim(dim, first->rank + job->stacks, &job->dim));
    *result = *first;
    result->dtype = dtype;
    if (job->stacks)
        clg_insert_dim(result, job->dim, 0, 0);
    result->shape[job->dim] = 0;
    for (int i = 0; i < job->count; i++)
        CLG_TRY(name_input(i, add_shape(job, &job->inputs[i], first, result)));
    return CLG_OK;
}

/* One input, and the part of the result that it goes to. */
typedef struct {
    clg_tensor input, part;
    int64_t end; /* of the part, along `dim` */
} piece;

/* Moves on to input `number`. The piece starts zeroed. An empty input gets no part. */
static clg_status next_piece(clg_call *call, const joining *job, int number,
                             const clg_tensor *result, piece *p) {
    CLG_TRY(clg_admit(call, "an input", &job->inputs[number], CLG_READ, &p->input));
    if (clg_numel(&p->input) == 0)
        return CLG_OK;
    if (job->stacks)
        clg_insert_dim(&p->input, job->dim, 1, 0);
    p->part = *result;
    p->part.offset += p->end * result->strides[job->dim];
    p->part.shape[job->dim] = p->input.shape[job->dim];
    p->end += p->input.shape[job->dim];
    return CLG_OK;
}

/* An input may already lie where it belongs, as a cache does that is extended in place. */
static bool has_to_move(const piece *p) {
    return clg_numel(&p->input) > 0 && !clg_same_view(&p->input, &p->part);
}

static clg_status any_overlaps(clg_call *call, const joining *job, const clg_tensor *result,
                               bool *overlaps) {
    piece p = {.end = 0};
    for (int i = 0; i < job->count && !*overlaps; i++) {
        CLG_TRY(next_piece(call, job, i, result, &p));
        *overlaps = has_to_move(&p) && clg_may_overlap(&p.input, result);
    }
    return CLG_OK;
}

static clg_status copy_inputs(clg_call *call, const joining *job, const clg_tensor *result) {
    clg_join join;
    join.count = 0;
    piece p = {.end = 0};
    for (int i = 0; i < job->count; i++) {
        CLG_TRY(next_piece(call, job, i, result, &p));
        if (has_to_move(&p))
            CLG_TRY(clg_join_add(call, &join, result, &p.part, &p.input));
    }
    return clg_join_flush(call, &join, result);
}

static clg_status join(clg_call *call, clg_tensor *out, joining job, int64_t dim) {
    CLG_REQUIRE(job.count > 0, "count is %d, expected at least one input", job.count);
    CLG_REQUIRE(job.inputs, "inputs is NULL");
    clg_tensor result;
    CLG_TRY(find_result(call, &job, dim, &result));
    CLG_TRY(clg_output(call, out, &result));

    bool overlaps = false;
    if (!clg_is_zeroed(out))
        CLG_TRY(any_overlaps(call, &job, &result, &overlaps));
    clg_tensor joined = result;
    if (overlaps)
        CLG_TRY(clg_scratch(call, &joined, result.dtype, result.rank, result.shape));
    CLG_TRY(copy_inputs(call, &job, &joined));
    return clg_map_copy(call, &result, &joined);
}

clg_status clg_cat(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                   int64_t dim) {
    CLG_CALL(ctx, "cat", join(call, out, (joining){count, inputs}, dim));
}

clg_status clg_stack(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                     int64_t dim) {
    CLG_CALL(ctx, "stack", join(call, out, (joining){count, inputs, .stacks = true}, dim));
}
