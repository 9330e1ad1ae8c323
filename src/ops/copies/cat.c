/* cat and stack. They take any number of inputs, so they check for overlap themselves. */
#include "engines/map/join.h"
#include "engines/map/map.h"
#include "engines/map/order.h"
#include "engines/map/parameters.h"
#include "engines/map/reorder.h"
#include "ops/implementations.h"
#include "tensor/overlap.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int count;
    const clg_tensor *inputs;
    int dim;
    bool stacks;
    bool in_sub_buffers; /* some input is, and so changes as it is admitted */
} joining;

/* PyTorch lets an input of shape [0] stand among inputs of any shape. */
static bool is_skipped(const joining *job, const clg_tensor *input) {
    return !job->stacks && input->rank == 1 && input->shape[0] == 0;
}

static clg_status name_input(int number, clg_status status) {
    char name[32];
    if (status != CLG_OK)
        snprintf(name, sizeof name, "inputs[%d]", number);
    return status == CLG_OK ? CLG_OK : clgi_error_in(name, status);
}

/* Adds one input to the result's shape. `first` is the first input that is not skipped. */
static clg_status add_shape(const joining *job, const clg_tensor *input, const clg_tensor *first,
                            clg_tensor *result) {
    CLGI_REQUIRE(job->stacks || input->rank > 0, "a 0-d tensor cannot be concatenated");
    if (is_skipped(job, input))
        return CLG_OK;
    if (!clgi_same_shape(input, first)) {
        clg_tensor expected = *first;
        if (!job->stacks && input->rank == first->rank)
            expected.shape[job->dim] = input->shape[job->dim];
        CLGI_TRY(clgi_require_shape("it", input, &expected));
    }
    int64_t *size = &result->shape[job->dim];
    CLGI_REQUIRE(clgi_add(*size, job->stacks ? 1 : input->shape[job->dim], size),
                 "it makes too many elements");
    return CLG_OK;
}

static clg_status find_result(clgi_call *call, joining *job, int64_t dim, clg_tensor *result) {
    const clg_tensor *first = job->inputs;
    for (int i = job->count - 1; i >= 0; i--) {
        clg_tensor admitted;
        CLGI_TRY(name_input(i, clgi_admit(call, "it", &job->inputs[i], CLGI_READ, &admitted)));
        job->in_sub_buffers |= admitted.buffer != job->inputs[i].buffer;
        first = is_skipped(job, &job->inputs[i]) ? first : &job->inputs[i];
    }
    CLGI_REQUIRE(first->rank + job->stacks <= CLG_MAX_RANK,
                 "the result would have rank %d, more than %d", CLG_MAX_RANK + 1, CLG_MAX_RANK);
    if (!is_skipped(job, first))
        CLGI_TRY(clgi_resolve_dim(dim, first->rank + job->stacks, &job->dim));
    for (int i = 0; i < job->count; i++)
        clgi_note_operand(call, "input", &job->inputs[i]);
    *result = *first;
    result->dtype = clg_result_type(job->count, job->inputs);
    if (job->stacks)
        clgi_insert_dim(result, job->dim, 0, 0);
    result->shape[job->dim] = 0;
    for (int i = 0; i < job->count; i++)
        CLGI_TRY(name_input(i, add_shape(job, &job->inputs[i], first, result)));
    return CLG_OK;
}

/* One input, and the part of the result that it goes to. */
typedef struct {
    clg_tensor input, part;
    int64_t end; /* of the part, along `dim` */
} placing;

/* Moves on to input `number`. The placing starts zeroed. An empty input gets no part. */
static clg_status next_placing(clgi_call *call, const joining *job, int number,
                               const clg_tensor *result, placing *p) {
    p->input = job->inputs[number];
    if (job->in_sub_buffers)
        CLGI_TRY(clgi_admit(call, "an input", &job->inputs[number], CLGI_READ, &p->input));
    if (clg_numel(&p->input) == 0)
        return CLG_OK;
    if (job->stacks)
        clgi_insert_dim(&p->input, job->dim, 1, 0);
    p->part = *result;
    p->part.offset += p->end * result->strides[job->dim];
    p->part.shape[job->dim] = p->input.shape[job->dim];
    p->end += p->input.shape[job->dim];
    return CLG_OK;
}

/* An input may already lie where it belongs, as a cache does that is extended in place. */
static bool has_to_move(const placing *p) {
    return clg_numel(&p->input) > 0 && !clgi_same_view(&p->input, &p->part);
}

static clg_status any_overlaps(clgi_call *call, const joining *job, const clg_tensor *result,
                               bool *overlaps) {
    placing p = {.end = 0};
    for (int i = 0; i < job->count && !*overlaps; i++) {
        CLGI_TRY(next_placing(call, job, i, result, &p));
        *overlaps = has_to_move(&p) && clgi_may_overlap(&p.input, result);
    }
    return CLG_OK;
}

static bool are_alike(const clg_tensor *a, const clg_tensor *b) {
    return a->dtype == b->dtype && clgi_same_shape(a, b) &&
           memcmp(a->strides, b->strides, sizeof *a->strides * (size_t)a->rank) == 0;
}

static clg_status copy_inputs(clgi_call *call, const joining *job, const clg_tensor *result) {
    clgi_join join = {.rows = 0};
    placing p = {.end = 0};
    for (int i = 0, last = -1; i < job->count; i++) {
        const clg_tensor *input = &job->inputs[i];
        /* Many inputs are mostly alike, and then need not be looked at one by one. */
        if (last >= 0 && clgi_join_can_repeat(&join) && !job->in_sub_buffers &&
            input->buffer != result->buffer && are_alike(input, &job->inputs[last])) {
            int64_t offset = result->offset + p.end * result->strides[job->dim];
            p.end += job->stacks ? 1 : input->shape[job->dim];
            CLGI_TRY(clgi_join_repeat(call, &join, result, offset, input));
            continue;
        }
        CLGI_TRY(next_placing(call, job, i, result, &p));
        if (has_to_move(&p)) {
            CLGI_TRY(clgi_join_add(call, &join, result, &p.part, &p.input));
            last = i;
        }
    }
    return clgi_join_flush(call, &join, result);
}

/* Inputs that lie in another order than the result take a launch each, and narrow ones write
 * little of each cache line. Many small ones, or narrow ones, are better joined in their own order.
 */
static bool is_best_joined_in_order(const clgi_call *call, const joining *job,
                                    const clg_tensor *result, clg_tensor *like) {
    enum { FEW_INPUTS = 4, NARROW_BYTES = 32, WIDE_BYTES = 256 };
    *like = job->inputs[0];
    if (job->stacks)
        clgi_insert_dim(like, job->dim, 1, clgi_extent(like));
    if (like->rank != result->rank || clg_numel(like) == 0)
        return false;
    int64_t width = like->shape[job->dim] * result->strides[job->dim];
    int64_t bytes = clgi_width(result->dtype);
    bool large = clg_numel(like) > 4 * clgi_map_parameters_of(call)->reorder_elements;
    if ((job->count <= FEW_INPUTS && width >= NARROW_BYTES / bytes) ||
        (large && width >= WIDE_BYTES / bytes))
        return false;
    return !call->small && clgi_orders_disagree(like, result);
}

static clg_status join(clgi_call *call, clg_tensor *out, joining job, int64_t dim) {
    CLGI_REQUIRE(job.count > 0, "count is %d, expected at least one input", job.count);
    CLGI_REQUIRE(job.inputs, "inputs is NULL");
    clg_tensor result;
    CLGI_TRY(find_result(call, &job, dim, &result));
    CLGI_TRY(clgi_output(call, out, &result));

    bool overlaps = false;
    if (!clgi_is_zeroed(out))
        CLGI_TRY(any_overlaps(call, &job, &result, &overlaps));
    clg_tensor joined = result, like;
    if (is_best_joined_in_order(call, &job, &result, &like))
        CLGI_TRY(clgi_scratch_in_order(call, &joined, &result, &like));
    else if (overlaps)
        CLGI_TRY(clgi_scratch(call, &joined, result.dtype, result.rank, result.shape));
    CLGI_TRY(copy_inputs(call, &job, &joined));
    return clgi_map_copy(call, &result, &joined);
}

clg_status clgi_op_cat(clgi_call *call, clg_tensor *out, int count, const clg_tensor *inputs,
                       int64_t dim) {
    return join(call, out, (joining){.count = count, .inputs = inputs}, dim);
}

clg_status clgi_op_stack(clgi_call *call, clg_tensor *out, int count, const clg_tensor *inputs,
                         int64_t dim) {
    return join(call, out, (joining){.count = count, .inputs = inputs, .stacks = true}, dim);
}
