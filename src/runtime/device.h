/* What the library asks of a device, and how one is chosen. */
#ifndef CLG_RUNTIME_DEVICE_H
#define CLG_RUNTIME_DEVICE_H

#include <clgems/device.h>

/* What OpenCL's full profile promises for a kernel's arguments. */
enum { CLG_USUAL_ARGUMENT_BYTES = 1024 };

typedef struct {
    clg_device_info info;
    cl_platform_id platform;
    cl_uint vendor_id;
    char version[256], platform_version[256];
    int64_t max_group;   /* work-items per work-group */
    int64_t local_bytes; /* per work-group */
    uint64_t max_buffer_bytes;
    size_t max_argument_bytes;
    bool float64, atomics64;
    bool rounds_division; /* correctly, for float32, if a build asks for it */
    bool integrated;      /* its memory is the host's */
} clg_device;

/* Fills in everything but the numbers and the backend. A device that answers but lacks something is
 * no failure: `info.problem` says what it lacks. */
clg_status clg_query_device(cl_device_id id, clg_device *device);

/* The device's answer to a vendor's query for its wave width; 0 if it has none, or for query 0. */
cl_uint clg_ask_wave(const clg_device *device, cl_uint query);

/* `selector` is as in clg_device_find. */
clg_status clg_select_device(const char *selector, clg_device *device);

/* The same for a device that the caller has already chosen. */
clg_status clg_identify_device(cl_device_id id, clg_device *device);

#endif
