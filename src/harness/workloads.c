#include "harness/workloads.h"

#include "harness/random.h"
#include "support/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int64_t stored(const clg_tensor *tensor) {
    return clg_numel(tensor) * (int64_t)clg_dtype_size(tensor->dtype);
}

/* Frees the array. */
static clg_status send(const problem *p, clg_tensor *tensor, array a) {
    clg_status status = clg_empty(p->ctx, tensor, a.dtype, a.shape.rank, a.shape.size);
    if (status == CLG_OK)
        status = clg_upload(p->ctx, tensor, a.data, bytes_of(&a));
    free(a.data);
    return status;
}

static array new_array(clg_dtype dtype, shape of) {
    array a = {dtype, of, NULL};
    a.data = allocate(bytes_of(&a));
    return a;
}

static clg_status make_values(problem *p, clg_tensor *tensor, shape of) {
    enum { PERIOD = 65521 }; /* a prime, so that no two rows are alike */
    array a = new_array(p->workload->dtype, of);
    for (int64_t i = 0; i < PERIOD && i < count_of(&of); i++)
        set(&a, i, whole_number(random_between(&p->random, -8, 8)));
    size_t period = PERIOD * clg_dtype_size(a.dtype), bytes = bytes_of(&a);
    for (size_t at = period; at < bytes; at += period)
        memcpy(a.data + at, a.data, bytes - at < period ? bytes - at : period);
    return send(p, tensor, a);
}

static array draw_integers(problem *p, shape of, int64_t below) {
    array a = new_array(CLG_INT64, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++)
        set(&a, i, whole_number(random_between(&p->random, 0, below - 1)));
    return a;
}

static int64_t bytes_in(const problem *p, const shape *of) {
    return count_of(of) * (int64_t)clg_dtype_size(p->workload->dtype);
}

/* a: the index selected. */
static clg_status prepare_select(problem *p) {
    shape slice = {p->shape.rank - 1};
    for (int d = 0; d < slice.rank; d++)
        slice.size[d] = p->shape.size[d + (d >= p->workload->dim)];
    p->min_bytes = bytes_in(p, &slice) + bytes_in(p, &p->shape);
    return make_values(p, &p->source, slice);
}

static clg_status run_select(const problem *p, clg_tensor *out) {
    return clg_select_backward(p->ctx, out, &p->source, p->shape.rank, p->shape.size,
                               p->workload->dim, p->workload->a);
}

/* a: the index's size along dim, or 0 for the input's. b: whether it is expanded over the last
 * dimension. `*read` is the number of distinct elements that it points at. */
static clg_status make_gather_index(problem *p, shape *picks, int64_t *read) {
    const workload *w = p->workload;
    *picks = p->shape;
    picks->size[w->dim] = w->a ? w->a : picks->size[w->dim];
    shape own = *picks, reach = p->shape;
    if (w->b)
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
    *read = distinct * (w->b ? picks->size[own.rank - 1] : 1);
    p->min_bytes = (int64_t)bytes_of(&index) + bytes_in(p, picks);
    CLG_TRY(send(p, &p->index, index));
    return clg_expand(&p->index, &p->index, picks->rank, picks->size);
}

static clg_status prepare_gather(problem *p) {
    shape picks;
    int64_t read;
    CLG_TRY(make_gather_index(p, &picks, &read));
    p->min_bytes += bytes_in(p, &(shape){1, {read}});
    return make_values(p, &p->input, p->shape);
}

static clg_status run_gather(const problem *p, clg_tensor *out) {
    return clg_gather(p->ctx, out, &p->input, p->workload->dim, &p->index);
}

static clg_status prepare_gather_backward(problem *p) {
    shape picks;
    int64_t read;
    CLG_TRY(make_gather_index(p, &picks, &read));
    p->min_bytes += bytes_in(p, &p->shape);
    return make_values(p, &p->source, picks);
}

static clg_status run_gather_backward(const problem *p, clg_tensor *out) {
    return clg_gather_backward(p->ctx, out, &p->source, p->shape.rank, p->shape.size,
                               p->workload->dim, &p->index);
}

/* a, b: the padding. */
static clg_status prepare_pad(problem *p) {
    shape padded = p->shape;
    padded.size[padded.rank - 1] += p->workload->a + p->workload->b;
    p->min_bytes = bytes_in(p, &padded) + bytes_in(p, &p->shape);
    return make_values(p, &p->source, padded);
}

static clg_status run_pad(const problem *p, clg_tensor *out) {
    return clg_reflection_pad1d_backward(p->ctx, out, &p->source, p->shape.rank, p->shape.size,
                                         p->workload->a, p->workload->b);
}

/* a: the number of indices. b: whether they are as skewed as tokens in text, where the k-th most
 * frequent has a share of about 1/k. */
static clg_status prepare_index_add(problem *p) {
    const workload *w = p->workload;
    shape slices = p->shape;
    int64_t bound = p->shape.size[w->dim];
    slices.size[w->dim] = w->dim == 0 ? w->a / p->shrink : w->a;
    array index = draw_integers(p, (shape){1, {slices.size[w->dim]}}, bound);
    for (int64_t i = 0; w->b && i < index.shape.size[0]; i++) {
        double frequency_rank =
            pow((double)bound, ldexp((double)(random_bits(&p->random) >> 11), -53));
        set(&index, i, whole_number((int64_t)frequency_rank * 1000003 % bound));
    }
    p->min_bytes = 2 * bytes_in(p, &p->shape) + (int64_t)bytes_of(&index) + bytes_in(p, &slices);
    CLG_TRY(send(p, &p->index, index));
    CLG_TRY(make_values(p, &p->input, p->shape));
    return make_values(p, &p->source, slices);
}

static clg_status run_index_add(const problem *p, clg_tensor *out) {
    return clg_index_add(p->ctx, out, &p->input, p->workload->dim, &p->index, &p->source,
                         clg_int(1));
}

/* a: the count. */
static clg_status prepare_repeat(problem *p) {
    p->min_bytes = bytes_in(p, &p->shape) * (1 + p->workload->a);
    return make_values(p, &p->input, p->shape);
}

static clg_status run_repeat(const problem *p, clg_tensor *out) {
    return clg_repeat_interleave(p->ctx, out, &p->input, p->workload->a, p->workload->dim,
                                 CLG_UNKNOWN_SIZE);
}

/* a: counts are below this. b: the middle one is this much larger. `*used` are not zero. */
static clg_status make_counts(problem *p, int64_t *used) {
    int64_t count = p->shape.size[p->workload->dim];
    array counts = draw_integers(p, (shape){1, {count}}, p->workload->a);
    set(&counts, count / 2,
        whole_number(get(&counts, count / 2).integer + p->workload->b / p->shrink));
    *used = 0;
    for (int64_t i = 0; i < count; i++) {
        p->output_size += get(&counts, i).integer;
        *used += get(&counts, i).integer > 0;
    }
    return send(p, &p->index, counts);
}

static clg_status prepare_durations(problem *p) {
    int64_t used;
    CLG_TRY(make_counts(p, &used));
    int64_t slice_bytes = bytes_in(p, &p->shape) / p->shape.size[p->workload->dim];
    p->min_bytes = slice_bytes * (p->output_size + used) + stored(&p->index);
    return make_values(p, &p->input, p->shape);
}

static clg_status run_durations(const problem *p, clg_tensor *out) {
    return clg_repeat_interleave_tensor(p->ctx, out, &p->input, &p->index, p->workload->dim,
                                        p->output_size);
}

static clg_status prepare_indices(problem *p) {
    int64_t used;
    CLG_TRY(make_counts(p, &used));
    p->min_bytes = stored(&p->index) + 8 * p->output_size;
    return CLG_OK;
}

static clg_status run_indices(const problem *p, clg_tensor *out) {
    return clg_repeat_indices(p->ctx, out, &p->index, p->output_size);
}

#define SELECT "select_backward", "map", prepare_select, run_select
#define GATHER "gather", "take", prepare_gather, run_gather
#define GATHER_BACKWARD                                                                            \
    "gather_backward", "accumulate", prepare_gather_backward, run_gather_backward
#define PAD "reflection_pad1d_backward", "fold", prepare_pad, run_pad
#define INDEX_ADD "index_add", "accumulate scan", prepare_index_add, run_index_add
#define REPEAT "repeat_interleave", "map", prepare_repeat, run_repeat
#define DURATIONS "repeat_interleave", "take expand", prepare_durations, run_durations
#define INDICES "repeat_indices", "expand", prepare_indices, run_indices
#define F32 CLG_FLOAT32
#define BF16 CLG_BFLOAT16

const workload workloads[] = {
    {"select_bwd/cls_token", SELECT, F32, {3, {256, 512, 1024}}, 1, 0},
    {"select_bwd/qkv_split", SELECT, BF16, {3, {65536, 3, 1024}}, 1, 2},
    {"select_bwd/last_dim", SELECT, BF16, {3, {8192, 4096, 3}}, 2, 1},
    {"gather/within_rows", GATHER, F32, {2, {16384, 4096}}, 1},
    {"gather/across_rows", GATHER, F32, {2, {16384, 2048}}, 0},
    {"gather/expanded_index", GATHER, BF16, {3, {64, 2048, 2048}}, 1, 1024, true},
    {"gather_bwd/within_rows", GATHER_BACKWARD, F32, {2, {16384, 4096}}, 1},
    {"gather_bwd/expanded_index", GATHER_BACKWARD, BF16, {3, {64, 2048, 2048}}, 1, 1024, true},
    {"gather_bwd/label_logprob", GATHER_BACKWARD, BF16, {2, {8192, 32000}}, 1, 1},
    {"pad1d_bwd/vocoder", PAD, F32, {3, {16, 512, 8192}}, 2, 3, 3},
    {"pad1d_bwd/causal_codec", PAD, BF16, {3, {64, 32, 72000}}, 2, 6, 0},
    {"pad1d_bwd/short_rows", PAD, F32, {3, {8192, 256, 30}}, 2, 2, 2},
    {"index_add/graph_edges", INDEX_ADD, F32, {2, {169344, 128}}, 0, 2332480},
    {"index_add/token_grads", INDEX_ADD, F32, {2, {50272, 1024}}, 0, 131072, true},
    {"index_add/moe_combine", INDEX_ADD, BF16, {2, {16384, 4096}}, 0, 32768},
    {"index_add/last_dim", INDEX_ADD, F32, {2, {8192, 4096}}, 1, 8192},
    {"index_add/histogram", INDEX_ADD, F32, {1, {4096}}, 0, 1 << 25},
    {"repeat/kv_heads", REPEAT, BF16, {4, {16, 8, 4096, 128}}, 1, 4},
    {"repeat/last_dim", REPEAT, BF16, {2, {16384, 4096}}, 1, 2},
    {"repeat/durations", DURATIONS, F32, {2, {65536, 512}}, 0, 9},
    {"repeat/durations_last_dim", DURATIONS, F32, {2, {8192, 2048}}, 1, 9},
    {"repeat_indices/short_runs", INDICES, CLG_INT64, {1, {1 << 23}}, 0, 9},
    {"repeat_indices/one_giant_run", INDICES, CLG_INT64, {1, {1 << 16}}, 0, 9, 1 << 25},
};

const int workload_count = sizeof workloads / sizeof *workloads;

clg_status problem_create(problem *p, const workload *w, clg_context *ctx, int64_t shrink) {
    *p = (problem){.workload = w, .ctx = ctx, .shrink = shrink, .random = 1, .shape = w->shape};
    p->shape.size[0] = p->shape.size[0] > shrink ? p->shape.size[0] / shrink : 1;
    return w->prepare(p);
}

void problem_free(problem *p) {
    clg_release(&p->input);
    clg_release(&p->index);
    clg_release(&p->source);
}
