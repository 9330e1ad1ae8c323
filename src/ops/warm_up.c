/* Warming up: each operator's examples, on tensors of ones. */
#include "exec/context.h"
#include "ops/table/example.h"

/* A device may lack what a call needs, such as float64 arithmetic. And a form such as a mean may
 * refuse a dtype, as long as another form of its operator takes it. */
static clg_status run_examples(clg_context *ctx, const clgi_operator *op,
                               const clgi_sample *sample) {
    if (!clgi_is_among(sample->x.dtype, op->dtypes))
        return CLG_OK;
    bool taken = false;
    for (int i = 0; op->examples[i]; i++) {
        clg_tensor out = {0};
        clg_status status = clgi_run_example(ctx, op, i, sample, &out);
        clg_release(&out);
        taken |= status != CLG_ERROR_ARGUMENT;
        if (status != CLG_ERROR_UNSUPPORTED && status != CLG_ERROR_ARGUMENT)
            CLGI_TRY(status);
    }
    return taken ? CLG_OK : CLG_ERROR_ARGUMENT;
}

static clg_status ones(clg_context *ctx, clg_tensor *tensor, clg_dtype dtype,
                       const clg_tensor *like) {
    CLGI_TRY(clg_empty(ctx, tensor, dtype, like->rank, like->shape));
    return clg_fill(ctx, tensor, clg_int(1));
}

/* `only` is NULL for all operators. */
static clg_status run_shape(clg_context *ctx, const clgi_operator *only, const clg_tensor *like,
                            clg_dtype index_dtype, clgi_sample *sample) {
    CLGI_TRY(ones(ctx, &sample->x, like->dtype, like));
    CLGI_TRY(ones(ctx, &sample->index, index_dtype, like));
    CLGI_TRY(ones(ctx, &sample->mask, CLG_BOOL, like));
    sample->positions = sample->counts = sample->index;
    for (sample->dim = 0; sample->dim < like->rank; sample->dim++)
        for (const clgi_operator *op = clgi_operators; op < clgi_operators + clgi_operator_count;
             op++)
            if (!only || op == only)
                CLGI_TRY(run_examples(ctx, op, sample));
    return CLG_OK;
}

const char *clg_operator_name(int number) {
    return number >= 0 && number < clgi_operator_count ? clgi_operators[number].name : NULL;
}

static clg_status refuse_name(const char *name) {
    clgi_set_error("unknown operator \"%s\"; the operators are:", name);
    for (int i = 0; i < clgi_operator_count; i++)
        clgi_append_error(" %s", clgi_operators[i].name);
    return CLG_ERROR_ARGUMENT;
}

static clg_status warm_up(clg_context *ctx, const char *name, clg_dtype dtype,
                          clg_dtype index_dtype) {
    static const int64_t shapes[][3] = {{64, 64},     {33, 67},   {1024, 2048},
                                        {1025, 2047}, {32768, 3}, {8, 256, 512}};
    CLGI_TRY(clgi_check_context(ctx));
    const clgi_operator *only = name ? clgi_find_operator(name) : NULL;
    if (name && !only)
        return refuse_name(name);
    CLGI_REQUIRE(index_dtype == CLG_INT32 || index_dtype == CLG_INT64,
                 "index_dtype is %s, expected int32 or int64", clg_dtype_name(index_dtype));
    for (int i = 0; i < CLGI_COUNT(shapes); i++) {
        clg_tensor like;
        CLGI_TRY(clgi_describe("the tensor", &like, dtype, shapes[i][2] ? 3 : 2, shapes[i]));
        clgi_sample sample = {.dim = 0};
        clg_status status = run_shape(ctx, only, &like, index_dtype, &sample);
        clg_release(&sample.x);
        clg_release(&sample.index);
        clg_release(&sample.mask);
        CLGI_TRY(status);
    }
    return CLG_OK;
}

clg_status clg_warm_up(clg_context *ctx, const char *name, clg_dtype dtype, clg_dtype index_dtype) {
    return clgi_error_in("warm_up", warm_up(ctx, name, dtype, index_dtype));
}
