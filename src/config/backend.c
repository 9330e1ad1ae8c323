#include "config/backend.h"

#include "config/embedded.h"
#include "config/settings.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_HOOK_BYTES = 1 << 20, MAX_PATH = 4096 };

static const char *const hook_files[CLGI_HOOK_COUNT] = {"atomics.cl",  "memory.cl", "numbers.cl",
                                                        "compiler.cl", "math.cl",   "waves.cl"};

/* Whether `file` is a built-in backend's table, and if so the backend's name. */
static bool backend_name(const clgi_embedded_file *file, char name[64]) {
    int end = 0;
    return sscanf(file->path, "backends/%63[^/]/backend.ini%n", name, &end) == 1 && end > 0;
}

clg_status clgi_detect_backend(const clgi_device *device, char *name, size_t size) {
    clgi_reading reader = {.device = device};
    long best = 0;
    snprintf(name, size, "generic");
    for (const clgi_embedded_file *file = clgi_embedded_files; file->path; file++) {
        char candidate[64];
        if (!backend_name(file, candidate))
            continue;
        CLGI_TRY(clgi_read_settings(&reader, file->path, file->text, file->length));
        if (reader.priority > best) {
            best = reader.priority;
            snprintf(name, size, "%s", candidate);
        }
    }
    return CLG_OK;
}

static clg_status load_built_in(clgi_backend *backend, clgi_reading *reader, const char *wanted) {
    char name[64], path[128];
    const clgi_embedded_file *file = clgi_embedded_files;
    while (file->path && !(backend_name(file, name) && clgi_same_text(name, wanted)))
        file++;
    if (!file->path) {
        clgi_set_error("unknown backend \"%s\"; give a folder's path, such as ./%s, or one of:",
                       wanted, wanted);
        for (file = clgi_embedded_files; file->path; file++)
            if (backend_name(file, name))
                clgi_append_error(" %s", name);
        return CLG_ERROR_ARGUMENT;
    }
    snprintf(backend->name, sizeof backend->name, "%s", name);
    CLGI_TRY(clgi_read_settings(reader, file->path, file->text, file->length));
    for (int i = 0; i < CLGI_HOOK_COUNT && reader->hooks_allowed; i++) {
        snprintf(path, sizeof path, "backends/%s/%s", name, hook_files[i]);
        const clgi_embedded_file *hook = clgi_embedded(path);
        if (hook)
            clgi_text_add(&backend->hooks[i], hook->text, hook->length);
        CLGI_TRY(clgi_text_status(&backend->hooks[i]));
    }
    return CLG_OK;
}

static clg_status load_folder(clgi_backend *backend, clgi_reading *reader, const char *folder) {
    char path[MAX_PATH];
    snprintf(backend->name, sizeof backend->name, "%s", folder);
    snprintf(path, sizeof path, "%s/backend.ini", folder);
    CLGI_TRY(clgi_read_settings_file(reader, path));
    for (int i = 0; i < CLGI_HOOK_COUNT && reader->hooks_allowed; i++) {
        snprintf(path, sizeof path, "%s/%s", folder, hook_files[i]);
        int error = clgi_text_read_file(&backend->hooks[i], path, MAX_HOOK_BYTES);
        CLGI_TRY(clgi_refuse_unreadable(path, error == ENOENT ? 0 : error, MAX_HOOK_BYTES));
    }
    return CLG_OK;
}

static void find_tuning_paths(clgi_backend *backend, const clgi_device *device) {
    static const char endings[CLGI_TUNING_FILES][8] = {".ini", ".2.ini"};
    char folder[sizeof *backend->tuning_paths - sizeof device->info.name - sizeof endings],
        name[sizeof device->info.name];
    clgi_user_folder(folder, sizeof folder, CLGI_SETTINGS_FOLDER);
    clgi_slug(name, sizeof name, device->info.name);
    for (int i = 0; *folder && i < CLGI_TUNING_FILES; i++)
        snprintf(backend->tuning_paths[i], sizeof *backend->tuning_paths,
                 "%s" CLGI_SEPARATOR "%s%s", folder, name, endings[i]);
}

/* A file that the user did not name counts only if it was not tuned for something else. */
static clg_status load_if_fitting(clgi_backend *backend, const clgi_reading *reader,
                                  const char *path, const clgi_embedded_file *built_in) {
    clgi_parameters tuned = backend->parameters;
    clgi_reading trial = *reader;
    trial.parameters = &tuned;
    trial.found_by_itself = !built_in;
    CLGI_TRY(built_in ? clgi_read_settings(&trial, path, built_in->text, built_in->length)
                      : clgi_read_settings_file(&trial, path));
    if (trial.tuned_for_another)
        clgi_log(reader->logger, "ignored %.800s, which is for another device or backend", path);
    else
        backend->parameters = tuned;
    return CLG_OK;
}

static clg_status load_tuning(clgi_backend *backend, clgi_reading *reader, const char *named) {
    find_tuning_paths(backend, reader->device);
    reader->backend_name = backend->name;
    const clgi_embedded_file *built_in = clgi_embedded("built-in tuning");
    if (built_in)
        CLGI_TRY(load_if_fitting(backend, reader, built_in->path, built_in));
    if (named)
        return clgi_same_text(named, "off") ? CLG_OK : clgi_read_settings_file(reader, named);
    for (int i = 0; i < CLGI_TUNING_FILES; i++)
        if (clgi_kind_of_file(backend->tuning_paths[i]) != CLGI_NO_FILE)
            CLGI_TRY(load_if_fitting(backend, reader, backend->tuning_paths[i], NULL));
    return CLG_OK;
}

clg_status clgi_load_backend(clgi_backend *backend, const clgi_device *device,
                             const clg_options *options, clgi_logger logger) {
    clgi_reading reader = {.device = device, .parameters = &backend->parameters, .logger = logger};
    CLGI_TRY(load_built_in(backend, &reader, "generic"));

    char detected[64];
    const char *name = clgi_setting(options->backend, "CLGEMS_BACKEND");
    if (!name) {
        CLGI_TRY(clgi_detect_backend(device, detected, sizeof detected));
        name = detected;
    }
    CLGI_TRY(clgi_is_path(name) ? load_folder(backend, &reader, name)
                                : load_built_in(backend, &reader, name));
    if (!reader.hooks_allowed)
        clgi_distrust_driver(&backend->parameters);

    CLGI_TRY(load_tuning(backend, &reader, clgi_setting(options->tuning_file, "CLGEMS_TUNING")));
    if (options->tuning)
        CLGI_TRY(clgi_read_settings(&reader, "options.tuning", options->tuning,
                                    strlen(options->tuning)));
    clgi_fit_common(&backend->parameters, device);
    clgi_fit_sets(&backend->parameters);
    return CLG_OK;
}

void clgi_free_backend(clgi_backend *backend) {
    for (int i = 0; i < CLGI_HOOK_COUNT; i++)
        clgi_text_free(&backend->hooks[i]);
}

const char *clgi_backend_hook(const clgi_backend *backend, const char *path) {
    for (int i = 0; i < CLGI_HOOK_COUNT; i++)
        if (strncmp(path, "hooks/", 6) == 0 && strcmp(path + 6, hook_files[i]) == 0)
            return backend->hooks[i].data;
    return NULL;
}
