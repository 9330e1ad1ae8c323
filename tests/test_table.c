/* What must hold for every operator, found by looping over the operator table. */
#include "ops/common/inputs.h"

#include "on_mock.h"

#include "engines/pointwise/pointwise.h"
#include "harness/cases.h"
#include "harness/launch_log.h"
#include "harness/workloads.h"
#include "ops/table/example.h"

#define FOR_EACH_OPERATOR(op)                                                                      \
    for (const clgi_operator *op = clgi_operators; op < clgi_operators + clgi_operator_count; op++)

static clgi_sample sample;
static clgi_example example;
static clg_tensor out;

static clg_tensor floats, integers;

static void open_with_sample(clg_dtype dtype) {
    open_on((mock_device){0}, (clg_options){.log = record_line});
    const clg_tensor *index = ONES(CLG_INT64, 4, 6);
    sample = (clgi_sample){.x = *ONES(dtype, 4, 6),
                           .mask = *ONES(CLG_BOOL, 4, 6),
                           .index = *index,
                           .positions = *index,
                           .counts = *index};
    floats = *ONES(CLG_FLOAT32, 4, 6);
    integers = *ONES(CLG_INT32, 4, 6);
}

/* The sample, in a dtype that the operator takes. */
static const clgi_sample *sample_for(const clgi_operator *op) {
    sample.x = clgi_usual_dtype(op->dtypes) == CLG_FLOAT32 ? floats : integers;
    return &sample;
}

/* The arguments of a valid call, for the test to spoil. */
static clgi_argument *valid_arguments(const clgi_operator *op) {
    out = op->formals[0].type == CLGI_TYPE_UPDATED ? floats : (clg_tensor){0};
    assert_ok(clgi_make_example(op, 0, sample_for(op), &out, &example));
    return example.arguments;
}

/* The message is the operator's name, the argument's, and then `cause`. Nothing has changed. */
static void assert_example_refused(const clgi_operator *op, const char *name, const char *cause) {
    char message[256];
    snprintf(message, sizeof message, "%s: %s %s", op->name, name, cause);
    const clg_tensor before = out;
    uint64_t launches = counters().launches;
    assert_refused(op->invoke(ctx, example.arguments), message);
    assert_memory_equal(&out, &before, sizeof out);
    assert_int_equal(counters().launches, launches);
}

static void every_example_runs(void **state) {
    open_with_sample(CLG_FLOAT32);
    FOR_EACH_OPERATOR (op) {
        assert_non_null(op->examples[0]);
        for (int i = 0; op->examples[i]; i++) {
            clg_tensor result = {0};
            uint64_t launches = counters().launches;
            assert_ok(clgi_run_example(ctx, op, i, sample_for(op), &result));
            assert_true(counters().launches > launches);
            clg_release(&result);
        }
    }
}

/* That example is the one that is timed, and that engine's parameters are tuned on it. */
static void the_first_example_reaches_the_first_engine(void **state) {
    open_with_sample(CLG_FLOAT32);
    FOR_EACH_OPERATOR (op) {
        char engine[32];
        snprintf(engine, sizeof engine, "%.*s", (int)strcspn(op->engines, " "), op->engines);
        clg_tensor result = {0};
        recorded[0] = '\0';
        assert_ok(clgi_run_example(ctx, op, 0, sample_for(op), &result));
        clg_release(&result);
        if (!log_has_launch(recorded, engine))
            fail_msg("%s did not reach %s:\n%s", op->name, engine, recorded);
    }
}

static void an_unknown_word_in_an_example_is_refused(void **state) {
    open_with_sample(CLG_FLOAT32);
    clgi_operator op = *clgi_find_operator("flip");
    op.examples[0] = "y 0";
    op.examples[1] = "x 0,dimm";
    assert_refused(clgi_make_example(&op, 0, &sample, &out, &example), "flip: \"y\" is no tensor");
    assert_refused(clgi_make_example(&op, 1, &sample, &out, &example), "\"dimm\" is no number");
}

static void the_dtypes_bind_the_first_plain_tensor_alone(void **state) {
    open_with_sample(CLG_FLOAT32);
    clgi_operator op = *clgi_find_operator("masked_scatter");
    op.dtypes = CLGI_NUMBERS;
    const clg_tensor *given[] = {&sample.x, &sample.mask, &sample.mask};
    clgi_call call;
    assert_ok(clgi_call_end(&call, clgi_begin_operator(&call, ctx, &op, given)));
    given[0] = &sample.mask;
    assert_refused(clgi_call_end(&call, clgi_begin_operator(&call, ctx, &op, given)),
                   "input has dtype bool");
}

/* A number among the operands would have a say in the dtype. */
static clg_status run_without_numbers(const clgi_operator *op, int form) {
    clg_tensor result = {0};
    if (!op->formula) {
        clg_status status = clgi_run_example(ctx, op, form, &sample, &result);
        clg_release(&result);
        return status;
    }
    assert_ok(clgi_make_example(op, form, &sample, &result, &example));
    for (int i = 0; op->formals[i].name; i++)
        if (op->formals[i].type == CLGI_TYPE_OPERAND)
            example.arguments[i].tensor = &sample.x;
    clg_status status = op->invoke(ctx, example.arguments);
    for (int i = 0; i < op->formula->outputs; i++)
        clg_release(example.arguments[i].out);
    return status;
}

static void an_operator_takes_just_the_dtypes_that_the_table_gives(void **state) {
    for (clg_dtype dtype = CLG_BOOL; clg_dtype_size(dtype); dtype++) {
        open_with_sample(dtype);
        FOR_EACH_OPERATOR (op) {
            clg_status status = CLG_ERROR_ARGUMENT; /* until some form takes it */
            for (int i = 0; op->examples[i] && status == CLG_ERROR_ARGUMENT; i++)
                status = run_without_numbers(op, i);
            if (status != (clgi_is_among(dtype, op->dtypes) ? CLG_OK : CLG_ERROR_ARGUMENT))
                fail_msg("%s of %s: %s", op->name, clg_dtype_name(dtype), clg_status_name(status));
        }
        close_context(state);
    }
}

static void a_null_context_or_output_is_refused(void **state) {
    open_with_sample(CLG_FLOAT32);
    FOR_EACH_OPERATOR (op) {
        assert_refused(op->invoke(NULL, valid_arguments(op)), "ctx is NULL");
        valid_arguments(op);
        for (int i = 0; i == 0 || (op->formals[i].name && op->formals[i].type == CLGI_TYPE_OUTPUT);
             i++)
            example.arguments[i].out = NULL;
        char message[64];
        snprintf(message, sizeof message, "%s is NULL", op->formals[0].name);
        assert_refused(op->invoke(ctx, example.arguments), message);
    }
}

static void check_input(const clgi_operator *op, int i) {
    const char *name = op->formals[i].name;
    clgi_argument *argument = &valid_arguments(op)[i];
    bool is_tensor = argument->tensor && argument->tensor->buffer; /* not absent, nor a number */
    const clg_tensor good = is_tensor ? *argument->tensor : sample.x;
    clg_tensor bad = good;
    argument->tensor = NULL;
    if (!op->formals[i].optional)
        assert_example_refused(op, name, "is NULL");
    argument->tensor = &bad;
    bad.rank = CLG_MAX_RANK + 1;
    assert_example_refused(op, name, "has rank 13");
    bad = good;
    bad.offset = 1 << 20;
    assert_example_refused(op, name, "reaches byte");
    bad = good;
    bad.dtype = CLG_INT8;
    if (op->formals[i].type != CLGI_TYPE_TENSOR && op->formals[i].type != CLGI_TYPE_OPERAND)
        assert_example_refused(op, name, "has dtype int8");
}

static void a_bad_input_is_refused_by_name(void **state) {
    open_with_sample(CLG_FLOAT32);
    FOR_EACH_OPERATOR (op)
        for (int i = 0; op->formals[i].name; i++)
            if (clgi_is_input(op->formals[i].type))
                check_input(op, i);
}

static void a_dim_or_choice_out_of_range_is_refused(void **state) {
    open_with_sample(CLG_FLOAT32);
    FOR_EACH_OPERATOR (op) {
        for (int i = 0; op->formals[i].name; i++) {
            clgi_type type = op->formals[i].type;
            valid_arguments(op)[i].integer = 77;
            if (type == CLGI_TYPE_DIM)
                assert_example_refused(op, "dim", "77 is out of range");
            else if (type == CLGI_TYPE_CHOICE || type == CLGI_TYPE_DTYPE)
                assert_refused(op->invoke(ctx, example.arguments), "77");
        }
    }
}

static void every_case_names_an_operator_or_has_its_own_trial(void **state) {
    int count;
    check_case *cases = list_cases(&count);
    for (int i = 0; i < count; i++)
        if (!cases[i].run)
            fail_msg("no operator is named %s", cases[i].name);
    free(cases);
}

static void every_workload_runs(void **state) {
    int count;
    workload *workloads = list_workloads(&count);
    open_on((mock_device){0}, (clg_options){0});
    for (int i = 0; i < count; i++) {
        problem p;
        clg_tensor result = {0};
        assert_non_null(clgi_find_operator(workloads[i].operator_name));
        assert_ok(problem_create(&p, &workloads[i], ctx, 4096));
        assert_ok(workloads[i].run(&p, &result));
        assert_true(p.min_bytes >= bytes_stored(&result) && p.min_bytes > 0);
        clg_release(&result);
        problem_free(&p);
    }
    free(workloads);
}

int main(void) {
    mock_read_value = 5; /* every count that an operator waits for */
    const struct CMUnitTest tests[] = {
        MOCK_TEST(every_example_runs),
        MOCK_TEST(the_first_example_reaches_the_first_engine),
        MOCK_TEST(an_unknown_word_in_an_example_is_refused),
        MOCK_TEST(the_dtypes_bind_the_first_plain_tensor_alone),
        MOCK_TEST(an_operator_takes_just_the_dtypes_that_the_table_gives),
        MOCK_TEST(a_null_context_or_output_is_refused),
        MOCK_TEST(a_bad_input_is_refused_by_name),
        MOCK_TEST(a_dim_or_choice_out_of_range_is_refused),
        MOCK_TEST(every_case_names_an_operator_or_has_its_own_trial),
        MOCK_TEST(every_workload_runs),
    };
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
