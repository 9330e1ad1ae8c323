#include "runtime/backend.h"

#include "runtime/embedded.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { FORMAT = 1, DEFAULT_PRIORITY = 50, MAX_HOOK_BYTES = 1 << 20, MAX_PATH = 4096 };

static const char *const hook_files[CLG_HOOK_COUNT] = {"atomics.cl", "memory.cl"};

/* What one backend or tuning file says about a device. */
typedef struct {
    const clg_device *device;
    clg_table *table;
    bool hooks_allowed;
    long priority; /* of the best [match] section that holds; 0 if none does */
    struct {
        bool holds, tested;
        long priority;
    } rule; /* the [match] section being read */
} reading;

cl_device_type clg_device_type_named(const char *word) {
    return clg_same_text(word, "gpu")           ? CL_DEVICE_TYPE_GPU
           : clg_same_text(word, "cpu")         ? CL_DEVICE_TYPE_CPU
           : clg_same_text(word, "accelerator") ? CL_DEVICE_TYPE_ACCELERATOR
                                                : 0;
}

static clg_status parse_number(const clg_ini_entry *entry, long long highest, long long *number) {
    char *end;
    *number = strtoll(entry->value, &end, clg_contains_text(entry->value, "0x") ? 16 : 10);
    CLG_REQUIRE(end != entry->value && !*end && *number >= 1 && *number <= highest,
                "%s is \"%s\"; allowed: a whole number from 1 to %lld", entry->name, entry->value,
                highest);
    return CLG_OK;
}

/* The keys that [match] and [hooks] share: each is a test of the device. */
static clg_status test_device(const clg_device *device, const clg_ini_entry *entry, bool *holds) {
    const char *key = strchr(entry->name, '.') + 1;
    if (strcmp(key, "type") == 0) {
        cl_device_type type = clg_device_type_named(entry->value);
        CLG_REQUIRE(type, "%s is \"%s\"; allowed: gpu, cpu, accelerator", entry->name, entry->value);
        *holds &= (device->info.type & type) != 0;
    } else if (strcmp(key, "vendor_id") == 0) {
        long long id;
        CLG_TRY(parse_number(entry, UINT32_MAX, &id));
        *holds &= device->vendor_id == id;
    } else {
        const char *text = strcmp(key, "vendor") == 0     ? device->info.vendor
                           : strcmp(key, "platform") == 0 ? device->info.platform
                           : strcmp(key, "name") == 0     ? device->info.name
                                                          : NULL;
        CLG_REQUIRE(text, "unknown key \"%s\"; the keys there are: type vendor_id vendor platform "
                          "name, and in [match] also priority", entry->name);
        *holds &= clg_contains_text(text, entry->value);
    }
    return CLG_OK;
}

static void end_rule(reading *file) {
    if (file->rule.tested && file->rule.holds && file->rule.priority > file->priority)
        file->priority = file->rule.priority;
    file->rule.holds = true;
    file->rule.tested = false;
    file->rule.priority = DEFAULT_PRIORITY;
}

static clg_status check_format(const clg_ini_entry *entry) {
    long long format;
    CLG_TRY(parse_number(entry, INT32_MAX, &format));
    CLG_REQUIRE(format <= FORMAT, "format %lld needs a later clgems; this one reads up to %d",
                format, FORMAT);
    return CLG_OK;
}

static clg_status read_entry(void *data, const clg_ini_entry *entry) {
    reading *file = data;
    const char *name = entry->name;
    if (!entry->value) {
        end_rule(file);
        bool ours = strcmp(name, "match") == 0 || strcmp(name, "hooks") == 0;
        return ours ? CLG_OK : clg_table_set(file->table, entry);
    }
    if (strcmp(name, "format") == 0)
        return check_format(entry);
    if (strcmp(name, "match.priority") == 0) {
        long long priority;
        CLG_TRY(parse_number(entry, 1000, &priority));
        file->rule.priority = (long)priority;
        return CLG_OK;
    }
    if (strncmp(name, "match.", 6) == 0) {
        file->rule.tested = true;
        return test_device(file->device, entry, &file->rule.holds);
    }
    if (strncmp(name, "hooks.", 6) == 0)
        return test_device(file->device, entry, &file->hooks_allowed);
    return clg_table_set(file->table, entry);
}

static clg_status read_text(reading *file, const char *name, const char *text, size_t length) {
    file->hooks_allowed = true;
    file->rule.tested = false;
    file->priority = 0;
    end_rule(file);
    CLG_TRY(clg_ini_parse(name, text, length, read_entry, file));
    end_rule(file);
    return CLG_OK;
}

static clg_status refuse_unreadable(const char *path, int error, size_t limit) {
    if (error == ENOMEM)
        return CLG_NO_HOST_MEMORY();
    CLG_REQUIRE(error != EFBIG, "%s is larger than %zu bytes", path, limit);
    CLG_REQUIRE(!error, "cannot read %s: %s", path, strerror(error));
    return CLG_OK;
}

static clg_status read_file(reading *file, const char *path) {
    clg_text text = {0};
    clg_status status = refuse_unreadable(path, clg_text_read_file(&text, path, CLG_INI_MAX_BYTES),
                                          CLG_INI_MAX_BYTES);
    if (status == CLG_OK)
        status = read_text(file, path, text.data, text.length);
    clg_text_free(&text);
    return status;
}

/* Whether `file` is a built-in backend's table, and if so the backend's name. */
static bool backend_name(const clg_embedded_file *file, char name[64]) {
    int end = 0;
    return sscanf(file->path, "backends/%63[^/]/backend.ini%n", name, &end) == 1 && end > 0;
}

clg_status clg_detect_backend(const clg_device *device, char *name, size_t size) {
    clg_table unused;
    reading reader = {.device = device, .table = &unused};
    long best = 0;
    snprintf(name, size, "generic");
    for (const clg_embedded_file *file = clg_embedded_files; file->path; file++) {
        char candidate[64];
        if (!backend_name(file, candidate))
            continue;
        CLG_TRY(read_text(&reader, file->path, file->text, strlen(file->text)));
        if (reader.priority > best) {
            best = reader.priority;
            snprintf(name, size, "%s", candidate);
        }
    }
    return CLG_OK;
}

static clg_status load_built_in(clg_backend *backend, reading *reader, const char *wanted) {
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
    CLG_TRY(read_text(reader, file->path, file->text, strlen(file->text)));
    for (int i = 0; i < CLG_HOOK_COUNT && reader->hooks_allowed; i++) {
        snprintf(path, sizeof path, "backends/%s/%s", name, hook_files[i]);
        const char *text = clg_embedded(path);
        if (text)
            clg_text_add(&backend->hooks[i], text, strlen(text));
        CLG_TRY(clg_text_status(&backend->hooks[i]));
    }
    return CLG_OK;
}

static clg_status load_folder(clg_backend *backend, reading *reader, const char *folder) {
    char path[MAX_PATH];
    snprintf(backend->name, sizeof backend->name, "%s", folder);
    snprintf(path, sizeof path, "%s/backend.ini", folder);
    CLG_TRY(read_file(reader, path));
    for (int i = 0; i < CLG_HOOK_COUNT && reader->hooks_allowed; i++) {
        snprintf(path, sizeof path, "%s/%s", folder, hook_files[i]);
        int error = clg_text_read_file(&backend->hooks[i], path, MAX_HOOK_BYTES);
        CLG_TRY(refuse_unreadable(path, error == ENOENT ? 0 : error, MAX_HOOK_BYTES));
    }
    return CLG_OK;
}

static bool is_folder(const char *name) {
    return strchr(name, '/') || *name == '.';
}

clg_status clg_load_backend(clg_backend *backend, const clg_device *device,
                            const clg_options *options) {
    reading reader = {.device = device, .table = &backend->table};
    CLG_TRY(load_built_in(backend, &reader, "generic"));

    char detected[64];
    const char *name = clg_setting(options->backend, "CLGEMS_BACKEND");
    if (!name) {
        CLG_TRY(clg_detect_backend(device, detected, sizeof detected));
        name = detected;
    }
    CLG_TRY(is_folder(name) ? load_folder(backend, &reader, name)
                            : load_built_in(backend, &reader, name));

    const char *tuning_file = clg_setting(options->tuning_file, "CLGEMS_TUNING");
    if (tuning_file)
        CLG_TRY(read_file(&reader, tuning_file));
    if (options->tuning)
        CLG_TRY(read_text(&reader, "options.tuning", options->tuning, strlen(options->tuning)));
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
