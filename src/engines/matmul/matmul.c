#include "engines/matmul/matmul.h"

#include "engines/matmul/strategies.h"
#include "tensor/scalar.h"

static bool has_few_rows(const clgi_plan *plan) {
    return plan->args.rows <= plan->p->few_rows;
}

static bool has_few_rows_on_cpu(const clgi_plan *plan) {
    return clgi_is_on_cpu(plan) && has_few_rows(plan);
}

static bool is_small(const clgi_plan *plan) {
    return plan->call->small;
}

static bool has_many_rows(const clgi_plan *plan) {
    return !has_few_rows(plan);
}

static bool right_is_transposed(const clgi_plan *plan) {
    return clgi_is_transposed(&plan->args.right);
}

static const clgi_strategy strategies[] = {
    {"matmul.elements", CLGI_MATMUL_ELEMENTS, NULL, clgi_elements_pay,
     "the matrices are many and tiny", clgi_run_elements},
    {"matmul.serial", CLGI_MATMUL_SERIAL, clgi_serial_applies, has_few_rows_on_cpu,
     "few rows only stream the other factor through a CPU", clgi_run_serial},
    {"matmul.blocks", CLGI_MATMUL_BLOCKS, clgi_blocks_apply, clgi_is_on_cpu, "the device is a CPU",
     clgi_run_blocks},
    {"matmul.dots", CLGI_MATMUL_DOTS, NULL, is_small, "the call is small", clgi_run_dots},
    {"matmul.wgmma", CLGI_MATMUL_WGMMA, clgi_wgmma_applies, clgi_tensor_cores_pay,
     "the device has tensor cores for warp groups", clgi_run_wgmma},
    {"matmul.mma", CLGI_MATMUL_MMA, clgi_mma_applies, clgi_tensor_cores_pay,
     "the device has tensor cores", clgi_run_mma},
    {"matmul.tiles", CLGI_MATMUL_TILES, clgi_tiles_apply, has_many_rows,
     "each element is used many times", clgi_run_tiles},
    {"matmul.columns", CLGI_MATMUL_COLUMNS, NULL, right_is_transposed,
     "few rows meet a factor that runs along the result's columns", clgi_run_columns},
    {"matmul.dots", CLGI_MATMUL_DOTS, NULL, NULL,
     "few rows meet a factor that runs along the depth", clgi_run_dots},
};

/* The last two dimensions of the product's tensors, as axes. */
typedef struct {
    clgi_axis rows, columns, depth;
} matrix_axes;

static matrix_axes axes_of(const clgi_product *product) {
    int row = product->out->rank - 2, column = row + 1;
    const clg_tensor *out = product->out, *left = product->left, *right = product->right;
    const clg_tensor *in = product->in ? product->in : out;
    return (matrix_axes){
        .rows = {.size = out->shape[row],
                 .stride = {out->strides[row], in->strides[row], [CLGI_LEFT] = left->strides[row]}},
        .columns = {.size = out->shape[column],
                    .stride = {out->strides[column],
                               in->strides[column], [CLGI_RIGHT] = right->strides[column]}},
        .depth = {.size = product->skips_factors ? 0 : left->shape[column],
                  .stride = {[CLGI_LEFT] = left->strides[column], right->strides[row]}},
    };
}

/* Batches that share one factor are more rows of the other, if they continue its rows. */
static bool try_to_extend(clgi_axis *axis, const clgi_axis *batch, int shared) {
    if (batch->stride[shared] != 0 || batch->size == 1)
        return false;
    if (axis->size == 1) {
        *axis = *batch;
        return true;
    }
    for (int k = 0; k < CLGI_PRODUCT_OPERANDS; k++)
        if (batch->stride[k] != axis->size * axis->stride[k])
            return false;
    axis->size *= batch->size;
    return true;
}

static int64_t stride_of(const clgi_axis *axis, int operand) {
    return axis->size > 1 ? axis->stride[operand] : 0;
}

static clgi_matrix matrix_of(const clgi_space *batches, int operand, const clgi_axis *rows,
                             const clgi_axis *columns) {
    return (clgi_matrix){
        .offset = batches->offset[operand],
        .row = stride_of(rows, operand),
        .column = stride_of(columns, operand),
        .batch = {stride_of(&batches->axis[0], operand), stride_of(&batches->axis[1], operand)},
    };
}

/* A launch has two axes of batches. Any further ones are rare, and take a launch per position. */
static clg_status run_batches(const clgi_plan *common, const matrix_axes *axes,
                              clgi_space *batches) {
    int64_t launches = clgi_space_count(batches, 2);
    const clgi_block *kept = common->call->scratch;
    for (int64_t number = 0; number < launches; number++) {
        clgi_plan plan = *common;
        clgi_matmul_args *a = &plan.args;
        a->out = matrix_of(batches, CLGI_OUT, &axes->rows, &axes->columns);
        a->in = matrix_of(batches, CLGI_ADDEND, &axes->rows, &axes->columns);
        a->left = matrix_of(batches, CLGI_LEFT, &axes->rows, &axes->depth);
        a->right = matrix_of(batches, CLGI_RIGHT, &axes->columns, &axes->depth);
        int64_t rest = number;
        for (const clgi_axis *axis = &batches->axis[2]; rest > 0; rest /= axis++->size) {
            a->out.offset += rest % axis->size * axis->stride[CLGI_OUT];
            a->in.offset += rest % axis->size * axis->stride[CLGI_ADDEND];
            a->left.offset += rest % axis->size * axis->stride[CLGI_LEFT];
            a->right.offset += rest % axis->size * axis->stride[CLGI_RIGHT];
        }
        if (a->rows > a->columns)
            clgi_swap_factors(&plan);
        CLGI_TRY(clgi_run_best(plan.call, strategies, plan.p->strategy, &plan));
        clgi_release_scratch(plan.call, kept);
    }
    return CLG_OK;
}

/* Takes what batches it can into the rows and columns. At least two axes remain, the longest first.
 */
static void arrange_batches(clgi_space *batches, matrix_axes *axes) {
    clgi_space_simplify(batches, 0);
    for (int d = 0; d < batches->rank; d++)
        if (try_to_extend(&axes->rows, &batches->axis[d], CLGI_RIGHT) ||
            try_to_extend(&axes->columns, &batches->axis[d], CLGI_LEFT))
            clgi_space_remove(batches, d--);
    for (int kept = 0; kept < 2 && batches->rank > 2; kept++)
        for (int d = kept + 1; d < batches->rank; d++)
            if (batches->axis[d].size > batches->axis[kept].size)
                clgi_space_insert(batches, kept, clgi_space_remove(batches, d));
    while (batches->rank < 2)
        clgi_space_insert(batches, batches->rank, clgi_plain_axis(1));
}

clg_status clgi_multiply_matrices(clgi_call *call, const clgi_product *product) {
    const clg_tensor *out = product->out;
    if (clg_numel(out) == 0)
        return CLG_OK;
    clgi_space batches;
    clg_tensor batch_shape = *out;
    batch_shape.rank -= 2;
    clgi_space_init(
        &batches, &batch_shape,
        CLGI_TENSORS(out, product->in ? product->in : out, product->left, product->right));
    matrix_axes axes = axes_of(product);
    arrange_batches(&batches, &axes);

    clg_dtype sums = clgi_sum_dtype(out->dtype);
    const clgi_plan plan = {
        .call = call,
        .p = clgi_matmul_parameters_of(call),
        .dtype = out->dtype,
        .buffers = {out->buffer, product->in ? product->in->buffer : NULL, product->left->buffer,
                    product->right->buffer},
        .args = {.rows = axes.rows.size,
                 .columns = axes.columns.size,
                 .depth = axes.depth.size,
                 .batches = batches.axis[0].size * batches.axis[1].size,
                 .inner_batch = clgi_divisor_of(batches.axis[0].size),
                 /* Without any terms, even an infinite alpha adds nothing. */
                 .alpha = clgi_working_bits(clg_float(axes.depth.size ? product->alpha : 1), sums),
                 .beta = clgi_working_bits(clg_float(product->beta), sums),
                 .adds = product->in != NULL},
    };
    return run_batches(&plan, &axes, &batches);
}
