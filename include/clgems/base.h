/* What every other header needs: the version, statuses and the last error. */
#ifndef CLGEMS_BASE_H
#define CLGEMS_BASE_H

/* The library uses OpenCL 1.2. Define a later version first if your own code needs one. */
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CLG_VERSION_MAJOR 0
#define CLG_VERSION_MINOR 2
#define CLG_VERSION_PATCH 0

#if defined(CLG_BUILDING_SHARED_LIBRARY) && defined(_WIN32)
#define CLG_VISIBLE __declspec(dllexport)
#elif defined(CLG_BUILDING_SHARED_LIBRARY)
#define CLG_VISIBLE __attribute__((visibility("default")))
#else
#define CLG_VISIBLE
#endif
#ifdef __cplusplus
#define CLG_API extern "C" CLG_VISIBLE
#else
#define CLG_API CLG_VISIBLE
#endif

typedef enum clg_status {
    CLG_OK = 0,
    CLG_ERROR_ARGUMENT = 1,    /* the call was refused and changed nothing */
    CLG_ERROR_INDEX = 2,       /* an index, a repeat count or an output_size is wrong */
    CLG_ERROR_UNSUPPORTED = 3, /* the device lacks what the call needs */
    CLG_ERROR_NO_DEVICE = 4,
    CLG_ERROR_MEMORY = 5,      /* on the host or the device */
    CLG_ERROR_COMPILE = 6,     /* the message carries the build log */
    CLG_ERROR_OPENCL = 7,      /* any other failure of the driver */
    CLG_ERROR_INTERRUPTED = 8, /* options.interrupted gave up a wait; queued work goes on */
    CLG_ERROR_FILE = 9         /* a profile, a dumped program or a tensor could not be written */
} clg_status;

/* A device, its queue, its compiled programs and its memory pool. */
typedef struct clg_context clg_context;

/* The linked library's version, as "major.minor.patch". */
CLG_API const char *clg_version(void);

/* The enumerator's name, such as "CLG_ERROR_INDEX". */
CLG_API const char *clg_status_name(clg_status status);

/* Why this thread's latest failed call failed: operator, argument and offending value.
 * The text stays until the thread's next failure. Never NULL. */
CLG_API const char *clg_last_error(void);

#endif
