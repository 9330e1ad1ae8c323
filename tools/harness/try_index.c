/* index and index_put against host loops. */
#include "harness/cases.h"

/* Two indices, or a mask and perhaps an index, with skipped dimensions around and between. */
typedef struct {
    shape full, picks, result;
    int place;
    array *by_dim[CLG_MAX_RANK]; /* the integer index of each dimension that has one */
    const clg_tensor *list[CLG_MAX_RANK];
    int count;
} indexing;

static void add_mask(trial *t, indexing *x, int dim, int dims) {
    shape covered = {.rank = dims};
    for (int d = 0; d < dims; d++)
        covered.size[d] = x->full.size[dim + d];
    array *mask = random_integers(t, one_in(&t->random, 3) ? CLG_UINT8 : CLG_BOOL, covered, 0, 1);
    x->list[x->count++] = place(t, mask);
    x->picks = (shape){.rank = 1};
    for (int64_t i = 0; i < count_of(&covered); i++)
        x->picks.size[0] += get(mask, i).integer;
    for (int d = 0; d < dims; d++) {
        x->by_dim[dim + d] = zeros(t, CLG_INT64, x->picks);
        int64_t next = 0;
        FOR_EACH_POINT (i, p, covered)
            if (get(mask, i).integer)
                set(x->by_dim[dim + d], next++, whole_number(p.at[d]));
    }
}

static void add_index(trial *t, indexing *x, int dim, shape of) {
    x->by_dim[dim] =
        random_integers(t, t->index_dtype, of, -x->full.size[dim], x->full.size[dim] - 1);
    x->list[x->count++] = place(t, x->by_dim[dim]);
}

static indexing random_indexing(trial *t) {
    indexing x = {.full = {0}};
    do
        x.full = random_shape(t, 1);
    while (count_of(&x.full) == 0 || x.full.rank == CLG_MAX_RANK);
    int first = (int)between(t, 0, x.full.rank - 1), next = first + 1;
    x.count = first;
    if (one_in(&t->random, 3)) {
        next = (int)between(t, next, x.full.rank);
        add_mask(t, &x, first, next - first);
    } else {
        x.picks =
            (shape){.rank = (int)between(t, 0, 2), .size = {between(t, 1, 9), between(t, 1, 3)}};
        add_index(t, &x, first, x.picks);
    }
    x.place = first;
    if (next < x.full.rank && !one_in(&t->random, 3)) {
        int second = (int)between(t, next, x.full.rank - 1);
        x.count += second - next;
        x.place = second == next ? first : 0;
        add_index(t, &x, second, random_broadcastable(t, x.picks));
    }
    for (int d = 0; d < x.full.rank; d++)
        if (!x.by_dim[d])
            x.result.size[x.result.rank++] = x.full.size[d];
    for (int d = 0; d < x.picks.rank; d++)
        x.result = with_dim(x.result, x.place + d, x.picks.size[d]);
    return x;
}

/* The position in the indexed tensor of point `p` of the result. */
static int64_t pointed_at(const indexing *x, const point *p) {
    point pick = {{0}}, in_full = {{0}};
    for (int d = 0; d < x->picks.rank; d++)
        pick.at[d] = p->at[x->place + d];
    for (int d = 0, kept = 0; d < x->full.rank; d++) {
        const array *index = x->by_dim[d];
        if (index) {
            int64_t at =
                get(index, broadcast_position(&index->shape, &pick, x->picks.rank)).integer;
            in_full.at[d] = at < 0 ? at + x->full.size[d] : at;
        } else {
            in_full.at[d] = p->at[kept < x->place ? kept : kept + x->picks.rank];
            kept++;
        }
    }
    return position_of(&x->full, &in_full);
}

void try_index(trial *t) {
    indexing x = random_indexing(t);
    array *input = random_patterns(t, t->dtype, x.full), *expected = zeros(t, t->dtype, x.result);
    const clg_tensor *from = place(t, input);
    FOR_EACH_POINT (i, p, x.result)
        move_element(expected, i, input, pointed_at(&x, &p));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_index(t->ctx, out, from, x.count, x.list), out, expected);
}

void try_index_put(trial *t) {
    indexing x = random_indexing(t);
    bool accumulate = one_in(&t->random, 2), one_value = one_in(&t->random, 4);
    shape of = one_value    ? (shape){.rank = 0}
               : accumulate ? random_broadcastable(t, x.result)
                            : x.result;
    array *input = random_addends(t, t->dtype, x.full), *values = random_addends(t, t->dtype, of);
    array *by_destination = random_addends(t, t->dtype, x.full);
    update u = place_update(t, input);

    number *results = start_sums(t, input);
    FOR_EACH_POINT (i, p, x.result) {
        int64_t at = pointed_at(&x, &p);
        if (!accumulate && !one_value) /* any source may win */
            move_element(values, i, by_destination, at);
        number value = get(values, broadcast_position(&of, &p, x.result.rank));
        results[at] = accumulate ? add_numbers(results[at], value, t->dtype) : value;
    }
    expect_values(t,
                  clg_index_put(t->ctx, u.out, u.input, x.count, x.list,
                                place_expanded(t, values, 0), accumulate),
                  u.out, round_sums(t, results, input));
}
