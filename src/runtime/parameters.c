#include "runtime/parameters.h"

#include "runtime/vocabulary.h"
#include "support/integers.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t offset;
    const char *choices[8]; /* for a choice, whose value is its position here */
    int64_t lowest, highest;
    bool power_of_two;
} definition;

#define FIELD(field) .name = #field, .offset = offsetof(clg_parameters, field)
#define RANGE(low, high) .lowest = (low), .highest = (high)
#define POWERS(low, high) RANGE(low, high), .power_of_two = true
#define LARGE ((int64_t)1 << 30)

static const definition definitions[] = {
    {FIELD(device.float64), .choices = {"off", "auto"}},
    {FIELD(device.atomics64), .choices = {"off", "auto"}},
    {FIELD(device.wave), POWERS(1, 1024)},
    {FIELD(device.wave_query), RANGE(0, 0xffff)},
    {FIELD(launch.walk), .choices = {"interleaved", "contiguous"}},
    {FIELD(launch.group_size), POWERS(1, 1024)},
    {FIELD(launch.max_waves), POWERS(1, 1024)},
    {FIELD(launch.groups_per_unit), RANGE(1, 1024)},
    {FIELD(launch.max_groups), RANGE(1, 1 << 24)},
    {FIELD(launch.offsets), .choices = {"auto", "wide"}},
    {FIELD(launch.failures), .choices = {"events", "waits"}},
    {FIELD(launch.flush), .choices = {"off", "on"}},
    {FIELD(memory.vector_bytes), POWERS(1, 64)},
    {FIELD(memory.index_lanes), POWERS(1, 16)},
    {FIELD(memory.local_bytes), RANGE(256, 1 << 24)},
    {FIELD(memory.cache_bytes), RANGE(1, LARGE)},
    {FIELD(memory.stream_bytes), RANGE(0, LARGE)},
    {FIELD(memory.align_packs), RANGE(1, LARGE)},
    {FIELD(map.strategy), .choices = {"auto", "rows", "flat", "tiles", "overlap"}},
    {FIELD(map.items), RANGE(1, 1 << 16)},
    {FIELD(map.short_row_packs), RANGE(0, 64)},
    {FIELD(map.tile_size), POWERS(4, 128)},
    {FIELD(take.strategy), .choices = {"auto", "rows", "elements", "staged", "offsets", "panels"}},
    {FIELD(take.items), RANGE(1, 1 << 16)},
    {FIELD(take.stage_min_columns), RANGE(1, LARGE)},
    {FIELD(take.panel_min_bytes), RANGE(0, LARGE)},
    {FIELD(take.block), RANGE(1, 1 << 16)},
    {FIELD(take.offsets_bytes), RANGE(0, LARGE)},
    {FIELD(fold.strategy), .choices = {"auto", "rows", "flat"}},
    {FIELD(fold.items), RANGE(1, 1 << 16)},
    {FIELD(fold.short_row_packs), RANGE(0, 1024)},
    {FIELD(accumulate.strategy),
     .choices = {"auto", "atomic", "owner", "table", "grouped", "sparse", "tiles"}},
    {FIELD(accumulate.items), RANGE(1, 1 << 16)},
    {FIELD(accumulate.small_elements), RANGE(0, LARGE)},
    {FIELD(accumulate.grouped_min_bytes), RANGE(1, LARGE)},
    {FIELD(accumulate.sparse_ratio), RANGE(1, LARGE)},
    {FIELD(accumulate.table_bytes), RANGE(256, 1 << 24)},
    {FIELD(accumulate.table_rereads), RANGE(1, 1024)},
    {FIELD(accumulate.table_min_elements), RANGE(1, LARGE)},
    {FIELD(accumulate.table_chunk), POWERS(16, 1 << 24)},
    {FIELD(accumulate.owner_min_lines), RANGE(1, LARGE)},
    {FIELD(accumulate.atomics), .choices = {"off", "on"}},
    {FIELD(accumulate.group_chunk), POWERS(2, 1 << 16)},
    {FIELD(accumulate.rows_ahead), RANGE(1, 16)},
    {FIELD(accumulate.sort_bits), RANGE(1, 16)},
    {FIELD(accumulate.sort_tile), POWERS(16, 1 << 24)},
    {FIELD(accumulate.tile_groups), RANGE(1, 1 << 16)},
    {FIELD(accumulate.tile_columns), POWERS(1, 1 << 14)},
    {FIELD(scan.strategy), .choices = {"auto", "chunks", "lines"}},
    {FIELD(scan.chunk), POWERS(16, 1 << 24)},
    {FIELD(scan.lines_min), RANGE(1, LARGE)},
    {FIELD(expand.strategy), .choices = {"staged", "serial"}},
    {FIELD(expand.tile), POWERS(16, 1 << 14)},
    {FIELD(expand.mask_tile), POWERS(16, 1 << 14)},
    {FIELD(expand.piece), POWERS(16, 1 << 24)},
    {FIELD(expand.window), POWERS(32, 1 << 15)},
    {FIELD(expand.fused_block), RANGE(0, 1 << 20)},
};
_Static_assert(CLG_COUNT(definitions) == CLG_PARAMETER_COUNT, "a parameter lacks its definition");

int clg_parameter_count(void) {
    return CLG_PARAMETER_COUNT;
}

static void describe_allowed(const definition *known, char *text, size_t size) {
    if (!known->choices[0])
        snprintf(text, size, "a %s from %" PRId64 " to %" PRId64,
                 known->power_of_two ? "power of two" : "whole number", known->lowest,
                 known->highest);
    for (size_t i = 0, used = 0; known->choices[i]; i++)
        used +=
            (size_t)snprintf(text + used, size - used, "%s%s", i ? ", " : "", known->choices[i]);
}

static bool parse_value(const definition *known, const char *text, int64_t *value) {
    for (*value = 0; known->choices[*value]; ++*value)
        if (clg_same_text(text, known->choices[*value]))
            return true;
    if (known->choices[0])
        return false;
    char *end;
    *value = strtoll(text, &end, clg_contains_text(text, "0x") ? 16 : 10);
    return end != text && !*end && *value >= known->lowest && *value <= known->highest &&
           (!known->power_of_two || *value == clg_floor_pow2(*value));
}

static bool in_section(const char *name, const char *section, size_t length) {
    return strncmp(name, section, length) == 0 && name[length] == '.';
}

static bool is_section(const char *section, size_t length) {
    for (int i = 0; i < CLG_PARAMETER_COUNT; i++)
        if (in_section(definitions[i].name, section, length))
            return true;
    return false;
}

/* Names the keys of the entry's section, or the sections if that is the unknown part. */
static clg_status refuse_unknown(const clg_ini_entry *entry) {
    size_t length = strcspn(entry->name, ".");
    bool list_keys = is_section(entry->name, length);
    clg_set_error("unknown %s \"%s\"; the %s are:", entry->value ? "key" : "section", entry->name,
                  list_keys ? "keys there" : "sections");
    for (int i = 0; i < CLG_PARAMETER_COUNT; i++) {
        const char *name = definitions[i].name;
        size_t own = strcspn(name, ".");
        if (list_keys && in_section(name, entry->name, length))
            clg_append_error(" %s", name + own + 1);
        else if (!list_keys && (i == 0 || !in_section(definitions[i - 1].name, name, own)))
            clg_append_error(" [%.*s]", (int)own, name);
    }
    return CLG_ERROR_ARGUMENT;
}

static char *origin_of(clg_table *table, const int64_t *value) {
    return table->origins[((const char *)value - (const char *)&table->values) / sizeof *value];
}

static const definition *definition_of(const char *name) {
    for (const definition *known = definitions; known < definitions + CLG_PARAMETER_COUNT; known++)
        if (strcmp(known->name, name) == 0)
            return known;
    return NULL;
}

bool clg_table_knows(const clg_ini_entry *entry) {
    if (!entry->value)
        return is_section(entry->name, strlen(entry->name));
    const definition *known = definition_of(entry->name);
    int64_t unused;
    return known && (!known->choices[0] || parse_value(known, entry->value, &unused));
}

clg_status clg_table_set(clg_table *table, const clg_ini_entry *entry) {
    if (!entry->value)
        return clg_table_knows(entry) ? CLG_OK : refuse_unknown(entry);
    const definition *known = definition_of(entry->name);
    if (!known)
        return refuse_unknown(entry);
    int64_t value, *field = (int64_t *)((char *)&table->values + known->offset);
    if (!parse_value(known, entry->value, &value)) {
        char allowed[128];
        describe_allowed(known, allowed, sizeof allowed);
        return CLG_FAIL(CLG_ERROR_ARGUMENT, "%s is \"%s\"; allowed: %s", known->name, entry->value,
                        allowed);
    }
    *field = value;
    snprintf(origin_of(table, field), sizeof table->origins[0], "%.255s", entry->where);
    return CLG_OK;
}

static void clamp(clg_table *table, int64_t *value, int64_t low, int64_t high) {
    int64_t clamped = clg_clamp(*value, low, high);
    char *origin = origin_of(table, value);
    if (clamped != *value && !strstr(origin, ", clamped")) {
        size_t used = strlen(origin);
        snprintf(origin + used, sizeof table->origins[0] - used, ", clamped to fit the device");
    }
    *value = clamped;
}

void clg_table_distrust_driver(clg_table *table) {
    clamp(table, &table->values.launch.failures, CLG_FAILURES_IN_EVENTS, CLG_FAILURES_IN_EVENTS);
    clamp(table, &table->values.launch.flush, true, true);
}

void clg_table_clamp(clg_table *table, const clg_device *device) {
    clg_parameters *p = &table->values;
    clamp(table, &p->device.float64, 0, device->float64);
    clamp(table, &p->device.atomics64, 0, device->atomics64);

    cl_uint wave = clg_ask_wave(device, (cl_uint)p->device.wave_query);
    if (wave) {
        p->device.wave = clg_floor_pow2(wave);
        snprintf(origin_of(table, &p->device.wave), sizeof table->origins[0], "the device");
    }
    clamp(table, &p->launch.group_size, p->launch.walk ? 1 : p->device.wave,
          p->device.wave * p->launch.max_waves);

    /* Beside the budget, a kernel may use 10 bytes per work-item for prefix sums, and a driver a
     * little for itself. */
    int64_t local = clg_max(device->local_bytes, 1024);
    clamp(
        table, &p->launch.group_size, 1,
        clg_floor_pow2(clg_min(device->max_group, clg_min(local / 32, p->memory.local_bytes / 8))));
    int64_t group = p->launch.group_size;
    clamp(table, &p->memory.local_bytes, 256, local - 10 * group - 128);
    local = p->memory.local_bytes;

    int64_t tile = p->map.tile_size;
    while (tile * (tile + 1) * 8 > local)
        tile /= 2;
    clamp(table, &p->map.tile_size, 4, tile);
    clamp(table, &p->accumulate.table_bytes, 256, local);
    clamp(table, &p->accumulate.tile_columns, 1, clg_floor_pow2(local / 8));
    int64_t bytes_per_digit = group == 1 ? 4 : 4 * (1 + clg_divide_up(group, 32));
    clamp(table, &p->accumulate.sort_bits, 1, clg_bit_width(local / bytes_per_digit) - 1);
    /* A work-item keeps its share of a tile in registers. */
    int64_t largest_tile = p->expand.strategy == CLG_EXPAND_STAGED ? 16 * group : INT64_MAX;
    clamp(table, &p->expand.tile, group, largest_tile);
    clamp(table, &p->expand.mask_tile, group, largest_tile);
    clamp(table, &p->expand.window, 32, clg_floor_pow2(local * 4 / 9));
}

void clg_table_describe(const clg_table *table, int number, clg_parameter *parameter) {
    const definition *known = &definitions[number];
    int64_t value = *(const int64_t *)((const char *)&table->values + known->offset);
    snprintf(parameter->name, sizeof parameter->name, "%s", known->name);
    if (known->choices[0])
        snprintf(parameter->value, sizeof parameter->value, "%s", known->choices[value]);
    else
        snprintf(parameter->value, sizeof parameter->value, "%" PRId64, value);
    describe_allowed(known, parameter->allowed, sizeof parameter->allowed);
    memcpy(parameter->origin, table->origins[known->offset / sizeof value],
           sizeof parameter->origin);
    parameter->in_first_release =
        clg_look_up_word(parameter->name, parameter->value) == CLG_IN_FIRST_RELEASE;
}
