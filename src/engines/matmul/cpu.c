/* Products on a CPU, where one work-item takes a whole tile. Sizes and strides are all arguments,
 * so small calls need no programs of their own. */
#include "engines/matmul/strategies.h"

enum { VECTOR_BYTES };
enum { RIGHT_TRANSPOSED };
enum { LANES = 8 };

static const clgi_kernel blocks_kernel = {CLGI_PRODUCT_KERNEL("blocks"),
                                          .traits = {CLGI_TRAIT(VECTOR_BYTES)}};
static const clgi_kernel serial_kernel = {CLGI_PRODUCT_KERNEL("serial"),
                                          .traits = {CLGI_TRAIT(RIGHT_TRANSPOSED)}};

static int64_t local_sums(const clgi_plan *plan) {
    return plan->call->parameters->memory.local_bytes / clgi_sum_width(plan);
}

/* So many tasks are worth waking threads for. */
static int64_t wanted_tasks(const clgi_plan *plan, int64_t most) {
    const clgi_matmul_args *a = &plan->args;
    double products = (double)a->batches * (double)a->rows * (double)a->columns * (double)a->depth;
    double tasks = products / (double)plan->p->task_products;
    return tasks < (double)most ? clgi_max((int64_t)tasks, 1) : most;
}

/* The size that cuts `whole` into `pieces` even ones, or into more if it would pass `most`. */
static int64_t even_size(int64_t whole, int64_t pieces, int64_t most, int64_t step) {
    pieces = clgi_max(pieces, clgi_divide_up(whole, most / step * step));
    return clgi_round_up(clgi_divide_up(whole, pieces), step);
}

static clg_status launch_alone(clgi_plan *plan, clgi_launch *launch) {
    clgi_matmul_args *a = &plan->args;
    a->ends_in_packs = a->out.column == 1 && (!a->adds || a->in.column == 1);
    launch->pack.lanes = LANES;
    launch->schedule = clgi_group_tasks(wanted_tasks(plan, a->tasks));
    launch->schedule.group = (clgi_group_shape){.width = 1, .height = 1};
    return clgi_launch_product(plan, launch, false);
}

bool clgi_serial_applies(const clgi_plan *plan) {
    const clgi_matrix *right = &plan->args.right;
    return plan->args.depth > 0 && (clgi_is_transposed(right) ? right->row : right->column) == 1;
}

/* Where `right` is transposed, cutting the columns would leave short stretches of memory, so
 * threads share the depth instead. */
clg_status clgi_run_serial(clgi_plan *plan) {
    enum { LONG_STRETCH = 4096, SHORTEST_PART = 256 };
    const clgi_matmul_args *a = &plan->args;
    bool transposed = clgi_is_transposed(&a->right);
    if (!transposed && a->left.column != 1)
        CLGI_TRY(clgi_align_factor(plan, CLGI_LEFT, false, 1));
    int64_t rows =
        clgi_min(a->rows, clgi_min(clgi_max(plan->p->few_rows, 1), local_sums(plan) / LANES));
    int64_t wanted = wanted_tasks(plan, clgi_busy_groups(plan->call));
    int64_t pieces = clgi_divide_up(wanted, clgi_count_tiles(plan, rows, a->columns));
    if (transposed && a->depth >= pieces * SHORTEST_PART)
        pieces = clgi_min(pieces, clgi_divide_up(a->columns, LONG_STRETCH));
    int64_t columns = even_size(a->columns, pieces, local_sums(plan) / rows, LANES);
    int64_t parts = wanted / clgi_count_tiles(plan, rows, columns);
    clgi_cut_into_tasks(plan, (clgi_tiling){.rows = rows,
                                            .columns = columns,
                                            .parts = clgi_min(parts, a->depth / SHORTEST_PART),
                                            .depth_step = LANES});
    clgi_launch launch = {.kernel = &serial_kernel,
                          .traits = {[RIGHT_TRANSPOSED] = transposed},
                          .local_bytes = rows * columns * clgi_sum_width(plan)};
    return launch_alone(plan, &launch);
}

/* The kernel's panel is this wide, or half of it. */
static int64_t panel_columns(const clgi_plan *plan) {
    return clgi_max(2 * plan->call->parameters->memory.vector_bytes / clgi_sum_width(plan), LANES);
}

static int64_t sums_for_block(const clgi_plan *plan, int64_t rows, int64_t columns, int64_t depth) {
    return rows * columns + (rows + panel_columns(plan)) * depth;
}

bool clgi_blocks_apply(const clgi_plan *plan) {
    return sums_for_block(plan, CLGI_STRIP_ROWS, panel_columns(plan), LANES) <= local_sums(plan);
}

/* Each panel is staged once for all of a tile's rows, so tiles are tall before they are wide. But
 * with little depth the time goes into writing `out`, which wants long rows. */
clg_status clgi_run_blocks(clgi_plan *plan) {
    enum { SHALLOW_ROWS = 48 };
    clgi_matmul_args *a = &plan->args;
    clgi_follow_output(plan);
    int64_t panel = panel_columns(plan), room = local_sums(plan);
    int64_t depth = clgi_min(plan->p->block_depth, clgi_round_up(clgi_max(a->depth, 1), LANES));
    while (depth > LANES && sums_for_block(plan, CLGI_STRIP_ROWS, panel, depth) > room / 2)
        depth = clgi_round_up(depth / 2, LANES);
    room -= panel * depth;
    int64_t most_rows =
        clgi_max(room / (depth + clgi_max(plan->p->block_depth, panel)), CLGI_STRIP_ROWS);
    most_rows = clgi_min(most_rows, clgi_max(2 * a->depth, SHALLOW_ROWS));
    int64_t rows = even_size(a->rows, 1, most_rows, CLGI_STRIP_ROWS);
    int64_t wanted = wanted_tasks(plan, clgi_busy_groups(plan->call));
    int64_t pieces = clgi_divide_up(wanted, clgi_count_tiles(plan, rows, a->columns));
    int64_t columns = even_size(a->columns, pieces, room / rows - depth, panel);
    int64_t parts = wanted / clgi_count_tiles(plan, rows, columns);
    clgi_cut_into_tasks(plan, (clgi_tiling){.rows = rows,
                                            .columns = columns,
                                            .parts = clgi_min(parts, a->depth / (2 * depth)),
                                            .depth_step = depth});
    a->block_depth = depth;
    clgi_launch launch = {.kernel = &blocks_kernel,
                          .traits = {[VECTOR_BYTES] = plan->call->parameters->memory.vector_bytes},
                          .local_bytes =
                              sums_for_block(plan, rows, columns, depth) * clgi_sum_width(plan)};
    return launch_alone(plan, &launch);
}
