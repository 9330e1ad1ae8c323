/* Placing arrays on the device, and checking what a call did to it. */
#include "harness/trial.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD = 128, GUARD_BYTE = 0xa5, POISON_BYTE = 0xcd };

void trial_fail(trial *t, const char *format, ...) {
    if (t->failure[0])
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(t->failure, sizeof t->failure, format, arguments);
    va_end(arguments);
}

static bool succeeded(trial *t, clg_status status) {
    t->error = status != CLG_OK ? status : t->error;
    if (status != CLG_OK)
        trial_fail(t, "%s: %s", clg_status_name(status), clg_last_error());
    return status == CLG_OK;
}

void *trial_memory(trial *t, size_t bytes) {
    if (t->block_count == MAX_TRIAL_BLOCKS)
        abort();
    return t->blocks[t->block_count++] = allocate(bytes);
}

void trial_end(trial *t) {
    while (t->placed_count > 0)
        clg_release(&t->placed[--t->placed_count].view);
    while (t->block_count > 0)
        free(t->blocks[--t->block_count]);
}

static placement *new_placement(trial *t) {
    if (t->placed_count == MAX_TRIAL_TENSORS)
        abort();
    t->placed[t->placed_count] = (placement){0};
    return &t->placed[t->placed_count++];
}

/* Chooses the view's strides and offset, and returns how many elements its buffer needs. */
static int64_t lay_out(trial *t, clg_tensor *view, unsigned expanded, bool transposed) {
    int order[CLG_MAX_RANK] = {0}; /* from the innermost dimension out */
    bool shuffled = t->style == WILD && one_in(&t->random, 2);
    for (int i = 0; i < view->rank; i++) {
        int other = shuffled ? (int)between(t, 0, i) : transposed && i == 1 ? 0 : i;
        order[i] = order[other];
        order[other] = view->rank - 1 - i;
    }
    int64_t stride = t->style == WILD && one_in(&t->random, 5) ? between(t, 2, 3) : 1;
    for (int i = 0; i < view->rank; i++) {
        int d = order[i];
        if (expanded >> d & 1)
            continue;
        view->strides[d] =
            view->shape[d] == 1 && t->style == WILD ? between(t, 0, 1 << 30) : stride;
        stride *= view->shape[d] ? view->shape[d] : 1;
        stride += t->style == WILD && one_in(&t->random, 3) ? between(t, 1, 3) : 0;
    }
    view->offset = GUARD + (t->style == TIDY ? 0 : between(t, 0, 17));
    return view->offset + stride + GUARD;
}

static int64_t place_in_buffer(const clg_tensor *view, const shape *of, int64_t position) {
    point p = point_of(of, position);
    int64_t at = view->offset;
    for (int d = 0; d < view->rank; d++)
        at += p.at[d] * view->strides[d];
    return at;
}

static clg_tensor *place_as(trial *t, array *a, unsigned expanded, bool transposed) {
    placement *p = new_placement(t);
    clg_tensor view = {.dtype = a->dtype, .rank = a->shape.rank}, whole = {0};
    memcpy(view.shape, a->shape.size, sizeof view.shape);
    p->image = *zeros(t, a->dtype, vector_of(lay_out(t, &view, expanded, transposed)));
    memset(p->image.data, GUARD_BYTE, bytes_of(&p->image));
    int64_t count = count_of(&a->shape);
    for (int64_t i = 0; i < count; i++)
        move_element(&p->image, place_in_buffer(&view, &a->shape, i), a, i);
    for (int64_t i = 0; expanded && i < count; i++)
        move_element(a, i, &p->image, place_in_buffer(&view, &a->shape, i));

    if (succeeded(t, clg_empty(t->ctx, &whole, a->dtype, 1, p->image.shape.size)))
        succeeded(t, clg_upload(t->ctx, &whole, p->image.data, bytes_of(&p->image)));
    view.buffer = whole.buffer;
    view.owner = whole.owner;
    p->view = view;
    return &p->view;
}

clg_tensor *place_expanded(trial *t, array *a, unsigned expanded) {
    return place_as(t, a, expanded, t->hint == TRANSPOSED || t->hint == FEW_CHANNELS);
}

clg_tensor *place(trial *t, array *a) {
    bool expands = t->style == WILD && one_in(&t->random, 4);
    return place_expanded(t, a, expands ? (unsigned)between(t, 0, (1 << a->shape.rank) - 1) : 0);
}

clg_tensor *place_writable(trial *t, array *a) {
    return place_as(t, a, 0, false);
}

clg_tensor *place_output(trial *t, const array *a) {
    array *poison = zeros(t, a->dtype, a->shape);
    memset(poison->data, POISON_BYTE, bytes_of(poison));
    if (t->style == WILD || one_in(&t->random, 2))
        return place_writable(t, poison);
    /* The pool hands out the block of that size that it got back last. */
    clg_tensor *out = &new_placement(t)->view;
    if (succeeded(t, clg_empty(t->ctx, out, a->dtype, a->shape.rank, a->shape.size)))
        succeeded(t, clg_upload(t->ctx, out, poison->data, bytes_of(poison)));
    clg_release(out);
    return out;
}

update place_update(trial *t, array *input) {
    bool in_place = one_in(&t->random, 3);
    clg_tensor *placed = in_place ? place_writable(t, input) : place(t, input);
    return (update){.input = placed,
                    .out = in_place
                               ? placed
                               : place_writable(t, random_patterns(t, input->dtype, input->shape))};
}

static bool same_element(const array *a, int64_t i, const outcome *o, int64_t j) {
    const array *b = o->expected;
    size_t width = clg_dtype_size(a->dtype);
    if (memcmp(a->data + (size_t)i * width, b->data + (size_t)j * width, width) == 0)
        return true;
    double x = get(a, i).real, y = get(b, j).real;
    double slack = o->match != AS_QUOTIENTS || width == 8 ? 0 : width == 4 ? 0x1p-21 : 0x1p-7;
    return o->match != BY_BITS && clg_is_floating_point(a->dtype) &&
           (x == y || (isnan(x) && isnan(y)) || fabs(x - y) < slack * fabs(y) ||
            (o->slack && fabs(x - y) <= o->slack[j]));
}

/* Compares the output's elements, and copies them to the image of its buffer if there is one. */
static void check_output(trial *t, placement *p, const array *found, const outcome *o) {
    const array *expected = o->expected;
    for (int64_t i = 0, count = count_of(&expected->shape); i < count; i++) {
        int64_t at = place_in_buffer(&p->view, &expected->shape, i);
        if (!same_element(found, at, o, i))
            trial_fail(t, "element %" PRId64 " of %" PRId64 " is %.17g, expected %.17g", i, count,
                       get(found, at).real, get(expected, i).real);
        if (p->image.data)
            move_element(&p->image, at, found, at);
    }
}

static array *read_buffer(trial *t, const placement *p) {
    array *found =
        zeros(t, p->view.dtype, p->image.data ? p->image.shape : vector_of(clg_numel(&p->view)));
    clg_tensor whole;
    if (succeeded(t, clg_as_strided(&whole, &p->view, 1, found->shape.size, &(int64_t){1}, 0)))
        succeeded(t, clg_download(t->ctx, found->data, bytes_of(found), &whole));
    return found;
}

static bool has_shape_of(const clg_tensor *out, const array *expected) {
    return out->dtype == expected->dtype && out->rank == expected->shape.rank &&
           memcmp(out->shape, expected->shape.size, sizeof *out->shape * (size_t)out->rank) == 0;
}

void expect_outputs(trial *t, clg_status status, int count, const outcome *outcomes) {
    if (!succeeded(t, status))
        return;
    for (const outcome *o = outcomes; o < outcomes + count; o++)
        if (o->out && !has_shape_of(o->out, o->expected))
            trial_fail(t, "result %d has the wrong dtype or shape", (int)(o - outcomes));
    for (placement *p = t->placed; p < t->placed + t->placed_count && !t->failure[0]; p++) {
        if (!p->image.data && !clg_is_contiguous(&p->view)) {
            trial_fail(t, "the allocated result is not contiguous");
            return;
        }
        array *found = read_buffer(t, p);
        for (const outcome *o = outcomes; o < outcomes + count; o++)
            if (&p->view == o->out)
                check_output(t, p, found, o);
        if (p->image.data && memcmp(found->data, p->image.data, bytes_of(found)) != 0)
            trial_fail(t, "memory outside the output changed, in the buffer of tensor %d",
                       (int)(p - t->placed));
    }
}

void expect_bits(trial *t, clg_status status, const clg_tensor *out, const array *expected) {
    expect_outputs(t, status, 1, &(outcome){out, expected, .match = BY_BITS});
}

void expect_values(trial *t, clg_status status, const clg_tensor *out, const array *expected) {
    expect_outputs(t, status, 1, &(outcome){out, expected});
}

void expect_quotients(trial *t, clg_status status, const clg_tensor *out, const array *expected) {
    expect_outputs(t, status, 1, &(outcome){out, expected, .match = AS_QUOTIENTS});
}

void expect_near(trial *t, clg_status status, const clg_tensor *out, const array *expected,
                 const double *slack) {
    expect_outputs(t, status, 1, &(outcome){out, expected, slack});
}

/* A device may flush what is under float32's least normal value. */
double slack_of(clg_dtype dtype, int ulp, double value, double scale) {
    double magnitude = fmax(fabs(value), isfinite(scale) ? fabs(scale) : 0);
    if (ulp == 0 || !isfinite(magnitude))
        return 0;
    if (dtype == CLG_FLOAT16 || dtype == CLG_BFLOAT16)
        return dtype == CLG_FLOAT16 ? fmax(0x1p-10 * magnitude, 0x1p-24)
                                    : 0x1p-7 * magnitude + FLT_MIN;
    return (ulp + 1) * (dtype == CLG_FLOAT64 ? DBL_EPSILON : FLT_EPSILON) * magnitude + FLT_MIN;
}
