#include "config/parameters.h"

#include "base/integers.h"
#include "base/text.h"
#include "config/vocabulary.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void clgi_add_parameters(clgi_parameters *parameters, const clgi_parameter_set *set) {
    assert(parameters->count + set->count <= CLGI_MAX_PARAMETERS);
    parameters->starts[parameters->set_count] = parameters->count;
    parameters->sets[parameters->set_count++] = set;
    for (const clgi_key *key = set->keys; key < set->keys + set->count; key++)
        parameters->keys[parameters->count + key->offset / sizeof(int64_t)] = key;
    parameters->count += set->count;
}

static void describe_allowed(const clgi_key *known, char *text, size_t size) {
    if (!known->choices[0])
        snprintf(text, size, "a %s from %" PRId64 " to %" PRId64,
                 known->power_of_two ? "power of two" : "whole number", known->lowest,
                 known->highest);
    for (size_t i = 0, used = 0; known->choices[i]; i++)
        used +=
            (size_t)snprintf(text + used, size - used, "%s%s", i ? ", " : "", known->choices[i]);
}

static bool parse_value(const clgi_key *known, const char *text, int64_t *value) {
    for (*value = 0; known->choices[*value]; ++*value)
        if (clgi_same_text(text, known->choices[*value]))
            return true;
    if (known->choices[0])
        return false;
    char *end;
    *value = strtoll(text, &end, clgi_contains_text(text, "0x") ? 16 : 10);
    return end != text && !*end && *value >= known->lowest && *value <= known->highest &&
           (!known->power_of_two || *value == clgi_floor_pow2(*value));
}

static bool in_section(const char *name, const char *section, size_t length) {
    return strncmp(name, section, length) == 0 && name[length] == '.';
}

static bool is_section(const clgi_parameters *parameters, const char *section, size_t length) {
    for (int i = 0; i < parameters->count; i++)
        if (in_section(parameters->keys[i]->name, section, length))
            return true;
    return false;
}

/* Names the keys of the entry's section, or the sections if that is the unknown part. */
static clg_status refuse_unknown(const clgi_parameters *parameters, const clgi_ini_entry *entry) {
    size_t length = strcspn(entry->name, ".");
    bool list_keys = is_section(parameters, entry->name, length);
    clgi_set_error("unknown %s \"%s\"; the %s are:", entry->value ? "key" : "section", entry->name,
                   list_keys ? "keys there" : "sections");
    for (int i = 0; i < parameters->count; i++) {
        const char *name = parameters->keys[i]->name;
        size_t own = strcspn(name, ".");
        if (list_keys && in_section(name, entry->name, length))
            clgi_append_error(" %s", name + own + 1);
        else if (!list_keys && (i == 0 || !in_section(parameters->keys[i - 1]->name, name, own)))
            clgi_append_error(" [%.*s]", (int)own, name);
    }
    return CLG_ERROR_ARGUMENT;
}

/* -1 if no parameter has that name. */
static int number_of(const clgi_parameters *parameters, const char *name) {
    for (int i = 0; i < parameters->count; i++)
        if (strcmp(parameters->keys[i]->name, name) == 0)
            return i;
    return -1;
}

bool clgi_is_parameter(const clgi_parameters *parameters, const clgi_ini_entry *entry) {
    if (!entry->value)
        return is_section(parameters, entry->name, strlen(entry->name));
    int number = number_of(parameters, entry->name);
    int64_t unused;
    return number >= 0 && (!parameters->keys[number]->choices[0] ||
                           parse_value(parameters->keys[number], entry->value, &unused));
}

clg_status clgi_set_parameter(clgi_parameters *parameters, const clgi_ini_entry *entry) {
    if (!entry->value)
        return clgi_is_parameter(parameters, entry) ? CLG_OK : refuse_unknown(parameters, entry);
    int number = number_of(parameters, entry->name);
    if (number < 0)
        return refuse_unknown(parameters, entry);
    const clgi_key *known = parameters->keys[number];
    int64_t value;
    if (!parse_value(known, entry->value, &value)) {
        char allowed[128];
        describe_allowed(known, allowed, sizeof allowed);
        return CLGI_FAIL(CLG_ERROR_ARGUMENT, "%s is \"%s\"; allowed: %s", known->name, entry->value,
                         allowed);
    }
    parameters->values[number] = value;
    snprintf(parameters->origins[number], sizeof *parameters->origins, "%.255s", entry->where);
    return CLG_OK;
}

void clgi_fit(clgi_parameters *parameters, int64_t *value, int64_t low, int64_t high) {
    int64_t clamped = clgi_clamp(*value, low, high);
    char *origin = parameters->origins[value - parameters->values];
    if (clamped != *value && !strstr(origin, ", clamped")) {
        size_t used = strlen(origin);
        snprintf(origin + used, sizeof *parameters->origins - used, ", clamped to fit the device");
    }
    *value = clamped;
}

void clgi_set_from_device(clgi_parameters *parameters, int64_t *value, int64_t answer) {
    *value = answer;
    snprintf(parameters->origins[value - parameters->values], sizeof *parameters->origins,
             "the device");
}

void clgi_fit_sets(clgi_parameters *parameters) {
    for (int i = 0; i < parameters->set_count; i++)
        if (parameters->sets[i]->fit)
            parameters->sets[i]->fit(parameters, &parameters->values[parameters->starts[i]]);
}

void clgi_describe_parameter(const clgi_parameters *parameters, int number,
                             clg_parameter *parameter) {
    const clgi_key *known = parameters->keys[number];
    int64_t value = parameters->values[number];
    snprintf(parameter->name, sizeof parameter->name, "%s", known->name);
    if (known->choices[0])
        snprintf(parameter->value, sizeof parameter->value, "%s", known->choices[value]);
    else
        snprintf(parameter->value, sizeof parameter->value, "%" PRId64, value);
    describe_allowed(known, parameter->allowed, sizeof parameter->allowed);
    memcpy(parameter->origin, parameters->origins[number], sizeof parameter->origin);
    parameter->in_first_release =
        clgi_look_up_word(parameter->name, parameter->value) == CLGI_IN_FIRST_RELEASE;
}
