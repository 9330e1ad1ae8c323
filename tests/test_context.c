/* Choosing a device, options and the environment, queues and events. */
#include "support.h"

#include <ctype.h>

#define F32 CLG_FLOAT32
#define I64 CLG_INT64

static clg_status open_and_close(const clg_options *options) {
    clg_context *opened;
    clg_status status = clg_open(&opened, options);
    assert_int_equal(opened == NULL, status != CLG_OK);
    clg_close(opened);
    return status;
}

static void every_kind_of_selector_finds_the_device(void **state) {
    const clg_device_info own = own_device();
    char selectors[4][256];
    snprintf(selectors[0], 256, "%d", own.number);
    snprintf(selectors[1], 256, "%d:%d", own.platform_number, own.device_number);
    snprintf(selectors[2], 256, "%s", own.type & CL_DEVICE_TYPE_GPU ? "GPU" : "Cpu");
    for (size_t i = 1; i <= strlen(own.name); i++)
        selectors[3][i - 1] = (char)toupper((unsigned char)own.name[i]);
    for (int i = 0; i < COUNT(selectors); i++) {
        clg_device_info found = {.size = sizeof found};
        set_variable("CLGEMS_DEVICE", selectors[i]);
        assert_ok(clg_device_find(NULL, &found));
        assert_ptr_equal(found.id, own.id);
    }
}

static void no_match_lists_the_devices(void **state) {
    set_variable("CLGEMS_DEVICE", "abacus");
    assert_fails(open_and_close(NULL), CLG_ERROR_NO_DEVICE, "no device matches \"abacus\"");
    assert_contains(clg_last_error(), own_device().name);
    clg_options options = {.size = sizeof options, .device = "0"};
    assert_ok(open_and_close(&options));
    options.device = "99";
    assert_fails(open_and_close(&options), CLG_ERROR_NO_DEVICE, "no device matches \"99\"");
    assert_refused(clg_device_get(99, &(clg_device_info){0}), "number is 99");
}

static void an_option_beats_the_environment(void **state) {
    set_variable("CLGEMS_DETERMINISTIC", "1");
    set_variable("CLGEMS_CHECKED", "1");
    reopen((clg_options){.checked = CLG_OFF});
    assert_true(clg_is_deterministic(ctx));
    assert_false(clg_is_checked(ctx));
}

static void bad_options_and_variables_are_refused(void **state) {
    clg_options options = {0};
    assert_refused(open_and_close(&options), "options->size is 0");
    options = (clg_options){.size = sizeof options, .checked = (clg_switch)7};
    assert_refused(open_and_close(&options), "options->checked is 7");
    options = (clg_options){.size = sizeof options, .device = "0", .queue = clg_context_queue(ctx)};
    assert_refused(open_and_close(&options), "both a queue and a device");
    set_variable("CLGEMS_LOG", "loud");
    assert_refused(open_and_close(NULL), "CLGEMS_LOG is \"loud\", expected debug or off");
    set_variable("CLGEMS_CHECKED", "yes");
    assert_refused(open_and_close(NULL), "CLGEMS_CHECKED is \"yes\", expected 0 or 1");
}

static void structs_of_other_versions_work(void **state) {
    struct {
        clg_options known;
        uint64_t later;
    } grown = {{.size = sizeof grown, .queue = clg_context_queue(ctx)}, 0};
    assert_ok(open_and_close(&grown.known));
    grown.later = 1;
    assert_refused(open_and_close(&grown.known), "does not know");
    grown.known.backend = "not read";
    grown.known.size = offsetof(clg_options, backend);
    assert_ok(open_and_close(&grown.known));

    clg_counters early = {
        .size = offsetof(clg_counters, cache_hits), .compiles = 9, .cache_hits = 9};
    assert_ok(clg_get_counters(ctx, &early));
    assert_true(early.compiles == 0 && early.cache_hits == 9);
    assert_refused(clg_get_counters(ctx, &(clg_counters){0}), "counters->size is 0");
}

static void the_log_has_a_line_per_call_and_per_program(void **state) {
    reopen((clg_options){.log = record_line});
    assert_ok(clg_gather(ctx, fresh(), ONES(F32, 3), 0, VECTOR(I64, 1, 0)));
    assert_contains(recorded, "\ngather: take.elements 1x");
    assert_contains(recorded,
                    counters().compiles ? "compiled: take_elements" : "cache hit: take_el");
}

static void the_log_gives_reasons_when_asked(void **state) {
    set_variable("CLGEMS_REASONS", "1");
    reopen((clg_options){.log = record_line, .tuning = "map.strategy = rows"});
    assert_ok(clg_gather(ctx, fresh(), ONES(F32, 3), 0, VECTOR(I64, 1, 0)));
    assert_contains(recorded, "gather chose take.elements, since it takes any index\n");
    assert_ok(clg_fill(ctx, ONES(F32, 3), clg_int(2)));
    assert_contains(recorded, "fill chose map.rows, since a parameter asks for it\n");
}

static void steps_keep_their_order_on_an_out_of_order_queue(void **state) {
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    reopen((clg_options){.queue = queue});
    clReleaseCommandQueue(queue);
    assert_ptr_equal(clg_context_queue(ctx), queue);
    enum { SIZE = 1 << 20 };
    clg_tensor *x = ONES(F32, SIZE);
    for (int round = 1; round <= 8; round++) {
        /* The caller's own commands, with no event, on both sides of the library's. */
        float value = (float)round, last = 0;
        clEnqueueFillBuffer(queue, x->buffer, &value, 4, 0, sizeof(float[SIZE]), 0, NULL, NULL);
        assert_ok(clg_cumsum(ctx, x, x, 0, CLG_NONE));
        clEnqueueReadBuffer(queue, x->buffer, CL_TRUE, sizeof(float[SIZE - 1]), 4, &last, 0, NULL,
                            NULL);
        assert_true(last == value * SIZE);
    }
}

static void work_waits_for_events_but_the_host_does_not(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3), *counts = VECTOR(I64, 2, 0, 1), *out = fresh();
    cl_command_queue side = new_queue(0);
    cl_event gate = clCreateUserEvent(clg_context_opencl(ctx), NULL), done;
    uint64_t waits = counters().waits;
    assert_ok(clg_wait_events(ctx, 1, &gate));
    assert_ok(clg_repeat_interleave_tensor(ctx, out, x, counts, 0, 3));
    assert_ok(clg_record_event(ctx, &done));
    assert_int_equal(counters().waits, waits);
    cl_int progress = CL_COMPLETE;
    clGetEventInfo(done, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL);
    assert_true(progress > CL_COMPLETE);

    clSetUserEventStatus(gate, CL_COMPLETE);
    float host[3] = {0};
    clEnqueueReadBuffer(side, out->buffer, CL_TRUE, 0, sizeof host, host, 1, &done, NULL);
    assert_true(host[0] == 1 && host[1] == 1 && host[2] == 3);
    clReleaseEvent(gate);
    clReleaseEvent(done);
    clReleaseCommandQueue(side);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_kind_of_selector_finds_the_device),
        TEST(no_match_lists_the_devices),
        TEST(an_option_beats_the_environment),
        TEST(bad_options_and_variables_are_refused),
        TEST(structs_of_other_versions_work),
        TEST(the_log_has_a_line_per_call_and_per_program),
        TEST(the_log_gives_reasons_when_asked),
        TEST(steps_keep_their_order_on_an_out_of_order_queue),
        TEST(work_waits_for_events_but_the_host_does_not),
    };
    return RUN_TESTS(tests);
}
