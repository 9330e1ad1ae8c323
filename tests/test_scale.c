/* Each engine past 2^31 and 2^32 elements. It takes 17 GiB in one buffer and 64 GiB in all, so
 * CTest runs it only at a small size. Inputs are ramps of a prime period, and the host checks
 * results piece by piece. Usage: test_scale BITS... */
#include "harness/stream.h"
#include "support.h"

enum { PERIOD = 127, COLUMNS = 8 * PERIOD, PIECE = 1 << 18 };

static int64_t rows, count; /* of the large tensor */

static clg_tensor *ramp(clg_dtype dtype, int64_t height, int64_t width) {
    double values[PERIOD];
    for (int i = 0; i < PERIOD; i++)
        values[i] = i;
    clg_tensor *whole = fresh(), *period = tensor(dtype, SHAPE(PERIOD), PERIOD, values);
    assert_ok(clg_repeat(ctx, whole, period, SHAPE(height * width / PERIOD + 1)));
    return strided(whole, SHAPE(height, width), SIZES(width, 1), 0);
}

static clg_tensor *countdown(int64_t from) {
    clg_tensor *index = fresh();
    assert_ok(clg_arange(ctx, index, clg_int(from - 1), clg_int(-1), clg_int(-1), CLG_INT64));
    return index;
}

/* Pieces at both ends, on both sides of each multiple of 2^30, and a sample of the others. */
static bool is_checked(int64_t first) {
    return (first + PIECE) % (1 << 30) <= PIECE || first + 2 * PIECE >= count ||
           first / PIECE % 127 == 0;
}

/* Checks that element `i` of a contiguous result of bytes or bfloat16 is `expected`. */
#define assert_elements(result, total, i, expected)                                                \
    assert_int_equal(clg_numel(result), total);                                                    \
    for (int64_t first = 0; first < (total); first += PIECE) {                                     \
        if (!is_checked(first))                                                                    \
            continue;                                                                              \
        int64_t length = (total)-first < PIECE ? (total)-first : PIECE;                            \
        array a = fetch(strided(result, SHAPE(length), SIZES(1), first));                          \
        for (int64_t i = first; i < first + length; i++)                                           \
            if (small_integer(&a, i - first) != (uint8_t)(expected))                               \
                fail_msg("element %lld is %d", (long long)i, small_integer(&a, i - first));        \
        free(a.data);                                                                              \
    }                                                                                              \
    assert_ok(clg_sync(ctx));                                                                      \
    clg_release(result)

static int small_integer(const array *a, int64_t i) {
    union {
        uint32_t bits;
        float value;
    } wide = {a->dtype == CLG_UINT8 ? 0 : (uint32_t)((uint16_t *)a->data)[i] << 16};
    return a->dtype == CLG_UINT8 ? a->data[i] : (int)wide.value;
}

static void map(void **state) {
    clg_tensor *x = ramp(CLG_UINT8, rows, COLUMNS), *out = fresh();
    assert_ok(clg_flip(ctx, out, x, SHAPE(0, 1)));
    assert_elements(out, count, i, (count - 1 - i) % PERIOD);
    assert_ok(clg_copy(ctx, out, strided(x, SHAPE(count / 64, 64), SIZES(1, count / 64), 0)));
    assert_elements(out, count, i, (i / 64 + i % 64 * (count / 64)) % PERIOD);
    assert_ok(
        clg_select_backward(ctx, out, ramp(CLG_UINT8, 1, count / 2), SHAPE(1, count / 2, 2), 2, 1));
    assert_elements(out, count, i, i % 2 * (i / 2 % PERIOD));
}

static void take(void **state) {
    clg_tensor *x = ramp(CLG_UINT8, rows, COLUMNS + 1), *out = fresh();
    assert_ok(clg_index_select(ctx, out, strided(x, SHAPE(rows, COLUMNS), x->strides, 0), 0,
                               countdown(rows)));
    assert_elements(out, count, i, (rows - 1 - i / COLUMNS + i) % PERIOD);
    assert_ok(clg_index_select(ctx, out, x, 1, countdown(COLUMNS)));
    assert_elements(out, count, i, (i / COLUMNS + COLUMNS - 1 - i % COLUMNS) % PERIOD);
    assert_ok(clg_index_select(ctx, out, strided(x, SHAPE(count), SIZES(1), 0), 0,
                               int64s(SHAPE(count - 1, 1))));
    assert_values(out, (double)((count - 1) % PERIOD), 1);
}

static void accumulate(void **state) {
    clg_tensor *x = ramp(CLG_UINT8, rows, COLUMNS), *out = fresh();
    clg_tensor *shifted = strided(x, SHAPE(rows, COLUMNS), SIZES(1, 1), 0);
    assert_ok(clg_index_add(ctx, out, x, 0, countdown(rows), shifted, clg_int(1)));
    assert_elements(out, count, i, i % PERIOD + (rows - 1 - i / COLUMNS + i) % PERIOD);
    assert_ok(clg_index_add(ctx, out, x, 1, countdown(COLUMNS), x, clg_int(2)));
    assert_elements(out, count, i, i % PERIOD + 2 * (PERIOD - 1 - i % PERIOD));
    clg_tensor *flat = strided(x, SHAPE(count), SIZES(1), 0);
    assert_ok(clg_index_fill(ctx, out, flat, 0, int64s(SHAPE(count - 5, -1)), clg_int(200)));
    assert_elements(out, count, i, i == count - 5 || i == count - 1 ? 200 : i % PERIOD);
}

static void scan(void **state) {
    clg_tensor *out = fresh();
    assert_ok(clg_cumsum(ctx, out, ramp(CLG_UINT8, 1, count), 1, CLG_UINT8));
    assert_elements(out, count, i,
                    i / PERIOD * (PERIOD * (PERIOD - 1) / 2) + i % PERIOD * (i % PERIOD + 1) / 2);
}

static void expand(void **state) {
    clg_tensor *out = fresh(), *mask = fresh(), *found = fresh();
    assert_ok(clg_repeat_interleave_tensor(ctx, out, VECTOR(CLG_UINT8, 1, 2, 3),
                                           int64s(SHAPE(5, count - 12, 7)), 0, CLG_UNKNOWN_SIZE));
    assert_elements(out, count, i, 1 + (i >= 5) + (i >= count - 7));
    assert_ok(clg_empty(ctx, mask, CLG_BOOL, SHAPE(count)));
    assert_ok(clg_fill(ctx, mask, clg_int(0)));
    assert_ok(clg_fill(ctx, strided(mask, SHAPE(2), SIZES(count - 4), 3), clg_int(1)));
    assert_ok(clg_nonzero(ctx, found, mask));
    assert_values(found, 3, (double)(count - 1));
}

static void fold(void **state) {
    clg_tensor *out = fresh();
    assert_ok(clg_reflection_pad1d_backward(ctx, out, ramp(CLG_BFLOAT16, 1, count + 1),
                                            SHAPE(1, count), 0, 1));
    assert_elements(out, count, i, i % PERIOD + (i == count - 2 ? count % PERIOD : 0));
}

static void pointwise(void **state) {
    clg_tensor *x = ramp(CLG_UINT8, rows, COLUMNS), *out = fresh();
    assert_ok(clg_add(ctx, out, x, x, clg_int(2)));
    assert_elements(out, count, i, 3 * (i % PERIOD));
    assert_ok(clg_add(ctx, out, x, strided(x, SHAPE(rows, 1), SIZES(1, 0), 0), clg_int(1)));
    assert_elements(out, count, i, i % PERIOD + i / COLUMNS % PERIOD);
    assert_ok(clg_triu(ctx, out, x, COLUMNS / 2 - rows));
    assert_elements(out, count, i,
                    i % COLUMNS - i / COLUMNS >= COLUMNS / 2 - rows ? i % PERIOD : 0);
}

static void draw(void **state) {
    const clg_generator start = {.seed = 1};
    clg_generator generator = start;
    clg_tensor *out = fresh();
    assert_ok(clg_empty(ctx, out, CLG_UINT8, SHAPE(count)));
    assert_ok(clg_randint(ctx, out, 0, PERIOD, &generator));
    assert_elements(out, count, i, integer_variate(start, i, PERIOD - 1));
}

static void reduce(void **state) {
    clg_tensor *x = ramp(CLG_UINT8, rows, COLUMNS), *out = fresh(), *position = fresh();
    assert_ok(clg_amax(ctx, out, x, SHAPE(0), false));
    assert_elements(out, (int64_t)COLUMNS, i, i % PERIOD);
    assert_ok(clg_sum(ctx, out, x, SHAPE(1), false, CLG_UINT8));
    assert_elements(out, rows, i, COLUMNS * (PERIOD - 1) / 2);
    assert_ok(clg_amin(ctx, out, strided(x, SHAPE(count / 2, 2), SIZES(2, 1), 0), SHAPE(1), false));
    assert_elements(out, count / 2, i, (2 * i + 1) % PERIOD ? 2 * i % PERIOD : 0);
    assert_ok(clg_count_nonzero(ctx, out, x, 0, NULL));
    int64_t zeros = count / PERIOD;
    assert_values(out, (double)(count - zeros));
    assert_ok(clg_fill(ctx, strided(x, SHAPE(2), SIZES(2), count - 5), clg_int(200)));
    assert_ok(clg_argmax(ctx, position, x, 0, NULL, false));
    assert_values(position, (double)(count - 5));
}

static void normalize(void **state) {
    clg_tensor *x = ramp(CLG_BFLOAT16, rows, COLUMNS + 1), *out = fresh(), *sum = fresh();
    x = strided(x, SHAPE(rows, COLUMNS), x->strides, 0);
    assert_ok(clg_add_rms_norm(ctx, out, sum, NULL, x, x, SHAPE(COLUMNS), NULL, clg_float(0)));
    assert_elements(sum, count, i, 2 * ((i / COLUMNS + i) % PERIOD));
    /* The root of the mean square is 72.9. */
    assert_elements(out, count, i, (i / COLUMNS + i) % PERIOD >= 73);
}

static void sort(void **state) {
    clg_tensor *x = ramp(CLG_UINT8, rows, COLUMNS), *out = fresh();
    assert_ok(clg_fill(ctx, strided(x, SHAPE(1), SIZES(1), count - 1), clg_int(200)));
    assert_ok(clg_sort(ctx, out, NULL, x, 1, false));
    assert_elements(out, count, i, i == count - 1 ? 200 : i % COLUMNS / (COLUMNS / PERIOD));
    assert_ok(clg_topk(ctx, out, NULL, x, 1, 1, true));
    assert_elements(out, rows, i, i == rows - 1 ? 200 : PERIOD - 1);
}

static void edges(void **state) {
    clg_tensor *x = ramp(CLG_BFLOAT16, rows, COLUMNS + 1), *out = fresh();
    x = strided(x, SHAPE(rows, COLUMNS), x->strides, 0);
    assert_ok(clg_gather_sum(ctx, out, x, countdown(rows), rows, NULL, NULL));
    assert_elements(out, count, i, (rows - 1 - i / COLUMNS + i) % PERIOD);
}

/* Zeros, with a one at every `step`th place from `first` on. */
static clg_tensor *sparse_ones(int64_t height, int64_t width, int64_t first, int64_t step) {
    clg_tensor *ones = fresh();
    int64_t many = (height * width - 1 - first) / step + 1;
    assert_ok(clg_empty(ctx, ones, CLG_BFLOAT16, SHAPE(height, width)));
    assert_ok(clg_fill(ctx, ones, clg_int(0)));
    assert_ok(clg_fill(ctx, strided(ones, SHAPE(many), SIZES(step), first), clg_int(1)));
    return ones;
}

static void multiply(void **state) {
    clg_tensor *x = ramp(CLG_BFLOAT16, rows, COLUMNS + 8), *out = fresh();
    x = strided(x, SHAPE(rows, COLUMNS), x->strides, 0);
    assert_ok(clg_mm(ctx, out, x, sparse_ones(COLUMNS, COLUMNS, 0, COLUMNS + 1)));
    assert_elements(out, count, i, (i / COLUMNS * 8 + i) % PERIOD);
    assert_ok(clg_mm(ctx, out, x, sparse_ones(COLUMNS, 1, 5, COLUMNS)));
    assert_elements(out, rows, i, (i * 8 + 5) % PERIOD);
    /* Each row of the result is the last of x. */
    for (int64_t height = 1; height <= 16; height *= 16) {
        assert_ok(clg_mm(ctx, out, sparse_ones(height, rows, rows - 1, rows), x));
        assert_elements(out, height * COLUMNS, i, ((rows - 1) * 8 + i) % PERIOD);
    }
}

/* Each query sees only the last key. */
static void attend(void **state) {
    enum { SIZE = 32 };
    clg_tensor *x = ramp(CLG_BFLOAT16, rows, COLUMNS + 8),
               *mask = sparse_ones(1, rows, rows - 1, 1);
    x = strided(x, SHAPE(rows, SIZE), x->strides, 0);
    assert_ok(clg_log(ctx, mask, mask));
    for (int64_t queries = 1; queries <= 20; queries *= 20) {
        clg_tensor *query = sparse_ones(queries, SIZE, 0, 1), *out = fresh(), *logsumexp = fresh();
        assert_ok(clg_scaled_dot_product_attention(ctx, out, logsumexp, query, x, x, mask, false,
                                                   clg_float(0)));
        clg_tensor *grad_value = fresh();
        assert_ok(clg_scaled_dot_product_attention_backward(ctx, NULL, NULL, grad_value, query,
                                                            query, x, x, out, logsumexp, mask,
                                                            false, clg_float(0)));
        assert_elements(out, queries * SIZE, i, ((rows - 1) * 8 + i % SIZE) % PERIOD);
        assert_elements(grad_value, rows * SIZE, i, i / SIZE == rows - 1 ? queries : 0);
    }
}

int main(int word_count, char **words) {
    const struct CMUnitTest tests[] = {
        TEST(map),  TEST(take),      TEST(accumulate), TEST(scan),   TEST(expand),
        TEST(fold), TEST(pointwise), TEST(draw),       TEST(reduce), TEST(normalize),
        TEST(sort), TEST(edges),     TEST(multiply),   TEST(attend)};
    int failed = word_count < 2;
    for (int i = 1; i < word_count; i++) {
        rows = (((int64_t)1 << strtol(words[i], NULL, 10)) / COLUMNS / 64 + 2) * 64;
        count = rows * COLUMNS;
        printf("%lld elements\n", (long long)count);
        failed += RUN_TESTS(tests);
    }
    return failed;
}
