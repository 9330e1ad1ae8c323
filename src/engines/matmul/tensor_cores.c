/* Products of 16-bit factors on NVIDIA's tensor cores. The kernels are in backends/nvidia. */
#include "exec/tensor_cores.h"

#include "engines/matmul/shapes.h"
#include "engines/matmul/strategies.h"

enum { TILE_ROWS, TILE_COLUMNS, STAGES, LEFT_TRANSPOSED, RIGHT_TRANSPOSED, ENDING, ADDS };
enum { LANES = 8, MOST_STAGES = 8 };

#define TENSOR_CORE_KERNEL(strategy)                                                               \
    CLGI_PRODUCT_KERNEL(strategy), .backend = "nvidia", .exact_group = true,                       \
                                   .traits = {CLGI_TRAIT(TILE_ROWS),                               \
                                              CLGI_TRAIT(TILE_COLUMNS),                            \
                                              CLGI_TRAIT(STAGES),                                  \
                                              CLGI_TRAIT(LEFT_TRANSPOSED),                         \
                                              CLGI_TRAIT(RIGHT_TRANSPOSED),                        \
                                              CLGI_TRAIT(ENDING),                                  \
                                              CLGI_TRAIT(ADDS)}

static const clgi_kernel mma_kernel = {TENSOR_CORE_KERNEL("mma")};
static const clgi_kernel wgmma_kernel = {TENSOR_CORE_KERNEL("wgmma"), .retargets = true};

static const clgi_tile_shape mma_shapes[] = {
    {128, 128, .resident = 2, .shared = 12, .alone = 16, .ending = 2500},
    {64, 128, .resident = 3, .shared = 7.5, .alone = 10, .ending = 1000},
    {64, 64, .resident = 4, .shared = 4.5, .alone = 6.5, .ending = 400},
    {32, 64, .resident = 4, .shared = 3, .alone = 4.5, .ending = 300},
};

static const clgi_tile_shape wgmma_shapes[] = {
    {128, 256, .resident = 1, .shared = 10.2, .ending = 2000},
    {128, 192, .resident = 1, .shared = 7.8, .ending = 1550},
    {128, 128, .resident = 1, .shared = 5.6, .ending = 1100},
    {64, 256, .resident = 1, .shared = 5.9, .ending = 1500},
    {64, 128, .resident = 1, .shared = 3.6, .ending = 750},
    {64, 64, .resident = 1, .shared = 2.6, .ending = 500},
};

/* Whether the factor's rows in memory start at multiples of 16 bytes, and do not overlap. */
static bool is_aligned(const clgi_plan *plan, const clgi_matrix *factor, int64_t rows) {
    bool transposed = clgi_is_transposed(factor);
    int64_t lines = transposed ? plan->args.depth : rows;
    int64_t length = transposed ? rows : plan->args.depth;
    return clgi_matrix_steps(plan, factor, transposed) % LANES == 0 &&
           (lines == 1 || (transposed ? factor->column : factor->row) >= length);
}

/* A factor that is not aligned is first copied, which few rows or little depth do not repay. */
bool clgi_tensor_cores_pay(const clgi_plan *plan) {
    const clgi_matmul_args *a = &plan->args;
    bool copies_right = !is_aligned(plan, &a->right, a->columns);
    bool copies = copies_right || !is_aligned(plan, &a->left, a->rows);
    return a->rows >= plan->p->core_rows && a->columns > LANES &&
           (!copies_right || a->rows > plan->p->few_rows) && (!copies || a->depth >= LANES);
}

/* The copy engine counts positions in 32 bits. The probe compiles, so it waits until it is needed.
 */
static bool applies(const clgi_plan *plan, int choice, int kind) {
    const clgi_matmul_args *a = &plan->args;
    int64_t longest = clgi_max(clgi_max(a->columns, a->depth), a->batches);
    bool is_wanted = plan->p->strategy == choice || clgi_tensor_cores_pay(plan);
    return clgi_width(plan->dtype) == 2 && a->depth > 0 && longest < CLGI_LARGE &&
           !plan->call->small && is_wanted && clgi_has_tensor_cores(plan->call, kind);
}

bool clgi_mma_applies(const clgi_plan *plan) {
    return applies(plan, CLGI_MATMUL_MMA, CLGI_MMA);
}

bool clgi_wgmma_applies(const clgi_plan *plan) {
    return applies(plan, CLGI_MATMUL_WGMMA, CLGI_WGMMA);
}

static int ending_of(const clgi_plan *plan) {
    const clgi_matmul_args *a = &plan->args;
    if (a->parts.value > 1)
        return CLGI_END_AS_PARTS;
    bool in_pairs = (clgi_matrix_steps(plan, &a->out, false) | a->columns) % LANES == 0 &&
                    (!a->adds || clgi_matrix_steps(plan, &a->in, false) % 2 == 0);
    return in_pairs ? CLGI_END_IN_PAIRS : CLGI_END_ONE_BY_ONE;
}

/* Aligns the factors, cuts the plan into tasks, and fills in the traits but for STAGES. */
static clg_status prepare(clgi_plan *plan, const clgi_tile_shape *shapes, int count, int64_t depth,
                          clgi_launch *launch) {
    const clgi_matmul_args *a = &plan->args;
    clgi_follow_output(plan);
    bool left_transposed = clgi_is_transposed(&a->left);
    bool right_transposed = clgi_is_transposed(&a->right);
    if (!is_aligned(plan, &a->left, a->rows))
        CLGI_TRY(clgi_align_factor(plan, CLGI_LEFT, left_transposed, LANES));
    if (!is_aligned(plan, &a->right, a->columns))
        CLGI_TRY(clgi_align_factor(plan, CLGI_RIGHT, right_transposed, LANES));
    const clgi_tile_shape *shape = clgi_choose_shape(plan, shapes, count, depth);
    launch->traits[TILE_ROWS] = shape->rows;
    launch->traits[TILE_COLUMNS] = shape->columns;
    launch->traits[LEFT_TRANSPOSED] = left_transposed;
    launch->traits[RIGHT_TRANSPOSED] = right_transposed;
    launch->traits[ENDING] = ending_of(plan);
    launch->traits[ADDS] = a->adds && launch->traits[ENDING] == CLGI_END_IN_PAIRS;
    return CLG_OK;
}

static int64_t stages_in(const clgi_plan *plan, int64_t bytes, int64_t depth) {
    int64_t stage_bytes = (plan->args.tile_rows + plan->args.tile_columns) * depth * 2;
    return clgi_min(bytes / stage_bytes, MOST_STAGES);
}

clg_status clgi_run_mma(clgi_plan *plan) {
    clgi_launch launch = {.kernel = &mma_kernel,
                          .schedule.group = {.width = CLGI_WARP_GROUP, .height = 1}};
    CLGI_TRY(prepare(plan, mma_shapes, CLGI_COUNT(mma_shapes), CLGI_MMA_DEPTH, &launch));
    launch.traits[STAGES] = stages_in(plan, CLGI_MMA_LOCAL_BYTES, CLGI_MMA_DEPTH);
    return clgi_launch_product(plan, &launch, false);
}

clg_status clgi_run_wgmma(clgi_plan *plan) {
    enum { OTHER_BYTES = 1024 }; /* for gates, and the drafts of maps */
    clgi_launch launch = {.kernel = &wgmma_kernel};
    CLGI_TRY(prepare(plan, wgmma_shapes, CLGI_COUNT(wgmma_shapes), CLGI_WGMMA_DEPTH, &launch));
    int64_t rows = plan->args.tile_rows, units = plan->call->ctx->device.info.compute_units;
    launch.traits[STAGES] =
        stages_in(plan, CLGI_WGMMA_LOCAL_BYTES - rows * CLGI_WGMMA_RESULT_ROW_BYTES - OTHER_BYTES,
                  CLGI_WGMMA_DEPTH);
    launch.schedule = clgi_group_tasks(clgi_min(plan->args.tasks, units));
    launch.schedule.group = (clgi_group_shape){
        .width = (uint16_t)(rows / 64 * CLGI_WARP_GROUP + CLGI_WARP), .height = 1};
    CLGI_TRY(clgi_scratch_bytes(plan->call, units * CLGI_WGMMA_MAPS * CLGI_TENSOR_MAP_BYTES,
                                &launch.buffers[1]));
    return clgi_launch_product(plan, &launch, false);
}
