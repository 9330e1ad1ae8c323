#include "ops/channel_norms/channels.h"
#include "ops/implementations.h"

static const clgi_formula rescaled = {
    .names = "out v g norm", .body = "out = v * (g / norm);", .outputs = 1, .inputs = 3};

static const clgi_formula g_grad = {.names = "grad_g along dot norm",
                                    .body = "grad_g = dot / norm;\nalong = grad_g / norm;",
                                    .outputs = 2,
                                    .inputs = 2};

static const clgi_formula v_grad = {.names = "out grad v g norm along",
                                    .body = "out = (grad - v * along) * (g / norm);",
                                    .outputs = 1,
                                    .inputs = 5};

/* `*dims` are those that a norm is taken over. */
static clg_status check_slices(const clg_tensor *v, const clg_tensor *g, int64_t dim,
                               unsigned *dims) {
    int kept;
    CLGI_TRY(clgi_resolve_dim(dim, v->rank, &kept));
    CLGI_TRY(clgi_require_dtype("g", g, v->dtype));
    *dims = ((1U << v->rank) - 1) & ~(g->rank ? 1U << kept : 0);
    int64_t slices = g->rank && v->rank ? v->shape[kept] : 1, longest = 1;
    for (int d = 0; d < g->rank; d++)
        longest = g->shape[d] != 1 ? g->shape[d] : longest;
    CLGI_REQUIRE(clg_numel(g) == slices && longest == slices,
                 "g has shape %s, expected a vector of %" PRId64 " elements, one for each slice",
                 CLGI_SHAPE(g), slices);
    return CLG_OK;
}

/* A tensor in the shape of `g`, as a view that broadcasts against `v`. */
static clg_tensor beside(const clg_tensor *v, unsigned dims, clg_tensor tensor) {
    clg_tensor kept = *v;
    for (int dim = 0; dim < v->rank; dim++)
        kept.shape[dim] = dims >> dim & 1 ? 1 : v->shape[dim];
    clgi_try_reshape(&tensor, kept.rank, kept.shape);
    return tensor;
}

clg_status clgi_op_weight_norm(clgi_call *call, clg_tensor *out, clg_tensor *norms, clg_tensor *v,
                               clg_tensor *g, int64_t dim) {
    unsigned dims;
    CLGI_TRY(check_slices(v, g, dim, &dims));

    clg_tensor result, lengths = *g;
    lengths.dtype = clgi_sum_dtype(v->dtype);
    CLGI_TRY(clgi_require_some_output("out", out || norms));
    CLGI_TRY(clgi_output_like(call, "out", out, &result, v));
    CLGI_TRY(clgi_needed_output(call, "norms", norms, &lengths));

    lengths = beside(v, dims, lengths);
    const clg_tensor gains = beside(v, dims, *g);
    const clgi_reduction norm = {.kind = CLGI_REDUCE_SUM,
                                 .term = CLGI_TERM_SQUARE,
                                 .input = v,
                                 .dims = dims,
                                 .out = &lengths,
                                 .takes_root = true};
    CLGI_TRY(clgi_reduce(call, &norm));
    return clgi_step(call, &rescaled, v->dtype, CLGI_TENSORS(&result, v, &gains, &lengths));
}

clg_status clgi_op_weight_norm_backward(clgi_call *call, clg_tensor *grad_v, clg_tensor *grad_g,
                                        clg_tensor *grad, clg_tensor *v, clg_tensor *g,
                                        clg_tensor *norms, int64_t dim) {
    unsigned dims;
    CLGI_TRY(clgi_require_dtype("v", v, grad->dtype));
    CLGI_TRY(clgi_require_shape("grad", grad, v));
    CLGI_TRY(check_slices(v, g, dim, &dims));
    CLGI_TRY(clgi_require_shape("norms", norms, g));
    CLGI_TRY(clgi_require_beside("norms", norms, v));

    clg_tensor result, gain_grads = *g, dots;
    CLGI_TRY(clgi_require_some_output("grad_v", grad_v || grad_g));
    CLGI_TRY(clgi_output_like(call, "grad_v", grad_v, &result, grad));
    CLGI_TRY(clgi_wanted_output(call, "grad_g", grad_g, &gain_grads));

    const clg_tensor gains = beside(v, dims, *g), lengths = beside(v, dims, *norms);
    gain_grads = beside(v, dims, gain_grads);
    CLGI_TRY(clgi_scratch(call, &dots, clgi_sum_dtype(v->dtype), gains.rank, gains.shape));
    const clgi_reduction products = {.kind = CLGI_REDUCE_SUM,
                                     .term = CLGI_TERM_PRODUCT,
                                     .input = v,
                                     .other = grad,
                                     .dims = dims,
                                     .out = &dots};
    CLGI_TRY(clgi_reduce(call, &products));
    CLGI_TRY(clgi_step(call, &g_grad, v->dtype, CLGI_TENSORS(&gain_grads, &dots, &dots, &lengths)));
    return clgi_step(call, &v_grad, v->dtype,
                     CLGI_TENSORS(&result, grad, v, &gains, &lengths, &dots));
}
