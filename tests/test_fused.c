/* Users' formulas, from C. python/tests/test_fused.py has the rules of their language. */
#include "support.h"

#define F32 CLG_FLOAT32

static const clg_formula mix = {.inputs = "a, b, c, d, e",
                                .outputs = "sum, larger: bool",
                                .body = "sum = a + b + c + d + e;\nlarger = a > b;"};

static const clg_formula twice = {"x", "y", "y = 2 * x;"};

static clg_status run_mix(clg_tensor *sum, clg_tensor *larger, const clg_tensor *inputs) {
    clg_tensor outputs[] = {*sum, *larger};
    clg_status status = clg_fused(ctx, mix, 2, outputs, 5, inputs);
    *sum = outputs[0];
    *larger = outputs[1];
    return status;
}

static void operands_broadcast_and_promote_in_one_launch(void **state) {
    clg_tensor *sum = fresh(), *larger = fresh();
    const clg_tensor inputs[] = {
        *tensor(F32, SHAPE(2, 3), VALUES(1, 2, 3, 4, 5, 6)),
        *VECTOR(CLG_INT32, 3, 1, 4),
        *tensor(F32, SHAPE(2, 1), VALUES(100, 200)),
        *strided(VECTOR(F32, 0, 10, 20, 30, 40, 50), SHAPE(2, 3), SIZES(1, 2), 0),
        clg_number(clg_float(0.5)),
    };
    uint64_t launches = counters().launches;
    assert_ok(run_mix(sum, larger, inputs));
    assert_int_equal(counters().launches, launches + 1);
    assert_int_equal(sum->dtype, F32);
    assert_values(sum, 104.5, 123.5, 147.5, 217.5, 236.5, 260.5);
    assert_int_equal(larger->dtype, CLG_BOOL);
    assert_values(larger, 0, 1, 0, 1, 1, 1);
}

static void an_input_may_be_an_output_or_lie_across_one(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2, 3, 4), zero = clg_number(clg_int(0)), *larger = fresh();
    clg_tensor *head = strided(x, SHAPE(3), SIZES(1), 0), *tail = strided(x, SHAPE(3), SIZES(1), 1);
    assert_ok(run_mix(tail, larger, (clg_tensor[]){*tail, *head, zero, zero, zero}));
    assert_values(x, 1, 3, 5, 7);
    assert_values(larger, 1, 1, 1);
}

static void the_same_texts_share_a_program_and_others_do_not(void **state) {
    const clg_tensor *x = VECTOR(F32, 3);
    char body[256];
    for (int i = 0; i < 4; i++) {
        /* They differ only in the middle, and lie at one address. */
        snprintf(body, sizeof body, "%80s y = x + %d; %80s", "", i % 2, "");
        clg_tensor *y = fresh();
        uint64_t programs = counters().compiles + counters().cache_hits;
        assert_ok(clg_fused(ctx, (clg_formula){"x", "y", body}, 1, y, 1, x));
        assert_int_equal(counters().compiles + counters().cache_hits, programs + (i < 2));
        assert_values(y, 3 + i % 2);
    }
}

static void outputs_that_overlap_are_refused(void **state) {
    clg_tensor x = *ONES(CLG_BOOL, 4), *room = ONES(CLG_BOOL, 7);
    assert_refused(run_mix(strided(room, SHAPE(4), SIZES(1), 0),
                           strided(room, SHAPE(4), SIZES(1), 3), (clg_tensor[]){x, x, x, x, x}),
                   "fused: larger may overlap sum");
}

static void a_refused_second_output_frees_the_first(void **state) {
    clg_tensor x = *ONES(F32, 4), *sum = fresh(), *too_short = ONES(CLG_BOOL, 3);
    uint64_t used = counters().pool_used_bytes;
    assert_refused(run_mix(sum, too_short, (clg_tensor[]){x, x, x, x, x}),
                   "larger has shape [3], expected [4]");
    assert_memory_equal(sum, &(clg_tensor){0}, sizeof *sum);
    assert_int_equal(counters().pool_used_bytes, used);
}

static void bad_texts_and_counts_are_refused(void **state) {
    const clg_tensor *x = ONES(F32, 4);
    assert_refused(clg_fused(ctx, (clg_formula){"x", "y", NULL}, 1, fresh(), 1, x), "body is NULL");
    assert_refused(clg_fused(NULL, mix, 1, fresh(), 1, x), "ctx is NULL");
    assert_refused(clg_fused(ctx, mix, 1, fresh(), 5, x), "the formula has 2 outputs, but got 1");
    assert_refused(clg_fused(ctx, mix, 2, fresh(), 1, x), "the formula has 5 inputs, but got 1");
    assert_refused(clg_fused(ctx, mix, 2, NULL, 5, x), "outputs is NULL");
    assert_refused(clg_fused_each(ctx, mix, -1, 2, fresh(), 5, x), "has -1 entries");
    assert_refused(clg_check_formula((clg_formula){"x, 2y", "z", ""}, NULL, NULL),
                   "inputs has \"2y\", which is no identifier");
    int outputs, inputs;
    assert_ok(clg_check_formula(mix, &outputs, &inputs));
    assert_true(outputs == 2 && inputs == 5);
}

static void a_refused_member_leaves_the_whole_list_as_it_was(void **state) {
    clg_tensor *x = VECTOR(F32, 1, 2), outputs[] = {{0}, *x, *ONES(F32, 3)};
    uint64_t used = counters().pool_used_bytes;
    assert_refused(clg_fused_each(ctx, twice, 3, 1, outputs, 1, (clg_tensor[]){*x, *x, *x}),
                   "fused: member 2: y has shape [3], expected [2]");
    assert_memory_equal(outputs, &(clg_tensor){0}, sizeof *outputs);
    assert_int_equal(counters().pool_used_bytes, used);
    assert_values(x, 1, 2);
}

static void a_member_sees_what_earlier_members_wrote(void **state) {
    clg_tensor *a = VECTOR(F32, 1, 2), *b = VECTOR(F32, 5), *c = VECTOR(F32, 0, 0);
    uint64_t launches = counters().launches;
    assert_ok(clg_fused_each(ctx, twice, 3, 1, (clg_tensor[]){*a, *b, *c}, 1,
                             (clg_tensor[]){*a, *b, *a}));
    assert_int_equal(counters().launches, launches + 2);
    assert_values(b, 10);
    assert_values(c, 4, 8);
}

static void assert_list_is_doubled(clg_options options, uint64_t expected_launches) {
    enum { MEMBERS = 6 };
    const int64_t sizes[MEMBERS] = {70001, 1, 40000, 5, 33000, 129};
    clg_tensor members[MEMBERS];
    reopen(options);
    for (int m = 0; m < MEMBERS; m++)
        members[m] = *tensor(F32, 1, &sizes[m], VALUES(1, 2, 3));
    uint64_t launches = counters().launches;
    assert_ok(clg_fused_each(ctx, twice, MEMBERS, 1, members, 1, members));
    assert_int_equal(counters().launches - launches, expected_launches);
    for (int m = 0; m < MEMBERS; m++) {
        array found = fetch(&members[m]);
        for (int64_t i = 0; i < sizes[m]; i++)
            assert_true(get(&found, i).real == (double)(2 + i % 3 * 2));
        free(found.data);
    }
}

static void a_list_is_whole_however_few_groups_a_launch_may_have(void **state) {
    const char *const backends[] = {"cpu", "generic"};
    for (int i = 0; i < COUNT(backends); i++) {
        clg_options options = {.backend = backends[i], .tuning = "launch.max_groups = 6"};
        assert_list_is_doubled(options, 2);
        options.tuning = "launch.max_groups = 1";
        assert_list_is_doubled(options, 6);
    }
}

static void adamw_refuses_bad_options_and_tensors(void **state) {
    const clg_tensor *p = ONES(F32, 2), *g = ONES(F32, 2), *m = ONES(F32, 2), *v = ONES(F32, 2);
    clg_adamw_options options = {.size = sizeof options, .beta2 = clg_int(1)};
    assert_refused(clg_adamw_step(ctx, 1, p, g, m, v, NULL, 0, NULL), "step is 0");
    assert_refused(clg_adamw_step(ctx, 1, p, g, m, v, NULL, 1, &options), "beta2 is 1");
    options.size = 0;
    assert_refused(clg_adamw_step(ctx, 1, p, g, m, v, NULL, 1, &options), "options->size is 0");
    assert_refused(clg_adamw_step(ctx, 1, p, g, m, m, NULL, 1, NULL), "may overlap exp_avgs");
    assert_refused(clg_adamw_step(ctx, 1, p, ONES(F32, 1), m, v, NULL, 1, NULL), "grads has shape");
    assert_refused(clg_adamw_step(ctx, 1, p, g, fresh(), v, NULL, 1, NULL),
                   "exp_avgs has no valid");
    assert_refused(clg_adamw_step(ctx, 1, p, g, m, NULL, NULL, 1, NULL), "exp_avg_sqs is NULL");
    assert_values(p, 1, 1);
}

static void a_number_is_an_operand_of_pointwise_operators_alone(void **state) {
    const clg_tensor half = clg_number(clg_float(0.5)), none = clg_number((clg_scalar){0});
    const clg_tensor *x = VECTOR(CLG_INT32, 1, 2);
    clg_tensor *product = fresh(), *alone = fresh();
    assert_ok(clg_mul(ctx, product, x, &half));
    assert_int_equal(product->dtype, F32);
    assert_values(product, 0.5, 1);
    assert_ok(clg_mul(ctx, alone, &half, &half));
    assert_true(alone->rank == 0 && alone->dtype == F32);
    assert_values(alone, 0.25);
    assert_refused(clg_mul(ctx, fresh(), x, &none), "other is no number that clg_number made");
    assert_refused(clg_copy(ctx, fresh(), &half), "source is a number, but must be a tensor");
    assert_refused(clg_mul(ctx, (clg_tensor[]){half}, x, x), "out is a number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(operands_broadcast_and_promote_in_one_launch),
        TEST(an_input_may_be_an_output_or_lie_across_one),
        TEST(the_same_texts_share_a_program_and_others_do_not),
        REFUSALS(outputs_that_overlap_are_refused),
        REFUSALS(a_refused_second_output_frees_the_first),
        REFUSALS(bad_texts_and_counts_are_refused),
        REFUSALS(a_refused_member_leaves_the_whole_list_as_it_was),
        TEST(a_member_sees_what_earlier_members_wrote),
        TEST(a_list_is_whole_however_few_groups_a_launch_may_have),
        REFUSALS(adamw_refuses_bad_options_and_tensors),
        TEST(a_number_is_an_operand_of_pointwise_operators_alone),
    };
    return RUN_TESTS(tests);
}
