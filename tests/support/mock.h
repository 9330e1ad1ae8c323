/* A driver with made-up devices, linked in place of OpenCL. It runs nothing, and aborts the
 * program at whatever OpenCL 1.2 forbids but PoCL lets pass, such as an empty launch. */
#ifndef CLG_TESTS_MOCK_H
#define CLG_TESTS_MOCK_H

#include <clgems/base.h>

/* Each has a platform to itself. A field left at zero gets an ordinary value. */
typedef struct {
    cl_device_type type;
    cl_uint vendor_id;
    const char *platform, *vendor, *name;
    size_t max_group, max_kernel_group;
    cl_ulong local_bytes, max_buffer_bytes;
    cl_uint compute_units, amd_wave;
    const char *extensions, *driver, *platform_version;
} mock_device;

void mock_install(int count, const mock_device *devices);

/* What a read of eight bytes gives. Any other read gives zeros. */
extern int64_t mock_read_value;

/* Of the latest program built from source, and the latest launch. */
extern char mock_source[1 << 17], mock_options[1024];
extern size_t mock_group, mock_groups;

#endif
