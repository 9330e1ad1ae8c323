/* The build wraps each function that a macro at the start of a line names here. */
#include "wrapped.h"

#include <errno.h>
#include <string.h>
#include <sys/types.h>

atomic_long held_blocks, held_objects;
atomic_bool keeps_objects;
void (*_Atomic before_build)(void), (*_Atomic before_write)(void);

static _Thread_local trouble plan;
static _Thread_local const char *failed;

void plan_trouble(trouble planned) {
    plan = planned;
    failed = NULL;
}

const char *end_trouble(void) {
    plan.failures = 0;
    return failed;
}

static bool fails(const char *function) {
    if (plan.failures == 0 || (plan.only && strcmp(plan.only, function) != 0) || plan.skipped-- > 0)
        return false;
    plan.failures--;
    failed = function;
    return true;
}

static void notify(void (*hook)(void)) {
    if (hook)
        hook();
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

/* A function that returns its error code, and if it succeeds takes `references`. */
#define CALL(name, references, parameters, arguments)                                              \
    WRAP(cl_int, name, parameters) {                                                               \
        cl_int code = fails(#name) ? plan.code : __real_##name arguments;                          \
        held_objects += code == CL_SUCCESS ? (references) : 0;                                     \
        return code;                                                                               \
    }
#define CREATE(name, type, parameters, arguments)                                                  \
    WRAP(type, name, parameters) {                                                                 \
        if (fails(#name)) {                                                                        \
            if (code)                                                                              \
                *code = plan.code;                                                                 \
            return NULL;                                                                           \
        }                                                                                          \
        type object = __real_##name arguments;                                                     \
        held_objects += object != NULL;                                                            \
        return object;                                                                             \
    }
#define RETAIN(name, type) CALL(name, 1, (type object), (object))
#define RELEASE(name, type)                                                                        \
    WRAP(cl_int, name, (type object)) {                                                            \
        held_objects--;                                                                            \
        return keeps_objects ? CL_SUCCESS : __real_##name(object);                                 \
    }
#define ANSWER cl_uint what, size_t size, void *answer, size_t *needed
#define INFO(name, type) CALL(name, 0, (type of, ANSWER), (of, what, size, answer, needed))
#define DEVICE_INFO(name, type)                                                                    \
    CALL(name, 0, (type of, cl_device_id id, ANSWER), (of, id, what, size, answer, needed))
#define EVENTS cl_uint count, const cl_event *events, cl_event *event
#define ENQUEUE(name, parameters, ...)                                                             \
    CALL(name, event != NULL, parameters, (__VA_ARGS__, count, events, event))

INFO(clGetPlatformInfo, cl_platform_id)
INFO(clGetDeviceInfo, cl_device_id)
INFO(clGetCommandQueueInfo, cl_command_queue)
INFO(clGetMemObjectInfo, cl_mem)
INFO(clGetProgramInfo, cl_program)
INFO(clGetEventInfo, cl_event)
INFO(clGetEventProfilingInfo, cl_event)
DEVICE_INFO(clGetProgramBuildInfo, cl_program)
DEVICE_INFO(clGetKernelWorkGroupInfo, cl_kernel)

RETAIN(clRetainContext, cl_context)
RETAIN(clRetainCommandQueue, cl_command_queue)
RETAIN(clRetainMemObject, cl_mem)
RETAIN(clRetainEvent, cl_event)
RELEASE(clReleaseContext, cl_context)
RELEASE(clReleaseCommandQueue, cl_command_queue)
RELEASE(clReleaseMemObject, cl_mem)
RELEASE(clReleaseProgram, cl_program)
RELEASE(clReleaseKernel, cl_kernel)
RELEASE(clReleaseEvent, cl_event)

typedef void(CL_CALLBACK *context_callback)(const char *, const void *, size_t, void *);
typedef void(CL_CALLBACK *build_callback)(cl_program, void *);

CREATE(clCreateContext, cl_context,
       (const cl_context_properties *properties, cl_uint count, const cl_device_id *ids,
        context_callback callback, void *data, cl_int *code),
       (properties, count, ids, callback, data, code))
CREATE(clCreateCommandQueue, cl_command_queue,
       (cl_context in, cl_device_id id, cl_command_queue_properties properties, cl_int *code),
       (in, id, properties, code))
CREATE(clCreateBuffer, cl_mem,
       (cl_context in, cl_mem_flags flags, size_t size, void *host, cl_int *code),
       (in, flags, size, host, code))
CREATE(clCreateProgramWithSource, cl_program,
       (cl_context in, cl_uint count, const char **texts, const size_t *sizes, cl_int *code),
       (in, count, texts, sizes, code))
CREATE(clCreateProgramWithBinary, cl_program,
       (cl_context in, cl_uint count, const cl_device_id *ids, const size_t *sizes,
        const unsigned char **binaries, cl_int *each, cl_int *code),
       (in, count, ids, sizes, binaries, each, code))
CREATE(clCreateKernel, cl_kernel, (cl_program program, const char *name, cl_int *code),
       (program, name, code))

CALL(clGetPlatformIDs, 0, (cl_uint room, cl_platform_id *ids, cl_uint *count), (room, ids, count))
CALL(clGetDeviceIDs, 0,
     (cl_platform_id of, cl_device_type type, cl_uint room, cl_device_id *ids, cl_uint *count),
     (of, type, room, ids, count))
CALL(clSetKernelArg, 0, (cl_kernel kernel, cl_uint number, size_t size, const void *value),
     (kernel, number, size, value))
CALL(clFlush, 0, (cl_command_queue queue), (queue))
CALL(clFinish, 0, (cl_command_queue queue), (queue))
ENQUEUE(clEnqueueBarrierWithWaitList, (cl_command_queue queue, EVENTS), queue)
ENQUEUE(clEnqueueMarkerWithWaitList, (cl_command_queue queue, EVENTS), queue)
ENQUEUE(clEnqueueReadBuffer,
        (cl_command_queue queue, cl_mem from, cl_bool wait, size_t at, size_t size, void *to,
         EVENTS),
        queue, from, wait, at, size, to)
ENQUEUE(clEnqueueWriteBuffer,
        (cl_command_queue queue, cl_mem to, cl_bool wait, size_t at, size_t size, const void *from,
         EVENTS),
        queue, to, wait, at, size, from)
ENQUEUE(clEnqueueNDRangeKernel,
        (cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t *first,
         const size_t *global, const size_t *local, EVENTS),
        queue, kernel, rank, first, global, local)

WRAP(void *, clEnqueueMapBuffer,
     (cl_command_queue queue, cl_mem of, cl_bool wait, cl_map_flags flags, size_t at, size_t size,
      EVENTS, cl_int *code)) {
    if (!fails("clEnqueueMapBuffer"))
        return __real_clEnqueueMapBuffer(queue, of, wait, flags, at, size, count, events, event,
                                         code);
    if (code)
        *code = plan.code;
    return NULL;
}

WRAP(cl_int, clBuildProgram,
     (cl_program program, cl_uint count, const cl_device_id *ids, const char *options,
      build_callback callback, void *data)) {
    notify(before_build);
    return fails("clBuildProgram")
               ? plan.code
               : __real_clBuildProgram(program, count, ids, options, callback, data);
}

static void *counted(void *block) {
    held_blocks += block != NULL;
    return block;
}

WRAP(void *, malloc, (size_t size)) {
    return fails("malloc") ? NULL : counted(__real_malloc(size));
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return fails("calloc") ? NULL : counted(__real_calloc(count, size));
}

WRAP(void *, realloc, (void *block, size_t size)) {
    if (fails("realloc"))
        return NULL;
    return block ? __real_realloc(block, size) : counted(__real_malloc(size));
}

WRAP(void, free, (void *block)) {
    held_blocks -= block != NULL;
    __real_free(block);
}

WRAP(ssize_t, write, (int file, const void *data, size_t size)) {
    notify(before_write);
    if (!fails("write"))
        return __real_write(file, data, size);
    errno = ENOSPC;
    return -1;
}
/* NOLINTEND(bugprone-reserved-identifier) */
