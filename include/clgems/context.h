/* Contexts: opening, waiting, modes, events, counters and the backend's parameters.
 * Any thread may use a context at any time, except during clg_close. */
#ifndef CLGEMS_CONTEXT_H
#define CLGEMS_CONTEXT_H

#include "device.h"

typedef enum clg_switch { CLG_DEFAULT = 0, CLG_ON = 1, CLG_OFF = 2 } clg_switch;

/* Receives one line without its newline, on the thread that made the call. */
typedef void (*clg_log_function)(void *data, const char *line);

/* Asked every 10 ms or so by a thread that waits for the device: whether to give the wait up. */
typedef bool (*clg_interrupt_function)(void *data);

/* Called before a program is compiled, which may take a second, on the thread that needs it. */
typedef void (*clg_compile_function)(void *data);

/* Start from clg_options options = {.size = sizeof options};
 * A zero field means the default, and a set one beats the environment. On Windows, paths are UTF-8.
 */
typedef struct clg_options {
    size_t size;
    const char *device;       /* as in clg_device_find (CLGEMS_DEVICE) */
    cl_command_queue queue;   /* your queue, in or out of order, in place of `device`; retained */
    const char *backend;      /* a backend's name or folder (CLGEMS_BACKEND) */
    const char *tuning_file;  /* laid over the backend, or "off" for none (CLGEMS_TUNING) */
    const char *tuning;       /* lines like "take.strategy = staged", laid over all the rest */
    const char *cache_dir;    /* the program cache, or "off" (CLGEMS_CACHE_DIR) */
    uint64_t pool_limit;      /* most idle bytes kept for reuse; default: 1/4 of device memory */
    clg_switch deterministic; /* the same bits on every run (CLGEMS_DETERMINISTIC) */
    clg_switch checked;       /* a bad index fails the call itself (CLGEMS_CHECKED) */
    clg_log_function log;     /* a line per call and per program (CLGEMS_LOG=debug: to stderr) */
    void *log_data;
    uint64_t cache_limit;               /* bytes on disk; default: 512 MiB (CLGEMS_CACHE_LIMIT) */
    clg_interrupt_function interrupted; /* makes waits interruptible, as by Ctrl-C */
    void *interrupt_data;
    const char *dump_dir; /* gets each program's source and options, or "off" (CLGEMS_DUMP_DIR) */
    clg_compile_function compiling; /* lets you tell your user why a call is slow */
    void *compiling_data;
    const char *profile; /* a file for a trace that Perfetto opens, or "off" (CLGEMS_PROFILE) */
} clg_options;

/* `options` may be NULL. On failure `*ctx` is NULL. */
CLG_API clg_status clg_open(clg_context **ctx, const clg_options *options);

/* Waits for the context's own queue, but not for yours, and frees it. Tensors may be released
 * afterwards. NULL is ignored. */
CLG_API void clg_close(clg_context *ctx);

/* Waits for all queued work. Once a kernel has met a bad index, this and clg_download do their
 * work and return CLG_ERROR_INDEX for the first such index, until clg_clear_error. Once a command
 * has failed on the device, every call that waits fails too: until then, or for as long as the
 * driver says so. */
CLG_API clg_status clg_sync(clg_context *ctx);
/* Forgets any index error from the work queued so far, and any failure of a finished command. */
CLG_API void clg_clear_error(clg_context *ctx);

/* Keeps the index errors of some calls apart from the rest, such as those of one thread. */
typedef struct clg_error_scope clg_error_scope;

CLG_API clg_status clg_open_error_scope(clg_context *ctx, clg_error_scope **scope);
/* This thread leaves it, and no other may be in it. This is safe after clg_close, and NULL is
 * ignored. */
CLG_API void clg_close_error_scope(clg_error_scope *scope);
/* Puts this thread in `scope`, or in none for NULL, and returns the one that it was in. From then
 * on its calls on the scope's context report bad indices there, its clg_sync and clg_download look
 * for them there alone, and its clg_clear_error forgets those and nothing else. */
CLG_API clg_error_scope *clg_enter_error_scope(clg_error_scope *scope);

CLG_API void clg_set_deterministic(clg_context *ctx, bool on);
CLG_API bool clg_is_deterministic(const clg_context *ctx);
CLG_API void clg_set_checked(clg_context *ctx, bool on);
CLG_API bool clg_is_checked(const clg_context *ctx);

/* Borrowed handles, valid until clg_close. */
CLG_API cl_command_queue clg_context_queue(const clg_context *ctx);
CLG_API cl_context clg_context_opencl(const clg_context *ctx);
CLG_API clg_status clg_context_device(const clg_context *ctx, clg_device_info *info);

/* Makes all later work wait for `events`. The host does not wait. */
CLG_API clg_status clg_wait_events(clg_context *ctx, int count, const cl_event *events);
/* Gives an event that completes with all work queued so far. Release it with clReleaseEvent. */
CLG_API clg_status clg_record_event(clg_context *ctx, cl_event *event);

/* Totals since clg_open. Set `size` first. */
typedef struct clg_counters {
    size_t size;
    uint64_t compiles;         /* programs built from source */
    uint64_t cache_hits;       /* programs loaded from the disk cache */
    uint64_t launches;         /* kernels enqueued */
    uint64_t waits;            /* times that the host waited for the device */
    uint64_t pool_allocations; /* buffers asked of the driver */
    uint64_t pool_used_bytes;  /* now held by tensors and running calls */
    uint64_t pool_idle_bytes;  /* now kept for reuse */
    uint64_t pool_peak_bytes;  /* the most in use since clg_open or clg_trim */
} clg_counters;

CLG_API clg_status clg_get_counters(clg_context *ctx, clg_counters *counters);

/* One entry of the backend table, as it is in effect. Set `size` first. */
typedef struct clg_parameter {
    size_t size;
    char name[64];         /* "section.key" */
    char value[64];        /* as a tuning file would spell it */
    char allowed[128];     /* "a, b, c" for a choice; for a number, its range in words */
    char origin[320];      /* the file and line that set it, and any clamping to the device */
    bool in_first_release; /* whether release 0.1.0 knows this name and value */
} clg_parameter;

CLG_API int clg_parameter_count(void);
CLG_API clg_status clg_get_parameter(const clg_context *ctx, int number, clg_parameter *parameter);

/* Where a tuning file for this device is found by itself, whether or not there is one; empty if
 * there is no home folder. Valid until clg_close. Programs linked with release 0.1.0 read this file
 * too, and fail on what they do not know: write only parameters that are `in_first_release`. */
CLG_API const char *clg_tuning_path(const clg_context *ctx);
/* The same for the file that holds any other parameters, and is laid over that one. */
CLG_API const char *clg_second_tuning_path(const clg_context *ctx);

#endif
