/* Counters by which a work-group learns that it is the last of several to finish, so that it can go
 * on with their results in the same launch: see cl/lib/handover.cl. They are zero between launches,
 * and threads can share them because a context's launches never run at the same time. */
#ifndef CLGI_EXEC_TICKETS_H
#define CLGI_EXEC_TICKETS_H

#include "exec/call.h"

enum { CLGI_TICKETS = 4096 };

/* Whether the backend knows that a fence makes one group's stores visible to another. OpenCL
 * promises that only between launches. */
static inline bool clgi_groups_can_hand_over(const clgi_call *call) {
    return call->parameters->launch.handover == CLGI_HANDOVER_BY_FENCES;
}

/* The context's counters, which it makes at their first use. */
clg_status clgi_tickets(clgi_call *call, cl_mem *buffer);

#endif
