#include "exec/queue.h"

#include "exec/interrupt.h"
#include "exec/record.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *function;
    const char *name;  /* for the message if it fails later */
    const char *label; /* for the profile */
    cl_kernel kernel;
    const size_t *global, *local;
    cl_mem buffer;
    size_t offset, bytes;
    void *read_to;
    const void *write_from;
    cl_bool wait;
    cl_event *event; /* if not NULL, gets the command's */
} command;

static cl_int enqueue(cl_command_queue queue, const command *c, cl_event *event) {
    if (c->kernel)
        return clEnqueueNDRangeKernel(queue, c->kernel, 2, NULL, c->global, c->local, 0, NULL,
                                      event);
    if (c->read_to)
        return clEnqueueReadBuffer(queue, c->buffer, c->wait, c->offset, c->bytes, c->read_to, 0,
                                   NULL, event);
    return clEnqueueWriteBuffer(queue, c->buffer, c->wait, c->offset, c->bytes, c->write_from, 0,
                                NULL, event);
}

static clg_status keep_order(clg_context *ctx) {
    if (ctx->out_of_order)
        CLGI_TRY_CL(clEnqueueBarrierWithWaitList, ctx->queue, 0, NULL, NULL);
    return CLG_OK;
}

static void record(clg_context *ctx, const command *c, int64_t before, cl_event event) {
    clgi_command_facts facts = {.bytes = c->bytes, .before = before, .after = clgi_nanoseconds()};
    snprintf(facts.label, sizeof facts.label, "%s", c->label);
    if (c->kernel) {
        facts.groups = (int64_t)(c->global[0] / c->local[0] * (c->global[1] / c->local[1]));
        facts.group_size = (int64_t)(c->local[0] * c->local[1]);
    }
    clgi_record_command(ctx->profile, &facts, ctx->has_times ? event : NULL);
}

/* Gives the caller the command's event if it wants one, and keeps it too if `watched`. */
static clg_status share_event(clg_context *ctx, const command *c, cl_event event, bool watched) {
    if (c->event)
        *c->event = event;
    if (c->event && watched)
        CLGI_TRY_CL(clRetainEvent, event);
    if (watched)
        return clgi_pending_add(&ctx->pending, event, c->name);
    if (event && !c->event)
        clReleaseEvent(event);
    return CLG_OK;
}

static clg_status submit(clg_context *ctx, const command *c) {
    bool watched =
        clgi_common_of(&ctx->backend.parameters)->launch.failures == CLGI_FAILURES_IN_EVENTS;
    bool timed = ctx->profile && ctx->has_times;
    cl_event event = NULL, *wanted = c->event || watched || timed ? &event : NULL;
    CLGI_TRY(keep_order(ctx));
    int64_t before = timed ? clgi_nanoseconds() : 0;
    cl_int code = enqueue(ctx->queue, c, wanted);
    /* Many drivers allocate a buffer only when it is first used, and so run out of memory here. */
    if (clgi_is_memory_shortage(code)) {
        CLGI_TRY(clgi_pool_make_room(ctx->pool));
        code = enqueue(ctx->queue, c, wanted);
    }
    CLGI_TRY(clgi_opencl(code, c->function));
    if (ctx->profile)
        record(ctx, c, before, event);
    CLGI_TRY(share_event(ctx, c, event, watched));
    return keep_order(ctx);
}

static command read_of(cl_mem buffer, size_t offset, size_t bytes, void *host) {
    return (command){.function = "clEnqueueReadBuffer",
                     .name = "a read",
                     .label = "read",
                     .buffer = buffer,
                     .offset = offset,
                     .bytes = bytes,
                     .read_to = host};
}

static command write_of(cl_mem buffer, size_t offset, size_t bytes, const void *host) {
    return (command){.function = "clEnqueueWriteBuffer",
                     .name = "a write",
                     .label = "write",
                     .buffer = buffer,
                     .offset = offset,
                     .bytes = bytes,
                     .write_from = host};
}

/* Gives the status of a wait that has just ended. A command that failed before it is the cause of
 * any failure of the wait itself, so it is told first. */
static clg_status after_wait(clg_context *ctx, clg_status status) {
    ctx->waits++;
    if (ctx->profile)
        clgi_record_wait(ctx->profile);
    clgi_store_deferred(&ctx->programs.builder.store);
    CLGI_TRY(clgi_pending_failure(&ctx->pending));
    return status;
}

static clg_status submit_and_wait(clg_context *ctx, command c) {
    c.wait = CL_TRUE;
    CLGI_TRY(clgi_wait_interruptibly(ctx));
    return after_wait(ctx, submit(ctx, &c));
}

/* Queues a command whose memory outlives a wait that is given up, and waits for that alone. */
static clg_status submit_and_watch(clg_context *ctx, command c) {
    cl_event event = NULL;
    c.event = &event;
    clg_status status = submit(ctx, &c);
    if (status == CLG_OK)
        status = clgi_opencl(clFlush(ctx->queue), "clFlush");
    if (status == CLG_OK)
        status = clgi_await_event(ctx, event);
    if (status == CLG_OK)
        status = after_wait(ctx, clgi_opencl(clWaitForEvents(1, &event), c.function));
    if (event)
        clReleaseEvent(event);
    return status;
}

clg_status clgi_queue_read(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                           void *host) {
    bool pins = clgi_common_of(&ctx->backend.parameters)->launch.reads == CLGI_READS_PINNED &&
                ctx->interrupted && bytes <= CLGI_PINNED_BYTES;
    void *pinned = pins ? clgi_take_pinned(&ctx->pinned, ctx->opencl, ctx->queue) : NULL;
    const command read = read_of(buffer, offset, bytes, pinned ? pinned : host);
    if (!pinned)
        return submit_and_wait(ctx, read);
    clg_status status = submit_and_watch(ctx, read);
    if (status == CLG_OK)
        memcpy(host, pinned, bytes);
    clgi_give_back_pinned(&ctx->pinned);
    return status;
}

clg_status clgi_queue_write(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                            const void *host) {
    return submit_and_wait(ctx, write_of(buffer, offset, bytes, host));
}

clg_status clgi_queue_start_read(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                                 void *host, cl_event *event) {
    command read = read_of(buffer, offset, bytes, host);
    read.event = event;
    return submit(ctx, &read);
}

clg_status clgi_queue_start_write(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                                  const void *host, cl_event *event) {
    command write = write_of(buffer, offset, bytes, host);
    write.event = event;
    return submit(ctx, &write);
}

clg_status clgi_queue_write_constant(clg_context *ctx, cl_mem buffer, size_t bytes,
                                     const void *constant) {
    return clgi_queue_start_write(ctx, buffer, 0, bytes, constant, NULL);
}

clg_status clgi_queue_kernel(clg_context *ctx, const char *name, const char *label,
                             cl_kernel kernel, const size_t global[2], const size_t local[2]) {
    return submit(ctx, &(command){.function = "clEnqueueNDRangeKernel",
                                  .name = name,
                                  .label = label,
                                  .kernel = kernel,
                                  .global = global,
                                  .local = local});
}

clg_status clgi_queue_flush(clg_context *ctx) {
    if (clgi_common_of(&ctx->backend.parameters)->launch.flush)
        CLGI_TRY_CL(clFlush, ctx->queue);
    return CLG_OK;
}

clg_status clgi_queue_finish(clg_context *ctx) {
    CLGI_TRY(clgi_wait_interruptibly(ctx));
    return after_wait(ctx, clgi_opencl(clFinish(ctx->queue), "clFinish"));
}

static clg_status wait_events(clg_context *ctx, int count, const cl_event *events) {
    CLGI_TRY(clgi_check_context(ctx));
    CLGI_REQUIRE(count >= 0, "count is %d", count);
    CLGI_REQUIRE(events || count == 0, "events is NULL");
    for (int i = 0; i < count; i++)
        CLGI_REQUIRE(events[i], "events[%d] is NULL", i);
    if (count > 0)
        CLGI_TRY_CL(clEnqueueBarrierWithWaitList, ctx->queue, (cl_uint)count, events, NULL);
    return CLG_OK;
}

clg_status clg_wait_events(clg_context *ctx, int count, const cl_event *events) {
    return clgi_error_in("wait_events", wait_events(ctx, count, events));
}

static clg_status record_event(clg_context *ctx, cl_event *event) {
    CLGI_TRY(clgi_check_context(ctx));
    CLGI_REQUIRE(event, "event is NULL");
    return clgi_flushed_marker(ctx->queue, event);
}

clg_status clg_record_event(clg_context *ctx, cl_event *event) {
    return clgi_error_in("record_event", record_event(ctx, event));
}
