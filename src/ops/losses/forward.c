#include "engines/reduce/reduce.h"
#include "ops/implementations.h"
#include "ops/losses/loss.h"

/* A loss for both engines: see cl/math/losses.cl. */
typedef struct {
    int term;
    clgi_formula formula;
} kind;

#define KIND(number, expression)                                                                   \
    {                                                                                              \
        .term = (number), .formula = {                                                             \
            .names = "out " CLGI_LOSS_NAMES,                                                       \
            .body = "out = weight * " expression ";",                                              \
            .outputs = 1,                                                                          \
            .inputs = 4,                                                                           \
            .effort = (number) >= CLGI_TERM_BINARY_ENTROPY                                         \
        }                                                                                          \
    }

static const kind squared = KIND(CLGI_TERM_SQUARED_ERROR, "math_squared_error(input, target)");
static const kind smooth_l1 = KIND(CLGI_TERM_SMOOTH_L1, "math_smooth_l1(input, target, parameter)");
static const kind huber = KIND(CLGI_TERM_HUBER, "math_huber(input, target, parameter)");
static const kind entropy = KIND(CLGI_TERM_BINARY_ENTROPY, "math_binary_entropy(input, target)");
static const kind logistic =
    KIND(CLGI_TERM_LOGISTIC, "math_logistic_loss(input, target, parameter)");

static clg_status each_loss(clgi_call *call, const kind *k, const clgi_loss *loss,
                            const clg_tensor *out) {
    return clgi_step(call, &k->formula, out->dtype, CLGI_TENSORS(out, CLGI_LOSS_INPUTS(loss)));
}

static clg_status forward(clgi_call *call, clg_tensor *out, const kind *k, const clgi_loss *loss) {
    clg_tensor losses;
    CLGI_TRY(clgi_check_loss(call, loss, &losses));
    clg_tensor result = losses;
    result.rank = loss->reduction == CLG_REDUCTION_NONE ? losses.rank : 0;
    const clgi_output_rule rule = {.name = "out", .access = CLGI_WRITE, .pointwise = true};
    CLGI_TRY(clgi_output_by_rule(call, out, &result, rule));
    if (loss->reduction == CLG_REDUCTION_NONE)
        return each_loss(call, k, loss, &result);

    while (result.rank < losses.rank)
        clgi_insert_dim(&result, 0, 1, 0);
    clgi_reduction total = {.kind = CLGI_REDUCE_SUM,
                            .dims = (1U << losses.rank) - 1,
                            .out = &result,
                            .averages = loss->reduction == CLG_REDUCTION_MEAN};
    /* A reduction reads only two operands, of one dtype. Else the losses are written out first. */
    if (loss->weight || loss->boost || loss->target->dtype != loss->input->dtype) {
        const clg_tensor like = losses;
        CLGI_TRY(clgi_scratch(call, &losses, clgi_sum_dtype(like.dtype), like.rank, like.shape));
        CLGI_TRY(each_loss(call, k, loss, &losses));
        total.input = &losses;
    } else {
        total.term = k->term;
        total.input = loss->input;
        total.other = loss->target;
        total.parameter = loss->parameter;
    }
    return clgi_reduce(call, &total);
}

clg_status clgi_op_mse_loss(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *target,
                            clg_loss_reduction reduction) {
    const clgi_loss loss = {.input = input, .target = target, .reduction = reduction};
    return forward(call, out, &squared, &loss);
}

clg_status clgi_op_smooth_l1_loss(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *target, clg_loss_reduction reduction,
                                  clg_scalar beta) {
    clgi_loss loss = {.input = input, .target = target, .reduction = reduction};
    CLGI_TRY(clgi_read_beta(&loss, beta));
    return forward(call, out, &smooth_l1, &loss);
}

clg_status clgi_op_huber_loss(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_tensor *target, clg_loss_reduction reduction, clg_scalar delta) {
    clgi_loss loss = {.input = input, .target = target, .reduction = reduction};
    CLGI_TRY(clgi_read_delta(&loss, delta));
    return forward(call, out, &huber, &loss);
}

clg_status clgi_op_binary_cross_entropy(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                        clg_tensor *target, clg_tensor *weight,
                                        clg_loss_reduction reduction) {
    CLGI_TRY(clgi_require_shape("target", target, input));
    const clgi_loss loss = {
        .input = input, .target = target, .weight = weight, .reduction = reduction};
    return forward(call, out, &entropy, &loss);
}

clg_status clgi_op_binary_cross_entropy_with_logits(clgi_call *call, clg_tensor *out,
                                                    clg_tensor *input, clg_tensor *target,
                                                    clg_tensor *weight, clg_tensor *pos_weight,
                                                    clg_loss_reduction reduction) {
    CLGI_TRY(clgi_require_shape("target", target, input));
    const clgi_loss loss = {.input = input,
                            .target = target,
                            .weight = weight,
                            .boost = pos_weight,
                            .parameter = 1,
                            .reduction = reduction};
    return forward(call, out, &logistic, &loss);
}
