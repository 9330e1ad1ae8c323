/* Finding a device's backend, and laying its files over one another. */
#ifndef CLGI_CONFIG_BACKEND_H
#define CLGI_CONFIG_BACKEND_H

#include "base/integers.h"
#include "base/log.h"
#include "base/text.h"
#include "config/common.h"

enum { CLGI_HOOK_COUNT = 6, CLGI_TUNING_FILES = 2 };

typedef struct {
    char name[256]; /* or the folder */
    clgi_parameters parameters;
    char tuning_paths[CLGI_TUNING_FILES][4096]; /* see clg_tuning_path */
    clgi_text hooks[CLGI_HOOK_COUNT]; /* where `data` is NULL, the file in cl/hooks/ stands */
} clgi_backend;

/* The built-in backend whose match rule fits the device best. */
clg_status clgi_detect_backend(const clgi_device *device, char *name, size_t size);

/* Loads generic, the vendor's backend and the tuning, in that order, then clamps to the device.
 * `backend` starts zeroed but for its sets of parameters; free it even after a failure. */
clg_status clgi_load_backend(clgi_backend *backend, const clgi_device *device,
                             const clg_options *options, clgi_logger logger);
void clgi_free_backend(clgi_backend *backend);

/* The backend's replacement for a file of cl/, such as "hooks/atomics.cl"; NULL if it has none. */
const char *clgi_backend_hook(const clgi_backend *backend, const char *path);

#endif
