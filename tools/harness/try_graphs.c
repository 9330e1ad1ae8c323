/* gather_sum and gather_dot against host loops. */
#include "harness/edges.h"

operand placed(trial *t, array *a) {
    return (operand){.host = a, .placed = place(t, a)};
}

graph random_graph(trial *t) {
    shape rows = matrix_of(4, 1);
    graph g = {.columns = rows.size[1] = other_size(t, &rows, 1)};
    g.sources = other_size(t, &rows, 0);
    g.destinations = other_size(t, &rows, 0);
    int64_t most = t->most_elements * 8 / (g.columns + 8) + 40;
    g.edges = g.sources && g.destinations && (t->style != WILD || !one_in(&t->random, 16))
                  ? between(t, 1, most < 5000 ? most : 5000)
                  : 0;
    return g;
}

operand random_rows(trial *t, int64_t rows, int64_t columns) {
    return placed(t, random_addends(t, t->dtype, matrix_of(rows, columns)));
}

operand random_index(trial *t, shape of, int64_t bound) {
    array *a = random_integers(t, t->index_dtype, of, 0, bound - 1);
    for (int64_t i = 0, count = one_in(&t->random, 5) ? count_of(&of) : 0; i < count; i++)
        set(a, i, whole_number(i * bound / count));
    return placed(t, a);
}

operand random_factors(trial *t, clg_dtype dtype, shape of) {
    array *a = zeros(t, dtype, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++)
        set(a, i, (number){.real = (double)between(t, -3, 4) / 2});
    return placed(t, a);
}

clg_dtype random_weight_dtype(trial *t) {
    return clg_dtype_size(t->dtype) == 2 && one_in(&t->random, 2) ? CLG_FLOAT32 : t->dtype;
}

int64_t index_at(operand index, int64_t e, int64_t absent) {
    return index.host ? get(index.host, e).integer : absent;
}

double weight_at(operand weights, int64_t e) {
    return weights.host ? get(weights.host, e).real : 1;
}

double element_at(operand rows, int64_t row, int64_t column) {
    return get(rows.host, row * rows.host->shape.size[1] + column).real;
}

static operand random_source(trial *t, graph *g) {
    if (!one_in(&t->random, 4))
        return random_index(t, vector_of(g->edges), g->sources);
    g->sources = g->edges;
    return (operand){0};
}

void try_gather_sum(trial *t) {
    graph g = random_graph(t);
    operand source = random_source(t, &g), input = random_rows(t, g.sources, g.columns);
    operand destination = random_index(t, vector_of(g.edges), g.destinations), weight = {0};
    if (!one_in(&t->random, 3))
        weight = random_factors(t, random_weight_dtype(t), vector_of(g.edges));
    array *like = zeros(t, t->dtype, matrix_of(g.destinations, g.columns));
    number *sums = start_sums(t, like);
    for (int64_t e = 0; e < g.edges; e++)
        for (int64_t c = 0; c < g.columns; c++)
            sums[index_at(destination, e, 0) * g.columns + c].real +=
                weight_at(weight, e) * element_at(input, index_at(source, e, e), c);
    clg_tensor *out = place_output(t, like);
    expect_values(t,
                  clg_gather_sum(t->ctx, out, input.placed, destination.placed, g.destinations,
                                 source.placed, weight.placed),
                  out, round_sums(t, sums, like));
}

void try_gather_dot(trial *t) {
    graph g = random_graph(t);
    operand source = random_source(t, &g), input = random_rows(t, g.sources, g.columns);
    operand other = random_factors(t, t->dtype, matrix_of(g.destinations, g.columns));
    operand destination = random_index(t, vector_of(g.edges), g.destinations);
    array *like = zeros(t, random_weight_dtype(t), vector_of(g.edges));
    number *sums = start_sums(t, like);
    for (int64_t e = 0; e < g.edges; e++)
        for (int64_t c = 0; c < g.columns; c++)
            sums[e].real += element_at(input, index_at(source, e, e), c) *
                            element_at(other, index_at(destination, e, 0), c);
    clg_tensor *out = place_output(t, like);
    expect_values(t,
                  clg_gather_dot(t->ctx, out, input.placed, other.placed, destination.placed,
                                 source.placed, like->dtype),
                  out, round_sums(t, sums, like));
}
