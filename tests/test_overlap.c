/* Operands that share a buffer: what is copied first, and what in-place forms cost. */
#include "support.h"

#include "harness/random.h"
#include "tensor/overlap.h"

#define F32 CLG_FLOAT32
#define I64 CLG_INT64

enum { BUFFER_BYTES = 4096 };

static clg_tensor random_view(uint64_t *random) {
    static const clg_dtype dtypes[] = {CLG_UINT8, CLG_INT16, F32, I64};
    clg_tensor view = {.dtype = dtypes[random_between(random, 0, 3)],
                       .rank = (int32_t)random_between(random, 0, 3),
                       .offset = random_between(random, 0, 20)};
    for (int d = 0; d < view.rank; d++) {
        view.shape[d] = one_in(random, 50) ? 0 : random_between(random, 1, 5);
        view.strides[d] = random_between(random, 0, 30);
    }
    return view;
}

static void mark_bytes(const clg_tensor *view, unsigned char *bytes, unsigned char mark) {
    int64_t width = (int64_t)clg_dtype_size(view->dtype);
    const shape of = shape_of(view);
    FOR_EACH_POINT (i, p, of) {
        int64_t element = view->offset;
        for (int d = 0; d < view->rank; d++)
            element += p.at[d] * view->strides[d];
        for (int64_t k = 0; k < width; k++)
            bytes[element * width + k] |= mark;
    }
}

static void views_overlap_just_if_they_share_a_byte(void **state) {
    uint64_t random = 1;
    int shared = 0;
    for (int trial = 0; trial < 50000; trial++) {
        const clg_tensor a = random_view(&random), b = random_view(&random);
        unsigned char bytes[BUFFER_BYTES] = {0};
        mark_bytes(&a, bytes, 1);
        mark_bytes(&b, bytes, 2);
        bool share = memchr(bytes, 3, sizeof bytes);
        assert_int_equal(clgi_may_overlap(&a, &b), share);
        shared += share;
    }
    assert_in_range(shared, 5000, 45000);
}

static void large_interleaved_views_are_told_apart_and_hard_cases_count_as_overlap(void **state) {
    const clg_tensor evens = {.dtype = F32, .rank = 1, .shape = {1 << 30}, .strides = {2}};
    clg_tensor other = {.dtype = F32, .offset = 1, .rank = 1, .shape = {1 << 29}, .strides = {4}};
    assert_false(clgi_may_overlap(&evens, &other));
    other.offset = 2;
    assert_true(clgi_may_overlap(&evens, &other));
    const clg_tensor sixths = {
        .dtype = F32, .offset = 1, .rank = 1, .shape = {1 << 28}, .strides = {6}};
    assert_true(clgi_may_overlap(&other, &sixths)); /* they do not, but the search gives up */
}

static uint64_t launches_before;

static void start_measuring(void) {
    clg_trim(ctx);
    launches_before = counters().launches;
}

static uint64_t scratch_bytes(void) {
    return counters().pool_peak_bytes - counters().pool_used_bytes;
}

#define assert_direct(call)                                                                        \
    do {                                                                                           \
        start_measuring();                                                                         \
        assert_ok(call);                                                                           \
        assert_int_equal(counters().launches, launches_before + 1);                                \
        assert_int_equal(scratch_bytes(), 0);                                                      \
    } while (0)

static void an_input_between_the_elements_of_out_is_not_copied(void **state) {
    clg_tensor *kv = tensor(F32, SHAPE(2, 3, 2), VALUES(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
    clg_tensor *token[3];
    for (int i = 0; i < 3; i++)
        token[i] = strided(kv, SHAPE(2, 2), SIZES(6, 1), 2 * i);
    assert_direct(clg_copy(ctx, token[2], token[1]));
    assert_values(kv, 1, 2, 3, 4, 3, 4, 7, 8, 9, 10, 9, 10);
    assert_direct(clg_flip(ctx, token[1], token[0], SHAPE(0)));
    assert_values(kv, 1, 2, 7, 8, 3, 4, 7, 8, 1, 2, 9, 10);
}

static void any_operand_of_where_may_be_out(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3), *y = VECTOR(F32, 4, 5, 6);
    clg_tensor *mask = VECTOR(CLG_BOOL, 1, 0, 1), *other = VECTOR(CLG_BOOL, 0, 1, 1);
    assert_direct(clg_where(ctx, x, mask, x, y));
    assert_values(x, 1, 5, 3);
    assert_direct(clg_where(ctx, y, other, x, y));
    assert_values(y, 4, 5, 3);
    assert_direct(clg_where(ctx, mask, mask, other, other));
    assert_values(mask, 0, 1, 1);
    assert_direct(clg_masked_fill(ctx, mask, mask, mask, clg_int(0)));
    assert_values(mask, 0, 0, 0);
    assert_ok(clg_where(ctx, x, other, strided(x, SHAPE(3), SIZES(0), 1), y));
    assert_values(x, 4, 5, 5);
}

static void cat_leaves_an_input_that_is_in_its_place_already(void **state) {
    clg_tensor *cache = tensor(F32, SHAPE(2, 3), VALUES(1, 2, 3, 4, 5, 6));
    clg_tensor inputs[] = {*strided(cache, SHAPE(2, 2), SIZES(3, 1), 0), *ONES(F32, 2, 1)};
    assert_direct(clg_cat(ctx, cache, 2, inputs, 1));
    assert_values(cache, 1, 2, 1, 4, 5, 1);
    inputs[1] = *strided(cache, SHAPE(2, 1), SIZES(3, 1), 1);
    assert_ok(clg_cat(ctx, cache, 2, (clg_tensor[]){inputs[1], inputs[0]}, 1));
    assert_values(cache, 2, 1, 2, 5, 4, 5);
}

/* Rows 7 and 9 of 3s get two 4s and a 6. A source for no row is left out, and reported. */
static void assert_few_rows_reduce(clg_dtype dtype, clg_reduction reduce, bool include_self,
                                   const double expected[2]) {
    enum { ROWS = 20000, COLUMNS = 32 };
    clg_tensor *x = tensor(dtype, SHAPE(ROWS, COLUMNS), VALUES(3));
    const clg_tensor *index =
        strided(VECTOR(I64, 7, 9, ROWS, 7), SHAPE(4, COLUMNS), SIZES(1, 0), 0);
    const clg_tensor *source =
        strided(VECTOR(dtype, 4, 6, 1, 4), SHAPE(4, COLUMNS), SIZES(1, 0), 0);
    start_measuring();
    assert_ok(clg_scatter_reduce(ctx, x, x, 0, index, source, reduce, include_self));
    assert_in_range(scratch_bytes(), 0, 16384);
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "index 20000");
    clg_clear_error(ctx);
    assert_values(strided(x, SHAPE(4), SIZES(COLUMNS), 7 * COLUMNS - 1), 3, expected[0], 3,
                  expected[1]);
    clg_release(x);
}

static void in_place_a_scattered_reduction_costs_what_its_sources_do(void **state) {
    reopen((clg_options){.tuning = "accumulate.sort_bits = 8"}); /* a sort has a table of digits */
    assert_few_rows_reduce(F32, CLG_REDUCE_SUM, false, (double[]){8, 6});
    assert_few_rows_reduce(F32, CLG_REDUCE_PROD, false, (double[]){16, 6});
    assert_few_rows_reduce(F32, CLG_REDUCE_AMIN, false, (double[]){4, 6});
    assert_few_rows_reduce(F32, CLG_REDUCE_MEAN, false, (double[]){4, 6});
    assert_few_rows_reduce(F32, CLG_REDUCE_MEAN, true, (double[]){11.0F / 3, 4.5});
    assert_few_rows_reduce(CLG_BFLOAT16, CLG_REDUCE_MEAN, false, (double[]){4, 6});
    assert_few_rows_reduce(CLG_INT8, CLG_REDUCE_AMAX, false, (double[]){4, 6});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(views_overlap_just_if_they_share_a_byte),
        TEST(large_interleaved_views_are_told_apart_and_hard_cases_count_as_overlap),
        TEST(an_input_between_the_elements_of_out_is_not_copied),
        TEST(any_operand_of_where_may_be_out),
        TEST(cat_leaves_an_input_that_is_in_its_place_already),
        TEST(in_place_a_scattered_reduction_costs_what_its_sources_do),
    };
    return RUN_TESTS(tests);
}
