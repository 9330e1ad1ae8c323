#include "engines/random/random.h"
#include "ops/implementations.h"

/* A dtype holds every integer from `lowest` to `highest`. A float holds some more, with gaps. */
static void counting_range(clg_dtype dtype, int64_t *lowest, int64_t *highest) {
    const clgi_dtype_facts *facts = clgi_facts_of(dtype);
    bool floats = facts->category == CLGI_FLOATING;
    *highest = floats ? (int64_t)1 << facts->digits : facts->highest;
    *lowest = floats ? -*highest : facts->lowest;
}

clg_status clgi_op_randint(clgi_call *call, const clg_tensor *out, int64_t low, int64_t high,
                           clg_generator *generator) {
    clg_tensor result;
    CLGI_TRY(clgi_admit_written(call, "out", out, CLGI_WRITE, &result));
    CLGI_REQUIRE(low < high || high == CLG_NO_BOUND,
                 "low %" PRId64 " is not less than high %" PRId64, low, high);
    int64_t lowest, highest;
    counting_range(result.dtype, &lowest, &highest);
    int64_t last = high == CLG_NO_BOUND ? clgi_max(highest, low) : high - 1;
    CLGI_REQUIRE(low >= lowest && last <= highest,
                 "the integers from %" PRId64 " to %" PRId64 " do not fit %s, which holds %" PRId64
                 " to %" PRId64,
                 low, last, clg_dtype_name(result.dtype), lowest, highest);
    return clgi_random_integers(call, &result, low, last, generator);
}
