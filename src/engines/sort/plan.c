#include "engines/sort/plan.h"

clgi_key_rule clgi_key_rule_for(clg_dtype dtype, bool descending) {
    const clgi_dtype_facts *facts = clgi_facts_of(dtype);
    uint64_t sign = (uint64_t)1 << (8 * facts->width - 1), all = sign | (sign - 1);
    clgi_key_rule rule = {.nan_key = all, .flip = descending ? all : 0};
    if (facts->category == CLGI_FLOATING)
        rule.infinity = sign - ((uint64_t)1 << (facts->digits - 1));
    else if (facts->lowest < 0)
        rule.flip ^= sign;
    return rule;
}

/* Beside a key of 32 bits a shorter position would save nothing, and cost a program. */
static bool has_short_lines(const clgi_plan *plan) {
    return plan->elements <= 1 << 16 && clgi_width(plan->in.dtype) != 4;
}

int64_t clgi_entry_bytes(const clgi_plan *plan) {
    int64_t position_bytes = has_short_lines(plan) ? 2 : 4;
    return clgi_max(clgi_width(plan->in.dtype), position_bytes) + position_bytes;
}

clg_status clgi_new_list(const clgi_plan *plan, int64_t length, cl_mem *list) {
    return clgi_scratch_bytes(plan->call, plan->job.lines * length * clgi_entry_bytes(plan), list);
}

void clgi_go_on_with(clgi_plan *plan, cl_mem list, int64_t length) {
    plan->list = list;
    plan->job.length = length;
    plan->job.reads_list = true;
}

clgi_launch clgi_sort_launch(const clgi_plan *plan, const clgi_kernel *kernel, int64_t items) {
    return (clgi_launch){
        .kernel = kernel,
        .operands = {plan->in, {.buffer = plan->values}, {.buffer = plan->indices}},
        .traits = {[SHORT_LINES] = has_short_lines(plan), [ITEMS] = items},
        .schedule = {.kind = CLGI_GROUP_TASKS,
                     .group = {.width = (uint16_t)plan->group, .height = 1}},
    };
}

clg_status clgi_enqueue_tasks(const clgi_plan *plan, clgi_launch *launch, int64_t tasks,
                              const void *args, size_t args_size) {
    launch->schedule.tasks = tasks;
    launch->args = args;
    launch->args_size = args_size;
    return clgi_enqueue(plan->call, launch);
}
