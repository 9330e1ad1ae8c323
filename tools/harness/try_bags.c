/* embedding_bag and its gradients against host loops. */
#include "harness/edges.h"

#include <math.h>

enum { OUT, OFFSET2BAG, BAG_SIZE, MAX_INDICES, OUTPUTS };

/* A call of embedding_bag, and what it should return. The graph's destinations are the bags. */
typedef struct {
    graph g;
    operand weight, indices, offsets, factors;
    clg_bag_mode mode;
    bool include_last_offset;
    int64_t padding_idx;
    array *results[OUTPUTS];
} bagging;

/* Some bags are empty, some long, and a last offset may leave indices over. */
static void draw_offsets(trial *t, bagging *b) {
    b->include_last_offset = one_in(&t->random, 2);
    int64_t count = b->g.destinations + b->include_last_offset, start = 0;
    array *offsets = zeros(t, t->index_dtype, vector_of(count));
    for (int64_t i = 1; i < count; i++) {
        int64_t left = b->g.edges - start;
        start += between(t, 0, one_in(&t->random, count) ? left : left / (count - i));
        set(offsets, i, whole_number(start));
    }
    b->offsets = (operand){.host = offsets, .placed = place_expanded(t, offsets, 0)};
}

static int64_t start_of(const bagging *b, int64_t bag) {
    if (!b->offsets.host)
        return bag * b->indices.host->shape.size[1];
    return bag < b->offsets.host->shape.size[0] ? index_at(b->offsets, bag, 0) : b->g.edges;
}

static void reduce_column(bagging *b, int64_t bag, int64_t column) {
    double result = 0;
    int64_t terms = 0, winner = -1;
    for (int64_t e = start_of(b, bag); e < start_of(b, bag + 1); e++) {
        int64_t row = index_at(b->indices, e, 0);
        if (row == b->padding_idx)
            continue;
        double term = weight_at(b->factors, e) * element_at(b->weight, row, column);
        if (terms++ == 0 || (!isnan(result) && !(term <= result)))
            winner = row;
        result = b->mode == CLG_BAG_MAX ? element_at(b->weight, winner, column) : result + term;
    }
    result /= b->mode == CLG_BAG_MEAN && terms ? (double)terms : 1;
    set(b->results[OUT], bag * b->g.columns + column, (number){.real = result});
    if (b->mode == CLG_BAG_MAX)
        set(b->results[MAX_INDICES], bag * b->g.columns + column, whole_number(winner));
}

static void work_out(trial *t, bagging *b) {
    const shape rows = matrix_of(b->g.destinations, b->g.columns);
    b->results[OUT] = zeros(t, t->dtype, rows);
    b->results[OFFSET2BAG] = zeros(t, t->index_dtype, vector_of(b->g.edges));
    b->results[BAG_SIZE] = zeros(t, t->index_dtype, vector_of(b->g.destinations));
    b->results[MAX_INDICES] =
        zeros(t, t->index_dtype, b->mode == CLG_BAG_MAX ? rows : vector_of(0));
    for (int64_t e = 0; e < b->g.edges; e++)
        set(b->results[OFFSET2BAG], e, whole_number(b->g.destinations));
    for (int64_t bag = 0; bag < b->g.destinations; bag++) {
        int64_t terms = 0;
        for (int64_t e = start_of(b, bag); e < start_of(b, bag + 1); e++) {
            set(b->results[OFFSET2BAG], e, whole_number(bag));
            terms += index_at(b->indices, e, 0) != b->padding_idx;
        }
        set(b->results[BAG_SIZE], bag, whole_number(terms));
        for (int64_t column = 0; column < b->g.columns; column++)
            reduce_column(b, bag, column);
    }
}

static bagging random_bagging(trial *t, clg_bag_mode mode) {
    bagging b = {.g = random_graph(t), .mode = mode, .padding_idx = -1};
    shape of = vector_of(b.g.edges);
    if (one_in(&t->random, 4))
        of = matrix_of(b.g.destinations, b.g.edges ? b.g.edges / b.g.destinations : 0);
    else
        draw_offsets(t, &b);
    b.g.edges = count_of(&of);
    b.indices = random_index(t, of, b.g.sources);
    array *weight = random_addends(t, t->dtype, matrix_of(b.g.sources, b.g.columns));
    for (int64_t i = 0; mode == CLG_BAG_MAX && i < count_of(&weight->shape); i++)
        if (one_in(&t->random, 50))
            set(weight, i, (number){.real = one_in(&t->random, 4) ? NAN : -INFINITY});
    b.weight = placed(t, weight);
    if (mode == CLG_BAG_SUM && one_in(&t->random, 2))
        b.factors = random_factors(t, random_weight_dtype(t), of);
    if (b.g.edges > 0 && one_in(&t->random, 2))
        b.padding_idx = index_at(b.indices, between(t, 0, b.g.edges - 1), 0);
    work_out(t, &b);
    return b;
}

static clg_bag_mode random_mode(trial *t) {
    return (clg_bag_mode)between(t, CLG_BAG_SUM, CLG_BAG_MAX);
}

/* A call for each output, since a check allows no other to change. */
void try_embedding_bag(trial *t) {
    bagging b = random_bagging(t, random_mode(t));
    for (int i = 0; i < OUTPUTS; i++) {
        clg_tensor *outs[OUTPUTS] = {0};
        outs[i] = place_output(t, b.results[i]);
        clg_status status = clg_embedding_bag(t->ctx, outs[OUT], outs[OFFSET2BAG], outs[BAG_SIZE],
                                              outs[MAX_INDICES], b.weight.placed, b.indices.placed,
                                              b.offsets.placed, b.mode, b.factors.placed,
                                              b.include_last_offset, b.padding_idx);
        (b.mode == CLG_BAG_MEAN ? expect_quotients : expect_values)(t, status, outs[i],
                                                                    b.results[i]);
    }
}

/* -1 for an index that is in none, or is padding. */
static int64_t bag_of(const bagging *b, int64_t e) {
    int64_t bag = get(b->results[OFFSET2BAG], e).integer;
    return bag < b->g.destinations && index_at(b->indices, e, 0) != b->padding_idx ? bag : -1;
}

static void send_to_winners(const bagging *b, operand grad, number *sums) {
    FOR_EACH_POINT (i, p, grad.host->shape) {
        int64_t winner = get(b->results[MAX_INDICES], i).integer;
        if (winner >= 0)
            sums[winner * b->g.columns + p.at[1]].real += get(grad.host, i).real;
    }
}

/* `slack` gets what rounding the quotients may cost each sum. */
static void send_along_edges(trial *t, const bagging *b, operand grad, bool by_frequency,
                             number *sums, double *slack) {
    int64_t *frequencies = trial_memory(t, sizeof *frequencies * (size_t)b->g.sources);
    for (int64_t e = 0; e < b->g.edges; e++)
        frequencies[index_at(b->indices, e, 0)] += bag_of(b, e) >= 0;
    for (int64_t e = 0; e < b->g.edges; e++) {
        int64_t bag = bag_of(b, e), row = index_at(b->indices, e, 0);
        for (int64_t c = 0; bag >= 0 && c < b->g.columns; c++) {
            double divisor = (by_frequency ? (double)frequencies[row] : 1) *
                             (b->mode == CLG_BAG_MEAN ? get(b->results[BAG_SIZE], bag).real : 1);
            double term = weight_at(b->factors, e) * element_at(grad, bag, c) / divisor;
            sums[row * b->g.columns + c].real += term;
            if (by_frequency || b->mode == CLG_BAG_MEAN)
                slack[row * b->g.columns + c] +=
                    slack_of(t->dtype, 4 + (int)frequencies[row], term, 0);
        }
    }
}

void try_embedding_bag_backward(trial *t) {
    bagging b = random_bagging(t, random_mode(t));
    bool by_frequency = b.mode != CLG_BAG_MAX && one_in(&t->random, 3);
    operand grad = random_rows(t, b.g.destinations, b.g.columns);
    array *like = zeros(t, t->dtype, b.weight.host->shape);
    number *sums = start_sums(t, like);
    double *slack = trial_memory(t, sizeof *slack * (size_t)count_of(&like->shape));
    if (b.mode == CLG_BAG_MAX)
        send_to_winners(&b, grad, sums);
    else
        send_along_edges(t, &b, grad, by_frequency, sums, slack);
    const clg_tensor *saved[OUTPUTS];
    for (int i = OFFSET2BAG; i < OUTPUTS; i++)
        saved[i] = place_expanded(t, b.results[i], 0);
    clg_tensor *out = place_output(t, like);
    clg_status status = clg_embedding_bag_backward(
        t->ctx, out, grad.placed, b.indices.placed, saved[OFFSET2BAG], saved[BAG_SIZE],
        saved[MAX_INDICES], b.g.sources, by_frequency, b.mode, b.factors.placed, b.padding_idx);
    expect_near(t, status, out, round_sums(t, sums, like), slack);
}

void try_embedding_bag_weights_backward(trial *t) {
    bagging b = random_bagging(t, CLG_BAG_SUM);
    operand grad = random_factors(t, t->dtype, b.results[OUT]->shape);
    array *like = zeros(t, random_weight_dtype(t), vector_of(b.g.edges));
    number *sums = start_sums(t, like);
    for (int64_t e = 0; e < b.g.edges; e++)
        for (int64_t c = 0; bag_of(&b, e) >= 0 && c < b.g.columns; c++)
            sums[e].real += element_at(b.weight, index_at(b.indices, e, 0), c) *
                            element_at(grad, bag_of(&b, e), c);
    const clg_tensor *offset2bag = place_expanded(t, b.results[OFFSET2BAG], 0);
    clg_tensor *out = place_output(t, like);
    clg_status status = clg_embedding_bag_weights_backward(t->ctx, out, grad.placed,
                                                           b.weight.placed, b.indices.placed,
                                                           offset2bag, b.padding_idx, like->dtype);
    expect_values(t, status, out, round_sums(t, sums, like));
}
