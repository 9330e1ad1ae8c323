/* The one way that a kernel is launched. Its size comes from the backend table. */
#ifndef CLG_RUNTIME_LAUNCH_H
#define CLG_RUNTIME_LAUNCH_H

#include "runtime/call.h"

enum { CLG_MAX_BUFFERS = 10 };

/* A kernel takes its buffers, then its grid, its arguments and its local memory, each if given. */
typedef struct {
    const char *strategy; /* for the log */
    clg_variant variant;  /* contiguous, wide and rank are filled in; a set group is a cap */
    cl_mem buffers[CLG_MAX_BUFFERS];
    const clg_space *space;
    int parts; /* if set, `space` is this many of rank 3 at most, walked side by side */
    const void *args;
    size_t args_size;
    int64_t local_bytes;

    /* Either the kernel walks the space (cl/lib/walk.cl), */
    int64_t items;         /* at least this many packs per work-item */
    int64_t panel_columns; /* a multiple of the pack; 0 for whole rows */
    int64_t out_step;      /* a step in the output that the space does not show */
    /* or its work-groups take tasks, or its work-items do. */
    int64_t group_tasks, item_tasks;
    int64_t rows; /* the grid's rows, if not the positions of its axes from 1 on */
} clg_launch;

#define CLG_ARGS(value) .args = &(value), .args_size = sizeof(value)

clg_status clg_run(clg_call *call, const clg_launch *launch);

/* How many work-groups it takes to keep the device busy. */
static inline int64_t clg_busy_groups(const clg_call *call) {
    return clg_max(call->ctx->device.info.compute_units, 1) *
           call->parameters->launch.groups_per_unit;
}

#endif
