/* bernoulli and dropout. */
#include "engines/map/map.h"
#include "engines/random/random.h"
#include "ops/common/iterator.h"
#include "ops/implementations.h"
#include "ops/random/numbers.h"

static clg_status read_probability(clg_scalar given, double *p) {
    CLGI_TRY(clgi_finite_number("p", given, p));
    CLGI_REQUIRE(*p >= 0 && *p <= 1, "p is %.15g, expected 0 to 1", *p);
    return CLG_OK;
}

clg_status clgi_op_bernoulli(clgi_call *call, const clg_tensor *out, clg_scalar p,
                             clg_generator *generator) {
    clg_tensor result;
    double probability;
    CLGI_TRY(clgi_admit_written(call, "out", out, CLGI_WRITE, &result));
    CLGI_TRY(read_probability(p, &probability));
    return clgi_random_bernoulli(call, &result, probability, generator);
}

clg_status clgi_op_bernoulli_tensor(clgi_call *call, clg_tensor *out, clg_tensor *p,
                                    clg_generator *generator) {
    if (!clgi_is_zeroed(out)) {
        CLGI_TRY(clgi_check_layout("out", out));
        CLGI_TRY(clgi_broadcast("p", p, out));
    }
    clg_tensor result = clgi_is_zeroed(out) ? *p : *out;
    const clgi_output_rule rule = {.name = "out", .access = CLGI_WRITE, .pointwise = true};
    CLGI_TRY(clgi_output_by_rule(call, out, &result, rule));
    return clgi_random_bernoulli_tensor(call, &result, p, generator);
}

clg_status clgi_op_dropout(clgi_call *call, clg_tensor *out, clg_tensor *mask, clg_tensor *input,
                           clg_scalar p, bool train, clg_generator *generator) {
    double probability;
    CLGI_TRY(read_probability(p, &probability));
    clg_tensor result, kept;
    const clgi_iterator operands = {
        .outputs = {{.name = "out", .given = out, .result = &result},
                    {.name = "mask", .given = mask, .dtype = CLG_BOOL, .result = &kept}},
        .inputs = {{.name = "input", .tensor = input}},
    };
    CLGI_REQUIRE(out, "out is NULL");
    CLGI_TRY(clgi_iterate(call, &operands, input->dtype));
    if (train)
        return clgi_random_dropout(call, &result, mask ? &kept : NULL, input, probability,
                                   generator);
    CLGI_TRY(clgi_map_copy(call, &result, input));
    return mask ? clgi_map_fill(call, &kept, 1) : CLG_OK;
}
