/* Evaluates a formula on each of up to MEMBERS sets of dense tensors. Each has a run of
 * work-groups, and a group looks up whose it is. The grid is one row, which is long enough for any
 * member. EACH_MEMBER(X) is X(0) X(1) and so on.
 *
 * A group never goes on to another member. Such a loop would keep all members' arguments in
 * registers, which AMD's GPUs have too few of. */
#include "pointwise/tasks.cl"

typedef struct {
    clgi_list_member size;
    int32_t offset[(TENSORS + 1) / 2 * 2];
} member_t;

typedef struct {
    clgi_formula_args formula;
    member_t member[MEMBERS];
} list_args;

INLINE clgi_list_member turn_to(operands_t *o, global uchar *const *buffers, const list_args *args,
                                int number) {
    FOR_EACH_OF (k, 0, TENSORS)
        point_at(o, k, buffers[number * TENSORS + k], args->member[number].offset[k]);
    return args->member[number].size;
}

/* An index that is no constant would make a GPU copy all arguments to slow memory. */
#define CASE(number)                                                                               \
    case number:                                                                                   \
        member = turn_to(&o, buffers, &args, number);                                              \
        break;

KERNEL void pointwise_list(BUFFER_PARAMETERS, grid_t grid, list_args args) {
    global uchar *const buffers[] = {BUFFER_NAMES};
    operands_t o = find_operands(buffers, &grid, &args.formula);
    offset_t group = group_number(&grid), tasks = SPANS ? 1 : args.formula.share;
    int found = 0;
    FOR_EACH_OF (later, 1, MEMBERS)
        found += group >= args.member[later].size.first_group;
    clgi_list_member member = {.count = 0};
    switch (found) { EACH_MEMBER(CASE) }
    _Pragma("unroll 1") FOR_GROUP (i, tasks)
        run_task(o, &grid, &args.formula, member.count, (group - member.first_group) * tasks + i);
}
