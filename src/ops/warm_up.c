/* Warming up: ordinary calls, on tensors of ones. */
#include "runtime/context.h"
#include "tensor/layout.h"

#include <clgems/clgems.h>

#include <string.h>

/* The arguments of one call. All indices and counts are 1. */
typedef struct {
    clg_context *ctx;
    clg_tensor x, full_index, mask; /* of one shape */
    clg_tensor vector;              /* an index as long as `dim` */
    clg_tensor index;               /* `full_index`, or `vector` expanded to its shape */
    clg_tensor slice;               /* of `x`, along `dim` */
    clg_tensor swapped, matrix;     /* `x` with `dim` last, and with all but its last dim merged */
    clg_tensor tokens;              /* an index per row of `x` */
    clg_tensor unpadded;            /* the shape of `x`, less one column */
    const clg_tensor *indices[CLG_MAX_RANK];
    int64_t dim;
    int form;
} sample;

static const int64_t one_column[] = {1, 0}, twos[] = {2, 2, 2};

#define SHAPE_OF(tensor) (tensor).rank, (tensor).shape
#define INDEXED &s->x, s->dim, &s->index
#define SLICED &s->x, s->dim, &s->vector
#define PAIR 2, ((clg_tensor[]){s->x, s->x}), s->dim

/* Each one, its number of forms, whether it takes floats alone, and its arguments after `out`. */
#define OPERATORS(X)                                                                               \
    X(clg_copy, 1, false, &s->swapped)                                                             \
    X(clg_cumsum, 1, false, &s->x, s->dim, CLG_NONE)                                               \
    X(clg_select_backward, 1, false, &s->slice, SHAPE_OF(s->x), s->dim, 0)                         \
    X(clg_gather, 2, false, INDEXED)                                                               \
    X(clg_gather_backward, 2, false, &s->x, SHAPE_OF(s->x), s->dim, &s->index)                     \
    X(clg_reflection_pad1d_backward, 1, true, &s->x, SHAPE_OF(s->unpadded), 1, 0)                  \
    X(clg_index_add, 1, false, SLICED, &s->x, clg_int(1))                                          \
    X(clg_repeat_interleave, 1, false, &s->x, 2, s->dim, CLG_UNKNOWN_SIZE)                         \
    X(clg_repeat_interleave_tensor, 1, false, &s->x, &s->vector, s->dim, CLG_UNKNOWN_SIZE)         \
    X(clg_repeat_indices, 1, false, &s->vector, CLG_UNKNOWN_SIZE)                                  \
    X(clg_cat, 1, false, PAIR)                                                                     \
    X(clg_stack, 1, false, PAIR)                                                                   \
    X(clg_index_select, 1, false, SLICED)                                                          \
    X(clg_index_copy, 1, false, SLICED, &s->x)                                                     \
    X(clg_index_fill, 1, false, SLICED, clg_int(1))                                                \
    X(clg_embedding, 1, false, &s->matrix, &s->tokens)                                             \
    X(clg_embedding_dense_backward, 1, true, &s->x, &s->tokens, s->matrix.shape[0], 0, false)      \
    X(clg_index, 1, false, &s->x, (int)s->dim + 1, s->indices)                                     \
    X(clg_index_put, 2, false, &s->x, (int)s->dim + 1, s->indices, &s->x, s->form)                 \
    X(clg_scatter, 2, false, INDEXED, &s->x)                                                       \
    X(clg_scatter_value, 2, false, INDEXED, clg_int(1))                                            \
    X(clg_scatter_add, 2, false, INDEXED, &s->x)                                                   \
    X(clg_scatter_reduce, 10, false, INDEXED, &s->x, reduction_of(s), false)                       \
    X(clg_where, 1, false, &s->mask, &s->x, &s->x)                                                 \
    X(clg_masked_fill, 1, false, &s->x, &s->mask, clg_int(1))                                      \
    X(clg_masked_select, 1, false, &s->x, &s->mask)                                                \
    X(clg_masked_scatter, 1, false, &s->x, &s->mask, &s->x)                                        \
    X(clg_nonzero, 1, false, &s->x)                                                                \
    X(clg_nonzero_static, 1, false, &s->x, 16, -1)                                                 \
    X(clg_slice_backward, 1, false, &s->x, SHAPE_OF(s->x), s->dim, 0, INT64_MAX, 1)                \
    X(clg_slice_scatter, 1, false, &s->x, &s->x, s->dim, 0, INT64_MAX, 1)                          \
    X(clg_select_scatter, 1, false, &s->x, &s->slice, s->dim, 0)                                   \
    X(clg_pad, 4, false, &s->x, 2, one_column, mode_of(s), clg_int(0))                             \
    X(clg_pad_backward, 4, true, &s->x, SHAPE_OF(s->unpadded), 2, one_column, mode_of(s))          \
    X(clg_flip, 1, false, &s->x, 1, &s->dim)                                                       \
    X(clg_roll, 1, false, &s->x, 1, twos, &s->dim)                                                 \
    X(clg_repeat, 1, false, &s->x, s->x.rank, twos)                                                \
    X(clg_arange, 1, false, clg_int(0), clg_int(s->x.shape[s->dim]), clg_int(1), range_dtype(s))

/* bool has no mean, no mirrored edges and no range. */
static clg_reduction reduction_of(const sample *s) {
    return s->x.dtype == CLG_BOOL && s->form / 2 == CLG_REDUCE_MEAN ? CLG_REDUCE_SUM
                                                                    : (clg_reduction)(s->form / 2);
}

static clg_pad_mode mode_of(const sample *s) {
    return s->x.dtype == CLG_BOOL && s->form != CLG_PAD_CIRCULAR ? CLG_PAD_CONSTANT
                                                                 : (clg_pad_mode)s->form;
}

static clg_dtype range_dtype(const sample *s) {
    return s->x.dtype == CLG_BOOL ? CLG_NONE : s->x.dtype;
}

#define DEFINE(function, forms, floats, ...)                                                       \
    static clg_status warm_##function(const sample *s, clg_tensor *out) {                          \
        return function(s->ctx, out, __VA_ARGS__);                                                 \
    }
OPERATORS(DEFINE)

typedef struct {
    const char *name;
    int forms;
    bool floats;
    clg_status (*run)(const sample *s, clg_tensor *out);
} warmer;

/* Making the samples is all that fill needs. */
#define LIST(function, forms, floats, ...) {&#function[4], forms, floats, warm_##function},
static const warmer warmers[] = {{"fill"}, OPERATORS(LIST)};

static clg_status ones(clg_context *ctx, clg_tensor *tensor, clg_dtype dtype, int rank,
                       const int64_t *shape) {
    CLG_TRY(clg_empty(ctx, tensor, dtype, rank, shape));
    return clg_fill(ctx, tensor, clg_int(1));
}

static clg_status take_views(sample *s) {
    CLG_TRY(clg_as_strided(&s->vector, &s->full_index, 1, &s->x.shape[s->dim], &(int64_t){1}, 0));
    CLG_TRY(clg_select(&s->slice, &s->x, s->dim, 0));
    CLG_TRY(clg_transpose(&s->swapped, &s->x, s->dim, -1));
    CLG_TRY(clg_reshape(&s->matrix, &s->x, 2, (int64_t[]){-1, s->x.shape[s->x.rank - 1]}));
    CLG_TRY(clg_select(&s->tokens, &s->full_index, -1, 0));
    clg_set_contiguous_strides(&s->slice);
    clg_set_contiguous_strides(&s->tokens);
    s->unpadded = s->x;
    s->unpadded.shape[s->x.rank - 1]--;
    for (int d = 0; d < s->x.rank; d++)
        s->indices[d] = d == s->dim ? &s->vector : NULL;
    return CLG_OK;
}

static clg_status run_all(sample *s, const char *name) {
    for (const warmer *w = warmers; w < warmers + CLG_COUNT(warmers); w++) {
        bool wanted =
            (!name || strcmp(name, w->name) == 0) && (!w->floats || clg_is_float(s->x.dtype));
        for (s->form = 0; wanted && s->form < w->forms; s->form++) {
            s->index = s->form % 2 ? clg_along_dim(&s->vector, (int)s->dim, &s->x) : s->full_index;
            clg_tensor out = {0};
            clg_status status = w->run(s, &out);
            clg_release(&out);
            /* A device may lack what some forms need, such as float64 arithmetic. */
            if (status != CLG_ERROR_UNSUPPORTED)
                CLG_TRY(status);
        }
    }
    return CLG_OK;
}

static clg_status run_shape(sample *s, const char *name, const clg_tensor *like,
                            clg_dtype index_dtype) {
    CLG_TRY(ones(s->ctx, &s->x, like->dtype, SHAPE_OF(*like)));
    CLG_TRY(ones(s->ctx, &s->full_index, index_dtype, SHAPE_OF(*like)));
    CLG_TRY(ones(s->ctx, &s->mask, CLG_BOOL, SHAPE_OF(*like)));
    for (s->dim = 0; s->dim < like->rank; s->dim++) {
        CLG_TRY(take_views(s));
        CLG_TRY(run_all(s, name));
    }
    return CLG_OK;
}

const char *clg_operator_name(int number) {
    return number >= 0 && number < CLG_COUNT(warmers) ? warmers[number].name : NULL;
}

static clg_status check_name(const char *name) {
    for (int i = 0; i < CLG_COUNT(warmers); i++)
        if (!name || strcmp(name, warmers[i].name) == 0)
            return CLG_OK;
    clg_set_error("unknown operator \"%s\"; the operators are:", name);
    for (int i = 0; i < CLG_COUNT(warmers); i++)
        clg_append_error(" %s", warmers[i].name);
    return CLG_ERROR_ARGUMENT;
}

static clg_status warm_up(clg_context *ctx, const char *name, clg_dtype dtype,
                          clg_dtype index_dtype) {
    static const int64_t shapes[][3] = {{64, 64},     {33, 67},   {1024, 2048},
                                        {1025, 2047}, {32768, 3}, {8, 256, 512}};
    CLG_TRY(clg_check_context(ctx));
    CLG_TRY(check_name(name));
    CLG_REQUIRE(index_dtype == CLG_INT32 || index_dtype == CLG_INT64,
                "index_dtype is %s, expected int32 or int64", clg_dtype_name(index_dtype));
    for (int i = 0; i < CLG_COUNT(shapes); i++) {
        clg_tensor like;
        CLG_TRY(clg_describe("the tensor", &like, dtype, shapes[i][2] ? 3 : 2, shapes[i]));
        sample s = {ctx};
        clg_status status = run_shape(&s, name, &like, index_dtype);
        clg_release(&s.x);
        clg_release(&s.full_index);
        clg_release(&s.mask);
        CLG_TRY(status);
    }
    return CLG_OK;
}

clg_status clg_warm_up(clg_context *ctx, const char *name, clg_dtype dtype, clg_dtype index_dtype) {
    return clg_error_in("warm_up", warm_up(ctx, name, dtype, index_dtype));
}
