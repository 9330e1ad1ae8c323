#include "exec/record.h"

#include "base/json.h"
#include "exec/trace.h"
#include "platform/platform.h"
#include "tensor/layout.h"
#include "tensor/scalar.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_ITEMS = 64 };

/* Strings with commas between. Those past MOST_ITEMS are only counted. */
typedef struct {
    clgi_text items;
    int64_t count;
} list;

struct clgi_record {
    clgi_profile *profile;
    const char *name;
    uint64_t number;
    int64_t start;
    list operands, launches, transfers;
    clgi_text formula, builds;
    bool waited;
    clgi_record *outer; /* a callback may make a call within a call */
};

static CLGI_THREAD_LOCAL clgi_record *innermost;

static int own_track(void) {
    static CLGI_THREAD_LOCAL int track;
    if (!track)
        track = clgi_new_track();
    return track;
}

static void add_item(list *to, const char *item) {
    if (++to->count > MOST_ITEMS)
        return;
    if (to->count > 1)
        clgi_text_add(&to->items, ",", 1);
    clgi_json_string(&to->items, item);
}

/* Moves `part` to the end of `text`. */
static void append(clgi_text *text, clgi_text *part) {
    text->failed |= part->failed;
    if (part->length > 0)
        clgi_text_add(text, part->data, part->length);
    clgi_text_free(part);
}

static void append_list(clgi_text *text, const char *name, list *from) {
    if (from->count == 0)
        return;
    clgi_text_format(text, ",\"%s\":[", name);
    append(text, &from->items);
    if (from->count > MOST_ITEMS)
        clgi_text_format(text, ",\"and %" PRId64 " more\"", from->count - MOST_ITEMS);
    clgi_text_add(text, "]", 1);
}

clg_status clgi_record_begin(clgi_record **record, clgi_profile *profile, const char *name) {
    static _Atomic uint64_t calls;
    *record = malloc(sizeof **record);
    if (!*record)
        return CLGI_NO_HOST_MEMORY();
    **record = (clgi_record){.profile = profile,
                             .name = name,
                             .number = ++calls,
                             .start = clgi_nanoseconds(),
                             .outer = innermost};
    innermost = *record;
    return CLG_OK;
}

static void describe(clgi_text *events, clgi_record *record, clg_status status) {
    clgi_begin_slice(events, own_track(), "call", record->name, record->start, clgi_nanoseconds());
    if (record->launches.count + record->transfers.count > 0)
        clgi_text_format(events, ",\"bind_id\":\"0x%" PRIx64 "\",\"flow_out\":true",
                         record->number);
    clgi_text_format(events, ",\"args\":{\"number\":%" PRIu64 ",\"context\":%d", record->number,
                     clgi_profile_track(record->profile));
    append_list(events, "operands", &record->operands);
    append_list(events, "launches", &record->launches);
    append_list(events, "transfers", &record->transfers);
    append(events, &record->formula);
    if (status != CLG_OK) {
        clgi_text_format(events, ",\"error\":");
        clgi_json_string(events, clg_last_error());
    }
    clgi_text_format(events, "}}");
    append(events, &record->builds);
}

/* A call that only keeps books, such as clg_retain, is left out. */
void clgi_record_end(clgi_record *record, clg_status status) {
    innermost = record->outer;
    if (status != CLG_OK || record->waited || record->formula.data || record->builds.data ||
        record->operands.count + record->launches.count + record->transfers.count > 0) {
        clgi_text events = {0};
        describe(&events, record, status);
        clgi_profile_add(record->profile, &events, record->waited);
        clgi_text_free(&events);
    }
    free(record);
}

void clgi_record_operand(clgi_record *record, const char *name, const clg_tensor *tensor) {
    char item[128 + 2 * sizeof(clgi_shape_text)];
    bool is_dense = clg_is_contiguous(tensor);
    snprintf(item, sizeof item, "%.64s: %s %s%s%s", name, clg_dtype_name(tensor->dtype),
             clgi_is_number(tensor) ? "number" : CLGI_SHAPE(tensor), is_dense ? "" : ", strides ",
             is_dense ? "" : clgi_format_shape(tensor->rank, tensor->strides).text);
    add_item(&record->operands, item);
}

void clgi_record_formula(clgi_record *record, const char *body) {
    clgi_text_format(&record->formula, ",\"formula\":");
    clgi_json_string(&record->formula, body);
}

void clgi_record_build(clgi_record *record, const char *label, bool compiled, int64_t start) {
    clgi_begin_slice(&record->builds, own_track(), "program", compiled ? "compile" : "load", start,
                     clgi_nanoseconds());
    clgi_text_format(&record->builds, ",\"args\":{\"launch\":");
    clgi_json_string(&record->builds, label);
    clgi_text_format(&record->builds, "}}");
}

static clgi_record *record_on(const clgi_profile *profile) {
    return innermost && innermost->profile == profile ? innermost : NULL;
}

void clgi_record_command(clgi_profile *profile, clgi_command_facts *facts, cl_event event) {
    clgi_record *record = record_on(profile);
    if (record) {
        char item[sizeof facts->label + 48];
        if (facts->groups)
            snprintf(item, sizeof item, "%s %" PRId64 "x%" PRId64, facts->label, facts->groups,
                     facts->group_size);
        else
            snprintf(item, sizeof item, "%s %" PRIu64 " bytes", facts->label, facts->bytes);
        add_item(facts->groups ? &record->launches : &record->transfers, item);
        facts->call = record->name;
        facts->call_number = record->number;
    }
    if (event)
        clgi_profile_command(profile, facts, event);
}

void clgi_record_wait(clgi_profile *profile) {
    clgi_record *record = record_on(profile);
    if (record)
        record->waited = true;
    else
        clgi_profile_add(profile, &(clgi_text){0}, true);
}
