/* One backend or tuning file: its format, its rules about devices, and its parameters. */
#ifndef CLGI_CONFIG_SETTINGS_H
#define CLGI_CONFIG_SETTINGS_H

#include "base/log.h"
#include "config/parameters.h"
#include "device/device.h"

/* What one backend or tuning file says about a device. */
typedef struct {
    const clgi_device *device;
    clgi_parameters *parameters; /* NULL to read only its rules about devices */
    const char *backend_name;    /* that a tuning file is laid over */
    clgi_logger logger;
    bool found_by_itself; /* so a later release may have written it, in words unknown here */
    bool hooks_allowed, tuned_for_another;
    long priority; /* of the best [match] section that holds; 0 if none does */
    struct {
        bool holds, tested;
        long priority;
    } rule; /* the [match] section being read */
} clgi_reading;

/* Sets the file's parameters in `file->parameters`, and the rest of `file` to what it says. */
clg_status clgi_read_settings(clgi_reading *file, const char *name, const char *text,
                              size_t length);
clg_status clgi_read_settings_file(clgi_reading *file, const char *path);

/* The failure, if any, for an errno value from reading a file of at most `limit` bytes. */
clg_status clgi_refuse_unreadable(const char *path, int error, size_t limit);

#endif
