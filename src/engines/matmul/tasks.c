/* Cutting products into tasks, launching them, and adding up their parts. */
#include "engines/matmul/plan.h"

/* The widest pack of sums that a kernel writes to a part, and the one that they are read in. */
enum { WRITTEN_LANES = 8, READ_LANES = 4 };

static const clgi_kernel parts_kernel = {CLGI_PRODUCT_KERNEL("parts"), .exact_group = true};

static void cut(clgi_plan *plan, clgi_tiling tiling) {
    clgi_matmul_args *a = &plan->args;
    int64_t across = clgi_divide_up(a->columns, tiling.columns), depth = clgi_max(a->depth, 1);
    a->tile_rows = tiling.rows;
    a->tile_columns = tiling.columns;
    a->tiles_down = clgi_divide_up(a->rows, tiling.rows);
    a->tiles = clgi_divisor_of(a->tiles_down * across);
    a->band_tiles = clgi_divisor_of(clgi_min(a->tiles_down, CLGI_BAND_TILES) * across);
    a->part_depth = clgi_round_up(clgi_divide_up(depth, tiling.parts), tiling.depth_step);
    a->parts = clgi_divisor_of(clgi_divide_up(depth, a->part_depth));
    a->part_pitch = a->parts.value > 1 ? clgi_round_up(a->columns, WRITTEN_LANES) : 0;
    a->tasks = a->batches * a->tiles.value * a->parts.value;
}

void clgi_cut_into_tasks(clgi_plan *plan, clgi_tiling tiling) {
    tiling.parts = plan->p->parts ? plan->p->parts : clgi_max(tiling.parts, 1);
    cut(plan, tiling);
}

static clg_status enqueue(const clgi_plan *plan, clgi_launch *launch) {
    for (int k = 0; k < CLGI_PRODUCT_OPERANDS; k++)
        launch->operands[k].buffer = plan->buffers[k];
    launch->operands[CLGI_OUT].dtype = launch->operands[CLGI_ADDEND].dtype = plan->dtype;
    if (launch->schedule.tasks == 0) {
        launch->schedule.kind = CLGI_GROUP_TASKS;
        launch->schedule.tasks = plan->args.tasks;
    }
    launch->args = &plan->args;
    launch->args_size = sizeof plan->args;
    return clgi_enqueue(plan->call, launch);
}

/* A member takes a few parts, and more if the results alone keep the device busy. */
static clg_status add_parts(clgi_plan plan, cl_mem parts) {
    enum { FEW_PARTS = 4, USUAL_GROUP = 128 };
    clgi_matmul_args *a = &plan.args;
    const clgi_common_parameters *common = plan.call->parameters;
    int64_t room = common->memory.local_bytes / ((READ_LANES + 2) * clgi_sum_width(&plan));
    int64_t group =
        clgi_floor_pow2(clgi_min(clgi_min(common->launch.group_size, USUAL_GROUP), room));
    int64_t packs = clgi_count_tiles(&plan, 1, READ_LANES), pitch = a->part_pitch;
    int64_t team = clgi_min(clgi_ceil_pow2(clgi_divide_up(a->parts.value, FEW_PARTS)),
                            clgi_floor_pow2(clgi_busy_groups(plan.call) * group / packs));
    team = clgi_min(team, group);
    a->depth = a->parts.value;
    a->team_bits = clgi_bit_width(team - 1);
    cut(&plan, (clgi_tiling){.rows = 1,
                             .columns = clgi_max(group / team, 1) * READ_LANES,
                             .parts = 1,
                             .depth_step = 1});
    a->part_pitch = pitch;
    clgi_launch launch = {.kernel = &parts_kernel,
                          .buffers = {parts},
                          .pack = {.lanes = READ_LANES},
                          .schedule.group = {.width = (uint16_t)group, .height = 1}};
    return enqueue(&plan, &launch);
}

clg_status clgi_launch_product(clgi_plan *plan, clgi_launch *launch, bool hands_over) {
    const clgi_matmul_args *a = &plan->args;
    if (a->parts.value == 1)
        return enqueue(plan, launch);
    clg_tensor parts;
    CLGI_TRY(clgi_scratch(plan->call, &parts, clgi_sum_dtype(plan->dtype), 4,
                          (int64_t[]){a->parts.value, a->batches, a->rows, a->part_pitch}));
    launch->buffers[0] = parts.buffer;
    CLGI_TRY(enqueue(plan, launch));
    return hands_over ? CLG_OK : add_parts(*plan, parts.buffer);
}
