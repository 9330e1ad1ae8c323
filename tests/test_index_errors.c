/* Bad indices and counts: skipped and reported later, or in checked mode refused at once. */
#include "support.h"

#define F32 CLG_FLOAT32
#define I64 CLG_INT64

static const int64_t bad_values[] = {-1, 3, INT64_MIN, INT64_MAX, (int64_t)1 << 32};

static void assert_index_error(const char *operator_name, int64_t value, int64_t bound) {
    char text[128];
    snprintf(text, sizeof text, "%s: index %lld is out of range for size %lld", operator_name,
             (long long)value, (long long)bound);
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, text);
    clg_clear_error(ctx);
    assert_ok(clg_sync(ctx));
}

static void a_bad_read_gives_zero_under_every_strategy(void **state) {
    static const char *const tunings[] = {"take.strategy = elements", "take.strategy = staged"};
    for (int i = 0; i < COUNT(tunings); i++) {
        reopen((clg_options){.tuning = tunings[i]});
        clg_tensor *input = strided(VECTOR(F32, 9, 1, 2, 3, 9), SHAPE(3), SIZES(1), 1);
        for (int k = 0; k < COUNT(bad_values); k++) {
            clg_tensor *out = fresh();
            assert_ok(clg_gather(ctx, out, input, 0, int64s(SHAPE(2, bad_values[k], 0))));
            assert_values(out, 3, 0, 1);
            assert_index_error("gather", bad_values[k], 3);
        }
    }
    reopen((clg_options){0});
    clg_tensor *out = fresh(), *rows = strided(int64s(SHAPE(1, 2)), SHAPE(2, 2), SIZES(1, 0), 0);
    assert_ok(clg_gather(ctx, out, tensor(F32, SHAPE(2, 2), VALUES(1, 2, 3, 4)), 0, rows));
    assert_values(out, 3, 4, 0, 0);
    assert_index_error("gather", 2, 2);
}

static void a_bad_write_is_skipped_under_every_strategy(void **state) {
    static const char *const tunings[] = {
        "accumulate.strategy = atomic",  "accumulate.strategy = owner",
        "accumulate.strategy = table",   "accumulate.strategy = sparse",
        "accumulate.strategy = grouped", "accumulate.strategy = grouped\naccumulate.sort_bits = 1"};
    for (int i = 0; i < COUNT(tunings); i++) {
        reopen((clg_options){.tuning = tunings[i]});
        for (int k = 0; k < COUNT(bad_values); k++) {
            clg_tensor *whole = VECTOR(F32, 9, 1, 2, 3, 9),
                       *x = strided(whole, SHAPE(3), SIZES(1), 1);
            assert_ok(clg_index_add(ctx, x, x, 0, int64s(SHAPE(2, bad_values[k], 0)),
                                    VECTOR(F32, 10, 20, 30), clg_int(1)));
            assert_values(whole, 9, 31, 2, 13, 9);
            assert_index_error("index_add", bad_values[k], 3);
        }
    }
}

static void the_first_error_sticks_until_it_is_cleared(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3), *out = fresh();
    assert_ok(clg_gather(ctx, out, x, 0, int64s(SHAPE(1, 7))));
    assert_ok(clg_gather(ctx, fresh(), x, 0, int64s(SHAPE(1, 8))));
    float host[2];
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "index 7");
    assert_fails(clg_download(ctx, host, sizeof host, out), CLG_ERROR_INDEX, "index 7");
    assert_true(host[0] == 2 && host[1] == 0);
    assert_index_error("gather", 7, 3);
}

static void an_index_is_checked_even_if_nothing_moves(void **state) {
    clg_tensor *out = fresh(), *empty = ONES(F32, 3, 0);
    assert_ok(clg_gather(ctx, out, ONES(F32, 0), 0, int64s(SHAPE(0, 0))));
    assert_values(out, 0, 0);
    assert_index_error("gather", 0, 0);
    assert_ok(
        clg_index_add(ctx, fresh(), empty, 0, int64s(SHAPE(0, 5)), ONES(F32, 2, 0), clg_int(1)));
    assert_index_error("index_add", 5, 3);
    assert_ok(clg_repeat_interleave_tensor(ctx, fresh(), empty, int64s(SHAPE(1, 1, 1)), 0, 4));
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "repeats add up to 3, but output_size is 4");
}

static void wrong_counts_leave_zeros_under_every_strategy(void **state) {
    static const char *const tunings[] = {"expand.strategy = staged", "expand.strategy = serial"};
    for (int i = 0; i < COUNT(tunings); i++) {
        reopen((clg_options){.tuning = tunings[i]});
        clg_tensor *x = VECTOR(F32, 1, 2, 3), *out = ONES(F32, 5), *whole = ONES(I64, 5);
        assert_ok(clg_repeat_interleave_tensor(ctx, out, x, int64s(SHAPE(1, 0, 2)), 0, 5));
        assert_values(out, 1, 3, 3, 0, 0);
        assert_fails(clg_sync(ctx), CLG_ERROR_INDEX,
                     "repeat_interleave_tensor: repeats add up to 3, but output_size is 5");
        clg_clear_error(ctx);

        clg_tensor *three = strided(whole, SHAPE(3), SIZES(1), 1);
        assert_ok(clg_repeat_indices(ctx, three, int64s(SHAPE(1, -4, 2)), 3));
        assert_values(whole, 1, 0, 2, 2, 1);
        assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "repeats holds a negative count, -4");
        clg_clear_error(ctx);

        /* These add up to 3 if the sum wraps. */
        assert_ok(clg_repeat_indices(ctx, three, int64s(SHAPE(INT64_MAX, INT64_MAX, 5)), 3));
        assert_values(whole, 1, 0, 0, 0, 1);
        assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "9223372036854775807 or more");
    }
}

static void a_call_that_waits_for_its_size_returns_its_own_errors(void **state) {
    clg_tensor *out = fresh();
    assert_fails(clg_repeat_indices(ctx, out, int64s(SHAPE(1, -2)), CLG_UNKNOWN_SIZE),
                 CLG_ERROR_INDEX, "repeat_indices: repeats holds a negative count, -2");
    assert_refused(clg_repeat_indices(ctx, out, int64s(SHAPE(INT64_MAX, 2)), CLG_UNKNOWN_SIZE),
                   "too many elements");
    assert_null(out->buffer);
    assert_ok(clg_sync(ctx));
}

static void checked_mode_fails_the_call_before_it_writes(void **state) {
    clg_set_checked(ctx, true);
    clg_tensor *x = VECTOR(F32, 1, 2, 3), *out = VECTOR(F32, 7, 7, 7), *zeroed = fresh();
    clg_tensor *bad = int64s(SHAPE(0, 1, 3));
    const char *text = "index 3 is out of range for size 3";
    assert_fails(clg_gather(ctx, out, x, 0, bad), CLG_ERROR_INDEX, text);
    assert_fails(clg_gather(ctx, zeroed, x, 0, bad), CLG_ERROR_INDEX, text);
    assert_fails(clg_gather_backward(ctx, out, x, SHAPE(3), 0, bad), CLG_ERROR_INDEX, text);
    assert_fails(clg_index_add(ctx, out, x, 0, bad, x, clg_int(1)), CLG_ERROR_INDEX, text);
    assert_fails(clg_repeat_interleave_tensor(ctx, out, x, bad, 0, 3), CLG_ERROR_INDEX,
                 "add up to 4");
    assert_null(zeroed->buffer);
    assert_values(out, 7, 7, 7);
    assert_ok(clg_sync(ctx));
    assert_ok(clg_gather(ctx, out, x, 0, int64s(SHAPE(2, 1, 0))));
    assert_values(out, 3, 2, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_bad_read_gives_zero_under_every_strategy),
        TEST(a_bad_write_is_skipped_under_every_strategy),
        TEST(the_first_error_sticks_until_it_is_cleared),
        TEST(an_index_is_checked_even_if_nothing_moves),
        TEST(wrong_counts_leave_zeros_under_every_strategy),
        TEST(a_call_that_waits_for_its_size_returns_its_own_errors),
        TEST(checked_mode_fails_the_call_before_it_writes),
    };
    return RUN_TESTS(tests);
}
