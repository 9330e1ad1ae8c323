/* Calls that must be refused: each with its status and message, before anything is launched. */
#include "support.h"

#include <math.h>

#define F32 CLG_FLOAT32
#define I64 CLG_INT64
#define HUGE_SIZE ((int64_t)1 << 62)

static void a_damaged_descriptor_is_refused(void **state) {
    const clg_tensor *good = ONES(F32, 8, 16);
    clg_tensor bad, *out = fresh();
#define REFUSED_WITH(change, text)                                                                 \
    bad = *good;                                                                                   \
    change;                                                                                        \
    assert_refused(clg_copy(ctx, out, &bad), text)
    REFUSED_WITH(bad.dtype = (clg_dtype)99, "copy: source has no valid dtype (99)");
    REFUSED_WITH(bad.rank = 13, "source has rank 13, expected 0 to 12");
    REFUSED_WITH(bad.rank = -1, "source has rank -1");
    REFUSED_WITH(bad.shape[1] = -1, "negative size: [8, -1]");
    REFUSED_WITH(bad.shape[0] = HUGE_SIZE, "too many elements");
    REFUSED_WITH(bad.shape[0] = bad.shape[1] = (int64_t)1 << 32, "too many elements");
    REFUSED_WITH(bad.strides[0] = -16, "negative stride: [-16, 1]");
    REFUSED_WITH(bad.strides[0] = HUGE_SIZE, "reaches past any buffer");
    REFUSED_WITH(bad.strides[1] = INT64_MAX, "reaches past any buffer");
    REFUSED_WITH(bad.offset = -1, "negative offset: -1");
    REFUSED_WITH(bad.offset = INT64_MAX, "reaches past any buffer");
    REFUSED_WITH(bad.offset = 1, "reaches byte 516, but its buffer has only 512");
    REFUSED_WITH((bad.offset = 1, bad.owner = NULL), "reaches byte 516");
    REFUSED_WITH(bad.buffer = NULL, "its buffer is NULL");
    REFUSED_WITH(bad.reserved[1] = 1, "reserved fields");
    assert_memory_equal(out, &(clg_tensor){0}, sizeof *out);
}

static void null_pointers_are_refused(void **state) {
    clg_tensor *x = ONES(F32, 4), *i = ONES(I64, 4);
    assert_refused(clg_gather(NULL, fresh(), x, 0, i), "gather: ctx is NULL");
    assert_refused(clg_gather(ctx, NULL, x, 0, i), "out is NULL");
    assert_refused(clg_gather(ctx, fresh(), NULL, 0, i), "input is NULL");
    assert_refused(clg_gather(ctx, fresh(), x, 0, NULL), "index is NULL");
    assert_refused(clg_copy(ctx, NULL, x), "out is NULL");
    assert_refused(clg_cumsum(ctx, NULL, x, 0, CLG_NONE), "out is NULL");
    assert_refused(clg_fill(ctx, NULL, clg_int(0)), "out is NULL");
    assert_refused(clg_select_backward(ctx, fresh(), x, 2, NULL, 0, 0), "its shape is NULL");
    assert_refused(clg_empty(ctx, NULL, F32, SHAPE(1)), "out is NULL");
    assert_refused(clg_wrap(ctx, NULL, x->buffer, F32, SHAPE(1), NULL, 0), "out is NULL");
    assert_refused(clg_retain(ctx, NULL), "tensor is NULL");
    assert_refused(clg_upload(ctx, x, NULL, 16), "upload: host is NULL");
    assert_refused(clg_sync(NULL), "sync: ctx is NULL");
    assert_refused(clg_open(NULL, NULL), "ctx is NULL");
    assert_refused(clg_record_event(ctx, NULL), "event is NULL");
    assert_refused(clg_wait_events(ctx, 1, NULL), "events is NULL");
    assert_refused(clg_wait_events(ctx, 1, &(cl_event){NULL}), "events[0] is NULL");
    assert_refused(clg_wait_events(ctx, -1, NULL), "count is -1");
    assert_refused(clg_get_counters(ctx, NULL), "counters is NULL");
    assert_refused(clg_device_count(NULL), "count is NULL");
}

static void a_given_out_must_fit_the_result(void **state) {
    clg_tensor *x = ONES(F32, 2, 3), *i = ONES(I64, 2, 3), *room = ONES(F32, 16);
    assert_refused(clg_gather(ctx, ONES(F32, 3, 2), x, 0, i),
                   "out has shape [3, 2], expected [2, 3]");
    assert_refused(clg_gather(ctx, ONES(CLG_INT32, 2, 3), x, 0, i),
                   "out has dtype int32, expected float32");
    static const int64_t overlapping[][2] = {{0, 1}, {2, 1}, {1, 1}, {3, 2}};
    for (int k = 0; k < COUNT(overlapping); k++) {
        clg_tensor *out = strided(room, SHAPE(2, 3), overlapping[k], 0);
        assert_refused(clg_gather(ctx, out, x, 0, i), "out may overlap itself");
        assert_refused(clg_fill(ctx, out, clg_int(0)), "out may overlap itself");
        assert_refused(clg_upload(ctx, out, (float[6]){0}, 24), "to may overlap itself");
    }
}

static void transfers_need_the_exact_size(void **state) {
    float host[8];
    assert_refused(clg_download(ctx, host, sizeof host, ONES(F32, 2, 3)),
                   "download: bytes is 32, but float32 [2, 3] has 24");
    assert_refused(clg_upload(ctx, ONES(F32, 9), (float[8]){0}, 32), "bytes is 32");
}

static void a_scalar_must_fit_its_dtype(void **state) {
    assert_refused(clg_fill(ctx, ONES(CLG_INT8, 1), clg_int(300)), "value 300 does not fit int8");
    assert_refused(clg_fill(ctx, ONES(CLG_UINT8, 1), clg_float(-1)), "does not fit uint8");
    assert_refused(clg_fill(ctx, ONES(CLG_FLOAT16, 1), clg_float(-1e9)), "does not fit float16");
    assert_refused(clg_fill(ctx, ONES(F32, 1), clg_float(1e39)), "does not fit float32");
    assert_refused(clg_fill(ctx, ONES(I64, 1), clg_float(-INFINITY)), "-inf does not fit int64");
    assert_refused(clg_fill(ctx, ONES(I64, 1), clg_float(0x1p63)), "does not fit int64");
    assert_refused(clg_fill(ctx, ONES(CLG_INT32, 1), clg_float(NAN)), "does not fit int32");
    assert_refused(clg_fill(ctx, ONES(F32, 1), (clg_scalar){0}),
                   "not made by clg_int or clg_float");
}

static void copy_cumsum_and_select_backward_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 3);
    assert_refused(clg_copy(ctx, ONES(F32, 3, 2), x), "[2, 3], which does not broadcast to [3, 2]");
    assert_refused(clg_cumsum(ctx, fresh(), x, 2, CLG_NONE), "dim 2 is out of range");
    assert_refused(clg_cumsum(ctx, fresh(), x, 0, CLG_BOOL), "cannot have dtype bool");
    assert_refused(clg_cumsum(ctx, fresh(), x, 0, (clg_dtype)11), "no valid dtype (11)");
    assert_refused(clg_cumsum(ctx, ONES(F32, 2, 3), x, 0, I64), "expected int64");
    assert_refused(clg_select_backward(ctx, fresh(), x, SHAPE(4, 3, 2), 0, 0),
                   "does not broadcast");
    assert_refused(clg_select_backward(ctx, fresh(), x, SCALAR, 0, 0), "the input is 0-d");
    assert_refused(clg_select_backward(ctx, fresh(), x, SHAPE(4, 2, 3), INT64_MIN, 0),
                   "out of range");
    assert_fails(clg_select_backward(ctx, fresh(), x, SHAPE(4, 2, 3), 0, 4), CLG_ERROR_INDEX,
                 "select_backward: index 4 is out of range for size 4");
    assert_fails(clg_select_backward(ctx, fresh(), x, SHAPE((int64_t)1 << 50, 2, 3), 0, 0),
                 CLG_ERROR_MEMORY, "more than the device's largest buffer");
}

static void gather_and_its_backward_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 3), *i = ONES(I64, 2, 3);
    assert_refused(clg_gather(ctx, fresh(), x, 0, x), "index has dtype float32, expected int32 or");
    assert_refused(clg_gather(ctx, fresh(), x, 0, ONES(I64, 2)), "index has rank 1, but input has");
    assert_refused(clg_gather(ctx, fresh(), x, 0, ONES(I64, 2, 4)),
                   "larger than input, [2, 3], in dim 1");
    assert_refused(clg_gather_backward(ctx, fresh(), ONES(F32, 3, 2), SHAPE(2, 3), 0, i),
                   "larger than grad");
    assert_refused(clg_gather_backward(ctx, fresh(), x, SHAPE(2, 2), 0, i),
                   "larger than the input");
}

static void the_pad_backward_checks_its_arguments(void **state) {
    clg_tensor *grad = ONES(F32, 2, 6);
#define PAD(...) clg_reflection_pad1d_backward(ctx, fresh(), __VA_ARGS__)
    assert_refused(PAD(ONES(I64, 2, 6), SHAPE(2, 4), 1, 1), "expected a floating-point one");
    assert_refused(PAD(grad, SHAPE(2, 3), 3, 0), "padding (3, 0) must be less than the size, 3");
    assert_refused(PAD(grad, SHAPE(2, 4), -2, -2), "leaves nothing of size 4");
    assert_refused(PAD(grad, SHAPE(2, 4), INT64_MIN, INT64_MIN), "leaves nothing");
    assert_refused(PAD(grad, SHAPE(3, 2), 1, 1), "grad has shape [2, 6], expected [3, 4]");
    assert_refused(PAD(grad, SCALAR, 1, 1), "the input is 0-d");
}

static void index_add_checks_its_arguments(void **state) {
    clg_tensor *x = ONES(F32, 4, 3), *i = ONES(I64, 2), *source = ONES(F32, 2, 3);
    clg_tensor *scalar = tensor(F32, SCALAR, VALUES(1)), *bytes = ONES(CLG_INT8, 2);
    const clg_scalar one = clg_int(1);
    assert_refused(clg_index_add(ctx, x, x, 0, i, ONES(F32, 3, 2), one), "[3, 2], expected [2, 3]");
    assert_refused(clg_index_add(ctx, x, x, 0, i, ONES(F32, 2, 1), one), "expected [2, 3]");
    assert_refused(clg_index_add(ctx, x, x, 0, i, ONES(I64, 2, 3), one), "source has dtype int64");
    assert_refused(clg_index_add(ctx, x, x, 0, ONES(I64, 2, 1), source, one),
                   "expected 0-d or 1-d");
    assert_refused(clg_index_add(ctx, fresh(), scalar, 0, i, scalar, one), "takes one index");
    assert_refused(clg_index_add(ctx, bytes, bytes, 0, i, bytes, clg_int(128)),
                   "alpha 128 does not");
}

static void the_repeats_check_their_arguments(void **state) {
    clg_tensor *x = ONES(F32, 2, 3), *scalar = tensor(I64, SCALAR, VALUES(1));
    assert_refused(clg_repeat_interleave(ctx, fresh(), x, -1, 0, -1), "repeats is negative: -1");
    assert_refused(clg_repeat_interleave(ctx, fresh(), x, 2, 0, 5), "output_size is 5, but the");
    assert_refused(clg_repeat_interleave(ctx, fresh(), x, 2, 0, -2), "output_size is negative: -2");
    assert_refused(clg_repeat_interleave(ctx, fresh(), x, INT64_MAX, 0, -1), "too many elements");
    assert_refused(clg_repeat_interleave(ctx, fresh(), x, HUGE_SIZE / 2, 0, -1),
                   "too many elements");
    assert_refused(clg_repeat_interleave(ctx, fresh(), scalar, 2, 0, -1), "input is 0-d");
    assert_refused(clg_repeat_interleave_tensor(ctx, fresh(), x, ONES(I64, 3), 0, 3),
                   "repeats has shape [3], which does not broadcast to [2]");
    assert_refused(clg_repeat_interleave_tensor(ctx, fresh(), x, ONES(F32, 2), 0, 2),
                   "dtype float32");
    assert_refused(clg_repeat_interleave_tensor(ctx, x, x, ONES(I64, 2), 0, 5), "out has shape");
    assert_refused(clg_repeat_indices(ctx, fresh(), scalar, 1), "expected 1-d");
    assert_refused(clg_repeat_indices(ctx, fresh(), ONES(I64, 2), INT64_MAX), "too many elements");
    assert_refused(
        clg_repeat_indices(ctx, fresh(),
                           strided(ONES(CLG_INT32, 1), SHAPE(HUGE_SIZE >> 9), SIZES(0), 0), 1),
        "more than its dtype int32 can number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REFUSALS(a_damaged_descriptor_is_refused),
        REFUSALS(null_pointers_are_refused),
        REFUSALS(a_given_out_must_fit_the_result),
        REFUSALS(transfers_need_the_exact_size),
        REFUSALS(a_scalar_must_fit_its_dtype),
        REFUSALS(copy_cumsum_and_select_backward_check_their_arguments),
        REFUSALS(gather_and_its_backward_check_their_arguments),
        REFUSALS(the_pad_backward_checks_its_arguments),
        REFUSALS(index_add_checks_its_arguments),
        REFUSALS(the_repeats_check_their_arguments),
    };
    return RUN_TESTS(tests);
}
