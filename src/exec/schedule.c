#include "exec/schedule.h"

/* Some devices count a launch's second dimension in 16 bits, and its work-items in 32. */
#define MAX_SECOND_DIMENSION 65535
#define MAX_WORK_ITEMS ((int64_t)1 << 31)

/* Aligning costs a pack per row, which pays if rows are long and do not start aligned. */
static int64_t lead_mask_for(const clgi_call *call, const clgi_walk *walk,
                             const clgi_variant *variant, const clgi_space *space) {
    int64_t row_starts = clgi_space_steps(space, 1, CLGI_OUT) | walk->out_step;
    bool ragged = !variant->aligned && row_starts % variant->pack != 0;
    bool long_rows = space->axis[0].size >= variant->pack * call->parameters->memory.align_packs;
    return ragged && long_rows ? variant->pack - 1 : 0;
}

/* Cuts rows into packs and panels, and shares the packs among at most `most` groups. */
static clgi_division divide_walk(const clgi_call *call, const clgi_walk *walk,
                                 const clgi_program *program, const clgi_space *space,
                                 int64_t most) {
    const clgi_variant *variant = &program->variant;
    clgi_division d = {.rows = clgi_space_count(space, 1 + walk->own_axes),
                       .lead_mask = lead_mask_for(call, walk, variant, space)};
    int64_t per_row = clgi_divide_up(space->axis[0].size + d.lead_mask, variant->pack);
    d.packs = per_row;
    if (walk->panel_columns)
        d.packs = clgi_clamp(walk->panel_columns / variant->pack,
                             clgi_divide_up(per_row, MAX_SECOND_DIMENSION), per_row);
    d.panels = clgi_divide_up(per_row, d.packs);

    int64_t group = clgi_group_size(program->group), busy = clgi_busy_groups(call);
    int64_t per_panel = d.rows * d.packs, share = walk->items;
    if (variant->contiguous)
        most = clgi_min(most, clgi_divide_up(busy, d.panels));
    else /* several packs each, but only once a panel has enough to go round */
        share = clgi_clamp(per_panel / (group * busy), 1, share);
    share = clgi_max(share, clgi_divide_up(per_panel, group * most));
    d.share = clgi_clamp(share, 1, clgi_divide_up(per_panel, group));
    d.groups = clgi_divide_up(per_panel, group * d.share);
    return d;
}

clgi_division clgi_divide_work(const clgi_call *call, const clgi_schedule *schedule,
                               const clgi_program *program, const clgi_space *space) {
    int64_t group = clgi_group_size(program->group);
    int64_t most = clgi_min(call->parameters->launch.max_groups, MAX_WORK_ITEMS / group);
    if (schedule->kind == CLGI_WALK)
        return divide_walk(call, &schedule->walk, program, space, most);
    int64_t wanted = schedule->kind == CLGI_ITEM_TASKS ? clgi_divide_up(schedule->tasks, group)
                                                       : schedule->tasks;
    return (clgi_division){.groups = clgi_min(wanted, most),
                           .panels = 1,
                           .rows = space ? clgi_space_count(space, 1) : 0,
                           .tasks = schedule->tasks,
                           .packs = 1};
}
