/* The register-tiled product, for any GPU. */
#include "engines/matmul/shapes.h"
#include "engines/matmul/strategies.h"

enum {
    TILE_ROWS,
    TILE_COLUMNS,
    ITEM_ROWS,
    ITEM_COLUMNS,
    SLAB_DEPTH,
    LEFT_TRANSPOSED,
    RIGHT_TRANSPOSED,
    LEFT_IN_PACKS,
    RIGHT_IN_PACKS
};
enum { LANES = 4 };

static const clgi_kernel tiles_kernel = {
    CLGI_PRODUCT_KERNEL("tiles"),
    .traits = {CLGI_TRAIT(TILE_ROWS), CLGI_TRAIT(TILE_COLUMNS), CLGI_TRAIT(ITEM_ROWS),
               CLGI_TRAIT(ITEM_COLUMNS), CLGI_TRAIT(SLAB_DEPTH), CLGI_TRAIT(LEFT_TRANSPOSED),
               CLGI_TRAIT(RIGHT_TRANSPOSED), CLGI_TRAIT(LEFT_IN_PACKS), CLGI_TRAIT(RIGHT_IN_PACKS)},
    .exact_group = true,
};

/* A tile's rows and columns, then those of a member. The last three are for devices that fit no
 * other. */
static const clgi_tile_shape shapes[] = {
    {64, 128, 8, 8, .resident = 3, .shared = 47, .alone = 80, .ending = 1250},
    {64, 64, 8, 4, .resident = 4, .shared = 26, .alone = 48, .ending = 500},
    {32, 128, 4, 8, .resident = 4, .shared = 31, .alone = 52, .ending = 500},
    {32, 64, 4, 4, .resident = 6, .shared = 19, .alone = 36, .ending = 350},
    {16, 128, 4, 4, .resident = 6, .shared = 21, .alone = 38, .ending = 500},
    {32, 32, 4, 4, .resident = 12, .shared = 11, .alone = 36, .ending = 180},
    {16, 16, 4, 4, .resident = 16, .shared = 20, .alone = 40, .ending = 400},
    {8, 8, 4, 4, .resident = 16, .shared = 20, .alone = 40, .ending = 400},
    {4, 4, 4, 4, .resident = 16, .shared = 20, .alone = 40, .ending = 400},
};

static int64_t group_of(const clgi_tile_shape *shape) {
    return shape->rows / shape->item_rows * (shape->columns / shape->item_columns);
}

/* The deepest slab that fits local memory twice; 0 if none does. See PITCH in the kernel. */
static int64_t slab_depth_of(const clgi_plan *plan, const clgi_tile_shape *shape) {
    int64_t pitches =
        shape->rows + shape->columns + LANES * ((shape->rows >= 32) + (shape->columns >= 32));
    int64_t room =
        plan->call->parameters->memory.local_bytes / (2 * pitches * clgi_sum_width(plan));
    return room < LANES ? 0 : clgi_min(clgi_floor_pow2(room), plan->p->slab_depth);
}

static bool fits(const clgi_plan *plan, const clgi_tile_shape *shape) {
    int64_t sums = shape->item_rows * shape->item_columns;
    bool has_registers =
        sums == LANES * LANES || sums * clgi_sum_width(plan) <= plan->p->item_sums * 4;
    return has_registers && group_of(shape) <= plan->call->parameters->launch.group_size &&
           slab_depth_of(plan, shape) > 0;
}

bool clgi_tiles_apply(const clgi_plan *plan) {
    return plan->args.depth > 0 && fits(plan, &shapes[CLGI_COUNT(shapes) - 1]);
}

static bool is_in_packs(const clgi_plan *plan, const clgi_matrix *factor, int64_t rows) {
    bool transposed = clgi_is_transposed(factor);
    int64_t length = transposed ? rows : plan->args.depth;
    return (clgi_matrix_steps(plan, factor, transposed) | length) % LANES == 0;
}

clg_status clgi_run_tiles(clgi_plan *plan) {
    clgi_matmul_args *a = &plan->args;
    clgi_follow_output(plan);
    clgi_tile_shape fitting[CLGI_COUNT(shapes)];
    int count = 0;
    for (int i = 0; i < CLGI_COUNT(shapes); i++)
        if (fits(plan, &shapes[i]))
            fitting[count++] = shapes[i];
    const clgi_tile_shape *shape = clgi_choose_shape(plan, fitting, count, plan->p->slab_depth);

    int64_t ending_steps = clgi_matrix_steps(plan, &a->out, false) |
                           (a->adds ? clgi_matrix_steps(plan, &a->in, false) : 0);
    a->ends_in_packs = ending_steps % LANES == 0;
    clgi_launch launch = {
        .kernel = &tiles_kernel,
        .traits = {[TILE_ROWS] = shape->rows,
                   [TILE_COLUMNS] = shape->columns,
                   [ITEM_ROWS] = shape->item_rows,
                   [ITEM_COLUMNS] = shape->item_columns,
                   [SLAB_DEPTH] = slab_depth_of(plan, shape),
                   [LEFT_TRANSPOSED] = clgi_is_transposed(&a->left),
                   [RIGHT_TRANSPOSED] = clgi_is_transposed(&a->right),
                   [LEFT_IN_PACKS] = is_in_packs(plan, &a->left, a->rows),
                   [RIGHT_IN_PACKS] = is_in_packs(plan, &a->right, a->columns)},
        .pack = {.lanes = LANES},
        .schedule.group = {.width = (uint16_t)group_of(shape), .height = 1},
    };
    return clgi_launch_product(plan, &launch, false);
}
