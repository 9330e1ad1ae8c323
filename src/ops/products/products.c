/* Every product here is a matmul, with stricter ranks or with something added. */
#include "engines/matmul/matmul.h"
#include "ops/common/outputs.h"
#include "ops/implementations.h"
#include "tensor/scalar.h"

typedef struct {
    const char *name;
    clg_tensor *tensor;
    int rank; /* that it must have; 0 for any but 0 */
} operand;

/* out = beta * in + alpha * left @ right */
typedef struct {
    clg_tensor *out;
    operand left, right, in;
    bool right_is_weight; /* it comes transposed */
    bool is_outer;        /* of two vectors */
    const clg_scalar *beta, *alpha;
} product;

static clg_status check_operand(const operand *o, clg_dtype dtype) {
    CLGI_REQUIRE(o->rank == 0 || o->tensor->rank == o->rank, "%s must be %d-d, but has shape %s",
                 o->name, o->rank, CLGI_SHAPE(o->tensor));
    CLGI_REQUIRE(o->tensor->rank > 0, "%s is 0-d, but needs at least one dimension", o->name);
    return clgi_require_dtype(o->name, o->tensor, dtype);
}

/* A factor with at least two dimensions. */
static clg_tensor as_matrices(const product *p, const operand *factor) {
    clg_tensor view = *factor->tensor;
    bool is_left = factor == &p->left;
    bool is_column = p->is_outer ? is_left : !is_left; /* if it is a vector */
    if (view.rank == 1)
        clgi_insert_dim(&view, is_column ? 1 : 0, 1, 0);
    else if (!is_left && p->right_is_weight)
        clg_transpose(&view, &view, 0, 1);
    return view;
}

static clg_status refuse_shapes(const product *p, const char *why) {
    return CLGI_FAIL(CLG_ERROR_ARGUMENT, "%s of shape %s and %s of shape %s %s", p->left.name,
                     CLGI_SHAPE(p->left.tensor), p->right.name, CLGI_SHAPE(p->right.tensor), why);
}

/* The result's shape, with a row and a column even for vectors. */
static clg_status find_shape(const product *p, clg_tensor *shape) {
    clg_tensor left = as_matrices(p, &p->left), right = as_matrices(p, &p->right);
    int64_t rows = left.shape[left.rank - 2], columns = right.shape[right.rank - 1];
    if (left.shape[left.rank - 1] != right.shape[right.rank - 2])
        return refuse_shapes(p, "differ in the size that is summed over");
    if (p->left.rank == 3 && left.shape[0] != right.shape[0])
        return refuse_shapes(p, "differ in their number of matrices");
    left.rank -= 2;
    right.rank -= 2;
    *shape = left;
    if (clgi_broadcast_with(p->right.name, &right, shape) != CLG_OK)
        return refuse_shapes(p, "have batches that do not broadcast");
    clgi_insert_dim(shape, shape->rank, rows, 0);
    clgi_insert_dim(shape, shape->rank, columns, 0);
    return CLG_OK;
}

static bool lacks_rows(const product *p) {
    return p->left.tensor->rank == 1 && !p->is_outer;
}

static bool lacks_columns(const product *p) {
    return p->right.tensor->rank == 1 && !p->is_outer;
}

/* Gives a tensor of the result's shape the dimensions that vectors left out. */
static clg_tensor with_both_dims(const product *p, clg_tensor tensor) {
    if (lacks_columns(p))
        clgi_insert_dim(&tensor, tensor.rank, 1, 0);
    if (lacks_rows(p))
        clgi_insert_dim(&tensor, tensor.rank - 1, 1, 0);
    return tensor;
}

/* A factor with the batches of `shape`. */
static clg_status expand_factor(const product *p, const operand *factor, clg_tensor shape,
                                clg_tensor *expanded) {
    *expanded = as_matrices(p, factor);
    for (int d = 1; d <= 2; d++)
        shape.shape[shape.rank - d] = expanded->shape[expanded->rank - d];
    return clgi_broadcast(factor->name, expanded, &shape);
}

static clg_status multiply(clgi_call *call, const product *p) {
    clg_tensor shape, left, right, in;
    clg_dtype dtype = p->left.tensor->dtype;
    clgi_product job = {.left = &left, .right = &right, .alpha = 1, .beta = 1};
    CLGI_TRY(check_operand(&p->left, dtype));
    CLGI_TRY(check_operand(&p->right, dtype));
    if (p->alpha) {
        CLGI_TRY(clgi_read_real("beta", *p->beta, &job.beta));
        CLGI_TRY(clgi_read_real("alpha", *p->alpha, &job.alpha));
        job.skips_factors = job.alpha == 0 && !p->is_outer; /* as in PyTorch */
    }
    CLGI_TRY(find_shape(p, &shape));

    clg_tensor result = shape;
    if (lacks_rows(p))
        clgi_remove_dim(&result, shape.rank - 2);
    if (lacks_columns(p))
        clgi_remove_dim(&result, result.rank - 1);
    if (p->in.tensor) {
        CLGI_TRY(clgi_require_dtype(p->in.name, p->in.tensor, dtype));
        CLGI_TRY(clgi_broadcast(p->in.name, p->in.tensor, &result));
    }
    CLGI_TRY(clgi_updated_output(call, p->out, &result, p->in.tensor, CLGI_WRITE));

    const clg_tensor out = with_both_dims(p, result);
    job.out = &out;
    if (p->in.tensor && job.beta != 0) {
        in = with_both_dims(p, *p->in.tensor);
        job.in = &in;
    }
    CLGI_TRY(expand_factor(p, &p->left, shape, &left));
    CLGI_TRY(expand_factor(p, &p->right, shape, &right));
    return clgi_multiply_matrices(call, &job);
}

clg_status clgi_op_matmul(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *other) {
    return multiply(call,
                    &(product){.out = out, .left = {"input", input}, .right = {"other", other}});
}

clg_status clgi_op_linear(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *weight,
                          clg_tensor *bias) {
    CLGI_REQUIRE(weight->rank <= 2, "weight must be 1-d or 2-d, but has shape %s",
                 CLGI_SHAPE(weight));
    return multiply(call, &(product){.out = out,
                                     .left = {"input", input},
                                     .right = {"weight", weight},
                                     .in = {"bias", bias},
                                     .right_is_weight = true});
}

clg_status clgi_op_mm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat2) {
    return multiply(
        call, &(product){.out = out, .left = {"input", input, 2}, .right = {"mat2", mat2, 2}});
}

clg_status clgi_op_bmm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat2) {
    return multiply(
        call, &(product){.out = out, .left = {"input", input, 3}, .right = {"mat2", mat2, 3}});
}

clg_status clgi_op_mv(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *vec) {
    return multiply(call,
                    &(product){.out = out, .left = {"input", input, 2}, .right = {"vec", vec, 1}});
}

static clg_status add_product(clgi_call *call, product p, clg_tensor *input, clg_scalar beta,
                              clg_scalar alpha) {
    p.in = (operand){.name = "input", .tensor = input};
    p.beta = &beta;
    p.alpha = &alpha;
    return multiply(call, &p);
}

clg_status clgi_op_addmm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat1,
                         clg_tensor *mat2, clg_scalar beta, clg_scalar alpha) {
    const product p = {.out = out, .left = {"mat1", mat1, 2}, .right = {"mat2", mat2, 2}};
    return add_product(call, p, input, beta, alpha);
}

clg_status clgi_op_baddbmm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *batch1,
                           clg_tensor *batch2, clg_scalar beta, clg_scalar alpha) {
    const product p = {.out = out, .left = {"batch1", batch1, 3}, .right = {"batch2", batch2, 3}};
    return add_product(call, p, input, beta, alpha);
}

clg_status clgi_op_addmv(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat,
                         clg_tensor *vec, clg_scalar beta, clg_scalar alpha) {
    const product p = {.out = out, .left = {"mat", mat, 2}, .right = {"vec", vec, 1}};
    return add_product(call, p, input, beta, alpha);
}

clg_status clgi_op_addr(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *vec1,
                        clg_tensor *vec2, clg_scalar beta, clg_scalar alpha) {
    const product p = {
        .out = out, .left = {"vec1", vec1, 1}, .right = {"vec2", vec2, 1}, .is_outer = true};
    return add_product(call, p, input, beta, alpha);
}
