/* Evaluates a formula on each of up to MEMBERS sets of dense tensors. Their tasks are numbered one
 * after another, and a work-group looks up whose task it has. The grid is one row, which is long
 * enough for any member. EACH_MEMBER(X) is X(0) X(1) and so on. */
#include "pointwise/tasks.cl"

#define SHARE (SPANS ? 1 : CLGI_LIST_SHARE)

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
    FOR_EACH_TASK_OF (task, &grid) {
        int found = 0;
        FOR_EACH_OF (later, 1, MEMBERS)
            found += task >= args.member[later].size.first_task;
        clgi_list_member member = {.count = 0};
        switch (found) { EACH_MEMBER(CASE) }
        _Pragma("unroll 1") FOR_GROUP (i, SHARE)
            run_task(o, &grid, &args.formula, member.count, (task - member.first_task) * SHARE + i);
    }
}
