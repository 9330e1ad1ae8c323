/* Finding a device's backend, and laying its files over one another. */
#ifndef CLG_RUNTIME_BACKEND_H
#define CLG_RUNTIME_BACKEND_H

#include "runtime/parameters.h"
#include "support/integers.h"
#include "support/text.h"

enum { CLG_HOOK_COUNT = 2, CLG_TUNING_FILES = 2 };

typedef struct {
    char name[256]; /* or the folder */
    clg_table table;
    char tuning_paths[CLG_TUNING_FILES][4096]; /* see clg_tuning_path */
    clg_text hooks[CLG_HOOK_COUNT]; /* where `data` is NULL, the file in cl/hooks/ stands */
} clg_backend;

/* The built-in backend whose match rule fits the device best. */
clg_status clg_detect_backend(const clg_device *device, char *name, size_t size);

/* Loads generic, the vendor's backend and the tuning, in that order, then clamps to the device.
 * `backend` starts zeroed; free it even after a failure. */
clg_status clg_load_backend(clg_backend *backend, const clg_device *device,
                            const clg_options *options);
void clg_free_backend(clg_backend *backend);

/* The backend's replacement for a file of cl/, such as "hooks/atomics.cl"; NULL if it has none. */
const char *clg_backend_hook(const clg_backend *backend, const char *path);

/* The type that "gpu", "cpu" or "accelerator" stands for; 0 for any other word. */
cl_device_type clg_device_type_named(const char *word);

#endif
