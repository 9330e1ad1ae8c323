/* Bad indices and counts: skipped and reported later, or in checked mode refused at once. */
#include "support.h"

#include "harness/launch_log.h"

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

/* A tuning, and a launch that shows that it took effect. */
typedef struct {
    const char *tuning, *strategy;
} forcing;
#define FORCE(engine, strategy)                                                                    \
    { engine ".strategy = " strategy, engine "." strategy }

static void force(forcing f) {
    reopen((clg_options){.tuning = f.tuning, .log = record_line});
}

static void assert_ran(const char *strategy) {
    if (!log_has_launch(recorded, strategy))
        fail_msg("%s did not run:\n%s", strategy, recorded);
    recorded[0] = '\0';
}

static void a_bad_read_gives_zero_under_every_strategy(void **state) {
    static const forcing forcings[] = {
        FORCE("take", "elements"),      FORCE("take", "staged"),
        FORCE("take", "offsets"),       FORCE("take", "bricks"),
        FORCE("take", "staged_bricks"), {"launch.small_call_elements = 100", "map.general"}};
    for (int i = 0; i < COUNT(forcings); i++) {
        force(forcings[i]);
        clg_tensor *input = strided(VECTOR(F32, 9, 1, 2, 3, 9), SHAPE(3), SIZES(1), 1);
        for (int k = 0; k < COUNT(bad_values); k++) {
            clg_tensor *out = fresh();
            assert_ok(clg_gather(ctx, out, input, 0, int64s(SHAPE(2, bad_values[k], 0))));
            assert_ran(forcings[i].strategy);
            assert_values(out, 3, 0, 1);
            assert_index_error("gather", bad_values[k], 3);
        }
    }
    force((forcing)FORCE("take", "rows"));
    clg_tensor *out = fresh(), *rows = strided(int64s(SHAPE(1, 2)), SHAPE(2, 2), SIZES(1, 0), 0);
    assert_ok(clg_gather(ctx, out, tensor(F32, SHAPE(2, 2), VALUES(1, 2, 3, 4)), 0, rows));
    assert_ran("take.rows");
    assert_values(out, 3, 4, 0, 0);
    assert_index_error("gather", 2, 2);

    /* Among good rows, which a CPU takes in one block. */
    out = fresh();
    assert_ok(clg_index_select(ctx, out, tensor(F32, SHAPE(2, 2), VALUES(1, 2, 3, 4)), 0,
                               int64s(SHAPE(1, 0, 5, 0, 1))));
    assert_ran("take.rows");
    assert_values(out, 3, 4, 1, 2, 0, 0, 1, 2, 3, 4);
    assert_index_error("index_select", 5, 2);

    force((forcing)FORCE("take", "columns"));
    out = fresh();
    assert_ok(clg_index_select(ctx, out, tensor(F32, SHAPE(2, 2), VALUES(1, 2, 3, 4)), 1,
                               int64s(SHAPE(1, 2, 0))));
    assert_ran("take.columns");
    assert_values(out, 2, 0, 1, 4, 0, 3);
    assert_index_error("index_select", 2, 2);

    force((forcing)FORCE("take", "panels"));
    clg_tensor *picks = strided(int64s(SHAPE(1, -1, 0, 1)), SHAPE(2, 2), SIZES(2, 1), 0);
    out = fresh();
    assert_ok(clg_gather(ctx, out, tensor(F32, SHAPE(2, 2), VALUES(1, 2, 3, 4)), 0, picks));
    assert_ran("take.panels");
    assert_values(out, 3, 0, 1, 4);
    assert_index_error("gather", -1, 2);
}

static void a_bad_write_is_skipped_under_every_strategy(void **state) {
    static const forcing forcings[] = {
        FORCE("accumulate", "tiles"),
        FORCE("accumulate", "atomic"),
        FORCE("accumulate", "owner"),
        FORCE("accumulate", "table"),
        FORCE("accumulate", "sparse"),
        {"accumulate.strategy = bricks\naccumulate.atomics = on", "accumulate.bricks"},
        {"accumulate.strategy = bins\naccumulate.atomics = on", "accumulate.bins"},
        {"accumulate.strategy = grouped\naccumulate.banded_entries = 0", "sort.place"},
        FORCE("accumulate", "grouped"),
        /* With more keys than one pass of the sort takes, a GPU counts them instead. */
        {"accumulate.strategy = grouped\naccumulate.banded_entries = 0\naccumulate.sort_bits = 1",
         "accumulate.grouped"}};
    for (int i = 0; i < COUNT(forcings); i++) {
        force(forcings[i]);
        for (int k = 0; k < COUNT(bad_values); k++) {
            clg_tensor *whole = VECTOR(F32, 9, 1, 2, 3, 9),
                       *x = strided(whole, SHAPE(3), SIZES(1), 1);
            assert_ok(clg_index_add(ctx, x, x, 0, int64s(SHAPE(2, bad_values[k], 0)),
                                    VECTOR(F32, 10, 20, 30), clg_int(1)));
            assert_ran(forcings[i].strategy);
            assert_values(whole, 9, 31, 2, 13, 9);
            assert_index_error("index_add", bad_values[k], 3);
        }
    }
}

/* Operator number `which` of the wider family, on three elements through `index`. */
static clg_status call_through(int which, clg_tensor *out, const clg_tensor *x,
                               const clg_tensor *index) {
    const clg_tensor *column = strided(x, SHAPE(3, 1), SIZES(1, 1), 0), *ones = ONES(I64, 3);
    const clg_tensor *square = strided(ONES(F32, 9), SHAPE(3, 3), SIZES(3, 1), 0);
    switch (which) {
    case 0:
        return clg_index_select(ctx, out, x, 0, index);
    case 1:
        return clg_embedding(ctx, strided(out, SHAPE(3, 1), SIZES(1, 1), 1), column, index);
    case 2:
        return clg_index(ctx, out, square, 2, (const clg_tensor *[]){ones, index});
    case 3:
        return clg_index_put(ctx, out, x, 1, &index, x, true);
    case 4:
        return clg_index_copy(ctx, out, x, 0, index, x);
    case 5:
        return clg_index_fill(ctx, out, x, 0, index, clg_int(5));
    case 6:
        return clg_scatter(ctx, out, x, 0, index, x);
    case 7:
        return clg_scatter_reduce(ctx, out, x, 0, index, x, CLG_REDUCE_MEAN, false);
    default:
        return clg_embedding_dense_backward(ctx, strided(out, SHAPE(3, 1), SIZES(1, 1), 1), column,
                                            index, 3, -1, true);
    }
}

static void the_wider_family_skips_a_bad_index_or_refuses_it(void **state) {
    static const double results[][3] = {{3, 0, 1}, {3, 0, 1}, {1, 0, 1}, {4, 2, 4}, {3, 2, 1},
                                        {5, 2, 5}, {3, 2, 1}, {3, 2, 1}, {3, 0, 1}};
    const clg_tensor *x = VECTOR(F32, 1, 2, 3);
    for (int which = 0; which < COUNT(results); which++) {
        for (int k = 1; k < COUNT(bad_values); k++) {
            const clg_tensor *index = int64s(SHAPE(2, bad_values[k], 0));
            clg_tensor *whole = tensor(F32, SHAPE(5), VALUES(9)),
                       *out = strided(whole, SHAPE(3), SIZES(1), 1);
            clg_set_checked(ctx, true);
            assert_fails(call_through(which, out, x, index), CLG_ERROR_INDEX,
                         "out of range for size 3");
            assert_values(whole, 9, 9, 9, 9, 9);
            clg_set_checked(ctx, false);
            assert_ok(call_through(which, out, x, index));
            assert_values(whole, 9, results[which][0], results[which][1], results[which][2], 9);
            assert_index_error("", bad_values[k], 3);
        }
    }
}

static void a_source_that_is_too_short_for_its_mask_is_an_index_error(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3);
    assert_ok(clg_masked_scatter(ctx, x, x, ONES(CLG_BOOL, 3), VECTOR(F32, 8, 9)));
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "mask has 3 elements set, but source has only 2");
    assert_values(x, 8, 9, 3);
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
    static const forcing forcings[] = {
        {"expand.strategy = staged\nexpand.few_outputs = 0", "expand.staged"},
        {"expand.strategy = serial\nexpand.few_outputs = 0", "expand.serial"},
        {"", "expand.few"},
        {"expand.fused_block = 4096", "take.fused"}};
    for (int i = 0; i < COUNT(forcings); i++) {
        force(forcings[i]);
        clg_tensor *x = VECTOR(F32, 1, 2, 3), *out = ONES(F32, 5), *whole = ONES(I64, 5);
        assert_ok(clg_repeat_interleave_tensor(ctx, out, x, int64s(SHAPE(1, 0, 2)), 0, 5));
        assert_ran(forcings[i].strategy);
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

static void a_strategy_is_found_in_the_log_by_its_whole_name(void **state) {
    const char *line = "index_select: map.flat.spread 1x64, take.rows 2x64";
    assert_true(log_has_launch(line, "map.flat.spread") && log_has_launch(line, "take.rows"));
    assert_true(log_has_launch(line, "map") && log_has_launch(line, "take"));
    assert_false(log_has_launch(line, "map.flat") || log_has_launch(line, "flat.spread"));
    assert_false(log_has_launch(line, "index") || log_has_launch(line, "take.row"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_bad_read_gives_zero_under_every_strategy),
        TEST(a_bad_write_is_skipped_under_every_strategy),
        TEST(the_wider_family_skips_a_bad_index_or_refuses_it),
        TEST(a_source_that_is_too_short_for_its_mask_is_an_index_error),
        TEST(the_first_error_sticks_until_it_is_cleared),
        TEST(an_index_is_checked_even_if_nothing_moves),
        TEST(wrong_counts_leave_zeros_under_every_strategy),
        TEST(a_call_that_waits_for_its_size_returns_its_own_errors),
        TEST(checked_mode_fails_the_call_before_it_writes),
        TEST(a_strategy_is_found_in_the_log_by_its_whole_name),
    };
    return RUN_TESTS(tests);
}
