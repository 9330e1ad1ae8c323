/* The operators that fill a select or a slice, and cat and stack, against host loops. */
#include "harness/cases.h"

typedef struct {
    shape full, slice; /* `slice` keeps the dimension, even for a select */
    shape part;        /* the shape of the tensor that goes there */
    int dim;
    int64_t first, step;
    int64_t start, end; /* as the caller spells them */
} window;

static window random_window(trial *t, bool selects) {
    window w = {.full = random_shape(t, 1),
                .step = selects || one_in(&t->random, 2) ? 1 : between(t, 2, 3)};
    w.dim = random_dim(t, &w.full);
    int64_t size = w.full.size[w.dim] += selects && w.full.size[w.dim] == 0;
    w.first = between(t, 0, size - selects);
    int64_t end = selects ? w.first + 1 : between(t, w.first, size);
    w.start = w.first < size && one_in(&t->random, 2) ? w.first - size : w.first;
    w.end = end == size ? INT64_MAX : one_in(&t->random, 2) ? end - size : end;
    w.slice = w.full;
    w.slice.size[w.dim] = (end - w.first + w.step - 1) / w.step;
    w.part = selects ? without_dim(w.slice, w.dim) : w.slice;
    return w;
}

static void fill_window(const window *w, array *whole, const array *part) {
    FOR_EACH_POINT (i, p, w->slice) {
        point in_part = point_of(&w->part, i);
        p.at[w->dim] = w->first + p.at[w->dim] * w->step;
        move_element(whole, position_of(&w->full, &p), part,
                     broadcast_position(&part->shape, &in_part, w->part.rank));
    }
}

static void try_backward(trial *t, bool selects) {
    window w = random_window(t, selects);
    array *grad = random_patterns(t, t->dtype, random_broadcastable(t, w.part));
    array *expected = zeros(t, t->dtype, w.full);
    const clg_tensor *from = place(t, grad);
    fill_window(&w, expected, grad);
    clg_tensor *out = place_output(t, expected);
    int64_t dim = spelled(t, w.dim, &w.full);
    expect_bits(t,
                selects
                    ? clg_select_backward(t->ctx, out, from, w.full.rank, w.full.size, dim, w.start)
                    : clg_slice_backward(t->ctx, out, from, w.full.rank, w.full.size, dim, w.start,
                                         w.end, w.step),
                out, expected);
}

void try_select_backward(trial *t) {
    try_backward(t, true);
}

void try_slice_backward(trial *t) {
    try_backward(t, false);
}

static void try_replace(trial *t, bool selects) {
    window w = random_window(t, selects);
    array *input = random_patterns(t, t->dtype, w.full),
          *source = random_patterns(t, t->dtype, w.part);
    update u = place_update(t, input);
    const clg_tensor *from = place(t, source);
    array *expected = copy_of(t, input);
    fill_window(&w, expected, source);
    expect_bits(
        t,
        selects ? clg_select_scatter(t->ctx, u.out, u.input, from, w.dim, w.start)
                : clg_slice_scatter(t->ctx, u.out, u.input, from, w.dim, w.start, w.end, w.step),
        u.out, expected);
}

void try_select_scatter(trial *t) {
    try_replace(t, true);
}

void try_slice_scatter(trial *t) {
    try_replace(t, false);
}

static void try_join(trial *t, bool stacks) {
    enum { MOST = 6 };
    shape common = random_shape(t, !stacks);
    common.rank -= stacks && common.rank == CLG_MAX_RANK;
    int count = (int)between(t, 1, MOST), dim = (int)between(t, 0, common.rank - !stacks);
    array *arrays[MOST];
    clg_tensor inputs[MOST];
    window w = {.full = stacks ? with_dim(common, dim, 0) : common, .dim = dim, .step = 1};
    w.full.size[dim] = 0;
    for (int i = 0; i < count; i++) {
        if (!stacks)
            common.size[dim] = other_size(t, &common, dim);
        arrays[i] = random_patterns(t, t->dtype, common);
        inputs[i] = *place(t, arrays[i]);
        w.full.size[dim] += stacks ? 1 : common.size[dim];
    }
    array *expected = zeros(t, t->dtype, w.full);
    for (int i = 0; i < count; i++) {
        w.part = arrays[i]->shape;
        w.slice = stacks ? with_dim(w.part, dim, 1) : w.part;
        fill_window(&w, expected, arrays[i]);
        w.first += w.slice.size[dim];
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(
        t, (stacks ? clg_stack : clg_cat)(t->ctx, out, count, inputs, spelled(t, dim, &w.full)),
        out, expected);
}

void try_cat(trial *t) {
    try_join(t, false);
}

void try_stack(trial *t) {
    try_join(t, true);
}
