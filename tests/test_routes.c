/* The strategies that a CPU or a GPU takes on either side of a switch point that no benchmark
 * workload pins. The wrong one gives the same result, but several times as slowly. */
#include "on_mock.h"

#define F32 CLG_FLOAT32

static void open_cpu(void) {
    open_on((mock_device){CL_DEVICE_TYPE_CPU, .compute_units = 2, .local_bytes = 1 << 20},
            (clg_options){.log = record_line});
}

static void check_route(clg_status status, const char *launch, bool expected) {
    assert_ok(status);
    if ((strstr(recorded, launch) != NULL) != expected)
        fail_msg("\"%s\" %s \"%s\"", recorded, expected ? "lacks" : "has", launch);
    recorded[0] = '\0';
}
#define assert_takes(call, launch) check_route(call, launch, true)
#define assert_avoids(call, launch) check_route(call, launch, false)

static clg_status add_in_place(int64_t destinations, int64_t sources) {
    clg_tensor *x = ONES(F32, destinations);
    return clg_index_add(ctx, x, x, 0, ONES(CLG_INT64, sources), ONES(F32, sources), clg_int(1));
}

static void a_line_fills_a_table_unless_few_of_it_change(void **state) {
    open_cpu();
    assert_takes(add_in_place(32000, 4), "accumulate.owner");
    assert_takes(add_in_place(32000, 12000), "accumulate.table");
}

static clg_status add_halves_in_place(int64_t lines, int64_t destinations, int64_t sources) {
    clg_tensor *x = ONES(CLG_FLOAT16, lines, destinations);
    return clg_scatter_add(ctx, x, x, 1, ONES(CLG_INT64, lines, sources),
                           ONES(CLG_FLOAT16, lines, sources));
}

static clg_status add_to_zeros(int64_t sources) {
    return clg_gather_backward(ctx, fresh(), ONES(F32, sources), SHAPE(204800), 0,
                               ONES(CLG_INT64, sources));
}

static void only_scarce_sources_are_sorted_or_read_again(void **state) {
    open_cpu();
    assert_takes(add_halves_in_place(1000, 64, 2), "accumulate.sparse");
    assert_takes(add_halves_in_place(1000, 64, 3), "accumulate.bricks");
    assert_takes(add_to_zeros(6400), "accumulate.table");
    assert_takes(add_to_zeros(6401), "accumulate.owner");
}

static clg_status scatter_down(int64_t columns) {
    clg_tensor *x = ONES(F32, 70000, columns);
    return clg_scatter_add(ctx, fresh(), x, 0, ONES(CLG_INT64, 70000, columns), x);
}

static void cores_share_only_rows_of_several_cache_lines(void **state) {
    open_cpu();
    assert_takes(scatter_down(3), "accumulate.owner 1x1");
    assert_takes(scatter_down(40), "accumulate.owner 2x1");
}

static clg_status copy_columns(int64_t count) {
    return clg_index_copy(ctx, fresh(), ONES(F32, 5000, 8), 1, ONES(CLG_INT64, count),
                          ONES(F32, 5000, count));
}

static void only_a_single_column_is_assigned_by_stores(void **state) {
    open_cpu();
    assert_takes(copy_columns(1), "accumulate.put_rows");
    assert_takes(copy_columns(2), "accumulate.bricks");
}

static clg_status mean_of(int64_t destinations, int64_t sources) {
    return clg_scatter_reduce(ctx, fresh(), ONES(F32, destinations), 0, ONES(CLG_INT64, sources),
                              ONES(F32, sources), CLG_REDUCE_MEAN, true);
}

static void a_mean_finds_leaders_only_for_very_few_sources(void **state) {
    open_cpu();
    assert_takes(mean_of(64000, 2000), "group.leaders");
    assert_avoids(mean_of(64000, 2001), "group.leaders");
}

static clg_status fold(int64_t rows, int64_t columns) {
    return clg_reflection_pad1d_backward(ctx, fresh(), ONES(F32, rows, columns + 2),
                                         SHAPE(rows, columns), 1, 1);
}

static void many_short_rows_are_folded_by_columns(void **state) {
    open_cpu();
    assert_takes(fold(2000, 10), "fold.columns");
    assert_takes(fold(2000, 11), "fold.rows");
    assert_takes(fold(7, 10), "fold.rows");
}

static clg_status replace_column(int64_t columns) {
    return clg_select_scatter(ctx, fresh(), ONES(F32, 1000, columns), ONES(F32, 1000), 1, 1);
}

static void short_rows_are_copied_whole_and_long_ones_joined(void **state) {
    open_cpu();
    assert_avoids(replace_column(16), "map.join");
    assert_takes(replace_column(17), "map.join");
}

static void open_gpu(void) {
    open_on((mock_device){.vendor_id = 0x10de, .compute_units = 132, .local_bytes = 49152},
            (clg_options){.log = record_line});
}

/* In that shape, but stored with its dimensions in `order`. */
static clg_tensor *stored_as(const int64_t sizes[4], const int order[4]) {
    int64_t strides[4], count = 1;
    for (int i = 3; i >= 0; i--) {
        strides[order[i]] = count;
        count *= sizes[order[i]];
    }
    return strided(ONES(F32, count), 4, sizes, strides, 0);
}

static clg_status scatter_from(const int64_t sizes[4], const int order[4], int dim) {
    const int usual[] = {0, 1, 2, 3};
    clg_tensor *index = ONES(CLG_INT64, sizes[0], sizes[1], sizes[2], sizes[3]);
    return clg_scatter_add(ctx, fresh(), stored_as(sizes, usual), dim, index,
                           stored_as(sizes, order));
}

static void a_gpu_reorders_a_source_only_if_its_bricks_would_be_narrow(void **state) {
    open_gpu();
    assert_avoids(scatter_from(SIZES(1, 1, 400000, 7), (int[]){0, 1, 3, 2}, 3), "map.boxes");
    assert_takes(scatter_from(SIZES(400, 2, 3600, 2), (int[]){3, 1, 0, 2}, 0), "map.boxes");
    assert_takes(scatter_from(SIZES(2, 160000, 2, 5), (int[]){0, 3, 2, 1}, 3), "map.boxes");
}

static clg_status add_rows(clg_dtype dtype, int64_t rows, int64_t count) {
    return clg_index_add(ctx, fresh(), ONES(dtype, rows, 100), 0, ONES(CLG_INT64, count),
                         ONES(dtype, count, 100), clg_int(1));
}

static void a_gpu_sums_rows_atomically_unless_they_are_many_or_collide(void **state) {
    open_gpu();
    assert_takes(add_rows(F32, 100000, 120000), "accumulate.atomic");
    assert_takes(add_rows(F32, 100000, 120001), "accumulate.grouped");
    assert_takes(add_rows(F32, 5000, 120000), "accumulate.grouped");
    assert_takes(add_rows(CLG_FLOAT16, 40000, 120000), "accumulate.atomic");
    assert_takes(add_rows(CLG_FLOAT16, 40001, 120000), "accumulate.grouped");
}

static void a_gpu_finds_a_means_leaders_only_for_a_large_output(void **state) {
    open_gpu();
    assert_takes(mean_of(16000000, 500000), "group.leaders");
    assert_avoids(mean_of(16000000, 500001), "group.leaders");
    assert_avoids(mean_of(14000000, 1000), "group.leaders");
}

static void in_place_a_gpu_finds_a_means_leaders_for_a_smaller_output_too(void **state) {
    open_gpu();
    clg_tensor *x = ONES(F32, 1000000);
    assert_takes(clg_scatter_reduce(ctx, x, x, 0, ONES(CLG_INT64, 1000), ONES(F32, 1000),
                                    CLG_REDUCE_MEAN, true),
                 "group.leaders");
}

/* Of [LAYERS, lines, length, columns], cut so that the first two dimensions do not merge. */
enum { LAYERS = 100000 };
static clg_tensor *cut_view(int64_t lines, int64_t length, int64_t columns) {
    int64_t pitch = (lines + 1) * length * columns;
    return strided(ONES(F32, LAYERS * pitch), 4, SIZES(LAYERS, lines, length, columns),
                   SIZES(pitch, length * columns, columns, 1), 0);
}

static int64_t cells_per_brick(const char *name, int64_t lines, int64_t length, int64_t columns) {
    clg_tensor *x = cut_view(lines, length, columns);
    clg_tensor *index = ONES(CLG_INT64, LAYERS, lines, length, columns);
    if (strcmp(name, "cumsum") == 0)
        assert_takes(clg_cumsum(ctx, fresh(), x, 2, F32), "bricks");
    else if (strcmp(name, "gather") == 0)
        assert_takes(clg_gather(ctx, fresh(), x, 2, index), "bricks");
    else
        assert_takes(clg_scatter_add(ctx, fresh(), x, 2, index, x), "bricks");
    return clg_numel(x) / (int64_t)mock_groups;
}

static void bricks_are_filled_though_a_short_axis_does_not_merge(void **state) {
    open_gpu();
    assert_true(cells_per_brick("scatter_add", 2, 51, 1) > 1000);
    assert_true(cells_per_brick("scatter_add", 5, 2, 1) > 1000);
    assert_true(cells_per_brick("cumsum", 2, 51, 1) > 1000);
    assert_true(cells_per_brick("gather", 2, 9, 2) > 1000);
    assert_true(cells_per_brick("gather", 2, 20, 9) > 1000);
}

static void a_fair_brick_is_not_broken_into_short_runs(void **state) {
    open_gpu();
    assert_int_equal(cells_per_brick("scatter_add", 100, 2, 2), 100 * 2 * 2);
}

static void a_gpu_rewrites_many_short_lines_in_place_and_else_sorts(void **state) {
    open_gpu();
    assert_takes(add_halves_in_place(1000, 64, 2), "accumulate.bricks");
    assert_takes(add_halves_in_place(1000, 11000, 1000), "accumulate.table");
    assert_takes(add_halves_in_place(1000, 11000, 2), "accumulate.sparse");
    assert_takes(add_halves_in_place(500, 4000, 2), "accumulate.sparse");
    clg_tensor *x = ONES(CLG_FLOAT16, 4000, 4000);
    assert_takes(
        clg_scatter_add(ctx, x, x, 0, ONES(CLG_INT64, 2, 4000), ONES(CLG_FLOAT16, 2, 4000)),
        "accumulate.sparse");
    clg_set_deterministic(ctx, true);
    assert_takes(add_halves_in_place(1000, 11000, 1000), "accumulate.sparse");
}

static clg_status scatter_side_by_side(int64_t length, int64_t columns, int64_t sources) {
    return clg_scatter_add(ctx, fresh(), ONES(F32, 100, length, columns), 1,
                           ONES(CLG_INT64, 100, sources, columns),
                           ONES(F32, 100, sources, columns));
}

static void a_gpu_avoids_tables_for_several_long_lines_side_by_side(void **state) {
    open_gpu();
    assert_avoids(scatter_side_by_side(5000, 7, 5000), "accumulate.table");
    assert_avoids(scatter_side_by_side(36000, 2, 36000), "accumulate.table");
    assert_takes(scatter_side_by_side(5000, 3, 5000), "accumulate.table");
    assert_takes(scatter_side_by_side(5000, 7, 20000), "accumulate.table");
    assert_takes(scatter_side_by_side(5000, 7, 8), "accumulate.table");
    assert_takes(scatter_side_by_side(500, 7, 500), "accumulate.table");
    clg_tensor *x = ONES(F32, 100, 5000, 7);
    assert_takes(clg_index_add(ctx, fresh(), x, 1, ONES(CLG_INT64, 5000), x, clg_int(1)),
                 "accumulate.table");
    clg_set_deterministic(ctx, true);
    assert_takes(scatter_side_by_side(5000, 7, 5000), "accumulate.table");
}

static void a_gpu_reorders_a_transposed_source_of_slices_and_then_inlays_it(void **state) {
    open_gpu();
    clg_tensor *x = ONES(F32, 1, 1, 25000, 283);
    clg_tensor *source = stored_as(SIZES(1, 1, 25000, 140), (int[]){0, 1, 3, 2});
    assert_takes(clg_index_copy(ctx, fresh(), x, 3, ONES(CLG_INT64, 140), source), "map.inlay");
}

static clg_status select_rows(clg_dtype dtype, int64_t columns) {
    return clg_index_select(ctx, fresh(), ONES(dtype, 100000, columns), 0, ONES(CLG_INT64, 100000));
}

static void a_gpu_takes_short_ragged_rows_of_narrow_elements_by_elements(void **state) {
    open_gpu();
    assert_takes(select_rows(CLG_FLOAT16, 12), "take.elements");
    assert_takes(select_rows(CLG_FLOAT16, 55), "take.elements");
    assert_takes(select_rows(CLG_FLOAT16, 57), "take.rows");
    assert_takes(select_rows(CLG_FLOAT16, 16), "take.rows");
    assert_takes(select_rows(F32, 14), "take.rows");
}

static clg_status add_transposed(int64_t rows, int64_t columns, bool in_place) {
    clg_tensor *x = ONES(F32, rows, columns);
    const clg_tensor *other =
        strided(ONES(F32, rows * columns), SHAPE(rows, columns), SIZES(1, rows), 0);
    return clg_add(ctx, in_place ? x : fresh(), x, other, clg_int(1));
}

static void a_transposed_operand_of_a_formula_takes_boxes_unless_it_has_few_rows(void **state) {
    open_gpu();
    assert_takes(add_transposed(2000, 1000, false), "add: pointwise.boxes");
    assert_takes(add_transposed(100000, 20, false), "add: pointwise.packs");
    assert_takes(add_transposed(200, 100, false), "add: pointwise.packs");
    /* Boxes overlap, so in place it is copied first. */
    assert_takes(add_transposed(2000, 1000, true), "add: map.boxes");
}

static clg_status add_repeated_transpose(int64_t repeats) {
    const clg_tensor *other = strided(ONES(F32, 20000), SHAPE(100, 200), SIZES(1, 100), 0);
    return clg_add(ctx, fresh(), ONES(F32, repeats, 100, 200), other, clg_int(1));
}

static void a_large_call_copies_a_transposed_operand_that_is_much_repeated(void **state) {
    open_gpu();
    assert_takes(add_repeated_transpose(400), "pointwise.packs");
    assert_takes(add_repeated_transpose(100), "add: pointwise.boxes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOCK_TEST(a_transposed_operand_of_a_formula_takes_boxes_unless_it_has_few_rows),
        MOCK_TEST(a_large_call_copies_a_transposed_operand_that_is_much_repeated),
        MOCK_TEST(a_line_fills_a_table_unless_few_of_it_change),
        MOCK_TEST(only_scarce_sources_are_sorted_or_read_again),
        MOCK_TEST(cores_share_only_rows_of_several_cache_lines),
        MOCK_TEST(only_a_single_column_is_assigned_by_stores),
        MOCK_TEST(a_mean_finds_leaders_only_for_very_few_sources),
        MOCK_TEST(many_short_rows_are_folded_by_columns),
        MOCK_TEST(short_rows_are_copied_whole_and_long_ones_joined),
        MOCK_TEST(a_gpu_reorders_a_source_only_if_its_bricks_would_be_narrow),
        MOCK_TEST(a_gpu_sums_rows_atomically_unless_they_are_many_or_collide),
        MOCK_TEST(a_gpu_finds_a_means_leaders_only_for_a_large_output),
        MOCK_TEST(in_place_a_gpu_finds_a_means_leaders_for_a_smaller_output_too),
        MOCK_TEST(bricks_are_filled_though_a_short_axis_does_not_merge),
        MOCK_TEST(a_fair_brick_is_not_broken_into_short_runs),
        MOCK_TEST(a_gpu_rewrites_many_short_lines_in_place_and_else_sorts),
        MOCK_TEST(a_gpu_avoids_tables_for_several_long_lines_side_by_side),
        MOCK_TEST(a_gpu_reorders_a_transposed_source_of_slices_and_then_inlays_it),
        MOCK_TEST(a_gpu_takes_short_ragged_rows_of_narrow_elements_by_elements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
