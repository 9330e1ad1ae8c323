/* Printing tensors. The elements are laid out as PyTorch lays them out. */
#include "support.h"

#include <locale.h>
#include <math.h>

#define F32 CLG_FLOAT32

static char text[1 << 17];

static const char *printed_with(const clg_tensor *tensor, clg_print_options options) {
    size_t length;
    options.size = sizeof options;
    assert_ok(clg_format(ctx, text, sizeof text, &length, tensor, &options));
    assert_int_equal(length, strlen(text));
    return text;
}

#define assert_printed(tensor, expected)                                                           \
    assert_string_equal(printed_with(tensor, (clg_print_options){0}), expected)

static clg_tensor *counting(int rank, const int64_t *sizes) {
    clg_tensor *x = tensor(CLG_INT32, rank, sizes, VALUES(0));
    int32_t *values = allocate((size_t)clg_numel(x) * sizeof *values);
    for (int32_t i = 0; i < clg_numel(x); i++)
        values[i] = i;
    assert_ok(clg_upload(ctx, x, values, (size_t)clg_numel(x) * sizeof *values));
    free(values);
    return x;
}

static void every_dtype_is_printed(void **state) {
    assert_printed(VECTOR(CLG_BOOL, 1, 0), "tensor([ True, False], shape=[2], dtype=bool)");
    assert_printed(VECTOR(CLG_UINT8, 255, 3), "tensor([255,   3], shape=[2], dtype=uint8)");
    assert_printed(VECTOR(CLG_INT8, -128, 3), "tensor([-128,    3], shape=[2], dtype=int8)");
    assert_printed(VECTOR(CLG_INT16, -300), "tensor([-300], shape=[1], dtype=int16)");
    assert_printed(VECTOR(CLG_INT32, -70000), "tensor([-70000], shape=[1], dtype=int32)");
    assert_printed(int64s(1, SIZES(INT64_MIN)),
                   "tensor([-9223372036854775808], shape=[1], dtype=int64)");
    assert_printed(VECTOR(CLG_FLOAT16, -0x1p-24),
                   "tensor([-5.9605e-08], shape=[1], dtype=float16)");
    assert_printed(VECTOR(CLG_BFLOAT16, -1.5), "tensor([-1.5000], shape=[1], dtype=bfloat16)");
    assert_printed(VECTOR(CLG_FLOAT64, 1e308), "tensor([1.0000e+308], shape=[1], dtype=float64)");
}

static void floats_share_one_notation(void **state) {
    assert_printed(VECTOR(F32, 1, -20, -0.0, NAN),
                   "tensor([  1., -20.,  -0.,  nan], shape=[4], dtype=float32)");
    assert_printed(VECTOR(F32, 0.25, 10, -INFINITY),
                   "tensor([ 0.2500, 10.0000,    -inf], shape=[3], dtype=float32)");
    assert_printed(VECTOR(F32, 1, 1001, 0),
                   "tensor([1.0000e+00, 1.0010e+03, 0.0000e+00], shape=[3], dtype=float32)");
    assert_printed(VECTOR(F32, 0, INFINITY), "tensor([0., inf], shape=[2], dtype=float32)");
    assert_string_equal(printed_with(VECTOR(F32, 0.1), (clg_print_options){.precision = 9}),
                        "tensor([0.100000001], shape=[1], dtype=float32)");
}

static void any_rank_and_layout_is_printed(void **state) {
    assert_printed(tensor(F32, SCALAR, VALUES(2.5)), "tensor(2.5000, shape=[], dtype=float32)");
    assert_printed(ONES(F32, 2, 0), "tensor([], shape=[2, 0], dtype=float32)");
    assert_printed(strided(counting(SHAPE(12)), SHAPE(2, 2, 2), SIZES(1, 8, 2), 0),
                   "tensor([[[ 0,  2],\n"
                   "         [ 8, 10]],\n"
                   "\n"
                   "        [[ 1,  3],\n"
                   "         [ 9, 11]]], shape=[2, 2, 2], dtype=int32)");
}

static void long_lines_are_wrapped(void **state) {
    assert_string_equal(printed_with(counting(SHAPE(1, 14)), (clg_print_options){.line_width = 32}),
                        "tensor([[ 0,  1,  2,  3,  4,  5,\n"
                        "          6,  7,  8,  9, 10, 11,\n"
                        "         12, 13]],\n"
                        "       shape=[1, 14],\n"
                        "       dtype=int32)");
}

static void a_large_tensor_is_summarised(void **state) {
    assert_null(strstr(printed_with(counting(SHAPE(1000)), (clg_print_options){0}), "..."));
    assert_printed(counting(SHAPE(7, 200)),
                   "tensor([[   0,    1,    2,  ...,  197,  198,  199],\n"
                   "        [ 200,  201,  202,  ...,  397,  398,  399],\n"
                   "        [ 400,  401,  402,  ...,  597,  598,  599],\n"
                   "        ...,\n"
                   "        [ 800,  801,  802,  ...,  997,  998,  999],\n"
                   "        [1000, 1001, 1002,  ..., 1197, 1198, 1199],\n"
                   "        [1200, 1201, 1202,  ..., 1397, 1398, 1399]], shape=[7, 200],\n"
                   "       dtype=int32)");
}

static void only_what_is_shown_is_downloaded(void **state) {
    assert_printed(
        strided(VECTOR(F32, 7), SHAPE((int64_t)1 << 50), SIZES(0), 0),
        "tensor([7., 7., 7.,  ..., 7., 7., 7.], shape=[1125899906842624], dtype=float32)");
}

static void a_summary_of_the_highest_rank_has_the_right_elements(void **state) {
    const clg_tensor *x = counting(SHAPE(3, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 4));
    const char *at = printed_with(x, (clg_print_options){.threshold = 1, .edge_items = 1});
    static const long shown[] = {0, 3, 4, 7, 16, 19, 20, 23};
    for (int i = 0; i < COUNT(shown); i++)
        assert_int_equal(strtol(strpbrk(at, "0123456789"), (char **)&at, 10), shown[i]);
    assert_true(strpbrk(at, "0123456789") > strstr(at, "shape"));
}

static void a_short_buffer_gets_the_start_and_the_whole_length(void **state) {
    const clg_tensor *x = VECTOR(F32, 1);
    char start[] = "---------";
    size_t length = 0;
    assert_ok(clg_format(ctx, NULL, 0, &length, x, NULL));
    assert_int_equal(length, strlen("tensor([1.], shape=[1], dtype=float32)"));
    assert_ok(clg_format(ctx, start, 7, NULL, x, NULL));
    assert_memory_equal(start, "tensor\0--", sizeof start);
}

static void a_file_gets_a_line_even_if_an_index_error_stands(void **state) {
    const char *path = scratch_path("printed");
    clg_tensor *picked = fresh();
    FILE *file = fopen(path, "w");
    assert_ok(clg_gather(ctx, picked, VECTOR(F32, 4), 0, VECTOR(CLG_INT64, 7)));
    assert_fails(clg_print(ctx, file, picked, NULL), CLG_ERROR_INDEX, "gather: index 7");
    text[read_file(path, text, sizeof text - 1)] = '\0';
    fclose(file);
    assert_string_equal(text, "tensor([0.], shape=[1], dtype=float32)\n");

    file = fopen(path, "r");
    assert_fails(clg_print(ctx, file, picked, NULL), CLG_ERROR_FILE, "print: cannot write");
    fclose(file);
}

/* The C library's own tool makes a locale whose decimal point has two bytes. */
static void the_locale_changes_nothing(void **state) {
    const clg_tensor *fixed = VECTOR(F32, -1.5), *scientific = VECTOR(F32, 1e9);
    char command[1024];
    write_text("charmap", "<code_set_name> UTF-8\n<escape_char> /\n<mb_cur_max> 2\n<mb_cur_min> 1\n"
                          "CHARMAP\n<U0000>..<U007F> /x00\n<U066B> /xd9/xab\nEND CHARMAP\n");
    write_text("source", "LC_NUMERIC\ndecimal_point \"<U066B>\"\nthousands_sep \"\"\n"
                         "grouping -1\nEND LC_NUMERIC\n");
    snprintf(command, sizeof command,
             "cd '%s' && localedef -c -f ./charmap -i ./source ./odd 2>log", scratch_folder());
    set_variable("LOCPATH", scratch_folder());
    if (system(command) < 0 || !setlocale(LC_NUMERIC, "odd")) /* NOLINT(cert-env33-c) */
        skip();
    assert_string_not_equal(localeconv()->decimal_point, ".");
    assert_printed(fixed, "tensor([-1.5000], shape=[1], dtype=float32)");
    assert_printed(scientific, "tensor([1.0000e+09], shape=[1], dtype=float32)");
    setlocale(LC_NUMERIC, "C");
}

static void bad_arguments_are_refused(void **state) {
    clg_tensor *x = VECTOR(F32, 1);
    const size_t size = sizeof(clg_print_options);
    assert_refused(clg_print(NULL, stdout, x, NULL), "print: ctx is NULL");
    assert_refused(clg_print(ctx, NULL, x, NULL), "file is NULL");
    assert_refused(clg_print(ctx, stdout, NULL, NULL), "tensor is NULL");
    assert_refused(clg_print(ctx, stdout, strided(x, SHAPE(9), SIZES(1), 0), NULL), "reaches byte");
    assert_refused(clg_format(ctx, NULL, 1, NULL, x, NULL), "format: buffer is NULL");
    const struct {
        clg_print_options options;
        const char *message;
    } cases[] = {{{0}, "options->size is 0"},
                 {{size, .precision = 31}, "precision is 31"},
                 {{size, .threshold = -1}, "threshold is negative"},
                 {{size, .edge_items = -1}, "edge_items is negative"},
                 {{size, .line_width = -1}, "line_width is negative"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(clg_print(ctx, stdout, x, &cases[i].options), cases[i].message);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_dtype_is_printed),
        TEST(floats_share_one_notation),
        TEST(any_rank_and_layout_is_printed),
        TEST(long_lines_are_wrapped),
        TEST(a_large_tensor_is_summarised),
        TEST(only_what_is_shown_is_downloaded),
        TEST(a_summary_of_the_highest_rank_has_the_right_elements),
        TEST(a_short_buffer_gets_the_start_and_the_whole_length),
        TEST(a_file_gets_a_line_even_if_an_index_error_stands),
        TEST(the_locale_changes_nothing),
        REFUSALS(bad_arguments_are_refused),
    };
    return RUN_TESTS(tests);
}
