#include "ops/class_losses/samples.h"

#include "tensor/scalar.h"

static clg_status check_weight(const clgi_samples *s) {
    if (s->weight->dtype != clgi_sum_dtype(s->input->dtype))
        CLGI_TRY(clgi_require_dtype("weight", s->weight, s->input->dtype));
    return clgi_require_shape("weight", s->weight,
                              &(clg_tensor){.rank = 1, .shape = {clgi_class_count(s)}});
}

clg_status clgi_check_samples(const clgi_samples *s) {
    uint64_t bits;
    CLGI_REQUIRE((unsigned)s->reduction <= CLG_REDUCTION_SUM, "reduction %d is unknown",
                 (int)s->reduction);
    CLGI_TRY(clgi_scalar_bits("label_smoothing", s->label_smoothing, CLG_FLOAT64, &bits));
    double smoothing = clgi_as_real(s->label_smoothing);
    CLGI_REQUIRE(smoothing >= 0 && smoothing <= 1, "label_smoothing is %g, expected 0 to 1",
                 smoothing);
    CLGI_REQUIRE(s->input->rank > 0, "input is 0-d, so it has no dimension of classes");

    clg_tensor expected = *s->input;
    clgi_remove_dim(&expected, clgi_class_dim(s));
    if (expected.rank == 0 && s->target->rank == 1 && s->target->shape[0] == 1)
        clgi_remove_dim(s->target, 0);
    CLGI_TRY(clgi_require_shape("target", s->target, &expected));
    return s->weight ? check_weight(s) : CLG_OK;
}
