/* The device's side of a profile: commands wait here until the driver knows when they ran. */
#ifndef CLGI_EXEC_TIMELINE_H
#define CLGI_EXEC_TIMELINE_H

#include "base/text.h"

typedef struct {
    char label[48];             /* a launch's strategy, or "read" or "write" */
    int64_t groups, group_size; /* of a launch */
    uint64_t bytes;             /* of a transfer */
    const char *call; /* the name of its call, which lasts for good; NULL if it has none */
    uint64_t call_number;
    int64_t before, after; /* the host's clock around the enqueue */
} clgi_command_facts;

typedef struct clgi_timed_command clgi_timed_command;

/* Starts zeroed, but for its track. */
typedef struct {
    int track;
    clgi_timed_command *oldest, *newest;
    int count;
    bool has_offset;
    int64_t offset;               /* from the device's clock to the host's */
    int64_t device_end, host_end; /* of the latest slice */
} clgi_timeline;

/* Takes a reference to `event`. Where too many commands are waiting, this one goes untimed. */
void clgi_timeline_add(clgi_timeline *timeline, const clgi_command_facts *facts, cl_event event);

/* Adds to `events` a slice for each command that has ended. Does not wait. */
void clgi_timeline_collect(clgi_timeline *timeline, clgi_text *events);

void clgi_timeline_free(clgi_timeline *timeline);

#endif
