/* A context's profile: it gathers the events of the host's threads and of the device, and writes
 * them to a trace. A context that keeps none has NULL in its place. */
#ifndef CLGI_EXEC_PROFILE_H
#define CLGI_EXEC_PROFILE_H

#include "exec/timeline.h"

typedef struct clgi_profile clgi_profile;

/* The path that this option or the environment gives; NULL for no profile. */
const char *clgi_profile_path(const char *option);

/* `timed` is whether the queue has profiling enabled. Close the profile even if this fails. */
clg_status clgi_profile_open(clgi_profile **profile, const char *path, const char *device,
                             bool timed);
void clgi_profile_close(clgi_profile *profile);

/* The track of its device, which also tells its context from others. */
int clgi_profile_track(const clgi_profile *profile);

void clgi_profile_command(clgi_profile *profile, const clgi_command_facts *facts, cl_event event);
/* Adds the host's events. If the host has `waited`, all so far goes to the file. */
void clgi_profile_add(clgi_profile *profile, const clgi_text *events, bool waited);

/* Fails once, after the first events that were lost. The profile takes no more from then on. */
clg_status clgi_profile_failure(clgi_profile *profile);

#endif
