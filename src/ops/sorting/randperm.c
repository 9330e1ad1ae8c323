#include "engines/map/map.h"
#include "engines/random/random.h"
#include "engines/sort/sort.h"
#include "engines/sort/vectors.h"
#include "ops/implementations.h"

/* Up to here the keys have 15 bits, not 31, and so sort faster. It is a part of the stream. */
enum { SHORT_PERMUTATION = 1 << 14 };

static clg_status require_room(clg_dtype dtype, int64_t n) {
    const clgi_dtype_facts *facts = clgi_facts_of(dtype);
    int64_t highest =
        facts->category == CLGI_FLOATING ? (int64_t)1 << facts->digits : facts->highest;
    CLGI_REQUIRE(n - 1 <= highest,
                 "n is %" PRId64 ", but %s holds the integers only up to %" PRId64, n,
                 clg_dtype_name(dtype), highest);
    return CLG_OK;
}

/* Sorts random keys, and shuffles those that tie, so that every order is as likely as any other. */
static clg_status draw_order(clgi_call *call, const clg_tensor *order, clg_generator *state) {
    int64_t n = order->shape[0];
    clg_tensor keys, sorted;
    CLGI_TRY(clgi_scratch(call, &keys, n <= SHORT_PERMUTATION ? CLG_INT16 : CLG_INT32, 1, &n));
    CLGI_TRY(clgi_scratch(call, &sorted, keys.dtype, 1, &n));
    CLGI_TRY(clgi_random_integers(call, &keys, 0, clgi_facts_of(keys.dtype)->highest, state));
    CLGI_REQUIRE((uint64_t)n <= UINT64_MAX - state->offset,
                 "generator has an offset that %" PRId64 " more blocks would overflow", n);
    CLGI_TRY(clgi_sort(call, &(clgi_sorting){.values = &sorted, .indices = order, .in = &keys}));
    CLGI_TRY(clgi_shuffle_ties(call, order, &sorted, *state));
    state->offset += (uint64_t)n;
    return CLG_OK;
}

clg_status clgi_op_randperm(clgi_call *call, clg_tensor *out, int64_t n, clg_dtype dtype,
                            clg_generator *generator) {
    CLGI_REQUIRE(generator, "generator is NULL");
    CLGI_REQUIRE(n >= 0, "n is negative: %" PRId64, n);
    clg_tensor result = {
        .dtype = clgi_dtype_to_make(dtype, out, CLG_INT64), .rank = 1, .shape = {n}};
    CLGI_TRY(clgi_check_shape("the result", result.dtype, result.rank, result.shape));
    CLGI_TRY(clgi_require_among("the result", result.dtype, CLGI_NUMBERS));
    CLGI_TRY(require_room(result.dtype, n));
    CLGI_TRY(clgi_require_sortable(n));
    CLGI_TRY(clgi_output(call, out, &result));

    clg_tensor order = result;
    bool is_direct = result.dtype == CLG_INT64 && result.offset == 0 &&
                     clg_is_contiguous(&result) && !call->write_only;
    if (!is_direct)
        CLGI_TRY(clgi_scratch(call, &order, CLG_INT64, 1, &n));

    /* The generator moves on only once nothing can fail any more, not even the call's flush. */
    clg_generator state = *generator;
    CLGI_TRY(draw_order(call, &order, &state));
    if (!is_direct)
        CLGI_TRY(clgi_map_copy(call, &result, &order));
    CLGI_TRY(clgi_flush_early(call));
    *generator = state;
    return CLG_OK;
}
