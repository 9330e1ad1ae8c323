/* The pads and their gradients. */
#include "engines/fold.h"
#include "engines/map.h"
#include "ops/operands.h"

enum { MAX_FOLDS = 3 };

/* Counted from the last dimension, as the amounts and a space's axes are. */
typedef struct {
    int dims, edge;
    int64_t before[CLG_MAX_RANK], after[CLG_MAX_RANK];
} padding;

#define AMOUNTS "padding (%" PRId64 ", %" PRId64 ")"

static clg_status check_amounts(int edge, int64_t size, int64_t before, int64_t after) {
    CLG_REQUIRE(edge != CLG_EDGE_REFLECT || (before < size && after < size),
                AMOUNTS " must be less than the size, %" PRId64, before, after, size);
    CLG_REQUIRE(before <= CLG_MAX_ELEMENTS && after <= CLG_MAX_ELEMENTS, AMOUNTS " is too large",
                before, after);
    /* A constant or circular pad crops first. The others read the uncropped input. */
    bool crops_first = edge == CLG_EDGE_CONSTANT || edge == CLG_EDGE_WRAP;
    bool countable = before >= -CLG_MAX_ELEMENTS && after >= -CLG_MAX_ELEMENTS;
    int64_t kept = countable ? size + clg_min(before, 0) + clg_min(after, 0) : -1;
    CLG_REQUIRE(!crops_first || kept >= 0, AMOUNTS " crops more than the size, %" PRId64, before,
                after, size);
    CLG_REQUIRE(crops_first || (countable && size > 0 && size + before + after > 0),
                AMOUNTS " leaves nothing of size %" PRId64, before, after, size);
    CLG_REQUIRE(edge != CLG_EDGE_WRAP || (before <= kept && after <= kept),
                AMOUNTS " wraps round size %" PRId64 " more than once", before, after, size);
    return CLG_OK;
}

/* Checks the arguments, and gives `padded` the shape that they make of `input`. */
static clg_status take_padding(padding *p, const clg_tensor *input, int count, const int64_t *pad,
                               clg_pad_mode mode, clg_tensor *padded) {
    static const int edges[] = {[CLG_PAD_CONSTANT] = CLG_EDGE_CONSTANT,
                                [CLG_PAD_REFLECT] = CLG_EDGE_REFLECT,
                                [CLG_PAD_REPLICATE] = CLG_EDGE_REPLICATE,
                                [CLG_PAD_CIRCULAR] = CLG_EDGE_WRAP};
    CLG_REQUIRE((unsigned)mode < (unsigned)CLG_COUNT(edges), "%d is not a mode", (int)mode);
    CLG_TRY(clg_require_list("pad", count, pad, 2 * CLG_MAX_RANK));
    CLG_REQUIRE(count % 2 == 0, "pad has %d amounts, expected two per dimension", count);
    *p = (padding){count / 2, edges[mode]};
    CLG_REQUIRE(p->dims <= input->rank, "the input is %d-d, too few to pad %d dimension%s",
                input->rank, p->dims, p->dims > 1 ? "s" : "");
    CLG_REQUIRE(mode == CLG_PAD_CONSTANT || (p->dims >= 1 && p->dims <= MAX_FOLDS),
                "this mode pads 1 to %d dimensions, not %d", MAX_FOLDS, p->dims);
    *padded = *input;
    for (int d = 0; d < p->dims; d++, pad += 2) {
        int64_t *size = &padded->shape[input->rank - 1 - d], old_size = *size;
        CLG_TRY(check_amounts(p->edge, old_size, pad[0], pad[1]));
        *size += pad[0] + pad[1];
        /* Beyond these bounds, a replicated edge is all that is left either way. */
        p->before[d] = p->edge == CLG_EDGE_REPLICATE ? clg_clamp(pad[0], -old_size, *size) : pad[0];
        p->after[d] = pad[1];
    }
    return CLG_OK;
}

/* Takes the negative amounts off `tensor` as a view, and out of `p`. */
static clg_status crop(padding *p, clg_tensor *tensor) {
    for (int d = 0; d < p->dims; d++) {
        int dim = tensor->rank - 1 - d;
        int64_t first = -clg_min(p->before[d], 0),
                end = tensor->shape[dim] + clg_min(p->after[d], 0);
        CLG_TRY(clg_narrow(tensor, tensor, dim, first, end - first));
        p->before[d] = clg_max(p->before[d], 0);
        p->after[d] = clg_max(p->after[d], 0);
    }
    return CLG_OK;
}

static clg_status run_pad(clg_call *call, const clg_tensor *result, clg_tensor input, padding p,
                          uint64_t fill) {
    if (p.edge == CLG_EDGE_CONSTANT || p.edge == CLG_EDGE_WRAP)
        CLG_TRY(crop(&p, &input));
    if (clg_numel(&input) == 0)
        return clg_map_fill(call, result, fill);
    clg_space space;
    clg_space_init(&space, result, result, &input, NULL, NULL);
    for (int d = 0; d < p.dims; d++) {
        space.axis[d].shift = p.before[d];
        space.axis[d].length = input.shape[input.rank - 1 - d];
    }
    return clg_map(call, result, &input, &space, p.edge, fill);
}

static clg_status forward(clg_call *call, clg_tensor *out, const clg_tensor *given_input, int count,
                          const int64_t *pad, clg_pad_mode mode, clg_scalar value) {
    clg_tensor input, result;
    padding p;
    uint64_t fill;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(take_padding(&p, &input, count, pad, mode, &result));
    CLG_TRY(
        clg_scalar_bits("value", value, mode == CLG_PAD_CONSTANT ? input.dtype : CLG_BOOL, &fill));
    CLG_REQUIRE(mode == CLG_PAD_CONSTANT || fill == 0, "only the constant mode takes a value");
    CLG_REQUIRE(input.dtype != CLG_BOOL || mode == CLG_PAD_CONSTANT || mode == CLG_PAD_CIRCULAR,
                "this mode does not take bool");

    CLG_TRY(clg_output(call, out, &result));
    return run_pad(call, &result, input, p, fill);
}

clg_status clg_pad(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *pad, clg_pad_mode mode, clg_scalar value) {
    CLG_CALL(ctx, "pad", forward(call, out, input, count, pad, mode, value));
}

static clg_status backward(clg_call *call, clg_tensor *out, const clg_tensor *given_grad, int rank,
                           const int64_t *input_shape, int count, const int64_t *pad,
                           clg_pad_mode mode) {
    clg_tensor grad, result, padded;
    padding p;
    CLG_TRY(clg_input(call, "grad", given_grad, &grad));
    CLG_TRY(clg_describe("the input", &result, grad.dtype, rank, input_shape));
    CLG_TRY(take_padding(&p, &result, count, pad, mode, &padded));
    CLG_TRY(clg_require_shape("grad", &grad, &padded));
    if (mode != CLG_PAD_CONSTANT)
        CLG_TRY(clg_require_float("grad", &grad));

    CLG_TRY(clg_output(call, out, &result));

    if (mode == CLG_PAD_CONSTANT) {
        for (int d = 0; d < p.dims; d++) {
            p.before[d] = -p.before[d];
            p.after[d] = -p.after[d];
        }
        return run_pad(call, &result, grad, p, 0);
    }
    clg_tensor kept = result;
    if (mode == CLG_PAD_CIRCULAR)
        CLG_TRY(crop(&p, &kept));
    if (!clg_same_shape(&kept, &result))
        CLG_TRY(clg_map_fill(call, &result, 0));
    return clg_fold(call, &kept, &grad, p.edge, p.dims, p.before);
}

clg_status clg_pad_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                            const int64_t *input_shape, int count, const int64_t *pad,
                            clg_pad_mode mode) {
    CLG_CALL(ctx, "pad_backward", backward(call, out, grad, rank, input_shape, count, pad, mode));
}

clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         int rank, const int64_t *input_shape, int64_t left,
                                         int64_t right) {
    const int64_t pad[] = {left, right};
    CLG_CALL(ctx, "reflection_pad1d_backward",
             backward(call, out, grad, rank, input_shape, 2, pad, CLG_PAD_REFLECT));
}
