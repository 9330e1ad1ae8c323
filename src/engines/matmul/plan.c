#include "engines/matmul/plan.h"

#include "engines/map/map.h"

static void swap(int64_t *a, int64_t *b) {
    int64_t kept = *a;
    *a = *b;
    *b = kept;
}

void clgi_swap_factors(clgi_plan *plan) {
    clgi_matmul_args *a = &plan->args;
    const clgi_matrix left = a->left;
    cl_mem left_buffer = plan->buffers[CLGI_LEFT];
    a->left = a->right;
    a->right = left;
    plan->buffers[CLGI_LEFT] = plan->buffers[CLGI_RIGHT];
    plan->buffers[CLGI_RIGHT] = left_buffer;
    swap(&a->rows, &a->columns);
    swap(&a->out.row, &a->out.column);
    swap(&a->in.row, &a->in.column);
}

void clgi_follow_output(clgi_plan *plan) {
    if (clgi_is_transposed(&plan->args.out))
        clgi_swap_factors(plan);
}

int64_t clgi_matrix_steps(const clgi_plan *plan, const clgi_matrix *matrix, bool transposed) {
    if (plan->call->unaligned || (transposed ? matrix->row : matrix->column) != 1)
        return 1;
    return matrix->offset | (transposed ? matrix->column : matrix->row) | matrix->batch[0] |
           matrix->batch[1];
}

clg_status clgi_align_factor(clgi_plan *plan, int factor, bool transposed, int64_t lanes) {
    const clgi_matmul_args *a = &plan->args;
    clgi_matrix *matrix = factor == CLGI_LEFT ? &plan->args.left : &plan->args.right;
    int64_t inner = a->inner_batch.value;
    clg_tensor from = {
        .buffer = plan->buffers[factor],
        .offset = matrix->offset,
        .dtype = plan->dtype,
        .rank = 4,
        .shape = {matrix->batch[1] ? a->batches / inner : 1, matrix->batch[0] ? inner : 1,
                  factor == CLGI_LEFT ? a->rows : a->columns, a->depth},
        .strides = {matrix->batch[1], matrix->batch[0], matrix->row, matrix->column},
    };
    if (transposed)
        CLGI_TRY(clg_transpose(&from, &from, 2, 3));
    const int64_t *size = from.shape;
    clg_tensor copy;
    CLGI_TRY(clgi_scratch(plan->call, &copy, plan->dtype, 4,
                          (int64_t[]){size[0], size[1], size[2], clgi_round_up(size[3], lanes)}));
    copy.shape[3] = size[3];
    CLGI_TRY(clgi_map_copy(plan->call, &copy, &from));

    int64_t pitch = size[2] > 1 ? copy.strides[2] : 0;
    plan->buffers[factor] = copy.buffer;
    *matrix = (clgi_matrix){
        .row = transposed ? 1 : pitch,
        .column = transposed ? pitch : 1,
        .batch = {size[1] > 1 ? copy.strides[1] : 0, size[0] > 1 ? copy.strides[0] : 0},
    };
    return CLG_OK;
}
