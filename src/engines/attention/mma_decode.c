/* Few queries on NVIDIA's tensor cores: see backends/nvidia/attention/mma_decode.cl. */
#include "engines/attention/cache.h"
#include "exec/tensor_cores.h"

enum { KEY_PACKS = CLGI_OWN_DECODE_TRAITS, VALUE_PACKS, MASKED };

/* A warp has 4 packs across a key and 8 across a value, and takes STEP keys at a time. */
enum { LANES = 8, KEY_COLUMNS = 4 * LANES, VALUE_COLUMNS = 8 * LANES, STEP = 16, MOST_ROWS = 8 };

static const clgi_kernel kernel = {
    .name = "attention_mma_decode",
    .label = "attention.mma_decode",
    .backend = "nvidia",
    CLGI_FORWARD_OPERANDS,
    .buffers = {"records", "tickets"},
    .traits = {CLGI_TRAIT(WORKING), CLGI_TRAIT(ROWS), CLGI_TRAIT(HANDS_OVER), CLGI_TRAIT(KEY_PACKS),
               CLGI_TRAIT(VALUE_PACKS), CLGI_TRAIT(MASKED)},
    .contracts = true,
    .exact_group = true,
};

static int64_t widest_of(const clgi_plan *plan) {
    return clgi_max(plan->problem.size, plan->problem.value_size);
}

bool clgi_can_decode_by_mma(const clgi_plan *plan) {
    enum { WIDEST = 256 };
    return clgi_width(plan->dtype) == 2 && clgi_attention_lanes(plan, 2) >= LANES &&
           plan->steps % LANES == 0 && widest_of(plan) <= WIDEST &&
           clgi_has_tensor_cores(plan->call, CLGI_MMA);
}

/* The warps that a compute unit has registers for. */
static int64_t resident_warps(const clgi_plan *plan) {
    return widest_of(plan) <= 64 ? 16 : widest_of(plan) <= 128 ? 12 : 8;
}

static int64_t resident_groups(const clgi_plan *plan, int64_t warps) {
    return clgi_max(plan->call->ctx->device.info.compute_units, 1) * (resident_warps(plan) / warps);
}

/* The largest group with which all tasks run at once and keep most warps busy. Warps of one group
 * merge their sums for less than groups do, and a few tasks that start late leave memory idle. */
static int64_t warps_for(const clgi_plan *plan, int64_t bundles, int64_t warp_sums) {
    enum { FEWEST_WARPS = 2, LOCAL_SUMS = 10240, ENOUGH_PERCENT = 70 };
    int64_t warps = clgi_min(resident_warps(plan), LOCAL_SUMS / warp_sums);
    for (; warps > FEWEST_WARPS; warps--) {
        int64_t groups = resident_groups(plan, warps), tasks = groups / bundles * bundles;
        if (resident_warps(plan) % warps == 0 && 100 * tasks >= ENOUGH_PERCENT * groups)
            break;
    }
    return warps;
}

clg_status clgi_decode_by_mma(clgi_plan *plan) {
    enum { ROUNDS = 4 }; /* of work-groups, if there are too many bundles for one */
    int64_t rows = clgi_bundle_rows(plan, MOST_ROWS), bundles = clgi_count_bundles(plan, rows);
    int64_t value_packs = clgi_divide_up(plan->problem.value_size, VALUE_COLUMNS);
    int64_t warps = warps_for(plan, bundles, rows * value_packs * VALUE_COLUMNS);
    int64_t groups = resident_groups(plan, warps);
    clgi_launch launch = clgi_decode_launch(plan, &kernel, LANES, rows, warps * CLGI_WARP);
    launch.traits[KEY_PACKS] = clgi_divide_up(plan->problem.size, KEY_COLUMNS);
    launch.traits[VALUE_PACKS] = value_packs;
    launch.traits[MASKED] = plan->problem.mask_dtype != CLG_NONE;
    return clgi_run_over_cache(plan, &launch, warps * STEP,
                               bundles <= groups ? groups : ROUNDS * groups);
}
