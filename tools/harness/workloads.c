#include "harness/workloads.h"

#include "base/error.h"
#include "harness/random.h"

#include <math.h>
#include <stdlib.h>

static int64_t bytes_in(const problem *p, const shape *of) {
    return count_of(of) * (int64_t)clg_dtype_size(p->workload->dtype);
}

static clg_status prepare_select(problem *p) {
    shape slice = {.rank = p->shape.rank - 1};
    for (int d = 0; d < slice.rank; d++)
        slice.size[d] = p->shape.size[d + (d >= p->workload->dim)];
    p->min_bytes = bytes_in(p, &slice) + bytes_in(p, &p->shape);
    return make_values(p, &p->source, slice);
}

static clg_status run_select(const problem *p, clg_tensor *out) {
    return clg_select_backward(p->ctx, out, &p->source, p->shape.rank, p->shape.size,
                               p->workload->dim, p->workload->selected);
}

/* `*read` is the number of distinct elements that the index points at. */
static clg_status make_gather_index(problem *p, shape *picks, int64_t *read) {
    const workload *w = p->workload;
    *picks = p->shape;
    picks->size[w->dim] = w->picks ? w->picks : picks->size[w->dim];
    shape own = *picks, reach = p->shape;
    if (w->shared_index)
        own.size[own.rank - 1] = reach.size[own.rank - 1] = 1;
    array index = draw_integers(p, own, p->shape.size[w->dim]), seen = new_array(CLG_BOOL, reach);
    int64_t inner = 1, distinct = 0;
    for (int d = w->dim + 1; d < own.rank; d++)
        inner *= own.size[d];
    for (int64_t i = 0, count = count_of(&own); i < count; i++) {
        int64_t row = i / inner / own.size[w->dim] * reach.size[w->dim] + get(&index, i).integer;
        distinct += !seen.data[row * inner + i % inner];
        seen.data[row * inner + i % inner] = 1;
    }
    free(seen.data);
    *read = distinct * (w->shared_index ? picks->size[own.rank - 1] : 1);
    p->min_bytes = (int64_t)bytes_of(&index) + bytes_in(p, picks);
    CLGI_TRY(send_array(p, &p->index, index));
    return clg_expand(&p->index, &p->index, picks->rank, picks->size);
}

static clg_status prepare_gather(problem *p) {
    shape picks;
    int64_t read;
    CLGI_TRY(make_gather_index(p, &picks, &read));
    p->min_bytes += read * (int64_t)clg_dtype_size(p->workload->dtype);
    return make_values(p, &p->input, p->shape);
}

static clg_status run_gather(const problem *p, clg_tensor *out) {
    return clg_gather(p->ctx, out, &p->input, p->workload->dim, &p->index);
}

static clg_status prepare_gather_backward(problem *p) {
    shape picks;
    int64_t read;
    CLGI_TRY(make_gather_index(p, &picks, &read));
    p->min_bytes += bytes_in(p, &p->shape);
    return make_values(p, &p->source, picks);
}

static clg_status run_gather_backward(const problem *p, clg_tensor *out) {
    return clg_gather_backward(p->ctx, out, &p->source, p->shape.rank, p->shape.size,
                               p->workload->dim, &p->index);
}

static clg_status prepare_pad(problem *p) {
    shape padded = p->shape;
    padded.size[padded.rank - 1] += p->workload->left + p->workload->right;
    p->min_bytes = bytes_in(p, &padded) + bytes_in(p, &p->shape);
    return make_values(p, &p->source, padded);
}

static clg_status run_pad(const problem *p, clg_tensor *out) {
    return clg_reflection_pad1d_backward(p->ctx, out, &p->source, p->shape.rank, p->shape.size,
                                         p->workload->left, p->workload->right);
}

static clg_status prepare_index_add(problem *p) {
    const workload *w = p->workload;
    shape slices = p->shape;
    int64_t bound = p->shape.size[w->dim];
    slices.size[w->dim] = w->dim == 0 ? w->picks / p->shrink : w->picks;
    array index = draw_integers(p, vector_of(slices.size[w->dim]), bound);
    for (int64_t i = 0; w->skewed && i < index.shape.size[0]; i++) {
        double frequency_rank =
            pow((double)bound, ldexp((double)(random_bits(&p->random) >> 11), -53));
        set(&index, i, whole_number((int64_t)frequency_rank * 1000003 % bound));
    }
    p->min_bytes = 2 * bytes_in(p, &p->shape) + (int64_t)bytes_of(&index) + bytes_in(p, &slices);
    CLGI_TRY(send_array(p, &p->index, index));
    CLGI_TRY(make_values(p, &p->input, p->shape));
    return make_values(p, &p->source, slices);
}

static clg_status run_index_add(const problem *p, clg_tensor *out) {
    return clg_index_add(p->ctx, out, &p->input, p->workload->dim, &p->index, &p->source,
                         clg_int(1));
}

static clg_status prepare_repeat(problem *p) {
    p->min_bytes = bytes_in(p, &p->shape) * (1 + p->workload->repeats);
    return make_values(p, &p->input, p->shape);
}

static clg_status run_repeat(const problem *p, clg_tensor *out) {
    return clg_repeat_interleave(p->ctx, out, &p->input, p->workload->repeats, p->workload->dim,
                                 CLG_UNKNOWN_SIZE);
}

/* `*used` of the counts are not zero. */
static clg_status make_counts(problem *p, int64_t *used) {
    int64_t count = p->shape.size[p->workload->dim];
    array counts = draw_integers(p, vector_of(count), p->workload->count_bound);
    set(&counts, count / 2,
        whole_number(get(&counts, count / 2).integer + p->workload->giant_run / p->shrink));
    *used = 0;
    for (int64_t i = 0; i < count; i++) {
        p->output_size += get(&counts, i).integer;
        *used += get(&counts, i).integer > 0;
    }
    return send_array(p, &p->index, counts);
}

static clg_status prepare_durations(problem *p) {
    int64_t used;
    CLGI_TRY(make_counts(p, &used));
    int64_t slice_bytes = bytes_in(p, &p->shape) / p->shape.size[p->workload->dim];
    p->min_bytes = slice_bytes * (p->output_size + used) + bytes_stored(&p->index);
    return make_values(p, &p->input, p->shape);
}

static clg_status run_durations(const problem *p, clg_tensor *out) {
    return clg_repeat_interleave_tensor(p->ctx, out, &p->input, &p->index, p->workload->dim,
                                        p->output_size);
}

static clg_status prepare_indices(problem *p) {
    int64_t used;
    CLGI_TRY(make_counts(p, &used));
    p->min_bytes = bytes_stored(&p->index) + 8 * p->output_size;
    return CLG_OK;
}

static clg_status run_indices(const problem *p, clg_tensor *out) {
    return clg_repeat_indices(p->ctx, out, &p->index, p->output_size);
}

#define SELECT .operator_name = "select_backward", .prepare = prepare_select, .run = run_select
#define GATHER .operator_name = "gather", .prepare = prepare_gather, .run = run_gather
#define GATHER_BACKWARD                                                                            \
    .operator_name = "gather_backward", .prepare = prepare_gather_backward,                        \
    .run = run_gather_backward
#define PAD .operator_name = "reflection_pad1d_backward", .prepare = prepare_pad, .run = run_pad
#define INDEX_ADD .operator_name = "index_add", .prepare = prepare_index_add, .run = run_index_add
#define REPEAT .operator_name = "repeat_interleave", .prepare = prepare_repeat, .run = run_repeat
#define DURATIONS                                                                                  \
    .operator_name = "repeat_interleave_tensor", .prepare = prepare_durations, .run = run_durations
#define INDICES .operator_name = "repeat_indices", .prepare = prepare_indices, .run = run_indices
#define F32 CLG_FLOAT32
#define BF16 CLG_BFLOAT16

const workload reference_workloads[] = {
    {.name = "select_bwd/cls_token",
     SELECT,
     .dtype = F32,
     .shape = {3, {256, 512, 1024}},
     .dim = 1,
     .selected = 0},
    {.name = "select_bwd/qkv_split",
     SELECT,
     .dtype = BF16,
     .shape = {3, {65536, 3, 1024}},
     .dim = 1,
     .selected = 2},
    {.name = "select_bwd/last_dim",
     SELECT,
     .dtype = BF16,
     .shape = {3, {8192, 4096, 3}},
     .dim = 2,
     .selected = 1},
    {.name = "gather/within_rows", GATHER, .dtype = F32, .shape = {2, {16384, 4096}}, .dim = 1},
    {.name = "gather/across_rows", GATHER, .dtype = F32, .shape = {2, {16384, 2048}}, .dim = 0},
    {.name = "gather/expanded_index",
     GATHER,
     .dtype = BF16,
     .shape = {3, {64, 2048, 2048}},
     .dim = 1,
     .picks = 1024,
     .shared_index = true},
    {.name = "gather_bwd/within_rows",
     GATHER_BACKWARD,
     .dtype = F32,
     .shape = {2, {16384, 4096}},
     .dim = 1},
    {.name = "gather_bwd/expanded_index",
     GATHER_BACKWARD,
     .dtype = BF16,
     .shape = {3, {64, 2048, 2048}},
     .dim = 1,
     .picks = 1024,
     .shared_index = true},
    {.name = "gather_bwd/label_logprob",
     GATHER_BACKWARD,
     .dtype = BF16,
     .shape = {2, {8192, 32000}},
     .dim = 1,
     .picks = 1},
    {.name = "pad1d_bwd/vocoder",
     PAD,
     .dtype = F32,
     .shape = {3, {16, 512, 8192}},
     .dim = 2,
     .left = 3,
     .right = 3},
    {.name = "pad1d_bwd/causal_codec",
     PAD,
     .dtype = BF16,
     .shape = {3, {64, 32, 72000}},
     .dim = 2,
     .left = 6,
     .right = 0},
    {.name = "pad1d_bwd/short_rows",
     PAD,
     .dtype = F32,
     .shape = {3, {8192, 256, 30}},
     .dim = 2,
     .left = 2,
     .right = 2},
    {.name = "index_add/graph_edges",
     INDEX_ADD,
     .dtype = F32,
     .shape = {2, {169344, 128}},
     .dim = 0,
     .picks = 2332480},
    {.name = "index_add/token_grads",
     INDEX_ADD,
     .dtype = F32,
     .shape = {2, {50272, 1024}},
     .dim = 0,
     .picks = 131072,
     .skewed = true},
    {.name = "index_add/moe_combine",
     INDEX_ADD,
     .dtype = BF16,
     .shape = {2, {16384, 4096}},
     .dim = 0,
     .picks = 32768},
    {.name = "index_add/last_dim",
     INDEX_ADD,
     .dtype = F32,
     .shape = {2, {8192, 4096}},
     .dim = 1,
     .picks = 8192},
    {.name = "index_add/histogram",
     INDEX_ADD,
     .dtype = F32,
     .shape = {1, {4096}},
     .dim = 0,
     .picks = 1 << 25},
    {.name = "repeat/kv_heads",
     REPEAT,
     .dtype = BF16,
     .shape = {4, {16, 8, 4096, 128}},
     .dim = 1,
     .repeats = 4},
    {.name = "repeat/last_dim",
     REPEAT,
     .dtype = BF16,
     .shape = {2, {16384, 4096}},
     .dim = 1,
     .repeats = 2},
    {.name = "repeat/durations",
     DURATIONS,
     .dtype = F32,
     .shape = {2, {65536, 512}},
     .dim = 0,
     .count_bound = 9},
    {.name = "repeat/durations_last_dim",
     DURATIONS,
     .dtype = F32,
     .shape = {2, {8192, 2048}},
     .dim = 1,
     .count_bound = 9},
    {.name = "repeat_indices/short_runs",
     INDICES,
     .dtype = CLG_INT64,
     .shape = {1, {1 << 23}},
     .dim = 0,
     .count_bound = 9},
    {.name = "repeat_indices/one_giant_run",
     INDICES,
     .dtype = CLG_INT64,
     .shape = {1, {1 << 16}},
     .dim = 0,
     .count_bound = 9,
     .giant_run = 1 << 25},
};

const int reference_workload_count = sizeof reference_workloads / sizeof *reference_workloads;
