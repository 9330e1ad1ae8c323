/* Each OpenCL call and each host allocation fails in turn. */
#include "errands.h"
#include "support.h"
#include "wrapped.h"

#include "base/error.h"

#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    clg_options options;
    clg_status (*work)(clg_context *context, errand which); /* NULL: the trouble is in opening */
    errand which;
    bool compiles; /* the cache is emptied first */
} scenario;

static clg_status open_work_and_close(const scenario *s, trouble planned, const char **failed) {
    clg_context *context;
    if (!s->work)
        plan_trouble(planned);
    clg_status status = clg_open(&context, &s->options);
    if (s->work) {
        assert_ok(status);
        plan_trouble(planned);
        status = s->work(context, s->which);
        *failed = end_trouble();
        if (status != CLG_OK)
            assert_ok(s->work(context, s->which));
    }
    clg_close(context);
    if (!s->work)
        *failed = end_trouble();
    return status;
}

/* The failure may be got round, as in the cache. If not, the message names it. */
static void assert_clear(clg_status status, const char *failed, cl_int code) {
    bool host = strstr(failed, "alloc");
    /* A platform that cannot list its devices has none, and a device that fails a query is no
     * match. */
    if (status == CLG_ERROR_NO_DEVICE) {
        if (strcmp(failed, "clGetDeviceIDs") != 0)
            assert_contains(clg_last_error(), host ? "out of host memory" : failed);
    } else if (status != CLG_OK && (host || code == CL_OUT_OF_HOST_MEMORY))
        assert_fails(status, CLG_ERROR_MEMORY, host ? "out of host memory" : "out of");
    else if (status != CLG_OK)
        assert_fails(status, CLG_ERROR_OPENCL, failed);
}

static void fail_each_call(scenario s) {
    s.options.size = sizeof s.options;
    int refusals = 0, step = 0;
    for (const char *failed = ""; failed; step++) {
        if (s.compiles)
            assert_ok(clg_clear_cache(s.options.cache_dir));
        else if (step == 0)
            assert_ok(open_work_and_close(&s, (trouble){0}, &failed));
        long blocks = held_blocks, objects = held_objects;
        cl_int code = step % 2 ? CL_OUT_OF_HOST_MEMORY : CL_INVALID_OPERATION;
        clg_status status = open_work_and_close(&s, (trouble){NULL, step, 1, code}, &failed);
        if (held_blocks != blocks || held_objects != objects)
            fail_msg("call %d, %s, leaks %ld blocks and %ld objects", step, failed,
                     held_blocks - blocks, held_objects - objects);
        if (failed)
            assert_clear(status, failed, code);
        else
            assert_ok(status);
        refusals += status != CLG_OK;
    }
    print_message("%d calls failed in turn, and %d of those were reported\n", step - 1, refusals);
    assert_true(refusals > 0);
}

static clg_status small_errand(clg_context *context, errand which) {
    return run_errand(context, which, 100);
}

static void opening_and_closing_survive_any_failure(void **state) {
    fail_each_call((scenario){{0}});
    write_text("backend.ini", "format = 1");
    write_text("atomics.cl", "#pragma once");
    fail_each_call((scenario){{.queue = clg_context_queue(ctx),
                               .backend = scratch_folder(),
                               .tuning_file = write_text("tuning", "map.items = 2")}});
}

#define NOT_SMALL "launch.small_call_elements = 0\nexpand.few_outputs = 0\n"

/* These take scratch memory on their way. */
static clg_status move_transposed(clg_context *context, errand unused) {
    clg_tensor x = {0}, mask = {0}, padded = {0}, selected = {0}, turned;
    clg_status status = clg_empty(context, &x, CLG_FLOAT32, SHAPE(20, 20));
    status = status ? status : clg_empty(context, &mask, CLG_BOOL, SHAPE(20, 20));
    status = status ? status : clg_fill(context, &mask, clg_int(1));
    status = status ? status : clg_transpose(&turned, &x, 0, 1);
    status = status ? status
                    : clg_pad(context, &padded, &turned, SHAPE(1, 1), CLG_PAD_REFLECT, clg_int(0));
    status = status ? status : clg_masked_fill(context, &x, &turned, &mask, clg_int(0));
    status = status ? status : clg_masked_select(context, &selected, &turned, &mask);
    clg_release(&x), clg_release(&mask), clg_release(&padded), clg_release(&selected);
    return status;
}

static void each_engine_survives_any_failure(void **state) {
    cl_command_queue queue = clg_context_queue(ctx);
    for (errand which = 0; which < ERRANDS; which++) {
        fail_each_call((scenario){{.queue = queue}, small_errand, which});
        fail_each_call((scenario){{.queue = queue, .tuning = NOT_SMALL}, small_errand, which});
    }
    fail_each_call(
        (scenario){{.queue = queue, .tuning = "take.strategy = offsets", .checked = CLG_ON},
                   small_errand,
                   TAKE});
    static const char *const sums[] = {
        "accumulate.strategy = grouped",
        "accumulate.strategy = grouped\naccumulate.banded_entries = 0",
        "accumulate.strategy = bins\naccumulate.atomics = on"};
    for (int i = 0; i < COUNT(sums); i++)
        fail_each_call((scenario){{.queue = queue, .tuning = sums[i]}, small_errand, ACCUMULATE});
    fail_each_call((scenario){{.queue = queue, .tuning = NOT_SMALL "map.reorder_elements = 0"},
                              move_transposed});
}

static void a_compile_survives_any_failure(void **state) {
    fail_each_call((scenario){{.queue = clg_context_queue(ctx), .cache_dir = scratch_folder()},
                              small_errand,
                              TAKE,
                              .compiles = true});
    fail_each_call((scenario){{.tuning = "launch.store = launched", .cache_dir = scratch_folder()},
                              small_errand,
                              TAKE,
                              .compiles = true});
}

static cl_mem own_buffer;

static clg_status use_own_buffer_and_events(clg_context *context, errand unused) {
    clg_tensor own;
    cl_event done;
    CLGI_TRY(clg_wrap(context, &own, own_buffer, CLG_FLOAT32, SHAPE(4), NULL, 0));
    CLGI_TRY(clg_retain(context, &own));
    clg_status status = clg_fill(context, &own, clg_int(1));
    clg_release(&own);
    CLGI_TRY(status);
    CLGI_TRY(clg_record_event(context, &done));
    status = clg_wait_events(context, 1, &done);
    clReleaseEvent(done);
    CLGI_TRY(status);
    return clg_sync(context);
}

static void the_callers_objects_survive_any_failure(void **state) {
    own_buffer = ONES(CLG_FLOAT32, 4)->buffer;
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    fail_each_call((scenario){{.queue = queue}, use_own_buffer_and_events});
    clReleaseCommandQueue(queue);
}

/* The host memory and the tensor are freed even if a transfer is still on its way. */
static clg_status transfer_without_waiting(clg_context *context, errand unused) {
    enum { TRANSFERS = 4 };
    clg_tensor x = {0}, turned;
    cl_event events[TRANSFERS] = {NULL};
    float *host = NULL;
    const size_t bytes = 6 * sizeof *host;
    clg_status status = clg_alloc_host(context, (void **)&host, bytes);
    status = status ? status : clg_empty(context, &x, CLG_FLOAT32, SHAPE(2, 3));
    status = status ? status : clg_transpose(&turned, &x, 0, 1);
    for (int i = 0; i < TRANSFERS && status == CLG_OK; i++) {
        const clg_tensor *layout = i % 2 ? &turned : &x;
        status = i < 2 ? clg_upload_async(context, layout, host, bytes, &events[i])
                       : clg_download_async(context, host, bytes, layout, &events[i]);
        assert_int_equal(events[i] != NULL, status == CLG_OK);
    }
    for (int i = 0; i < TRANSFERS && events[i]; i++)
        clReleaseEvent(events[i]);
    clg_release(&x);
    assert_ok(clg_free_host(context, host));
    return status;
}

static void transfers_that_do_not_wait_survive_any_failure(void **state) {
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    fail_each_call((scenario){{.queue = queue}, transfer_without_waiting});
    clFinish(queue);
    clReleaseCommandQueue(queue);
}

static clg_status print_a_summary(clg_context *context, errand unused) {
    clg_tensor x;
    CLGI_TRY(clg_wrap(context, &x, own_buffer, CLG_FLOAT32, SHAPE(2000), SIZES(0), 0));
    CLGI_TRY(clg_format(context, NULL, 0, NULL, &x, NULL));
    return clg_sync(context);
}

static void printing_and_profiling_survive_any_failure(void **state) {
    own_buffer = ONES(CLG_FLOAT32, 4)->buffer;
    cl_command_queue queue = new_queue(CL_QUEUE_PROFILING_ENABLE);
    const clg_options profiled = {.queue = queue, .profile = scratch_path("trace.json")};
    fail_each_call((scenario){profiled});
    fail_each_call((scenario){profiled, print_a_summary});
    clReleaseCommandQueue(queue);
}

static clg_status errand_with_idle_memory(const char *short_of_memory, int failures) {
    clg_tensor idle;
    reopen((clg_options){0});
    assert_ok(clg_empty(ctx, &idle, CLG_UINT8, SHAPE(1 << 20)));
    clg_release(&idle);
    plan_trouble((trouble){short_of_memory, 0, failures, CL_MEM_OBJECT_ALLOCATION_FAILURE});
    clg_status status = small_errand(ctx, TAKE);
    assert_non_null(end_trouble());
    assert_true(counters().pool_idle_bytes < 1 << 20);
    return status;
}

static void a_full_device_gets_the_pools_memory_and_another_try(void **state) {
    static const char *const functions[] = {"clCreateBuffer", "clEnqueueWriteBuffer",
                                            "clEnqueueNDRangeKernel", "clEnqueueReadBuffer"};
    for (int i = 0; i < COUNT(functions); i++) {
        assert_ok(errand_with_idle_memory(functions[i], 1));
        assert_fails(errand_with_idle_memory(functions[i], 2), CLG_ERROR_MEMORY, "out of");
        assert_ok(small_errand(ctx, TAKE));
    }
}

static void a_compile_error_carries_the_build_log(void **state) {
    write_text("backend.ini", "");
    write_text("memory.cl", "\nconstant int broken = no_such_name;");
    reopen((clg_options){.backend = scratch_folder()});
    assert_fails(small_errand(ctx, TAKE), CLG_ERROR_COMPILE,
                 "gather: take_elements does not compile");
    assert_contains(clg_last_error(), "no_such_name");
    write_text("memory.cl", "#include \"hooks/memory.cl\"");
    reopen((clg_options){.backend = scratch_folder()});
    assert_fails(small_errand(ctx, TAKE), CLG_ERROR_COMPILE, "cannot include");
}

static void a_forked_child_gets_an_error_and_does_not_hang(void **state) {
    clg_tensor *inherited = ONES(CLG_FLOAT32, 4);
    pid_t child = fork();
    if (child == 0) {
        alarm(30);
        clg_context *another;
        bool refused = clg_fill(ctx, inherited, clg_int(0)) == CLG_ERROR_UNSUPPORTED &&
                       clg_sync(ctx) == CLG_ERROR_UNSUPPORTED &&
                       clg_device_count(&(int){0}) == CLG_ERROR_UNSUPPORTED &&
                       clg_open(&another, NULL) == CLG_ERROR_UNSUPPORTED &&
                       strstr(clg_last_error(), "fork");
        clg_release(inherited);
        clg_clear_error(ctx);
        clg_close(ctx);
        _exit(!refused);
    }
    int outcome = -1;
    assert_int_equal(waitpid(child, &outcome, 0), child);
    assert_int_equal(outcome, 0);
    assert_ok(small_errand(ctx, TAKE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(opening_and_closing_survive_any_failure),
        TEST(each_engine_survives_any_failure),
        TEST(a_compile_survives_any_failure),
        TEST(the_callers_objects_survive_any_failure),
        TEST(transfers_that_do_not_wait_survive_any_failure),
        TEST(printing_and_profiling_survive_any_failure),
        TEST(a_full_device_gets_the_pools_memory_and_another_try),
        TEST(a_compile_error_carries_the_build_log),
        TEST(a_forked_child_gets_an_error_and_does_not_hang),
    };
    return RUN_TESTS(tests);
}
