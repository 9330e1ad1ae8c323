/* Products with few rows, on GPUs. They take as long as `right` takes to read, so the aim is to
 * have enough of its loads on their way. */
#include "engines/common/packs.h"
#include "engines/matmul/strategies.h"
#include "exec/tickets.h"

enum { ROWS, AHEAD, HANDS_OVER, COLUMNS };
enum { MOST_SUMS = 32, MOST_HANDED_OVER = 32 };

#define TEAM_TRAITS CLGI_TRAIT(ROWS), CLGI_TRAIT(AHEAD), CLGI_TRAIT(HANDS_OVER)

static const clgi_kernel dots_kernel = {
    CLGI_PRODUCT_KERNEL("dots"), .traits = {TEAM_TRAITS, CLGI_TRAIT(COLUMNS)}, .exact_group = true};
static const clgi_kernel columns_kernel = {CLGI_PRODUCT_KERNEL("columns"), .traits = {TEAM_TRAITS},
                                           .exact_group = true};

/* What a member holds and loads, and how the members are arranged. */
typedef struct {
    int64_t rows, columns, lanes, ahead;
    int64_t group, team;
    int64_t step; /* the depth that a member's load covers */
} arrangement;

/* A whole pack if the steps allow it, else a word, else single elements. */
static int64_t lanes_for(const clgi_plan *plan, int64_t steps) {
    enum { MOST_LANES = 8 };
    int64_t lanes = clgi_min(clgi_vector_lanes(plan->call, plan->dtype), MOST_LANES);
    return steps % lanes == 0 ? lanes : steps % 2 == 0 && clgi_width(plan->dtype) == 2 ? 2 : 1;
}

/* The team that leaves each member just one round of loads. */
static int64_t largest_team(const clgi_plan *plan, const arrangement *a) {
    int64_t rounds = clgi_divide_up(plan->args.depth, a->step * a->ahead);
    return clgi_min(clgi_ceil_pow2(clgi_max(rounds, 1)), a->group);
}

/* Fills in the rows, and a group whose sums fit local memory. Its members share the rows of `left`,
 * so more rows repay a larger one. */
static void fit_group(const clgi_plan *plan, arrangement *a) {
    const clgi_common_parameters *common = plan->call->parameters;
    int64_t sums = clgi_min(plan->p->item_sums, MOST_SUMS) * 4 / clgi_sum_width(plan);
    int64_t room = common->memory.local_bytes / clgi_sum_width(plan) - 1;
    a->rows = clgi_min(clgi_ceil_pow2(plan->args.rows), clgi_max(sums / a->columns, 1));
    a->rows = plan->call->small ? 1 : a->rows;
    a->group =
        clgi_min(clgi_min(common->launch.group_size, plan->p->group_size * (a->rows > 2 ? 2 : 1)),
                 clgi_floor_pow2(room / (a->rows * a->columns + 1)));
    /* In a batch of small matrices, most of it would have nothing to do. */
    int64_t needed =
        clgi_ceil_pow2(clgi_divide_up(plan->args.columns, a->columns)) * largest_team(plan, a);
    if (plan->args.batches > clgi_busy_groups(plan->call) && !plan->call->small)
        a->group = clgi_min(a->group, clgi_max(needed, common->device.wave));
}

static int64_t count_tiles(const clgi_plan *plan, const arrangement *a) {
    return clgi_count_tiles(plan, a->rows, a->group / a->team * a->columns);
}

/* Fewer groups of twice the size run at once, and any more would make a thin second round. */
static int64_t busy_tasks(const clgi_plan *plan, const arrangement *a) {
    return clgi_busy_groups(plan->call) / (a->group > plan->p->group_size ? 2 : 1);
}

static clg_status launch_teams(clgi_plan *plan, const clgi_kernel *kernel, const arrangement *a) {
    enum { FEWEST_ROUNDS = 2 }; /* of a member's loads, that are worth a part */
    clgi_call *call = plan->call;
    int64_t tiles = count_tiles(plan, a), round = a->team * a->step * a->ahead;
    int64_t parts =
        clgi_min(busy_tasks(plan, a) / tiles, plan->args.depth / (FEWEST_ROUNDS * round));
    clgi_cut_into_tasks(plan, (clgi_tiling){.rows = a->rows,
                                            .columns = a->group / a->team * a->columns,
                                            .parts = call->small ? 1 : parts,
                                            .depth_step = round});
    plan->args.team_bits = clgi_bit_width(a->team - 1);
    parts = plan->args.parts.value;
    bool hands_over = parts > 1 && parts <= MOST_HANDED_OVER && tiles <= CLGI_TICKETS &&
                      clgi_groups_can_hand_over(call);
    clgi_launch launch = {
        .kernel = kernel,
        .traits = {[ROWS] = a->rows,
                   [AHEAD] = a->ahead,
                   [HANDS_OVER] = hands_over,
                   [COLUMNS] = a->columns},
        .pack = {.lanes = a->lanes},
        .schedule.group = {.width = (uint16_t)a->group, .height = 1},
    };
    if (hands_over)
        CLGI_TRY(clgi_tickets(call, &launch.buffers[1]));
    return clgi_launch_product(plan, &launch, hands_over);
}

/* Narrow packs need twice as many loads on their way. */
static int64_t loads_of(const clgi_plan *plan, int64_t lanes) {
    return plan->p->loads_ahead * (lanes * clgi_width(plan->dtype) <= 4 ? 2 : 1);
}

/* The columns that one pack of `left` serves. The more rows it has, the more it costs to load. */
static int64_t columns_of_dots(const clgi_plan *plan) {
    if (plan->call->small || plan->args.columns == 1)
        return 1;
    return plan->args.rows == 1 ? 2 : 4;
}

/* A member takes enough packs to repay adding up the team's sums, of which many rows make more. But
 * a team reads at least a strip, and grows until the device is busy. */
static int64_t team_of_dots(const clgi_plan *plan, arrangement a) {
    int64_t member_packs = plan->p->member_packs * (a.rows > 4 ? 2 : 1);
    int64_t strip = plan->p->strip_bytes / (a.lanes * clgi_width(plan->dtype));
    int64_t most = largest_team(plan, &a);
    a.team = clgi_floor_pow2(plan->args.depth / (a.lanes * member_packs));
    a.team = clgi_min(clgi_max(a.team, strip), most);
    while (a.team < most && count_tiles(plan, &a) < busy_tasks(plan, &a))
        a.team *= 2;
    return a.team;
}

clg_status clgi_run_dots(clgi_plan *plan) {
    enum { WORTH_A_COPY = 64 }; /* columns for each row */
    const clgi_matmul_args *args = &plan->args;
    int64_t steps = clgi_matrix_steps(plan, &args->right, false) | args->depth;
    int64_t lanes = lanes_for(plan, steps);
    if (args->depth > 0 && clgi_matrix_steps(plan, &args->left, false) % lanes != 0 &&
        args->columns >= WORTH_A_COPY * args->rows)
        CLGI_TRY(clgi_align_factor(plan, CLGI_LEFT, false, lanes));
    lanes = lanes_for(plan, steps | clgi_matrix_steps(plan, &args->left, false));

    arrangement a = {.columns = columns_of_dots(plan), .lanes = lanes, .step = lanes};
    a.ahead = clgi_max(loads_of(plan, lanes) / a.columns, 1);
    fit_group(plan, &a);
    a.team = team_of_dots(plan, a);
    return launch_teams(plan, &dots_kernel, &a);
}

clg_status clgi_run_columns(clgi_plan *plan) {
    const clgi_matmul_args *args = &plan->args;
    int64_t lanes = lanes_for(plan, clgi_matrix_steps(plan, &args->right, true) | args->columns);
    int64_t pack_bytes = lanes * clgi_width(plan->dtype);
    arrangement a = {.columns = lanes,
                     .lanes = lanes,
                     .ahead = 2 * loads_of(plan, lanes), /* since a round also waits for barriers */
                     .step = 1};
    fit_group(plan, &a);
    int64_t abreast =
        clgi_clamp(plan->p->strip_bytes / pack_bytes, 1, clgi_ceil_pow2(args->columns / lanes));
    /* What a round takes of `left` is staged where the sums go later. */
    a.ahead = clgi_min(a.ahead, a.group * lanes);
    a.team = clgi_clamp(a.group / abreast, 1,
                        clgi_min(largest_team(plan, &a), a.group * lanes / a.ahead));
    return launch_teams(plan, &columns_kernel, &a);
}
