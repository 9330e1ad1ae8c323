/* Which tensor cores a context trusts, on the mock driver. */
#include "on_mock.h"

#include "program/retarget.h"

static char logged[8192];

static void note(void *data, const char *line) {
    size_t used = strlen(logged);
    if (strncmp(line, "compiled:", 9) != 0)
        snprintf(logged + used, sizeof logged - used, "%.200s\n", line);
}

static void open_gpu(mock_device gpu, int64_t verdict, const char *tuning) {
    open_on(gpu, (clg_options){.tuning_file = "off", .tuning = tuning, .log = note});
    mock_read_value = verdict;
}

/* Leaves what it has logged in `logged`. */
static void assert_multiplies_by(const char *strategy, clg_dtype dtype) {
    clg_tensor x, out = {0};
    logged[0] = '\0';
    assert_ok(clg_empty(ctx, &x, dtype, 2, (int64_t[]){1024, 1024}));
    assert_ok(clg_mm(ctx, &out, &x, &x));
    clg_release(&x);
    clg_release(&out);
    if (!strstr(logged, strategy))
        fail_msg("expected %s, but the log has: %s", strategy, logged);
}

static void each_generation_takes_what_it_has(void **state) {
    static const char *const strategies[] = {"matmul.tiles", "matmul.mma", "matmul.wgmma",
                                             "matmul.mma"};
    mock_device gpu = mock_gpu_of("nvidia", NULL);
    for (int i = 0; i < COUNT(strategies); i++) {
        gpu.nvidia_generation = (cl_uint)(7 + i);
        open_gpu(gpu, 1, NULL);
        assert_multiplies_by(strategies[i], CLG_BFLOAT16);
        assert_null(strstr(logged, "ignored"));
        assert_multiplies_by(strategies[i], CLG_FLOAT16);
        assert_multiplies_by("matmul.tiles", CLG_FLOAT32);
    }
}

static void assert_attends_by(const char *forward, const char *backward, int64_t size,
                              double scale) {
    clg_tensor x, out = {0}, logsumexp = {0}, grad_key = {0};
    assert_ok(clg_empty(ctx, &x, CLG_FLOAT16, 3, (int64_t[]){2, 300, size}));
    logged[0] = '\0';
    assert_ok(clg_scaled_dot_product_attention(ctx, &out, &logsumexp, &x, &x, &x, NULL, true,
                                               clg_float(scale)));
    assert_contains(logged, forward);
    logged[0] = '\0';
    assert_ok(clg_scaled_dot_product_attention_backward(ctx, NULL, &grad_key, NULL, &x, &x, &x, &x,
                                                        &out, &logsumexp, NULL, true,
                                                        clg_float(scale)));
    assert_contains(logged, backward);
    clg_release(&x);
    clg_release(&out);
    clg_release(&logsumexp);
    clg_release(&grad_key);
}

static void attention_takes_them_for_heads_that_fit_and_a_positive_scale(void **state) {
    mock_device gpu = mock_gpu_of("nvidia", NULL);
    open_gpu(gpu, 1, NULL);
    assert_attends_by("attention.wgmma", "attention.wgmma", 72, 0.1);
    assert_attends_by("attention.wgmma", "attention.wgmma", 256, 0.1);
    assert_attends_by("attention.tiled", "attention.tiled", 264, 0.1);
    assert_attends_by("attention.tiled", "attention.tiled", 64, -0.1);
    gpu.nvidia_generation = 8;
    open_gpu(gpu, 1, NULL);
    assert_attends_by("attention.mma", "attention.mma", 128, 0.1);
    assert_attends_by("attention.mma", "attention.tiled", 256, 0.1);
}

static void assert_decodes_by(const char *strategy, clg_dtype dtype, int64_t size) {
    clg_tensor query, cache, out = {0};
    assert_ok(clg_empty(ctx, &query, dtype, 3, (int64_t[]){8, 1, size}));
    assert_ok(clg_empty(ctx, &cache, dtype, 3, (int64_t[]){2, 3000, size}));
    logged[0] = '\0';
    assert_ok(clg_scaled_dot_product_attention(ctx, &out, NULL, &query, &cache, &cache, NULL, false,
                                               (clg_scalar){0}));
    assert_contains(logged, strategy);
    clg_release(&query);
    clg_release(&cache);
    clg_release(&out);
}

static void a_decode_takes_them_for_aligned_heads_of_16_bits(void **state) {
    open_gpu(mock_gpu_of("nvidia", NULL), 1, NULL);
    assert_decodes_by("attention.mma_decode", CLG_BFLOAT16, 128);
    assert_decodes_by("attention.mma_decode", CLG_FLOAT16, 80);
    assert_decodes_by("attention.decode", CLG_FLOAT16, 60);
    assert_decodes_by("attention.decode", CLG_FLOAT32, 128);
}

static void a_binary_that_cannot_be_retargeted_falls_back_to_mma(void **state) {
    mock_device gpu = mock_gpu_of("nvidia", NULL);
    gpu.binary = "ELF";
    open_gpu(gpu, 1, NULL);
    assert_multiplies_by("matmul.mma", CLG_BFLOAT16);
    assert_non_null(
        strstr(logged, "ignored the tensor cores (wgmma): the driver's binary is no PTX"));
}

static void wrong_sums_fall_back_to_tiles_and_are_probed_once(void **state) {
    open_gpu(mock_gpu_of("nvidia", NULL), 0, "matmul.strategy = wgmma");
    assert_multiplies_by("matmul.tiles", CLG_BFLOAT16);
    assert_non_null(strstr(logged, "ignored the tensor cores (mma)"));
    assert_multiplies_by("matmul.tiles", CLG_BFLOAT16);
    assert_null(strstr(logged, "ignored"));
}

static void another_driver_or_a_parameter_keeps_them_off(void **state) {
    mock_device gpu = mock_gpu_of("nvidia", NULL);
    open_gpu(gpu, 1, "device.tensor_cores = off");
    assert_multiplies_by("matmul.tiles", CLG_BFLOAT16);
    gpu.platform = "rusticl";
    open_gpu(gpu, 1, "matmul.parts = 1"); /* so a second program could only be the probe */
    assert_multiplies_by("matmul.tiles", CLG_BFLOAT16);
    assert_int_equal(counters().compiles, 1);
}

static void retargeting_changes_the_target_and_drops_each_mark(void **state) {
    char ptx[] =
        "// made\n.target sm_90, texmode_independent\n//sm_90a one;\n// kept\n//sm_90a two;";
    clgi_text changed = {0};
    assert_ok(clgi_retarget(ptx, &changed));
    assert_string_equal(
        changed.data,
        "// made\n.target sm_90a, texmode_independent\n         one;\n// kept\n         two;");
    clgi_text_free(&changed);
}

static void retargeting_bounds_a_kernel_that_trades_registers(void **state) {
    char ptx[] = "\n.target sm_90\n.reqntid 384\n{//sm_90a setmaxnreg}";
    clgi_text changed = {0};
    assert_ok(clgi_retarget(ptx, &changed));
    assert_string_equal(changed.data,
                        "\n.target sm_90a\n.minnctapersm 1\n.reqntid 384\n{         setmaxnreg}");
    clgi_text_free(&changed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOCK_TEST(each_generation_takes_what_it_has),
        MOCK_TEST(attention_takes_them_for_heads_that_fit_and_a_positive_scale),
        MOCK_TEST(a_decode_takes_them_for_aligned_heads_of_16_bits),
        MOCK_TEST(a_binary_that_cannot_be_retargeted_falls_back_to_mma),
        MOCK_TEST(wrong_sums_fall_back_to_tiles_and_are_probed_once),
        MOCK_TEST(another_driver_or_a_parameter_keeps_them_off),
        cmocka_unit_test(retargeting_changes_the_target_and_drops_each_mark),
        cmocka_unit_test(retargeting_bounds_a_kernel_that_trades_registers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
