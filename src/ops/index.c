/* index and index_put. Several indices are first combined into one of offsets, so the engines see
 * a single indexed dimension. */
#include "engines/accumulate.h"
#include "engines/expand.h"
#include "engines/map.h"
#include "engines/pointwise.h"
#include "engines/take.h"
#include "ops/operands.h"

/* One of the caller's indices. */
typedef struct {
    clg_tensor tensor;
    int dim, dims; /* the dimensions that it covers: one, or a mask's rank */
    bool is_mask;
    clg_runs runs; /* of a mask, once it is flattened */
} entry;

typedef struct {
    entry entries[CLG_MAX_RANK];
    int count;
    clg_tensor picks; /* the shape that the indices broadcast to */
    int place;        /* where that shape stands in the result */
} indexing;

/* The indices as the engines take them. */
typedef struct {
    clg_tensor index; /* in the shape of `picks` */
    clg_tensor rest;  /* the indexed tensor, without the dimensions that are indexed */
    clg_lookup lookup;
    bool gapped;
} combined;

static clg_status take_entry(clg_call *call, entry *e, const clg_tensor *given, int dim,
                             const clg_tensor *input) {
    e->is_mask = given->dtype == CLG_BOOL || given->dtype == CLG_UINT8;
    CLG_TRY(e->is_mask ? clg_input(call, "a mask", given, &e->tensor)
                       : clg_index_input(call, "an index", given, &e->tensor));
    e->dim = dim;
    e->dims = e->is_mask ? e->tensor.rank : 1;
    CLG_REQUIRE(dim + e->dims <= input->rank, "too many indices for input of shape %s",
                CLG_SHAPE(input));
    for (int d = 0; e->is_mask && d < e->dims; d++)
        CLG_REQUIRE(e->tensor.shape[d] == input->shape[dim + d],
                    "a mask has shape %s, which does not match input, %s, from dim %d",
                    CLG_SHAPE(&e->tensor), CLG_SHAPE(input), dim);
    return CLG_OK;
}

static clg_status take_indices(clg_call *call, indexing *x, const clg_tensor *input, int count,
                               const clg_tensor *const *indices) {
    CLG_TRY(clg_require_list("indices", count, indices, CLG_MAX_RANK));
    x->count = 0;
    int dim = 0;
    for (int i = 0; i < count; i++) {
        if (indices[i])
            CLG_TRY(take_entry(call, &x->entries[x->count], indices[i], dim, input));
        dim += indices[i] ? x->entries[x->count++].dims : 1;
    }
    CLG_REQUIRE(dim <= input->rank, "too many indices for input of shape %s", CLG_SHAPE(input));
    CLG_REQUIRE(x->count > 0, "indices holds no tensor");
    return CLG_OK;
}

/* `tensor` without the dimensions that are indexed. */
static clg_tensor rest_of(const indexing *x, const clg_tensor *tensor) {
    clg_tensor rest = *tensor;
    for (const entry *e = x->entries + x->count; e-- > x->entries;)
        for (int d = 0; d < e->dims; d++)
            clg_remove_dim(&rest, e->dim);
    return rest;
}

/* Puts the dimensions of the picks, with stride 0, among those of `rest`. */
static void insert_picks(const indexing *x, clg_tensor *rest) {
    for (int d = 0; d < x->picks.rank; d++)
        clg_insert_dim(rest, x->place + d, x->picks.shape[d], 0);
}

/* The shape of input[indices], which takes a wait for each mask. Indices that stand side by side
 * keep their place in it, and others go first. */
static clg_status find_shape(clg_call *call, indexing *x, const clg_tensor *input,
                             clg_tensor *shape) {
    x->picks = (clg_tensor){0};
    x->place = x->entries[0].dim;
    for (entry *e = x->entries; e < x->entries + x->count; e++) {
        if (e > x->entries && e->dim != e[-1].dim + e[-1].dims)
            x->place = 0;
        clg_tensor picked = e->tensor;
        if (e->is_mask) {
            CLG_TRY(clg_flatten(call, &e->tensor));
            e->runs = (clg_runs){&e->tensor, CLG_UNKNOWN_SIZE, CLG_MASK};
            CLG_TRY(clg_count_runs(call, &e->runs));
            picked = (clg_tensor){.rank = 1, .shape = {e->runs.size}};
        }
        CLG_TRY(clg_broadcast_with("an index", &picked, &x->picks));
    }
    *shape = rest_of(x, input);
    CLG_REQUIRE(shape->rank + x->picks.rank <= CLG_MAX_RANK,
                "the result would have rank %d, more than %d", shape->rank + x->picks.rank,
                CLG_MAX_RANK);
    insert_picks(x, shape);
    return CLG_OK;
}

/* One integer index into one dimension. */
typedef struct {
    clg_tensor index;
    int64_t bound, stride;
} term;

/* A mask is one term if its dimensions merge, else one per dimension. */
static clg_status add_terms(clg_call *call, entry *e, const clg_tensor *tensor, term *terms,
                            int *count) {
    clg_tensor covered = *tensor, index = e->tensor;
    covered.rank = e->dims;
    for (int d = 0; d < e->dims; d++) {
        covered.shape[d] = tensor->shape[e->dim + d];
        covered.strides[d] = tensor->strides[e->dim + d];
    }
    if (e->is_mask)
        CLG_TRY(clg_runs_to_scratch(call, &e->runs, &index));
    if (clg_try_merge(&covered, 0, e->dims)) {
        terms[(*count)++] = (term){index, covered.shape[0], covered.strides[0]};
        return CLG_OK;
    }
    clg_tensor coordinates;
    CLG_TRY(clg_scratch(call, &coordinates, CLG_INT64, 2, (int64_t[]){index.shape[0], e->dims}));
    CLG_TRY(clg_unravel(call, &coordinates, &index, &covered, 0));
    for (int d = 0; d < e->dims; d++) {
        CLG_TRY(clg_select(&index, &coordinates, 1, d));
        terms[(*count)++] = (term){index, covered.shape[d], covered.strides[d]};
    }
    return CLG_OK;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/* Offsets count in the largest step that divides all strides, which keeps rows aligned. */
static clg_status add_up(clg_call *call, const indexing *x, term *terms, int count, combined *c) {
    int64_t step = 0, last = 0, positions = 1;
    for (term *t = terms; t < terms + count; t++) {
        t->stride = t->bound > 1 ? t->stride : 0;
        step = common_divisor(t->stride, step);
        last += (t->bound - 1) * t->stride;
        positions *= t->bound;
    }
    step = clg_max(step, 1);
    c->lookup = (clg_lookup){last / step + 1, step, CLG_INDEX_SCREENED};
    c->gapped = c->lookup.bound != positions;
    CLG_TRY(clg_scratch(call, &c->index, clg_position_dtype(c->lookup.bound), x->picks.rank,
                        x->picks.shape));
    for (term *t = terms; t < terms + count; t++)
        CLG_TRY(
            clg_combine_index(call, &c->index, &t->index, t->bound, t->stride / step, t == terms));
    return CLG_OK;
}

/* Leaves `c->lookup.bound` 0 if no element is picked; the indices are checked all the same. */
static clg_status combine(clg_call *call, indexing *x, const clg_tensor *tensor, combined *c) {
    term terms[2 * CLG_MAX_RANK];
    int count = 0;
    for (int i = 0; i < x->count; i++)
        CLG_TRY(add_terms(call, &x->entries[i], tensor, terms, &count));
    *c = (combined){.rest = rest_of(x, tensor)};
    bool nothing = clg_numel(tensor) == 0 || clg_numel(&x->picks) == 0;
    for (term *t = terms; t < terms + count; t++) {
        CLG_TRY(clg_broadcast("an index", &t->index, &x->picks));
        if (nothing || count > 1)
            CLG_TRY(clg_screen_index(call, &t->index, t->bound, CLG_INDEX_WRAPS, nothing));
    }
    if (nothing)
        return CLG_OK;
    if (count > 1)
        return add_up(call, x, terms, count, c);
    c->index = terms[0].index;
    c->lookup = (clg_lookup){terms[0].bound, terms[0].stride, CLG_INDEX_WRAPS};
    return CLG_OK;
}

static clg_status get(clg_call *call, clg_tensor *out, const clg_tensor *given_input, int count,
                      const clg_tensor *const *indices) {
    clg_tensor input, result;
    indexing x;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(take_indices(call, &x, &input, count, indices));
    CLG_TRY(find_shape(call, &x, &input, &result));

    CLG_TRY(clg_output(call, out, &result));

    combined c;
    CLG_TRY(combine(call, &x, &input, &c));
    if (c.lookup.bound == 0)
        return clg_map_fill(call, &result, 0);
    insert_picks(&x, &c.rest);
    while (x.place + c.index.rank < result.rank)
        clg_insert_dim(&c.index, c.index.rank, 1, 0);
    CLG_TRY(clg_broadcast("an index", &c.index, &result));
    return clg_take(call, &result, &c.rest, &c.index, c.lookup);
}

clg_status clg_index(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                     const clg_tensor *const *indices) {
    CLG_CALL(ctx, "index", get(call, out, input, count, indices));
}

/* One value under one mask needs no count, and so no wait. As in PyTorch, it may have any dtype. */
static clg_status put_under_mask(clg_call *call, clg_tensor *out, clg_tensor *input, entry *mask,
                                 clg_tensor *value) {
    clg_tensor result = *input;
    CLG_TRY(clg_pointwise_output(call, out, &result));
    value->rank = 0;
    CLG_TRY(clg_cast_input(call, value, result.dtype));
    while (mask->dim + mask->tensor.rank < result.rank)
        clg_insert_dim(&mask->tensor, mask->tensor.rank, 1, 0);
    CLG_TRY(clg_broadcast("a mask", &mask->tensor, &result));
    CLG_TRY(clg_broadcast("values", value, &result));
    return clg_map_where(call, &result, &mask->tensor, value, 0, input);
}

static clg_status put(clg_call *call, clg_tensor *out, const clg_tensor *given_input, int count,
                      const clg_tensor *const *indices, const clg_tensor *given_values,
                      bool accumulate) {
    clg_tensor input, values, picked;
    indexing x;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(take_indices(call, &x, &input, count, indices));
    CLG_TRY(clg_input(call, "values", given_values, &values));
    bool one_value = clg_numel(&values) == 1;
    if (one_value && !accumulate && x.count == 1 && x.entries[0].is_mask)
        return put_under_mask(call, out, &input, &x.entries[0], &values);
    CLG_TRY(clg_require_dtype("values", &values, input.dtype));
    CLG_TRY(find_shape(call, &x, &input, &picked));
    CLG_TRY(clg_broadcast("values", &values, &picked));
    CLG_TRY(clg_walks(call, &picked));
    CLG_REQUIRE(picked.rank - x.picks.rank < CLG_MAX_RANK,
                "a 0-d mask cannot index a tensor of rank %d", CLG_MAX_RANK);

    clg_tensor result = input;
    CLG_TRY(clg_output_over(call, out, &result, &input, CLG_UPDATE));

    combined c;
    CLG_TRY(combine(call, &x, &result, &c));
    if (c.lookup.bound > 0)
        CLG_TRY(clg_screen_index(call, &c.index, c.lookup.bound, c.lookup.rule, false));
    CLG_TRY(clg_map_copy(call, &result, &input));
    if (c.lookup.bound == 0)
        return CLG_OK;
    CLG_TRY(clg_merge_dims(call, &values, x.place, x.picks.rank));
    CLG_TRY(clg_flatten(call, &c.index));
    c.index = clg_along_dim(&c.index, x.place, &values);
    clg_insert_dim(&c.rest, x.place, c.lookup.bound, c.lookup.stride);
    return clg_accumulate(call, &(clg_accumulation){&c.rest, &c.rest, &values, &c.index, x.place,
                                                    accumulate ? CLG_SUM : CLG_ASSIGN,
                                                    clg_unit_alpha(values.dtype), c.lookup.rule,
                                                    .any_order = one_value, .gapped = c.gapped});
}

clg_status clg_index_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                         const clg_tensor *const *indices, const clg_tensor *values,
                         bool accumulate) {
    CLG_CALL(ctx, "index_put", put(call, out, input, count, indices, values, accumulate));
}
