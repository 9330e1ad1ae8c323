/* The pool, references, the caller's buffers, and operands that overlap. */
#include "support.h"

#define F32 CLG_FLOAT32
#define I64 CLG_INT64

static cl_mem buffer_of(cl_mem_flags flags, size_t bytes, void *host) {
    cl_mem buffer = clCreateBuffer(clg_context_opencl(ctx), flags, bytes, host, NULL);
    assert_non_null(buffer);
    return buffer;
}

/* Leaves the buffer's only reference with the tensor. */
static clg_tensor *over(cl_mem buffer, int64_t count, int64_t offset) {
    clg_tensor *wrapped = fresh();
    assert_ok(clg_wrap(ctx, wrapped, buffer, F32, SHAPE(count), NULL, offset));
    assert_null(wrapped->owner);
    assert_ok(clg_retain(ctx, wrapped));
    clReleaseMemObject(buffer);
    return wrapped;
}

static void released_memory_is_reused(void **state) {
    for (int i = 0; i < 100; i++) {
        clg_tensor t;
        assert_ok(clg_empty(ctx, &t, F32, SHAPE(100000 + i)));
        clg_release(&t);
        assert_null(t.buffer);
    }
    assert_int_equal(counters().pool_allocations, 1);
    assert_int_equal(counters().pool_used_bytes, 0);
    assert_in_range(counters().pool_idle_bytes, 400396, 450000);
    clg_trim(ctx);
    assert_int_equal(counters().pool_idle_bytes, 0);
}

static void idle_memory_stays_under_the_limit(void **state) {
    reopen((clg_options){.pool_limit = 1 << 20});
    for (int64_t size = 1000; size < 1000000; size += size / 4) {
        clg_tensor t;
        assert_ok(clg_empty(ctx, &t, F32, SHAPE(size)));
        clg_release(&t);
        assert_in_range(counters().pool_idle_bytes, 1, 1 << 20);
    }
}

static void a_retained_view_keeps_its_memory(void **state) {
    clg_tensor *base = VECTOR(F32, 1, 2, 3), *view = fresh(), *twin = fresh();
    assert_ok(clg_narrow(view, base, 0, 1, 2));
    assert_ok(clg_retain(ctx, view));
    *twin = *view;
    assert_ok(clg_retain(ctx, twin));
    clg_release(base);
    clg_release(view);
    assert_ptr_not_equal(VECTOR(F32, 7, 7, 7)->buffer, twin->buffer);
    assert_values(twin, 2, 3);
    uint64_t used = counters().pool_used_bytes;
    clg_release(twin);
    assert_true(counters().pool_used_bytes < used);
}

static void a_tensor_outlives_its_context(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3), *out = fresh();
    assert_ok(clg_cumsum(ctx, out, x, 0, CLG_NONE));
    clg_release(x);
    reopen((clg_options){0});
    assert_values(out, 1, 3, 6);
}

static void an_input_that_overlaps_out_is_read_first(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3, 4);
    assert_ok(clg_copy(ctx, strided(x, SHAPE(3), SIZES(1), 1), strided(x, SHAPE(3), SIZES(1), 0)));
    assert_values(x, 1, 1, 2, 3);
    assert_ok(clg_gather(ctx, x, x, 0, VECTOR(I64, 3, 2, 3, 0)));
    assert_values(x, 3, 2, 3, 1);
    assert_ok(clg_index_add(ctx, x, x, 0, VECTOR(I64, 1, 2, 3, 0), x, clg_int(1)));
    assert_values(x, 4, 5, 5, 4);
    assert_ok(
        clg_copy(ctx, strided(x, SHAPE(2, 2), SIZES(2, 1), 0), strided(x, SHAPE(2), SIZES(2), 0)));
    assert_values(x, 4, 5, 4, 5);
    clg_tensor *index = VECTOR(I64, 1, 2, 0);
    assert_ok(clg_gather(ctx, index, index, 0, index));
    assert_values(index, 2, 0, 1);
    assert_ok(clg_repeat_indices(ctx, index, index, CLG_UNKNOWN_SIZE));
    assert_values(index, 0, 0, 2);
}

static void the_in_place_forms_copy_nothing(void **state) {
    clg_tensor *x = ONES(F32, 100000), *index = VECTOR(I64, 5), *source = ONES(F32, 1);
    clg_trim(ctx);
    assert_ok(clg_copy(ctx, x, x));
    assert_int_equal(counters().launches, 0);
    assert_ok(clg_index_add(ctx, x, x, 0, index, source, clg_int(1)));
    assert_ok(clg_cumsum(ctx, x, x, 0, CLG_NONE));
    assert_true(counters().pool_peak_bytes - counters().pool_used_bytes < 10000);
    assert_values(strided(x, SHAPE(2), SIZES(99999), 0), 1, 100001);
}

static void overlap_is_seen_through_sub_buffers(void **state) {
    enum { COUNT = 4096, SHIFT = 1024 }; /* elements; no device asks for coarser sub-buffers */
    clg_tensor *whole = over(buffer_of(CL_MEM_READ_WRITE, sizeof(float[COUNT]), NULL), COUNT, 0);
    assert_ok(clg_cumsum(ctx, whole, ONES(F32, COUNT), 0, CLG_NONE));
    const cl_buffer_region rest = {sizeof(float[SHIFT]), sizeof(float[COUNT - SHIFT])};
    clg_tensor *part =
        over(clCreateSubBuffer(whole->buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &rest, NULL),
             COUNT - SHIFT, 0);
    uint64_t launches = counters().launches;
    assert_ok(clg_copy(ctx, part, strided(whole, SHAPE(COUNT - SHIFT), SIZES(1), SHIFT)));
    assert_int_equal(counters().launches, launches);
    assert_ok(clg_copy(ctx, part, strided(whole, SHAPE(COUNT - SHIFT), SIZES(1), 0)));
    assert_int_equal(counters().launches, launches + 2);
    assert_values(strided(part, SHAPE(3), SIZES(SHIFT), 0), 1, 1 + SHIFT, 1 + 2 * SHIFT);
}

static void a_buffer_over_unaligned_host_memory_works(void **state) {
    static _Alignas(128) float host[65];
    clg_tensor *x = over(buffer_of(CL_MEM_USE_HOST_PTR, sizeof(float[64]), host + 1), 64, 0);
    assert_ok(clg_copy(ctx, x, tensor(F32, SHAPE(64), VALUES(1, 2, 3))));
    assert_values(strided(x, SHAPE(2), SIZES(62), 0), 1, 3);
}

static void a_buffers_flags_are_respected(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2);
    clg_tensor *read_only = over(buffer_of(CL_MEM_READ_ONLY, 8, NULL), 2, 0);
    clg_tensor *write_only = over(buffer_of(CL_MEM_WRITE_ONLY, 8, NULL), 2, 0);
    clg_tensor *hidden = over(buffer_of(CL_MEM_HOST_NO_ACCESS, 8, NULL), 2, 0);
    assert_refused(clg_copy(ctx, read_only, x), "out is in a read-only buffer");
    assert_refused(clg_copy(ctx, x, write_only), "source is in a write-only buffer");
    assert_ok(clg_upload(ctx, read_only, (float[]){3, 4}, 8));
    assert_values(read_only, 3, 4);
    assert_ok(clg_copy(ctx, write_only, x));
    assert_values(write_only, 1, 2);
    assert_ok(clg_upload(ctx, hidden, (float[]){5, 6}, 8));
    assert_values(hidden, 5, 6);
}

/* Few drivers mind such a read, so this looks at the scratch memory that stands in. */
static void a_long_sort_does_not_read_a_write_only_output(void **state) {
    enum { COUNT = 200000 };
    const cl_mem_flags flags[] = {CL_MEM_READ_WRITE, CL_MEM_WRITE_ONLY};
    uint64_t scratch[2];
    for (int i = 0; i < 2; i++) {
        clg_tensor *out = fresh();
        assert_ok(clg_wrap(ctx, out, buffer_of(flags[i], sizeof(int64_t[COUNT]), NULL), CLG_INT64,
                           SHAPE(COUNT), SIZES(1), 0));
        clg_trim(ctx);
        assert_ok(clg_randperm(ctx, out, COUNT, CLG_INT64, &(clg_generator){.seed = 1}));
        scratch[i] = counters().pool_peak_bytes - counters().pool_used_bytes;
    }
    /* The order, and one of the sort's lists. */
    assert_true(scratch[1] >= scratch[0] + 2 * sizeof(int64_t[COUNT]));
}

static void a_buffer_that_is_too_small_or_foreign_is_refused(void **state) {
    clg_tensor *small = over(buffer_of(CL_MEM_READ_WRITE, 8, NULL), 2, 0);
    assert_refused(clg_wrap(ctx, fresh(), small->buffer, F32, SHAPE(2), SIZES(2), 0),
                   "wrap: the tensor reaches byte 12, but its buffer has only 8");
    clg_context *other;
    clg_tensor *foreign = fresh();
    assert_ok(clg_open(&other, NULL));
    assert_ok(clg_empty(other, foreign, F32, SHAPE(2)));
    assert_refused(clg_copy(ctx, small, foreign),
                   "source is in a buffer of another OpenCL context");
    clg_close(other);
}

static void no_view_reaches_the_slack_of_a_pooled_buffer(void **state) {
    clg_tensor *x = VECTOR(I64, 1, 2, 3), *longer = strided(x, SHAPE(4), SIZES(1), 0);
    const char *text = "source reaches byte 32, but its buffer has only 24";
    assert_refused(clg_copy(ctx, fresh(), longer), text);
    assert_ok(clg_retain(ctx, longer));
    assert_refused(clg_copy(ctx, fresh(), longer), text);
}

static void a_view_of_released_memory_is_refused_in_checked_mode(void **state) {
    clg_tensor *base = VECTOR(F32, 1, 2, 3), *out = ONES(F32, 3), twin = *base;
    clg_tensor *view = strided(base, SHAPE(3), SIZES(1), 0);
    clg_set_checked(ctx, true);
    assert_ok(clg_copy(ctx, out, view));
    clg_release(base);
    assert_refused(clg_copy(ctx, out, view), "source is a view of memory that was released");
    assert_refused(clg_fill(ctx, &twin, clg_int(0)), "out is a view of memory that was released");
    clg_set_checked(ctx, false);
    assert_refused(clg_retain(ctx, view), "retain a view before releasing its base");
    assert_refused(clg_retain(ctx, &twin), "retain a view before releasing its base");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(released_memory_is_reused),
        TEST(idle_memory_stays_under_the_limit),
        TEST(a_retained_view_keeps_its_memory),
        TEST(a_tensor_outlives_its_context),
        TEST(an_input_that_overlaps_out_is_read_first),
        TEST(the_in_place_forms_copy_nothing),
        TEST(overlap_is_seen_through_sub_buffers),
        TEST(a_buffer_over_unaligned_host_memory_works),
        TEST(a_buffers_flags_are_respected),
        TEST(a_long_sort_does_not_read_a_write_only_output),
        TEST(a_buffer_that_is_too_small_or_foreign_is_refused),
        TEST(no_view_reaches_the_slack_of_a_pooled_buffer),
        TEST(a_view_of_released_memory_is_refused_in_checked_mode),
    };
    return RUN_TESTS(tests);
}
