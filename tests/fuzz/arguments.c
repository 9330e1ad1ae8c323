/* Any arguments to any operator or view: a status with a message, no overflow on the way, launches
 * that the driver accepts, and no memory left in use. */
#include "fuzz.h"

#include "support/error.h"
#include "support/integers.h"

enum { TENSORS = 3, LIST = 2 * CLG_MAX_RANK + 2, BUFFERS = 3 };

static const uint8_t *next, *end;
static cl_mem buffers[BUFFERS];

static int byte(void) {
    return next < end ? *next++ : 0;
}

/* Mostly small, else next to a power of two or to one of the limits. */
static int64_t integer(void) {
    int first = byte();
    if (first < 224)
        return first < 192 ? (first + 1) % 6 : 191 - first;
    uint64_t power = (uint64_t)1 << byte() % 64, near = (uint64_t)(first % 4 - 2);
    return (int64_t)((first & 4 ? -power : power) + near);
}

static clg_scalar scalar(void) {
    int64_t bits = integer();
    double real;
    memcpy(&real, &bits, sizeof real);
    int kind = byte() % 8;
    return kind < 5   ? clg_int(bits)
           : kind < 7 ? clg_float(kind == 5 ? real : (double)bits / 4)
                      : (clg_scalar){0};
}

/* Contiguous and like `other` as a rule, since little else gets past the first checks. */
static clg_tensor tensor(const clg_tensor *other, clg_dtype usual) {
    int changes = byte();
    clg_tensor t = *other;
    t.dtype = changes & 1 ? (clg_dtype)(byte() % 12) : usual;
    t.buffer = buffers[changes & 2 ? byte() % BUFFERS : 0];
    t.offset = changes & 4 ? integer() : 0;
    t.rank = changes & 8 ? byte() % (CLG_MAX_RANK + 3) - 1 : t.rank;
    uint64_t stride = 1;
    for (int d = (int)clg_min(t.rank, CLG_MAX_RANK) - 1; d >= 0; d--) {
        t.shape[d] = changes & 16 ? integer() : t.shape[d];
        t.strides[d] = changes & 32 ? integer() : changes & 64 ? 0 : (int64_t)stride;
        stride *= (uint64_t)t.shape[d];
    }
    return t;
}

typedef struct {
    clg_tensor x, index, y;
    const clg_tensor *indices[LIST];
    int64_t a, b, c, dim, list[LIST];
    int count, choice;
    clg_scalar values[3];
} arguments;

static void draw(arguments *p) {
    p->x = tensor(&(clg_tensor){.rank = 2, .shape = {2, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
                  CLG_FLOAT32);
    p->index = tensor(&p->x, CLG_INT64);
    p->y = tensor(&p->x, p->x.dtype);
    p->dim = integer(), p->a = integer(), p->b = integer(), p->c = integer();
    p->choice = byte() % 16;
    mock_read_value = integer() & INT64_MAX;
    p->count = byte() % LIST - 1;
    for (int i = 0; i < LIST; i++) {
        int pick = i < p->count ? byte() % 3 : 0;
        p->indices[i] = pick == 0 ? &p->index : pick == 1 ? NULL : &p->y;
        p->list[i] = i < p->count ? integer() : 0;
    }
    for (int i = 0; i < 3; i++)
        p->values[i] = scalar();
}

#define INDEXED ctx, out, &p->x, p->dim, &p->index
#define GRADIENT ctx, out, &p->y, p->x.rank, p->x.shape
#define LISTED p->count, p->list

static const char *called; /* the function's name, without "clg_" */
#define CALL(function, ...) (called = &#function[4], function(__VA_ARGS__))

static clg_status call(clg_context *ctx, int which, clg_tensor *out, const arguments *p) {
    const clg_tensor three[TENSORS] = {p->x, p->y, p->index};
    const clg_scalar value = p->values[0];
    bool flag = p->choice & 8;
    /* clang-format off */
    switch (which) {
    case 0: return CALL(clg_copy, ctx, out, &p->y);
    case 1: return CALL(clg_fill, ctx, out, value);
    case 2: return CALL(clg_cumsum, ctx, out, &p->x, p->dim, (clg_dtype)p->choice);
    case 3: return CALL(clg_select_backward, GRADIENT, p->dim, p->a);
    case 4: return CALL(clg_gather, INDEXED);
    case 5: return CALL(clg_gather_backward, GRADIENT, p->dim, &p->index);
    case 6: return CALL(clg_reflection_pad1d_backward, GRADIENT, p->a, p->b);
    case 7: return CALL(clg_index_add, INDEXED, &p->y, value);
    case 8: return CALL(clg_repeat_interleave, ctx, out, &p->x, p->a, p->dim, p->b);
    case 9: return CALL(clg_repeat_interleave_tensor, ctx, out, &p->x, &p->index, p->dim, p->a);
    case 10: return CALL(clg_repeat_indices, ctx, out, &p->index, p->a);
    case 11: return CALL(clg_cat, ctx, out, p->choice % (TENSORS + 1), three, p->dim);
    case 12: return CALL(clg_stack, ctx, out, p->choice % (TENSORS + 1), three, p->dim);
    case 13: return CALL(clg_index_select, INDEXED);
    case 14: return CALL(clg_index_copy, INDEXED, &p->y);
    case 15: return CALL(clg_index_fill, INDEXED, value);
    case 16: return CALL(clg_embedding, ctx, out, &p->x, &p->index);
    case 17: return CALL(clg_embedding_dense_backward, ctx, out, &p->x, &p->index, p->a, p->b, flag);
    case 18: return CALL(clg_index, ctx, out, &p->x, p->count, p->indices);
    case 19: return CALL(clg_index_put, ctx, out, &p->x, p->count, p->indices, &p->y, flag);
    case 20: return CALL(clg_scatter, INDEXED, &p->y);
    case 21: return CALL(clg_scatter_value, INDEXED, value);
    case 22: return CALL(clg_scatter_add, INDEXED, &p->y);
    case 23: return CALL(clg_scatter_reduce, INDEXED, &p->y, (clg_reduction)(p->choice % 8), flag);
    case 24: return CALL(clg_where, ctx, out, &p->index, &p->x, &p->y);
    case 25: return CALL(clg_masked_fill, ctx, out, &p->x, &p->index, value);
    case 26: return CALL(clg_masked_select, ctx, out, &p->x, &p->index);
    case 27: return CALL(clg_masked_scatter, ctx, out, &p->x, &p->index, &p->y);
    case 28: return CALL(clg_nonzero, ctx, out, &p->x);
    case 29: return CALL(clg_nonzero_static, ctx, out, &p->x, p->a, p->b);
    case 30: return CALL(clg_slice_backward, GRADIENT, p->dim, p->a, p->b, p->c);
    case 31: return CALL(clg_slice_scatter, ctx, out, &p->x, &p->y, p->dim, p->a, p->b, p->c);
    case 32: return CALL(clg_select_scatter, ctx, out, &p->x, &p->y, p->dim, p->a);
    case 33: return CALL(clg_pad, ctx, out, &p->x, LISTED, (clg_pad_mode)p->choice, value);
    case 34: return CALL(clg_pad_backward, GRADIENT, LISTED, (clg_pad_mode)p->choice);
    case 35: return CALL(clg_flip, ctx, out, &p->x, LISTED);
    case 36: return CALL(clg_roll, ctx, out, &p->x, p->count / 2, p->list + p->count / 2, flag ? NULL : p->list);
    case 37: return CALL(clg_repeat, ctx, out, &p->x, LISTED);
    case 38: return CALL(clg_arange, ctx, out, value, p->values[1], p->values[2], (clg_dtype)p->choice);
    case 39: return CALL(clg_transpose, out, &p->x, p->dim, p->a);
    case 40: return CALL(clg_permute, out, &p->x, LISTED);
    case 41: return CALL(clg_narrow, out, &p->x, p->dim, p->a, p->b);
    case 42: return CALL(clg_slice, out, &p->x, p->dim, p->a, p->b, p->c);
    case 43: return CALL(clg_select, out, &p->x, p->dim, p->a);
    case 44: return CALL(clg_unsqueeze, out, &p->x, p->dim);
    case 45: return CALL(clg_expand, out, &p->x, LISTED);
    case 46: return CALL(clg_reshape, out, &p->x, LISTED);
    case 47: return CALL(clg_as_strided, out, &p->x, p->y.rank, p->y.shape, p->list, p->a);
    case 48: return CALL(clg_view_dtype, out, &p->x, (clg_dtype)p->choice);
    default: return CALL(clg_wrap, ctx, out, p->x.buffer, p->x.dtype, LISTED, p->y.strides, p->a);
    }
    /* clang-format on */
}

static clg_context *context_of(int choice) {
    static const char *const backends[] = {"nvidia", "cpu", "ascend", "kunlunxin", "metax"};
    static clg_context *contexts[CLG_COUNT(backends)];
    for (int i = 0; i < CLG_COUNT(backends) && !buffers[0]; i++)
        EXPECT(open_mock(&contexts[i], backends[i], "take.offsets_bytes = 65536") == CLG_OK);
    for (int i = 0; i < BUFFERS - 1 && !buffers[BUFFERS - 2]; i++)
        buffers[i] = clCreateBuffer(clg_context_opencl(contexts[0]), 0, (size_t)1 << (i ? 6 : 40),
                                    NULL, NULL);
    clg_context *ctx = contexts[choice / 4 % CLG_COUNT(backends)];
    clg_set_checked(ctx, choice & 1);
    clg_set_deterministic(ctx, choice & 2);
    return ctx;
}

#define STALE "left from an earlier call"

/* The function's name, then a cause that this very call gave. */
static bool has_own_message(void) {
    const char *message = clg_last_error();
    size_t length = strlen(called);
    return strncmp(message, called, length) == 0 && strncmp(message + length, ": ", 2) == 0 &&
           message[length + 2] && !strstr(message, STALE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    next = data;
    end = data + size;
    int which = byte() % 50, kind_of_out = byte() % 3;
    clg_context *ctx = context_of(byte());
    arguments p;
    draw(&p);
    const clg_tensor given = kind_of_out == 0   ? (clg_tensor){0}
                             : kind_of_out == 1 ? p.x
                                                : tensor(&p.x, p.x.dtype);
    clg_tensor out = given;

    clg_set_error(STALE);
    clg_status status = call(ctx, which, &out, &p);
    EXPECT(status == CLG_OK ? clg_numel(&out) >= 0 : memcmp(&out, &given, sizeof out) == 0);
    EXPECT(status <= CLG_ERROR_MEMORY && (status == CLG_OK || has_own_message()));
    clg_release(&out);
    clg_counters counters = {.size = sizeof counters};
    EXPECT(clg_get_counters(ctx, &counters) == CLG_OK && counters.pool_used_bytes == 0);
    return 0;
}
