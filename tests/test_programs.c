/* How many programs and launches a call takes. */
#include "support.h"

#define F32 CLG_FLOAT32
#define I64 CLG_INT64

enum { LONGEST = 1000, HANDFUL = 5 };

static uint64_t programs(void) {
    return counters().compiles + counters().cache_hits;
}

/* Operator number `which` on a sequence of `length` tokens. */
static clg_status call(int which, clg_tensor *out, const clg_tensor *values, const clg_tensor *ones,
                       int64_t length) {
    clg_tensor x = *values, index = *ones, picks;
    x.shape[1] = x.strides[0] = index.shape[0] = length;
    assert_ok(clg_expand(&picks, &index, SHAPE(8, length)));
    switch (which) {
    case 0:
        return clg_gather(ctx, out, &x, 1, &picks);
    case 1:
        return clg_select_backward(ctx, out, &x, SHAPE(8, 3, length), 1, 2);
    case 2:
        return clg_reflection_pad1d_backward(ctx, out, &x, SHAPE(8, length - 1), 0, 1);
    case 3:
        return clg_repeat_interleave(ctx, out, &x, 3, 0, CLG_UNKNOWN_SIZE);
    case 4:
        return clg_index_add(ctx, out, &x, 1, &index, &x, clg_int(1));
    default:
        return clg_repeat_indices(ctx, out, &index, length);
    }
}

static void a_growing_dimension_takes_a_handful_of_programs(void **state) {
    const clg_tensor *values = ONES(F32, 8, LONGEST + 3), *ones = ONES(I64, LONGEST + 3);
    for (int which = 0; which < 6; which++) {
        reopen((clg_options){0});
        for (int64_t length = 3; length < LONGEST + 3; length++) {
            clg_tensor out = {0};
            assert_ok(call(which, &out, values, ones, length));
            clg_release(&out);
        }
        assert_ok(clg_sync(ctx));
        print_message("operator %d: %d programs\n", which, (int)programs());
        assert_in_range(programs(), 1, HANDFUL);
    }
}

static void a_small_call_is_one_launch_and_no_wait(void **state) {
    const clg_tensor *values = ONES(F32, 8, 64), *ones = ONES(I64, 64);
    assert_int_equal(programs(), 0);
    for (int which = 0; which < 5; which++) {
        clg_counters before = counters();
        assert_ok(call(which, fresh(), values, ones, 64));
        assert_int_equal(counters().launches, before.launches + 1);
        assert_int_equal(counters().waits, before.waits);
    }
}

static void a_token_enters_a_cache_in_one_launch_at_any_position(void **state) {
    clg_tensor *cache = ONES(CLG_BFLOAT16, 2, 8, 40, 128),
               *token = ONES(CLG_BFLOAT16, 2, 8, 1, 128);
    for (int64_t position = 0; position < 40; position++) {
        const clg_tensor *index = int64s(SHAPE(position));
        clg_counters before = counters();
        assert_ok(clg_index_copy(ctx, cache, cache, 2, index, token));
        assert_int_equal(counters().launches, before.launches + 1);
        assert_int_equal(counters().waits, before.waits);
    }
    assert_int_equal(programs(), 1);
}

static void a_few_inputs_are_joined_in_one_launch(void **state) {
    const clg_tensor inputs[] = {*ONES(F32, 2, 40), *ONES(F32, 2, 1), *ONES(F32, 0),
                                 *ONES(F32, 2, 7)};
    assert_ok(clg_cat(ctx, fresh(), COUNT(inputs), inputs, 1));
    assert_int_equal(counters().launches, 1);
}

static void a_warm_up_leaves_nothing_to_compile(void **state) {
    assert_ok(clg_warm_up(ctx, "gather", F32, I64));
    const clg_tensor *values = ONES(F32, 8, 1000), *ones = ONES(I64, 1000);
    uint64_t warmed = programs();
    assert_ok(call(0, fresh(), values, ones, 100));
    assert_ok(call(0, fresh(), values, ones, 1000));
    assert_ok(call(0, fresh(), values, ones, 999));
    assert_int_equal(programs(), warmed);
}

int main(void) {
    makes_small_calls = true;
    const struct CMUnitTest tests[] = {
        TEST(a_growing_dimension_takes_a_handful_of_programs),
        TEST(a_small_call_is_one_launch_and_no_wait),
        TEST(a_token_enters_a_cache_in_one_launch_at_any_position),
        TEST(a_few_inputs_are_joined_in_one_launch),
        TEST(a_warm_up_leaves_nothing_to_compile),
    };
    return RUN_TESTS(tests);
}
