#include "base/integers.h"
#include "harness/references.h"

#include <math.h>

/* out = beta * in + alpha * left @ right. A vector counts as one row or one column. */
typedef struct {
    int64_t rows, columns, depth;
    shape batches;
    array *left, *right; /* as matrices */
    array *in;           /* NULL if there is none */
    double beta, alpha;
} product;

static int64_t random_side(trial *t, int64_t most) {
    if (t->style == TIDY)
        return 8 * between(t, 1, clgi_max(most / 8, 1));
    if (t->style == WILD && one_in(&t->random, 5))
        return between(t, 0, 2);
    return between(t, 1, most);
}

/* Often one side is short and the others long, since those have strategies of their own. */
static product random_sizes(trial *t, int batch_rank) {
    product p = {.batches = {.rank = batch_rank}, .beta = 1, .alpha = 1};
    for (int d = 0; d < batch_rank; d++)
        p.batches.size[d] = between(t, t->style != WILD || !one_in(&t->random, 10), d < 3 ? 3 : 1);
    int64_t elements = 2 * t->most_elements / clgi_max(count_of(&p.batches), 1);
    int64_t side = (int64_t)sqrt((double)elements) + 1, form = between(t, 0, 4);
    p.rows = random_side(t, form == 0 || form == 3 ? 9 : side);
    p.columns = random_side(t, form == 1 || form == 3 ? 9 : side);
    p.depth = random_side(t, form == 3 ? elements / 8 : side);
    return p;
}

static shape matrices_of(shape batches, int64_t rows, int64_t columns) {
    return with_dim(with_dim(batches, batches.rank, rows), batches.rank + 1, columns);
}

/* Sums of their products are exact in float32, in any order, and seldom in 16 bits. */
static array *random_factors(trial *t, shape of) {
    static const double spoilers[] = {INFINITY, NAN};
    array *a = zeros(t, t->dtype, of);
    int64_t count = count_of(&of);
    for (int64_t i = 0; i < count; i++)
        set(a, i, (number){.real = (double)between(t, -12, 20) / 4});
    if (count > 0 && one_in(&t->random, 6))
        set(a, between(t, 0, count - 1), (number){.real = spoilers[between(t, 0, 1)]});
    return a;
}

/* Places matrices. Half of them lie transposed in memory, whatever the style. */
static clg_tensor *place_matrices(trial *t, array *a) {
    int row = a->shape.rank - 2, column = row + 1;
    if (one_in(&t->random, 2))
        return place(t, a);
    shape flipped = a->shape;
    flipped.size[row] = a->shape.size[column];
    flipped.size[column] = a->shape.size[row];
    array *stored = random_factors(t, flipped);
    clg_tensor *view = trial_memory(t, sizeof *view);
    clg_transpose(view, place(t, stored), row, column);
    FOR_EACH_POINT (i, p, a->shape) {
        point mirrored = p;
        mirrored.at[row] = p.at[column];
        mirrored.at[column] = p.at[row];
        move_element(a, i, stored, position_of(&flipped, &mirrored));
    }
    return view;
}

/* Draws and places a factor. `vector_dim`, unless it is -1, is the one of two that it lacks. */
static clg_tensor *place_factor(trial *t, array **factor, shape of, int vector_dim) {
    *factor = random_factors(t, of);
    if (vector_dim < 0)
        return place_matrices(t, *factor);
    array vector = **factor;
    vector.shape = without_dim(of, vector_dim);
    return place(t, &vector);
}

/* `of` is the result's shape, which may lack the dimensions of vectors. */
static array *expected_of(trial *t, const product *p, shape of) {
    array *expected = zeros(t, t->dtype, of);
    shape full = matrices_of(p->batches, p->rows, p->columns);
    int row = p->batches.rank, column = row + 1;
    FOR_EACH_POINT (i, at, full) {
        point in_left = at, in_right = at, in_result = point_of(&of, i);
        in_left.at[column] = in_right.at[row] = 0;
        int64_t left = broadcast_position(&p->left->shape, &in_left, full.rank);
        int64_t right = broadcast_position(&p->right->shape, &in_right, full.rank);
        double sum = 0;
        for (int64_t k = 0; k < p->depth; k++)
            sum += get(p->left, left + k).real * get(p->right, right + k * p->columns).real;
        sum *= p->alpha;
        if (p->in && p->beta != 0)
            sum +=
                p->beta * get(p->in, broadcast_position(&p->in->shape, &in_result, of.rank)).real;
        set(expected, i, (number){.real = sum});
    }
    return expected;
}

typedef clg_status plain_form(clg_context *, clg_tensor *, const clg_tensor *, const clg_tensor *);
typedef clg_status adding_form(clg_context *, clg_tensor *, const clg_tensor *, const clg_tensor *,
                               const clg_tensor *, clg_scalar, clg_scalar);

typedef struct {
    int batch_rank;
    bool broadcasts, left_is_vector, right_is_vector, is_outer;
    plain_form *plain;
    adding_form *adding; /* if `plain` is NULL */
} form;

static void try_form(trial *t, form f) {
    product p = random_sizes(t, f.batch_rank);
    p.rows = f.left_is_vector ? 1 : p.rows;
    p.columns = f.right_is_vector ? 1 : p.columns;
    p.depth = f.is_outer ? 1 : p.depth;
    shape left_batches = p.batches, right_batches = p.batches, none = {0};
    if (f.broadcasts && !f.left_is_vector && !f.right_is_vector) {
        shape *narrower = one_in(&t->random, 2) ? &left_batches : &right_batches;
        *narrower = random_broadcastable(t, p.batches);
    }
    const clg_tensor *left = place_factor(
        t, &p.left, matrices_of(f.left_is_vector ? none : left_batches, p.rows, p.depth),
        f.is_outer         ? 1
        : f.left_is_vector ? 0
                           : -1);
    const clg_tensor *right = place_factor(
        t, &p.right, matrices_of(f.right_is_vector ? none : right_batches, p.depth, p.columns),
        f.is_outer          ? 0
        : f.right_is_vector ? 1
                            : -1);
    shape of = p.batches;
    of = f.left_is_vector ? of : with_dim(of, of.rank, p.rows);
    of = f.right_is_vector ? of : with_dim(of, of.rank, p.columns);
    if (f.plain) {
        array *expected = expected_of(t, &p, of);
        clg_tensor *out = place_output(t, expected);
        expect_values(t, f.plain(t->ctx, out, left, right), out, expected);
        return;
    }
    bool in_place = one_in(&t->random, 3);
    p.in = random_factors(t, in_place ? of : random_broadcastable(t, of));
    clg_tensor *in = in_place ? place_writable(t, p.in) : place(t, p.in);
    p.beta = (double)between(t, -2, 3) / 2;
    p.alpha = one_in(&t->random, 2) ? 1 : (double)between(t, -3, 3) / 2;
    p.depth = p.alpha == 0 && !f.is_outer ? 0 : p.depth;
    array *expected = expected_of(t, &p, of);
    clg_tensor *out = in_place ? in : place_output(t, expected);
    expect_values(t, f.adding(t->ctx, out, in, left, right, clg_float(p.beta), clg_float(p.alpha)),
                  out, expected);
}

void try_matmul(trial *t) {
    bool left_is_vector = t->style == WILD && one_in(&t->random, 6);
    bool right_is_vector = t->style == WILD && one_in(&t->random, 6);
    int most = left_is_vector && right_is_vector ? 0 : t->style == WILD ? 4 : 2;
    try_form(t, (form){.batch_rank = (int)between(t, 0, most),
                       .broadcasts = true,
                       .left_is_vector = left_is_vector,
                       .right_is_vector = right_is_vector,
                       .plain = clg_matmul});
}

void try_linear(trial *t) {
    product p = random_sizes(t, (int)between(t, 0, 2));
    shape of = matrices_of(p.batches, p.rows, p.columns);
    const clg_tensor *input = place_factor(t, &p.left, matrices_of(p.batches, p.rows, p.depth), -1);
    clg_tensor weight = *place_factor(t, &p.right, matrix_of(p.depth, p.columns), -1);
    clg_transpose(&weight, &weight, 0, 1);
    p.in = one_in(&t->random, 3) ? NULL : random_factors(t, vector_of(p.columns));
    const clg_tensor *bias = p.in ? place(t, p.in) : NULL;
    array *expected = expected_of(t, &p, of);
    clg_tensor *out = place_output(t, expected);
    expect_values(t, clg_linear(t->ctx, out, input, &weight, bias), out, expected);
}

void try_mm(trial *t) {
    try_form(t, (form){.plain = clg_mm});
}

void try_bmm(trial *t) {
    try_form(t, (form){.batch_rank = 1, .plain = clg_bmm});
}

void try_mv(trial *t) {
    try_form(t, (form){.right_is_vector = true, .plain = clg_mv});
}

void try_addmm(trial *t) {
    try_form(t, (form){.adding = clg_addmm});
}

void try_baddbmm(trial *t) {
    try_form(t, (form){.batch_rank = 1, .adding = clg_baddbmm});
}

void try_addmv(trial *t) {
    try_form(t, (form){.right_is_vector = true, .adding = clg_addmv});
}

void try_addr(trial *t) {
    try_form(t, (form){.is_outer = true, .adding = clg_addr});
}
