/* The context's table of programs. */
#include "runtime/context.h"

#include <stdlib.h>
#include <string.h>

void clg_programs_init(clg_programs *programs) {
    pthread_mutex_init(&programs->lock, NULL);
    pthread_cond_init(&programs->built, NULL);
}

void clg_programs_free(clg_programs *programs) {
    for (int i = 0; i < CLG_PROGRAM_BUCKETS; i++) {
        for (clg_program *program = programs->buckets[i], *next; program; program = next) {
            next = program->next;
            clReleaseKernel(program->kernel);
            free(program);
        }
    }
    pthread_cond_destroy(&programs->built);
    pthread_mutex_destroy(&programs->lock);
}

static clg_status inspect(clg_context *ctx, cl_kernel kernel, size_t *max_group,
                          cl_uint *argument_count) {
    CLG_TRY_CL(clGetKernelWorkGroupInfo, kernel, ctx->device.info.id, CL_KERNEL_WORK_GROUP_SIZE,
               sizeof *max_group, max_group, NULL);
    CLG_TRY_CL(clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS, sizeof *argument_count, argument_count,
               NULL);
    return CLG_OK;
}

/* A kernel that needs many registers may allow smaller groups than its device does. The size is
 * compiled in, so it is then built again. */
static clg_status build_to_fit(clg_context *ctx, clg_variant variant, clg_program *built) {
    for (;;) {
        size_t max_group = 0;
        CLG_TRY(clg_build_kernel(ctx, &variant, &built->kernel));
        clg_status status = inspect(ctx, built->kernel, &max_group, &built->argument_count);
        built->group = variant.group;
        if (status == CLG_OK && (max_group >= variant.group || variant.group == 1))
            return CLG_OK;
        clReleaseKernel(built->kernel);
        CLG_TRY(status);
        variant.group = (uint16_t)clg_floor_pow2((int64_t)max_group);
    }
}

/* The link that leads to the variant's program, or the empty one at the end of its bucket. */
static clg_program **find(clg_programs *programs, const clg_variant *variant) {
    uint64_t hash = clg_hash(CLG_HASH_SEED, variant, sizeof *variant);
    clg_program **link = &programs->buckets[(hash >> 32) % CLG_PROGRAM_BUCKETS];
    while (*link && memcmp(&(*link)->variant, variant, sizeof *variant) != 0)
        link = &(*link)->next;
    return link;
}

/* Builds an entry that this thread has just added, and wakes the threads that wait for it. */
static clg_status complete(clg_context *ctx, clg_program *entry) {
    clg_program built = {0};
    clg_status status = build_to_fit(ctx, entry->variant, &built);
    pthread_mutex_lock(&ctx->programs.lock);
    if (status == CLG_OK) {
        entry->kernel = built.kernel;
        entry->group = built.group;
        entry->argument_count = built.argument_count;
    } else {
        *find(&ctx->programs, &entry->variant) = entry->next;
        free(entry);
    }
    pthread_cond_broadcast(&ctx->programs.built);
    pthread_mutex_unlock(&ctx->programs.lock);
    return status;
}

clg_status clg_get_program(clg_context *ctx, const clg_variant *variant,
                           const clg_program **program) {
    clg_programs *programs = &ctx->programs;
    pthread_mutex_lock(&programs->lock);
    clg_program **link = find(programs, variant);
    for (; *link && !(*link)->kernel; link = find(programs, variant))
        pthread_cond_wait(&programs->built, &programs->lock);
    bool missing = !*link;
    if (missing && (*link = calloc(1, sizeof **link)))
        (*link)->variant = *variant;
    clg_program *entry = *link;
    pthread_mutex_unlock(&programs->lock);

    *program = entry;
    if (!entry)
        return CLG_NO_HOST_MEMORY();
    return missing ? complete(ctx, entry) : CLG_OK;
}
