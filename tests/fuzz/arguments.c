/* Any arguments to any operator or view: a status with a message, no overflow on the way, launches
 * that the driver accepts, and no memory left in use. */
#include "fuzz.h"

#include "base/error.h"
#include "base/integers.h"
#include "ops/table/table.h"

enum { VIEWS = 11, TENSORS = 3, LIST = 2 * CLG_MAX_RANK + 2, BUFFERS = 3 };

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
    for (int d = (int)clgi_min(t.rank, CLG_MAX_RANK) - 1; d >= 0; d--) {
        t.shape[d] = changes & 16 ? integer() : t.shape[d];
        t.strides[d] = changes & 32 ? integer() : changes & 64 ? 0 : (int64_t)stride;
        stride *= (uint64_t)t.shape[d];
    }
    return t;
}

/* What one argument points at. */
typedef struct {
    clg_tensor tensors[TENSORS];
    const clg_tensor *indices[LIST];
    int64_t integers[LIST];
    clg_generator generator;
} storage;

static clgi_argument draw_list(storage *held) {
    int count = byte() % LIST - 1;
    for (int i = 0; i < LIST; i++)
        held->integers[i] = i < count ? integer() : 0;
    return (clgi_argument){.count = count, .integers = held->integers};
}

static clgi_argument draw_tensors(storage *held, const clg_tensor *x, clg_dtype usual, int count) {
    for (int i = 0; i < count; i++)
        held->tensors[i] = tensor(x, usual);
    return (clgi_argument){.count = count, .tensor = held->tensors};
}

static clgi_argument draw_indices(storage *held, const clg_tensor *x) {
    int count = byte() % LIST - 1;
    draw_tensors(held, x, CLG_INT64, 2);
    for (int i = 0; i < LIST; i++) {
        int pick = i < count ? byte() % 3 : 0;
        held->indices[i] = pick < 2 ? &held->tensors[pick] : NULL;
    }
    return (clgi_argument){.count = count, .indices = held->indices};
}

static clgi_argument draw(clgi_type type, storage *held, const clg_tensor *x) {
    switch (type) {
    case CLGI_TYPE_OUTPUT:
    case CLGI_TYPE_UPDATED:
        return (clgi_argument){.out = held->tensors};
    case CLGI_TYPE_TENSOR:
        return draw_tensors(held, x, x->dtype, 1);
    case CLGI_TYPE_OPERAND:
        draw_tensors(held, x, x->dtype, 1);
        if (byte() % 4 == 0)
            held->tensors[0] = clg_number(scalar());
        return (clgi_argument){.tensor = byte() % 16 ? held->tensors : NULL};
    case CLGI_TYPE_INDEX:
    case CLGI_TYPE_ELEMENT_INDEX:
        return draw_tensors(held, x, CLG_INT64, 1);
    case CLGI_TYPE_MASK:
        return draw_tensors(held, x, CLG_BOOL, 1);
    case CLGI_TYPE_TENSORS:
        return draw_tensors(held, x, x->dtype, byte() % (TENSORS + 1));
    case CLGI_TYPE_INDICES:
        return draw_indices(held, x);
    case CLGI_TYPE_SHAPE:
        held->tensors[0] = tensor(x, x->dtype);
        return (clgi_argument){.count = held->tensors->rank, .integers = held->tensors->shape};
    case CLGI_TYPE_INTEGERS:
        return draw_list(held);
    case CLGI_TYPE_MORE_INTEGERS:
        return byte() % 2 ? (clgi_argument){0} : draw_list(held);
    case CLGI_TYPE_DIM:
    case CLGI_TYPE_INTEGER:
        return (clgi_argument){.integer = integer()};
    case CLGI_TYPE_SCALAR:
        return (clgi_argument){.scalar = scalar()};
    case CLGI_TYPE_GENERATOR:
        held->generator.offset = (uint64_t)integer();
        return (clgi_argument){.generator = byte() == 255 ? NULL : &held->generator};
    case CLGI_TYPE_BOOL:
    case CLGI_TYPE_DTYPE:
    case CLGI_TYPE_CHOICE:
        break;
    }
    return (clgi_argument){.integer = byte() % 16};
}

static const char *called; /* the function's name, without "clg_" */

static clg_status call_operator(clg_context *ctx, const clgi_operator *op, clg_tensor *out,
                                const clg_tensor *x) {
    storage held[CLGI_MAX_ARGUMENTS] = {0};
    clgi_argument arguments[CLGI_MAX_ARGUMENTS] = {{.out = out}};
    for (int i = 1; op->formals[i].name; i++)
        arguments[i] = draw(op->formals[i].type, &held[i], x);
    called = op->name;
    clg_status status = op->invoke(ctx, arguments);
    for (int i = 1; op->formals[i].type == CLGI_TYPE_OUTPUT && op->formals[i].name; i++)
        clg_release(arguments[i].out);
    return status;
}

#define CALL(function, ...) (called = &#function[4], function(__VA_ARGS__))

static clg_status call_view(clg_context *ctx, int which, clg_tensor *out, const clg_tensor *x) {
    storage held;
    int count = draw_list(&held).count;
    const int64_t *list = held.integers, dim = integer(), a = integer(), b = integer(),
                  c = integer();
    const clg_tensor y = tensor(x, x->dtype);
    /* clang-format off */
    switch (which) {
    case 0: return CALL(clg_transpose, out, x, dim, a);
    case 1: return CALL(clg_permute, out, x, count, list);
    case 2: return CALL(clg_narrow, out, x, dim, a, b);
    case 3: return CALL(clg_slice, out, x, dim, a, b, c);
    case 4: return CALL(clg_select, out, x, dim, a);
    case 5: return CALL(clg_unsqueeze, out, x, dim);
    case 6: return CALL(clg_expand, out, x, count, list);
    case 7: return CALL(clg_reshape, out, x, count, list);
    case 8: return CALL(clg_as_strided, out, x, y.rank, y.shape, list, a);
    case 9: return CALL(clg_view_dtype, out, x, y.dtype);
    default: return CALL(clg_wrap, ctx, out, x->buffer, x->dtype, count, list, y.strides, a);
    }
    /* clang-format on */
}

static clg_context *context_of(int choice) {
    static const char *const backends[] = {"nvidia", "cpu", "ascend", "kunlunxin", "metax"};
    static clg_context *contexts[CLGI_COUNT(backends)];
    for (int i = 0; i < CLGI_COUNT(backends) && !buffers[0]; i++)
        EXPECT(open_mock(&contexts[i], backends[i], "take.offsets_bytes = 65536") == CLG_OK);
    for (int i = 0; i < BUFFERS - 1 && !buffers[BUFFERS - 2]; i++)
        buffers[i] = clCreateBuffer(clg_context_opencl(contexts[0]), 0, (size_t)1 << (i ? 6 : 40),
                                    NULL, NULL);
    clg_context *ctx = contexts[choice / 4 % CLGI_COUNT(backends)];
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
    int which = byte() << 8;
    which = (which | byte()) % (VIEWS + clgi_operator_count);
    int kind_of_out = byte() % 3;
    clg_context *ctx = context_of(byte());
    mock_read_value = integer() & INT64_MAX;
    const clg_tensor x = tensor(
        &(clg_tensor){.rank = 2, .shape = {2, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}}, CLG_FLOAT32);
    const clg_tensor given = kind_of_out == 0   ? (clg_tensor){0}
                             : kind_of_out == 1 ? x
                                                : tensor(&x, x.dtype);
    clg_tensor out = given;

    clgi_set_error(STALE);
    clg_status status = which < VIEWS
                            ? call_view(ctx, which, &out, &x)
                            : call_operator(ctx, &clgi_operators[which - VIEWS], &out, &x);
    EXPECT(status == CLG_OK ? clg_numel(&out) >= 0 : memcmp(&out, &given, sizeof out) == 0);
    EXPECT(status <= CLG_ERROR_MEMORY && (status == CLG_OK || has_own_message()));
    clg_release(&out);
    clg_counters counters = {.size = sizeof counters};
    EXPECT(clg_get_counters(ctx, &counters) == CLG_OK && counters.pool_used_bytes == 0);
    return 0;
}
