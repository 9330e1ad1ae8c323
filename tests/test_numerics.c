/* Rounding, special values, determinism, and sizes at which the strategies change. */
#include "harness/launch_log.h"
#include "harness/random.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

#define F32 CLG_FLOAT32
#define I64 CLG_INT64

static const char *const accumulate_strategies[] = {
    "accumulate.strategy = atomic", "accumulate.strategy = owner", "accumulate.strategy = table",
    "accumulate.strategy = grouped", "accumulate.strategy = sparse"};

static void half_sums_round_once_in_both_halves_of_a_word(void **state) {
    for (int i = 0; i < COUNT(accumulate_strategies); i++) {
        reopen((clg_options){.tuning = accumulate_strategies[i]});
        clg_tensor *x = VECTOR(CLG_FLOAT16, 0, 0);
        assert_ok(clg_index_add(ctx, x, x, 0, tensor(I64, SHAPE(6000), VALUES(0, 1)),
                                ONES(CLG_FLOAT16, 6000), clg_int(2)));
        assert_values(x, 6000, 6000);
    }
}

static void nan_and_infinity_pass_through_sums(void **state) {
    for (int i = 0; i < COUNT(accumulate_strategies); i++) {
        reopen((clg_options){.tuning = accumulate_strategies[i]});
        clg_tensor *x = VECTOR(F32, NAN, 1, 1), *index = VECTOR(I64, 0, 1, 1);
        assert_ok(clg_index_add(ctx, x, x, 0, index, VECTOR(F32, 1, INFINITY, 1), clg_int(1)));
        assert_values(x, NAN, INFINITY, 1);
        assert_ok(
            clg_index_add(ctx, x, x, 0, VECTOR(I64, 2, 2, 2), VECTOR(F32, 1, NAN, 1), clg_int(0)));
        assert_values(x, NAN, INFINITY, NAN);
    }
    clg_tensor *out = fresh();
    assert_ok(clg_cumsum(ctx, out, tensor(F32, SHAPE(3000), VALUES(1, INFINITY)), 0, CLG_NONE));
    assert_values(strided(out, SHAPE(3), SIZES(1499), 0), 1, INFINITY, INFINITY);
}

static void alpha_is_cast_first_and_its_product_rounded(void **state) {
    clg_tensor *x = VECTOR(F32, -(1 + 0x1p-11), 0, 0), *index = VECTOR(I64, 0, 1, 1);
    assert_ok(
        clg_index_add(ctx, x, x, 0, index, VECTOR(F32, 1 + 0x1p-12, 0, 0), clg_float(1 + 0x1p-12)));
    assert_values(x, 0, 0, 0);
    clg_tensor *half = VECTOR(CLG_FLOAT16, -1, 0);
    assert_ok(
        clg_index_add(ctx, half, half, 0, index, ONES(CLG_FLOAT16, 3), clg_float(1 + 0x1p-12)));
    assert_values(half, 0, 2);
}

static void casts_round_as_pytorch_does(void **state) {
    clg_tensor *half = ONES(CLG_FLOAT16, 3), *flags = ONES(CLG_BOOL, 3);
    assert_ok(clg_copy(ctx, half, VECTOR(F32, 65520, 65519, 0x1.8p-24)));
    assert_values(half, INFINITY, 65504, 0x1p-23);
    assert_ok(clg_copy(ctx, flags, VECTOR(F32, NAN, -0.0, 0x1p-149)));
    assert_values(flags, 1, 0, 1);
    assert_ok(clg_copy(ctx, half, VECTOR(CLG_FLOAT64, 1 + 0x1p-11 + 0x1p-30, NAN, -1)));
    assert_values(half, 1, NAN, -1);
}

static void a_float32_cumsum_goes_on_past_its_last_whole_number(void **state) {
    clg_tensor *x = tensor(F32, SHAPE(40001), VALUES(0.03125));
    assert_ok(clg_upload(ctx, strided(x, SHAPE(1), SIZES(1), 0), &(float){0x1p24F}, 4));
    assert_ok(clg_cumsum(ctx, x, x, 0, CLG_NONE));
    array last = fetch(strided(x, SHAPE(1), SIZES(1), 40000));
    assert_in_range(get(&last, 0).real - 0x1p24, 1250 - 32,
                    1250 + 32); /* a plain sum adds nothing */
    free(last.data);
}

static clg_tensor *random_tensor(uint64_t *random, clg_dtype dtype, shape of, int64_t below) {
    double *values = allocate(sizeof *values * (size_t)count_of(&of));
    for (int64_t i = 0; i < count_of(&of); i++)
        values[i] = (double)random_between(random, 0, below - 1) / (dtype == F32 ? 7 : 1);
    clg_tensor *made = tensor(dtype, of.rank, of.size, (int)count_of(&of), values);
    free(values);
    return made;
}

static void deterministic_mode_gives_the_same_bits_every_time(void **state) {
    reopen((clg_options){
        .deterministic = CLG_ON, .tuning = "accumulate.strategy = atomic", .log = record_line});
    uint64_t random = 1;
    static const int64_t widths[] = {1, 32};
    for (int i = 0; i < COUNT(widths); i++) {
        clg_tensor *x = ONES(F32, 2000, widths[i]);
        clg_tensor *index = random_tensor(&random, I64, vector_of(20000), 2000);
        clg_tensor *source = random_tensor(&random, F32, matrix_of(20000, widths[i]), 1 << 20);
        array runs[4];
        for (int run = 0; run < COUNT(runs); run++) {
            clg_tensor *out = fresh();
            assert_ok(clg_index_add(ctx, out, x, 0, index, source, clg_int(1)));
            runs[run] = fetch(out);
            assert_memory_equal(runs[run].data, runs[0].data, bytes_of(&runs[0]));
        }
        for (int run = 0; run < COUNT(runs); run++)
            free(runs[run].data);
    }
    assert_null(strstr(recorded, "accumulate.atomic"));
}

/* Gathers a [rows, columns] tensor reversed along `dim`, and adds it back to where it came from. */
static void assert_round_trip(int64_t rows, int64_t columns, int dim) {
    uint64_t random = 1;
    int64_t size = dim ? columns : rows, *reversed = allocate(sizeof *reversed * (size_t)size);
    for (int64_t i = 0; i < size; i++)
        reversed[i] = size - 1 - i;
    clg_tensor *x = random_tensor(&random, F32, matrix_of(rows, columns), 1000);
    clg_tensor *index =
        strided(int64s((int)size, reversed), SHAPE(rows, columns), SIZES(!dim, dim), 0);
    clg_tensor *flipped = fresh(), *back = fresh();
    assert_ok(clg_gather(ctx, flipped, x, dim, index));
    assert_ok(clg_gather_backward(ctx, back, flipped, SHAPE(rows, columns), dim, index));
    array before = fetch(x), between = fetch(flipped), after = fetch(back);
    assert_true(get(&between, 0).real ==
                get(&before, dim ? columns - 1 : (rows - 1) * columns).real);
    assert_memory_equal(after.data, before.data, bytes_of(&before));
    free(reversed), free(before.data), free(between.data), free(after.data);
}

static int64_t number_of(const char *name) {
    return strtoll(parameter(name).value, NULL, 10);
}

static void results_hold_round_the_backends_own_sizes(void **state) {
    const int64_t points[] = {
        65536, number_of("memory.local_bytes") / 4, number_of("accumulate.table_bytes") / 4,
        number_of("take.stage_min_columns"), number_of("accumulate.small_elements") / 6};
    for (int i = 0; i < COUNT(points); i++) {
        for (int64_t size = points[i] - 1; size <= points[i] + 1; size++) {
            assert_round_trip(3, size, 1);
            assert_round_trip(size, 3, 0);
            assert_round_trip(size, 3, 1);
        }
    }
}

/* Gathers from `rows` of `size` by an index of their own shape, and adds the result back. */
static void assert_strategies(int64_t rows, int64_t size, const char *one, const char *other) {
    double *reversed = allocate(sizeof *reversed * (size_t)size);
    for (int64_t i = 0; i < size; i++)
        reversed[i] = (double)(size - 1 - i);
    clg_tensor *index = tensor(I64, SHAPE(rows, size), (int)size, reversed);
    clg_tensor *x = random_tensor(&(uint64_t){1}, F32, matrix_of(rows, size), 1000);
    clg_tensor *flipped = fresh(), *back = fresh();
    recorded[0] = '\0';
    assert_ok(clg_gather(ctx, flipped, x, 1, index));
    assert_ok(clg_gather_backward(ctx, back, flipped, SHAPE(rows, size), 1, index));
    if (!log_has_launch(recorded, one) || log_has_launch(recorded, other))
        fail_msg("at size %d, expected %s and not %s:\n%s", (int)size, one, other, recorded);
    array before = fetch(x), between = fetch(flipped), after = fetch(back);
    assert_true(get(&between, 0).real == get(&before, size - 1).real);
    assert_memory_equal(after.data, before.data, bytes_of(&before));
    free(reversed), free(before.data), free(between.data), free(after.data);
}

static void each_switch_point_changes_the_strategy_but_not_the_result(void **state) {
    static const struct {
        const char *tuning;
        int64_t last; /* size that takes the first strategy */
        const char *first, *second;
    } points[] = {
        {"take.stage_min_columns = 100", 99, "take.elements", "take.staged"},
        {"take.stage_min_columns = 1\nmemory.local_bytes = 4096", 1024, "take.staged",
         "take.elements"},
        {"accumulate.small_elements = 0\naccumulate.table_min_elements = 200", 99,
         "accumulate.atomic", "accumulate.table"},
        {"accumulate.small_elements = 0\naccumulate.table_min_elements = 1\n"
         "accumulate.table_rereads = 1\nmemory.local_bytes = 4096",
         1024, "accumulate.table", "accumulate.atomic"},
    };
    int64_t rows = own_device().compute_units;
    char tuning[512];
    for (int i = 0; i < COUNT(points); i++) {
        snprintf(
            tuning, sizeof tuning,
            "accumulate.table_bytes = 256\nlaunch.groups_per_unit = 1\naccumulate.atomics = on\n"
            "launch.small_call_elements = 0\naccumulate.bin_run = 0\ntake.brick_columns = 0\n%s",
            points[i].tuning);
        reopen((clg_options){.tuning = tuning, .log = record_line});
        assert_strategies(rows, points[i].last, points[i].first, points[i].second);
        assert_strategies(rows, points[i].last + 1, points[i].second, points[i].first);
    }
    /* Up to small_elements, sources and destinations together go through one table a line. */
    snprintf(tuning, sizeof tuning,
             "accumulate.table_bytes = 256\n"
             "accumulate.atomics = on\naccumulate.table_min_elements = 1000\n"
             "launch.small_call_elements = 0\naccumulate.small_elements = %d",
             (int)rows * 2 * 100);
    reopen((clg_options){.tuning = tuning, .log = record_line});
    assert_strategies(rows, 100, "accumulate.table", "accumulate.atomic");
    assert_strategies(rows, 101, "accumulate.atomic", "accumulate.table");
}

static void long_groups_of_wide_rows_add_up_in_every_column(void **state) {
    enum { SOURCES = 70 };
    uint64_t random = 1;
    reopen((clg_options){.tuning = "accumulate.strategy = grouped"});
    for (int64_t columns = 1023; columns < 3000; columns += 513) {
        clg_tensor *x = ONES(F32, 3, columns), *index = tensor(I64, SHAPE(SOURCES), VALUES(2));
        clg_tensor *source = random_tensor(&random, F32, matrix_of(SOURCES, columns), 1000);
        array terms = fetch(source);
        assert_ok(clg_index_add(ctx, x, x, 0, index, source, clg_int(1)));
        array sums = fetch(x);
        for (int64_t i = 0; i < 3 * columns; i++) {
            double expected = 1;
            for (int64_t row = 0; i >= 2 * columns && row < SOURCES; row++)
                expected += get(&terms, row * columns + i % columns).real;
            assert_true(fabs(get(&sums, i).real - expected) < 0.1);
        }
        free(terms.data), free(sums.data);
    }
}

static void pads_of_whole_packs_go_both_ways(void **state) {
    double ramp[64], mirrored[96], counts[64];
    for (int i = 0; i < 64; i++) {
        ramp[i] = i;
        counts[i] = 1 + ((i >= 1 && i <= 16) || (i >= 47 && i <= 62));
    }
    for (int i = 0; i < 96; i++)
        mirrored[i] = 63 - abs(63 - abs(i - 16));
    clg_tensor *padded = fresh(), *grad = fresh();
    assert_ok(clg_pad(ctx, padded, tensor(F32, SHAPE(1, 64), 64, ramp), SHAPE(16, 16),
                      CLG_PAD_REFLECT, clg_int(0)));
    check_values(padded, 96, mirrored, __FILE__, __LINE__);
    assert_ok(clg_reflection_pad1d_backward(ctx, grad, ONES(F32, 1, 96), SHAPE(1, 64), 16, 16));
    check_values(grad, 64, counts, __FILE__, __LINE__);
}

/* The hook repeats each store of a pack further on, which shows the columns that packs cover. */
static void no_pack_is_stored_over_a_column_that_a_pad_gradient_sums(void **state) {
    write_text("backend.ini", "fold.strategy = rows");
    write_text("memory.cl", "#define STORE_ALIGNED(value, to) ((to)[4] = *(to) = (value))");
    reopen((clg_options){.backend = scratch_folder(), .tuning = "launch.small_call_elements = 0"});
    clg_tensor *whole = tensor(F32, SHAPE(32), VALUES(9));
    assert_ok(clg_reflection_pad1d_backward(ctx, strided(whole, SHAPE(16), SIZES(1), 0),
                                            ONES(F32, 19), SHAPE(16), 2, 1));
    assert_values(whole, 1, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, /* and the repeats */
                  9, 9, 9, 9, 1, 1, 1, 1, 1, 1, 1, 1, 9, 9, 9, 9);
}

static void a_float32_mean_is_rounded_correctly_where_the_device_can(void **state) {
    enum { MEANS = 2000, TERMS = 7 };
    cl_device_fp_config floats = 0;
    clGetDeviceInfo(own_device().id, CL_DEVICE_SINGLE_FP_CONFIG, sizeof floats, &floats, NULL);
    if (!(floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT))
        skip();
    clg_tensor *x = random_tensor(&(uint64_t){1}, F32, matrix_of(MEANS, 1), 1 << 24);
    clg_tensor *means = fresh();
    assert_ok(clg_scatter_reduce(ctx, means, x, 1, tensor(I64, SHAPE(MEANS, TERMS - 1), VALUES(0)),
                                 tensor(F32, SHAPE(MEANS, TERMS - 1), VALUES(0)), CLG_REDUCE_MEAN,
                                 true));
    array sums = fetch(x), found = fetch(means);
    for (int i = 0; i < MEANS; i++)
        assert_true(get(&found, i).real == (float)(get(&sums, i).real / TERMS));
    free(sums.data), free(found.data);
}

static const clg_tensor *bools_of_bytes(clg_tensor *bytes) {
    assert_ok(clg_view_dtype(bytes, bytes, CLG_BOOL));
    return bytes;
}

static void any_true_byte_counts_as_one(void **state) {
    const clg_tensor *flags = bools_of_bytes(VECTOR(CLG_UINT8, 0, 255, 2, 128));
    static const clg_dtype dtypes[] = {F32, CLG_UINT8, CLG_FLOAT16, I64};
    for (int i = 0; i < COUNT(dtypes); i++) {
        clg_tensor *out = ONES(dtypes[i], 4);
        assert_ok(clg_copy(ctx, out, flags));
        assert_values(out, 0, 1, 1, 1);
    }
    clg_tensor *sums = fresh(), *joined = fresh(), *picked = fresh();
    assert_ok(clg_cumsum(ctx, sums, flags, 0, CLG_NONE));
    assert_values(sums, 0, 1, 2, 3);
    assert_ok(clg_cat(ctx, joined, 2, (clg_tensor[]){*flags, *VECTOR(F32, 7)}, 0));
    assert_values(joined, 0, 1, 1, 1, 7);
    assert_ok(clg_where(ctx, picked, flags, flags, VECTOR(F32, 7)));
    assert_values(picked, 7, 1, 1, 1);

    /* As bytes, 2 * 128 would be 0. */
    for (int i = 0; i < COUNT(accumulate_strategies); i++) {
        reopen((clg_options){.tuning = accumulate_strategies[i]});
        clg_tensor *all = ONES(CLG_BOOL, 2);
        assert_ok(clg_scatter_reduce(ctx, all, all, 0, VECTOR(I64, 0, 0, 1, 1), flags,
                                     CLG_REDUCE_PROD, true));
        assert_values(all, 0, 1);
    }
}

static void arange_counts_int64_without_fractions_as_pytorch_does(void **state) {
    clg_tensor *wide = fresh(), *narrow = fresh(), *far = fresh();
    assert_ok(clg_arange(ctx, wide, clg_int(0), clg_float(5.5), clg_int(1), I64));
    assert_values(wide, 0, 1, 2, 3, 4);
    assert_ok(clg_arange(ctx, narrow, clg_int(0), clg_float(5.5), clg_int(1), CLG_INT32));
    assert_values(narrow, 0, 1, 2, 3, 4, 5);
    int64_t start = ((int64_t)1 << 53) + 1;
    assert_ok(clg_arange(ctx, far, clg_int(start), clg_int(start + 3), clg_float(1), I64));
    assert_int_equal(clg_numel(far), 3);
    assert_refused(clg_arange(ctx, fresh(), clg_int(0), clg_int(2), clg_float(0.5), I64),
                   "step 0.5 is zero in int64");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(half_sums_round_once_in_both_halves_of_a_word),
        TEST(nan_and_infinity_pass_through_sums),
        TEST(alpha_is_cast_first_and_its_product_rounded),
        TEST(casts_round_as_pytorch_does),
        TEST(a_float32_cumsum_goes_on_past_its_last_whole_number),
        TEST(deterministic_mode_gives_the_same_bits_every_time),
        TEST(results_hold_round_the_backends_own_sizes),
        TEST(long_groups_of_wide_rows_add_up_in_every_column),
        TEST(pads_of_whole_packs_go_both_ways),
        TEST(each_switch_point_changes_the_strategy_but_not_the_result),
        TEST(no_pack_is_stored_over_a_column_that_a_pad_gradient_sums),
        TEST(a_float32_mean_is_rounded_correctly_where_the_device_can),
        TEST(any_true_byte_counts_as_one),
        TEST(arange_counts_int64_without_fractions_as_pytorch_does),
    };
    return RUN_TESTS(tests);
}
