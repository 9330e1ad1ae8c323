/* Moving a tensor's elements to and from the host. The driver moves dense bytes, so any other
 * layout goes through scratch memory. */
#include "ops/memory/transfers.h"

#include "engines/map/map.h"
#include "exec/fault.h"
#include "exec/queue.h"
#include "ops/common/outputs.h"

#include <clgems/memory.h>

/* Checks the host's side, and says whether the driver can move the bytes as they lie. */
static clg_status check_transfer(const clg_tensor *tensor, const void *host, size_t bytes,
                                 bool *direct) {
    uint64_t needed = (uint64_t)clg_numel(tensor) * clg_dtype_size(tensor->dtype);
    CLGI_REQUIRE(bytes == needed, "bytes is %zu, but %s %s has %" PRIu64, bytes,
                 clg_dtype_name(tensor->dtype), CLGI_SHAPE(tensor), needed);
    CLGI_REQUIRE(host || bytes == 0, "host is NULL");
    *direct = clg_is_contiguous(tensor);
    return *direct && bytes ? clgi_host_may_access(tensor->buffer, direct) : CLG_OK;
}

static size_t first_byte(const clg_tensor *tensor) {
    return (size_t)tensor->offset * clg_dtype_size(tensor->dtype);
}

/* Where an upload goes. */
typedef struct {
    clg_tensor dense;    /* for the driver to write */
    bool direct;         /* it is the caller's tensor; */
    clg_tensor admitted; /* if not, it is then copied to this */
} landing;

static clg_status prepare_upload(clgi_call *call, const clg_tensor *to, const void *host,
                                 size_t bytes, landing *l) {
    CLGI_TRY(clgi_admit_written(call, "to", to, CLGI_NO_ACCESS, &l->admitted));
    CLGI_TRY(check_transfer(to, host, bytes, &l->direct));
    l->dense = *to;
    if (l->direct || bytes == 0)
        return CLG_OK;
    CLGI_TRY(clgi_admit(call, "to", to, CLGI_WRITE, &l->admitted));
    return clgi_scratch(call, &l->dense, to->dtype, to->rank, to->shape);
}

/* `dense` is what the driver is to read. */
static clg_status prepare_download(clgi_call *call, const void *host, size_t bytes,
                                   const clg_tensor *from, clg_tensor *dense) {
    bool direct;
    CLGI_TRY(clgi_admit(call, "from", from, CLGI_NO_ACCESS, dense));
    clgi_note_operand(call, "from", from);
    CLGI_TRY(check_transfer(from, host, bytes, &direct));
    *dense = *from;
    if (direct || bytes == 0)
        return CLG_OK;
    CLGI_TRY(clgi_admit(call, "from", from, CLGI_READ, dense));
    return clgi_map_to_scratch(call, dense, dense->dtype);
}

static clg_status upload(clgi_call *call, const clg_tensor *to, const void *host, size_t bytes) {
    landing l;
    CLGI_TRY(prepare_upload(call, to, host, bytes, &l));
    if (bytes == 0)
        return CLG_OK;
    CLGI_TRY(clgi_queue_write(call->ctx, l.dense.buffer, first_byte(&l.dense), bytes, host));
    if (l.direct)
        return CLG_OK;
    CLGI_TRY(clgi_map_copy(call, &l.admitted, &l.dense));
    return clgi_queue_finish(call->ctx);
}

clg_status clg_upload(clg_context *ctx, const clg_tensor *to, const void *host, size_t bytes) {
    CLGI_CALL(ctx, "upload", upload(call, to, host, bytes));
}

clg_status clgi_download(clgi_call *call, void *host, size_t bytes, const clg_tensor *from) {
    clg_tensor dense;
    CLGI_TRY(prepare_download(call, host, bytes, from, &dense));
    if (bytes == 0)
        return CLG_OK;
    return clgi_queue_read(call->ctx, dense.buffer, first_byte(&dense), bytes, host);
}

static clg_status download_call(clg_context *ctx, void *host, size_t bytes,
                                const clg_tensor *from) {
    CLGI_CALL(ctx, "download", clgi_download(call, host, bytes, from));
}

/* An index error is told in the name of the operator that met it. */
clg_status clg_download(clg_context *ctx, void *host, size_t bytes, const clg_tensor *from) {
    CLGI_TRY(download_call(ctx, host, bytes, from));
    return clgi_deferred_fault(ctx);
}

/* Flushes a transfer, and hands over its event. If there is none yet, a marker stands in. */
static clg_status send_off(clgi_call *call, cl_event *event, cl_event *done) {
    cl_command_queue queue = call->ctx->queue;
    if (!done)
        return clgi_flush_early(call);
    call->launched = false;
    if (!*event)
        return clgi_flushed_marker(queue, done);
    CLGI_TRY_CL(clFlush, queue);
    *done = *event;
    *event = NULL;
    return CLG_OK;
}

/* After a failure the caller has no event to wait for, so the driver must be done with the host's
 * memory by the time that the call returns. */
static clg_status end_async(clgi_call *call, clg_status status, cl_event event, cl_event *done) {
    if (status == CLG_OK)
        status = send_off(call, &event, done);
    if (status != CLG_OK)
        clFinish(call->ctx->queue);
    if (event)
        clReleaseEvent(event);
    return status;
}

static clg_status upload_async(clgi_call *call, const clg_tensor *to, const void *host,
                               size_t bytes, cl_event *done) {
    landing l;
    CLGI_TRY(prepare_upload(call, to, host, bytes, &l));
    if (bytes == 0)
        return end_async(call, CLG_OK, NULL, done);
    cl_event event = NULL;
    clg_status status = clgi_queue_start_write(call->ctx, l.dense.buffer, first_byte(&l.dense),
                                               bytes, host, done && l.direct ? &event : NULL);
    if (status == CLG_OK && !l.direct)
        status = clgi_map_copy(call, &l.admitted, &l.dense);
    return end_async(call, status, event, done);
}

clg_status clg_upload_async(clg_context *ctx, const clg_tensor *to, const void *host, size_t bytes,
                            cl_event *done) {
    if (done)
        *done = NULL;
    CLGI_CALL(ctx, "upload_async", upload_async(call, to, host, bytes, done));
}

static clg_status download_async(clgi_call *call, void *host, size_t bytes, const clg_tensor *from,
                                 cl_event *done) {
    clg_tensor dense;
    CLGI_TRY(prepare_download(call, host, bytes, from, &dense));
    if (bytes == 0)
        return end_async(call, CLG_OK, NULL, done);
    cl_event event = NULL;
    clg_status status = clgi_queue_start_read(call->ctx, dense.buffer, first_byte(&dense), bytes,
                                              host, done ? &event : NULL);
    return end_async(call, status, event, done);
}

clg_status clg_download_async(clg_context *ctx, void *host, size_t bytes, const clg_tensor *from,
                              cl_event *done) {
    if (done)
        *done = NULL;
    CLGI_CALL(ctx, "download_async", download_async(call, host, bytes, from, done));
}
