/* Calls of the wider family that must be refused, before anything is launched. */
#include "support.h"

#include <math.h>

#define F32 CLG_FLOAT32
#define I64 CLG_INT64
#define LIST(...) COUNT(((clg_tensor[]){__VA_ARGS__})), ((clg_tensor[]){__VA_ARGS__})
#define INDICES(...) COUNT(((const void *[]){__VA_ARGS__})), ((const clg_tensor *[]){__VA_ARGS__})
#define HIGHEST_RANK(dtype) ONES(dtype, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)

/* One element that stands for 2^40. */
static clg_tensor *vast(clg_dtype dtype, int64_t rows) {
    return strided(ONES(dtype, 1), SHAPE(rows, ((int64_t)1 << 40) / rows), SIZES(0, 0), 0);
}

static void cat_and_stack_check_their_arguments(void **state) {
    const clg_tensor x = *ONES(F32, 2, 3), y = *ONES(F32, 2, 4);
    clg_tensor huge = *vast(CLG_BOOL, 1), many[64];
    assert_refused(clg_cat(ctx, fresh(), 0, &x, 0), "cat: count is 0");
    assert_refused(clg_cat(ctx, fresh(), 2, NULL, 0), "inputs is NULL");
    assert_refused(clg_cat(ctx, fresh(), LIST(x, y), 0),
                   "inputs[1]: it has shape [2, 4], expected [2, 3]");
    assert_refused(clg_cat(ctx, fresh(), LIST(x, (clg_tensor){0}), 0),
                   "inputs[1]: it has no valid dtype");
    assert_refused(clg_cat(ctx, fresh(), LIST(x, x), 2), "dim 2 is out of range");
    assert_refused(clg_cat(ctx, fresh(), 1, tensor(F32, SCALAR, VALUES(1)), 0),
                   "a 0-d tensor cannot");
    assert_refused(clg_stack(ctx, fresh(), LIST(x, y), 1), "stack: inputs[1]: it has shape");
    assert_refused(clg_stack(ctx, fresh(), 1, HIGHEST_RANK(F32), 0), "would have rank 13");
    huge.shape[1] <<= 18;
    for (int i = 0; i < COUNT(many); i++)
        many[i] = huge;
    assert_refused(clg_cat(ctx, fresh(), COUNT(many), many, 1), "too many elements");
}

static void the_operators_on_whole_slices_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 4, 3), *i = ONES(I64, 2), *rows = ONES(F32, 2, 3);
    assert_refused(clg_index_select(ctx, fresh(), x, 0, ONES(I64, 1, 2)), "expected 0-d or 1-d");
    assert_refused(clg_index_select(ctx, fresh(), x, 0, ONES(CLG_INT16, 2)),
                   "expected int32 or int64");
    assert_refused(clg_index_copy(ctx, x, x, 0, i, ONES(F32, 3, 2)), "[3, 2], expected [2, 3]");
    assert_refused(clg_index_copy(ctx, x, x, 0, i, ONES(I64, 2, 3)), "source has dtype int64");
    assert_refused(clg_index_fill(ctx, x, x, 0, i, clg_float(1e39)), "does not fit float32");
    assert_refused(clg_embedding(ctx, fresh(), ONES(F32, 4), i),
                   "weight has shape [4], expected 2-d");
    assert_refused(clg_embedding(ctx, fresh(), x, HIGHEST_RANK(I64)), "leaves the result no room");
#define BACKWARD(grad, rows) clg_embedding_dense_backward(ctx, fresh(), grad, i, rows, -1, false)
    assert_refused(BACKWARD(x, 4), "grad has shape [4, 3], expected that of indices, [2]");
    assert_refused(BACKWARD(ONES(I64, 2, 3), 4), "expected a floating-point one");
    assert_refused(BACKWARD(rows, -1), "negative size");
    assert_refused(BACKWARD(rows, INT64_MAX), "too many elements");
}

static void index_and_index_put_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 4, 3), *i = ONES(I64, 2);
    assert_refused(clg_index(ctx, fresh(), x, INDICES(i, NULL, i)), "too many indices");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(i, NULL, NULL)), "too many indices");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(NULL)), "indices holds no tensor");
    assert_refused(clg_index(ctx, fresh(), x, 13, NULL), "indices has 13 entries");
    assert_refused(clg_index(ctx, fresh(), x, 1, NULL), "indices is NULL");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(x)), "an index has dtype float32");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(i, ONES(I64, 3))),
                   "does not broadcast with [2]");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(ONES(CLG_BOOL, 3))), "a mask has shape [3]");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(HIGHEST_RANK(I64))), "would have rank 13");
    assert_refused(clg_index(ctx, fresh(), x, INDICES(vast(I64, 1), vast(I64, (int64_t)1 << 40))),
                   "too many elements");
    assert_refused(clg_index_put(ctx, x, x, INDICES(i), x, false), "does not broadcast to [2, 3]");
    assert_refused(clg_index_put(ctx, x, x, INDICES(i), ONES(I64, 3), true),
                   "values has dtype int64");
}

static void the_scatters_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 3), *i = ONES(I64, 2, 3), *flags = ONES(CLG_BOOL, 2, 3);
    assert_refused(clg_scatter(ctx, x, x, 0, i, ONES(F32, 3, 2)),
                   "larger than source, [3, 2], in dim 1");
    assert_refused(clg_scatter_add(ctx, x, x, 0, ONES(I64, 2, 4), ONES(F32, 2, 4)),
                   "larger than input");
    assert_refused(clg_scatter_add(ctx, x, x, 0, i, i), "source has dtype int64");
    assert_refused(clg_scatter_value(ctx, i, i, 0, i, clg_float(NAN)), "does not fit int64");
    assert_refused(clg_scatter_reduce(ctx, x, x, 0, i, x, (clg_reduction)5, true),
                   "5 is not a reduction");
    assert_refused(clg_scatter_reduce(ctx, flags, flags, 0, i, flags, CLG_REDUCE_MEAN, true),
                   "bool has no mean");
}

static void the_masked_operators_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 3), *mask = ONES(CLG_BOOL, 3), *row = ONES(F32, 3);
    assert_refused(clg_where(ctx, fresh(), x, x, x), "condition has dtype float32, expected bool");
    assert_refused(clg_where(ctx, fresh(), mask, x, ONES(F32, 2)), "other has shape [2]");
    assert_refused(clg_masked_fill(ctx, row, row, ONES(CLG_BOOL, 2, 3), clg_int(0)),
                   "out has shape [3], expected [2, 3]");
    assert_refused(clg_masked_select(ctx, fresh(), x, ONES(CLG_BOOL, 2)), "mask has shape [2]");
    assert_refused(clg_masked_select(ctx, fresh(), vast(F32, 1), vast(CLG_BOOL, (int64_t)1 << 40)),
                   "too many elements");
    assert_refused(clg_masked_scatter(ctx, x, x, mask, ONES(I64, 6)), "source has dtype int64");
    assert_refused(clg_nonzero_static(ctx, fresh(), x, -1, 0), "size is negative: -1");
}

static void slices_and_pads_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 4);
    assert_refused(clg_slice_backward(ctx, fresh(), x, SHAPE(2, 4), 1, 0, 4, 0), "step is 0");
    assert_refused(clg_slice_scatter(ctx, x, x, x, 1, INT64_MIN, INT64_MAX, INT64_MAX),
                   "expected [2, 1]");
    assert_fails(clg_select_scatter(ctx, x, x, ONES(F32, 4), 0, INT64_MIN), CLG_ERROR_INDEX,
                 "out of range for size 2");
#define PAD(mode, ...) clg_pad(ctx, fresh(), x, SHAPE(__VA_ARGS__), mode, clg_int(0))
    assert_refused(PAD((clg_pad_mode)4, 1, 1), "4 is not a mode");
    assert_refused(PAD(CLG_PAD_CONSTANT, 1), "expected two per dimension");
    assert_refused(PAD(CLG_PAD_CONSTANT, 1, 1, 1, 1, 1, 1), "too few to pad 3 dimensions");
    assert_refused(PAD(CLG_PAD_CONSTANT, -5, 9), "crops more than the size, 4");
    assert_refused(PAD(CLG_PAD_REPLICATE, INT64_MAX, INT64_MAX), "is too large");
    assert_refused(PAD(CLG_PAD_CIRCULAR, 5, 0), "more than once");
    assert_refused(clg_pad(ctx, fresh(), x, 0, NULL, CLG_PAD_REFLECT, clg_int(0)),
                   "1 to 3 dimensions, not 0");
    assert_refused(clg_pad(ctx, fresh(), x, SHAPE(1, 1), CLG_PAD_REFLECT, clg_int(2)),
                   "only the constant mode");
    assert_refused(
        clg_pad(ctx, fresh(), ONES(CLG_BOOL, 4), SHAPE(1, 1), CLG_PAD_REFLECT, clg_int(0)),
        "does not take bool");
    assert_refused(clg_pad_backward(ctx, fresh(), x, SHAPE(4, 2), SHAPE(0, 0), CLG_PAD_CONSTANT),
                   "grad has shape [2, 4]");
}

static void the_rearranging_operators_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 4);
    assert_refused(clg_flip(ctx, fresh(), x, SHAPE(1, -1)), "dim 1 appears twice");
    assert_refused(clg_roll(ctx, fresh(), x, SHAPE(1, 1), NULL), "one without dims");
    assert_refused(clg_roll(ctx, fresh(), tensor(F32, SCALAR, VALUES(1)), SHAPE(1), SIZES(0)),
                   "input is 0-d");
    assert_refused(clg_repeat(ctx, fresh(), x, SHAPE(2)), "fewer than input's rank");
    assert_refused(clg_repeat(ctx, fresh(), x, SHAPE(2, -1)), "negative count, -1");
    assert_refused(clg_repeat(ctx, fresh(), x, SHAPE(INT64_MAX, 1)), "too many elements");
#define RANGE(kind, start, end, step)                                                              \
    clg_arange(ctx, fresh(), kind(start), kind(end), kind(step), CLG_NONE)
    assert_refused(RANGE(clg_int, 0, 5, 0), "step is zero");
    assert_refused(RANGE(clg_int, 0, 5, -1), "step leads away from end");
    assert_refused(RANGE(clg_int, INT64_MIN, INT64_MAX, 1), "too many elements");
    assert_refused(RANGE(clg_float, 0, INFINITY, 1), "is not finite");
    assert_refused(RANGE(clg_float, 0, 1, NAN), "step is NaN");
    assert_refused(RANGE(clg_float, 0, 1, 1e-30), "too many elements");
    assert_refused(clg_arange(ctx, fresh(), clg_int(0), clg_int(2), clg_int(1), CLG_BOOL),
                   "dtype bool");
}

static void warm_up_checks_its_arguments(void **state) {
    assert_refused(clg_warm_up(ctx, "teleport", F32, I64), "the operators are: relu relu_backward");
    assert_refused(clg_warm_up(ctx, "gather", CLG_NONE, I64), "no valid dtype");
    assert_refused(clg_warm_up(ctx, "gather", F32, F32), "index_dtype is float32");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REFUSALS(cat_and_stack_check_their_arguments),
        REFUSALS(the_operators_on_whole_slices_check_their_arguments),
        REFUSALS(index_and_index_put_check_their_arguments),
        REFUSALS(the_scatters_check_their_arguments),
        REFUSALS(the_masked_operators_check_their_arguments),
        REFUSALS(slices_and_pads_check_their_arguments),
        REFUSALS(the_rearranging_operators_check_their_arguments),
        REFUSALS(warm_up_checks_its_arguments),
    };
    return RUN_TESTS(tests);
}
