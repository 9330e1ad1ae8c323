#include "exec/trace.h"

#include "base/integers.h"
#include "base/json.h"
#include "platform/platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

#define ENDING "\n]}\n"
enum { ENDING_BYTES = sizeof ENDING - 1, HEADING_ROOM = 256 };

/* Set when the first trace is opened. Together they tell this process's files from any other's. */
static unsigned long process;
static int64_t time_zero;

/* It ends with an event, so that every other can start with a comma. */
static void make_heading(char heading[HEADING_ROOM]) {
    if (!process) {
        process = clgi_process_id();
        time_zero = clgi_nanoseconds();
    }
    snprintf(heading, HEADING_ROOM,
             "{\"otherData\":{\"clgems\":\"%s\",\"time_zero\":\"%" PRId64 "\"},\"traceEvents\":[\n"
             "{\"ph\":\"M\",\"name\":\"process_name\",\"pid\":%lu,\"tid\":0,"
             "\"args\":{\"name\":\"clgems\"}}",
             clg_version(), time_zero, process);
}

/* Without a buffer, nothing is left over for a failed write or a forked child to write later. */
static FILE *open_unbuffered(const char *path, const char *mode) {
    FILE *file = clgi_open_file(path, mode);
    if (file)
        setvbuf(file, NULL, _IONBF, 0);
    return file;
}

static FILE *open_if_begun(const char *path, const char *heading) {
    char found[HEADING_ROOM];
    size_t length = strlen(heading);
    FILE *file = open_unbuffered(path, "r+b");
    if (!file || (fread(found, 1, length, file) == length && memcmp(found, heading, length) == 0))
        return file;
    fclose(file);
    return NULL;
}

clg_status clgi_open_trace(const char *path, FILE **file) {
    clgi_file_kind kind = clgi_kind_of_file(path);
    if (kind == CLGI_FOLDER || kind == CLGI_SPECIAL_FILE)
        return CLGI_FAIL(CLG_ERROR_FILE, "cannot write the profile %s: it is no plain file", path);
    char heading[HEADING_ROOM];
    make_heading(heading);
    *file = open_if_begun(path, heading);
    if (*file)
        return CLG_OK;
    *file = open_unbuffered(path, "wb");
    if (*file && fprintf(*file, "%s" ENDING, heading) >= 0)
        return CLG_OK;
    return CLGI_FAIL(CLG_ERROR_FILE, "cannot write the profile %s: %s", path, strerror(errno));
}

/* ISO C cannot shorten a file, so the bytes of a write that broke off become spaces. */
static void blank_out(FILE *file, const fpos_t *start, size_t written) {
    char spaces[512];
    memset(spaces, ' ', sizeof spaces);
    if (fsetpos(file, start) != 0)
        return;
    for (int64_t left = (int64_t)written - ENDING_BYTES; left > 0; left -= (int64_t)sizeof spaces)
        fwrite(spaces, 1, (size_t)clgi_min(left, sizeof spaces), file);
    fputs(ENDING, file);
}

int clgi_write_trace(FILE *file, const clgi_text *events) {
    fpos_t start;
    if (fseek(file, -ENDING_BYTES, SEEK_END) != 0 || fgetpos(file, &start) != 0)
        return errno;
    size_t written = fwrite(events->data, 1, events->length, file);
    if (written == events->length)
        written += fwrite(ENDING, 1, ENDING_BYTES, file);
    if (written == events->length + ENDING_BYTES)
        return 0;
    int error = errno ? errno : EIO;
    blank_out(file, &start, written);
    return error;
}

int clgi_new_track(void) {
    static atomic_int tracks;
    return ++tracks;
}

void clgi_name_track(clgi_text *events, int track, const char *name) {
    clgi_text_format(
        events,
        ",\n{\"ph\":\"M\",\"name\":\"thread_name\",\"pid\":%lu,\"tid\":%d,\"args\":{\"name\":",
        process, track);
    clgi_json_string(events, name);
    clgi_text_format(events, "}}");
}

/* Times are in microseconds. Printed as integers, they do not depend on the locale. */
void clgi_begin_slice(clgi_text *events, int track, const char *category, const char *name,
                      int64_t start, int64_t end) {
    int64_t since = clgi_max(start - time_zero, 0), length = clgi_max(end - start, 0);
    clgi_text_format(events,
                     ",\n{\"ph\":\"X\",\"cat\":\"%s\",\"pid\":%lu,\"tid\":%d,\"ts\":%" PRId64
                     ".%03d,\"dur\":%" PRId64 ".%03d,\"name\":",
                     category, process, track, since / 1000, (int)(since % 1000), length / 1000,
                     (int)(length % 1000));
    clgi_json_string(events, name);
}
