/* Launching a pass on the tensor cores. */
#include "engines/attention/core_pass.h"
#include "exec/tensor_cores.h"
#include "exec/tickets.h"

/* The first three are pairs of operands. */
enum { RESULTS = 0, OWN = 2, OTHER = 4, BIASES = 6, FLAGS, STATISTICS };
enum { IN_WARP_GROUPS, BY_KEYS, SUMS_FIRST, SUMS_SECOND, SIZE, VALUE_SIZE, BIAS_BITS, IS_ARRANGED };
enum { ROWS = IS_ARRANGED + 1, TILE, STAGES, OWN_STAGES };

#define CORE_KERNEL(function, strategy)                                                            \
    .name = "attention_" function, .label = "attention." strategy, .backend = "nvidia",            \
    .operands = {{"OUT"},        {"SECOND_RESULT"}, {"FIRST_OWN"},                                 \
                 {"SECOND_OWN"}, {"FIRST_OTHER"},   {"SECOND_OTHER"},                              \
                 {"BIASES"},     {"FLAGS"},         {"QUERY_STATISTICS"}},                         \
    .buffers = {"maps", "ticket"},                                                                 \
    .traits = {CLGI_TRAIT(IN_WARP_GROUPS), CLGI_TRAIT(BY_KEYS),     CLGI_TRAIT(SUMS_FIRST),        \
               CLGI_TRAIT(SUMS_SECOND),    CLGI_TRAIT(SIZE),        CLGI_TRAIT(VALUE_SIZE),        \
               CLGI_TRAIT(BIAS_BITS),      CLGI_TRAIT(IS_ARRANGED), CLGI_TRAIT(ROWS),              \
               CLGI_TRAIT(TILE),           CLGI_TRAIT(STAGES),      CLGI_TRAIT(OWN_STAGES)},       \
    .exact_group = true

static const clgi_kernel forward_kernels[] = {
    [CLGI_MMA] = {CORE_KERNEL("forward", "mma")},
    [CLGI_WGMMA] = {CORE_KERNEL("forward", "wgmma"), .retargets = true},
};
static const clgi_kernel backward_kernels[] = {
    [CLGI_MMA] = {CORE_KERNEL("backward", "mma")},
    [CLGI_WGMMA] = {CORE_KERNEL("backward", "wgmma"), .retargets = true},
};

static clgi_core_args args_of(const clgi_core_job *job, const clgi_core_pass *pass) {
    const clgi_attention_problem *p = &job->plan->problem;
    const int64_t *own = job->operands[pass->by_keys ? CLGI_KEY : CLGI_QUERY].shape;
    /* No query sees the later keys, so what they hold must not matter. */
    int64_t keys = p->is_causal ? clgi_min(p->keys, p->queries) : p->keys;
    int64_t other_rows = pass->by_keys ? p->queries : keys;
    return (clgi_core_args){.sizes = {(int32_t)own[3], (int32_t)job->operands[CLGI_VALUE].shape[3]},
                            .batch = (int32_t)p->batch,
                            .sharers = (int32_t)p->sharers,
                            .own_heads = (int32_t)own[1],
                            .other_heads = (int32_t)(pass->by_keys ? p->heads : p->key_heads),
                            .own_rows = (int32_t)own[2],
                            .other_rows = (int32_t)other_rows,
                            .blocks = (int32_t)pass->blocks,
                            .parts = (int32_t)pass->parts,
                            .band = (int32_t)pass->band,
                            .tasks = (int32_t)(p->batch * own[1] * pass->blocks * pass->parts),
                            .padded_queries = (int32_t)clgi_padded_queries(job->plan),
                            .is_causal = (int32_t)p->is_causal,
                            .mask = p->mask,
                            .scale = p->scale};
}

static clg_status schedule(clgi_call *call, const clgi_core_pass *pass, int64_t tasks,
                           clgi_launch *launch) {
    bool in_warp_groups = pass->kind == CLGI_WGMMA;
    int64_t units = call->ctx->device.info.compute_units;
    launch->schedule = clgi_group_tasks(in_warp_groups ? clgi_min(tasks, units) : tasks);
    launch->schedule.group = (clgi_group_shape){
        .width = (uint16_t)(2 * pass->rows + (in_warp_groups ? CLGI_WARP_GROUP : 0)), .height = 1};
    if (!in_warp_groups)
        return CLG_OK;
    CLGI_TRY(clgi_scratch_bytes(call, units * CLGI_ATTENTION_MAPS * CLGI_TENSOR_MAP_BYTES,
                                &launch->buffers[0]));
    return clgi_tickets(call, &launch->buffers[1]);
}

clg_status clgi_launch_pass(const clgi_core_job *job, const clgi_core_pass *pass,
                            const clg_tensor results[2]) {
    static const int of_queries[] = {CLGI_QUERY, CLGI_GRAD}, of_keys[] = {CLGI_KEY, CLGI_VALUE};
    const clgi_plan *plan = job->plan;
    clgi_arranged_mask mask = {.biases = plan->operands[CLGI_MASK].buffer};
    bool is_arranged = pass->bias_bits > 0 && clgi_must_arrange_mask(plan);
    if (is_arranged)
        CLGI_TRY(clgi_arrange_mask(plan, pass, &mask));
    clgi_core_args args = args_of(job, pass);
    args.tile_steps = mask.steps;
    const clgi_kernel *kernels = job->statistics ? backward_kernels : forward_kernels;
    clgi_launch launch = {.kernel = &kernels[pass->kind],
                          .operands = {[CLGI_OUT] = {.dtype = plan->dtype},
                                       [BIASES] = {mask.biases},
                                       [FLAGS] = {mask.flags},
                                       [STATISTICS] = {job->statistics}},
                          .traits = {[IN_WARP_GROUPS] = pass->kind == CLGI_WGMMA,
                                     [BY_KEYS] = pass->by_keys,
                                     [SUMS_FIRST] = pass->sums_first,
                                     [SUMS_SECOND] = pass->sums_second,
                                     [SIZE] = pass->sizes[0],
                                     [VALUE_SIZE] = pass->sizes[1],
                                     [BIAS_BITS] = pass->bias_bits,
                                     [IS_ARRANGED] = is_arranged,
                                     [ROWS] = pass->rows,
                                     [TILE] = pass->tile,
                                     [STAGES] = pass->stages,
                                     [OWN_STAGES] = pass->own_stages},
                          CLGI_ARGS(args)};
    for (int i = 0; i < 2; i++) {
        const clg_tensor *own = &job->operands[(pass->by_keys ? of_keys : of_queries)[i]];
        const clg_tensor *other = &job->operands[(pass->by_keys ? of_queries : of_keys)[i]];
        launch.operands[RESULTS + i].buffer = results[i].buffer;
        launch.operands[OWN + i].buffer = own->buffer;
        launch.operands[OTHER + i].buffer = other->buffer;
        args.results[i] = clgi_head_layout_of(&results[i]);
        args.own[i] = clgi_head_layout_of(own);
        args.other[i] = clgi_head_layout_of(other);
    }
    CLGI_TRY(schedule(plan->call, pass, args.tasks, &launch));
    return clgi_enqueue(plan->call, &launch);
}
