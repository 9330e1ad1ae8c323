#include "errands.h"

#include "base/error.h"

/* Both inputs have `n` elements: `x` counts from 1, and `twos` is all 2. */
typedef struct {
    clg_tensor x, twos, out;
} operands;

static clg_status call(clg_context *context, errand which, int64_t n, operands *o) {
    switch (which) {
    case MAP:
        return clg_select_backward(context, &o->out, &o->x, 2, (int64_t[]){2, n}, 0, 1);
    case TAKE:
        return clg_gather(context, &o->out, &o->x, 0, &o->twos);
    case ACCUMULATE:
        return clg_index_add(context, &o->out, &o->x, 0, &o->twos, &o->x, clg_int(2));
    case SCAN:
        return clg_cumsum(context, &o->out, &o->x, 0, CLG_NONE);
    case EXPAND:
        return clg_repeat_interleave_tensor(context, &o->out, &o->x, &o->twos, 0, CLG_UNKNOWN_SIZE);
    default:
        return clg_reflection_pad1d_backward(context, &o->out, &o->x, 1, (int64_t[]){n - 1}, 1, 0);
    }
}

static int64_t expected(errand which, int64_t n, int64_t i) {
    const int64_t results[] = {
        [MAP] = i < n ? 0 : i - n + 1,
        [TAKE] = 3,
        [ACCUMULATE] = i + 1 + (i == 2 ? n * (n + 1) : 0),
        [SCAN] = (i + 1) * (i + 2) / 2,
        [EXPAND] = i / 2 + 1,
        [FOLD] = i + 2 + (i == 1),
    };
    return results[which];
}

static clg_status run(clg_context *context, errand which, int64_t n, operands *o) {
    float values[2 * LONGEST_ERRAND];
    int32_t twos[LONGEST_ERRAND];
    for (int i = 0; i < n; i++) {
        values[i] = (float)(i + 1);
        twos[i] = 2;
    }
    CLGI_TRY(clg_empty(context, &o->x, CLG_FLOAT32, 1, &n));
    CLGI_TRY(clg_empty(context, &o->twos, CLG_INT32, 1, &n));
    CLGI_TRY(clg_upload(context, &o->x, values, 4 * (size_t)n));
    CLGI_TRY(clg_upload(context, &o->twos, twos, 4 * (size_t)n));
    CLGI_TRY(call(context, which, n, o));
    int64_t count = which == MAP || which == EXPAND ? 2 * n : which == FOLD ? n - 1 : n;
    CLGI_TRY(clg_download(context, values, 4 * (size_t)count, &o->out));
    for (int64_t i = 0; i < count; i++)
        if (values[i] != (float)expected(which, n, i))
            return WRONG_RESULT;
    return CLG_OK;
}

clg_status run_errand(clg_context *context, errand which, int64_t length) {
    operands o = {{0}};
    clg_status status = run(context, which, length, &o);
    clg_release(&o.x);
    clg_release(&o.twos);
    clg_release(&o.out);
    return status;
}
