#include "runtime/queue.h"

typedef struct {
    const char *function;
    cl_kernel kernel;
    const size_t *global, *local;
    cl_mem buffer;
    size_t offset, bytes;
    void *read_to;
    const void *write_from;
    cl_bool wait;
} command;

static cl_int enqueue(cl_command_queue queue, const command *c) {
    if (c->kernel)
        return clEnqueueNDRangeKernel(queue, c->kernel, 2, NULL, c->global, c->local, 0, NULL,
                                      NULL);
    if (c->read_to)
        return clEnqueueReadBuffer(queue, c->buffer, c->wait, c->offset, c->bytes, c->read_to, 0,
                                   NULL, NULL);
    return clEnqueueWriteBuffer(queue, c->buffer, c->wait, c->offset, c->bytes, c->write_from, 0,
                                NULL, NULL);
}

static clg_status keep_order(clg_context *ctx) {
    if (ctx->out_of_order)
        CLG_TRY_CL(clEnqueueBarrierWithWaitList, ctx->queue, 0, NULL, NULL);
    return CLG_OK;
}

static clg_status submit(clg_context *ctx, const command *c) {
    CLG_TRY(keep_order(ctx));
    cl_int code = enqueue(ctx->queue, c);
    /* Many drivers allocate a buffer only when it is first used, and so run out of memory here.
     * What the pool gives back is free once the work that used it has finished. */
    if (clg_is_memory_shortage(code) && clg_pool_trim(ctx->pool)) {
        CLG_TRY(clg_queue_finish(ctx));
        code = enqueue(ctx->queue, c);
    }
    CLG_TRY(clg_opencl(code, c->function));
    ctx->waits += c->wait;
    return keep_order(ctx);
}

clg_status clg_queue_read(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                          void *host) {
    return submit(ctx, &(command){"clEnqueueReadBuffer", .buffer = buffer, .offset = offset,
                                  .bytes = bytes, .read_to = host, .wait = CL_TRUE});
}

clg_status clg_queue_write(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                           const void *host) {
    return submit(ctx, &(command){"clEnqueueWriteBuffer", .buffer = buffer, .offset = offset,
                                  .bytes = bytes, .write_from = host, .wait = CL_TRUE});
}

clg_status clg_queue_write_constant(clg_context *ctx, cl_mem buffer, size_t bytes,
                                    const void *constant) {
    return submit(ctx, &(command){"clEnqueueWriteBuffer", .buffer = buffer, .bytes = bytes,
                                  .write_from = constant});
}

clg_status clg_queue_kernel(clg_context *ctx, cl_kernel kernel, const size_t global[2],
                            const size_t local[2]) {
    return submit(ctx, &(command){"clEnqueueNDRangeKernel", .kernel = kernel, .global = global,
                                  .local = local});
}

clg_status clg_queue_finish(clg_context *ctx) {
    ctx->waits++;
    return clg_opencl(clFinish(ctx->queue), "clFinish");
}

static clg_status wait_events(clg_context *ctx, int count, const cl_event *events) {
    CLG_TRY(clg_check_context(ctx));
    CLG_REQUIRE(count >= 0, "count is %d", count);
    CLG_REQUIRE(events || count == 0, "events is NULL");
    for (int i = 0; i < count; i++)
        CLG_REQUIRE(events[i], "events[%d] is NULL", i);
    if (count > 0)
        CLG_TRY_CL(clEnqueueBarrierWithWaitList, ctx->queue, (cl_uint)count, events, NULL);
    return CLG_OK;
}

clg_status clg_wait_events(clg_context *ctx, int count, const cl_event *events) {
    return clg_error_in("wait_events", wait_events(ctx, count, events));
}

static clg_status record_event(clg_context *ctx, cl_event *event) {
    CLG_TRY(clg_check_context(ctx));
    CLG_REQUIRE(event, "event is NULL");
    cl_event marker;
    CLG_TRY_CL(clEnqueueMarkerWithWaitList, ctx->queue, 0, NULL, &marker);
    /* Another queue may wait for the event only after its own was flushed. */
    clg_status status = clg_opencl(clFlush(ctx->queue), "clFlush");
    if (status == CLG_OK)
        *event = marker;
    else
        clReleaseEvent(marker);
    return status;
}

clg_status clg_record_event(clg_context *ctx, cl_event *event) {
    return clg_error_in("record_event", record_event(ctx, event));
}
