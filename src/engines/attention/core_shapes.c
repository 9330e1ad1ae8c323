/* How large the blocks and tiles of a pass on the tensor cores are. */
#include "attention/core_args.h"
#include "engines/attention/core_pass.h"
#include "exec/tensor_cores.h"

enum { BOX_COLUMNS = 64, BOX_ROW_BYTES = 128 };
enum { WARP_GROUP_ROWS = 64, LEAST_TILE = 16 };

/* One of the sizes that backends/nvidia/lib/sum_lists.cl has. */
static int64_t padded_size(int64_t size) {
    return clgi_round_up(size, size <= 128 ? 16 : 32);
}

static int64_t row_bytes(int64_t size) {
    return clgi_divide_up(size, BOX_COLUMNS) * BOX_ROW_BYTES;
}

static int64_t local_bytes(const clgi_core_pass *s) {
    enum { STATISTICS_BYTES = 8, ALL_GATES_BYTES = 256 };
    int64_t first = row_bytes(s->sizes[0]), second = row_bytes(s->sizes[1]);
    int64_t tiles = s->stages * s->tile * (first + second + (s->by_keys ? STATISTICS_BYTES : 0));
    if (s->kind == CLGI_MMA)
        return tiles;
    return tiles + s->own_stages * s->rows * (first + (s->sums_first ? second : 0)) +
           ALL_GATES_BYTES;
}

/* The registers that hold a member's share of matrices. */
static int64_t registers(const clgi_core_pass *s) {
    int64_t sums = (s->sums_first * s->sizes[0] + s->sums_second * s->sizes[1]) / 2;
    int64_t own = s->kind == CLGI_MMA ? (s->sizes[0] + s->sums_first * s->sizes[1]) / 4 : 0;
    int64_t scores = s->sums_first ? s->tile : s->tile * 3 / 4;
    return sums + own + scores + s->tile * s->bias_bits / 64;
}

/* A member has 255 registers, or 240 in a warp group, and needs some for other things. */
static bool fits(const clgi_core_pass *s) {
    enum { MMA_REGISTERS = 212, WGMMA_REGISTERS = 196 };
    if (s->kind == CLGI_MMA)
        return registers(s) <= MMA_REGISTERS && local_bytes(s) <= CLGI_MMA_LOCAL_BYTES;
    return registers(s) <= WGMMA_REGISTERS && local_bytes(s) <= CLGI_WGMMA_LOCAL_BYTES;
}

/* With mma, short tiles leave a compute unit the registers for one more group. */
static int64_t longest_tile(const clgi_core_pass *s) {
    if (s->kind == CLGI_WGMMA)
        return CLGI_LONGEST_TILE;
    return clgi_max(s->sizes[0], s->sizes[1]) > 96 ? 32 : 64;
}

/* Two warp groups share each tile and hide each other's waits, unless that leaves compute units
 * idle. Few blocks of keys are cut into parts instead. */
static int64_t rows_of(const clgi_plan *plan, const clgi_core_pass *s) {
    const clgi_attention_problem *p = &plan->problem;
    int64_t blocks = clgi_divide_up(s->by_keys ? p->keys : p->queries, WARP_GROUP_ROWS);
    int64_t groups = clgi_min(plan->call->ctx->device.info.compute_units,
                              plan->call->parameters->launch.max_groups);
    bool are_few = !s->by_keys && p->batch * p->heads * blocks <= groups;
    return s->kind == CLGI_MMA || blocks == 1 || are_few ? WARP_GROUP_ROWS : 2 * WARP_GROUP_ROWS;
}

static void add_stages(clgi_core_pass *s, int64_t *stages, int64_t most) {
    *stages = most;
    while (!fits(s))
        --*stages;
}

/* The tasks that it takes for all compute units to end together. A causal mask makes them uneven.
 */
static int64_t enough_tasks(const clgi_plan *plan, const clgi_core_pass *s) {
    int64_t groups = plan->call->ctx->device.info.compute_units * (s->kind == CLGI_MMA ? 2 : 1);
    return plan->problem.is_causal ? 2 * groups : groups;
}

/* Too few blocks of keys to go round are shared, but each part needs sums of its own. */
static int64_t parts_of(const clgi_plan *plan, const clgi_core_pass *s) {
    enum { LEAST_STEPS = 8, MOST_PARTS = 16 };
    const clgi_attention_problem *p = &plan->problem;
    int64_t blocks = p->batch * p->key_heads * s->blocks;
    /* Even tasks take another whole round if they are a few too many, and uneven ones do not. */
    int64_t wanted = (enough_tasks(plan, s) + (p->is_causal ? blocks / 2 : 0)) / blocks;
    int64_t tiles = clgi_divide_up(p->queries, s->tile);
    int64_t most = clgi_min(clgi_min(tiles, tiles * p->sharers / LEAST_STEPS), MOST_PARTS);
    return clgi_max(clgi_min(wanted, most), 1);
}

/* A band's other rows should fit the cache. But only within a band do long tasks go first, so the
 * last must have enough of them to end evenly. */
static int64_t band_of(const clgi_plan *plan, const clgi_core_pass *s) {
    const clgi_attention_problem *p = &plan->problem;
    int64_t heads = p->batch * (s->by_keys ? p->key_heads : p->heads);
    int64_t bytes = (s->by_keys ? p->queries : p->keys) * (s->sizes[0] + s->sizes[1]) * 2;
    int64_t fitting = clgi_max(plan->call->parameters->memory.cache_bytes / bytes, 1);
    int64_t least = clgi_divide_up(enough_tasks(plan, s), s->blocks * s->parts);
    int64_t band = clgi_max(s->by_keys ? fitting / p->sharers : fitting * p->sharers, least);
    return clgi_divide_up(heads, clgi_divide_up(heads, band));
}

bool clgi_shape_pass(const clgi_plan *plan, clgi_core_pass *s) {
    const clgi_attention_problem *p = &plan->problem;
    s->sizes[0] = padded_size(p->size);
    s->sizes[1] = padded_size(p->value_size);
    s->bias_bits = p->mask_dtype == CLG_NONE   ? 0
                   : p->mask_dtype == CLG_BOOL ? 1
                                               : 8 * clgi_width((clg_dtype)p->mask_dtype);
    s->rows = rows_of(plan, s);
    s->stages = 2;
    s->own_stages = 1;
    for (s->tile = longest_tile(s); !fits(s); s->tile -= LEAST_TILE)
        if (s->tile == LEAST_TILE)
            return false;
    if (s->kind == CLGI_WGMMA) {
        add_stages(s, &s->own_stages, 2);
        add_stages(s, &s->stages, CLGI_MOST_RING_STAGES);
    }
    s->blocks = clgi_divide_up(s->by_keys ? p->keys : p->queries, s->rows);
    s->parts = s->by_keys ? parts_of(plan, s) : 1;
    s->band = band_of(plan, s);
    return true;
}
