#include "runtime/backend.h"

#include "runtime/embedded.h"
#include "runtime/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_HOOK_BYTES = 1 << 20, MAX_PATH = 4096 };

static const char *const hook_files[CLG_HOOK_COUNT] = {"atomics.cl", "memory.cl"};

/* Whether `file` is a built-in backend's table, and if so the backend's name. */
static bool backend_name(const clg_embedded_file *file, char name[64]) {
    int end = 0;
    return sscanf(file->path, "backends/%63[^/]/backend.ini%n", name, &end) == 1 && end > 0;
}

clg_status clg_detect_backend(const clg_device *device, char *name, size_t size) {
    clg_table unused;
    clg_reading reader = {.device = device, .table = &unused};
    long best = 0;
    snprintf(name, size, "generic");
    for (const clg_embedded_file *file = clg_embedded_files; file->path; file++) {
        char candidate[64];
        if (!backend_name(file, candidate))
            continue;
        CLG_TRY(clg_read_settings(&reader, file->path, file->text, file->length));
        if (reader.priority > best) {
            best = reader.priority;
            snprintf(name, size, "%s", candidate);
        }
    }
    return CLG_OK;
}

static clg_status load_built_in(clg_backend *backend, clg_reading *reader, const char *wanted) {
    char name[64], path[128];
    const clg_embedded_file *file = clg_embedded_files;
    while (file->path && !(backend_name(file, name) && clg_same_text(name, wanted)))
        file++;
    if (!file->path) {
        clg_set_error("unknown backend \"%s\"; give a folder's path, such as ./%s, or one of:",
                      wanted, wanted);
        for (file = clg_embedded_files; file->path; file++)
            if (backend_name(file, name))
                clg_append_error(" %s", name);
        return CLG_ERROR_ARGUMENT;
    }
    snprintf(backend->name, sizeof backend->name, "%s", name);
    CLG_TRY(clg_read_settings(reader, file->path, file->text, file->length));
    for (int i = 0; i < CLG_HOOK_COUNT && reader->hooks_allowed; i++) {
        snprintf(path, sizeof path, "backends/%s/%s", name, hook_files[i]);
        const clg_embedded_file *hook = clg_embedded(path);
        if (hook)
            clg_text_add(&backend->hooks[i], hook->text, hook->length);
        CLG_TRY(clg_text_status(&backend->hooks[i]));
    }
    return CLG_OK;
}

static clg_status load_folder(clg_backend *backend, clg_reading *reader, const char *folder) {
    char path[MAX_PATH];
    snprintf(backend->name, sizeof backend->name, "%s", folder);
    snprintf(path, sizeof path, "%s/backend.ini", folder);
    CLG_TRY(clg_read_settings_file(reader, path));
    for (int i = 0; i < CLG_HOOK_COUNT && reader->hooks_allowed; i++) {
        snprintf(path, sizeof path, "%s/%s", folder, hook_files[i]);
        int error = clg_text_read_file(&backend->hooks[i], path, MAX_HOOK_BYTES);
        CLG_TRY(clg_refuse_unreadable(path, error == ENOENT ? 0 : error, MAX_HOOK_BYTES));
    }
    return CLG_OK;
}

static void find_tuning_paths(clg_backend *backend, const clg_device *device) {
    static const char endings[CLG_TUNING_FILES][8] = {".ini", ".2.ini"};
    char folder[sizeof *backend->tuning_paths - sizeof device->info.name - sizeof endings],
        name[sizeof device->info.name];
    clg_user_folder(folder, sizeof folder, "XDG_CONFIG_HOME", ".config");
    clg_slug(name, sizeof name, device->info.name);
    for (int i = 0; *folder && i < CLG_TUNING_FILES; i++)
        snprintf(backend->tuning_paths[i], sizeof *backend->tuning_paths, "%s/%s%s", folder, name,
                 endings[i]);
}

/* A file that the user did not name counts only if it was not tuned for something else. */
static clg_status load_if_fitting(clg_backend *backend, const clg_reading *reader, const char *path,
                                  const clg_embedded_file *built_in) {
    clg_table tuned = backend->table;
    clg_reading trial = *reader;
    trial.table = &tuned;
    trial.found_by_itself = !built_in;
    CLG_TRY(built_in ? clg_read_settings(&trial, path, built_in->text, built_in->length)
                     : clg_read_settings_file(&trial, path));
    if (trial.tuned_for_another)
        clg_log_ignored(reader, path, "is for another device or backend");
    else
        backend->table = tuned;
    return CLG_OK;
}

static clg_status load_tuning(clg_backend *backend, clg_reading *reader, const char *named) {
    find_tuning_paths(backend, reader->device);
    reader->backend_name = backend->name;
    const clg_embedded_file *built_in = clg_embedded("built-in tuning");
    if (built_in)
        CLG_TRY(load_if_fitting(backend, reader, built_in->path, built_in));
    if (named)
        return clg_same_text(named, "off") ? CLG_OK : clg_read_settings_file(reader, named);
    for (int i = 0; i < CLG_TUNING_FILES; i++)
        if (access(backend->tuning_paths[i], F_OK) == 0)
            CLG_TRY(load_if_fitting(backend, reader, backend->tuning_paths[i], NULL));
    return CLG_OK;
}

static bool is_folder(const char *name) {
    return strchr(name, '/') || *name == '.';
}

clg_status clg_load_backend(clg_backend *backend, const clg_device *device,
                            const clg_options *options) {
    clg_reading reader = {.device = device, .table = &backend->table, .options = options};
    CLG_TRY(load_built_in(backend, &reader, "generic"));

    char detected[64];
    const char *name = clg_setting(options->backend, "CLGEMS_BACKEND");
    if (!name) {
        CLG_TRY(clg_detect_backend(device, detected, sizeof detected));
        name = detected;
    }
    CLG_TRY(is_folder(name) ? load_folder(backend, &reader, name)
                            : load_built_in(backend, &reader, name));
    if (!reader.hooks_allowed)
        clg_table_distrust_driver(&backend->table);

    CLG_TRY(load_tuning(backend, &reader, clg_setting(options->tuning_file, "CLGEMS_TUNING")));
    if (options->tuning)
        CLG_TRY(
            clg_read_settings(&reader, "options.tuning", options->tuning, strlen(options->tuning)));
    clg_table_clamp(&backend->table, device);
    return CLG_OK;
}

void clg_free_backend(clg_backend *backend) {
    for (int i = 0; i < CLG_HOOK_COUNT; i++)
        clg_text_free(&backend->hooks[i]);
}

const char *clg_backend_hook(const clg_backend *backend, const char *path) {
    for (int i = 0; i < CLG_HOOK_COUNT; i++)
        if (strncmp(path, "hooks/", 6) == 0 && strcmp(path + 6, hook_files[i]) == 0)
            return backend->hooks[i].data;
    return NULL;
}
