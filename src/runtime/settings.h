/* One backend or tuning file: its format, its rules about devices, and its parameters. */
#ifndef CLG_RUNTIME_SETTINGS_H
#define CLG_RUNTIME_SETTINGS_H

#include "runtime/parameters.h"

/* What one backend or tuning file says about a device. */
typedef struct {
    const clg_device *device;
    clg_table *table;
    const char *backend_name;   /* that a tuning file is laid over */
    const clg_options *options; /* for its log; may be NULL */
    bool found_by_itself;       /* so a later release may have written it, in words unknown here */
    bool hooks_allowed, tuned_for_another;
    long priority; /* of the best [match] section that holds; 0 if none does */
    struct {
        bool holds, tested;
        long priority;
    } rule; /* the [match] section being read */
} clg_reading;

/* Sets the file's parameters in `file->table`, and the rest of `file` to what it says. */
clg_status clg_read_settings(clg_reading *file, const char *name, const char *text, size_t length);
clg_status clg_read_settings_file(clg_reading *file, const char *path);

/* Tells the log, if there is one, that `what` is ignored and why. */
void clg_log_ignored(const clg_reading *file, const char *what, const char *why);

/* The failure, if any, for an errno value from reading a file of at most `limit` bytes. */
clg_status clg_refuse_unreadable(const char *path, int error, size_t limit);

#endif
