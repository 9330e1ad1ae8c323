/* Getting operands into the forms that the kernels for tensor cores take. */
#include "engines/attention/core_pass.h"
#include "engines/map/map.h"

enum { ROW = 2, COLUMN, RANK };

/* The copy engine takes no rows that overlap. */
static bool is_aligned(const clg_tensor *operand) {
    const clgi_head_layout layout = clgi_head_layout_of(operand);
    int64_t size = operand->shape[COLUMN];
    return layout.column == 1 && (operand->shape[ROW] == 1 || layout.row >= size) &&
           (layout.offset | layout.batch | layout.head | layout.row | size) % CLGI_CORE_LANES == 0;
}

clg_status clgi_align_result(clgi_call *call, clg_tensor *operand) {
    if (is_aligned(operand))
        return CLG_OK;
    const clg_tensor like = *operand;
    const int64_t shape[RANK] = {like.shape[0], like.shape[1], like.shape[ROW],
                                 clgi_round_up(like.shape[COLUMN], CLGI_CORE_LANES)};
    return clgi_scratch(call, operand, like.dtype, RANK, shape);
}

clg_status clgi_align_input(clgi_call *call, clg_tensor *operand) {
    if (is_aligned(operand))
        return CLG_OK;
    const clg_tensor given = *operand;
    CLGI_TRY(clgi_align_result(call, operand));
    if (operand->shape[COLUMN] > given.shape[COLUMN])
        CLGI_TRY(clgi_map_fill(call, operand, 0));
    clg_tensor columns = *operand;
    columns.shape[COLUMN] = given.shape[COLUMN];
    return clgi_map_copy(call, &columns, &given);
}

clg_status clgi_deliver_result(clgi_call *call, const clg_tensor *result, clg_tensor aligned) {
    if (aligned.buffer == result->buffer)
        return CLG_OK;
    aligned.shape[COLUMN] = result->shape[COLUMN];
    return clgi_map_copy(call, result, &aligned);
}

enum { ROWS, TILE, BIAS_BITS };

static const clgi_kernel arrange_kernel = {
    .name = "attention_arrange",
    .label = "attention.arrange",
    .backend = "nvidia",
    .operands = {{"OUT"}, {"MASK"}},
    .buffers = {"flags"},
    .traits = {CLGI_TRAIT(ROWS), CLGI_TRAIT(TILE), CLGI_TRAIT(BIAS_BITS)},
    .exact_group = true,
};

bool clgi_must_arrange_mask(const clgi_plan *plan) {
    enum { FEW_READERS = 4 };
    const clgi_attention_problem *p = &plan->problem;
    int64_t readers = (p->mask.batch ? 1 : p->batch) * (p->mask.head ? 1 : p->heads);
    return p->mask_dtype != plan->dtype || !is_aligned(&plan->operands[CLGI_MASK]) ||
           p->mask.row > INT32_MAX || readers > FEW_READERS;
}

/* What a mask is broadcast over is arranged just once. */
clg_status clgi_arrange_mask(const clgi_plan *plan, const clgi_core_pass *pass,
                             clgi_arranged_mask *arranged) {
    enum { PACK_BYTES = 16 };
    const clgi_attention_problem *p = &plan->problem;
    clgi_arrange_args args = {.mask = p->mask, .own_rows = p->queries, .other_rows = p->keys};
    if (pass->by_keys) {
        args.mask.row = p->mask.column;
        args.mask.column = p->mask.row;
        args.own_rows = p->keys;
        args.other_rows = p->queries;
    }
    int64_t tiles = args.mask.column ? clgi_divide_up(args.other_rows, pass->tile) : 1;
    int64_t blocks = args.mask.row ? clgi_divide_up(args.own_rows, pass->rows) : 1;
    int64_t heads = args.mask.head ? p->heads : 1;
    args.tiles = clgi_divisor_of(tiles);
    args.blocks = clgi_divisor_of(blocks);
    args.heads = clgi_divisor_of(heads);
    args.tasks = (args.mask.batch ? p->batch : 1) * heads * blocks * tiles;
    arranged->steps =
        (clgi_tile_steps){.tile = tiles > 1,
                          .block = (int32_t)(blocks > 1 ? tiles : 0),
                          .head = (int32_t)(heads > 1 ? blocks * tiles : 0),
                          .batch = (int32_t)(args.mask.batch ? heads * blocks * tiles : 0)};

    int64_t holders = 2 * pass->rows;
    int64_t bytes_each = clgi_round_up(pass->tile / 2 * pass->bias_bits / 8, PACK_BYTES);
    CLGI_TRY(clgi_scratch_bytes(plan->call, args.tasks * holders * bytes_each, &arranged->biases));
    CLGI_TRY(clgi_scratch_bytes(plan->call, args.tasks * 4, &arranged->flags));
    clgi_launch launch = {
        .kernel = &arrange_kernel,
        .operands = {{arranged->biases, plan->dtype}, {plan->operands[CLGI_MASK].buffer}},
        .buffers = {arranged->flags},
        .traits = {[ROWS] = pass->rows, [TILE] = pass->tile, [BIAS_BITS] = pass->bias_bits},
        .schedule = clgi_group_tasks(args.tasks),
        CLGI_ARGS(args)};
    launch.schedule.group = (clgi_group_shape){.width = (uint16_t)holders, .height = 1};
    return clgi_enqueue(plan->call, &launch);
}

static const clgi_kernel statistics_kernel = {
    .name = "attention_statistics",
    .label = "attention.statistics",
    .backend = "nvidia",
    .operands = {{"OUT"}, {"GRAD"}, {"LOGSUMEXP"}},
    .buffers = {"statistics"},
    .contracts = true,
    .exact_group = true,
};

clg_status clgi_find_statistics(const clgi_plan *plan, const clg_tensor *out,
                                const clg_tensor *grad, cl_mem *statistics) {
    enum { GROUP = 256, BYTES_EACH = 8 };
    const clgi_attention_problem *p = &plan->problem;
    const clgi_statistics_args args = {.grad = clgi_head_layout_of(grad),
                                       .out = clgi_head_layout_of(out),
                                       .logsumexp = plan->layouts[CLGI_LOGSUMEXP],
                                       .padded_queries = clgi_divisor_of(clgi_padded_queries(plan)),
                                       .heads = clgi_divisor_of(p->heads),
                                       .queries = p->queries,
                                       .value_size = out->shape[COLUMN],
                                       .rows = p->batch * p->heads * clgi_padded_queries(plan),
                                       .has_biases =
                                           p->mask_dtype != CLG_NONE && p->mask_dtype != CLG_BOOL};
    CLGI_TRY(clgi_scratch_bytes(plan->call, args.rows * BYTES_EACH, statistics));
    clgi_launch launch = {
        .kernel = &statistics_kernel,
        .operands = {clgi_numbers_of(out), {grad->buffer}, {plan->operands[CLGI_LOGSUMEXP].buffer}},
        .buffers = {*statistics},
        .schedule = clgi_group_tasks(args.rows / (GROUP / CLGI_STATISTICS_TEAM)),
        CLGI_ARGS(args)};
    launch.schedule.group = (clgi_group_shape){.width = GROUP, .height = 1};
    return clgi_enqueue(plan->call, &launch);
}
