/* How a launch's work is shared out. The sizes come from the backend's parameters. */
#ifndef CLGI_EXEC_SCHEDULE_H
#define CLGI_EXEC_SCHEDULE_H

#include "exec/call.h"

/* The work-items walk the space, pack by pack (cl/lib/walk.cl). */
typedef struct {
    int64_t items;         /* at least this many packs per work-item */
    int own_axes;          /* after axis 0, that the kernel deals with itself: they make no rows */
    int64_t panel_columns; /* a multiple of the pack; 0 for whole rows */
    int64_t out_step;      /* a step in the output that the space does not show */
} clgi_walk;

typedef struct {
    enum {
        CLGI_WALK,
        CLGI_GROUP_TASKS, /* each work-group takes tasks (FOR_EACH_TASK) */
        CLGI_ITEM_TASKS,  /* each work-item does */
    } kind;
    union {
        clgi_walk walk;
        int64_t tasks;
    };
    /* Zero for a row of `launch.group_size` work-items. A larger shape is halved to that many,
     * unless the kernel needs an exact group. */
    clgi_group_shape group;
} clgi_schedule;

static inline clgi_schedule clgi_walk_of(int64_t items) {
    return (clgi_schedule){.kind = CLGI_WALK, .walk = {.items = items}};
}

static inline clgi_schedule clgi_group_tasks(int64_t tasks) {
    return (clgi_schedule){.kind = CLGI_GROUP_TASKS, .tasks = tasks};
}

static inline clgi_schedule clgi_item_tasks(int64_t tasks) {
    return (clgi_schedule){.kind = CLGI_ITEM_TASKS, .tasks = tasks};
}

/* How many work-groups it takes to keep the device busy. On a CPU, a small call is done before a
 * second thread would wake. */
static inline int64_t clgi_busy_groups(const clgi_call *call) {
    if (call->small && call->parameters->launch.walk == CLGI_CONTIGUOUS)
        return 1;
    return clgi_max(call->ctx->device.info.compute_units, 1) *
           call->parameters->launch.groups_per_unit;
}

/* What a schedule comes to for one space. cl/lib/grid.cl says what the fields mean. */
typedef struct {
    int64_t groups, panels;
    int64_t rows, tasks, packs, lead_mask, share;
    bool backwards; /* see cl/lib/grid.cl */
} clgi_division;

/* `space` may be NULL unless it is walked. */
clgi_division clgi_divide_work(const clgi_call *call, const clgi_schedule *schedule,
                               const clgi_program *program, const clgi_space *space);

#endif
