/* Uploads and downloads that do not wait. A user event holds the queue up meanwhile. */
#include "support.h"

#include "platform/platform.h"

#include <unistd.h>

#define F32 CLG_FLOAT32

enum { PATIENCE = 120 }; /* seconds, after which a call that waits ends the test */

static cl_event close_gate(void) {
    cl_event gate = clCreateUserEvent(clg_context_opencl(ctx), NULL);
    assert_ok(clg_wait_events(ctx, 1, &gate));
    alarm(PATIENCE);
    return gate;
}

static void open_gate(cl_event gate) {
    assert_int_equal(clSetUserEventStatus(gate, CL_COMPLETE), CL_SUCCESS);
    clReleaseEvent(gate);
}

static cl_int progress_of(cl_event event) {
    cl_int progress;
    assert_int_equal(
        clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL),
        CL_SUCCESS);
    return progress;
}

/* Polling flushes nothing, unlike clWaitForEvents. */
static void poll_until_complete(cl_event event) {
    alarm(PATIENCE);
    while (progress_of(event) > CL_COMPLETE)
        clgi_yield();
    alarm(0);
    assert_int_equal(progress_of(event), CL_COMPLETE);
    clReleaseEvent(event);
}

/* `view` has 2 by 3 elements, and `host` has room for twelve. */
static void go_there_and_back(const clg_tensor *view, float *host) {
    cl_event uploaded, downloaded;
    for (int i = 0; i < 12; i++)
        host[i] = i < 6 ? (float)i : -1;
    uint64_t waits = counters().waits;
    cl_event gate = close_gate();
    assert_ok(clg_upload_async(ctx, view, host, 6 * sizeof *host, &uploaded));
    assert_ok(clg_cumsum(ctx, (clg_tensor *)view, view, 1, CLG_NONE));
    assert_ok(clg_download_async(ctx, host + 6, 6 * sizeof *host, view, &downloaded));
    assert_true(progress_of(uploaded) > CL_COMPLETE && progress_of(downloaded) > CL_COMPLETE);
    assert_true(host[6] == -1);
    open_gate(gate);
    poll_until_complete(downloaded);
    poll_until_complete(uploaded);
    assert_memory_equal(host + 6, ((float[]){0, 1, 3, 3, 7, 12}), 6 * sizeof *host);
    assert_int_equal(counters().waits, waits);
}

static void go_in_any_layout(void) {
    float ordinary[12];
    void *pinned;
    assert_ok(clg_alloc_host(ctx, &pinned, sizeof ordinary));
    for (int pins = 0; pins < 2; pins++) {
        clg_tensor *dense = ONES(F32, 8), *gapped = ONES(F32, 12);
        go_there_and_back(strided(dense, SHAPE(2, 3), SIZES(3, 1), 1), pins ? pinned : ordinary);
        assert_values(dense, 1, 0, 1, 3, 3, 7, 12, 1);
        go_there_and_back(strided(gapped, SHAPE(2, 3), SIZES(2, 4), 1), pins ? pinned : ordinary);
        assert_values(gapped, 1, 0, 1, 3, 1, 1, 1, 7, 1, 3, 1, 12);
    }
    assert_ok(clg_free_host(ctx, pinned));
}

static void transfers_return_at_once_and_keep_their_place(void **state) {
    go_in_any_layout();
}

static void they_do_so_on_an_out_of_order_queue(void **state) {
    cl_command_queue queue = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    reopen((clg_options){.queue = queue});
    clReleaseCommandQueue(queue);
    go_in_any_layout();
}

static void a_sync_stands_in_for_the_event_with_any_memory(void **state) {
    const float sent[] = {4, 5};
    float received[4] = {0};
    clg_tensor x, expanded;
    assert_ok(clg_empty(ctx, &x, F32, SHAPE(2)));
    assert_ok(clg_upload_async(ctx, &x, sent, sizeof sent, NULL));
    assert_ok(clg_expand(&expanded, &x, SHAPE(2, 2)));
    assert_ok(clg_download_async(ctx, received, sizeof received, &expanded, NULL));
    clg_release(&x);
    assert_ok(clg_sync(ctx));
    assert_memory_equal(received, ((float[]){4, 5, 4, 5}), sizeof received);
}

static void tensors_and_host_memory_may_go_while_a_transfer_is_queued(void **state) {
    clg_tensor *kept = ONES(F32, 2), dropped = {0}, reused;
    float *sent, *received;
    cl_event done;
    assert_ok(clg_alloc_host(ctx, (void **)&sent, 2 * sizeof(float)));
    assert_ok(clg_alloc_host(ctx, (void **)&received, 2 * sizeof(float)));
    sent[0] = 8, sent[1] = 9;
    assert_ok(clg_copy(ctx, &dropped, kept));
    cl_event gate = close_gate();
    assert_ok(clg_upload_async(ctx, kept, sent, 2 * sizeof(float), NULL));
    assert_ok(clg_free_host(ctx, sent));
    assert_ok(clg_download_async(ctx, received, 2 * sizeof(float), &dropped, &done));
    clg_release(&dropped);
    assert_ok(clg_empty(ctx, &reused, F32, SHAPE(2)));
    assert_ok(clg_fill(ctx, &reused, clg_int(0)));
    clg_release(&reused);
    open_gate(gate);
    poll_until_complete(done);
    assert_true(received[0] == 1 && received[1] == 1);
    assert_values(kept, 8, 9);
}

static void an_empty_transfer_has_an_event_that_follows_earlier_work(void **state) {
    const clg_tensor *empty = ONES(F32, 0, 3);
    cl_event gate = close_gate(), uploaded, downloaded;
    assert_ok(clg_upload_async(ctx, empty, NULL, 0, &uploaded));
    assert_ok(clg_download_async(ctx, NULL, 0, empty, &downloaded));
    assert_ok(clg_download_async(ctx, NULL, 0, empty, NULL));
    assert_true(progress_of(uploaded) > CL_COMPLETE && progress_of(downloaded) > CL_COMPLETE);
    open_gate(gate);
    poll_until_complete(uploaded);
    poll_until_complete(downloaded);
}

static void a_bad_index_is_left_for_the_next_wait(void **state) {
    clg_tensor *picked = fresh();
    float host[2];
    cl_event done;
    assert_ok(clg_gather(ctx, picked, VECTOR(F32, 4, 5), 0, VECTOR(CLG_INT64, 1, 7)));
    assert_ok(clg_download_async(ctx, host, sizeof host, picked, &done));
    poll_until_complete(done);
    assert_true(host[0] == 5 && host[1] == 0);
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "gather: index 7 is out of range");
}

static void a_refused_transfer_gives_no_event(void **state) {
    const clg_tensor *x = ONES(F32, 2);
    float host[4];
    cl_event done = (cl_event)host;
    assert_refused(clg_upload_async(ctx, x, host, 4, &done), "upload_async: bytes is 4, but");
    assert_null(done);
    done = (cl_event)host;
    assert_refused(clg_download_async(ctx, NULL, 8, x, &done), "download_async: host is NULL");
    assert_null(done);
    assert_refused(clg_download_async(NULL, host, 8, x, &done), "ctx is NULL");
    assert_refused(clg_download_async(ctx, host, 8, NULL, &done), "from is NULL");
    assert_refused(clg_upload_async(ctx, strided(x, SHAPE(4), SIZES(0), 0), host, 16, &done),
                   "to may overlap itself");
}

static void host_memory_is_checked(void **state) {
    void *host = &host;
    assert_ok(clg_alloc_host(ctx, &host, 0));
    assert_null(host);
    assert_ok(clg_free_host(ctx, NULL));
    assert_refused(clg_alloc_host(ctx, NULL, 8), "alloc_host: host is NULL");
    assert_refused(clg_alloc_host(NULL, &host, 8), "ctx is NULL");
    assert_fails(clg_alloc_host(ctx, &host, SIZE_MAX), CLG_ERROR_MEMORY, "largest buffer");
    assert_refused(clg_free_host(ctx, &host), "free_host: host is not from clg_alloc_host");
    assert_ok(clg_alloc_host(ctx, &host, 8));
    assert_ok(clg_free_host(ctx, host));
    assert_refused(clg_free_host(ctx, host), "was freed already");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(transfers_return_at_once_and_keep_their_place),
        TEST(they_do_so_on_an_out_of_order_queue),
        TEST(a_sync_stands_in_for_the_event_with_any_memory),
        TEST(tensors_and_host_memory_may_go_while_a_transfer_is_queued),
        TEST(an_empty_transfer_has_an_event_that_follows_earlier_work),
        TEST(a_bad_index_is_left_for_the_next_wait),
        REFUSALS(a_refused_transfer_gives_no_event),
        REFUSALS(host_memory_is_checked),
    };
    return RUN_TESTS(tests);
}
