#include "program/program.h"

#include "config/common.h"
#include "device/opencl.h"

#include <stdlib.h>
#include <string.h>

void clgi_programs_init(clgi_programs *programs) {
    clgi_mutex_init(&programs->lock);
    clgi_condition_init(&programs->built);
}

void clgi_programs_free(clgi_programs *programs) {
    clgi_store_deferred(&programs->builder.store);
    for (int i = 0; i < CLGI_PROGRAM_BUCKETS; i++) {
        for (clgi_program *program = programs->buckets[i], *next; program; program = next) {
            next = program->next;
            clReleaseKernel(program->kernel);
            free(program);
        }
    }
    clgi_subjects_free(&programs->subjects);
    clgi_condition_destroy(&programs->built);
    clgi_mutex_destroy(&programs->lock);
}

/* A kernel that needs many registers may allow smaller groups than its device does. The shape is
 * compiled in, so it is then built again. Some drivers report too small a limit, so for a kernel
 * that cannot shrink, the backend's `launch.sure_group_size` overrules them. */
static clg_status build_to_fit(clgi_builder *builder, clgi_variant variant, clgi_program *built) {
    int64_t sure = clgi_common_of(&builder->backend->parameters)->launch.sure_group_size;
    for (;;) {
        size_t most = 0;
        CLGI_TRY(clgi_build_kernel(builder, &variant, &built->kernel));
        cl_int code = clGetKernelWorkGroupInfo(built->kernel, builder->device->info.id,
                                               CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
        if (variant.kernel->exact_group)
            most = (size_t)clgi_max((int64_t)most, sure);
        built->group = variant.group;
        variant.group = clgi_shrink_group(variant.group, (int64_t)most);
        if (code == CL_SUCCESS && clgi_group_size(variant.group) == clgi_group_size(built->group))
            return CLG_OK;
        clReleaseKernel(built->kernel);
        CLGI_TRY(clgi_opencl(code, "clGetKernelWorkGroupInfo"));
        if (variant.kernel->exact_group)
            return CLGI_FAIL(CLG_ERROR_UNSUPPORTED,
                             "%s needs work-groups of %d by %d, but %s allows it %zu work-items",
                             variant.kernel->name, built->group.width, built->group.height,
                             builder->device->info.name, most);
    }
}

/* The link that leads to the variant's program, or the empty one at the end of its bucket. */
static clgi_program **find(clgi_programs *programs, const clgi_variant *variant) {
    uint64_t words[sizeof *variant / sizeof(uint64_t)], hash = 0;
    memcpy(words, variant, sizeof words);
    for (int i = 0; i < CLGI_COUNT(words); i++) /* by words, since every launch comes here */
        hash = (hash ^ hash >> 32 ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    clgi_program **link = &programs->buckets[(hash >> 32) % CLGI_PROGRAM_BUCKETS];
    while (*link && memcmp(&(*link)->variant, variant, sizeof *variant) != 0)
        link = &(*link)->next;
    return link;
}

/* Builds an entry that this thread has just added, and wakes the threads that wait for it. */
static clg_status complete(clgi_programs *programs, clgi_program *entry) {
    clgi_program built = {0};
    clg_status status = build_to_fit(&programs->builder, entry->variant, &built);
    clgi_lock(&programs->lock);
    if (status == CLG_OK) {
        entry->kernel = built.kernel;
        entry->group = built.group;
    } else {
        *find(programs, &entry->variant) = entry->next;
        free(entry);
    }
    clgi_wake_all(&programs->built);
    clgi_unlock(&programs->lock);
    return status;
}

clg_status clgi_get_program(clgi_programs *programs, const clgi_variant *variant,
                            const clgi_program **program) {
    clgi_lock(&programs->lock);
    clgi_program **link = find(programs, variant);
    for (; *link && !(*link)->kernel; link = find(programs, variant))
        clgi_wait(&programs->built, &programs->lock);
    bool missing = !*link;
    if (missing && (*link = calloc(1, sizeof **link)))
        (*link)->variant = *variant;
    clgi_program *entry = *link;
    clgi_unlock(&programs->lock);

    *program = entry;
    if (!entry)
        return CLGI_NO_HOST_MEMORY();
    return missing ? complete(programs, entry) : CLG_OK;
}
