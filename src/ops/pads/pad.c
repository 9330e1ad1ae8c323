/* The pads and their gradients. */
#include "engines/fold/fold.h"
#include "engines/map/map.h"
#include "ops/implementations.h"

enum { MAX_FOLDS = 3 };

/* Counted from the last dimension, as the amounts and a space's axes are. */
typedef struct {
    int dims, edge;
    int64_t before[CLG_MAX_RANK], after[CLG_MAX_RANK];
} padding;

#define AMOUNTS "padding (%" PRId64 ", %" PRId64 ")"

static clg_status check_amounts(int edge, int64_t size, int64_t before, int64_t after) {
    CLGI_REQUIRE(edge != CLGI_EDGE_REFLECT || (before < size && after < size),
                 AMOUNTS " must be less than the size, %" PRId64, before, after, size);
    CLGI_REQUIRE(before <= CLGI_MAX_ELEMENTS && after <= CLGI_MAX_ELEMENTS, AMOUNTS " is too large",
                 before, after);
    /* A constant or circular pad crops first. The others read the uncropped input. */
    bool crops_first = edge == CLGI_EDGE_CONSTANT || edge == CLGI_EDGE_WRAP;
    bool countable = before >= -CLGI_MAX_ELEMENTS && after >= -CLGI_MAX_ELEMENTS;
    int64_t kept = countable ? size + clgi_min(before, 0) + clgi_min(after, 0) : -1;
    CLGI_REQUIRE(!crops_first || kept >= 0, AMOUNTS " crops more than the size, %" PRId64, before,
                 after, size);
    CLGI_REQUIRE(crops_first || (countable && size > 0 && size + before + after > 0),
                 AMOUNTS " leaves nothing of size %" PRId64, before, after, size);
    CLGI_REQUIRE(edge != CLGI_EDGE_WRAP || (before <= kept && after <= kept),
                 AMOUNTS " wraps round size %" PRId64 " more than once", before, after, size);
    return CLG_OK;
}

/* Checks the arguments, and gives `padded` the shape that they make of `input`. */
static clg_status check_padding(padding *p, const clg_tensor *input, int count, const int64_t *pad,
                                clg_pad_mode mode, clg_tensor *padded) {
    static const int edges[] = {[CLG_PAD_CONSTANT] = CLGI_EDGE_CONSTANT,
                                [CLG_PAD_REFLECT] = CLGI_EDGE_REFLECT,
                                [CLG_PAD_REPLICATE] = CLGI_EDGE_REPLICATE,
                                [CLG_PAD_CIRCULAR] = CLGI_EDGE_WRAP};
    CLGI_REQUIRE((unsigned)mode < (unsigned)CLGI_COUNT(edges), "%d is not a mode", (int)mode);
    CLGI_TRY(clgi_require_list("pad", count, pad, 2 * CLG_MAX_RANK));
    CLGI_REQUIRE(count % 2 == 0, "pad has %d amounts, expected two per dimension", count);
    *p = (padding){.dims = count / 2, .edge = edges[mode]};
    CLGI_REQUIRE(p->dims <= input->rank, "the input is %d-d, too few to pad %d dimension%s",
                 input->rank, p->dims, p->dims > 1 ? "s" : "");
    CLGI_REQUIRE(mode == CLG_PAD_CONSTANT || (p->dims >= 1 && p->dims <= MAX_FOLDS),
                 "this mode pads 1 to %d dimensions, not %d", MAX_FOLDS, p->dims);
    *padded = *input;
    for (int d = 0; d < p->dims; d++, pad += 2) {
        int64_t *size = &padded->shape[input->rank - 1 - d], old_size = *size;
        CLGI_TRY(check_amounts(p->edge, old_size, pad[0], pad[1]));
        *size += pad[0] + pad[1];
        /* Beyond these bounds, a replicated edge is all that is left either way. */
        p->before[d] =
            p->edge == CLGI_EDGE_REPLICATE ? clgi_clamp(pad[0], -old_size, *size) : pad[0];
        p->after[d] = pad[1];
    }
    return CLG_OK;
}

/* Takes the negative amounts off `tensor` as a view, and out of `p`. */
static clg_status crop(padding *p, clg_tensor *tensor) {
    for (int d = 0; d < p->dims; d++) {
        int dim = tensor->rank - 1 - d;
        int64_t first = -clgi_min(p->before[d], 0),
                end = tensor->shape[dim] + clgi_min(p->after[d], 0);
        CLGI_TRY(clg_narrow(tensor, tensor, dim, first, end - first));
        p->before[d] = clgi_max(p->before[d], 0);
        p->after[d] = clgi_max(p->after[d], 0);
    }
    return CLG_OK;
}

static clg_status run_pad(clgi_call *call, const clg_tensor *result, clg_tensor input, padding p,
                          uint64_t fill) {
    if (p.edge == CLGI_EDGE_CONSTANT || p.edge == CLGI_EDGE_WRAP)
        CLGI_TRY(crop(&p, &input));
    if (clg_numel(&input) == 0)
        return clgi_map_fill(call, result, fill);
    clgi_space space;
    clgi_space_init(&space, result, CLGI_TENSORS(result, &input));
    space.edge = p.edge;
    for (int d = 0; d < p.dims; d++) {
        space.axis[d].shift = p.before[d];
        space.axis[d].length = input.shape[input.rank - 1 - d];
    }
    return clgi_map(call, result, &input, &space, fill);
}

clg_status clgi_op_pad(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *pad, clg_pad_mode mode, clg_scalar value) {
    clg_tensor result;
    padding p;
    uint64_t fill;
    CLGI_TRY(check_padding(&p, input, count, pad, mode, &result));
    CLGI_TRY(clgi_scalar_bits("value", value, mode == CLG_PAD_CONSTANT ? input->dtype : CLG_BOOL,
                              &fill));
    CLGI_REQUIRE(mode == CLG_PAD_CONSTANT || fill == 0, "only the constant mode takes a value");
    CLGI_REQUIRE(input->dtype != CLG_BOOL || mode == CLG_PAD_CONSTANT || mode == CLG_PAD_CIRCULAR,
                 "this mode does not take bool");

    CLGI_TRY(clgi_output(call, out, &result));
    return run_pad(call, &result, *input, p, fill);
}

clg_status clgi_op_pad_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                const int64_t *input_shape, int count, const int64_t *pad,
                                clg_pad_mode mode) {
    clg_tensor result, padded;
    padding p;
    CLGI_TRY(clgi_describe("the input", &result, grad->dtype, rank, input_shape));
    CLGI_TRY(check_padding(&p, &result, count, pad, mode, &padded));
    CLGI_TRY(clgi_require_shape("grad", grad, &padded));
    if (mode != CLG_PAD_CONSTANT)
        CLGI_TRY(clgi_require_among("grad", grad->dtype, CLGI_FLOATS));

    CLGI_TRY(clgi_output(call, out, &result));

    if (mode == CLG_PAD_CONSTANT) {
        for (int d = 0; d < p.dims; d++) {
            p.before[d] = -p.before[d];
            p.after[d] = -p.after[d];
        }
        return run_pad(call, &result, *grad, p, 0);
    }
    clg_tensor kept = result;
    if (mode == CLG_PAD_CIRCULAR)
        CLGI_TRY(crop(&p, &kept));
    if (!clgi_same_shape(&kept, &result))
        CLGI_TRY(clgi_map_fill(call, &result, 0));
    return clgi_fold(call, &kept, grad, p.edge, p.dims, p.before);
}

clg_status clgi_op_reflection_pad1d_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                             int rank, const int64_t *input_shape, int64_t left,
                                             int64_t right) {
    const int64_t pad[] = {left, right};
    return clgi_op_pad_backward(call, out, grad, rank, input_shape, 2, pad, CLG_PAD_REFLECT);
}
