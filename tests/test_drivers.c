/* What OpenCL allows a driver to do, and some do, though PoCL and NVIDIA's do not. */
#include "on_mock.h"

#define F32 CLG_FLOAT32

static const mock_device nvidia = {.vendor_id = 0x10de, .platform = "NVIDIA CUDA"};

static clg_status fill(const clg_tensor *x) {
    return clg_fill(ctx, x, clg_int(0));
}

static void a_command_that_fails_later_fails_every_wait_until_it_is_cleared(void **state) {
    open_on((mock_device){0}, (clg_options){0});
    clg_tensor *x = ONES(F32, 2);
    float host[2];
    mock_queue.next_failure = CL_OUT_OF_RESOURCES;
    assert_ok(clg_cumsum(ctx, x, x, 0, CLG_NONE));
    for (int later = 0; later < 100; later++)
        assert_ok(fill(x));
    const char *text = "cumsum failed with CL_OUT_OF_RESOURCES (-5) after it was queued";
    assert_fails(clg_sync(ctx), CLG_ERROR_OPENCL, text);
    assert_fails(clg_download(ctx, host, sizeof host, x), CLG_ERROR_OPENCL, text);
    assert_fails(clg_nonzero(ctx, fresh(), x), CLG_ERROR_OPENCL, text);
    clg_clear_error(ctx);
    assert_ok(clg_sync(ctx));

    mock_queue.next_failure = CL_MEM_OBJECT_ALLOCATION_FAILURE;
    assert_ok(fill(x));
    assert_fails(clg_download(ctx, host, sizeof host, x), CLG_ERROR_MEMORY, "out of memory: fill");
}

static void clearing_a_scope_does_not_hide_a_failed_command(void **state) {
    clg_error_scope *scope;
    open_on((mock_device){0}, (clg_options){0});
    assert_ok(clg_open_error_scope(ctx, &scope));
    mock_queue.next_failure = CL_OUT_OF_RESOURCES;
    assert_ok(fill(ONES(F32, 2)));
    clg_enter_error_scope(scope);
    clg_clear_error(ctx);
    clg_close_error_scope(clg_enter_error_scope(NULL));
    assert_fails(clg_sync(ctx), CLG_ERROR_OPENCL, "fill failed");
}

static void a_scope_that_outlives_its_context_is_no_later_ones(void **state) {
    clg_error_scope *scope;
    open_on((mock_device){0}, (clg_options){0});
    assert_ok(clg_open_error_scope(ctx, &scope));
    clg_enter_error_scope(scope);
    open_on((mock_device){0}, (clg_options){0});
    mock_queue.next_failure = CL_OUT_OF_RESOURCES;
    assert_ok(fill(ONES(F32, 2)));
    clg_clear_error(ctx); /* which forgets a failed command only outside any scope */
    assert_ok(clg_sync(ctx));
    clg_close_error_scope(scope);
    assert_null(clg_enter_error_scope(NULL));
}

static void events_do_not_pile_up_without_a_wait(void **state) {
    open_on((mock_device){0}, (clg_options){0});
    const clg_tensor *x = ONES(F32, 2);
    for (int i = 0; i < 1000; i++)
        assert_ok(fill(x));
    assert_in_range(mock_queue.events, 1, 64);
    assert_ok(clg_sync(ctx));
    assert_int_equal(mock_queue.events, 0);
}

static void only_nvidias_own_driver_goes_without_events_and_flushes(void **state) {
    const mock_device devices[] = {nvidia, {.vendor_id = 0x10de, .platform = "rusticl"}};
    for (int i = 0; i < COUNT(devices); i++) {
        open_on(devices[i], (clg_options){0});
        assert_string_equal(own_device().backend, "nvidia");
        assert_ok(fill(ONES(F32, 2)));
        assert_int_equal(mock_queue.events, i);
        assert_int_equal(mock_queue.flushed == mock_queue.queued, i);
    }
}

static void each_call_flushes_its_work_unless_the_backend_says_not_to(void **state) {
    for (int off = 0; off < 2; off++) {
        open_on((mock_device){0}, (clg_options){.tuning = off ? "launch.flush = off" : NULL});
        assert_ok(fill(ONES(F32, 2)));
        assert_int_equal(mock_queue.queued - mock_queue.flushed, off);
    }
}

static void an_upload_to_a_strided_tensor_is_done_when_it_returns(void **state) {
    open_on((mock_device){0}, (clg_options){0});
    assert_ok(clg_upload(ctx, strided(ONES(F32, 4), SHAPE(2), SIZES(2), 0), (float[]){1, 2}, 8));
    assert_int_equal(counters().launches, 1);
    assert_int_equal(mock_queue.ended, mock_queue.queued);
}

static void a_transfer_with_an_event_is_flushed_and_not_waited_for(void **state) {
    open_on(nvidia, (clg_options){0});
    const clg_tensor *x = ONES(F32, 4), *layouts[] = {x, strided(x, SHAPE(4), SIZES(0), 0)};
    float host[4] = {0};
    long ended = mock_queue.ended;
    for (int i = 0; i < 3; i++) {
        cl_event done;
        assert_ok(i == 2 ? clg_upload_async(ctx, x, host, sizeof host, &done)
                         : clg_download_async(ctx, host, sizeof host, layouts[i], &done));
        assert_true(mock_queue.flushed == mock_queue.queued && mock_queue.ended == ended);
        clReleaseEvent(done);
        assert_int_equal(mock_queue.events, 0);
    }
}

static void a_transfer_that_fails_later_shows_in_its_event_and_in_the_next_wait(void **state) {
    open_on((mock_device){0}, (clg_options){0});
    const clg_tensor *x = ONES(F32, 2);
    float host[2] = {0};
    cl_event done;
    mock_queue.next_transfer_failure = CL_OUT_OF_RESOURCES;
    assert_ok(clg_download_async(ctx, host, sizeof host, x, &done));
    assert_int_equal(clWaitForEvents(1, &done), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    clReleaseEvent(done);
    assert_fails(clg_sync(ctx), CLG_ERROR_OPENCL, "a read failed with CL_OUT_OF_RESOURCES");
    clg_clear_error(ctx);

    mock_queue.next_transfer_failure = CL_OUT_OF_RESOURCES;
    assert_ok(clg_upload_async(ctx, x, host, sizeof host, NULL));
    assert_fails(clg_sync(ctx), CLG_ERROR_OPENCL, "a write failed with CL_OUT_OF_RESOURCES");
    assert_int_equal(mock_queue.events, 0);
}

static void closing_frees_the_host_memory(void **state) {
    void *host[3];
    open_on(nvidia, (clg_options){0});
    for (int i = 0; i < COUNT(host); i++)
        assert_ok(clg_alloc_host(ctx, &host[i], 100));
    assert_true(mock_buffer_flags & CL_MEM_ALLOC_HOST_PTR);
    assert_ok(clg_free_host(ctx, host[1]));
    assert_int_equal(mock_queue.maps, 2);
    close_context(state);
    assert_int_equal(mock_queue.maps, 0);
}

static void memory_that_queued_work_still_holds_is_waited_for(void **state) {
    enum { MIB = 1 << 20 };
    /* With the limit of 1, the buffer is not idle in the pool, but already released. */
    for (uint64_t limit = 0; limit < 2; limit++) {
        open_on((mock_device){.memory_bytes = 10 * MIB}, (clg_options){.pool_limit = limit});
        clg_tensor first, second;
        assert_ok(clg_empty(ctx, &first, CLG_UINT8, SHAPE(6 * MIB)));
        assert_ok(fill(&first));
        clg_release(&first);
        assert_ok(clg_empty(ctx, &second, CLG_UINT8, SHAPE(5 * MIB)));
        assert_fails(clg_empty(ctx, &first, CLG_UINT8, SHAPE(6 * MIB)), CLG_ERROR_MEMORY,
                     "out of device memory");
        assert_true(counters().pool_peak_bytes >= 6 * MIB);
        clg_release(&second);
    }
}

static void a_cpu_is_asked_for_host_memory_and_a_gpu_is_not(void **state) {
    for (int cpu = 0; cpu < 2; cpu++) {
        open_on((mock_device){cpu ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU}, (clg_options){0});
        ONES(F32, 2);
        assert_int_equal(mock_buffer_flags & CL_MEM_ALLOC_HOST_PTR, cpu * CL_MEM_ALLOC_HOST_PTR);
    }
}

/* The driver aborts if a kernel gets the sub-buffer. */
static void kernels_get_the_parent_of_a_sub_buffer(void **state) {
    open_on((mock_device){0}, (clg_options){0});
    clg_tensor *whole = ONES(F32, 2048), *head = strided(whole, SHAPE(4), SIZES(1), 0), part;
    cl_mem sub_buffer = clCreateSubBuffer(whole->buffer, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                          &(cl_buffer_region){4096, 4096}, NULL);
    float host[2] = {0};
    assert_ok(clg_wrap(ctx, &part, sub_buffer, F32, SHAPE(4), NULL, 0));
    assert_ptr_equal(part.buffer, sub_buffer);
    assert_ok(clg_copy(ctx, &part, head));
    assert_ok(clg_copy(ctx, head, &part));
    assert_ok(fill(&part));
    assert_ok(clg_cat(ctx, fresh(), 2, (clg_tensor[]){*head, part}, 0));
    assert_ok(clg_upload(ctx, strided(&part, SHAPE(2), SIZES(2), 0), host, sizeof host));
    assert_ok(clg_download(ctx, host, sizeof host, strided(&part, SHAPE(2), SIZES(2), 0)));
    assert_int_equal(counters().launches, 6);
    assert_refused(fill(strided(&part, SHAPE(1025), SIZES(1), 0)), "has only 4096");
    clReleaseMemObject(sub_buffer);
}

/* The driver aborts at a launch with more. */
static void the_limit_on_argument_bytes_is_kept(void **state) {
    open_on((mock_device){.max_argument_bytes = 256}, (clg_options){0});
    const clg_tensor *x = ONES(F32, 2, 3, 4, 5);
    assert_ok(clg_cat(ctx, fresh(), 2, (clg_tensor[]){*x, *x}, 0));
    assert_ok(clg_copy(ctx, fresh(), strided(x, SHAPE(2, 4, 3, 5), SIZES(60, 5, 20, 1), 0)));
    const clg_tensor *reversed = strided(ONES(F32, 256), SHAPE(2, 2, 2, 2, 2, 2, 2, 2),
                                         SIZES(1, 2, 4, 8, 16, 32, 64, 128), 0);
    assert_fails(clg_copy(ctx, fresh(), reversed), CLG_ERROR_UNSUPPORTED,
                 "bytes of kernel arguments for this layout, but Mock takes 256");
    assert_ok(clg_warm_up(ctx, NULL, F32, CLG_INT64));
}

/* The mock driver aborts at a launch that asks for more. */
static void staged_lines_fit_a_little_local_memory(void **state) {
    open_on((mock_device){.local_bytes = 1024, .max_group = 16},
            (clg_options){.tuning = "take.strategy = staged_bricks", .log = record_line});
    assert_ok(clg_gather(ctx, fresh(), ONES(F32, 6400, 16, 8), 1, ONES(CLG_INT64, 6400, 16, 8)));
    assert_contains(recorded, "take.staged_bricks");
}

static void correctly_rounded_division_is_asked_for_where_it_is_offered(void **state) {
    for (int offered = 0; offered < 2; offered++) {
        open_on((mock_device){.rounds_division = offered}, (clg_options){0});
        assert_ok(fill(ONES(F32, 2)));
        assert_int_equal(strstr(mock_options, " -cl-fp32-correctly-rounded-divide-sqrt") != NULL,
                         offered);
    }
}

static bool at_every_third_ask(void *asks) {
    return ++*(int *)asks % 3 == 0;
}

static void every_kind_of_wait_can_be_interrupted(void **state) {
    int asks = 0;
    open_on(nvidia, (clg_options){.interrupted = at_every_third_ask, .interrupt_data = &asks});
    clg_tensor *x = ONES(F32, 2), *out = fresh();
    float host[2] = {0};
    mock_queue.stalled = true;
    assert_fails(clg_sync(ctx), CLG_ERROR_INTERRUPTED, "sync: the wait for the device was");
    assert_fails(clg_download(ctx, host, sizeof host, x), CLG_ERROR_INTERRUPTED, "download");
    assert_fails(clg_upload(ctx, x, host, sizeof host), CLG_ERROR_INTERRUPTED, "upload");
    assert_fails(clg_nonzero(ctx, out, x), CLG_ERROR_INTERRUPTED, "nonzero");
    assert_true(asks == 12 && !out->buffer && mock_queue.events == 0);
    mock_queue.stalled = false;
    assert_ok(clg_sync(ctx));
}

static void a_small_read_is_watched_with_no_marker_before(void **state) {
    int asks = 0;
    open_on(nvidia, (clg_options){.interrupted = at_every_third_ask, .interrupt_data = &asks});
    clg_tensor *x = ONES(CLG_INT64, 1);
    int64_t host = 0;
    assert_ok(clg_download(ctx, &host, sizeof host, x));
    long before = mock_queue.queued;
    mock_read_value = 77;
    assert_ok(clg_download(ctx, &host, sizeof host, x));
    assert_true(host == 77 && mock_queue.queued == before + 1 && mock_queue.maps == 1);

    mock_read_value = 78;
    mock_queue.stalled = true;
    assert_fails(clg_download(ctx, &host, sizeof host, x), CLG_ERROR_INTERRUPTED, "download");
    assert_int_equal(host, 77);
    close_context(state);
    assert_true(mock_queue.maps == 0 && mock_queue.events == 0);
}

static void a_launch_joins_as_many_inputs_as_its_arguments_hold(void **state) {
    enum { INPUTS = 200 };
    static clg_tensor inputs[INPUTS];
    for (size_t bytes = 1024; bytes <= 4096; bytes *= 4) {
        open_on((mock_device){.max_argument_bytes = bytes}, (clg_options){0});
        inputs[0] = *ONES(F32, 100);
        for (int i = 1; i < INPUTS; i++)
            inputs[i] = inputs[0];
        long before = mock_queue.queued;
        assert_ok(clg_cat(ctx, fresh(), INPUTS, inputs, 0));
        assert_int_equal(mock_queue.queued - before, bytes == 1024 ? 7 : 2);
    }
}

int main(void) {
    unsetenv("CLGEMS_BACKEND");
    const struct CMUnitTest tests[] = {
        MOCK_TEST(a_command_that_fails_later_fails_every_wait_until_it_is_cleared),
        MOCK_TEST(clearing_a_scope_does_not_hide_a_failed_command),
        MOCK_TEST(a_scope_that_outlives_its_context_is_no_later_ones),
        MOCK_TEST(events_do_not_pile_up_without_a_wait),
        MOCK_TEST(only_nvidias_own_driver_goes_without_events_and_flushes),
        MOCK_TEST(each_call_flushes_its_work_unless_the_backend_says_not_to),
        MOCK_TEST(an_upload_to_a_strided_tensor_is_done_when_it_returns),
        MOCK_TEST(a_transfer_with_an_event_is_flushed_and_not_waited_for),
        MOCK_TEST(a_transfer_that_fails_later_shows_in_its_event_and_in_the_next_wait),
        MOCK_TEST(closing_frees_the_host_memory),
        MOCK_TEST(memory_that_queued_work_still_holds_is_waited_for),
        MOCK_TEST(a_cpu_is_asked_for_host_memory_and_a_gpu_is_not),
        MOCK_TEST(kernels_get_the_parent_of_a_sub_buffer),
        MOCK_TEST(the_limit_on_argument_bytes_is_kept),
        MOCK_TEST(staged_lines_fit_a_little_local_memory),
        MOCK_TEST(correctly_rounded_division_is_asked_for_where_it_is_offered),
        MOCK_TEST(every_kind_of_wait_can_be_interrupted),
        MOCK_TEST(a_small_read_is_watched_with_no_marker_before),
        MOCK_TEST(a_launch_joins_as_many_inputs_as_its_arguments_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
