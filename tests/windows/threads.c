/* Threads and waits on Windows, through the public API of an installed library. */
#include "expect.h"

#include <clgems/clgems.h>

#include <string.h>
#include <windows.h>

enum { THREADS = 8, CALLS = 300 };

static clg_context *ctx;

static DWORD WINAPI fill_and_check(void *data) {
    int32_t own = *(int32_t *)data;
    clg_tensor x = {0};
    char dim[32];
    EXPECT(clg_empty(ctx, &x, CLG_INT32, 1, &(int64_t){1}) == CLG_OK);
    EXPECT(clg_transpose(&x, &x, 0, own) == CLG_ERROR_ARGUMENT);
    for (int32_t i = 0, found; i < CALLS; i++) {
        EXPECT(clg_fill(ctx, &x, clg_int(own * CALLS + i)) == CLG_OK);
        EXPECT(clg_download(ctx, &found, sizeof found, &x) == CLG_OK && found == own * CALLS + i);
    }
    snprintf(dim, sizeof dim, " %d ", own);
    EXPECT(strstr(clg_last_error(), dim));
    clg_release(&x);
    return 0;
}

static void threads_share_one_compile_and_keep_their_own_errors(void) {
    HANDLE threads[THREADS];
    int32_t numbers[THREADS];
    clg_counters counted = {.size = sizeof counted};
    EXPECT(clg_open(&ctx, &(clg_options){.size = sizeof(clg_options), .cache_dir = "off"}) ==
           CLG_OK);
    for (int i = 0; i < THREADS; i++) {
        numbers[i] = 100 + i;
        threads[i] = CreateThread(NULL, 0, fill_and_check, &numbers[i], 0, NULL);
    }
    EXPECT(WaitForMultipleObjects(THREADS, threads, TRUE, INFINITE) == WAIT_OBJECT_0);
    EXPECT(clg_get_counters(ctx, &counted) == CLG_OK && counted.compiles == 1);
    clg_close(ctx);
}

static bool is_set(void *flag) {
    return *(bool *)flag;
}

/* Wine refuses the callback that would end such a wait on a CPU. */
static void a_wait_can_be_interrupted_and_can_end(void) {
    bool gives_up = true;
    const clg_options options = {
        .size = sizeof options, .interrupted = is_set, .interrupt_data = &gives_up};
    EXPECT(clg_open(&ctx, &options) == CLG_OK);
    cl_event gate = clCreateUserEvent(clg_context_opencl(ctx), NULL);
    EXPECT(clg_wait_events(ctx, 1, &gate) == CLG_OK);
    EXPECT(clg_sync(ctx) == CLG_ERROR_INTERRUPTED);
    gives_up = false;
    EXPECT(clSetUserEventStatus(gate, CL_COMPLETE) == CL_SUCCESS && clg_sync(ctx) == CLG_OK);
    clReleaseEvent(gate);
    clg_close(ctx);
}

int main(void) {
    threads_share_one_compile_and_keep_their_own_errors();
    a_wait_can_be_interrupted_and_can_end();
    return EXIT_SUCCESS;
}
