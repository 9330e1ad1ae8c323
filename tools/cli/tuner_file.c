#include "cli/files.h"
#include "cli/tuner.h"
#include "platform/platform.h"

#include <stdio.h>
#include <string.h>

typedef enum { ALL_PARAMETERS, OF_FIRST_RELEASE, ADDED_LATER } selection;

typedef struct {
    clg_context *tuned, *shipped;
    selection selected;
} contents;

/* Whether parameter `which` belongs in the file, and its tuned value. */
static bool is_written(const contents *c, int which, clg_parameter *ours) {
    clg_parameter theirs = {.size = sizeof theirs};
    *ours = theirs;
    clg_get_parameter(c->tuned, which, ours);
    clg_get_parameter(c->shipped, which, &theirs);
    selection own = ours->in_first_release ? OF_FIRST_RELEASE : ADDED_LATER;
    return strcmp(ours->value, theirs.value) != 0 &&
           (c->selected == ALL_PARAMETERS || c->selected == own);
}

static bool has_parameters(const contents *c) {
    clg_parameter parameter;
    for (int i = 0; i < clg_parameter_count(); i++)
        if (is_written(c, i, &parameter))
            return true;
    return false;
}

/* A value cannot hold the characters that start a comment. */
static void print_setting(FILE *file, const char *key, const char *value) {
    fprintf(file, "%s = ", key);
    for (; *value; value++)
        fputc(strchr("#;\r\n", *value) ? ' ' : *value, file);
    fputc('\n', file);
}

static void print_tuning(FILE *file, const contents *c) {
    clg_device_info device = {.size = sizeof device};
    clg_context_device(c->tuned, &device);
    fputs("# Written by clgems tune. `clgems info` lists all parameters.\nformat = 1\n\n[tuned]\n",
          file);
    print_setting(file, "device", device.name);
    print_setting(file, "backend", device.backend);
    print_setting(file, "driver", device.driver);

    char section[64] = "";
    for (int i = 0; i < clg_parameter_count(); i++) {
        clg_parameter ours;
        if (!is_written(c, i, &ours))
            continue;
        char *key = strchr(ours.name, '.');
        *key++ = '\0';
        if (strcmp(section, ours.name) != 0)
            fprintf(file, "\n[%s]\n", ours.name);
        memcpy(section, ours.name, sizeof section);
        print_setting(file, key, ours.value);
    }
}

static bool write_file(const char *path, const contents *c, bool first) {
    char place[CLGI_PATH_SIZE], draft[CLGI_PATH_SIZE + 32];
    FILE *file = NULL;
    if (prepare_place(path, place)) {
        snprintf(draft, sizeof draft, "%s.%lu", place, clgi_process_id());
        file = clgi_open_file(draft, "w");
    }
    if (file)
        print_tuning(file, c);
    if (file && fclose(file) == 0 && (!first || keep_earlier(place)) &&
        clgi_rename_file(draft, place))
        return true;
    print_write_failure("tune", path);
    if (file)
        clgi_delete_file(draft);
    return false;
}

static bool is_found_by_itself(const char *path, const clg_context *ctx) {
    char given[CLGI_PATH_SIZE], usual[CLGI_PATH_SIZE];
    return prepare_place(path, given) && clgi_follow_links(clg_tuning_path(ctx), usual) &&
           clgi_is_same_place(given, usual);
}

bool write_tuning(const char *path, clg_context *tuned, clg_context *shipped, bool first) {
    contents file = {.tuned = tuned, .shipped = shipped, .selected = ALL_PARAMETERS};
    if (!is_found_by_itself(path, tuned))
        return write_file(path, &file, first);
    file.selected = OF_FIRST_RELEASE;
    const char *second_path = clg_second_tuning_path(tuned);
    const contents second = {.tuned = tuned, .shipped = shipped, .selected = ADDED_LATER};
    bool needs_second = has_parameters(&second) || clgi_kind_of_file(second_path) != CLGI_NO_FILE;
    return write_file(path, &file, first) &&
           (!needs_second || write_file(second_path, &second, first));
}
