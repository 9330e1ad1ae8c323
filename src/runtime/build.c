/* From a variant to a kernel: through the disk cache, or through the driver's compiler. */
#include "runtime/context.h"

#include <stdlib.h>

typedef struct {
    clg_context *ctx;
    const clg_variant *variant;
    clg_text options, source, key, entry;
    cl_program program;
} build;

static void drop_program(build *job) {
    if (job->program)
        clReleaseProgram(job->program);
    job->program = NULL;
}

/* Everything that a binary depends on. PoCL names its compiler in the platform's version alone. */
static clg_status describe(build *job) {
    const clg_device *device = &job->ctx->device;
    clg_variant_options(job->variant, &job->options);
    /* Otherwise a float32 quotient may be 2.5 steps off. */
    if (device->rounds_division)
        clg_text_format(&job->options, " -cl-fp32-correctly-rounded-divide-sqrt");
    CLG_TRY(clg_text_status(&job->options));
    CLG_TRY(clg_variant_source(job->variant, &job->ctx->backend, &job->source));
    clg_text_format(&job->key, "%s\n%s\n%s\n%s\n%s\n%s\n%s\n%s\n%s", clg_version(),
                    device->info.platform, device->platform_version, device->info.name,
                    device->info.vendor, device->version, device->info.driver, job->options.data,
                    job->source.data);
    return clg_text_status(&job->key);
}

static bool load(build *job, cl_kernel *kernel) {
    clg_context *ctx = job->ctx;
    const unsigned char *binary;
    size_t size;
    if (!clg_cache_load(&ctx->cache, &job->key, &job->entry, &binary, &size))
        return false;
    cl_device_id id = ctx->device.info.id;
    job->program = clCreateProgramWithBinary(ctx->opencl, 1, &id, &size, &binary, NULL, NULL);
    if (job->program &&
        clBuildProgram(job->program, 1, &id, job->options.data, NULL, NULL) == CL_SUCCESS)
        *kernel = clCreateKernel(job->program, job->variant->kernel, NULL);
    drop_program(job);
    return *kernel;
}

static clg_status refuse_with_log(const build *job) {
    cl_device_id id = job->ctx->device.info.id;
    size_t size = 0;
    clGetProgramBuildInfo(job->program, id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    if (log)
        clGetProgramBuildInfo(job->program, id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    clg_set_error("%s.cl does not compile for %s (%s):\n%s", job->variant->kernel,
                  job->ctx->device.info.name, job->options.data, log ? log : "");
    free(log);
    return CLG_ERROR_COMPILE;
}

/* The caller's OpenCL context may hold several devices, and a program lists a binary for each. */
static void store(const build *job) {
    enum { MAX_DEVICES = 128 };
    cl_device_id ids[MAX_DEVICES] = {NULL};
    size_t sizes[MAX_DEVICES] = {0}, listed = 0;
    unsigned char *binaries[MAX_DEVICES] = {NULL};
    if (clGetProgramInfo(job->program, CL_PROGRAM_DEVICES, sizeof ids, ids, &listed) ||
        clGetProgramInfo(job->program, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes, NULL))
        return;
    size_t count = listed / sizeof(cl_device_id), ours = 0;
    bool room = true;
    for (size_t i = 0; i < count; i++) {
        ours = ids[i] == job->ctx->device.info.id ? i : ours;
        binaries[i] = malloc(sizes[i] + 1);
        room &= binaries[i] != NULL;
    }
    if (room && sizes[ours] &&
        clGetProgramInfo(job->program, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries,
                         NULL) == CL_SUCCESS)
        clg_cache_store(&job->ctx->cache, &job->key, binaries[ours], sizes[ours]);
    for (size_t i = 0; i < count; i++)
        free(binaries[i]);
}

static clg_status compile(build *job, cl_kernel *kernel) {
    clg_context *ctx = job->ctx;
    const char *source = job->source.data;
    cl_int code;
    job->program = clCreateProgramWithSource(ctx->opencl, 1, &source, NULL, &code);
    CLG_TRY(clg_opencl(code, "clCreateProgramWithSource"));
    code = clBuildProgram(job->program, 1, &ctx->device.info.id, job->options.data, NULL, NULL);
    if (code == CL_BUILD_PROGRAM_FAILURE)
        return refuse_with_log(job);
    CLG_TRY(clg_opencl(code, "clBuildProgram"));
    *kernel = clCreateKernel(job->program, job->variant->kernel, &code);
    CLG_TRY(clg_opencl(code, "clCreateKernel"));
    if (ctx->cache.folder[0])
        store(job);
    return CLG_OK;
}

static clg_status run(build *job, cl_kernel *kernel) {
    CLG_TRY(describe(job));
    bool cached = load(job, kernel);
    if (!cached)
        CLG_TRY(compile(job, kernel));
    ++*(cached ? &job->ctx->cache_hits : &job->ctx->compiles);
    clg_log(job->ctx, "%s %s %s", cached ? "cache hit:" : "compiled:", job->variant->kernel,
            job->options.data);
    return CLG_OK;
}

clg_status clg_build_kernel(clg_context *ctx, const clg_variant *variant, cl_kernel *kernel) {
    build job = {.ctx = ctx, .variant = variant};
    *kernel = NULL;
    clg_status status = run(&job, kernel);
    drop_program(&job); /* the kernel keeps it alive */
    clg_text_free(&job.options);
    clg_text_free(&job.source);
    clg_text_free(&job.key);
    clg_text_free(&job.entry);
    return status;
}
