#include "exec/tensor_cores.h"

enum { UNTRIED, WORKS, FAILS };
enum { IN_WARP_GROUPS };
enum { PROBE_BYTES = 64 * 64 * 2 + CLGI_TENSOR_MAP_BYTES };

#define PROBE                                                                                      \
    .name = "cores_probe", .backend = "nvidia", .operands = {{"OUT"}},                             \
    .traits = {CLGI_TRAIT(IN_WARP_GROUPS)}, .exact_group = true

static const clgi_kernel probes[] = {
    [CLGI_MMA] = {PROBE}, [CLGI_WGMMA] = {PROBE, .retargets = true}};

static clg_status run_on(clg_context *ctx, cl_command_queue queue, cl_kernel kernel,
                         cl_mem scratch) {
    const size_t group[2] = {CLGI_WARP_GROUP, 1};
    uint64_t verdict = 0;
    CLGI_TRY_CL(clSetKernelArg, kernel, 0, sizeof(cl_mem), &scratch);
    CLGI_TRY_CL(clEnqueueNDRangeKernel, queue, kernel, 2, NULL, group, group, 0, NULL, NULL);
    CLGI_TRY_CL(clEnqueueReadBuffer, queue, scratch, CL_TRUE, 0, sizeof verdict, &verdict, 0, NULL,
                NULL);
    if (verdict != 1)
        return CLGI_FAIL(CLG_ERROR_UNSUPPORTED, "%s gave wrong sums", ctx->device.info.name);
    return CLG_OK;
}

/* It builds a kernel of its own, so threads that probe at the same time share nothing. */
static clg_status probe(clg_context *ctx, int kind) {
    const clgi_variant variant = {.kernel = &probes[kind],
                                  .operands = 1,
                                  .dtypes = {CLG_BFLOAT16},
                                  .traits = {[IN_WARP_GROUPS] = kind == CLGI_WGMMA},
                                  .group = {.width = CLGI_WARP_GROUP, .height = 1},
                                  .pack = 1};
    cl_kernel kernel;
    CLGI_TRY(clgi_build_kernel(&ctx->programs.builder, &variant, &kernel));
    cl_int code;
    cl_mem scratch = NULL;
    cl_command_queue queue = clCreateCommandQueue(ctx->opencl, ctx->device.info.id, 0, &code);
    clg_status status = clgi_opencl(code, "clCreateCommandQueue");
    if (status == CLG_OK)
        status = clgi_create_buffer(ctx->pool, PROBE_BYTES, NULL, &scratch);
    if (status == CLG_OK)
        status = run_on(ctx, queue, kernel, scratch);
    if (scratch)
        clReleaseMemObject(scratch);
    if (queue)
        clReleaseCommandQueue(queue);
    clReleaseKernel(kernel);
    return status;
}

bool clgi_has_tensor_cores(const clgi_call *call, int kind) {
    clg_context *ctx = call->ctx;
    if (kind > call->parameters->device.tensor_cores)
        return false;
    if (ctx->tensor_cores[kind] == UNTRIED) {
        clg_status status = probe(ctx, kind);
        if (status != CLG_OK)
            clgi_log(ctx->logger, "ignored the tensor cores (%s): %.800s",
                     kind == CLGI_WGMMA ? "wgmma" : "mma", clg_last_error());
        /* A lack of memory says nothing of them, so the next call tries again. */
        if (status != CLG_ERROR_MEMORY)
            ctx->tensor_cores[kind] = status == CLG_OK ? WORKS : FAILS;
    }
    return ctx->tensor_cores[kind] == WORKS;
}
