/* index and index_put. Several indices are first combined into one of offsets, so the engines see
 * a single indexed dimension. */
#include "engines/accumulate/accumulate.h"
#include "engines/expand/mask.h"
#include "engines/map/map.h"
#include "engines/pointwise/forms.h"
#include "engines/take/take.h"
#include "ops/common/iterator.h"
#include "ops/implementations.h"

/* One of the caller's indices. */
typedef struct {
    clg_tensor *tensor;
    int dim, dims; /* the dimensions that it covers: one, or a mask's rank */
    bool is_mask;
    clgi_mask bits; /* of a mask, once it is counted */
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
    clgi_lookup lookup;
    bool gapped;
} combined;

static clg_status add_entry(clgi_call *call, entry *e, const clg_tensor *given, int dim,
                            const clg_tensor *input) {
    e->is_mask = given->dtype == CLG_BOOL || given->dtype == CLG_UINT8;
    CLGI_TRY(e->is_mask ? clgi_input(call, "a mask", CLGI_TYPE_TENSOR, given, &e->tensor)
                        : clgi_input(call, "an index", CLGI_TYPE_INDEX, given, &e->tensor));
    e->dim = dim;
    e->dims = e->is_mask ? e->tensor->rank : 1;
    CLGI_REQUIRE(dim + e->dims <= input->rank, "too many indices for input of shape %s",
                 CLGI_SHAPE(input));
    for (int d = 0; e->is_mask && d < e->dims; d++)
        CLGI_REQUIRE(e->tensor->shape[d] == input->shape[dim + d],
                     "a mask has shape %s, which does not match input, %s, from dim %d",
                     CLGI_SHAPE(e->tensor), CLGI_SHAPE(input), dim);
    return CLG_OK;
}

static clg_status list_indices(clgi_call *call, indexing *x, const clg_tensor *input, int count,
                               const clg_tensor *const *indices) {
    CLGI_TRY(clgi_require_list("indices", count, indices, CLG_MAX_RANK));
    x->count = 0;
    int dim = 0;
    for (int i = 0; i < count; i++) {
        if (indices[i])
            CLGI_TRY(add_entry(call, &x->entries[x->count], indices[i], dim, input));
        dim += indices[i] ? x->entries[x->count++].dims : 1;
    }
    CLGI_REQUIRE(dim <= input->rank, "too many indices for input of shape %s", CLGI_SHAPE(input));
    CLGI_REQUIRE(x->count > 0, "indices holds no tensor");
    return CLG_OK;
}

/* `tensor` without the dimensions that are indexed. */
static clg_tensor rest_of(const indexing *x, const clg_tensor *tensor) {
    clg_tensor rest = *tensor;
    for (const entry *e = x->entries + x->count; e-- > x->entries;)
        for (int d = 0; d < e->dims; d++)
            clgi_remove_dim(&rest, e->dim);
    return rest;
}

/* Puts the dimensions of the picks, with stride 0, among those of `rest`. */
static void insert_picks(const indexing *x, clg_tensor *rest) {
    for (int d = 0; d < x->picks.rank; d++)
        clgi_insert_dim(rest, x->place + d, x->picks.shape[d], 0);
}

/* The shape of input[indices], which takes a wait for each mask. Indices that stand side by side
 * keep their place in it, and others go first. */
static clg_status find_shape(clgi_call *call, indexing *x, const clg_tensor *input,
                             clg_tensor *shape) {
    x->picks = (clg_tensor){0};
    x->place = x->entries[0].dim;
    for (entry *e = x->entries; e < x->entries + x->count; e++) {
        if (e > x->entries && e->dim != e[-1].dim + e[-1].dims)
            x->place = 0;
        clg_tensor picked = *e->tensor;
        if (e->is_mask) {
            CLGI_TRY(clgi_flatten(call, e->tensor));
            CLGI_TRY(clgi_read_mask(call, &e->bits, e->tensor));
            CLGI_TRY(clgi_wait_for_count(call, &e->bits));
            picked = (clg_tensor){.rank = 1, .shape = {e->bits.set}};
        }
        CLGI_TRY(clgi_broadcast_with("an index", &picked, &x->picks));
    }
    *shape = rest_of(x, input);
    CLGI_REQUIRE(shape->rank + x->picks.rank <= CLG_MAX_RANK,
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
static clg_status add_terms(clgi_call *call, entry *e, const clg_tensor *tensor, term *terms,
                            int *count) {
    clg_tensor covered = *tensor, index = *e->tensor;
    covered.rank = e->dims;
    for (int d = 0; d < e->dims; d++) {
        covered.shape[d] = tensor->shape[e->dim + d];
        covered.strides[d] = tensor->strides[e->dim + d];
    }
    if (clgi_try_merge(&covered, 0, e->dims)) {
        if (e->is_mask)
            CLGI_TRY(clgi_positions_to_scratch(call, &e->bits, &index));
        terms[(*count)++] =
            (term){.index = index, .bound = covered.shape[0], .stride = covered.strides[0]};
        return CLG_OK;
    }
    clg_tensor coordinates;
    CLGI_TRY(clgi_scratch(call, &coordinates, CLG_INT64, 2, (int64_t[]){e->bits.set, e->dims}));
    CLGI_TRY(clgi_list_set(call, &e->bits, &coordinates, &covered, 0));
    for (int d = 0; d < e->dims; d++) {
        CLGI_TRY(clg_select(&index, &coordinates, 1, d));
        terms[(*count)++] =
            (term){.index = index, .bound = covered.shape[d], .stride = covered.strides[d]};
    }
    return CLG_OK;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/* Offsets count in the largest step that divides all strides, which keeps rows aligned. */
static clg_status add_up(clgi_call *call, const indexing *x, term *terms, int count, combined *c) {
    int64_t step = 0, last = 0, positions = 1;
    for (term *t = terms; t < terms + count; t++) {
        t->stride = t->bound > 1 ? t->stride : 0;
        step = common_divisor(t->stride, step);
        last += (t->bound - 1) * t->stride;
        positions *= t->bound;
    }
    step = clgi_max(step, 1);
    c->lookup =
        (clgi_lookup){.bound = last / step + 1, .stride = step, .rule = CLGI_INDEX_SCREENED};
    c->gapped = c->lookup.bound != positions;
    CLGI_TRY(clgi_scratch(call, &c->index, clgi_position_dtype(c->lookup.bound), x->picks.rank,
                          x->picks.shape));
    for (term *t = terms; t < terms + count; t++)
        CLGI_TRY(
            clgi_combine_index(call, &c->index, &t->index, t->bound, t->stride / step, t == terms));
    return CLG_OK;
}

/* Leaves `c->lookup.bound` 0 if no element is picked; the indices are checked all the same. */
static clg_status combine(clgi_call *call, indexing *x, const clg_tensor *tensor, combined *c) {
    term terms[2 * CLG_MAX_RANK];
    int count = 0;
    for (int i = 0; i < x->count; i++)
        CLGI_TRY(add_terms(call, &x->entries[i], tensor, terms, &count));
    *c = (combined){.rest = rest_of(x, tensor)};
    bool nothing = clg_numel(tensor) == 0 || clg_numel(&x->picks) == 0;
    for (term *t = terms; t < terms + count; t++) {
        CLGI_TRY(clgi_broadcast("an index", &t->index, &x->picks));
        if (nothing || count > 1)
            CLGI_TRY(clgi_screen_index(call, &t->index, t->bound, CLGI_INDEX_WRAPS, nothing));
    }
    if (nothing)
        return CLG_OK;
    if (count > 1)
        return add_up(call, x, terms, count, c);
    c->index = terms[0].index;
    c->lookup =
        (clgi_lookup){.bound = terms[0].bound, .stride = terms[0].stride, .rule = CLGI_INDEX_WRAPS};
    return CLG_OK;
}

clg_status clgi_op_index(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                         const clg_tensor *const *indices) {
    clg_tensor result;
    indexing x;
    CLGI_TRY(list_indices(call, &x, input, count, indices));
    CLGI_TRY(find_shape(call, &x, input, &result));

    CLGI_TRY(clgi_output(call, out, &result));

    CLGI_TRY(clgi_reorder_input(call, input, x.entries[0].dim, &result));
    const entry *first = x.entries;
    if (x.count == 1 && first->is_mask && first->dims == input->rank &&
        clgi_try_merge(input, 0, input->rank))
        return clgi_select_set(call, &first->bits, &result, input);
    combined c;
    CLGI_TRY(combine(call, &x, input, &c));
    if (c.lookup.bound == 0)
        return clgi_map_fill(call, &result, 0);
    insert_picks(&x, &c.rest);
    while (x.place + c.index.rank < result.rank)
        clgi_insert_dim(&c.index, c.index.rank, 1, 0);
    CLGI_TRY(clgi_broadcast("an index", &c.index, &result));
    return clgi_take(call, &result, &c.rest, &c.index, c.lookup);
}

/* One value under one mask needs no count, and so no wait. As in PyTorch, it may have any dtype. */
static clg_status put_under_mask(clgi_call *call, clg_tensor *out, clg_tensor *input, entry *mask,
                                 clg_tensor *value) {
    value->rank = 0;
    while (mask->dim + mask->tensor->rank < input->rank)
        clgi_insert_dim(mask->tensor, mask->tensor->rank, 1, 0);
    clg_tensor result;
    const clgi_iterator operands = {
        .outputs = {{.name = "out", .given = out, .result = &result}},
        .inputs = {{.name = "input", .tensor = input},
                   {.name = "a mask", .tensor = mask->tensor},
                   {.name = "values", .tensor = value}},
    };
    CLGI_TRY(clgi_iterate(call, &operands, input->dtype));
    if (value->dtype != result.dtype)
        CLGI_TRY(clgi_copy_input(call, value, result.dtype));
    return clgi_choose_where(call, &result, mask->tensor, (clgi_option){.tensor = value},
                             (clgi_option){.tensor = input});
}

clg_status clgi_op_index_put(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                             const clg_tensor *const *indices, clg_tensor *values,
                             bool accumulate) {
    clg_tensor picked;
    indexing x;
    CLGI_TRY(list_indices(call, &x, input, count, indices));
    bool one_value = clg_numel(values) == 1;
    if (one_value && !accumulate && x.count == 1 && x.entries[0].is_mask)
        return put_under_mask(call, out, input, &x.entries[0], values);
    CLGI_TRY(clgi_require_dtype("values", values, input->dtype));
    CLGI_TRY(find_shape(call, &x, input, &picked));
    CLGI_TRY(clgi_broadcast("values", values, &picked));
    CLGI_TRY(clgi_note_walk(call, &picked));
    CLGI_REQUIRE(picked.rank - x.picks.rank < CLG_MAX_RANK,
                 "a 0-d mask cannot index a tensor of rank %d", CLG_MAX_RANK);

    clg_tensor result = *input;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_UPDATE));

    combined c;
    CLGI_TRY(combine(call, &x, &result, &c));
    if (c.lookup.bound > 0)
        CLGI_TRY(clgi_screen_index(call, &c.index, c.lookup.bound, c.lookup.rule, false));
    /* Where one dimension is indexed, the engine sees the result as it is, and copies as it goes.
     */
    bool copies_itself = c.lookup.bound > 0 && x.count == 1 && x.entries[0].dims == 1;
    if (!copies_itself)
        CLGI_TRY(clgi_map_copy(call, &result, input));
    if (c.lookup.bound == 0)
        return CLG_OK;
    CLGI_TRY(clgi_merge_dims(call, values, x.place, x.picks.rank));
    CLGI_TRY(clgi_flatten(call, &c.index));
    c.index = clgi_along_dim(&c.index, x.place, values);
    clgi_insert_dim(&c.rest, x.place, c.lookup.bound, c.lookup.stride);
    const clgi_accumulation job = {
        .out = &c.rest,
        .base = copies_itself ? input : &c.rest,
        .source = values,
        .index = &c.index,
        .dim = x.place,
        .reduce = accumulate ? CLGI_SUM : CLGI_ASSIGN,
        .alpha = clgi_unit_alpha(values->dtype),
        .rule = c.lookup.rule,
        .any_order = one_value,
        .gapped = c.gapped,
    };
    return clgi_accumulate(call, &job);
}
