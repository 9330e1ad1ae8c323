/* A driver with made-up devices, linked in place of OpenCL. It runs nothing, and aborts the
 * program at whatever OpenCL 1.2 forbids but PoCL lets pass, such as an empty launch. */
#ifndef CLGI_TESTS_MOCK_H
#define CLGI_TESTS_MOCK_H

#include <clgems/base.h>

/* Each has a platform to itself. A field left at zero gets an ordinary value. */
typedef struct {
    cl_device_type type;
    cl_uint vendor_id;
    const char *platform, *vendor, *name;
    size_t max_group, max_kernel_group;
    cl_ulong local_bytes, max_buffer_bytes;
    cl_uint compute_units, amd_wave;
    cl_uint nvidia_generation;
    const char *binary; /* the text that follows the first byte of every program's */
    const char *extensions, *driver, *platform_version;
    const char *version, *language, *profile;
    size_t max_argument_bytes;
    cl_ulong memory_bytes; /* buffers get theirs at once, and give it back when their work ends */
    bool integrated, rounds_division, unavailable, no_compiler;
    cl_device_info unanswered; /* this query fails */
} mock_device;

void mock_install(int count, const mock_device *devices);

/* A large GPU with the published limits of "amd", "intel" or "nvidia". Aborts for any other name.
 * `wave` is the width that AMD's reports, in digits, or NULL. */
mock_device mock_gpu_of(const char *vendor, const char *wave);

/* What a read of eight bytes gives. Any other read gives zeros. */
extern int64_t mock_read_value;

/* The one queue that all devices share. Commands end at the next wait, unless they are polled. */
typedef struct {
    long queued, flushed, ended;  /* commands so far */
    long events;                  /* that are held now */
    long maps;                    /* likewise */
    cl_int next_failure;          /* if set, the next kernel ends so, and only its event says so */
    cl_int next_transfer_failure; /* likewise the next read or write */
    bool stalled;                 /* polling finds that nothing has ended */
} mock_queue_state;
extern mock_queue_state mock_queue;

/* Of the latest buffer. */
extern cl_mem_flags mock_buffer_flags;

/* Of the latest program built from source, and the latest launch. */
extern char mock_source[1 << 17], mock_options[1024];
extern size_t mock_group, mock_groups;

#endif
