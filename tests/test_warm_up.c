/* What a warm-up leaves to compile. The mock driver compiles nothing, so this can try many calls.
 */
#include "random_calls.h"

enum { SMALL_CALL = 4096, LARGEST_SMALL_BITS = 9 };

static const mock_device cpu = {
    .type = CL_DEVICE_TYPE_CPU, .compute_units = 8, .max_buffer_bytes = 8ULL << 30};

static bool a_random_call_compiles(const clgi_operator *op, uint64_t *random, int64_t bits) {
    uint64_t before = counters().compiles;
    int64_t outputs = make_random_call(op, random, bits).outputs;
    /* An output can make a large call of a small sample. */
    return (bits > LARGEST_SMALL_BITS || outputs <= SMALL_CALL) && counters().compiles > before;
}

/* Each operator is warmed up alone, and then called so many times. */
static int calls_that_compile(mock_device device, int calls, int least_bits, int most_bits) {
    int missed = 0;
    uint64_t random = 1;
    for (const clgi_operator *op = clgi_operators; op < clgi_operators + clgi_operator_count;
         op++) {
        open_on(device, (clg_options){0});
        assert_ok(clg_warm_up(ctx, op->name, clgi_usual_dtype(op->dtypes), CLG_INT64));
        int before = missed;
        for (int i = 0; i < calls; i++)
            missed += a_random_call_compiles(
                op, &random, least_bits + below(&random, most_bits - least_bits + 1));
        if (missed > before)
            print_message("%s: %d of %d\n", op->name, missed - before, calls);
    }
    return missed;
}

static void no_small_call_compiles_after_a_warm_up(void **state) {
    assert_int_equal(calls_that_compile(cpu, 50, 4, LARGEST_SMALL_BITS), 0);
    assert_int_equal(calls_that_compile(large_gpu, 50, 4, LARGEST_SMALL_BITS), 0);
}

static void few_larger_calls_compile_after_a_warm_up(void **state) {
    enum { CALLS = 50, MOST_PERCENT = 2 };
    int most = clgi_operator_count * CALLS * MOST_PERCENT / 100;
    assert_in_range(calls_that_compile(cpu, CALLS, 12, 23), 0, most);
    assert_in_range(calls_that_compile(large_gpu, CALLS, 12, 23), 0, most);
}

static void a_warm_up_covers_a_mean_of_very_few_sources(void **state) {
    const mock_device devices[] = {cpu, large_gpu};
    for (int i = 0; i < CLGI_COUNT(devices); i++) {
        open_on(devices[i], (clg_options){0});
        assert_ok(clg_warm_up(ctx, "scatter_reduce", CLG_FLOAT32, CLG_INT64));
        clg_tensor *x = ONES(CLG_FLOAT32, 3000001), *index = ONES(CLG_INT64, 50001),
                   *source = ONES(CLG_FLOAT32, 50001);
        uint64_t before = counters().compiles;
        assert_ok(clg_scatter_reduce(ctx, x, x, 0, index, source, CLG_REDUCE_MEAN, true));
        assert_int_equal(counters().compiles, before);
    }
}

static void a_warm_up_keeps_to_the_largest_buffer(void **state) {
    open_on((mock_device){.max_buffer_bytes = 128 << 20}, (clg_options){0});
    assert_ok(clg_warm_up(ctx, NULL, CLG_FLOAT64, CLG_INT64));
    assert_ok(clg_warm_up(ctx, NULL, CLG_BOOL, CLG_INT64));
    assert_int_equal(counters().pool_idle_bytes, 0);
}

int main(void) {
    makes_small_calls = true;
    const struct CMUnitTest tests[] = {
        MOCK_TEST(no_small_call_compiles_after_a_warm_up),
        MOCK_TEST(few_larger_calls_compile_after_a_warm_up),
        MOCK_TEST(a_warm_up_covers_a_mean_of_very_few_sources),
        MOCK_TEST(a_warm_up_keeps_to_the_largest_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
