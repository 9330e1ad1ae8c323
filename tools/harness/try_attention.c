#include "base/integers.h"
#include "harness/parameter.h"
#include "harness/references.h"
#include "harness/rows.h"

#include <math.h>
#include <string.h>

/* A random call. Its arrays are dense, and `batch` stands for all leading dimensions. */
typedef struct {
    shape leading;
    int64_t batch, heads, key_heads, queries, keys, size, value_size;
    array *query, *key, *value, *mask;
    const clg_tensor *placed_query, *placed_key, *placed_value, *placed_mask;
    bool is_causal;
    clg_scalar given_scale;
    double scale;
} attention;

static shape shape_for(const attention *a, int64_t heads, int64_t rows, int64_t columns) {
    shape of = a->leading;
    of = with_dim(with_dim(with_dim(of, of.rank, heads), of.rank + 1, rows), of.rank + 2, columns);
    return a->leading.rank == 0 && a->heads == 1 ? without_dim(of, 0) : of;
}

static shape rows_shape(const attention *a) {
    shape of = shape_for(a, a->heads, a->queries, 1);
    return without_dim(of, of.rank - 1);
}

static int64_t now_and_then_none(trial *t, int64_t size) {
    return t->style == WILD && one_in(&t->random, 24) ? 0 : size;
}

static bool is_simulated(const trial *t) {
    return t->most_elements < 1000;
}

/* Too little for the serial backward pass with the usual heads, in float32 and 16 lanes. */
static bool has_little_local_memory(const trial *t) {
    return strtol(parameter_of(t->ctx, "memory.local_bytes").value, NULL, 10) < 16384;
}

/* A head's size reaches the traits of some kernels, so it comes from a short list. */
static int64_t random_head_size(trial *t) {
    bool is_short = is_simulated(t) || (has_little_local_memory(t) && one_in(&t->random, 2));
    if (t->style == TIDY)
        return is_short ? 8 : 32;
    return now_and_then_none(t, is_short ? between(t, 2, 6) : between(t, 25, 32));
}

/* So do the rows of a key head, where they are few. */
static void draw_sizes(trial *t, attention *a) {
    int64_t longest = clgi_clamp(t->most_elements / 80, 12, 150);
    a->leading = (shape){.rank = t->style == WILD ? (int)between(t, 0, 3) : 1};
    for (int d = 0; d < a->leading.rank; d++)
        a->leading.size[d] = now_and_then_none(t, between(t, 1, 2));
    a->batch = count_of(&a->leading);
    a->key_heads = a->batch > 2 ? 1 : between(t, 1, 2);
    a->heads = a->key_heads * between(t, 1, 3);
    a->size = random_head_size(t);
    a->value_size = one_in(&t->random, 2) ? a->size : random_head_size(t);
    a->keys = now_and_then_none(t, between(t, 1, longest));
    a->queries = now_and_then_none(t, between(t, 4, clgi_max(longest / clgi_max(a->batch, 1), 4)));
    if (t->hint == SHORT_ROWS) {
        a->heads = a->key_heads * (one_in(&t->random, 2) ? 1 : 3);
        a->queries = a->heads > a->key_heads ? 1 : 2 * between(t, 1, 2) + 1;
        /* With vectors of 16 lanes, no cache of under 192 keys is cut into chunks. */
        a->keys *= is_simulated(t) && one_in(&t->random, 2) ? 25 : 3;
    }
}

/* Of any dtype that is allowed. Some stretch of it rules out every key, often for whole queries. */
static array *random_mask(trial *t, const attention *a) {
    const clg_dtype dtypes[] = {CLG_BOOL, CLG_BOOL, t->dtype, CLG_FLOAT32};
    shape of = random_broadcastable(t, shape_for(a, a->heads, a->queries, a->keys));
    array *mask = reals_near(t, dtypes[between(t, 0, 3)], of, 0, 2);
    int64_t count = count_of(&of), first = between(t, 0, count), end = first + 2 * a->keys;
    for (int64_t i = 0; i < count; i++) {
        bool is_seen = (i < first || i >= end) && !one_in(&t->random, 4);
        set(mask, i, (number){.integer = is_seen, .real = is_seen ? get(mask, i).real : -INFINITY});
    }
    return mask;
}

static attention random_attention(trial *t) {
    attention a = {.is_causal = one_in(&t->random, t->hint == SHORT_ROWS ? 6 : 2)};
    draw_sizes(t, &a);
    a.query = reals_near(t, t->dtype, shape_for(&a, a.heads, a.queries, a.size), 0, 2);
    a.key = reals_near(t, t->dtype, shape_for(&a, a.key_heads, a.keys, a.size), 0, 2);
    a.value = reals_near(t, t->dtype, shape_for(&a, a.key_heads, a.keys, a.value_size), 0.5, 1);
    a.mask = one_in(&t->random, 2) ? random_mask(t, &a) : NULL;
    a.placed_query = place(t, a.query);
    a.placed_key = place(t, a.key);
    a.placed_value = place(t, a.value);
    a.placed_mask = place_if_any(t, a.mask);
    a.scale = 1 / sqrt((double)clgi_max(a.size, 1));
    if (one_in(&t->random, 3))
        a.given_scale = clg_float(a.scale = (double)between(t, -2, 3) / 8);
    return a;
}

/* `row` counts the queries of all heads and batches. This is its first key's row, likewise. */
static int64_t first_key(const attention *a, int64_t row) {
    return row / a->queries / (a->heads / a->key_heads) * a->keys;
}

/* The dot product of two rows. Their terms' magnitudes add up to `*bulk`. */
static double dot_of(const array *x, int64_t i, const array *y, int64_t j, int64_t size,
                     double *bulk) {
    double sum = *bulk = 0;
    for (int64_t c = 0; c < size; c++) {
        double term = get(x, i * size + c).real * get(y, j * size + c).real;
        sum += term;
        *bulk += fabs(term);
    }
    return sum;
}

static double bias_of(const attention *a, int64_t row, int64_t key) {
    if (a->is_causal && key > row % a->queries)
        return -INFINITY;
    if (!a->mask)
        return 0;
    const shape scores = shape_for(a, a->heads, a->queries, a->keys);
    const point p = point_of(&scores, row * a->keys + key);
    number element = get(a->mask, broadcast_position(&a->mask->shape, &p, scores.rank));
    return a->mask->dtype != CLG_BOOL ? element.real : element.integer ? 0 : -INFINITY;
}

/* Finds a query's weights, and returns its logsumexp. The scores here are too small to overflow. */
static double find_weights(const attention *a, int64_t row, double *weights) {
    double total = 0, bulk;
    for (int64_t j = 0; j < a->keys; j++) {
        double dot = dot_of(a->query, row, a->key, first_key(a, row) + j, a->size, &bulk);
        total += weights[j] = exp(dot * a->scale + bias_of(a, row, j));
    }
    for (int64_t j = 0; j < a->keys && total > 0; j++)
        weights[j] /= total;
    return log(total);
}

/* A sum for each element of a result, and that of its terms' magnitudes. */
typedef struct {
    estimate result;
    double *values, *bulks;
} sums;

static sums new_sums(trial *t, shape of) {
    size_t bytes = sizeof(double) * (size_t)count_of(&of);
    return (sums){.result = new_estimate(t, t->dtype, of),
                  .values = trial_memory(t, bytes),
                  .bulks = trial_memory(t, bytes)};
}

static void add_row(const sums *to, int64_t i, const array *from, int64_t j, int64_t size,
                    double factor, double bulk) {
    for (int64_t c = 0; c < size; c++) {
        double element = get(from, j * size + c).real;
        to->values[i * size + c] += factor * element;
        to->bulks[i * size + c] += bulk * fabs(element);
    }
}

/* The exponential turns the rounding of a score into an error of its weight. */
enum { SCORE_SIZE = 4 };

static estimate finished(trial *t, const sums *s) {
    /* Tensor cores round the weights to 16 bits. */
    bool rounds = (t->dtype == CLG_FLOAT16 || t->dtype == CLG_BFLOAT16) &&
                  strcmp(parameter_of(t->ctx, "device.tensor_cores").value, "off") != 0;
    for (int64_t i = 0, count = count_of(&s->result.values->shape); i < count; i++) {
        estimate_at(s->result, i, s->values[i], SCORE_SIZE * s->bulks[i]);
        s->result.slack[i] += rounds ? slack_of(t->dtype, 1, 0, s->bulks[i]) : 0;
    }
    return s->result;
}

static void attend(trial *t, const attention *a, estimate *out, estimate *logsumexp) {
    const sums results = new_sums(t, shape_for(a, a->heads, a->queries, a->value_size));
    double *weights = trial_memory(t, sizeof(double) * (size_t)a->keys);
    *logsumexp = new_estimate(t, dtype_of_sums(t->dtype), rows_shape(a));
    for (int64_t row = 0; row < a->batch * a->heads * a->queries; row++) {
        estimate_at(*logsumexp, row, find_weights(a, row, weights), SCORE_SIZE);
        for (int64_t j = 0; j < a->keys; j++)
            add_row(&results, row, a->value, first_key(a, row) + j, a->value_size, weights[j],
                    weights[j]);
    }
    *out = finished(t, &results);
}

void try_scaled_dot_product_attention(trial *t) {
    const attention a = random_attention(t);
    estimate out, logsumexp;
    attend(t, &a, &out, &logsumexp);
    outcome outcomes[2] = {outcome_of(t, logsumexp, false)};
    outcomes[1] = outcome_of(t, out, !outcomes[0].out);
    clg_status status = clg_scaled_dot_product_attention(
        t->ctx, out_of(outcomes[1]), out_of(outcomes[0]), a.placed_query, a.placed_key,
        a.placed_value, a.placed_mask, a.is_causal, a.given_scale);
    expect_outputs(t, status, 2, outcomes);
}

void try_scaled_dot_product_attention_backward(trial *t) {
    const attention a = random_attention(t);
    estimate out, logsumexp;
    attend(t, &a, &out, &logsumexp);
    array *grad = reals_near(t, t->dtype, out.values->shape, 0.25, 1);
    const clg_tensor *placed_grad = place(t, grad);

    const sums of_query = new_sums(t, a.query->shape), of_key = new_sums(t, a.key->shape);
    const sums of_value = new_sums(t, a.value->shape);
    double *weights = trial_memory(t, sizeof(double) * (size_t)a.keys);
    for (int64_t row = 0; row < a.batch * a.heads * a.queries; row++) {
        double delta_bulk, delta = dot_of(grad, row, out.values, row, a.value_size, &delta_bulk);
        find_weights(&a, row, weights);
        for (int64_t j = 0, key = first_key(&a, row); j < a.keys; j++, key++) {
            double bulk, slope = dot_of(grad, row, a.value, key, a.value_size, &bulk) - delta;
            slope *= weights[j] * a.scale;
            bulk = (bulk + delta_bulk) * weights[j] * fabs(a.scale);
            add_row(&of_query, row, a.key, key, a.size, slope, bulk);
            add_row(&of_key, key, a.query, row, a.size, slope, bulk);
            add_row(&of_value, key, grad, row, a.value_size, weights[j], weights[j]);
        }
    }
    outcome outcomes[3] = {outcome_of(t, finished(t, &of_query), false)};
    outcomes[1] = outcome_of(t, finished(t, &of_key), false);
    outcomes[2] = outcome_of(t, finished(t, &of_value), !outcomes[0].out && !outcomes[1].out);
    const clg_tensor *placed_out = place_writable(t, out.values);
    clg_status status = clg_scaled_dot_product_attention_backward(
        t->ctx, out_of(outcomes[0]), out_of(outcomes[1]), out_of(outcomes[2]), placed_grad,
        a.placed_query, a.placed_key, a.placed_value, placed_out,
        place_writable(t, logsumexp.values), a.placed_mask, a.is_causal, a.given_scale);
    expect_outputs(t, status, 3, outcomes);
}
