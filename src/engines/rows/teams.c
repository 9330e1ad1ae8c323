/* Choosing the pack, and how many work-items share a row. */
#include "engines/rows/plan.h"

/* A work-item takes this many single elements in place of a pack. */
enum { SINGLES_PER_PACK = 4 };
/* Across rows, this many work-items read neighbouring packs; or fewer, if a cache line is left. */
enum { ABREAST = 32, CACHE_LINE_BYTES = 128 };

static int pack_axis(const clgi_plan *plan) {
    return plan->across ? 1 : 0;
}

static int leader(const clgi_plan *plan) {
    return clgi_has_operand(plan, IN) ? IN : OUT;
}

static int64_t width(const clgi_plan *plan) {
    return clgi_width(plan->tensors[leader(plan)].dtype);
}

/* Where an operand's rows start, ORed together; if `relative`, from where the leader's do. */
static int64_t starts_of(const clgi_plan *plan, int operand, bool relative) {
    const clgi_space *space = &plan->space;
    int64_t starts = space->offset[operand] - (relative ? space->offset[leader(plan)] : 0);
    for (int d = 0; d < space->rank; d++) {
        const int64_t *stride = space->axis[d].stride;
        starts |=
            d == pack_axis(plan) ? 0 : stride[operand] - (relative ? stride[leader(plan)] : 0);
    }
    return starts;
}

/* The same for all operands that move in packs. */
static int64_t all_starts(const clgi_plan *plan, bool relative) {
    int64_t starts = 0;
    for (int k = 0; k <= (plan->across ? SUM : BIAS); k++)
        starts |= clgi_has_operand(plan, k) ? starts_of(plan, k, relative) : 0;
    return starts;
}

clgi_pack clgi_pack_for_rows(const clgi_plan *plan) {
    enum { LONG_ROW_PACKS = 64 };
    const clgi_call *call = plan->call;
    const clg_tensor *out = clgi_has_operand(plan, OUT) ? &plan->tensors[OUT] : NULL;
    int64_t size = plan->space.axis[pack_axis(plan)].size;
    int64_t lanes = clgi_vector_lanes(call, (out ? out : &plan->tensors[IN])->dtype);
    lanes = clgi_min(lanes, clgi_vector_lanes(call, plan->tensors[leader(plan)].dtype));
    lanes = plan->strided ? 1 : clgi_min(lanes, clgi_floor_pow2(size));
    int64_t least = plan->working == CLG_FLOAT64 ? 2 : 4, steps = size | all_starts(plan, false);

    /* On a GPU, packs hang over the ends only of long rows that lie alike in all operands. */
    bool may_hang_over = !plan->across && !call->unaligned && !plan->operation.sums_columns &&
                         size >= LONG_ROW_PACKS * lanes && all_starts(plan, true) % lanes == 0;
    if (!clgi_works_alone(plan) && !may_hang_over)
        lanes = call->unaligned ? 1 : clgi_min(lanes, steps & -steps);
    return clgi_pack_of(call, lanes >= least ? lanes : 1, steps,
                        plan->operation.sums_columns ? NULL : out);
}

static int64_t usual_group(const clgi_plan *plan) {
    return clgi_min(plan->parameters->group_size, plan->call->parameters->launch.group_size);
}

/* Of local memory, for each work-item: see TEAM_SLOTS. */
static int64_t slot_bytes(const clgi_plan *plan, clgi_pack pack) {
    int64_t values = clgi_max(plan->operation.sums, 1) * (plan->across ? pack.lanes : 1);
    return values * clgi_width(plan->working) * 3 / 2;
}

/* A work-item that keeps sums for its columns, or walks down rows, needs twice the registers. */
static int64_t largest_group(const clgi_plan *plan, clgi_pack pack) {
    const clgi_common_parameters *common = plan->call->parameters;
    bool is_heavy = plan->operation.sums_columns || plan->across;
    int64_t sure = clgi_works_alone(plan) ? 0 : common->launch.sure_group_size / (is_heavy ? 2 : 1);
    int64_t most = clgi_min(clgi_max(common->launch.group_size, sure), plan->parameters->team_size);
    return clgi_min(most, clgi_floor_pow2(common->memory.local_bytes / slot_bytes(plan, pack)));
}

static int64_t usual_items(const clgi_plan *plan, clgi_pack pack) {
    int64_t items = plan->parameters->items;
    if (clgi_works_alone(plan))
        return clgi_max(items / (clgi_has_operand(plan, OTHER) ? 2 : 1), 1);
    items *= pack.lanes == 1 ? SINGLES_PER_PACK : 1;
    bool is_heavy = plan->operation.sums_columns && pack.lanes != 4;
    return clgi_max(items / (is_heavy ? 2 : 1), 1);
}

static int64_t usual_abreast(const clgi_plan *plan, clgi_pack pack) {
    int64_t packs = clgi_divide_up(plan->space.axis[1].size, pack.lanes);
    return plan->across ? clgi_min(clgi_ceil_pow2(packs), ABREAST) : 1;
}

/* The smallest team whose members hold `packs` with at most `items` each. Their number is rounded
 * up to one of few, since each has a program. */
static clgi_teams team_for(clgi_pack pack, int64_t packs, int64_t items, int64_t least_team) {
    int64_t team = clgi_ceil_pow2(clgi_max(clgi_divide_up(packs, items), least_team));
    int64_t each = clgi_divide_up(packs, team), step = clgi_max(clgi_ceil_pow2(each) / 4, 1);
    return (clgi_teams){
        .pack = pack, .team = team, .abreast = 1, .items = clgi_round_up(each, step)};
}

static int64_t least_abreast(const clgi_plan *plan, clgi_pack pack) {
    return clgi_min(usual_abreast(plan, pack),
                    clgi_divide_up(CACHE_LINE_BYTES, pack.lanes * width(plan)));
}

/* Members hold more than usual where that avoids a very large team, since a compute unit runs only
 * one of those at a time. They also do for two sums of 16-bit data, where combining the sums in a
 * larger team would cost much for few bytes. */
static int64_t items_to_hold(const clgi_plan *plan, int64_t packs, int64_t largest_team) {
    int64_t items = usual_items(plan, plan->pack);
    int64_t group = plan->call->parameters->launch.group_size;
    int64_t most = items * clgi_max(plan->parameters->most_items / plan->parameters->items, 1);
    if (plan->operation.sums_columns)
        return packs > largest_team * items && plan->pack.lanes == 1 ? most : items;
    if (plan->operation.sums == 2 && width(plan) == 2 && packs <= group * most)
        return most;
    bool is_long = packs > clgi_min(group / least_abreast(plan, plan->pack), largest_team) * items;
    return is_long && !clgi_has_operand(plan, OTHER) ? most : items;
}

clgi_teams clgi_teams_to_hold(const clgi_plan *plan) {
    const clgi_pack pack = plan->pack;
    int64_t largest = largest_group(plan, pack), abreast = least_abreast(plan, pack);
    int64_t largest_team = clgi_max(largest / abreast, 1);
    int64_t packs = plan->across ? plan->length : clgi_divide_up(plan->length, pack.lanes);
    packs += !plan->across && pack.lanes > 1 && !pack.aligned && largest > 1; /* see HAS_LEAD */

    /* Two neighbouring packs fill a sector of a GPU's cache. */
    int64_t least_team = !plan->across && packs > 1 && largest > 1 ? 2 : 1;
    clgi_teams teams = team_for(pack, packs, items_to_hold(plan, packs, largest_team), least_team);
    if (teams.team > largest_team)
        return (clgi_teams){.team = 0};
    teams.group = clgi_min(clgi_max(usual_group(plan), teams.team * abreast), largest);
    teams.abreast = clgi_min(usual_abreast(plan, pack), teams.group / teams.team);
    return teams;
}

/* Whether an operand's rows fill one stretch of memory, in their order, as the leader's do. */
static bool lies_in_tiles(const clgi_plan *plan, int operand) {
    const clgi_axis *axis = plan->space.axis;
    int64_t side = plan->across ? axis[1].size : 1, lanes = 16 / width(plan);
    const clgi_axis *sheets = &axis[plan->across ? 2 : 1];
    return plan->tensors[operand].dtype == plan->tensors[leader(plan)].dtype &&
           (plan->space.offset[operand] - plan->space.offset[leader(plan)]) % lanes == 0 &&
           (plan->length == 1 || axis[0].stride[operand] == side) &&
           (sheets->size == 1 || sheets->stride[operand] == plan->length * side) &&
           plan->space.rank == 3 && (plan->across || axis[2].size == 1);
}

clgi_teams clgi_teams_to_stage(const clgi_plan *plan) {
    const clgi_pack singles = {.lanes = 1};
    bool fits = !plan->strided && !plan->call->unaligned && !plan->operation.sums_columns &&
                clgi_has_operand(plan, IN);
    for (int k = OUT; k <= OTHER; k++)
        fits &= !clgi_has_operand(plan, k) || lies_in_tiles(plan, k);

    clgi_teams teams = team_for(singles, plan->length, usual_items(plan, singles), 1);
    int64_t needed = teams.team * (plan->across ? plan->space.axis[1].size : 1);
    /* Rows side by side may leave teams idle, the fewer the larger the tile. */
    teams.group = plan->call->parameters->launch.group_size;
    if (!plan->across)
        teams.group = clgi_min(teams.group, clgi_max(usual_group(plan), needed));
    int64_t tile_bytes = teams.group * teams.items * width(plan) + 32;
    int64_t bytes = tile_bytes * (clgi_has_operand(plan, OTHER) ? 2 : 1) +
                    teams.group * slot_bytes(plan, singles);
    fits &= needed <= teams.group && bytes <= plan->call->parameters->memory.local_bytes;
    return fits ? teams : (clgi_teams){.team = 0};
}

/* The larger a team, the fewer rows are under way, and the more of each stays in the cache for the
 * second pass. Small calls have only two sizes of team, and so two programs. */
clgi_teams clgi_teams_to_stream(const clgi_plan *plan, bool in_chunks) {
    enum { SHORT_ROW = 128, SMALL_TEAM = 8, SMALL_CALL_ITEMS = 4 };
    clgi_teams teams = {.pack = plan->pack, .items = usual_items(plan, plan->pack)};
    if (plan->operation.sums_columns && !clgi_works_alone(plan))
        teams.items = plan->parameters->items * (plan->pack.lanes == 1 ? SINGLES_PER_PACK : 1);
    bool rereads = !in_chunks && !plan->across && !plan->strided && clgi_has_operand(plan, OUT);
    teams.group = largest_group(plan, plan->pack);
    if (!rereads)
        teams.group = clgi_min(teams.group, plan->call->parameters->launch.group_size);
    teams.abreast = clgi_min(least_abreast(plan, plan->pack), clgi_max(teams.group / 4, 1));
    teams.team = teams.group / teams.abreast;
    if (plan->strided) {
        teams.team = plan->length <= SHORT_ROW ? clgi_min(teams.team, SMALL_TEAM) : teams.team;
        teams.items = SMALL_CALL_ITEMS;
    }
    return teams;
}
