#include "exec/timeline.h"

#include "base/integers.h"
#include "base/json.h"
#include "exec/pending.h"
#include "exec/trace.h"

#include <inttypes.h>
#include <stdlib.h>

/* To wait for room instead could hang, since the queue may be waiting for the user. */
enum { MOST_WAITING = 1 << 16 };

struct clgi_timed_command {
    clgi_command_facts facts;
    cl_event event;
    clgi_timed_command *next;
};

void clgi_timeline_add(clgi_timeline *timeline, const clgi_command_facts *facts, cl_event event) {
    clgi_timed_command *added = timeline->count < MOST_WAITING ? malloc(sizeof *added) : NULL;
    if (!added || clRetainEvent(event) != CL_SUCCESS) {
        free(added);
        return;
    }
    *added = (clgi_timed_command){.facts = *facts, .event = event};
    if (timeline->count++ > 0)
        timeline->newest->next = added;
    else
        timeline->oldest = added;
    timeline->newest = added;
}

static void drop_oldest(clgi_timeline *timeline) {
    clgi_timed_command *oldest = timeline->oldest;
    timeline->oldest = oldest->next;
    timeline->count--;
    clReleaseEvent(oldest->event);
    free(oldest);
}

/* Without the two highest bits, so that sums and differences cannot overflow. */
static bool ask_time(cl_event event, cl_profiling_info what, int64_t *time) {
    cl_ulong answer = 0;
    cl_int code = clGetEventProfilingInfo(event, what, sizeof answer, &answer, NULL);
    *time = (int64_t)(answer & UINT64_MAX >> 2);
    return code == CL_SUCCESS;
}

/* OpenCL 1.2 does not relate the two clocks, and they drift. But a command was queued between two
 * readings of the host's, which bound the offset. It moves only as far as it must, and a slice that
 * followed the one before on the device still does afterwards. */
static int64_t on_host_clock(clgi_timeline *timeline, const clgi_command_facts *facts,
                             int64_t queued, int64_t start, int64_t end) {
    int64_t least = facts->before - queued, most = facts->after - queued;
    timeline->offset = timeline->has_offset ? clgi_clamp(timeline->offset, least, most) : least;
    timeline->has_offset = true;
    int64_t moved = start + timeline->offset;
    if (start >= timeline->device_end) {
        moved = clgi_max(moved, timeline->host_end);
        timeline->device_end = end;
        timeline->host_end = moved + (end - start);
    }
    return moved;
}

static void add_slice(clgi_timeline *timeline, const clgi_timed_command *command,
                      clgi_text *events) {
    const clgi_command_facts *facts = &command->facts;
    int64_t queued, start, end;
    if (!ask_time(command->event, CL_PROFILING_COMMAND_QUEUED, &queued) ||
        !ask_time(command->event, CL_PROFILING_COMMAND_START, &start) ||
        !ask_time(command->event, CL_PROFILING_COMMAND_END, &end))
        return;
    int64_t moved = on_host_clock(timeline, facts, queued ? queued : start, start, end);
    clgi_begin_slice(events, timeline->track, facts->groups ? "kernel" : "transfer", facts->label,
                     moved, moved + (end - start));
    if (facts->call)
        clgi_text_format(events, ",\"bind_id\":\"0x%" PRIx64 "\",\"flow_in\":true",
                         facts->call_number);
    if (facts->groups)
        clgi_text_format(events, ",\"args\":{\"groups\":%" PRId64 ",\"group_size\":%" PRId64,
                         facts->groups, facts->group_size);
    else
        clgi_text_format(events, ",\"args\":{\"bytes\":%" PRIu64, facts->bytes);
    if (facts->call) {
        clgi_text_format(events, ",\"number\":%" PRIu64 ",\"call\":", facts->call_number);
        clgi_json_string(events, facts->call);
    }
    clgi_text_format(events, "}}");
}

void clgi_timeline_collect(clgi_timeline *timeline, clgi_text *events) {
    while (timeline->oldest) {
        cl_int progress;
        if (clgi_ask_progress(timeline->oldest->event, &progress) != CL_SUCCESS ||
            progress > CL_COMPLETE)
            return;
        if (progress == CL_COMPLETE)
            add_slice(timeline, timeline->oldest, events);
        drop_oldest(timeline);
    }
}

void clgi_timeline_free(clgi_timeline *timeline) {
    while (timeline->oldest)
        drop_oldest(timeline);
}
