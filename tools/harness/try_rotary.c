/* The addends' products and sums are exact in float32, so a result must be rounded just once. */
#include "harness/references.h"
#include "harness/trial.h"

typedef struct {
    array *cos, *sin;
    const clg_tensor *placed_cos, *placed_sin;
    int64_t pairs;
    bool interleaved;
} angles;

static int64_t *last_size(shape *of) {
    return &of->size[of->rank - 1];
}

static shape random_rows(trial *t) {
    shape rows = random_shape(t, 1);
    if (t->style == TIDY)
        *last_size(&rows) = 32 * between(t, 1, 3);
    return rows;
}

/* For rows of `size` at least. They are the same along `heads`, unless that is -1. */
static angles random_angles(trial *t, shape of, int heads, int64_t size) {
    angles a = {.pairs = size / 2, .interleaved = one_in(&t->random, 2)};
    if (one_in(&t->random, 2))
        a.pairs = t->style == TIDY ? 16 * between(t, 1, size / 32) : between(t, 0, size / 2);
    if (heads >= 0)
        of.size[heads] = 1;
    of = without_dim(of, of.rank - 1);
    clg_dtype dtype = one_in(&t->random, 2) ? CLG_FLOAT32 : t->dtype;
    shape of_cos = random_broadcastable(t, of), of_sin = random_broadcastable(t, of);
    a.cos = random_addends(t, dtype, with_dim(of_cos, of_cos.rank, a.pairs));
    a.sin = random_addends(t, dtype, with_dim(of_sin, of_sin.rank, a.pairs));
    a.placed_cos = place(t, a.cos);
    a.placed_sin = place(t, a.sin);
    return a;
}

static array *turned(trial *t, const array *x, const angles *a) {
    array *result = copy_of(t, x);
    int last = x->shape.rank - 1;
    FOR_EACH_POINT (i, p, x->shape) {
        int64_t column = p.at[last], apart = a->interleaved ? 1 : a->pairs;
        if (column >= 2 * a->pairs)
            continue;
        bool is_second = a->interleaved ? column % 2 : column >= a->pairs;
        point pair = p;
        pair.at[last] = a->interleaved ? column / 2 : column % a->pairs;
        double cos = get(a->cos, broadcast_position(&a->cos->shape, &pair, last + 1)).real;
        double sin = get(a->sin, broadcast_position(&a->sin->shape, &pair, last + 1)).real;
        double partner = is_second ? get(x, i - apart).real : -get(x, i + apart).real;
        set(result, i, (number){.real = get(x, i).real * cos + partner * sin});
    }
    return result;
}

static int random_heads(trial *t, const shape *of) {
    return (int)between(t, -1, of->rank - 2);
}

void try_rotary_embedding(trial *t) {
    shape rows = random_rows(t);
    array *x = random_addends(t, t->dtype, rows);
    update u = place_update(t, x);
    angles a = random_angles(t, rows, random_heads(t, &rows), *last_size(&rows));
    clg_status status =
        clg_rotary_embedding(t->ctx, u.out, u.input, a.placed_cos, a.placed_sin, a.interleaved);
    expect_values(t, status, u.out, turned(t, x, &a));
}

/* `of` with another number of heads, and sometimes longer ones. */
static shape with_other_heads(trial *t, shape of, int heads) {
    if (heads >= 0)
        of.size[heads] = between(t, t->style == WILD ? 0 : 1, 3);
    if (one_in(&t->random, 4))
        *last_size(&of) += t->style == TIDY ? 16 : between(t, 1, 3);
    return of;
}

void try_rotary_qkv(trial *t) {
    shape rows = random_rows(t);
    int heads = random_heads(t, &rows);
    shape of_key = with_other_heads(t, rows, heads);
    shape of_value = one_in(&t->random, 8) ? random_rows(t) : with_other_heads(t, rows, heads);
    array *query = random_addends(t, t->dtype, rows), *key = random_addends(t, t->dtype, of_key);
    array *value = random_patterns(t, t->dtype, of_value);
    update u[] = {place_update(t, query), place_update(t, key), place_update(t, value)};
    angles a = random_angles(t, rows, heads, *last_size(&rows));
    if (one_in(&t->random, 3))
        u[between(t, 0, 2)].out = NULL;
    const outcome outcomes[] = {{.out = u[0].out, .expected = turned(t, query, &a)},
                                {.out = u[1].out, .expected = turned(t, key, &a)},
                                {.out = u[2].out, .expected = value, .match = BY_BITS}};
    clg_status status = clg_rotary_qkv(t->ctx, u[0].out, u[1].out, u[2].out, u[0].input, u[1].input,
                                       u[2].input, a.placed_cos, a.placed_sin, a.interleaved);
    expect_outputs(t, status, 3, outcomes);
}
