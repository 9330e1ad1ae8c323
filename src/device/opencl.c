#include "device/opencl.h"

static const char *code_name(cl_int code) {
#define NAMED(code)                                                                                \
    case code:                                                                                     \
        return #code
    switch (code) {
        NAMED(CL_DEVICE_NOT_AVAILABLE);
        NAMED(CL_COMPILER_NOT_AVAILABLE);
        NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE);
        NAMED(CL_OUT_OF_RESOURCES);
        NAMED(CL_OUT_OF_HOST_MEMORY);
        NAMED(CL_BUILD_PROGRAM_FAILURE);
        NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
        NAMED(CL_INVALID_VALUE);
        NAMED(CL_INVALID_DEVICE);
        NAMED(CL_INVALID_CONTEXT);
        NAMED(CL_INVALID_COMMAND_QUEUE);
        NAMED(CL_INVALID_MEM_OBJECT);
        NAMED(CL_INVALID_ARG_SIZE);
        NAMED(CL_INVALID_KERNEL_ARGS);
        NAMED(CL_INVALID_WORK_GROUP_SIZE);
        NAMED(CL_INVALID_EVENT_WAIT_LIST);
        NAMED(CL_INVALID_OPERATION);
        NAMED(CL_INVALID_BUFFER_SIZE);
    default:
        return "an OpenCL error";
    }
#undef NAMED
}

bool clgi_is_memory_shortage(cl_int code) {
    return code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_RESOURCES ||
           code == CL_OUT_OF_HOST_MEMORY;
}

clg_status clgi_opencl_failure(cl_int code, const char *function) {
    /* Drivers also answer CL_OUT_OF_RESOURCES after a kernel has crashed. */
    bool memory = clgi_is_memory_shortage(code) && code != CL_OUT_OF_RESOURCES;
    return CLGI_FAIL(memory ? CLG_ERROR_MEMORY : CLG_ERROR_OPENCL, "%s%s failed with %s (%d)",
                     memory ? "out of memory: " : "", function, code_name(code), code);
}

clg_status clgi_flushed_marker(cl_command_queue queue, cl_event *event) {
    cl_event marker;
    CLGI_TRY_CL(clEnqueueMarkerWithWaitList, queue, 0, NULL, &marker);
    clg_status status = clgi_opencl(clFlush(queue), "clFlush");
    if (status == CLG_OK)
        *event = marker;
    else
        clReleaseEvent(marker);
    return status;
}

clg_status clgi_refuse_if_forked(void) {
    if (clgi_forked())
        return CLGI_FAIL(CLG_ERROR_UNSUPPORTED,
                         "this process is a fork of one that used OpenCL, and drivers do not "
                         "survive that; fork before the first use, or start a new program");
    return CLG_OK;
}

clg_status clgi_watch_for_fork(void) {
    clgi_notice_forks();
    return clgi_refuse_if_forked();
}
