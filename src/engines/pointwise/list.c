/* Many evaluations in one launch: see cl/pointwise/list.cl. */
#include "engines/pointwise/pointwise.h"
#include "engines/pointwise/source.h"
#include "engines/pointwise/walk.h"
#include "tensor/overlap.h"

#include <string.h>

/* A launch numbers its tasks, and its members' elements, in 32 bits. */
enum { MOST_MEMBERS = 32, MOST_ELEMENTS = 1 << 25, PACK_BYTES = 16 };

/* With packs, a group has USUAL_TASKS, or a multiple of that where groups would be too many. */
enum { USUAL_TASKS = 1024, MOST_GROUPS = 1 << 16 };

static const clgi_kernel list_kernel = {.name = "pointwise_list",
                                        .label = "pointwise.list",
                                        .write = clgi_write_formula,
                                        .traits = {CLGI_WALK_TRAITS, CLGI_TRAIT(MEMBERS)}};

enum { HASH_BITS = 12 };

/* Members that wait for their launch. */
typedef struct {
    clgi_plan plan; /* of the first */
    const clgi_evaluation *members[MOST_MEMBERS];
    int64_t counts[MOST_MEMBERS];
    int count;
    int64_t room;
    bool has_hash[1 << HASH_BITS]; /* of one of their buffers */
} batch;

static size_t member_bytes(const clgi_plan *plan) {
    return sizeof(clgi_list_member) + sizeof(int32_t) * (size_t)clgi_round_up(plan->tensors, 2);
}

static int64_t most_groups(const clgi_plan *plan) {
    return clgi_min(plan->call->parameters->launch.max_groups, MOST_GROUPS);
}

/* As many as fit the kernel's arguments. Each member's last group may be nearly idle, and half of
 * the groups are set aside for that. */
static int64_t room_for_members(const clgi_plan *plan) {
    int64_t each = (int64_t)(member_bytes(plan) + sizeof(uint64_t) * (size_t)plan->tensors);
    int64_t in_arguments =
        clgi_min(clgi_spare_argument_bytes(plan, 0) / each, CLGI_MAX_LISTED / plan->tensors);
    return clgi_min(in_arguments, clgi_min(MOST_MEMBERS, most_groups(plan) / 2));
}

/* Its tensors are dense, aligned and in one order. */
static bool may_be_listed(const clgi_plan *plan) {
    const clgi_space *space = &plan->space;
    if (space->rank > 1 || plan->count > MOST_ELEMENTS || plan->job->formula->positioned)
        return false;
    for (int k = 0; k < plan->tensors; k++) {
        int64_t width = clgi_operand_width(plan, k), offset = space->offset[k];
        if (width && ((plan->count > 1 && space->axis[0].stride[k] != 1) || offset > INT32_MAX ||
                      (offset * width % PACK_BYTES != 0 && !clgi_prefers_spans(plan))))
            return false;
    }
    return true;
}

/* Whether they differ only in their tensors' memory and size. */
static bool are_alike(const clgi_evaluation *a, const clgi_evaluation *b, int tensors) {
    for (int k = 0; k < tensors; k++) {
        const clg_tensor *x = a->operands[k], *y = b->operands[k];
        if ((x ? x->dtype : CLG_NONE) != (y ? y->dtype : CLG_NONE))
            return false;
        if (!x && a->numbers[k] != b->numbers[k])
            return false;
    }
    return a->formula == b->formula && a->choice == b->choice && a->working == b->working &&
           a->common == b->common && a->rounded == b->rounded &&
           memcmp(a->scalars, b->scalars, sizeof a->scalars) == 0;
}

static bool writes_into(const clgi_evaluation *writer, const clgi_evaluation *user, int tensors) {
    for (int out = 0; out < writer->formula->outputs; out++) {
        const clg_tensor *written = writer->operands[out];
        for (int k = 0; k < tensors && written; k++) {
            const clg_tensor *used = user->operands[k];
            if (used && used->buffer == written->buffer && clgi_may_overlap(used, written))
                return true;
        }
    }
    return false;
}

static size_t hash_of(const clg_tensor *tensor) {
    return (uintptr_t)tensor->buffer * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HASH_BITS);
}

static bool may_share_a_buffer(const batch *b, const clgi_plan *plan) {
    for (int k = 0; k < plan->tensors; k++)
        if (plan->job->operands[k] && b->has_hash[hash_of(plan->job->operands[k])])
            return true;
    return false;
}

static bool depends_on(const batch *b, const clgi_plan *plan) {
    if (!may_share_a_buffer(b, plan)) /* the usual case, which spares comparing all pairs */
        return false;
    for (int i = 0; i < b->count; i++)
        if (writes_into(b->members[i], plan->job, plan->tensors) ||
            writes_into(plan->job, b->members[i], plan->tensors))
            return true;
    return false;
}

static bool may_join(const batch *b, const clgi_plan *plan) {
    return b->count == 0 ||
           (b->count < b->room && are_alike(b->members[0], plan->job, plan->tensors));
}

/* Adds member `i`, or beyond the last one a member that no group reaches. */
static void add_member(clgi_formula_launch *made, const batch *b, int i, int64_t first_group) {
    int tensors = b->plan.tensors;
    clgi_list_member member = {.first_group = INT32_MAX};
    int32_t offsets[CLGI_MAX_OPERANDS] = {0};
    if (i < b->count)
        member =
            (clgi_list_member){.first_group = (int32_t)first_group, .count = (int32_t)b->counts[i]};
    for (int k = 0; k < tensors; k++) {
        const clg_tensor *operand = i < b->count ? b->members[i]->operands[k] : NULL;
        made->buffers[i * tensors + k] = operand ? operand->buffer : NULL;
        offsets[k] = operand ? (int32_t)operand->offset : 0;
    }
    clgi_add_arguments(made, &member, sizeof member);
    clgi_add_arguments(made, offsets, member_bytes(&b->plan) - sizeof member);
}

/* Of a member's positions with spans, and otherwise of its tasks, a group takes a share. */
static int64_t work_of(const clgi_launch *launch, int64_t count) {
    return launch->traits[SPANS] ? count : clgi_pack_tasks(launch, count);
}

/* The kernel has no loop over groups, so all work must fit the other half of them. */
static int64_t share_of_group(const batch *b, const clgi_launch *launch) {
    int64_t work = 0;
    for (int i = 0; i < b->count; i++)
        work += work_of(launch, b->counts[i]);
    int64_t usual = launch->traits[SPANS] ? clgi_span_share(&b->plan, work) : USUAL_TASKS;
    return clgi_round_up(clgi_divide_up(work, most_groups(&b->plan) / 2), usual);
}

static clg_status launch_members(batch *b) {
    clgi_plan *plan = &b->plan;
    clgi_formula_launch made;
    clgi_launch *launch = &made.launch;
    clgi_start_launch(&made, plan, &list_kernel);
    if (clgi_prefers_spans(plan))
        clgi_choose_spans(plan, launch);
    else
        clgi_choose_packs(plan, plan->call->parameters->memory.vector_bytes, launch);
    plan->space.axis[0].size = MOST_ELEMENTS; /* one row, which no member outruns */

    int64_t share = share_of_group(b, launch), groups = 0;
    made.args.formula.share = share;
    for (int i = 0; i < b->room; i++) {
        add_member(&made, b, i, groups);
        if (i < b->count)
            groups += clgi_divide_up(work_of(launch, b->counts[i]), share);
    }
    launch->traits[MEMBERS] = b->room;
    launch->listed_count = b->room * plan->tensors;
    launch->schedule = clgi_group_tasks(groups);
    return clgi_enqueue(plan->call, launch);
}

static clg_status flush(batch *b) {
    clg_status status = b->count > 1    ? launch_members(b)
                        : b->count == 1 ? clgi_evaluate(b->plan.call, b->members[0])
                                        : CLG_OK;
    b->count = 0;
    return status;
}

static void add(batch *b, const clgi_plan *plan) {
    if (b->count == 0) {
        b->plan = *plan;
        b->room = room_for_members(plan);
        memset(b->has_hash, 0, sizeof b->has_hash);
    }
    for (int k = 0; k < plan->tensors; k++)
        if (plan->job->operands[k])
            b->has_hash[hash_of(plan->job->operands[k])] = true;
    b->members[b->count] = plan->job;
    b->counts[b->count++] = plan->count;
}

clg_status clgi_evaluate_each(clgi_call *call, int count, const clgi_evaluation *list) {
    batch b = {.count = 0};
    for (int i = 0; i < count; i++) {
        clgi_plan plan;
        clgi_make_plan(&plan, call, &list[i]);
        if (plan.count == 0)
            continue;
        bool listed = may_be_listed(&plan);
        if ((listed && !may_join(&b, &plan)) || depends_on(&b, &plan))
            CLGI_TRY(flush(&b));
        if (listed)
            add(&b, &plan);
        else
            CLGI_TRY(clgi_evaluate(call, &list[i]));
    }
    return flush(&b);
}
