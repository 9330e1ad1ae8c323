/* The random operators' stream, its edges, and their refusals. The self-test's cases compare each
 * operator with tools/harness/stream.c, in all layouts. */
#include "harness/stream.h"
#include "support.h"
#include "wrapped.h"

#include <float.h>
#include <math.h>

/* Element 2 from these places gets the word 0, and a word within 16 of the greatest. */
static const clg_generator before_least = {.offset = 3230741590};
static const clg_generator before_greatest = {.offset = 281247292};

static clg_generator generator;

static clg_generator *from(clg_generator place) {
    generator = place;
    return &generator;
}

static clg_generator *seeded(uint64_t seed) {
    return from((clg_generator){.seed = seed});
}

static clg_tensor *empty(clg_dtype dtype, int64_t count) {
    clg_tensor *made = fresh();
    assert_ok(clg_empty(ctx, made, dtype, 1, &count));
    return made;
}

static number element(const clg_tensor *of, int64_t position) {
    array a = fetch(of);
    number found = get(&a, position);
    free(a.data);
    return found;
}

static void assert_extremes(const clg_tensor *of, double least, double greatest) {
    array a = fetch(of);
    double low = INFINITY, high = -INFINITY;
    for (int64_t i = 0; i < clg_numel(of); i++) {
        low = fmin(low, get(&a, i).real);
        high = fmax(high, get(&a, i).real);
    }
    free(a.data);
    if (low != least || high != greatest)
        fail_msg("from %a to %a, expected %a to %a", low, high, least, greatest);
}

/* Those of Random123, by Philox's authors. */
static void philox_gives_the_known_answers(void **state) {
    struct {
        uint32_t counter[4];
        uint64_t key;
        uint32_t block[4];
    } known[] = {
        {{0, 0, 0, 0}, 0, {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}},
        {{~0U, ~0U, ~0U, ~0U}, UINT64_MAX, {0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}},
        {{0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344},
         0x299f31d0a4093822,
         {0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}},
    };
    for (int i = 0; i < COUNT(known); i++) {
        philox(known[i].counter, known[i].key);
        assert_memory_equal(known[i].counter, known[i].block, sizeof known[i].block);
    }
    clg_tensor *x = empty(CLG_FLOAT32, 4);
    assert_ok(clg_uniform(ctx, x, clg_int(0), clg_int(1 << 24), seeded(0)));
    assert_values(x, 0x6627e8, 0xe169c5, 0xbc57ac, 0x9b00db);
}

/* Users rely on these. If they change, the change is wrong. */
static void a_seed_gives_the_same_numbers_in_every_release(void **state) {
    clg_tensor *x = empty(CLG_FLOAT32, 4);
    assert_ok(clg_uniform(ctx, x, clg_int(0), clg_int(1), seeded(42)));
    assert_values(x, 0x1.39d5ep-1, 0x1.dfd524p-2, 0x1.2bf5p-4, 0x1.5d0accp-2);
    assert_ok(clg_normal(ctx, x, clg_int(0), clg_int(1), seeded(42)));
    assert_values(x, -0x1.f0bcbcp-1, 0x1.8d59d4p-3, -0x1.3c51a2p+0, 0x1.ec867cp+0);
    assert_ok(clg_exponential(ctx, x, clg_int(1), seeded(42)));
    assert_values(x, 0x1.f533fp-2, 0x1.841d1ep-1, 0x1.4e9bb2p+1, 0x1.138704p+0);
    assert_ok(clg_randint(ctx, x, 0, 1000, seeded(42)));
    assert_values(x, 468, 340, 327, 454);
    assert_ok(clg_bernoulli(ctx, x, clg_float(0.5), seeded(42)));
    assert_values(x, 0, 1, 1, 1);
}

static void the_polynomials_are_as_good_as_float32(void **state) {
    const clg_generator start = {.seed = 7};
    for (int64_t i = 0; i < 1 << 18; i += 2) {
        double v = exact_fma((float)stream_word(start, i), 0x1.fffffep-33F, 0x1p-33F),
               energy = -log(v);
        double radius = sqrt(2 * energy), angle = acos(-1) * stream_word(start, i + 1) * 0x1p-31;
        assert_true(fabs(exponential_variate(start, i, CLG_FLOAT32) - energy) < 2e-7 * energy);
        double x = normal_variate(start, i, CLG_FLOAT32) - radius * cos(angle);
        double y = normal_variate(start, i + 1, CLG_FLOAT32) - radius * sin(angle);
        assert_true(fmax(fabs(x), fabs(y)) < 5e-7 * radius);
    }
}

static void the_stream_is_the_same_under_every_tuning(void **state) {
    enum { ELEMENTS = 70001 };
    const clg_options ways[] = {
        {.backend = "cpu"},
        {.backend = "cpu", .tuning = "random.items = 7\nlaunch.max_groups = 2"},
        {.backend = "generic"},
        {.backend = "generic", .tuning = "launch.group_size = 8\nmemory.vector_bytes = 32"},
    };
    const clg_generator start = {.seed = UINT64_MAX, .offset = UINT32_MAX - 1000};
    for (int way = 0; way < COUNT(ways); way++) {
        reopen(ways[way]);
        clg_tensor *x = empty(CLG_FLOAT32, ELEMENTS);
        assert_ok(clg_normal(ctx, x, clg_int(0), clg_int(1), from(start)));
        array a = fetch(x);
        for (int64_t i = 0; i < ELEMENTS; i++)
            assert_true(get(&a, i).real == normal_variate(start, i, CLG_FLOAT32));
        free(a.data);
    }
}

static void the_extreme_words_give_positive_and_finite_numbers(void **state) {
    assert_int_equal(stream_word(before_least, 2), 0);
    assert_true(stream_word(before_greatest, 2) > UINT32_MAX - 16);
    clg_tensor *x = empty(CLG_FLOAT32, 4);
    assert_ok(clg_exponential(ctx, x, clg_int(1), from(before_least)));
    assert_float_equal(element(x, 2).real, 33 * log(2), 1e-5);
    assert_ok(clg_exponential(ctx, x, clg_int(1), from(before_greatest)));
    assert_true(element(x, 2).real == 0x1p-24);
    assert_ok(clg_normal(ctx, x, clg_int(0), clg_int(1), from(before_least)));
    assert_true(fabs(hypot(element(x, 2).real, element(x, 3).real) - sqrt(66 * log(2))) < 1e-5);
    assert_ok(clg_normal(ctx, x, clg_int(0), clg_int(1), from(before_greatest)));
    assert_true(fabs(hypot(element(x, 2).real, element(x, 3).real) - sqrt(0x1p-23)) < 1e-9);
}

static void the_extreme_words_leave_probabilities_of_0_and_1_exact(void **state) {
    clg_tensor *x = empty(CLG_FLOAT32, 3), *input = VECTOR(CLG_FLOAT32, 1, 2, 3);
    clg_tensor *mask = empty(CLG_BOOL, 3);
    for (int p = 0; p <= 1; p++) {
        const clg_generator place = p ? before_greatest : before_least;
        assert_ok(clg_bernoulli(ctx, x, clg_int(p), from(place)));
        assert_values(x, p, p, p);
        assert_ok(clg_bernoulli_tensor(ctx, x, VECTOR(CLG_FLOAT32, p), from(place)));
        assert_values(x, p, p, p);
        assert_ok(clg_dropout(ctx, x, mask, input, clg_int(1 - p), true, from(place)));
        assert_values(x, p, 2 * p, 3 * p);
        assert_values(mask, p, p, p);
    }
    assert_ok(clg_bernoulli(ctx, x, clg_float(1e-30), from(before_least)));
    assert_values(x, 0, 0, 1);
}

static void the_upper_bound_stays_out_after_rounding(void **state) {
    clg_tensor *x = empty(CLG_BFLOAT16, 4000), *single = empty(CLG_FLOAT32, 4000);
    assert_ok(clg_uniform(ctx, x, clg_float(0.5), clg_int(1), seeded(1)));
    assert_extremes(x, 0.5, 1 - 0x1p-8);
    assert_ok(clg_uniform(ctx, x, clg_int(-2), clg_int(-1), seeded(1)));
    assert_extremes(x, -2, -1 - 0x1p-7);
    assert_ok(clg_uniform(ctx, x, clg_int(3), clg_float(3.001), seeded(1)));
    assert_extremes(x, 3, 3);
    assert_ok(clg_uniform(ctx, single, clg_int(1 << 23), clg_int((1 << 23) + 2), seeded(1)));
    assert_extremes(single, 0x1p23, 0x1p23 + 1);
    x = empty(CLG_FLOAT16, 4000);
    assert_ok(clg_uniform(ctx, x, clg_float(-0x1p-22), clg_int(0), seeded(1)));
    assert_extremes(x, -0x1p-22, -0x1p-24);
}

static void what_would_overflow_or_vanish_is_kept_in_range(void **state) {
    clg_tensor *x = empty(CLG_FLOAT16, 100), *single = empty(CLG_FLOAT32, 100);
    assert_ok(clg_normal(ctx, x, clg_int(0), clg_int(60000), seeded(1)));
    assert_extremes(x, -65504, 65504);
    assert_ok(clg_normal(ctx, single, clg_int(0), clg_float(FLT_MAX), seeded(1)));
    assert_extremes(single, -FLT_MAX, FLT_MAX);
    assert_ok(clg_exponential(ctx, x, clg_float(1e12), seeded(1)));
    assert_extremes(x, 0x1p-24, 0x1p-24);
}

static void integers_take_any_range_of_int64(void **state) {
    enum { ELEMENTS = 99 };
    static const int64_t ranges[][2] = {
        {INT64_MIN, CLG_NO_BOUND}, {INT64_MIN, INT64_MAX}, {INT64_MAX, CLG_NO_BOUND},
        {0, UINT32_MAX},           {-1, UINT32_MAX},       {-5, INT64_C(3) << 61},
    };
    clg_tensor *x = empty(CLG_INT64, ELEMENTS);
    for (int r = 0; r < COUNT(ranges); r++) {
        uint64_t low = (uint64_t)ranges[r][0], last = (uint64_t)ranges[r][1] - 1 - low;
        assert_ok(clg_randint(ctx, x, ranges[r][0], ranges[r][1], seeded(3)));
        for (int i = 0; i < ELEMENTS; i++)
            assert_int_equal(element(x, i).integer,
                             low + integer_variate((clg_generator){.seed = 3}, i, last));
    }
}

static void outside_training_dropout_keeps_all_and_draws_nothing(void **state) {
    clg_tensor *out = fresh(), *mask = fresh();
    assert_ok(clg_dropout(ctx, out, mask, VECTOR(CLG_FLOAT32, 1, 2), clg_int(1), false, seeded(1)));
    assert_values(out, 1, 2);
    assert_values(mask, 1, 1);
    assert_int_equal(generator.offset, 0);
}

static void a_tensor_that_holds_no_probability_is_reported(void **state) {
    static const char message[] = "bernoulli_tensor: p holds a number that is not from 0 to 1";
    const double bad[] = {-0.01, 1.01, NAN};
    clg_tensor *out = VECTOR(CLG_FLOAT32, 7, 7);
    for (int i = 0; i < COUNT(bad); i++) {
        assert_ok(clg_bernoulli_tensor(ctx, fresh(), VECTOR(CLG_FLOAT32, 1, bad[i]), seeded(1)));
        assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, message);
        clg_clear_error(ctx);
    }
    clg_set_checked(ctx, true);
    assert_fails(clg_bernoulli_tensor(ctx, out, VECTOR(CLG_FLOAT32, 1, 2), seeded(1)),
                 CLG_ERROR_INDEX, message);
    assert_values(out, 7, 7);
    assert_int_equal(generator.offset, 0);
    assert_ok(clg_bernoulli_tensor(ctx, out, VECTOR(CLG_FLOAT32, 1, 0), &generator));
    assert_values(out, 1, 0);
}

static void the_offset_may_reach_its_limit_but_not_pass_it(void **state) {
    const clg_generator late = {.offset = UINT64_MAX - 2};
    clg_tensor *x = empty(CLG_FLOAT32, 8);
    assert_refused(clg_uniform(ctx, empty(CLG_FLOAT32, 9), clg_int(0), clg_int(1), from(late)),
                   "which 3 more blocks would overflow");
    assert_ok(clg_uniform(ctx, x, clg_int(0), clg_int(1), &generator));
    assert_true(element(x, 7).real == uniform_variate(late, 7, CLG_FLOAT32));
    assert_int_equal(generator.offset, UINT64_MAX);
}

static void a_call_that_fails_at_any_step_leaves_the_generator_alone(void **state) {
    reopen((clg_options){.tuning = "launch.flush = on"});
    const clg_tensor *gapped = strided(empty(CLG_FLOAT32, 20), SHAPE(10), SIZES(2), 0);
    assert_ok(clg_uniform(ctx, gapped, clg_int(0), clg_int(1), seeded(1)));
    bool failed_at_flush = false;
    const char *failed = "";
    for (int step = 0; failed; step++) {
        plan_trouble((trouble){.skipped = step, .failures = 1, .code = CL_INVALID_VALUE});
        clg_status status = clg_uniform(ctx, gapped, clg_int(0), clg_int(1), seeded(1));
        failed = end_trouble();
        assert_int_equal(generator.offset, status == CLG_OK ? 3 : 0);
        failed_at_flush |= status != CLG_OK && failed && strcmp(failed, "clFlush") == 0;
    }
    assert_true(failed_at_flush);
}

static void bad_numbers_are_refused_by_name(void **state) {
    clg_tensor *x = empty(CLG_FLOAT32, 4), *half = empty(CLG_FLOAT16, 4);
    clg_generator *g = seeded(1);
    const clg_scalar zero = clg_int(0), one = clg_int(1), not_a_number = clg_float(NAN);
    assert_refused(clg_uniform(ctx, x, zero, one, NULL), "uniform: generator is NULL");
    assert_refused(clg_uniform(ctx, empty(CLG_INT32, 4), zero, one, g), "out has dtype int32");
    assert_refused(clg_uniform(ctx, x, one, zero, g), "from 1 is greater than to 0");
    assert_refused(clg_uniform(ctx, x, not_a_number, one, g), "from is NaN");
    assert_refused(clg_uniform(ctx, x, zero, clg_float(INFINITY), g), "to is infinite");
    assert_refused(clg_uniform(ctx, half, zero, clg_int(70000), g),
                   "to 70000 does not fit float16");
    assert_refused(clg_uniform(ctx, x, clg_float(-3e38), clg_float(3e38), g), "is too wide");
    assert_refused(clg_normal(ctx, x, not_a_number, one, g), "mean is NaN");
    assert_refused(clg_normal(ctx, x, zero, clg_int(-1), g), "std is -1, expected 0 or more");
    assert_refused(clg_normal(ctx, half, clg_int(70000), one, g), "mean 70000 does not fit");
    assert_refused(clg_normal(ctx, half, zero, clg_int(70000), g), "std 70000 does not fit");
    assert_refused(clg_exponential(ctx, x, zero, g), "lambd is 0, expected more than 0");
    assert_refused(clg_exponential(ctx, half, clg_float(1e-5), g), "mean that does not fit");
    assert_refused(clg_bernoulli(ctx, x, clg_float(1.0000001), g), "p is 1.0000001, expected 0 to");
    assert_refused(clg_bernoulli(ctx, x, (clg_scalar){0}, g), "p was not made by");
    assert_refused(clg_bernoulli_tensor(ctx, x, empty(CLG_FLOAT32, 3), g), "p ");
    assert_refused(clg_dropout(ctx, fresh(), NULL, x, clg_int(-1), false, g), "p is -1");
    assert_refused(clg_dropout(ctx, fresh(), half, x, zero, true, g), "mask has dtype float16");
    assert_int_equal(generator.offset, 0);
}

static void a_range_that_the_dtype_cannot_hold_is_refused(void **state) {
    clg_generator *g = seeded(1);
    assert_refused(clg_randint(ctx, empty(CLG_INT64, 4), 3, 3, g), "low 3 is not less than high 3");
    assert_refused(clg_randint(ctx, empty(CLG_INT8, 4), 0, 129, g),
                   "the integers from 0 to 128 do not fit int8, which holds -128 to 127");
    assert_refused(clg_randint(ctx, empty(CLG_UINT8, 4), -1, 5, g), "do not fit uint8");
    assert_refused(clg_randint(ctx, empty(CLG_UINT8, 4), 256, CLG_NO_BOUND, g), "do not fit uint8");
    assert_refused(clg_randint(ctx, empty(CLG_BOOL, 4), 0, 3, g), "do not fit bool");
    assert_refused(clg_randint(ctx, empty(CLG_BFLOAT16, 4), 0, 258, g), "holds -256 to 256");
    assert_int_equal(generator.offset, 0);
}

int main(void) {
    makes_small_calls = true;
    const struct CMUnitTest tests[] = {
        TEST(philox_gives_the_known_answers),
        TEST(a_seed_gives_the_same_numbers_in_every_release),
        TEST(the_polynomials_are_as_good_as_float32),
        TEST(the_stream_is_the_same_under_every_tuning),
        TEST(the_extreme_words_give_positive_and_finite_numbers),
        TEST(the_extreme_words_leave_probabilities_of_0_and_1_exact),
        TEST(the_upper_bound_stays_out_after_rounding),
        TEST(what_would_overflow_or_vanish_is_kept_in_range),
        TEST(integers_take_any_range_of_int64),
        TEST(outside_training_dropout_keeps_all_and_draws_nothing),
        TEST(a_tensor_that_holds_no_probability_is_reported),
        TEST(the_offset_may_reach_its_limit_but_not_pass_it),
        TEST(a_call_that_fails_at_any_step_leaves_the_generator_alone),
        REFUSALS(bad_numbers_are_refused_by_name),
        REFUSALS(a_range_that_the_dtype_cannot_hold_is_refused),
    };
    return RUN_TESTS(tests);
}
