#include "program/build.h"

#include "device/opencl.h"
#include "program/build_log.h"
#include "program/retarget.h"
#include "program/source.h"

#include <stdlib.h>

typedef struct {
    clgi_builder *builder;
    const clgi_variant *variant;
    clgi_text options, source, key, entry, retargeted;
    cl_program program;
} build;

static void drop_program(build *job) {
    if (job->program)
        clReleaseProgram(job->program);
    job->program = NULL;
}

/* Everything that a binary depends on. PoCL names its compiler in the platform's version alone. */
static clg_status describe(build *job) {
    const clgi_device *device = job->builder->device;
    clgi_variant_options(job->variant, &job->options);
    /* Otherwise a float32 quotient may be 2.5 steps off. */
    if (device->rounds_division)
        clgi_text_format(&job->options, " -cl-fp32-correctly-rounded-divide-sqrt");
    int64_t generation = clgi_common_of(&job->builder->backend->parameters)->device.generation;
    if (generation)
        clgi_text_format(&job->options, " -DGENERATION=%" PRId64, generation);
    CLGI_TRY(clgi_text_status(&job->options));
    clgi_text_format(&job->key, "%s\n%s\n%s\n%s\n%s\n%s\n%s\n%s\n", clg_version(),
                     device->info.platform, device->platform_version, device->info.name,
                     device->info.vendor, device->version, device->info.driver, job->options.data);
    return clgi_assemble_source(job->variant, job->options.data, job->builder->backend,
                                &job->source, &job->key);
}

static bool load(build *job, cl_kernel *kernel) {
    clgi_builder *builder = job->builder;
    const unsigned char *binary;
    size_t size;
    if (!clgi_cache_load(&builder->store.cache, &job->key, &job->entry, &binary, &size))
        return false;
    cl_device_id id = builder->device->info.id;
    job->program = clCreateProgramWithBinary(builder->opencl, 1, &id, &size, &binary, NULL, NULL);
    if (job->program &&
        clBuildProgram(job->program, 1, &id, job->options.data, NULL, NULL) == CL_SUCCESS)
        *kernel = clCreateKernel(job->program, job->variant->kernel->name, NULL);
    drop_program(job);
    return *kernel;
}

static clg_status refuse_with_log(const build *job) {
    cl_device_id id = job->builder->device->info.id;
    size_t size = 0;
    clGetProgramBuildInfo(job->program, id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    if (log)
        clGetProgramBuildInfo(job->program, id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    const char *device = job->builder->device->info.name;
    if (job->variant->kernel->write) /* the mistake is most likely in a user's text */
        clgi_set_error("the formula does not compile for %s:\n", device);
    else
        clgi_set_error("%s does not compile for %s (%s):\n", job->variant->kernel->name, device,
                       job->options.data);
    clgi_append_build_log(log ? log : "", job->source.data);
    free(log);
    return CLG_ERROR_COMPILE;
}

static clg_status build_program(build *job) {
    cl_int code = clBuildProgram(job->program, 1, &job->builder->device->info.id, job->options.data,
                                 NULL, NULL);
    if (code == CL_BUILD_PROGRAM_FAILURE)
        return refuse_with_log(job);
    return clgi_opencl(code, "clBuildProgram");
}

static clg_status build_again(build *job) {
    cl_device_id id = job->builder->device->info.id;
    size_t size;
    char *ptx = clgi_binary_of(job->program, id, &size);
    clg_status status = ptx ? clgi_retarget(ptx, &job->retargeted) : CLGI_NO_HOST_MEMORY();
    free(ptx);
    CLGI_TRY(status);
    drop_program(job);
    const unsigned char *binary = (const unsigned char *)job->retargeted.data;
    size = job->retargeted.length + 1;
    cl_int code;
    job->program =
        clCreateProgramWithBinary(job->builder->opencl, 1, &id, &size, &binary, NULL, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateProgramWithBinary"));
    return build_program(job);
}

static clg_status compile(build *job, cl_kernel *kernel) {
    clgi_builder *builder = job->builder;
    const char *source = job->source.data;
    cl_int code;
    if (builder->compiling)
        builder->compiling(builder->compiling_data);
    job->program = clCreateProgramWithSource(builder->opencl, 1, &source, NULL, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateProgramWithSource"));
    CLGI_TRY(build_program(job));
    if (job->variant->kernel->retargets)
        CLGI_TRY(build_again(job));
    *kernel = clCreateKernel(job->program, job->variant->kernel->name, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateKernel"));
    clgi_store_program(&builder->store, &job->program, &job->key);
    return CLG_OK;
}

static clg_status load_or_compile(build *job, cl_kernel *kernel) {
    CLGI_TRY(describe(job));
    /* First, so that a compiler that hangs or crashes leaves the program behind. */
    CLGI_TRY(clgi_dump_program(&job->builder->dump, job->variant->kernel->name, &job->source,
                               &job->options));
    bool cached = load(job, kernel);
    if (cached) {
        job->builder->cache_hits++;
    } else {
        CLGI_TRY(compile(job, kernel));
        job->builder->compiles++;
    }
    clgi_log(job->builder->logger, "%s %s %s",
             cached ? "cache hit:" : "compiled:", job->variant->kernel->name, job->options.data);
    return CLG_OK;
}

clg_status clgi_build_kernel(clgi_builder *builder, const clgi_variant *variant,
                             cl_kernel *kernel) {
    build job = {.builder = builder, .variant = variant};
    *kernel = NULL;
    clg_status status = load_or_compile(&job, kernel);
    drop_program(&job); /* the kernel keeps it alive */
    clgi_text_free(&job.options);
    clgi_text_free(&job.source);
    clgi_text_free(&job.key);
    clgi_text_free(&job.entry);
    clgi_text_free(&job.retargeted);
    return status;
}
