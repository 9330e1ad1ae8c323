/* From a variant to a kernel: through the disk cache, or through the driver's compiler. */
#ifndef CLGI_PROGRAM_BUILD_H
#define CLGI_PROGRAM_BUILD_H

#include "base/log.h"
#include "config/backend.h"
#include "program/dump.h"
#include "program/store.h"
#include "program/variant.h"

#include <stdatomic.h>

/* All that a build needs of a context. */
typedef struct {
    cl_context opencl;
    const clgi_device *device;
    const clgi_backend *backend;
    clgi_logger logger;
    clg_compile_function compiling;
    void *compiling_data;
    clgi_store store;
    clgi_dump dump;
    _Atomic uint64_t compiles, cache_hits;
} clgi_builder;

clg_status clgi_build_kernel(clgi_builder *builder, const clgi_variant *variant, cl_kernel *kernel);

#endif
