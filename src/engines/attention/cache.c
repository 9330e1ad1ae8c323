#include "engines/attention/cache.h"

#include "exec/tickets.h"

int64_t clgi_bundle_rows(const clgi_plan *plan, int64_t most) {
    int64_t rows = plan->problem.queries * plan->problem.sharers;
    return clgi_divide_up(rows, clgi_divide_up(rows, most));
}

int64_t clgi_count_bundles(const clgi_plan *plan, int64_t rows) {
    const clgi_attention_problem *p = &plan->problem;
    return p->batch * p->key_heads * clgi_divide_up(p->queries * p->sharers, rows);
}

clgi_launch clgi_decode_launch(const clgi_plan *plan, const clgi_kernel *kernel, int64_t lanes,
                               int64_t rows, int64_t members) {
    clgi_launch launch = clgi_attention_launch(plan, kernel, lanes);
    launch.traits[ROWS] = rows;
    launch.traits[HANDS_OVER] = members > 1 && clgi_groups_can_hand_over(plan->call);
    launch.schedule = (clgi_schedule){.kind = CLGI_GROUP_TASKS,
                                      .group = {.width = (uint16_t)members, .height = 1}};
    return launch;
}

/* One work-group merges the chunks, so their number grows only with the root of the length.
 * `pieces` is how many of the shortest chunks there is room for. */
static int64_t cuts_for(int64_t pieces, int64_t wanted) {
    enum { FEWEST_PIECES = 3, MERGES_PER_PIECE = 8 /* that take as long as reading one */ };
    int64_t cuts = 1, most = pieces < FEWEST_PIECES ? 1 : clgi_min(pieces, wanted);
    while (cuts < most && cuts * cuts < MERGES_PER_PIECE * pieces)
        cuts++;
    return cuts;
}

static clgi_decode_args share_keys(const clgi_plan *plan, int64_t rows, int64_t step,
                                   int64_t tasks) {
    const clgi_attention_problem *p = &plan->problem;
    int64_t keys = p->is_causal ? clgi_min(p->keys, p->queries) : p->keys;
    int64_t bundles = clgi_count_bundles(plan, rows);
    int64_t cuts = cuts_for(keys / clgi_max(plan->parameters->chunk, step),
                            bundles <= CLGI_TICKETS ? tasks / bundles : 1);
    int64_t chunk_size = clgi_round_up(clgi_divide_up(keys, cuts), step);
    int64_t chunks = clgi_divide_up(keys, chunk_size);
    clgi_decode_args args = {.all = clgi_attention_args_of(plan),
                             .chunks = clgi_divisor_of(chunks),
                             .bundles = clgi_divisor_of(bundles / (p->batch * p->key_heads)),
                             .key_heads = clgi_divisor_of(p->key_heads),
                             .sharers = clgi_divisor_of(p->sharers),
                             .chunk_size = chunk_size,
                             .tasks = bundles * chunks};
    args.all.problem.keys = keys;
    return args;
}

clg_status clgi_run_over_cache(const clgi_plan *plan, clgi_launch *launch, int64_t step,
                               int64_t tasks) {
    enum { BESIDE_SUMS = 2 };
    clgi_call *call = plan->call;
    int64_t rows = launch->traits[ROWS];
    clgi_decode_args args = share_keys(plan, rows, step, tasks);
    launch->schedule.tasks = args.tasks;
    launch->args = &args;
    launch->args_size = sizeof args;
    if (args.chunks.value == 1)
        return clgi_enqueue(call, launch);

    int64_t numbers = args.tasks * rows * (BESIDE_SUMS + plan->problem.value_size);
    CLGI_TRY(clgi_scratch_bytes(call, numbers * clgi_width(plan->working), &launch->buffers[0]));
    if (launch->traits[HANDS_OVER]) {
        CLGI_TRY(clgi_tickets(call, &launch->buffers[1]));
        return clgi_enqueue(call, launch);
    }
    CLGI_TRY(clgi_enqueue(call, launch));
    launch->label = "attention.merge";
    launch->schedule.tasks = args.merging_tasks = args.tasks / args.chunks.value * rows;
    args.tasks = 0;
    return clgi_enqueue(call, launch);
}
