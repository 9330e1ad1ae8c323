/* Calls in which one work-item's loops take far more than the 65,535 turns at which some versions
 * of llvmpipe end them. */
#include "support.h"

enum { LONG = 400000 };

static int open_with_one_group(void **state) {
    reopen((clg_options){.tuning = "launch.max_groups = 1\nlaunch.group_size = 1\n"});
    return 0;
}

static void a_long_walk_reaches_its_end(void **state) {
    clg_tensor *numbers = fresh(), *copy = fresh();
    assert_ok(
        clg_arange(ctx, numbers, clg_int(0), clg_int(4 * (int64_t)LONG), clg_int(1), CLG_INT32));
    assert_ok(clg_copy(ctx, copy, strided(numbers, SHAPE(LONG, 3), SIZES(4, 1), 0)));
    array found = fetch(copy);
    for (int at = 0; at < 3 * LONG; at++)
        assert_int_equal(((const int32_t *)found.data)[at], at / 3 * 4 + at % 3);
    free(found.data);
}

static void a_long_line_is_summed_whole(void **state) {
    clg_tensor *ones = ONES(CLG_FLOAT32, LONG), *running = fresh(), *sums = fresh();
    assert_ok(clg_cumsum(ctx, running, ones, 0, CLG_NONE));
    assert_values(strided(running, SHAPE(1), SIZES(1), LONG - 1), LONG);
    assert_ok(clg_index_add(ctx, sums, VECTOR(CLG_FLOAT32, 1, 2), 0, ONES(CLG_INT64, LONG), ones,
                            clg_int(1)));
    assert_values(sums, 1, 2 + LONG);
}

static void a_replicated_edge_receives_all_of_a_long_pad(void **state) {
    clg_tensor *out = fresh();
    assert_ok(clg_pad_backward(ctx, out, ONES(CLG_FLOAT32, 1, 2 + LONG), SHAPE(1, 2),
                               SHAPE(0, LONG), CLG_PAD_REPLICATE));
    assert_values(out, 1, 1 + LONG);
}

#define ALONE(name) cmocka_unit_test_setup_teardown(name, open_with_one_group, close_context)

int main(void) {
    const struct CMUnitTest tests[] = {
        ALONE(a_long_walk_reaches_its_end),
        ALONE(a_long_line_is_summed_whole),
        ALONE(a_replicated_edge_receives_all_of_a_long_pad),
    };
    return RUN_TESTS(tests);
}
