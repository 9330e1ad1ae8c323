#include "config/settings.h"

#include "base/text.h"
#include "config/vocabulary.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1, DEFAULT_PRIORITY = 50 };

static clg_status parse_number(const clgi_ini_entry *entry, long long highest, long long *number) {
    char *end;
    *number = strtoll(entry->value, &end, clgi_contains_text(entry->value, "0x") ? 16 : 10);
    CLGI_REQUIRE(end != entry->value && !*end && *number >= 1 && *number <= highest,
                 "%s is \"%s\"; allowed: a whole number from 1 to %lld", entry->name, entry->value,
                 highest);
    return CLG_OK;
}

static clg_status ignore(const clgi_reading *file, const clgi_ini_entry *entry, const char *why) {
    clgi_log(file->logger, "ignored %.400s: %.200s%s%.200s, which %s", entry->where, entry->name,
             entry->value ? " = " : "", entry->value ? entry->value : "", why);
    return CLG_OK;
}

static const char unknown_here[] = "this version does not know";

static clg_status unknown_key(const clgi_reading *file, const clgi_ini_entry *entry,
                              const char *keys) {
    CLGI_REQUIRE(file->found_by_itself, "unknown key \"%s\"; the keys there are: %s", entry->name,
                 keys);
    return ignore(file, entry, unknown_here);
}

static clg_status read_parameter(const clgi_reading *file, const clgi_ini_entry *entry) {
    if (!file->parameters)
        return CLG_OK;
    bool known = clgi_is_parameter(file->parameters, entry);
    if (!known && clgi_look_up_word(entry->name, entry->value) != CLGI_NEVER_KNOWN)
        return ignore(file, entry, "is retired");
    if (!known && file->found_by_itself)
        return ignore(file, entry, unknown_here);
    return clgi_set_parameter(file->parameters, entry);
}

/* The keys that [match] and [hooks] share: each is a test of the device. */
static clg_status test_device(const clgi_reading *file, const clgi_ini_entry *entry, bool *holds) {
    const clgi_device *device = file->device;
    const char *key = strchr(entry->name, '.') + 1;
    if (strcmp(key, "type") == 0) {
        cl_device_type type = clgi_device_type_named(entry->value);
        CLGI_REQUIRE(type, "%s is \"%s\"; allowed: gpu, cpu, accelerator", entry->name,
                     entry->value);
        *holds &= (device->info.type & type) != 0;
    } else if (strcmp(key, "vendor_id") == 0) {
        long long id;
        CLGI_TRY(parse_number(entry, UINT32_MAX, &id));
        *holds &= device->vendor_id == id;
    } else {
        const char *text = strcmp(key, "vendor") == 0     ? device->info.vendor
                           : strcmp(key, "platform") == 0 ? device->info.platform
                           : strcmp(key, "name") == 0     ? device->info.name
                                                          : NULL;
        if (!text)
            return unknown_key(file, entry,
                               "type vendor_id vendor platform name, and in [match] also priority");
        *holds &= clgi_contains_text(text, entry->value);
    }
    return CLG_OK;
}

static void end_rule(clgi_reading *file) {
    if (file->rule.tested && file->rule.holds && file->rule.priority > file->priority)
        file->priority = file->rule.priority;
    file->rule.holds = true;
    file->rule.tested = false;
    file->rule.priority = DEFAULT_PRIORITY;
}

static clg_status check_format(const clgi_ini_entry *entry) {
    long long format;
    CLGI_TRY(parse_number(entry, INT32_MAX, &format));
    CLGI_REQUIRE(format <= FORMAT, "format %lld needs a later clgems; this one reads up to %d",
                 format, FORMAT);
    return CLG_OK;
}

/* The [tuned] section. The driver is there for people: tuning outlasts an update. */
static clg_status read_origin(clgi_reading *file, const clgi_ini_entry *entry) {
    bool device = strcmp(entry->name, "tuned.device") == 0;
    if (strcmp(entry->name, "tuned.driver") == 0)
        return CLG_OK;
    if (!device && strcmp(entry->name, "tuned.backend") != 0)
        return unknown_key(file, entry, "device backend driver");
    char theirs[256], ours[256];
    clgi_slug(theirs, sizeof theirs, entry->value);
    clgi_slug(ours, sizeof ours,
              device               ? file->device->info.name
              : file->backend_name ? file->backend_name
                                   : "");
    file->tuned_for_another |= strcmp(theirs, ours) != 0;
    return CLG_OK;
}

static clg_status read_entry(void *data, const clgi_ini_entry *entry) {
    clgi_reading *file = data;
    const char *name = entry->name;
    if (!entry->value) {
        end_rule(file);
        bool ours =
            strcmp(name, "match") == 0 || strcmp(name, "hooks") == 0 || strcmp(name, "tuned") == 0;
        return ours ? CLG_OK : read_parameter(file, entry);
    }
    if (strcmp(name, "format") == 0)
        return check_format(entry);
    if (strcmp(name, "match.priority") == 0) {
        long long priority;
        CLGI_TRY(parse_number(entry, 1000, &priority));
        file->rule.priority = (long)priority;
        return CLG_OK;
    }
    if (strncmp(name, "match.", 6) == 0) {
        file->rule.tested = true;
        return test_device(file, entry, &file->rule.holds);
    }
    if (strncmp(name, "tuned.", 6) == 0)
        return read_origin(file, entry);
    if (strncmp(name, "hooks.", 6) == 0)
        return test_device(file, entry, &file->hooks_allowed);
    return read_parameter(file, entry);
}

clg_status clgi_read_settings(clgi_reading *file, const char *name, const char *text,
                              size_t length) {
    file->hooks_allowed = true;
    file->tuned_for_another = false;
    file->rule.tested = false;
    file->priority = 0;
    end_rule(file);
    CLGI_TRY(clgi_ini_parse(name, text, length, read_entry, file));
    end_rule(file);
    return CLG_OK;
}

clg_status clgi_refuse_unreadable(const char *path, int error, size_t limit) {
    if (error == ENOMEM)
        return CLGI_NO_HOST_MEMORY();
    CLGI_REQUIRE(error != EFBIG, "%s is larger than %zu bytes", path, limit);
    CLGI_REQUIRE(!error, "cannot read %s: %s", path, strerror(error));
    return CLG_OK;
}

clg_status clgi_read_settings_file(clgi_reading *file, const char *path) {
    clgi_text text = {0};
    clg_status status = clgi_refuse_unreadable(
        path, clgi_text_read_file(&text, path, CLGI_INI_MAX_BYTES), CLGI_INI_MAX_BYTES);
    if (status == CLG_OK)
        status = clgi_read_settings(file, path, text.data, text.length);
    clgi_text_free(&text);
    return status;
}
