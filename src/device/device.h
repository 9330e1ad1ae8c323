/* What the library asks of a device, and how one is chosen. */
#ifndef CLGI_DEVICE_DEVICE_H
#define CLGI_DEVICE_DEVICE_H

#include <clgems/device.h>

/* What OpenCL's full profile promises for a kernel's arguments. */
enum { CLGI_USUAL_ARGUMENT_BYTES = 1024 };

typedef struct {
    clg_device_info info;
    cl_platform_id platform;
    cl_uint vendor_id;
    char version[256], platform_version[256];
    int64_t max_group, max_group_height; /* work-items per work-group, and in its dimension 1 */
    int64_t local_bytes;                 /* per work-group */
    uint64_t max_buffer_bytes;
    size_t max_argument_bytes;
    bool float64, atomics64;
    bool rounds_division; /* correctly, for float32, if a build asks for it */
    bool integrated;      /* its memory is the host's */
} clgi_device;

/* Fills in everything but the numbers and the backend. A device that answers but lacks something is
 * no failure: `info.problem` says what it lacks. */
clg_status clgi_query_device(cl_device_id id, clgi_device *device);

/* The device's answer to a vendor's query for a number up to 1,024, such as its wave width; 0 if it
 * has none, or for query 0. */
cl_uint clgi_ask_number(const clgi_device *device, cl_uint query);

/* `selector` is as in clg_device_find. */
clg_status clgi_select_device(const char *selector, clgi_device *device);

/* Device `number` of the list of all, even if it cannot be used. */
clg_status clgi_numbered_device(int number, clgi_device *device);

/* The type that "gpu", "cpu" or "accelerator" stands for; 0 for any other word. */
cl_device_type clgi_device_type_named(const char *word);

/* Describes a device that the caller has already chosen. */
clg_status clgi_identify_device(cl_device_id id, clgi_device *device);

#endif
