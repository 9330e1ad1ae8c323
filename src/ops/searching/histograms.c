/* bincount and histc. */
#include "engines/accumulate/accumulate.h"
#include "engines/map/map.h"
#include "engines/reduce/reduce.h"
#include "engines/search/search.h"
#include "exec/queue.h"
#include "ops/common/outputs.h"
#include "ops/implementations.h"
#include "tensor/scalar.h"

#include <math.h>

typedef struct {
    clg_scalar low, high;
} range;

/* Waits for the least and the greatest element. There is one at least. */
static clg_status find_range(clgi_call *call, const clg_tensor *input, range *found) {
    clg_dtype dtype =
        clg_is_floating_point(input->dtype) ? clgi_sum_dtype(input->dtype) : CLG_INT64;
    clg_tensor least;
    CLGI_TRY(clgi_scratch(call, &least, dtype, 1, &(int64_t){2}));
    least.rank = input->rank;
    for (int d = 0; d < least.rank; d++)
        least.shape[d] = least.strides[d] = 1;
    clg_tensor greatest = least;
    greatest.offset++;
    const clgi_reduction extremes = {.kind = CLGI_REDUCE_RANGE,
                                     .input = input,
                                     .dims = (1U << input->rank) - 1,
                                     .out = &least,
                                     .second = &greatest};
    CLGI_TRY(clgi_reduce(call, &extremes));

    union {
        int64_t integers[2];
        float floats[2];
        double doubles[2];
    } ends;
    CLGI_TRY(clgi_queue_read(call->ctx, least.buffer, 0, 2 * clg_dtype_size(dtype), &ends));
    if (dtype == CLG_INT64)
        *found = (range){clg_int(ends.integers[0]), clg_int(ends.integers[1])};
    else if (dtype == CLG_FLOAT32)
        *found = (range){clg_float(ends.floats[0]), clg_float(ends.floats[1])};
    else
        *found = (range){clg_float(ends.doubles[0]), clg_float(ends.doubles[1])};
    return CLG_OK;
}

/* Always in a fixed order, whatever the context asks for. */
static clg_status sum_weights(clgi_call *call, const clg_tensor *sums, clg_tensor *input,
                              const clg_tensor *weights) {
    if (clgi_width(input->dtype) < 4)
        CLGI_TRY(clgi_copy_input(call, input, CLG_INT32));
    call->deterministic = true;
    const clgi_accumulation job = {.out = sums,
                                   .source = weights,
                                   .index = input,
                                   .reduce = CLGI_SUM,
                                   .alpha = clgi_unit_alpha(sums->dtype),
                                   .rule = CLGI_INDEX_SCREENED};
    return clgi_accumulate(call, &job);
}

clg_status clgi_op_bincount(clgi_call *call, clg_tensor *out, clg_tensor *input,
                            clg_tensor *weights, int64_t minlength) {
    CLGI_TRY(clgi_require_among("input", input->dtype, CLGI_INTEGERS));
    CLGI_REQUIRE(input->rank == 1, "input has shape %s, expected 1-d", CLGI_SHAPE(input));
    CLGI_REQUIRE(minlength >= 0, "minlength is negative: %" PRId64, minlength);
    if (weights)
        CLGI_TRY(clgi_require_shape("weights", weights, input));
    CLGI_REQUIRE(out, "out is NULL");

    bool is_empty = clg_numel(input) == 0;
    range values = {.low = clg_int(0), .high = clg_int(-1)};
    if (!is_empty)
        CLGI_TRY(find_range(call, input, &values));
    int64_t least = values.low.value.integer, greatest = values.high.value.integer;
    CLGI_REQUIRE(least >= 0, "input holds a negative number, %" PRId64, least);
    CLGI_REQUIRE(greatest < CLGI_MAX_ELEMENTS, "input holds %" PRId64 ", which makes too many bins",
                 greatest);
    clg_tensor result = {
        .dtype = CLG_INT64, .rank = 1, .shape = {clgi_max(greatest + 1, minlength)}};
    if (weights && !is_empty) /* as in PyTorch */
        result.dtype = weights->dtype == CLG_FLOAT32 ? CLG_FLOAT32 : CLG_FLOAT64;
    CLGI_TRY(clgi_updated_output(call, out, &result, NULL, CLGI_UPDATE));

    if (result.dtype != CLG_INT64)
        return sum_weights(call, &result, input, weights);
    const clgi_binning binning = {.low = (uint64_t)least, .high = (uint64_t)greatest};
    return clgi_tally(call, &result, input, binning);
}

static bool is_less(clg_scalar a, clg_scalar b) {
    if (a.kind == CLG_SCALAR_INT && b.kind == CLG_SCALAR_INT)
        return a.value.integer < b.value.integer;
    return clgi_as_real(a) < clgi_as_real(b);
}

static bool are_equal(clg_scalar a, clg_scalar b) {
    return clgi_as_real(a) == clgi_as_real(b) && !is_less(a, b) && !is_less(b, a);
}

/* As in PyTorch, the ends are rounded to a dtype of floats, and lose their fractions for integers.
 */
static clg_status bin_range(range ends, clg_dtype dtype, int64_t bins, clgi_binning *binning) {
    double low = clgi_as_real(ends.low), high = clgi_as_real(ends.high);
    CLGI_REQUIRE(isfinite(low) && isfinite(high), "the range from %g to %g is not finite", low,
                 high);
    bool is_float = clg_is_floating_point(dtype);
    uint64_t low_bits, high_bits;
    CLGI_TRY(clgi_scalar_bits("min", ends.low, is_float ? dtype : CLG_INT64, &low_bits));
    CLGI_TRY(clgi_scalar_bits("max", ends.high, is_float ? dtype : CLG_INT64, &high_bits));
    CLGI_REQUIRE(is_float || high_bits - low_bits <= UINT64_MAX / (uint64_t)bins,
                 "the range from %g to %g is too wide for %" PRId64 " bins of integers", low, high,
                 bins);
    *binning = (clgi_binning){.low = clgi_sum_bits(low_bits, dtype),
                              .high = clgi_sum_bits(high_bits, dtype),
                              .is_range = true};
    return CLG_OK;
}

clg_status clgi_op_histc(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t bins,
                         clg_scalar min, clg_scalar max) {
    CLGI_REQUIRE(bins > 0, "bins is %" PRId64 ", expected 1 or more", bins);
    CLGI_REQUIRE(!is_less(max, min), "min is %g, which is more than max, %g", clgi_as_real(min),
                 clgi_as_real(max));
    clg_tensor result = {.dtype = input->dtype, .rank = 1, .shape = {bins}}, counts;
    CLGI_TRY(clgi_output(call, out, &result));

    range ends = {.low = min, .high = max};
    if (are_equal(min, max) && clg_numel(input) > 0)
        CLGI_TRY(find_range(call, input, &ends));
    clgi_binning binning;
    CLGI_TRY(bin_range(ends, input->dtype, bins, &binning));
    CLGI_TRY(clgi_scratch(call, &counts, CLG_INT64, 1, &bins));
    CLGI_TRY(clgi_tally(call, &counts, input, binning));
    return clgi_map_copy(call, &result, &counts);
}
