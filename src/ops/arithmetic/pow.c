#include "ops/common/formula.h"
#include "ops/implementations.h"

/* Each has the operands of pow, though it does not look at the exponent. */
#define POWER(statement)                                                                           \
    {                                                                                              \
        .names = "out input exponent", .body = "(void)exponent; " statement, .outputs = 1,         \
        .inputs = 2                                                                                \
    }

/* The usual exponents take a few instructions. As in PyTorch's float32, halves are roots, also of
 * -0.0 and of minus infinity. */
static const struct {
    double exponent;
    clgi_formula formula;
} shortcuts[] = {
    {2, POWER("out = clgi_fn_square(input);")},
    {3, POWER("out = clgi_fn_mul(clgi_fn_square(input), input);")},
    {0.5, POWER("out = clgi_fn_sqrt(input);")},
    {-0.5, POWER("out = clgi_fn_rsqrt(input);")},
    {-1, POWER("out = 1 / input;")},
    {-2, POWER("out = clgi_fn_square(1 / input);")},
};

clg_status clgi_op_pow(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *exponent) {
    clgi_formula_call given = {.outputs = {out}};
    if (clgi_is_number(exponent)) {
        double value = clgi_as_real(clgi_value_of(exponent));
        bool floats = clg_is_floating_point(input->dtype) || clg_is_floating_point(exponent->dtype);
        CLGI_REQUIRE(floats || value >= 0, "exponent is %g, but integers have no negative powers",
                     value);
        for (int i = 0; i < CLGI_COUNT(shortcuts); i++)
            if (value == shortcuts[i].exponent)
                given.formula = &shortcuts[i].formula;
    }
    return clgi_apply_formula(call, CLGI_OP_POW, &given);
}
