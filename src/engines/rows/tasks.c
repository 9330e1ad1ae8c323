/* How much of the rows one team takes: a batch of whole rows, or a chunk of a long one. */
#include "engines/rows/plan.h"

static int64_t elements_per_row(const clgi_plan *plan, const clgi_teams *teams) {
    return plan->length * (plan->across ? teams->pack.lanes : 1);
}

static int64_t columns_per_block(const clgi_plan *plan, const clgi_teams *teams) {
    return teams->team * teams->items * (plan->across ? 1 : teams->pack.lanes);
}

/* A CPU's tasks should be few. So should batches with column sums, each of which writes a row of
 * them: with at least four rows to a batch, those take less memory than the operands. But a batch
 * adds its rows one after another, so its rounding grows with their number. */
void clgi_make_batches(const clgi_plan *plan, const clgi_teams *teams, clgi_rows_args *args) {
    enum { LEAST_BATCH = 4, MOST_BATCH = 1024 };
    if (!plan->operation.sums_columns && teams->group > 1)
        return;
    int64_t units = clgi_max(plan->call->ctx->device.info.compute_units, 1);
    int64_t wanted = units * plan->parameters->batch_members / teams->team / args->chunks.value;
    int64_t least = teams->group == 1 ? plan->parameters->chunk / elements_per_row(plan, teams) : 1;
    wanted = clgi_max(wanted, 1);
    if (plan->operation.sums_columns) {
        least = clgi_clamp(least, LEAST_BATCH, MOST_BATCH);
        wanted = clgi_round_up(clgi_divide_up(args->rows, MOST_BATCH), wanted);
    }
    args->batch_size = clgi_max(clgi_divide_up(args->rows, wanted), least);
    args->batch_size = clgi_min(args->batch_size, args->rows);
    args->batches = clgi_divide_up(args->rows, args->batch_size);
}

/* Whether a GPU's team gets through a whole row sooner than the summaries' launch would start. */
static bool takes_few_blocks(const clgi_plan *plan, const clgi_teams *teams) {
    return plan->operation.sums > 0 && teams->group > 1 &&
           plan->length <= plan->parameters->launch_blocks * columns_per_block(plan, teams);
}

/* Rows are cut if they are too few to fill the device, or if that takes no second launch. */
static int64_t count_chunks(const clgi_plan *plan, const clgi_teams *teams, int64_t rows) {
    int64_t teams_per_group = teams->group / teams->team;
    int64_t worthwhile = elements_per_row(plan, teams) * teams->abreast / plan->parameters->chunk;
    int64_t wanted = clgi_busy_groups(plan->call) / clgi_divide_up(rows, teams_per_group);
    if (plan->operation.sums == 0 && teams->group > 1)
        wanted = worthwhile / 4;
    else if (wanted < clgi_min(4, clgi_busy_groups(plan->call)) && teams->group > 1)
        wanted = 1;
    int64_t chunks = clgi_clamp(wanted, 1, worthwhile);
    /* Every chunk merges the summaries of all, which must take less time than its own columns. */
    while (plan->operation.sums > 0 && chunks > 2 && chunks * chunks > plan->length)
        chunks = chunks * 3 / 4;
    return chunks;
}

void clgi_make_chunks(const clgi_plan *plan, const clgi_teams *teams,
                      const clgi_teams *for_whole_rows, clgi_rows_args *args) {
    bool stays_whole = plan->strided || takes_few_blocks(plan, for_whole_rows);
    int64_t chunks = stays_whole ? 1 : count_chunks(plan, teams, args->rows);
    args->chunk_size =
        clgi_round_up(clgi_divide_up(plan->length, chunks), columns_per_block(plan, teams));
    args->chunks = clgi_divisor_of(clgi_divide_up(plan->length, args->chunk_size));
}
