/* Warming up: each operator's examples, on tensors of every usual kind. Which programs a call takes
 * turns on its size, on the length and alignment of its rows, and on how many indices it has. */
#include "exec/context.h"
#include "exec/queue.h"
#include "ops/table/example.h"

#include <string.h>

/* In a shape, the dimension that takes up the size: a multiple of any pack, or an odd number. */
enum { EVEN = -1, ODD = -2 };

/* The largest size is run in the first BASIC_SHAPES alone, since the rest would add little. */
enum { BASIC_SHAPES = 9 };
static const int64_t shapes[][4] = {
    {1, EVEN},     {1, ODD},     {EVEN, 1024},     {ODD, 1027},     {4, EVEN, 64},  {5, ODD, 67},
    {ODD, 3},      {3, ODD},     {3, 2, 5, ODD},   {EVEN, 16},      {ODD, 13},      {ODD, 67},
    {64, EVEN},    {67, ODD},    {5, ODD, 3},      {EVEN, 4, 64},   {ODD, 5, 67},   {ODD, 67, 3},
    {2, 64, EVEN}, {5, 67, ODD}, {2, 4, EVEN, 64}, {3, ODD, 5, 67}, {ODD, 5, 3, 3},
};

/* Beyond the caches, some kernels stream their output or sort their sources. */
enum { LARGEST_BYTES = 36 << 20 };

typedef struct {
    clg_context *ctx;
    const clgi_operator *only; /* NULL for all */
    clg_dtype dtype, index_dtype;
    clgi_sample whole; /* its tensors have one shape */
} warming;

static bool takes_an_index(const clgi_operator *op) {
    for (const clgi_formal *formal = op->formals; formal->name; formal++)
        if (formal->type == CLGI_TYPE_INDEX || formal->type == CLGI_TYPE_ELEMENT_INDEX ||
            formal->type == CLGI_TYPE_INDICES)
            return true;
    return false;
}

static bool accumulates(const clgi_operator *op) {
    return strstr(op->engines, "accumulate") != NULL;
}

/* An update through an index takes other strategies in place. */
static clg_status run_example(const warming *w, const clgi_operator *op, int number,
                              const clgi_sample *sample) {
    clg_tensor out = {0}, x = sample->x;
    clg_status status = clgi_run_example(w->ctx, op, number, sample, &out);
    bool updates = accumulates(op) && clgi_same_shape(&out, &x);
    clg_release(&out);
    return status == CLG_OK && updates ? clgi_run_example(w->ctx, op, number, sample, &x) : status;
}

/* A device may lack what a call needs, such as float64 arithmetic. And a form such as a mean may
 * refuse a dtype, as long as another form of its operator takes it. */
static clg_status run_examples(const warming *w, const clgi_operator *op,
                               const clgi_sample *sample) {
    bool taken = false;
    for (int i = 0; op->examples[i]; i++) {
        clg_status status = run_example(w, op, i, sample);
        taken |= status != CLG_ERROR_ARGUMENT;
        if (status != CLG_ERROR_UNSUPPORTED && status != CLG_ERROR_ARGUMENT)
            CLGI_TRY(status);
    }
    return taken ? CLG_OK : CLG_ERROR_ARGUMENT;
}

static void shorten(clg_tensor *tensor, int64_t dim, int64_t ratio, int64_t least) {
    tensor->shape[dim] = clgi_max(tensor->shape[dim] / ratio, least);
    clgi_set_contiguous_strides(tensor);
}

/* With as many indices as positions, with fewer, and with more. An update also has strategies for
 * very few, which take a ratio above accumulate.compact_ratio. */
static clg_status run_operator(const warming *w, const clgi_operator *op) {
    enum { RATIO = 6, VERY_FEW_RATIO = 48 };
    CLGI_TRY(run_examples(w, op, &w->whole));
    if (!takes_an_index(op))
        return CLG_OK;
    clgi_sample few = w->whole, very_few = w->whole, many = w->whole;
    shorten(&few.picked, few.dim, RATIO, 1);
    shorten(&very_few.picked, very_few.dim, VERY_FEW_RATIO, 1);
    shorten(&many.x, many.dim, RATIO, 2);
    CLGI_TRY(run_examples(w, op, &few));
    if (accumulates(op))
        CLGI_TRY(run_examples(w, op, &very_few));
    return run_examples(w, op, &many);
}

static clg_status make_filled(const warming *w, clg_tensor *tensor, clg_dtype dtype, int value,
                              const clg_tensor *like) {
    CLGI_TRY(clg_empty(w->ctx, tensor, dtype, like->rank, like->shape));
    return clg_fill(w->ctx, tensor, clg_int(value));
}

static clg_status run_operators(warming *w, const clg_tensor *like) {
    clgi_sample *sample = &w->whole;
    CLGI_TRY(make_filled(w, &sample->x, w->dtype, 1, like));
    CLGI_TRY(make_filled(w, &sample->picked, w->dtype, 1, like));
    CLGI_TRY(make_filled(w, &sample->mask, CLG_BOOL, 1, like));
    CLGI_TRY(make_filled(w, &sample->index, w->index_dtype, 0, like));
    CLGI_TRY(make_filled(w, &sample->counts, w->index_dtype, 1, like));
    sample->positions = sample->index;
    int first_dim = like->shape[0] == 1 ? 1 : 0; /* a sample has two dims, even for a vector */
    for (sample->dim = first_dim; sample->dim < like->rank; sample->dim++)
        for (const clgi_operator *op = clgi_operators; op < clgi_operators + clgi_operator_count;
             op++)
            if ((!w->only || op == w->only) && clgi_is_among(w->dtype, op->dtypes))
                CLGI_TRY(run_operator(w, op));
    return CLG_OK;
}

/* Results are up to 16 times their input, and coordinates take 8 bytes for each of four dims. One
 * of those should leave the device room for more. */
static bool has_room(const warming *w, const clg_tensor *like) {
    int64_t largest = clg_numel(like) * clgi_max(16 * clgi_width(w->dtype), 32);
    return (uint64_t)largest <= w->ctx->device.max_buffer_bytes / 2;
}

static clg_status run_shape(warming *w, const int64_t *pattern, int64_t elements) {
    enum { WIDEST_PACK = 16 };
    clg_tensor like = {.rank = 0};
    for (; like.rank < CLGI_COUNT(*shapes) && pattern[like.rank]; like.rank++)
        elements /= clgi_max(pattern[like.rank], 1);
    for (int d = 0; d < like.rank; d++)
        like.shape[d] = pattern[d] == EVEN  ? clgi_round_up(elements + 1, WIDEST_PACK)
                        : pattern[d] == ODD ? clgi_max(elements, 2) | 1
                                            : pattern[d];
    if (!has_room(w, &like))
        return CLG_OK;
    w->whole = (clgi_sample){.dim = 0};
    clg_status status = run_operators(w, &like);
    clg_release(&w->whole.x);
    clg_release(&w->whole.picked);
    clg_release(&w->whole.mask);
    clg_release(&w->whole.index);
    clg_release(&w->whole.counts);
    /* A wait stores the programs, so that an interrupt loses few. */
    return status == CLG_OK && w->ctx->owns_queue ? clgi_queue_finish(w->ctx) : status;
}

static clg_status run_shapes(warming *w) {
    enum { SMALL_STEP = 16, VECTOR_SHAPES = 2 };
    static const int64_t sizes[] = {1 << 2, 1 << 6, 1 << 14, 1 << 18, 1 << 21};
    for (int size = 0; size < CLGI_COUNT(sizes); size++)
        for (int i = 0; i < CLGI_COUNT(shapes); i++)
            CLGI_TRY(run_shape(w, shapes[i], sizes[size]));
    /* Even small calls of attention have programs by the size of a head, and by a few queries. */
    for (int64_t elements = SMALL_STEP; elements <= 32 * SMALL_STEP; elements += SMALL_STEP)
        for (int i = 0; i < VECTOR_SHAPES; i++)
            CLGI_TRY(run_shape(w, shapes[i], elements));
    for (int i = 0; i < BASIC_SHAPES; i++)
        CLGI_TRY(run_shape(w, shapes[i], LARGEST_BYTES / clgi_max(clgi_width(w->dtype), 2)));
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
    CLGI_TRY(clgi_check_context(ctx));
    warming w = {.ctx = ctx,
                 .only = name ? clgi_find_operator(name) : NULL,
                 .dtype = dtype,
                 .index_dtype = index_dtype};
    if (name && !w.only)
        return refuse_name(name);
    CLGI_REQUIRE(clg_dtype_size(dtype), "the tensor has no valid dtype (%d)", (int)dtype);
    CLGI_REQUIRE(index_dtype == CLG_INT32 || index_dtype == CLG_INT64,
                 "index_dtype is %s, expected int32 or int64", clg_dtype_name(index_dtype));
    clg_status status = run_shapes(&w);
    clg_trim(ctx);
    return status;
}

clg_status clg_warm_up(clg_context *ctx, const char *name, clg_dtype dtype, clg_dtype index_dtype) {
    return clgi_error_in("warm_up", warm_up(ctx, name, dtype, index_dtype));
}
