/* The operators that step through a dtype's values, or through decimal places. */
#include "ops/common/formula.h"
#include "ops/implementations.h"

static const clgi_formula next_of_16_bits = {.names = "out input other",
                                             .body =
                                                 "out = next_narrow_value(input, other, choice);",
                                             .outputs = 1,
                                             .inputs = 2,
                                             .chooses = true};

clg_status clgi_op_nextafter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                             clg_tensor *other) {
    clg_dtype dtype = clg_result_type(2, (clg_tensor[]){*input, *other});
    clgi_formula_call given = {.outputs = {out}};
    if (clgi_width(dtype) == 2) {
        given.formula = &next_of_16_bits;
        given.choice = (int)dtype;
    }
    return clgi_apply_formula(call, CLGI_OP_NEXTAFTER, &given);
}

static const clgi_formula to_places = {.names = "out input power",
                                       .body =
                                           "out = choice ? clgi_fn_round(input / power) * power\n"
                                           "             : clgi_fn_round(input * power) / power;",
                                       .outputs = 1,
                                       .inputs = 1,
                                       .scalars = 1,
                                       .chooses = true,
                                       .effort = 1};

clg_status clgi_op_round_decimals(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  int64_t decimals) {
    clgi_evaluation job = {.formula = &to_places, .choice = decimals < 0, .common = input->dtype};
    int64_t most = input->dtype == CLG_FLOAT64 ? 308 : 38;
    CLGI_REQUIRE(decimals >= -most && decimals <= most,
                 "decimals is %" PRId64 ", expected %" PRId64 " to %" PRId64 " for %s", decimals,
                 -most, most, clg_dtype_name(input->dtype));
    clg_tensor result;
    const clgi_iterator operands = {.outputs = {{.name = "out", .given = out, .result = &result}},
                                    .inputs = {{.name = "input", .tensor = input}},
                                    .casts = true};
    CLGI_TRY(clgi_prepare_evaluation(call, &operands, CLGI_CAST_NUMBERS, input->dtype, &job));
    double power = clgi_whole_power(10, decimals < 0 ? -decimals : decimals);
    job.scalars[0] = clgi_working_bits(clg_float(power), job.working);
    return clgi_evaluate(call, &job);
}
