/* The layer between operators and kernels, through operators of this file's own: they have more
 * operands and outputs, and other groups, than any in the library. */
#include "engines/map/pointwise.h"
#include "ops/common/iterator.h"
#include "program/source.h"
#include "support.h"

#define F32 CLG_FLOAT32

enum { OUTPUTS = 2, INPUTS = 5, NEGATES = 0 };

static const clgi_kernel mix_kernel = {
    .name = "test_mix",
    .label = "test.mix",
    .operands = {{"OUT"}, {"LARGER"}, {"A"}, {"B"}, {"C"}, {"D"}, {"E"}},
    .traits = {CLGI_TRAIT(NEGATES)},
    .text =
        "#include \"lib/walk.cl\"\n"
        "#define AT(k) grid.offset[k] + row.at[k] + i * grid.axis[0].stride[k]\n"
        "KERNEL void test_mix(global OUT_T *out, global LARGER_T *larger, global const A_T *a,\n"
        "                global const B_T *b, global const C_T *c, global const D_T *d,\n"
        "                global const E_T *e, grid_t grid) {\n"
        "    FOR_EACH_STRETCH (stretch, &grid) {\n"
        "        place_t row = locate(&grid, stretch.row);\n"
        "        span_t columns = columns_of(&grid, stretch, 0);\n"
        "        for (offset_t i = columns.first; i < columns.end; i++) {\n"
        "            A_T first = a[AT(A)], second = b[AT(B)];\n"
        "            OUT_T sum = first + second + c[AT(C)] + d[AT(D)] + e[AT(E)];\n"
        "            out[AT(OUT)] = NEGATES ? -sum : sum;\n"
        "            larger[AT(LARGER)] = first > second;\n"
        "        }\n"
        "    }\n"
        "}\n",
};

/* `sum` is that of all inputs, and `larger` says whether the first is above the second. */
static clg_status run_mix(clgi_call *call, clg_tensor *sum, clg_tensor *larger,
                          clg_tensor *const *inputs, bool negates) {
    static const char *const names[INPUTS] = {"a", "b", "c", "d", "e"};
    clg_tensor results[OUTPUTS];
    const clg_tensor *operands[OUTPUTS + INPUTS] = {&results[0], &results[1]};
    clgi_iterator iterator = {
        .outputs = {{.name = "sum", .given = sum, .result = &results[0]},
                    {.name = "larger", .given = larger, .dtype = CLG_BOOL, .result = &results[1]}}};
    for (int i = 0; i < INPUTS; i++) {
        iterator.inputs[i] = (clgi_iterated_input){.name = names[i], .promoted = true};
        CLGI_TRY(
            clgi_input(call, names[i], CLGI_TYPE_TENSOR, inputs[i], &iterator.inputs[i].tensor));
        operands[OUTPUTS + i] = iterator.inputs[i].tensor;
    }
    CLGI_TRY(clgi_iterate(call, &iterator));
    clgi_launch launch = {.kernel = &mix_kernel, .traits = {[NEGATES] = negates}};
    for (int k = 0; k < OUTPUTS + INPUTS; k++)
        launch.operands[k] = clgi_numbers_of(operands[k]);
    return clgi_pointwise(call, &launch, OUTPUTS, OUTPUTS + INPUTS, operands);
}

static clg_status mix(clg_tensor *sum, clg_tensor *larger, clg_tensor *const *inputs,
                      bool negates) {
    CLGI_CALL(ctx, "mix", run_mix(call, sum, larger, inputs, negates));
}

static void seven_operands_broadcast_and_promote(void **state) {
    clg_tensor *sum = fresh(), *larger = fresh();
    clg_tensor *const inputs[] = {
        tensor(F32, SHAPE(2, 3), VALUES(1, 2, 3, 4, 5, 6)),
        VECTOR(CLG_INT32, 3, 1, 4),
        tensor(F32, SHAPE(2, 1), VALUES(100, 200)),
        strided(VECTOR(F32, 0, 10, 20, 30, 40, 50), SHAPE(2, 3), SIZES(1, 2), 0),
        tensor(F32, SCALAR, VALUES(0.5)),
    };
    assert_ok(mix(sum, larger, inputs, false));
    assert_int_equal(sum->dtype, F32);
    assert_values(sum, 104.5, 123.5, 147.5, 217.5, 236.5, 260.5);
    assert_int_equal(larger->dtype, CLG_BOOL);
    assert_values(larger, 0, 1, 0, 1, 1, 1);
}

static void an_input_may_be_an_output_or_lie_across_one(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3, 4), *zero = VECTOR(F32, 0), *larger = fresh();
    clg_tensor *head = strided(x, SHAPE(3), SIZES(1), 0), *tail = strided(x, SHAPE(3), SIZES(1), 1);
    assert_ok(mix(tail, larger, (clg_tensor *[]){tail, head, zero, zero, zero}, true));
    assert_values(x, 1, -3, -5, -7);
    assert_values(larger, 1, 1, 1);
}

static void outputs_that_overlap_are_refused(void **state) {
    clg_tensor *x = ONES(CLG_BOOL, 4), *both = fresh(), *const inputs[] = {x, x, x, x, x};
    clg_tensor *room = ONES(CLG_BOOL, 7);
    assert_refused(mix(strided(room, SHAPE(4), SIZES(1), 0), strided(room, SHAPE(4), SIZES(1), 3),
                       inputs, false),
                   "mix: larger may overlap sum");
    assert_refused(mix(both, both, inputs, false), "larger may overlap sum");
}

static void too_many_operands_are_refused(void **state) {
    clg_tensor *x = ONES(F32, 4), result;
    clgi_iterator iterator = {.outputs = {{.name = "out", .given = fresh(), .result = &result}}};
    for (int i = 0; i < CLGI_MAX_OPERANDS; i++)
        iterator.inputs[i] = (clgi_iterated_input){.name = "x", .tensor = x, .promoted = true};
    clgi_call call;
    assert_ok(clgi_call_begin(&call, ctx, "many"));
    assert_refused(clgi_call_end(&call, clgi_iterate(&call, &iterator)),
                   "there are 9 inputs and outputs, expected at most 8");
}

static void a_refused_second_output_frees_the_first(void **state) {
    clg_tensor *x = ONES(F32, 4), *sum = fresh(), *const inputs[] = {x, x, x, x, x};
    clg_tensor *too_short = ONES(CLG_BOOL, 3);
    uint64_t used = counters().pool_used_bytes;
    assert_refused(mix(sum, too_short, inputs, false), "larger has shape [3], expected [4]");
    assert_memory_equal(sum, &(clg_tensor){0}, sizeof *sum);
    assert_int_equal(counters().pool_used_bytes, used);
}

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
    assert_ok(
        clgi_assemble_source(&(clgi_kernel){.name = "map_where"}, &ctx->backend, &source, &key));
    assert_contains(source.data, "/* Each output is");
    assert_null(strstr(key.data, "Each output is"));
    assert_contains(key.data, "KERNEL void map_where(");
    assert_contains(key.data, "INLINE offset_t divide("); /* from an included file */
    clgi_text_free(&source);
    clgi_text_free(&key);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(seven_operands_broadcast_and_promote),
        TEST(an_input_may_be_an_output_or_lie_across_one),
        REFUSALS(outputs_that_overlap_are_refused),
        REFUSALS(too_many_operands_are_refused),
        REFUSALS(a_refused_second_output_frees_the_first),
        TEST(an_exact_group_has_its_shape_or_is_refused),
        TEST(a_product_is_rounded_before_it_is_added_unless_the_kernel_contracts),
        TEST(one_program_can_serve_every_rank),
        TEST(the_cache_key_has_a_kernels_code_but_not_its_comments),
    };
    return RUN_TESTS(tests);
}
