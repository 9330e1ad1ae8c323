/* The layer between operators and kernels, through kernels of this file's own. */
#include "exec/launch.h"
#include "program/build_log.h"
#include "program/source.h"
#include "support.h"

#define F32 CLG_FLOAT32

static const clgi_kernel places_kernel = {
    .name = "places",
    .label = "test.places",
    .operands = {{"OUT"}},
    .exact_group = true,
    .text = "#include \"lib/base.cl\"\n"
            "KERNEL void places(global OUT_T *out) {\n"
            "    out[get_group_id(0) * GROUP + MEMBER] = 10 * MEMBER_Y + MEMBER_X;\n"
            "}\n",
};

static clg_status note_places(const clg_tensor *out, clgi_group_shape group) {
    const clgi_launch launch = {
        .kernel = &places_kernel,
        .operands = {clgi_numbers_of(out)},
        .schedule = {.kind = CLGI_GROUP_TASKS, .tasks = 2, .group = group},
    };
    CLGI_CALL(ctx, "places", clgi_enqueue(call, &launch));
}

static void an_exact_group_has_its_shape_or_is_refused(void **state) {
    reopen((clg_options){.tuning = "launch.group_size = 1"});
    const clg_tensor *out = ONES(CLG_INT32, 12);
    assert_ok(note_places(out, (clgi_group_shape){.width = 3, .height = 2}));
    assert_values(out, 0, 1, 2, 10, 11, 12, 0, 1, 2, 10, 11, 12);
    assert_fails(note_places(out, (clgi_group_shape){.width = 4096, .height = 4096}),
                 CLG_ERROR_UNSUPPORTED, "places needs work-groups of 4096 by 4096");
}

/* The kernel stays at its address, since the context knows its programs by that. */
static clg_status square_less_one(const clgi_kernel *kernel, const clg_tensor *x) {
    const clgi_launch launch = {
        .kernel = kernel, .operands = {clgi_numbers_of(x)}, .schedule = clgi_group_tasks(1)};
    CLGI_CALL(ctx, "square", clgi_enqueue(call, &launch));
}

static void a_product_is_rounded_before_it_is_added_unless_the_kernel_contracts(void **state) {
    static clgi_kernel kernels[2];
    for (int contracts = 0; contracts < 2; contracts++) {
        kernels[contracts] = (clgi_kernel){.name = "square",
                                           .label = "test.square",
                                           .operands = {{"OUT"}},
                                           .contracts = contracts,
                                           .text = "#include \"lib/base.cl\"\n"
                                                   "KERNEL void square(global OUT_T *x) {\n"
                                                   "    if (MEMBER == 0) {\n"
                                                   "        x[0] = x[0] * x[0] - 1;\n"
                                                   "        x[1] = CONTRACTS;\n"
                                                   "    }\n"
                                                   "}\n"};
        const clg_tensor *x = VECTOR(F32, 1 + 0x1p-13, 9);
        assert_ok(square_less_one(&kernels[contracts], x));
        float found[2];
        assert_ok(clg_download(ctx, found, sizeof found, x));
        assert_true(found[0] == 0x1p-12F || (contracts && found[0] == 0x1p-12F + 0x1p-26F));
        assert_true(found[1] == (float)contracts);
    }
}

static void one_program_can_serve_every_rank(void **state) {
    reopen((clg_options){.tuning =
                             "launch.ranks = any\nmemory.vector_bytes = 1\nmap.strategy = rows"});
    const clg_tensor *x = VECTOR(F32, 0, 1, 2, 3, 4, 5, 6, 7);
    clg_tensor *outs[] = {fresh(), fresh(), fresh()};
    assert_ok(clg_copy(ctx, outs[0], strided(x, SHAPE(4), SIZES(2), 0)));
    assert_ok(clg_copy(ctx, outs[1], strided(x, SHAPE(2, 2, 2), SIZES(1, 2, 4), 0)));
    assert_ok(clg_copy(ctx, outs[2], strided(x, SHAPE(2, 2, 2, 2), SIZES(1, 0, 2, 4), 0)));
    assert_values(outs[0], 0, 2, 4, 6);
    assert_values(outs[1], 0, 4, 2, 6, 1, 5, 3, 7);
    assert_values(outs[2], 0, 4, 2, 6, 0, 4, 2, 6, 1, 5, 3, 7, 1, 5, 3, 7);
    assert_int_equal(counters().compiles + counters().cache_hits, 1);
}

static void the_cache_key_has_a_kernels_code_but_not_its_comments(void **state) {
    clgi_text source = {0}, key = {0};
    const clgi_variant variant = {.kernel = &(clgi_kernel){.name = "map_flat"}};
    assert_ok(clgi_assemble_source(&variant, "", &ctx->backend, &source, &key));
    assert_contains(source.data, "/* The map for a dense");
    assert_null(strstr(key.data, "The map for a dense"));
    assert_contains(key.data, "KERNEL void map_flat(");
    assert_contains(key.data, "INLINE offset_t divide("); /* from an included file */
    clgi_text_free(&source);
    clgi_text_free(&key);
}

static void a_log_that_counts_the_whole_source_gets_the_files_own_lines(void **state) {
    clgi_set_error("log:\n");
    clgi_append_build_log("<kernel>:6:3: error: z\ny = z;\n<kernel>:1:1: note\nbody:9: as it is",
                          "a\n#line 40 \"lib.cl\"\nb\n#line 1 \"body\"\nx;\ny = z;\n");
    assert_string_equal(clg_last_error(),
                        "log:\nbody:2:3: error: z\ny = z;\nsource:1:1: note\nbody:9: as it is");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_exact_group_has_its_shape_or_is_refused),
        TEST(a_product_is_rounded_before_it_is_added_unless_the_kernel_contracts),
        TEST(a_log_that_counts_the_whole_source_gets_the_files_own_lines),
        TEST(one_program_can_serve_every_rank),
        TEST(the_cache_key_has_a_kernels_code_but_not_its_comments),
    };
    return RUN_TESTS(tests);
}
