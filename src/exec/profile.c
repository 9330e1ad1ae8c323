#include "exec/profile.h"

#include "exec/trace.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Events are kept back, since a write for each call would slow down what is being measured. */
enum { MOST_KEPT_BYTES = 1 << 16, LONGEST_KEPT = CLGI_SECOND };

struct clgi_profile {
    char path[CLGI_PATH_SIZE];
    FILE *file;
    clgi_timeline timeline;
    clgi_text kept;
    int64_t written_at;
    int error; /* the errno value that stopped it */
    bool told_of_error;
    clgi_profile *next;
};

/* One lock guards all profiles, since they may share a file. */
static clgi_mutex lock = CLGI_MUTEX_INITIALIZER;
static clgi_profile *open_profiles;

static void write_kept(clgi_profile *profile) {
    if (!profile->error && profile->kept.failed)
        profile->error = ENOMEM;
    if (!profile->error && profile->kept.length > 0)
        profile->error = clgi_write_trace(profile->file, &profile->kept);
    profile->kept.length = 0;
    profile->written_at = clgi_nanoseconds();
}

/* The driver may be gone by now, so it is not asked about the last commands. */
static void write_at_exit(void) {
    if (clgi_forked())
        return;
    clgi_lock(&lock);
    for (clgi_profile *profile = open_profiles; profile; profile = profile->next)
        write_kept(profile);
    clgi_unlock(&lock);
}

const char *clgi_profile_path(const char *option) {
    const char *path = clgi_setting(option, "CLGEMS_PROFILE");
    return path && !clgi_same_text(path, "off") ? path : NULL;
}

static clg_status start(clgi_profile *profile, const char *path, const char *device, bool timed) {
    static bool writes_at_exit;
    profile->next = open_profiles;
    open_profiles = profile;
    CLGI_TRY(clgi_open_trace(path, &profile->file));
    if (!writes_at_exit)
        writes_at_exit = atexit(write_at_exit) == 0;
    char name[512];
    snprintf(name, sizeof name, "%s%s", device,
             timed ? "" : " (no times: its queue lacks CL_QUEUE_PROFILING_ENABLE)");
    clgi_name_track(&profile->kept, profile->timeline.track, name);
    return clgi_text_status(&profile->kept);
}

clg_status clgi_profile_open(clgi_profile **profile, const char *path, const char *device,
                             bool timed) {
    clgi_profile *opened = *profile = calloc(1, sizeof *opened);
    if (!opened)
        return CLGI_NO_HOST_MEMORY();
    snprintf(opened->path, sizeof opened->path, "%s", path);
    opened->timeline.track = clgi_new_track();
    clgi_lock(&lock);
    clg_status status = start(opened, path, device, timed);
    write_kept(opened);
    clgi_unlock(&lock);
    return status;
}

void clgi_profile_close(clgi_profile *profile) {
    if (!profile)
        return;
    clgi_lock(&lock);
    clgi_timeline_collect(&profile->timeline, &profile->kept);
    write_kept(profile);
    clgi_profile **link = &open_profiles;
    while (*link != profile)
        link = &(*link)->next;
    *link = profile->next;
    clgi_unlock(&lock);
    clgi_timeline_free(&profile->timeline);
    clgi_text_free(&profile->kept);
    if (profile->file)
        fclose(profile->file);
    free(profile);
}

int clgi_profile_track(const clgi_profile *profile) {
    return profile->timeline.track;
}

void clgi_profile_command(clgi_profile *profile, const clgi_command_facts *facts, cl_event event) {
    clgi_lock(&lock);
    clgi_timeline_add(&profile->timeline, facts, event);
    clgi_unlock(&lock);
}

void clgi_profile_add(clgi_profile *profile, const clgi_text *events, bool waited) {
    clgi_lock(&lock);
    profile->kept.failed |= events->failed;
    if (events->length > 0)
        clgi_text_add(&profile->kept, events->data, events->length);
    clgi_timeline_collect(&profile->timeline, &profile->kept);
    if (waited || profile->kept.length > MOST_KEPT_BYTES ||
        clgi_nanoseconds() - profile->written_at > LONGEST_KEPT)
        write_kept(profile);
    clgi_unlock(&lock);
}

clg_status clgi_profile_failure(clgi_profile *profile) {
    clgi_lock(&lock);
    int error = profile->told_of_error ? 0 : profile->error;
    profile->told_of_error = profile->error != 0;
    clgi_unlock(&lock);
    if (!error)
        return CLG_OK;
    return CLGI_FAIL(error == ENOMEM ? CLG_ERROR_MEMORY : CLG_ERROR_FILE,
                     "the profile %s ends early: %s", profile->path,
                     error == ENOMEM ? "out of host memory" : strerror(error));
}
